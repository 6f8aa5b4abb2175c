//! What importing would do with one entrant of a list.

use crate::app::EntrantInput;
use crate::app::prelude::*;
use crate::app::registration::admission::{Known, RowId};
use crate::people::Admitted;

/// An entrant as the list gives them.
#[derive(Clone, Debug)]
pub struct Planned {
    /// A team may have one for each member. There is at least one.
    pub rows: Vec<RowId>,
    pub division: DivisionId,
    pub entrant_input: EntrantInput,
    pub outcome: RowOutcome,
}

#[derive(Clone, Debug)]
pub enum RowOutcome {
    /// It has been read, and has yet to be checked against its division.
    Unchecked,
    New(Box<Admitted<Known>>),
    /// Registered already, and left as they are.
    Already,
    LeftOut,
    Problem(Message),
    /// It may be no entrant at all.
    Doubtful,
    /// An earlier row, which has this number, is the same.
    Repeated(usize),
    /// The organiser has to say whether they are someone who is known.
    Perhaps(Message),
    /// It would take an exception.
    AgainstRule(Message),
    /// The row is sound, but its division is drawn.
    TooLate(Message),
}

impl Planned {
    pub fn row(&self) -> RowId {
        self.rows[0]
    }

    /// For a pasted list, which has no preview to show the fault in.
    pub fn refusal(&self, reason: Message) -> Error {
        refuse_line(self.row().1, reason)
    }

    pub fn admitted(&self) -> Option<&Admitted<Known>> {
        if let RowOutcome::New(admitted) = &self.outcome { Some(admitted) } else { None }
    }

    /// As they would be stored, or else as they were read.
    pub fn shown(&self) -> &EntrantInput {
        self.admitted().map_or(&self.entrant_input, |admitted| &admitted.entrant_input)
    }

    pub fn problem(&self) -> Option<Message> {
        match &self.outcome {
            RowOutcome::Unchecked
            | RowOutcome::New(_)
            | RowOutcome::Already
            | RowOutcome::LeftOut => None,
            RowOutcome::Problem(words)
            | RowOutcome::Perhaps(words)
            | RowOutcome::TooLate(words) => Some(words.clone()),
            RowOutcome::AgainstRule(rule) => Some(t("import-outside").nest("breach", rule.clone())),
            RowOutcome::Doubtful => {
                Some(t("import-doubtful").with("name", &self.entrant_input.details.name))
            }
            RowOutcome::Repeated(first) => Some(
                t("import-twin")
                    .with("name", self.entrant_input.details.label())
                    .with("first", first),
            ),
        }
    }
}

/// Refuses a pasted list for one of its lines.
pub(in crate::app) fn refuse_line(line: usize, reason: Message) -> Error {
    Error::invalid("names", t("list-line").with("line", line).nest("reason", reason))
}
