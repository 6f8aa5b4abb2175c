//! Cutting a stream into records, in constant memory.

use std::io::{self, Read};

use memchr::memchr2;

use super::MAX_BYTES;
use super::error::Place;
use super::tags::{tag_length, tag_name};

/// The byte at which a second record begins, in a text within the limit for one.
pub(super) fn second_record(text: &str) -> Option<usize> {
    let mut chunks = Chunks::new(text.as_bytes()).flatten();
    let first = chunks.next()?;
    chunks.next().map(|_| first.bytes.len())
}

/// The text of one record, cut short just past the limit.
pub(super) struct Chunk {
    pub place: Place,
    pub bytes: Vec<u8>,
    has_game_tag: bool,
    has_moves: bool,
}

impl Chunk {
    fn extend(&mut self, bytes: &[u8]) {
        let room = (MAX_BYTES + 1).saturating_sub(self.bytes.len());
        self.bytes.extend_from_slice(&bytes[..bytes.len().min(room)]);
    }
}

pub(super) struct Chunks<R> {
    source: R,
    buffer: Vec<u8>,
    at: usize,
    drained: bool,
    place: Place,
    /// Read ahead, because tags at the very end of a file belong to the record before them.
    ahead: Option<Chunk>,
    done: bool,
}

impl<R: Read> Chunks<R> {
    pub fn new(source: R) -> Chunks<R> {
        Chunks {
            source,
            buffer: Vec::new(),
            at: 0,
            drained: false,
            place: Place::START,
            ahead: None,
            done: false,
        }
    }

    /// Keeps a record's length in view, so that no tag or comment is cut by the buffer's end.
    fn fill(&mut self) -> io::Result<()> {
        if !self.drained && self.buffer.len() - self.at <= MAX_BYTES {
            self.buffer.drain(..self.at);
            self.at = 0;
            let wanted = 4 * MAX_BYTES;
            let got = self.source.by_ref().take(wanted as u64).read_to_end(&mut self.buffer)?;
            self.drained = got < wanted;
        }
        Ok(())
    }

    fn is_at_end(&self) -> bool {
        self.drained && self.at == self.buffer.len()
    }

    fn cut(&mut self) -> io::Result<Chunk> {
        let bytes = Vec::with_capacity(512);
        let mut chunk = Chunk { place: self.place, bytes, has_game_tag: false, has_moves: false };
        loop {
            self.fill()?;
            let rest = &self.buffer[self.at..];
            let length = match rest.first() {
                None => return Ok(chunk),
                Some(b'{') => comment_length(rest),
                Some(b'[') => {
                    let name = tag_name(rest);
                    let is_game = name.eq_ignore_ascii_case(b"Game");
                    let follows_moves = chunk.has_moves && !name.eq_ignore_ascii_case(b"Position");
                    if follows_moves || (is_game && chunk.has_game_tag) {
                        return Ok(chunk);
                    }
                    chunk.has_game_tag |= is_game;
                    tag_length(rest).unwrap_or_else(|| length_until(rest, b"\r\n"))
                }
                Some(_) => {
                    let length = length_until(rest, b"[{");
                    chunk.has_moves |= rest[..length].iter().any(u8::is_ascii_alphanumeric);
                    length
                }
            };
            chunk.extend(&rest[..length]);
            self.place.pass(&rest[..length]);
            self.at += length;
        }
    }

    fn cut_whole(&mut self) -> io::Result<Chunk> {
        let mut chunk = self.ahead.take().map_or_else(|| self.cut(), Ok)?;
        if !self.is_at_end() {
            let next = self.cut()?;
            if self.is_at_end() && !next.has_game_tag && !next.has_moves {
                chunk.extend(&next.bytes);
            } else {
                self.ahead = Some(next);
            }
        }
        Ok(chunk)
    }
}

impl<R: Read> Iterator for Chunks<R> {
    type Item = io::Result<Chunk>;

    fn next(&mut self) -> Option<io::Result<Chunk>> {
        if self.done {
            return None;
        }
        let chunk = self.cut_whole();
        self.done = chunk.is_err() || self.ahead.is_none();
        Some(chunk)
    }
}

pub(super) fn length_until(bytes: &[u8], &[one, other]: &[u8; 2]) -> usize {
    memchr2(one, other, bytes).unwrap_or(bytes.len())
}

/// A comment left open stops at a line that starts a tag, so it cannot swallow the next record.
fn comment_length(bytes: &[u8]) -> usize {
    let starts_tag = |index: usize| {
        let rest = &bytes[index..];
        let after_name = rest.get(1 + tag_name(rest).len()..).unwrap_or_default();
        matches!(bytes[index - 1], b'\n' | b'\r') && after_name.starts_with(b" \"")
    };
    let end = (1..bytes.len()).find_map(|index| match bytes[index] {
        b'}' => Some(index + 1),
        b'[' if starts_tag(index) => Some(index),
        _ => None,
    });
    end.unwrap_or(bytes.len())
}
