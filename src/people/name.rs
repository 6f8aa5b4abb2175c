//! A name in the form in which it is compared.

use super::words::{has, plain};

const SUFFIXES: [&str; 5] = ["jr", "sr", "ii", "iii", "iv"];
pub(super) const PARTICLES: &str = "de del dela delas delos la las los san sta sto";
/// In a shorter name, one letter makes another name and not a slip. A longer one is no name.
pub(super) const SLIP_LENGTHS: std::ops::Range<usize> = 9..60;

/// The same for "Peñaflor, José" and "JOSE PENAFLOR".
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name {
    /// Sorted. A particle is joined to its word, so "De la Cruz" is "dela Cruz".
    pub(super) words: Vec<String>,
    /// The words that have digits, in order. "Player 1" is nothing like "Player 2".
    pub(super) figures: String,
    initials: Vec<char>,
    suffix: Option<&'static str>,
    /// The 2 of "Maria Santos (2)", and otherwise 1.
    pub(super) number: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Likeness {
    Equal,
    /// One has a middle name, an initial or a suffix that the other leaves out.
    Shortened,
    OneLetterApart,
    Unlike,
}

impl Name {
    pub fn new(typed: &str) -> Name {
        let (bare, number) = split_number(typed);
        let mut name = Name {
            words: Vec::new(),
            figures: String::new(),
            initials: Vec::new(),
            suffix: None,
            number,
        };
        let (text, mut particles) = (plain(bare), String::new());
        for word in text.split([' ', '.', ',']).flat_map(unhyphenated) {
            let mut letters = word.chars();
            match (letters.next(), letters.next()) {
                (None, _) => {}
                _ if word.contains(char::is_numeric) => name.figures.extend([" ", word]),
                (Some(initial), None) if initial.is_lowercase() => name.initials.push(initial),
                _ if is_suffix(word) => name.suffix = SUFFIXES.into_iter().find(|&one| one == word),
                _ if has(PARTICLES, word) => particles += word,
                _ if word == "ma" => name.words.push("maria".into()),
                _ => name.words.push(std::mem::take(&mut particles) + word),
            }
        }
        name.words.extend(Some(particles).filter(|rest| !rest.is_empty()));
        name.words.sort_unstable();
        name
    }

    /// Equal names have the same key. It is stored, so a change to it needs an upgrade step.
    pub fn key(&self) -> String {
        self.words.join(" ") + &self.figures
    }

    pub(super) fn likeness(&self, other: &Name) -> Likeness {
        let suffixes_differ = self.suffix.zip(other.suffix).is_some_and(|(one, two)| one != two);
        if self.figures != other.figures || suffixes_differ {
            return Likeness::Unlike;
        }
        if self.words == other.words
            && self.initials == other.initials
            && self.suffix == other.suffix
        {
            return Likeness::Equal;
        }
        let (own, theirs) = (self.words_beyond(other), other.words_beyond(self));
        if let ([one], [two]) = (&own[..], &theirs[..]) {
            let length: usize = self.words.iter().map(String::len).sum();
            let is_slip = SLIP_LENGTHS.contains(&length) && strsim::osa_distance(one, two) == 1;
            return if is_slip { Likeness::OneLetterApart } else { Likeness::Unlike };
        }
        let left_out = own.len() + theirs.len();
        let is_other_name = !own.is_empty() && !theirs.is_empty();
        if is_other_name || left_out > 0 && self.words.len() - own.len() < 2 {
            return Likeness::Unlike;
        }
        let middle = |words: &[&str], name: &Name| -> Vec<char> {
            let first_letters = words.iter().filter_map(|word| word.chars().next());
            first_letters.chain(name.initials.clone()).collect()
        };
        let (own, theirs) = (middle(&own, self), middle(&theirs, other));
        let is_within = |few: &[char], many: &[char]| few.iter().all(|one| many.contains(one));
        let is_shortened = is_within(&own, &theirs) || is_within(&theirs, &own);
        if is_shortened { Likeness::Shortened } else { Likeness::Unlike }
    }

    /// Its words that the other lacks, counting a repeated one each time.
    fn words_beyond(&self, other: &Name) -> Vec<&str> {
        let mut beyond: Vec<_> = self.words.iter().map(String::as_str).collect();
        for word in &other.words {
            beyond.iter().position(|own| own == word).map(|at| beyond.remove(at));
        }
        beyond
    }
}

/// Whether a name that is typed over another corrects it, and does not name someone else.
pub fn is_respelling(old: &str, new: &str) -> bool {
    let names = [old, new].map(Name::new);
    let [old, new] = [old, new].map(plain);
    let most = old.chars().count().max(new.chars().count()) / 4;
    names[0].likeness(&names[1]) != Likeness::Unlike
        || names[0].figures == names[1].figures
            && names[0].words != names[1].words
            && strsim::osa_distance(&old, &new) <= most.min(2)
}

pub fn is_suffix(word: &str) -> bool {
    SUFFIXES.iter().any(|suffix| word.trim_matches([' ', '.']).eq_ignore_ascii_case(suffix))
}

/// "Maria Santos (2)" is the second of that name and delegation in a division.
pub fn numbered(name: &str, number: usize) -> String {
    if number > 1 { format!("{name} ({number})") } else { name.to_owned() }
}

pub fn unnumbered(name: &str) -> &str {
    split_number(name).0
}

fn split_number(name: &str) -> (&str, usize) {
    let split = name.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    let numbered =
        split.and_then(|(bare, number)| Some((bare, number.parse::<u16>().ok()?.into())));
    numbered.unwrap_or((name, 1))
}

/// "mary-ann" is two words. In "-1" or "5-a" the hyphen may be all that tells two names apart.
fn unhyphenated(word: &str) -> impl Iterator<Item = &str> {
    let is_words = word.split('-').all(|part| part.starts_with(char::is_alphabetic));
    word.split(move |c| is_words && c == '-')
}
