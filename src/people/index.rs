//! Finding the few people who are worth comparing, so that a long list is not compared pair by pair.

use std::borrow::Borrow;
use std::collections::{BTreeSet, HashMap};
use std::hash::{BuildHasher, Hash};

use foldhash::quality::RandomState;

use super::name::SLIP_LENGTHS;
use super::{Identity, Name, Sameness, compare};

/// How many who are filed alike are compared, or a list of namesakes would take for ever.
const NEIGHBOURS: usize = 30;
/// A longer name is filed only whole.
const MOST_WORDS: usize = 6;

/// People, each with a value of the caller's.
pub struct DuplicateIndex<T> {
    people: Vec<(Identity, T)>,
    /// By a hash, since [`compare`] has the last word on whatever is found.
    filed: HashMap<u64, Vec<usize>, RandomState>,
    hasher: RandomState,
}

impl<T> Default for DuplicateIndex<T> {
    fn default() -> DuplicateIndex<T> {
        DuplicateIndex {
            people: Vec::new(),
            filed: HashMap::default(),
            hasher: RandomState::default(),
        }
    }
}

impl<T> FromIterator<(Identity, T)> for DuplicateIndex<T> {
    fn from_iter<I: IntoIterator<Item = (Identity, T)>>(all: I) -> DuplicateIndex<T> {
        let mut index = DuplicateIndex::default();
        all.into_iter().for_each(|(identity, value)| index.insert(identity, value));
        index
    }
}

impl<T> DuplicateIndex<T> {
    pub fn insert(&mut self, identity: Identity, value: T) {
        let whole = self.hash(&identity.name, [None; 2]);
        let shortened = self.shortenings(&identity.name).into_iter().map(|hash| (hash, false));
        let mut keys: Vec<_> = shortened.map(|key| self.hasher.hash_one(key)).collect();
        keys.extend(self.whole_keys(whole, &identity));
        for key in keys {
            self.filed.entry(key).or_default().push(self.people.len());
        }
        self.people.push((identity, value));
    }

    /// Those who are the same, and then those who perhaps are, each in the order in which they came.
    pub fn find(&self, identity: &Identity) -> Vec<(Sameness, &T)> {
        self.find_by(identity, |known| compare(identity, known, false))
    }

    /// The same, with those too who have been numbered as their namesakes.
    pub fn find_namesakes(&self, identity: &Identity) -> Vec<(Sameness, &T)> {
        self.find_by(identity, |known| {
            let unnumbered = known.clone().unnumbered();
            compare(identity, known, false).min(compare(identity, &unnumbered, false))
        })
    }

    fn find_by(
        &self,
        identity: &Identity,
        sameness: impl Fn(&Identity) -> Sameness,
    ) -> Vec<(Sameness, &T)> {
        let whole = self.hash(&identity.name, [None; 2]);
        let shortened = self.shortenings(&identity.name).into_iter();
        let keys = self
            .whole_keys(whole, identity)
            .chain([self.key(whole, None::<&str>), self.hasher.hash_one((whole, false))])
            .chain(shortened.map(|hash| self.hasher.hash_one((hash, true))));
        let near: BTreeSet<_> = keys
            .filter_map(|key| self.filed.get(&key))
            .flat_map(|filed| filed.iter().take(NEIGHBOURS))
            .collect();
        let compared =
            near.into_iter().map(|&at| (sameness(&self.people[at].0), &self.people[at].1));
        let mut found: Vec<_> = compared.filter(|(sameness, _)| sameness.could_be()).collect();
        found.sort_by_key(|&(sameness, _)| sameness);
        found
    }

    /// The name alone, and with each thing that picks one out of many namesakes.
    fn whole_keys(&self, whole: u64, identity: &Identity) -> impl Iterator<Item = u64> + use<T> {
        let delegation = identity.delegation.as_deref();
        let born = identity.born_on.map(|date| self.key(whole, date));
        [self.hasher.hash_one((whole, true)), self.key(whole, delegation)].into_iter().chain(born)
    }

    fn key(&self, whole: u64, with: impl Hash) -> u64 {
        self.hasher.hash_one((whole, "with", with))
    }

    /// The name without one of its words, or two.
    fn shortenings(&self, name: &Name) -> Vec<u64> {
        let (count, mut all) = (name.words.len(), Vec::new());
        for first in (0..count).filter(|_| (3..=MOST_WORDS).contains(&count)) {
            let seconds = (first + 1..count).filter(|_| count > 3).map(Some);
            all.extend(seconds.chain([None]).map(|second| self.hash(name, [Some(first), second])));
        }
        all
    }

    fn hash(&self, name: &Name, left_out: [Option<usize>; 2]) -> u64 {
        let kept = name.words.iter().enumerate().filter(|(at, _)| !left_out.contains(&Some(*at)));
        kept.fold(self.hasher.hash_one(&name.figures), |hash, (_, word)| {
            self.hasher.hash_one((hash, word))
        })
    }
}

/// Pairs, by index, whose names differ by no more than a word or a letter. It stops at `most`,
/// counting only those that `fits`.
pub fn alike_pairs(
    people: &[impl Borrow<Identity>],
    most: usize,
    fits: impl Fn(usize, usize) -> bool,
) -> BTreeSet<[usize; 2]> {
    let (mut seen, mut pairs) = (HashMap::<String, Vec<usize>>::new(), BTreeSet::new());
    for (index, identity) in people.iter().enumerate() {
        for form in forms(&identity.borrow().name) {
            let others = seen.entry(form).or_default();
            let near = others.iter().rev().take(NEIGHBOURS).filter(|&&other| fits(other, index));
            pairs.extend(near.map(|&other| [other, index]));
            others.push(index);
        }
        if pairs.len() >= most {
            break;
        }
    }
    pairs
}

/// Names that are alike have one of these in common.
fn forms(name: &Name) -> BTreeSet<String> {
    let form = |words: Vec<&str>| {
        let mut words: Vec<_> = words.into_iter().filter(|word| !word.is_empty()).collect();
        words.sort_unstable();
        words.join(" ") + &name.figures
    };
    let with = |at: usize, other: &str| {
        let mut words: Vec<_> = name.words.iter().map(String::as_str).collect();
        words[at] = other;
        form(words)
    };
    let mut forms = BTreeSet::from([name.key()]);
    let length: usize = name.words.iter().map(String::len).sum();
    for (at, word) in name.words.iter().enumerate().take(MOST_WORDS) {
        forms.extend((name.words.len() > 2).then(|| with(at, "")));
        for (cut, c) in word.char_indices().filter(|_| SLIP_LENGTHS.contains(&length)) {
            forms.insert(with(at, &[&word[..cut], &word[cut + c.len_utf8()..]].concat()));
        }
    }
    forms
}
