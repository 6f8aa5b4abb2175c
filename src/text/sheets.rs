//! Words for a file of entrants.

use super::{Message, t};
use crate::sheets::{BadFile, Column, Doubt, MAX_COLUMNS, MAX_ROWS, MAX_UNZIPPED};

pub fn bad_file(bad: BadFile) -> Message {
    match bad {
        BadFile::Empty => t("import-empty"),
        BadFile::Foreign => t("import-foreign"),
        BadFile::OpenQuote { row } => t("import-open-quote").with("row", row),
        BadFile::TooLargeUnzipped => t("import-unzipped").with("limit", MAX_UNZIPPED >> 20),
        BadFile::TooManyRows => t("import-rows").with("limit", MAX_ROWS),
        BadFile::TooManyColumns => t("import-columns").with("limit", MAX_COLUMNS),
    }
}

pub fn doubt(doubt: Doubt) -> Message {
    match doubt {
        Doubt::SplitName => t("import-split-name"),
        Doubt::SeveralNames => t("import-several-names"),
    }
}

pub fn columns() -> [(Column, Message); 14] {
    [
        (Column::Unused, t("column-unused")),
        (Column::Name, t("column-name")),
        (Column::FirstName, t("column-first-name")),
        (Column::MiddleName, t("column-middle-name")),
        (Column::Surname, t("column-surname")),
        (Column::Suffix, t("column-suffix")),
        (Column::Delegation, t("column-delegation")),
        (Column::Team, t("column-team")),
        (Column::Members, t("column-members")),
        (Column::Seed, t("column-seed")),
        (Column::Division, t("column-division")),
        (Column::BirthDate, t("column-birth-date")),
        (Column::Gender, t("column-gender")),
        (Column::Contact, t("column-contact")),
    ]
}
