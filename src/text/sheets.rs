//! Words for a file of entrants.

use super::people::private_text;
use super::{Message, t};
use crate::people::PrivateText;
use crate::sheets::{BadFile, Column, Doubt, MAX_COLUMNS, MAX_ROWS, MAX_UNZIPPED, Skip};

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
        Doubt::UnknownHeadings { row } => t("import-unknown-headings").with("row", row),
    }
}

pub fn columns() -> Vec<(Column, Message)> {
    let columns = [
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
        (Column::BirthMonth, t("column-birth-month")),
        (Column::BirthDay, t("column-birth-day")),
        (Column::BirthYear, t("column-birth-year")),
        (Column::Gender, t("column-gender")),
    ];
    let texts = PrivateText::ALL.iter().map(|&which| (Column::Text(which), private_text(which)));
    columns.into_iter().chain(texts).collect()
}

pub fn skip(why: Skip) -> Message {
    match why {
        Skip::Title => t("skip-title"),
        Skip::Headings => t("skip-headings"),
        Skip::Section => t("skip-section"),
        Skip::Total => t("skip-total"),
        Skip::Note => t("skip-note"),
        Skip::Signature => t("skip-signature"),
        Skip::Official => t("skip-official"),
        Skip::Placeholder => t("skip-placeholder"),
        Skip::Empty => t("skip-empty"),
    }
}
