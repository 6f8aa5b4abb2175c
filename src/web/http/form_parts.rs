//! A form with any number of files, read one part at a time.

use axum::extract::{DefaultBodyLimit, Multipart, Request};
use axum::http::StatusCode;

use super::extract::{ENVELOPE, multipart, unread};
use super::failure::Reply;

pub struct FormParts(Multipart);

pub enum FormPart {
    /// With its field's name.
    Text(String, String),
    /// With the file's own name. One that is too large is passed over, so that the rest can still be read.
    File(String, Reply<Vec<u8>>),
}

impl FormParts {
    /// For an administrator alone, since the whole has no limit.
    pub async fn of(mut request: Request) -> Reply<FormParts> {
        DefaultBodyLimit::disable().apply(&mut request);
        multipart(request, 0).await.map(FormParts)
    }

    pub async fn next(&mut self, file_limit: usize) -> Reply<Option<FormPart>> {
        let cut_off = |_| unread(StatusCode::BAD_REQUEST, 0);
        let Some(mut part) = self.0.next_field().await.map_err(cut_off)? else { return Ok(None) };
        // A browser sends a nameless one when no file was chosen.
        let file_name = part.file_name().filter(|name| !name.is_empty()).map(String::from);
        let limit = if file_name.is_some() { file_limit } else { ENVELOPE };
        let mut kept = Some(Vec::new());
        while let Some(chunk) = part.chunk().await.map_err(cut_off)? {
            kept = kept.filter(|bytes| bytes.len() + chunk.len() <= limit);
            kept.iter_mut().for_each(|bytes| bytes.extend_from_slice(&chunk));
        }
        if let Some(name) = file_name {
            let bytes = kept.ok_or_else(|| unread(StatusCode::PAYLOAD_TOO_LARGE, limit));
            return Ok(Some(FormPart::File(name, bytes)));
        }
        let text = String::from_utf8_lossy(&kept.unwrap_or_default()).into();
        Ok(Some(FormPart::Text(part.name().unwrap_or_default().into(), text)))
    }
}
