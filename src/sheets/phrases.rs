//! The words in which a form gives its titles, totals, notes and signatures.

use super::cells::is_number;
use super::{Column, Row, headings};
use crate::people::delegation::is_place;
use crate::people::is_particle;
use crate::people::words::{has, says, words};

const SIGNING: &str = "prepared submitted noted approved checked verified attested received \
    endorsed reviewed signed certified inihanda giandam";
const TOTALS: &str = "total totals subtotal kabuuan kabuuang combined count bilang";
const COUNTED: &str = "grand sub of no number ng all overall male males female females boys girls \
    lalaki babae players pupils learners students participants entries entrants teams and \
    per day";
const LEGENDS: &str =
    "legend legends key note notes nb codes instructions guidelines reminder reminders paalala";
const TITLES: &str = "list masterlist listahan entry entries form registration register tournament \
    championship intramurals";
const OFFICES: &str = "region district division city province office rehiyon";
const SIGNATORIES: &str = "coach coaches principal adviser advisor teacher head coordinator \
    supervisor signature chaperone trainer tagapagsanay lagda";
const BESIDE_SIGNATORIES: &str = "school class sports district assistant asst master in charge of \
    over printed name date and s i ii iii iv";
const OFFICIALS: &str = "coach adviser advisor chaperone trainer tagapagsanay";
const PLACEHOLDERS: &str = "bye byes tba tbd tbc vacant absent none na wala blank empty tofollow \
    tobeannounced tobedetermined noentry noplayer";

/// "Sungka Entry List"
pub fn is_title(cell: &str) -> bool {
    cell.contains(' ') && says(cell, TITLES)
}

/// The first lines of a letterhead.
pub fn is_letterhead(cell: &str) -> bool {
    match &words(cell)[..] {
        [first, second, _, ..] => {
            has("republic republika department kagawaran", first) && has("of ng", second)
                || has("schools", first) && has("division", second)
        }
        _ => false,
    }
}

/// "Region XI", which is a title only in a letterhead.
pub fn is_office(cell: &str) -> bool {
    says(cell, OFFICES)
}

/// "Buwan ng Wika", which is a title only under another.
pub fn is_subtitle(cell: &str) -> bool {
    cell.split(' ').any(|word| ["ng", "sa", "of", "for", "the"].contains(&word))
}

/// "COACHES", over their names.
pub fn heads_officials(cell: &str) -> bool {
    let words = words(cell);
    words.last().is_some_and(|word| has("coaches officials advisers chaperones trainers", word))
        && words.iter().rev().skip(1).all(|word| has("list of school team", word))
}

/// "Reserves", over more entrants.
pub fn heads_entrants(cell: &str) -> bool {
    let others = "reserve reserves alternate alternates substitute substitutes";
    // "Player" and "Kid" could be someone, but "Names" cannot.
    has(others, cell.trim_end_matches(':'))
        || headings::is_heading(cell)
            && headings::meaning(cell) == Some(Column::Name)
            && !has("kid bata", cell)
}

/// "Coach", as a role.
pub fn is_role(text: &str) -> bool {
    says(text, OFFICIALS) && is_signatory(text)
}

pub fn is_placeholder(cell: &str) -> bool {
    if cell.len() > 40 || cell == "X" {
        return false;
    }
    let words = words(cell);
    let letters: String =
        words.iter().filter(|word| !is_number(word)).map(String::as_str).collect();
    // An empty cell that a formula copies shows as 0.
    cell == "0"
        || has(PLACEHOLDERS, &letters)
        || !letters.is_empty() && letters.chars().all(|c| c == 'x')
        || matches!(&words[..], [first, second, _, ..] if has("winner loser", first) && second == "of")
}

pub fn is_sign_off(cell: &str) -> bool {
    match &words(cell)[..] {
        [verb, by, ..] if has(SIGNING, verb) && has("by ni correct true and", by) => true,
        [first, second, ..] if first == "nothing" && second == "follows" => true,
        words => {
            words.iter().take(3).any(|word| has("certify certifies", word))
                || words == ["certified"]
        }
    }
}

/// "Prepared by:", with the name yet to come.
pub fn awaits_a_signature(row: &Row) -> bool {
    row.filled().all(|cell| is_sign_off(cell) && words(cell).len() < 4)
}

/// "<-- TOTAL MALE" or "Total: 24".
pub fn is_total(cell: &str) -> bool {
    let words = words(cell);
    let is_known = |word: &String| has(TOTALS, word) || has(COUNTED, word) || is_number(word);
    words.iter().all(is_known) && words.iter().any(|word| has(TOTALS, word))
        || words == ["highest", "possible", "score"]
}

/// Nothing but what is counted and how many: "Male | 12 | Female | 14".
pub fn is_row_of_totals(row: &Row) -> bool {
    let is_counted = |word: &String| has(TOTALS, word) || has(COUNTED, word);
    if !row.filled().all(|cell| words(cell).iter().all(|word| is_counted(word) || is_number(word)))
    {
        return false;
    }
    let all: Vec<_> =
        row.filled().flat_map(|cell| words(cell.split('(').next().unwrap_or(cell))).collect();
    all.iter().any(|word| has(TOTALS, word))
        || all.windows(2).any(|pair| is_counted(&pair[0]) && is_number(&pair[1]))
}

/// Whether the cell opens a legend or a note, and if so whether the rows below belong to it.
pub fn begins_a_legend(cell: &str) -> Option<bool> {
    let (label, rest) = cell.split_once(':').unwrap_or((cell, ""));
    let is_legend = match &words(label)[..] {
        [only] => has(LEGENDS, only),
        [first, second, rest @ ..] => {
            has(LEGENDS, first) && has("to of for on", second)
                || has("list", first)
                    && [second].into_iter().chain(rest).any(|word| has("code codes", word))
        }
        [] => false,
    };
    is_legend.then(|| rest.trim().is_empty())
}

/// What stands under a signature.
pub fn is_signatory(cell: &str) -> bool {
    let words = words(cell);
    words.iter().all(|word| has(SIGNATORIES, word) || has(BESIDE_SIGNATORIES, word))
        && words.iter().any(|word| has(SIGNATORIES, word))
}

/// "Venue: the gym", "T/O = transferred out", or a sentence.
pub fn is_note(cell: &str, is_alone: bool) -> bool {
    let is_words = |text: &str| {
        text.starts_with(char::is_alphabetic)
            && text.chars().all(|c| c.is_alphabetic() || " ./'".contains(c))
    };
    let is_code =
        |code: &str| code.len() <= 4 && is_words(code) && !code.contains(char::is_lowercase);
    let is_labelled = cell
        .split_once(':')
        .is_some_and(|(label, rest)| is_words(label) && (rest.is_empty() || rest.starts_with(' ')));
    let is_explained = cell.split_once(" = ").is_some_and(|(code, _)| code.len() <= 4)
        || is_alone
            && cell.split_once(" - ").is_some_and(|(code, rest)| is_code(code) && !is_place(rest));
    let is_lower = |word: &&str| word.starts_with(char::is_lowercase) && !is_particle(word);
    let in_lower_case = cell.split(' ').filter(is_lower).count();
    let is_sentence =
        cell.split(' ').count() > 4 && in_lower_case > 2 && !cell.starts_with(char::is_lowercase);
    let is_aside = cell.starts_with("# ")
        || cell.starts_with("```")
        || cell.starts_with('(') && cell.ends_with(')')
        || cell
            .strip_prefix('*')
            .is_some_and(|rest| rest.trim_start().starts_with(char::is_lowercase));
    is_explained || is_alone && (is_labelled || is_sentence || is_aside)
}
