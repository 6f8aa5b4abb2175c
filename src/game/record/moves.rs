//! Reading the moves of a record, as people type them.

use super::claim::is_dash;
use super::error::Misread;
use super::{Claim, Item, Join, MAX_MOVES, Move, Unreadable};
use crate::game::{Direction, Game, Position, Rules, Side, Spot, katra};

/// White space, and the invisible characters that editors and phones leave in text.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{1A}')
}

fn is_separator(c: char) -> bool {
    is_blank(c) || matches!(c, ',' | ';' | '.')
}

pub(super) fn names_katra_holes(moves: &str) -> bool {
    let is_hole = |pair: &[u8]| b"bfBF".contains(&pair[0]) && pair[1].is_ascii_digit();
    moves.as_bytes().windows(2).any(is_hole)
}

fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

pub(super) struct MoveReader {
    rules: Rules,
    items: Vec<Item>,
    moves: usize,
    turns: usize,
    /// The last move, while a hyphen or `&` could still join another to it.
    last: Option<Move>,
    /// A hyphen or `&` that awaits its move.
    join: Option<Join>,
    /// A side letter that awaits its move.
    side: Option<Side>,
    /// Whether turn numbers are in use, and if so whether one awaits its move.
    numbered: Option<bool>,
}

impl MoveReader {
    pub fn new(rules: Rules, text_length: usize) -> MoveReader {
        MoveReader {
            rules,
            items: Vec::with_capacity(text_length / 4),
            moves: 0,
            turns: 0,
            last: None,
            join: None,
            side: None,
            numbered: None,
        }
    }

    pub fn comment(&mut self, text: &str) {
        let words: Vec<&str> = text.split_whitespace().collect();
        if !words.is_empty() {
            self.items.push(Item::Comment(words.join(" ")));
        }
    }

    pub fn position(&mut self, position: Position, at: usize) -> Result<(), Misread> {
        self.expect_nothing(at, "[")?;
        self.last = None;
        self.items.push(Item::Position(position));
        Ok(())
    }

    pub fn finish(self, at: usize) -> Result<Vec<Item>, Misread> {
        self.expect_nothing(at, "")?;
        Ok(self.items)
    }

    /// Reads a stretch of moves that starts at byte `start`. The last stretch may end in a claim.
    pub fn read(
        &mut self,
        text: &str,
        start: usize,
        is_last: bool,
    ) -> Result<Option<(usize, Claim)>, Misread> {
        let text = if is_last { text.trim_end_matches(is_blank) } else { text };
        let mut rest = text;
        loop {
            rest = rest.trim_ascii_start();
            let Some(first) = rest.chars().next() else { return Ok(None) };
            if is_separator(first) {
                rest = &rest[first.len_utf8()..];
                continue;
            }
            if let Some(after) = self.read_clean_turn(rest) {
                rest = after;
                continue;
            }
            let at = start + text.len() - rest.len();
            if !self.awaits_move() {
                if is_last && rest.len() < 24 && !rest.contains(['S', 'N']) {
                    let word = rest.trim_end_matches(is_separator);
                    if word == "*" {
                        return Ok(None);
                    }
                    if let Some(claim) = Claim::closing(word, self.rules) {
                        return Ok(Some((at, claim)));
                    }
                }
                if let Some(after) = self.strip_turn_number(rest, is_last) {
                    (self.numbered, rest) = (Some(true), after.trim_ascii_start());
                    continue;
                }
            }
            rest = self.read_word(first, rest).map_err(|reason| (at, reason))?;
        }
    }

    /// Reads a Sungka turn such as `S6-6-3`, as far as it is written just so. Most are, and this is quicker.
    fn read_clean_turn<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let (bytes, pits) = (text.as_bytes(), self.rules.pits.min(9));
        let pit_at = |at: usize| {
            let pit = bytes.get(at)?.wrapping_sub(b'0');
            ((1..=pits).contains(&pit) && !bytes.get(at + 1).is_some_and(u8::is_ascii_digit))
                .then_some(Spot::Pit(pit))
        };
        let side = Side::BOTH.into_iter().find(|side| bytes[0] == side.letter() as u8)?;
        let is_plain =
            self.rules.game == Game::Sungka && !self.awaits_move() && self.moves < MAX_MOVES;
        let spot = pit_at(1).filter(|_| is_plain)?;
        let mut written = Move { side: Some(side), spot, direction: None, join: Join::NewTurn };
        let mut at = 2;
        self.keep(written);
        while let Some(spot) =
            pit_at(at + 1).filter(|_| bytes[at] == b'-' && self.moves < MAX_MOVES)
        {
            (written, at) = (Move { spot, join: Join::Hyphen, ..written }, at + 2);
            self.keep(written);
        }
        Some(&text[at..])
    }

    /// Reads a letter, a joining mark, a pass or a run of moves, and returns what follows it.
    fn read_word<'a>(&mut self, first: char, text: &'a str) -> Result<&'a str, Unreadable> {
        let after = &text[first.len_utf8()..];
        match first {
            'S' | 's' if self.side.is_none() => self.side = Some(Side::South),
            'N' | 'n' if self.side.is_none() => self.side = Some(Side::North),
            '&' if self.awaits_move() => return Err(self.unexpected(text)),
            '&' => {
                let mut moves = self.items.iter().filter_map(Item::as_move);
                let first_half = self.turns == 1
                    && self.last.is_some()
                    && moves.all(|written| written.join != Join::Ampersand);
                if !first_half || !self.rules.game.can_open_together() {
                    return Err(Unreadable::MisplacedAmpersand);
                }
                self.join = Some(Join::Ampersand);
            }
            _ if is_dash(first) && self.last.is_some() && !self.awaits_move() => {
                self.join = Some(Join::Hyphen);
            }
            _ => {
                let Some(after) = strip_word(text, "pass") else { return self.read_moves(text) };
                self.side = None;
                self.join = self.join.filter(|&join| join == Join::Ampersand);
                return Ok(after);
            }
        }
        Ok(after)
    }

    /// Reads one Katra move, or a run of Sungka digits.
    fn read_moves<'a>(&mut self, text: &'a str) -> Result<&'a str, Unreadable> {
        let number = |digit: &u8, most: u8| {
            Some(digit.wrapping_sub(b'0')).filter(|n| (1..=most).contains(n))
        };
        if self.rules.game == Game::Sungka {
            let length = text.bytes().take_while(u8::is_ascii_digit).count().max(1);
            let mut digits = &text.as_bytes()[..length];
            while let [digit, rest @ ..] = digits {
                let (pit, rest) = match (digit, rest) {
                    (b'1', [b'0', rest @ ..]) if self.rules.pits == 10 => (Some(10), rest),
                    _ => (number(digit, self.rules.pits.min(9)), rest),
                };
                self.push(Spot::Pit(pit.ok_or_else(|| self.unexpected(text))?), None)?;
                self.join = (!rest.is_empty()).then_some(Join::Hyphen);
                digits = rest;
            }
            return Ok(&text[length..]);
        }
        let spot = match text.as_bytes() {
            [_, _, third, ..] if third.is_ascii_digit() => None,
            [b'b' | b'B', digit, ..] => number(digit, katra::ROW).map(Spot::Back),
            [b'f' | b'F', digit, ..] => number(digit, katra::ROW).map(Spot::Front),
            _ => None,
        };
        let spot = spot.ok_or_else(|| self.unexpected(text))?;
        let rest = text[2..].trim_start_matches(is_blank);
        let directed = [("ccw", Direction::Counterclockwise), ("cw", Direction::Clockwise)]
            .into_iter()
            .find_map(|(word, direction)| Some((direction, strip_word(rest, word)?)));
        self.push(spot, directed.map(|(direction, _)| direction))?;
        Ok(directed.map_or(rest, |(_, after)| after))
    }

    #[inline]
    fn push(&mut self, spot: Spot, direction: Option<Direction>) -> Result<(), Unreadable> {
        if self.moves >= MAX_MOVES {
            return Err(Unreadable::TooManyMoves);
        }
        let turn_side = self.last.and_then(|last| last.side);
        let (join, side) = match (self.join.take(), self.side.take()) {
            (Some(Join::Hyphen), side) if side.is_none() || side == turn_side => {
                (Join::Hyphen, turn_side)
            }
            (Some(Join::Ampersand), side) => (Join::Ampersand, side),
            (_, side) => (Join::NewTurn, side),
        };
        self.keep(Move { side, spot, direction, join });
        Ok(())
    }

    #[inline]
    fn keep(&mut self, written: Move) {
        self.moves += 1;
        self.turns += usize::from(written.join == Join::NewTurn);
        self.numbered = self.numbered.map(|_| false);
        self.last = Some(written);
        self.items.push(Item::Move(written));
    }

    /// Strips `12.` or `12)`, unless it is really a last move and the record's full stop.
    fn strip_turn_number<'a>(&self, text: &'a str, is_last: bool) -> Option<&'a str> {
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        let after = text[digits..].strip_prefix(['.', ')']).filter(|_| digits > 0)?;
        let unlettered = self.last.is_none_or(|last| last.side.is_none());
        let move_is_due = self.numbered.unwrap_or(unlettered);
        let ends_record = is_last && after.is_empty() && text.ends_with('.');
        (!(ends_record && move_is_due && self.rules.game == Game::Sungka)).then_some(after)
    }

    fn awaits_move(&self) -> bool {
        self.join.is_some() || self.side.is_some()
    }

    fn expect_nothing(&self, at: usize, found: &str) -> Result<(), Misread> {
        if self.awaits_move() { Err((at, self.unexpected(found))) } else { Ok(()) }
    }

    fn unexpected(&self, text: &str) -> Unreadable {
        let word = text.chars().take_while(|&c| !is_separator(c)).take(20);
        let printable = word.map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c });
        match self.rules.pits == Rules::default().pits {
            true => Unreadable::ExpectedMove(self.rules.game, printable.collect()),
            false => Unreadable::ExpectedPit(self.rules.pits, printable.collect()),
        }
    }
}
