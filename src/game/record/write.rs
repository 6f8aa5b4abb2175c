//! Writing a record in the clean form.

use std::fmt::{self, Write};

use super::house_tags::{CAPTURE_AFTER, FINISH, PENALTY, PITS, SHELLS};
use super::tags::{CAPTURE, ENDING, GAME, SINGLES};
use super::{Claim, Item, Join, Move, Record};
use crate::game::{Capture, CaptureAfter, Finish, Rules, Singles};

const LINE: usize = 88;

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut tag = |name: &str, value: &dyn fmt::Display| writeln!(f, "[{name} \"{value}\"]");
        tag(GAME.tag, &GAME.spell(self.rules.game))?;
        for (name, value) in &self.tags {
            tag(name, value)?;
        }
        if self.rules.pits != Rules::default().pits {
            tag(PITS, &self.rules.pits)?;
        }
        if self.rules.shells != self.rules.pits {
            tag(SHELLS, &self.rules.shells)?;
        }
        if self.rules.capture != Capture::default() {
            tag(CAPTURE.tag, &CAPTURE.spell(self.rules.capture))?;
        }
        if self.rules.capture_after != CaptureAfter::default() {
            tag(CAPTURE_AFTER.tag, &CAPTURE_AFTER.spell(self.rules.capture_after))?;
        }
        if self.rules.finish != Finish::default() {
            tag(FINISH.tag, &FINISH.spell(self.rules.finish))?;
        }
        if self.rules.singles != Singles::default() {
            tag(SINGLES.tag, &SINGLES.spell(self.rules.singles))?;
        }
        if self.set_up != self.rules.set_up() {
            tag("Start", &self.set_up)?;
        }
        if !self.owed.is_nothing() {
            tag(PENALTY, &self.owed)?;
        }
        if let Some(claim) = self.claim {
            tag("Result", &claim)?;
        }
        if self.time_called {
            tag(ENDING.tag, &ENDING.spell(()))?;
        }

        let mut width = LINE;
        for word in self.words()? {
            let length = word.chars().count();
            let wraps = width + length >= LINE;
            width = if wraps { length } else { width + 1 + length };
            write!(f, "{}{word}", if wraps { '\n' } else { ' ' })?;
        }
        writeln!(f)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(side) = self.side.filter(|_| self.join != Join::Hyphen) {
            f.write_char(side.letter())?;
        }
        write!(f, "{}", self.spot)?;
        self.direction.map_or(Ok(()), |direction| write!(f, "{direction}"))
    }
}

impl Record {
    /// The stretches of the move text that a line break may not divide.
    fn words(&self) -> Result<Vec<String>, fmt::Error> {
        let mut words: Vec<String> = Vec::new();
        let mut turn = 0;
        for item in &self.items {
            match (item, words.last_mut()) {
                (Item::Move(written), Some(word)) if written.join == Join::Hyphen => {
                    write!(word, "-{written}")?;
                }
                (Item::Move(written), Some(word)) if written.join == Join::Ampersand => {
                    write!(word, " & {written}")?;
                }
                (Item::Move(written), _) => {
                    turn += 1;
                    words.push(format!("{turn}. {written}"));
                }
                (Item::Position(position), _) => words.push(format!("[Position \"{position}\"]")),
                (Item::Comment(text), _) => words.push(format!("{{{text}}}")),
            }
        }
        // On a very small board, a last turn such as 2-4 would be read as the count.
        let last = words.iter().rfind(|word| !word.starts_with(['{', '[']));
        if last.and_then(|word| Claim::closing(word.rsplit(' ').next()?, self.rules)).is_some() {
            words.push("*".into());
        }
        Ok(words)
    }
}
