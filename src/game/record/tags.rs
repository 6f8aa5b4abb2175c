//! Tags: where one ends, and what their values mean.

use super::error::Misread;
use super::house_tags::HouseTags;
use super::terms::Required;
use super::values::{Found, Values, agree, bad_value, set};
use super::{Claim, Record, Terms, Unreadable};
use crate::game::{Capture, Game, Position, Rules, Singles};

const QUOTES: [char; 6] = ['"', '“', '”', '„', '‘', '’'];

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
    spellings: &[
        (Capture::Standard, "standard"),
        (Capture::OppositeOnly, "opposite-only"),
        (Capture::Always, "always"),
    ],
    allowed: "standard, opposite-only, always",
};
pub(super) const SINGLES: Values<Singles> = Values {
    tag: "Singles",
    spellings: &[(Singles::Total, "total"), (Singles::Each, "each")],
    allowed: "total, each",
};
pub(super) const ENDING: Values<()> =
    Values { tag: "Ending", spellings: &[((), "time")], allowed: "time" };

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

/// The tags of one record, other than `Position`.
#[derive(Default)]
pub(super) struct Tags<'a> {
    pub game: Found<Game>,
    capture: Found<Capture>,
    singles: Found<Singles>,
    /// They are read once the board's size is known.
    pub starts: Vec<(usize, &'a str)>,
    pub ending: Found<()>,
    pub claim: Found<Claim>,
    others: Vec<(usize, &'a str, &'a str)>,
}

impl<'a> Tags<'a> {
    pub fn add(&mut self, at: usize, name: &'a str, value: &'a str) -> Result<(), Unreadable> {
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
            self.starts.push((at, value));
            Ok(())
        } else if is("Result") && matches!(value, "*" | "") {
            Ok(())
        } else if is("Result") {
            let claim = Claim::parse(value)
                .ok_or_else(|| bad_value("Result", value, "60-38, 1-0, 0-1, 1/2-1/2, *"))?;
            self.add_claim(at, claim)
        } else {
            self.others.push((at, name, value));
            Ok(())
        }
    }

    pub fn add_claim(&mut self, at: usize, claim: Claim) -> Result<(), Unreadable> {
        let merged = self.claim.map_or(Some(claim), |(_, earlier)| earlier.merge(claim));
        self.claim = Some((at, merged.ok_or(Unreadable::Repeated("Result"))?));
        Ok(())
    }

    /// A record with no moves yet: under what the tags give, or what `required` gives where they agree.
    pub fn heading(&self, game: Game, required: Option<Required>) -> Result<Record, Misread> {
        let (mut house, mut plain) = (HouseTags::default(), Vec::new());
        for &(at, name, value) in &self.others {
            if required.is_some_and(|required| required.ignores_house_tags) {
                house = HouseTags::default();
            }
            if !house.add(game, at, name, value)? {
                plain.push((name.to_owned(), value.to_owned()));
            }
        }
        let (_, capture) = self.capture.unwrap_or_default();
        let (_, singles) = self.singles.unwrap_or_default();
        let own = house.over(Rules { capture, singles, ..Rules::usual(game) });
        let rules = required.map_or(own, |required| required.terms.rules).normalised();
        if let Some(Required { terms, ignores_house_tags }) = required {
            GAME.agree(self.game, rules.game)?;
            match game {
                Game::Sungka => CAPTURE.agree(self.capture, rules.capture)?,
                Game::KatraBoaoaka => SINGLES.agree(self.singles, rules.singles)?,
            }
            if !ignores_house_tags {
                house.agree(rules, terms.owed)?;
            }
        }
        let start = self.start(rules)?;
        let (set_up, owed) = match required {
            Some(Required { terms: Terms { set_up, owed, .. }, .. }) => {
                agree(start, set_up, "Start", set_up)?;
                (set_up, owed)
            }
            None => {
                (start.map_or(rules.set_up(), |(_, start)| start), house.owed.unwrap_or_default().1)
            }
        };
        let time_called = self.ending.is_some();
        Ok(Record { owed, tags: plain, time_called, ..Record::empty(rules, set_up) })
    }

    fn start(&self, rules: Rules) -> Result<Found<Position>, Misread> {
        let mut start = None;
        for &(at, text) in &self.starts {
            set(&mut start, at, "Start", position(at, text, rules)?)
                .map_err(|reason| (at, reason))?;
        }
        Ok(start)
    }
}

pub(super) fn position(at: usize, text: &str, rules: Rules) -> Result<Position, Misread> {
    let position = Position::read(text, rules).map_err(|bad| (at, Unreadable::Position(bad)))?;
    if position.game() == rules.game {
        Ok(position)
    } else {
        Err((at, Unreadable::OtherBoard(rules.game)))
    }
}
