//! Text without its letter case and accents, for comparing and searching.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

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

/// Whether a word is in a list that has spaces between its own.
pub fn has(list: &str, word: &str) -> bool {
    list.split_ascii_whitespace().any(|known| known.eq_ignore_ascii_case(word))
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
    name.to_lowercase().replace(['’', '‘'], "'")
}
