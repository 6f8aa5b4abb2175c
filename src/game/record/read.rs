//! Reading one record: its text is cut into pieces, then the tags are read, then the moves.

use std::str::FromStr;

use super::error::{Misread, Place};
use super::file::{length_until, second_record};
use super::moves::{MoveReader, is_blank, names_katra_holes};
use super::tags::{Tags, position, split_tag, tag_length};
use super::terms::{Required, Terms};
use super::{Item, MAX_BYTES, ReadError, Record, Unreadable};
use crate::game::{Game, Position};

enum Piece<'a> {
    Moves(&'a str),
    Comment(&'a str),
    Position(&'a str),
}

impl FromStr for Record {
    type Err = ReadError;

    /// Reads exactly one record. [`Records`](super::Records) reads a file of them.
    fn from_str(text: &str) -> Result<Record, ReadError> {
        read_one(text, None)
    }
}

impl Record {
    /// Reads a game that had to be played under `terms`, whatever its tags omit.
    pub(crate) fn read_under(text: &str, terms: Terms) -> Result<Record, ReadError> {
        read_one(text, Some(Required { terms, ignores_house_tags: false }))
    }

    /// This stored record, with the comments and plain tags of the text that it was typed as. In what 0.1.0 stored,
    /// tags such as `Pits` and `Penalty` meant nothing, and a penalty may have been struck out since.
    pub(crate) fn as_typed(&self, text: &str) -> Option<Record> {
        let required = Required { terms: self.terms(), ignores_house_tags: true };
        Some(Record { claim: self.claim, ..read_one(text, Some(required)).ok()? })
    }

    pub(crate) fn terms(&self) -> Terms {
        Terms { rules: self.rules, set_up: self.set_up, owed: self.owed }
    }

    /// The clean form is what is kept, and it can be longer than what was typed.
    pub(crate) fn storable(self) -> Result<Record, ReadError> {
        self.bare().to_string().parse::<Record>().map(|_| self)
    }
}

fn read_one(text: &str, required: Option<Required>) -> Result<Record, ReadError> {
    let second = if text.len() <= MAX_BYTES { second_record(text) } else { None };
    let record = match second {
        Some(at) => Err((at, Unreadable::SecondRecord)),
        None => read(text, required),
    };
    record.map_err(|fault| Place::START.error(text, fault))
}

pub(super) fn read(text: &str, required: Option<Required>) -> Result<Record, Misread> {
    if text.len() > MAX_BYTES {
        return Err((0, Unreadable::TooLong));
    }
    let (mut tags, pieces) = cut(text)?;
    let game = match (tags.game, required) {
        (Some((_, game)), _) => game,
        (None, Some(required)) => required.terms.rules.game,
        (None, None) => implied_game(&tags, &pieces),
    };
    let heading = tags.heading(game, required)?;

    let last_moves = pieces.iter().rposition(|(_, piece)| matches!(piece, Piece::Moves(_)));
    let mut reader = MoveReader::new(heading.rules, text.len());
    for (index, (at, piece)) in pieces.into_iter().enumerate() {
        match piece {
            Piece::Moves(moves) => {
                let read = reader.read(moves, at, last_moves == Some(index));
                let is_katra = || game == Game::Sungka && names_katra_holes(moves);
                let claim = read.map_err(|(at, reason)| {
                    (at, if is_katra() { Unreadable::KatraMoves } else { reason })
                })?;
                if let Some((at, claim)) = claim {
                    tags.add_claim(at, claim).map_err(|reason| (at, reason))?;
                }
            }
            Piece::Comment(comment) => reader.comment(comment),
            Piece::Position(written) => {
                let position = position(at, written, heading.rules)?;
                if position.burnt_pits() != heading.set_up.burnt_pits() {
                    return Err((at, Unreadable::OtherBurntPits));
                }
                reader.position(position, at)?;
            }
        }
    }
    let items = reader.finish(text.trim_end().len())?;

    let untagged = !text.contains('[') && tags.claim.is_none();
    if untagged && items.iter().all(|item| matches!(item, Item::Comment(_))) {
        return Err((0, Unreadable::Empty));
    }
    let claim = tags.claim.map(|(_, claim)| claim);
    Ok(Record { claim, items, ..heading })
}

/// Separates the tags from everything else, each piece with the byte at which it starts.
fn cut(text: &str) -> Result<(Tags<'_>, Vec<(usize, Piece<'_>)>), Misread> {
    let mut tags = Tags::default();
    let mut pieces = Vec::new();
    let mut at = 0;
    while at < text.len() {
        let rest = &text[at..];
        at += if rest.starts_with('{') {
            let end = rest.find('}').ok_or((at, Unreadable::OpenComment))?;
            pieces.push((at, Piece::Comment(&rest[1..end])));
            end + 1
        } else if rest.starts_with('[') {
            let length = tag_length(rest.as_bytes()).ok_or((at, Unreadable::BadTag))?;
            let (name, value) = split_tag(&rest[..length]).ok_or((at, Unreadable::BadTag))?;
            if name.eq_ignore_ascii_case("Position") {
                pieces.push((at, Piece::Position(value)));
            } else {
                tags.add(at, name, value).map_err(|reason| (at, reason))?;
            }
            length
        } else {
            let end = length_until(rest.as_bytes(), b"[{");
            if !rest[..end].chars().all(|c| is_blank(c) || c == '.') {
                pieces.push((at, Piece::Moves(&rest[..end])));
            }
            end
        };
    }
    Ok((tags, pieces))
}

fn implied_game(tags: &Tags<'_>, pieces: &[(usize, Piece<'_>)]) -> Game {
    let katra = pieces.iter().any(|(_, piece)| match piece {
        Piece::Moves(moves) => names_katra_holes(moves),
        Piece::Position(written) => Position::game_of(written) == Game::KatraBoaoaka,
        Piece::Comment(_) => false,
    });
    match tags.starts.first() {
        _ if katra => Game::KatraBoaoaka,
        Some((_, start)) => Position::game_of(start),
        None => Game::Sungka,
    }
}
