//! Tags: where one ends, and what their values mean.

use super::error::Stumble;
use super::{Claim, Unreadable};
use crate::game::{Capture, Game, Position, Rules, Singles};

const QUOTES: [char; 6] = ['"', '“', '”', '„', '‘', '’'];

/// A tag's possible values, each with its spelling in the clean form.
pub(super) struct Values<T: 'static> {
    pub tag: &'static str,
    spellings: &'static [(T, &'static str)],
    allowed: &'static str,
}

pub(super) const GAME: Values<Game> = Values {
    tag: "Game",
    spellings: &[
        (Game::Sungka, "Sungka"),
        (Game::KatraBoaoaka, "Katra Boaoaka"),
        (Game::KatraBoaoaka, "Katra"),
    ],
    allowed: "Sungka, Katra Boaoaka",
};
pub(super) const CAPTURE: Values<Capture> = Values {
    tag: "Capture",
    spellings: &[(Capture::Standard, "standard"), (Capture::OppositeOnly, "opposite-only")],
    allowed: "standard, opposite-only",
};
pub(super) const SINGLES: Values<Singles> = Values {
    tag: "Singles",
    spellings: &[(Singles::Total, "total"), (Singles::Each, "each")],
    allowed: "total, each",
};
pub(super) const ENDING: Values<()> =
    Values { tag: "Ending", spellings: &[((), "time")], allowed: "time" };

impl<T: Copy + PartialEq> Values<T> {
    pub fn spell(&self, value: T) -> &'static str {
        self.spellings.iter().find(|(known, _)| *known == value).map_or("", |(_, word)| word)
    }

    /// Letter case, spaces and the kind of dash make no difference.
    fn parse(&self, text: &str) -> Result<T, Unreadable> {
        fn letters(text: &str) -> impl Iterator<Item = char> {
            text.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase())
        }
        let found = self.spellings.iter().find(|(_, word)| letters(word).eq(letters(text)));
        found.map(|(value, _)| *value).ok_or_else(|| bad_value(self.tag, text, self.allowed))
    }
}

fn bad_value(tag: &'static str, found: &str, allowed: &'static str) -> Unreadable {
    Unreadable::BadValue { tag, found: found.chars().take(40).collect(), allowed }
}

/// The length of the tag that `bytes` start with: up to the first `]` on the line that follows
/// a closing quote, or failing that the first `]`. It works on bytes so that a file can be cut
/// into records before their encoding is known.
pub(super) fn tag_length(bytes: &[u8]) -> Option<usize> {
    let mut first = None;
    let mut quotes = 0;
    let mut after_quote = false;
    for (index, &byte) in bytes.iter().enumerate().skip(1) {
        match byte {
            b'\n' | b'\r' => break,
            b']' if quotes == 0 || (quotes > 1 && after_quote) => return Some(index + 1),
            b']' => first = first.or(Some(index + 1)),
            _ => {}
        }
        let curly = matches!(bytes[..=index], [.., 0xE2, 0x80, 0x98 | 0x99 | 0x9C..=0x9E]);
        let quote = byte == b'"' || curly;
        quotes += usize::from(quote);
        after_quote = quote || (after_quote && matches!(byte, b' ' | b'\t' | 0xC2 | 0xA0));
    }
    first
}

/// The name of the tag that `bytes` start with.
pub(super) fn tag_name(bytes: &[u8]) -> &[u8] {
    let start = bytes.iter().position(|byte| !matches!(byte, b'[' | b' ' | b'\t' | 0xC2 | 0xA0));
    let rest = &bytes[start.unwrap_or(bytes.len())..];
    let length = rest.iter().take_while(|b| b.is_ascii_alphanumeric() || b"_-".contains(b)).count();
    &rest[..length]
}

/// The name and value of a whole tag, brackets included.
pub(super) fn split_tag(tag: &str) -> Option<(&str, &str)> {
    let inside = tag.strip_prefix('[')?.strip_suffix(']')?.trim();
    let (name, value) = inside.split_at_checked(tag_name(tag.as_bytes()).len())?;
    let value = value.trim_start_matches(':').trim_start();
    let value = match value.strip_prefix(QUOTES) {
        Some(quoted) => quoted.strip_suffix(QUOTES)?,
        None if value.contains(QUOTES) => return None,
        None => value,
    };
    (!name.is_empty() && name.as_bytes() == tag_name(tag.as_bytes()))
        .then_some((name, value.trim()))
}

/// A tag's value, with the byte at which the tag stands.
type Found<T> = Option<(usize, T)>;

/// The tags of one record, other than `Position`.
#[derive(Default)]
pub(super) struct Tags {
    pub game: Found<Game>,
    capture: Found<Capture>,
    singles: Found<Singles>,
    pub start: Found<Position>,
    pub ending: Found<()>,
    pub claim: Found<Claim>,
    pub others: Vec<(String, String)>,
}

impl Tags {
    pub fn add(&mut self, at: usize, name: &str, value: &str) -> Result<(), Unreadable> {
        let is = |known: &str| name.eq_ignore_ascii_case(known);
        if is(GAME.tag) {
            set(&mut self.game, at, GAME.tag, GAME.parse(value)?)
        } else if is(CAPTURE.tag) {
            set(&mut self.capture, at, CAPTURE.tag, CAPTURE.parse(value)?)
        } else if is(SINGLES.tag) {
            set(&mut self.singles, at, SINGLES.tag, SINGLES.parse(value)?)
        } else if is(ENDING.tag) {
            set(&mut self.ending, at, ENDING.tag, ENDING.parse(value)?)
        } else if is("Start") {
            set(&mut self.start, at, "Start", value.parse().map_err(Unreadable::Position)?)
        } else if is("Result") && matches!(value, "*" | "") {
            Ok(())
        } else if is("Result") {
            let claim = Claim::parse(value)
                .ok_or_else(|| bad_value("Result", value, "60-38, 1-0, 0-1, 1/2-1/2, *"))?;
            self.add_claim(at, claim)
        } else {
            self.others.push((name.to_owned(), value.to_owned()));
            Ok(())
        }
    }

    pub fn add_claim(&mut self, at: usize, claim: Claim) -> Result<(), Unreadable> {
        let merged = self.claim.map_or(Some(claim), |(_, earlier)| earlier.merge(claim));
        self.claim = Some((at, merged.ok_or(Unreadable::Repeated("Result"))?));
        Ok(())
    }

    /// The rules and set-up that the tags give, or that `required` gives where they agree.
    pub fn terms(
        &self,
        game: Game,
        required: Option<(Rules, Position)>,
    ) -> Result<(Rules, Position), Stumble> {
        if let Some((at, _)) = self.start.filter(|(_, start)| start.game() != game) {
            return Err((at, Unreadable::OtherBoard(game)));
        }
        let Some((rules, set_up)) = required else {
            let capture = self.capture.unwrap_or_default().1;
            let singles = self.singles.unwrap_or_default().1;
            let set_up = self.start.map_or(Position::set_up(game), |(_, start)| start);
            return Ok((Rules { game, capture, singles }.normalised(), set_up));
        };
        agree(self.game, rules.game, GAME.tag, GAME.spell(rules.game))?;
        match game {
            Game::Sungka => {
                agree(self.capture, rules.capture, CAPTURE.tag, CAPTURE.spell(rules.capture))?;
            }
            Game::KatraBoaoaka => {
                agree(self.singles, rules.singles, SINGLES.tag, SINGLES.spell(rules.singles))?;
            }
        }
        agree(self.start, set_up, "Start", set_up)?;
        Ok((rules.normalised(), set_up))
    }
}

fn set<T: PartialEq>(
    slot: &mut Found<T>,
    at: usize,
    tag: &'static str,
    value: T,
) -> Result<(), Unreadable> {
    if slot.as_ref().is_some_and(|(_, earlier)| *earlier != value) {
        return Err(Unreadable::Repeated(tag));
    }
    *slot = Some((at, value));
    Ok(())
}

fn agree<T: PartialEq>(
    found: Found<T>,
    required: T,
    tag: &'static str,
    expected: impl ToString,
) -> Result<(), Stumble> {
    match found {
        Some((at, value)) if value != required => {
            Err((at, Unreadable::Contradicts { tag, expected: expected.to_string() }))
        }
        _ => Ok(()),
    }
}
