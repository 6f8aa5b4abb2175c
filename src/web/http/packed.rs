//! Bodies that are compressed once and served many times.

use std::io::{self, BufWriter, Cursor, Read, Write};

use axum::body::{Body, Bytes};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::bufread::GzDecoder;
use flate2::write::GzEncoder;
use fly_accept_encoding::{Encoding, encodings_iter};
use headers::{HeaderMapExt, IfNoneMatch};
use sha2::{Digest, Sha256};

/// A browser must ask whether it has changed. A proxy may answer for a second without asking.
pub const REVALIDATE: &str = "public, max-age=0, s-maxage=1, must-revalidate";
/// Its URL changes whenever it does.
pub const FOREVER: &str = "public, max-age=31536000, immutable";
pub const NO_STORE: &str = "no-store";
const PIECE: usize = 32 * 1024;

#[derive(Clone)]
pub struct Packed {
    gzipped: Bytes,
    /// Before it was compressed.
    length: usize,
    content_type: &'static str,
    pub hash: String,
    /// For a download, the name of its file.
    pub file_name: Option<String>,
}

/// Packs a body as it is written, for one that is too large to hold whole.
pub struct Packer {
    encoder: GzEncoder<Vec<u8>>,
    hasher: Sha256,
    length: usize,
}

pub fn is_unchanged(sent: Option<&IfNoneMatch>, etag: &str) -> bool {
    sent.zip(etag.parse().ok()).is_some_and(|(sent, etag)| !sent.precondition_passes(&etag))
}

impl Packer {
    pub fn buffered() -> BufWriter<Packer> {
        let encoder = GzEncoder::new(Vec::new(), Compression::new(4));
        BufWriter::with_capacity(PIECE, Packer { encoder, hasher: Sha256::new(), length: 0 })
    }
}

impl Write for Packer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.encoder.write_all(bytes)?;
        self.hasher.update(bytes);
        self.length += bytes.len();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Packed {
    pub fn new(body: &[u8], content_type: &'static str) -> Packed {
        let mut packer = Packer::buffered();
        packer.write_all(body).expect("writing to a vector cannot fail");
        Packed::of(packer, content_type)
    }

    pub fn of(packer: BufWriter<Packer>, content_type: &'static str) -> Packed {
        let finish = || -> io::Result<Packed> {
            let Packer { encoder, hasher, length } = packer.into_inner()?;
            let gzipped = encoder.finish()?.into_boxed_slice().into();
            let hash = hex::encode(&hasher.finalize()[..10]);
            Ok(Packed { gzipped, length, content_type, hash, file_name: None })
        };
        finish().expect("writing to a vector cannot fail")
    }

    pub fn size(&self) -> usize {
        self.gzipped.len()
    }

    /// The body as it was, a piece at a time.
    pub fn pieces(&self) -> impl Iterator<Item = Vec<u8>> + use<> {
        let mut decoder = GzDecoder::new(Cursor::new(self.gzipped.clone()));
        let mut left = self.length;
        std::iter::from_fn(move || {
            let mut piece = vec![0; left.min(PIECE)];
            decoder.read_exact(&mut piece).expect("it was packed here");
            left -= piece.len();
            (!piece.is_empty()).then_some(piece)
        })
    }

    pub fn respond(&self, request: &HeaderMap, policy: &'static str) -> Response {
        // Weak, because it stands for both encodings.
        let etag = [(header::ETAG, format!("W/\"{}\"", self.hash))];
        let headers = [
            (header::CONTENT_TYPE, self.content_type),
            (header::CACHE_CONTROL, policy),
            (header::VARY, "accept-encoding"),
        ];
        let disposition = self.file_name.as_ref().map(|name| {
            [(header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""))]
        });
        let mut codings = encodings_iter(request).flatten();
        if is_unchanged(request.typed_get().as_ref(), &etag[0].1) {
            (StatusCode::NOT_MODIFIED, etag, headers).into_response()
        } else if codings.any(|(coding, wish)| coding == Some(Encoding::Gzip) && wish > 0.0) {
            let encoding = [(header::CONTENT_ENCODING, "gzip")];
            (etag, headers, disposition, encoding, self.gzipped.clone()).into_response()
        } else {
            // Other requests get their turn between the pieces.
            let pieces = futures_util::stream::unfold(self.pieces(), async |mut pieces| {
                tokio::task::yield_now().await;
                Some((Ok::<_, io::Error>(pieces.next()?), pieces))
            });
            let length = [(header::CONTENT_LENGTH, self.length)];
            (etag, headers, disposition, length, Body::from_stream(pieces)).into_response()
        }
    }
}
