//! Replies that a browser saves as files.

use std::io::{Seek, Write};

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use tokio_util::io::ReaderStream;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::failure::Reply;
use crate::app::Error;
use crate::people::words::words;

pub const JSON: &str = "application/json";
pub const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/// `name` must be plain ASCII.
pub fn download(name: &str, kind: &'static str, body: impl Into<Body>) -> Response {
    let disposition = format!("attachment; filename=\"{name}\"");
    ([(header::CONTENT_TYPE, kind), (header::CONTENT_DISPOSITION, &disposition)], body.into())
        .into_response()
}

/// A file's name from a typed one, so that twelve schools' files can be told apart.
pub fn file_name(typed: &str, ending: &str) -> String {
    let mut words = words(typed);
    words.retain(|word| word.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    words.truncate(8);
    words.push(ending.into());
    words.join("-")
}

/// It opens into one folder. It is put together on disk, since a site can be larger than the memory.
pub struct Zip {
    name: String,
    writer: ZipWriter<std::io::BufWriter<std::fs::File>>,
}

impl Zip {
    /// `name` is the folder's, and with `.zip` the file's.
    pub fn new(name: &str) -> Reply<Zip> {
        let file = tempfile::tempfile().map_err(Error::internal)?;
        Ok(Zip { name: name.into(), writer: ZipWriter::new(std::io::BufWriter::new(file)) })
    }

    pub fn add(&mut self, name: &str, bytes: &[u8]) -> std::io::Result<()> {
        self.writer.start_file(format!("{}/{name}", self.name), SimpleFileOptions::default())?;
        self.writer.write_all(bytes)
    }

    pub fn download(self) -> Reply {
        let name = format!("{}.zip", self.name);
        let finish = || -> std::io::Result<_> {
            let mut file = self.writer.finish()?.into_inner()?;
            let length = file.stream_position()?;
            file.rewind().map(|()| (file, length))
        };
        let (file, length) = finish().map_err(Error::internal)?;
        let body = Body::from_stream(ReaderStream::new(tokio::fs::File::from_std(file)));
        let reply = download(&name, "application/zip", body);
        Ok(([(header::CONTENT_LENGTH, length)], reply).into_response())
    }
}
