//! The one check of whether someone may enter a division.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use serde::{Deserialize, Serialize};

use super::delegation::Spellings;
use super::words::fold;
use super::{
    Breach, DuplicateIndex, EntrantDetails, EntrantInput, Identity, Limits, Sameness, numbered,
    unnumbered,
};

#[derive(Clone, Copy, Debug)]
pub struct EntryRules {
    pub limits: Limits,
    pub of_teams: bool,
    /// With this many who have not withdrawn, the division is full.
    pub cap: Option<usize>,
    /// What no exception can pass.
    pub most: usize,
}

/// How someone comes to the division.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Way {
    /// The organiser's pages: a form, a list, a walk-in or a move.
    #[default]
    Desk,
    /// A program, which cannot be asked about a namesake and is not held to the cap.
    Api,
    /// The public form and its waiting list, which need whatever the limits do.
    SignUp,
    /// The organiser picks them from the waiting list, and so means to pass the cap.
    Picked,
}

/// What the organiser says of someone who is like one on the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Identification {
    Same,
    Another,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Request {
    pub way: Way,
    pub identification: Option<Identification>,
    /// Whether the organiser has given a reason to pass the rules.
    pub has_exception: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal<K> {
    Registered(K),
    /// The organiser has to say whether they are this entrant, or this one who waits.
    Perhaps(K),
    /// With the name of the player or the member.
    Outside(String, Breach),
    Unchecked(String, Breach),
    Quota {
        delegation: String,
        most: u32,
    },
    Cap(usize),
    Full(usize),
}

#[derive(Clone, Debug)]
pub struct Admitted<K> {
    /// As they are to be stored: with the event's spelling of their delegation, a number if a
    /// namesake has their name, and the details of their sign-up.
    pub entrant_input: EntrantInput,
    /// The one who was waiting, and is now this entrant.
    pub was_waiting: Option<K>,
    /// Whether it took the exception to let them in.
    pub is_excepted: bool,
    /// Whether they were said not to be someone whom they are like.
    pub is_namesake: bool,
    pub identity: Identity,
}

/// Who is in a division and who waits for it, each under a key of the caller's.
pub struct Admissions<K> {
    rules: EntryRules,
    spellings: Spellings,
    entrants: DuplicateIndex<K>,
    waiting: DuplicateIndex<(K, EntrantInput)>,
    no_longer_waiting: HashSet<K>,
    /// No two entrants have one label, so that every screen tells them apart. With each is how
    /// many namesakes have been numbered after it.
    labels: HashMap<Label, usize>,
    registered: usize,
    /// Of those who have not withdrawn: in all, and for each delegation.
    playing: usize,
    sent: HashMap<String, u32>,
}

type Label = (String, Option<String>);

impl Request {
    /// Asks only whether the rules would let a sign-up in, whoever is there already.
    pub const RULES_ALONE: Request = Request {
        way: Way::SignUp,
        identification: Some(Identification::Another),
        has_exception: false,
    };
}

impl<K> Refusal<K> {
    pub fn allows_exception(&self) -> bool {
        matches!(self, Refusal::Outside(..) | Refusal::Quota { .. } | Refusal::Cap(_))
    }

    /// Whether a place may yet come free for them.
    pub fn is_for_lack_of_room(&self) -> bool {
        matches!(self, Refusal::Quota { .. } | Refusal::Cap(_) | Refusal::Full(_))
    }
}

impl<K: Copy + Eq + Hash> Admissions<K> {
    pub fn new(rules: EntryRules, spellings: Spellings) -> Admissions<K> {
        Admissions {
            rules,
            spellings,
            entrants: DuplicateIndex::default(),
            waiting: DuplicateIndex::default(),
            no_longer_waiting: HashSet::new(),
            labels: HashMap::new(),
            registered: 0,
            playing: 0,
            sent: HashMap::new(),
        }
    }

    pub fn add_entrant(&mut self, key: K, entrant: &EntrantInput, has_withdrawn: bool) {
        self.insert(key, &entrant.details, entrant.identity(), has_withdrawn);
    }

    pub fn add_waiting(&mut self, key: K, entrant_input: &EntrantInput) {
        let entrant_input = self.respelt(entrant_input);
        self.waiting.insert(entrant_input.identity(), (key, entrant_input));
    }

    /// Counts one who has been admitted, for those who are checked after them.
    pub fn admit(&mut self, key: K, admitted: &Admitted<K>) {
        self.no_longer_waiting.extend(admitted.was_waiting);
        if let Some(delegation) = &admitted.entrant_input.details.delegation {
            self.spellings.add(delegation);
        }
        self.insert(key, &admitted.entrant_input.details, admitted.identity.clone(), false);
    }

    pub fn check(
        &self,
        entrant_input: &EntrantInput,
        request: Request,
    ) -> Result<Admitted<K>, Refusal<K>> {
        let mut entrant_input = self.respelt(entrant_input);
        let (mut identity, mut was_waiting) = (entrant_input.identity(), None);
        let found = self.likeliest(&identity);
        match (found, request.identification) {
            (None, _) | (_, Some(Identification::Another)) => {}
            (Some((Sameness::Perhaps, key, _)), None) if request.way == Way::Desk => {
                return Err(Refusal::Perhaps(key));
            }
            (Some((Sameness::Perhaps, ..)), None) => {}
            (Some((_, key, None)), _) => return Err(Refusal::Registered(key)),
            (Some((_, key, Some(signed_up))), _) => {
                (entrant_input, was_waiting) = (signed_up.or(&entrant_input), Some(key));
                identity = entrant_input.identity();
            }
        }
        if self.registered >= self.rules.most {
            return Err(Refusal::Full(self.rules.most));
        }
        let way = was_waiting.map_or(request.way, |_| Way::Picked);
        let is_excepted = match self.broken_rule(&entrant_input, &identity, way) {
            Some(refusal) if !request.has_exception => return Err(refusal),
            broken => broken.is_some(),
        };
        if let Some(name) = self.free_name(&entrant_input.details.name, &identity) {
            entrant_input.details.name = name;
            identity = entrant_input.identity();
        }
        let is_namesake =
            found.is_some() && request.identification == Some(Identification::Another);
        Ok(Admitted { entrant_input, was_waiting, is_excepted, is_namesake, identity })
    }

    /// Whether an entrant has their very name and delegation, but for letter case.
    pub fn has_label(&self, entrant_input: &EntrantInput) -> bool {
        let identity = self.respelt(entrant_input).identity();
        self.labels.contains_key(&label(&entrant_input.details.name, &identity))
    }

    /// The entrant, or the one who waits, whom they are or could be.
    pub fn find(&self, entrant_input: &EntrantInput) -> Option<(Sameness, K)> {
        self.likeliest(&self.respelt(entrant_input).identity())
            .map(|(sameness, key, _)| (sameness, key))
    }

    /// Every entrant whom they are, but for a number after the name.
    pub fn namesakes(&self, entrant_input: &EntrantInput) -> impl Iterator<Item = K> {
        let found =
            self.entrants.find_namesakes(&self.respelt(entrant_input).identity()).into_iter();
        found.filter(|&(sameness, _)| sameness == Sameness::Same).map(|(_, &key)| key)
    }

    fn likeliest(&self, identity: &Identity) -> Option<(Sameness, K, Option<&EntrantInput>)> {
        let entrants =
            self.entrants.find(identity).into_iter().map(|(sameness, &key)| (sameness, key, None));
        let waiting = self.waiting.find(identity).into_iter();
        let waiting = waiting.filter(|(_, (key, _))| !self.no_longer_waiting.contains(key));
        let waiting =
            waiting.map(|(sameness, (key, entrant_input))| (sameness, *key, Some(entrant_input)));
        entrants.chain(waiting).min_by_key(|&(sameness, ..)| sameness)
    }

    fn broken_rule(
        &self,
        entrant_input: &EntrantInput,
        identity: &Identity,
        way: Way,
    ) -> Option<Refusal<K>> {
        let EntryRules { limits, of_teams, cap, .. } = &self.rules;
        if way == Way::SignUp
            && let Some((name, limit)) = entrant_input.unchecked(limits, *of_teams)
        {
            return Some(Refusal::Unchecked(name.to_owned(), limit));
        }
        if let Some((name, limit)) = entrant_input.breach(limits, *of_teams) {
            return Some(Refusal::Outside(name.to_owned(), limit));
        }
        let sent = identity.delegation.as_ref().and_then(|key| self.sent.get(key));
        if let Some(most) = limits.per_delegation.filter(|most| sent >= Some(most)) {
            let delegation = entrant_input.details.delegation.clone()?;
            return Some(Refusal::Quota { delegation, most });
        }
        cap.filter(|&cap| self.playing >= cap && matches!(way, Way::Desk | Way::SignUp))
            .map(Refusal::Cap)
    }

    /// The name with the next number after it, if it is taken.
    fn free_name(&self, name: &str, identity: &Identity) -> Option<String> {
        self.labels.get(&label(name, identity))?;
        let namesakes = self.labels.get(&label(unnumbered(name), identity)).unwrap_or(&0);
        let mut names = (namesakes + 2..).map(|number| numbered(unnumbered(name), number));
        names.find(|name| !self.labels.contains_key(&label(name, identity)))
    }

    fn respelt(&self, entrant_input: &EntrantInput) -> EntrantInput {
        let mut respelt = entrant_input.clone();
        respelt.details.delegation =
            respelt.details.delegation.and_then(|name| self.spellings.shown(&name));
        respelt
    }

    fn insert(
        &mut self,
        key: K,
        details: &EntrantDetails,
        identity: Identity,
        has_withdrawn: bool,
    ) {
        let first = unnumbered(&details.name);
        if first != details.name {
            self.labels.entry(label(first, &identity)).and_modify(|namesakes| *namesakes += 1);
        }
        self.labels.entry(label(&details.name, &identity)).or_default();
        self.registered += 1;
        if !has_withdrawn {
            self.playing += 1;
            if let Some(delegation) = &identity.delegation {
                *self.sent.entry(delegation.clone()).or_default() += 1;
            }
        }
        self.entrants.insert(identity, key);
    }
}

fn label(name: &str, identity: &Identity) -> Label {
    (fold(name), identity.delegation.clone())
}
