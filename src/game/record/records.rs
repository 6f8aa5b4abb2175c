//! The records of a file, read one at a time.

use std::io::{self, Chain, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::file::{Chunk, Chunks};
use super::read::read;
use super::{ReadError, Record};

/// The records of a file, in order. One that is unreadable does not stop those after it.
///
/// The bytes may be UTF-8, UTF-16 or Windows-1252. An empty file holds one unreadable record.
pub struct Records<R> {
    chunks: Chunks<Decoded<R>>,
}

impl<R: Read> Records<R> {
    /// Starts reading from `source`, which need not be buffered.
    ///
    /// # Errors
    ///
    /// If the first bytes, which show the encoding, cannot be read.
    pub fn new(mut source: R) -> io::Result<Records<R>> {
        let mut start = Vec::new();
        source.by_ref().take(2).read_to_end(&mut start)?;
        // UTF-16 with a byte-order mark is recognised by the decoder itself.
        let unmarked = match start[..] {
            [1..=255, 0] => Some(UTF_16LE),
            [0, 1..=255] => Some(UTF_16BE),
            _ => None,
        };
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(unmarked)
            .utf8_passthru(true)
            .strip_bom(true)
            .build(Cursor::new(start).chain(source));
        Ok(Records { chunks: Chunks::new(decoded) })
    }

    pub(crate) fn next_unread(&mut self) -> Option<io::Result<Unread>> {
        Some(self.chunks.next()?.map(Unread))
    }
}

impl<R: Read> Iterator for Records<R> {
    /// The outer error is the source's, and ends the iteration.
    type Item = io::Result<Result<Record, ReadError>>;

    fn next(&mut self) -> Option<Self::Item> {
        Some(self.next_unread()?.map(|unread| unread.read()))
    }
}

/// A record that has been cut out of its file, so that another thread can read it.
pub(crate) struct Unread(Chunk);

impl Unread {
    pub fn size(&self) -> usize {
        self.0.bytes.len()
    }

    pub fn read(&self) -> Result<Record, ReadError> {
        let Chunk { bytes, place, .. } = &self.0;
        let text = match str::from_utf8(bytes) {
            Ok(text) => text.into(),
            Err(_) => WINDOWS_1252.decode_without_bom_handling(bytes).0,
        };
        read(&text, None).map_err(|fault| place.error(&text, fault))
    }
}

/// The source with its first bytes put back, and UTF-16 turned into UTF-8.
type Decoded<R> = DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>;
