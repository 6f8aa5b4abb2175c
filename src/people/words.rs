//! Text without its letter case and accents, for comparing and searching.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

const LONGEST_LISTED: usize = 24;

/// In lower case, without accents or the apostrophes of "O'Brien" and "Boys'".
pub fn plain(text: &str) -> String {
    if text.is_ascii() && !text.contains('\'') {
        return text.to_ascii_lowercase();
    }
    let mut plain = String::with_capacity(text.len());
    for c in text.nfkd().filter(|&c| !is_combining_mark(c)) {
        if !(matches!(c, '\'' | '’' | '‘') && plain.ends_with(char::is_alphabetic)) {
            plain.extend(c.to_lowercase());
        }
    }
    plain
}

/// The [`plain`] words, without punctuation.
pub fn words(text: &str) -> Vec<String> {
    let plain = plain(text);
    let words = plain.split(|c: char| !c.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Whether a word, in any case, is in a list that is in lower case with spaces between its own.
pub fn has(list: &str, word: &str) -> bool {
    let mut lower = [0; LONGEST_LISTED];
    let Some(lower) = lower.get_mut(..word.len()) else { return false };
    lower.copy_from_slice(word.as_bytes());
    lower.make_ascii_lowercase();
    // Most words are in no list, which a search finds much faster than splitting does.
    str::from_utf8(lower).is_ok_and(|lower| {
        list.contains(lower) && list.split_ascii_whitespace().any(|known| known == lower)
    })
}

/// Whether any word of the text is in the list.
pub fn says(text: &str, list: &str) -> bool {
    words(text).iter().any(|word| has(list, word))
}

/// The words of a search. There are only so many, since each is tried on every name.
pub fn sought(search: &str) -> Vec<String> {
    words(search).into_iter().take(8).collect()
}

/// Whether each word that is sought starts some word of the text. "delacruz" finds "dela Cruz".
pub fn is_found(sought: &[String], text: &str) -> bool {
    let words = words(text);
    sought.iter().all(|sought| {
        (0..words.len()).any(|at| words[at..words.len().min(at + 3)].concat().starts_with(sought))
    })
}

/// The form in which two spellings look the same on a page.
pub fn fold(name: &str) -> String {
    // Phones and word processors curl an apostrophe.
    if name.is_ascii() {
        name.to_ascii_lowercase()
    } else {
        name.to_lowercase().replace(['’', '‘'], "'")
    }
}
