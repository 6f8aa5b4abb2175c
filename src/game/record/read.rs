//! Reading one record: its text is cut into pieces, then the tags are read, then the moves.

use std::str::FromStr;

use super::error::{Place, Stumble};
use super::file::{length_until, second_record};
use super::moves::{MoveReader, is_blank, names_katra_holes};
use super::tags::{Tags, split_tag, tag_length};
use super::{Item, MAX_BYTES, ReadError, Record, Unreadable};
use crate::game::{Game, Position, Rules};

enum Piece<'a> {
    Moves(&'a str),
    Comment(&'a str),
    Position(Position),
}

impl FromStr for Record {
    type Err = ReadError;

    /// Reads exactly one record. [`Records`](super::Records) reads a file of them.
    fn from_str(text: &str) -> Result<Record, ReadError> {
        read_one(text, None)
    }
}

impl Record {
    /// Reads a game that had to be played under `rules` from `set_up`, whatever its tags omit.
    pub(crate) fn read_under(
        text: &str,
        rules: Rules,
        set_up: Position,
    ) -> Result<Record, ReadError> {
        read_one(text, Some((rules, set_up)))
    }

    /// The clean form is what is kept, and it can be longer than what was typed.
    pub(crate) fn storable(self) -> Result<Record, ReadError> {
        self.bare().to_string().parse::<Record>().map(|_| self)
    }
}

fn read_one(text: &str, required: Option<(Rules, Position)>) -> Result<Record, ReadError> {
    let second = (text.len() <= MAX_BYTES).then(|| second_record(text)).flatten();
    match second {
        Some(at) => Err((at, Unreadable::SecondRecord)),
        None => read(text, required),
    }
    .map_err(|stumble| Place::START.error(text, stumble))
}

pub(super) fn read(text: &str, required: Option<(Rules, Position)>) -> Result<Record, Stumble> {
    if text.len() > MAX_BYTES {
        return Err((0, Unreadable::TooLong));
    }
    let (mut tags, pieces) = cut(text)?;
    let game = match (tags.game, required) {
        (Some((_, game)), _) | (None, Some((Rules { game, .. }, _))) => game,
        (None, None) => implied_game(&tags, &pieces),
    };
    let (rules, set_up) = tags.terms(game, required)?;

    let last_moves = pieces.iter().rposition(|(_, piece)| matches!(piece, Piece::Moves(_)));
    let mut reader = MoveReader::new(game, text.len());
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
            Piece::Position(position) if position.game() != game => {
                return Err((at, Unreadable::OtherBoard(game)));
            }
            Piece::Position(position) if position.burnt_pits() != set_up.burnt_pits() => {
                return Err((at, Unreadable::OtherBurntPits));
            }
            Piece::Position(position) => reader.position(position, at)?,
        }
    }
    let items = reader.finish(text.trim_end().len())?;

    let untagged = !text.contains('[') && tags.claim.is_none();
    if untagged && items.iter().all(|item| matches!(item, Item::Comment(_))) {
        return Err((0, Unreadable::Empty));
    }
    let claim = tags.claim.map(|(_, claim)| claim);
    Ok(Record {
        rules,
        set_up,
        time_called: tags.ending.is_some(),
        claim,
        tags: tags.others,
        items,
    })
}

/// Separates the tags from everything else, each piece with the byte at which it starts.
fn cut(text: &str) -> Result<(Tags, Vec<(usize, Piece<'_>)>), Stumble> {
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
                let position = value.parse().map_err(|bad| (at, Unreadable::Position(bad)))?;
                pieces.push((at, Piece::Position(position)));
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

fn implied_game(tags: &Tags, pieces: &[(usize, Piece<'_>)]) -> Game {
    let katra = pieces.iter().any(|(_, piece)| match piece {
        Piece::Moves(moves) => names_katra_holes(moves),
        Piece::Position(position) => position.game() == Game::KatraBoaoaka,
        Piece::Comment(_) => false,
    });
    match tags.start {
        _ if katra => Game::KatraBoaoaka,
        Some((_, start)) => start.game(),
        None => Game::Sungka,
    }
}
