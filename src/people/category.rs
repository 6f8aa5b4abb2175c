//! What a label such as "U12 Boys" says of those whom it covers.

use std::collections::BTreeSet;

use super::words::{has, words};
use super::{Gender, Limits};

const NUMERALS: [&str; 12] = [
    "i one",
    "ii two",
    "iii three",
    "iv four",
    "v five",
    "vi six",
    "vii seven",
    "viii eight",
    "ix nine",
    "x ten",
    "xi eleven",
    "xii twelve",
];
const UNDER: &str = "u under below younger pababa moins";
const GRADE: &str = "g gr grd grade grades baitang";
const FILLERS: &str = "and or at de category division group level bracket age ages aged year years \
    yrs yr old yo ans the for";
const GIRLS: &str = "girl girls female females babae babaye filles";
const BOYS: &str = "boy boys male males lalaki lalake garcons";
const YOUNG: &str = "elementary elem primary secondary highschool hs jhs shs kinder kindergarten \
    junior juniors kid kids kiddie kiddies child children childrens youth teen teens pupil pupils \
    cadet cadets bata kabataan batanon enfants";

/// Its words, with "U12", "12 and under" and "Under-12" as one, and so too "Gr. 5" and "Grade V".
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Category(BTreeSet<Term>);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Term {
    Under(u32),
    Grade(u32),
    Girls,
    Boys,
    Word(String),
}

impl Category {
    pub fn new(label: &str) -> Category {
        let all = words(label);
        let pieces = all.iter().flat_map(|word| split_digits(word));
        let pieces: Vec<_> = pieces.filter(|piece| !has(FILLERS, piece)).collect();
        let (mut terms, mut rest) = (BTreeSet::new(), &pieces[..]);
        while let [word, after @ ..] = rest {
            let next = after.first().copied().unwrap_or_default();
            let pair = match (number(word), number(next)) {
                (_, Some(age)) if has(UNDER, word) => Some(Term::Under(age)),
                (_, Some(grade)) if has(GRADE, word) => Some(Term::Grade(grade)),
                (Some(age), _) if has(UNDER, next) => Some(Term::Under(age)),
                (Some(grade), _) if next == "grade" => Some(Term::Grade(grade)),
                _ => None,
            };
            rest = &after[usize::from(pair.is_some())..];
            terms.insert(pair.unwrap_or_else(|| match () {
                () if has(GIRLS, word) => Term::Girls,
                () if has(BOYS, word) => Term::Boys,
                () => Term::Word((*word).to_owned()),
            }));
        }
        Category(terms)
    }

    pub fn gender(&self) -> Option<Gender> {
        let says =
            |term, word: &str| self.0.contains(&term) || self.0.contains(&Term::Word(word.into()));
        match (says(Term::Girls, "women"), says(Term::Boys, "men")) {
            (true, false) => Some(Gender::Female),
            (false, true) => Some(Gender::Male),
            _ => None,
        }
    }

    /// Whether it has an age or a grade.
    pub fn has_level(&self) -> bool {
        self.0.iter().any(|term| matches!(term, Term::Under(_) | Term::Grade(_)))
    }

    /// Whether it is a label through and through, as "Elementary Girls" is and "Boy Santos" is not.
    pub fn is_label(&self) -> bool {
        let is_known = |term: &Term| match term {
            Term::Word(word) => {
                has(YOUNG, word) || has("men women mga high school open seniors", word)
            }
            Term::Under(_) | Term::Grade(_) | Term::Girls | Term::Boys => true,
        };
        !self.0.is_empty() && self.0.iter().all(is_known)
    }

    /// Whether it says nothing but boys or girls.
    pub fn is_gender_alone(&self) -> bool {
        !self.0.is_empty() && self.0.iter().all(|term| matches!(term, Term::Girls | Term::Boys))
    }

    /// With what else the other says, but for its gender.
    pub fn within(mut self, other: &Category) -> Category {
        let rest = other.0.iter().filter(|term| !matches!(term, Term::Girls | Term::Boys));
        self.0.extend(rest.cloned());
        self
    }

    /// The one of these that says the most, and nothing that this does not.
    pub fn closest(&self, others: &[Category]) -> Option<usize> {
        let fitting = || {
            let all = others.iter().enumerate();
            all.filter(|(_, other)| !other.0.is_empty() && other.0.is_subset(&self.0))
        };
        let (best, most) = fitting().max_by_key(|(_, other)| other.0.len())?;
        fitting().all(|(at, other)| at == best || other.0.len() < most.0.len()).then_some(best)
    }

    /// Whether the other says all that this does, as "Young Girls" does of "Girls".
    pub fn is_part_of(&self, other: &Category) -> bool {
        !self.0.is_empty() && self.0.is_subset(&other.0)
    }
}

/// Whether a division's name or its age limit says that it is for children.
pub fn is_for_children(name: &str, limits: &Limits) -> bool {
    let is_young = |term: &Term| match term {
        Term::Under(age) => *age <= 18,
        Term::Grade(grade) => *grade <= 12,
        Term::Girls | Term::Boys => false,
        Term::Word(word) => has(YOUNG, word),
    };
    let words = words(name);
    let says = |list| words.iter().any(|word| has(list, word));
    let oldest = words.iter().filter_map(|word| word.parse::<u32>().ok()).max();
    let is_aged = says("age ages aged years yrs")
        && !says("over above up older plus")
        && oldest.is_some_and(|age| age < 18);
    limits.max_age.is_some_and(|age| age < 18)
        || Category::new(name).0.iter().any(is_young)
        || says("boys girls")
        || words.windows(2).any(|pair| has("high grade", &pair[0]) && pair[1] == "school")
        || is_aged
}

fn number(word: &str) -> Option<u32> {
    let written =
        || (1..).zip(NUMERALS).find(|(_, words)| has(words, word)).map(|(number, _)| number);
    word.parse().ok().or_else(written)
}

/// "u12" is "u" and "12", and "5th" is "5".
fn split_digits(word: &str) -> impl Iterator<Item = &str> {
    let starts_with_digit = word.starts_with(char::is_numeric);
    let (one, other) = word
        .split_at(word.find(|c: char| c.is_numeric() != starts_with_digit).unwrap_or(word.len()));
    [one, other]
        .into_iter()
        .filter(move |piece| !(piece.is_empty() || starts_with_digit && has("st nd rd th", piece)))
}
