//! One pasted scoresheet or two: reading them from a form, and what their replays show.

use serde::Deserialize;

use super::board::{BoardLayout, Picture};
use super::replay_view::ReplayView;
use crate::app::{Error, Result};
use crate::game::comparison::compare;
use crate::game::record::Terms;
use crate::game::{Claim, Direction, Record};
use crate::text::comparison::{claimed, finding, parting, test};
use crate::text::game::{Names, unreadable};
use crate::text::{Message, t};
use crate::web::http::form::Form;
use crate::web::http::lazy::Lazy;

pub struct Pasted {
    pub record: Record,
    pub other: Option<Record>,
}

pub struct Checked {
    pub replay_view: ReplayView,
    /// In the clean form.
    pub record: String,
    pub sheets: Option<Sheets>,
}

/// Two scoresheets, compared.
pub struct Sheets {
    pub titles: [Message; 2],
    pub parting: Message,
    pub finding: Message,
    /// Each with its heading.
    pub claims: [(Message, Message); 2],
    /// For each sheet's moves and each claim: whether it holds, and in words.
    pub tests: [[(bool, Message); 2]; 2],
    /// Each sheet's board just after they part.
    pub boards: Option<[(Message, Picture); 2]>,
}

#[derive(Deserialize)]
struct SheetFields {
    record: Lazy,
    claim: Lazy,
    other_record: Lazy,
    other_claim: Lazy,
}

impl Pasted {
    /// `terms` are an event's, where it is in one.
    pub fn read(form: &Form, terms: Option<Terms>) -> Result<Pasted> {
        let typed: SheetFields = form.read()?;
        let record = sheet(&typed.record, &typed.claim, terms)?;
        let other = (!typed.other_record.is_blank())
            .then(|| sheet(&typed.other_record, &typed.other_claim, Some(record.terms())));
        Ok(Pasted { other: other.transpose()?, record })
    }
}

fn sheet(moves: &Lazy, claim: &Lazy, terms: Option<Terms>) -> Result<Record> {
    let read = match terms {
        Some(terms) => Record::read_under(moves.text(), terms),
        None => moves.text().parse(),
    };
    let mut record = read.map_err(|error| {
        Error::invalid(moves.name(), t("refused-unreadable").nest("reason", unreadable(&error)))
    })?;
    if !claim.is_blank() {
        let typed = Claim::parse(claim.text().trim()).ok_or(claim.refuse(t("form-claim")))?;
        let tagged = record.claim.unwrap_or(typed);
        let differs = claim.refuse(t("claim-differs").with("claim", tagged));
        record.claim = Some(tagged.merge(typed).ok_or(differs)?);
    }
    Ok(record)
}

impl Checked {
    pub fn new(
        Pasted { record, other }: &Pasted,
        names: Names,
        titles: [Message; 2],
        direction: Direction,
    ) -> Checked {
        let replay_view = ReplayView::new(record, names, direction);
        let sheets = other.as_ref().map(|other| {
            Sheets::new([record, other], titles, &replay_view.names, &replay_view.board_layout)
        });
        Checked { replay_view, record: record.to_string(), sheets }
    }
}

impl Sheets {
    pub fn new(
        records: [&Record; 2],
        titles: [Message; 2],
        names: &Names,
        board_layout: &BoardLayout,
    ) -> Sheets {
        let compared = compare(records);
        let boards = compared.parting.as_ref().map(|parting| {
            [0, 1].map(|sheet| {
                let caption = t("board-on-sheet")
                    .nest("sheet", titles[sheet].clone())
                    .with("move", parting.at_move);
                (caption, board_layout.picture(&parting.boards[sheet].position(), &[]))
            })
        });
        Sheets {
            parting: parting(compared.parting.as_ref(), &titles),
            finding: finding(&compared, &titles, names),
            claims: [0, 1].map(|sheet| {
                let heading = t("sheets-claim-of").nest("sheet", titles[sheet].clone());
                (heading, claimed(&compared.replays[sheet][sheet], names))
            }),
            tests: compared
                .replays
                .map(|row| row.map(|replay| (replay.verdict.is_proof(), test(&replay, names)))),
            boards,
            titles: titles.map(|sheet| t("sheets-moves-of").nest("sheet", sheet)),
        }
    }
}
