//! What a step does, and the random choices that go into it.

use std::collections::BTreeMap;

use rand::rngs::StdRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use reqwest::Method;
use serde_json::Value;
use sungkahan::internal::app::DivisionView;
use sungkahan::internal::game::playout::play_out;
use sungkahan::internal::game::{Claim, Position, Record};
use sungkahan::internal::tournament::progress::{MatchState, set_up};
use sungkahan::internal::tournament::{DivisionId, EntrantId, Entry, MatchId};

use super::people::SURNAME;
use super::state::State;

pub type Fields = Vec<(String, String)>;

#[derive(Clone, Debug)]
pub enum Action {
    /// A form of the desk or of the public pages.
    Form(String, Fields),
    Api(Method, String, Value),
    /// Several forms, each sent and checked in turn.
    Forms(Vec<Action>),
    /// A ruling's preview, confirmed after anything that is sent meanwhile.
    Ruling {
        path: String,
        fields: Fields,
        meanwhile: Option<Box<Action>>,
    },
    Import(DivisionId, String),
    /// A phone sends more taps of the game that is due.
    Record(MatchId, u32),
    /// A new phone scans a table's card.
    TakeCard(u32),
    /// Table 1's volunteer scans its card at a new address of the server.
    ResumeCard(u8),
    /// A form that was filled in some steps ago.
    SendStale,
    Wait {
        minutes: i64,
    },
    Restart,
}

macro_rules! fields {
    ($($name:expr => $value:expr),* $(,)?) => { vec![$(($name.to_string(), $value.to_string())),*] };
}
pub(super) use fields;

pub struct Turn<'a> {
    pub dice: &'a mut StdRng,
    pub state: &'a State,
    /// As the organiser last sent them.
    pub settings: &'a BTreeMap<DivisionId, Value>,
    /// The private links of those who have signed up.
    pub links: &'a [String],
}

/// A game to be played, or an entry to be replaced.
pub struct Due<'a> {
    pub view: &'a DivisionView,
    pub state: &'a MatchState,
    pub board: u32,
    pub game: u32,
}

impl<'a> Turn<'a> {
    pub fn chance(&mut self, probability: f64) -> bool {
        self.dice.random_bool(probability)
    }

    pub fn tick(&mut self, probability: f64) -> &'static str {
        if self.chance(probability) { "yes" } else { "" }
    }

    pub fn one_of<T: Copy>(&mut self, all: &[T]) -> T {
        *all.choose(self.dice).unwrap()
    }

    pub fn pick<T>(&mut self, all: impl IntoIterator<Item = T>) -> Option<T> {
        all.into_iter().choose(self.dice)
    }

    /// The choice depends on each one's key alone, so that it mostly stays when earlier steps are left out.
    fn pick_by<T>(&mut self, all: impl Iterator<Item = T>, key: impl Fn(&T) -> i64) -> Option<T> {
        let salt: u64 = self.dice.random();
        all.min_by_key(|one| StdRng::seed_from_u64(salt ^ key(one) as u64).random::<u64>())
    }

    pub fn division(&mut self, fits: impl Fn(&DivisionView) -> bool) -> Option<&'a DivisionView> {
        self.pick_by(self.state.divisions().iter().filter(|view| fits(view)), |view| view.id.0)
    }

    pub fn entrant(
        &mut self,
        fits: impl Fn(&DivisionView) -> bool,
    ) -> Option<(&'a DivisionView, EntrantId)> {
        let view = self.division(fits)?;
        Some((view, self.pick_by(view.entrants.iter(), |entrant| entrant.id.0)?.id))
    }

    pub fn entry(
        &mut self,
        fits: impl Fn(&DivisionView, &Entry) -> bool,
    ) -> Option<(&'a DivisionView, &'a Entry)> {
        let all = self
            .state
            .divisions()
            .iter()
            .flat_map(|view| view.facts.entries.iter().map(move |entry| (view, entry)));
        self.pick_by(all.filter(|(view, entry)| fits(view, entry)), |(_, entry)| {
            key(entry.seats, entry.board, entry.game)
        })
    }

    pub fn due(&mut self, fits: impl Fn(&Due) -> bool) -> Option<Due<'a>> {
        self.pick_by(self.state.divisions().iter().flat_map(all_due).filter(fits), |due| {
            key(due.state.pair().unwrap(), due.board, due.game)
        })
    }

    /// Officials do name children in what they type.
    pub fn reason(&mut self, view: &DivisionView) -> String {
        let name = if view.facts.settings.youth { SURNAME } else { "Someone" };
        format!("{name} asked {} times", self.dice.random_range(2..100))
    }

    /// A winner, a count, a true record or a miscopied one.
    pub fn result(&mut self, due: &Due) -> Fields {
        let (mut fields, pair) = (due.fields(), due.state.pair().unwrap());
        let total = due.view.facts.settings.rules.counters();
        let record = due.play(self.dice);
        let Some(Claim::Count(count)) = record.claim() else { panic!("a played game has a count") };
        let record = record.to_string();
        let record = record
            .lines()
            .filter(|line| !line.starts_with("[Result"))
            .collect::<Vec<_>>()
            .join("\n");
        let typed = |[south, north]: [u16; 2]| fields!["score" => south, "other_score" => north];
        let any = self.dice.random_range(2..=total - 2);
        fields.extend(match self.dice.random_range(0..20) {
            0..5 if !due.state.length.burnt_houses => fields!["winner" => self.one_of(&pair)],
            0..11 => typed([any, total - any]),
            11 => typed([total / 2; 2]),
            12 => [
                typed([count[0].abs_diff(1), total - count[0].abs_diff(1)]),
                fields!["record" => record],
            ]
            .concat(),
            _ => [typed(count), fields!["record" => record]].concat(),
        });
        [fields, fields!["anyway" => "yes"]].concat()
    }
}

fn key([one, other]: [EntrantId; 2], board: u32, game: u32) -> i64 {
    one.0 << 32 | other.0 << 16 | i64::from(board << 8 | game)
}

pub fn all_due(view: &DivisionView) -> impl Iterator<Item = Due<'_>> {
    view.progress.matches.iter().flat_map(move |state| {
        (1..).zip(&state.boards).filter_map(move |(board, series)| {
            Some(Due { view, state, board, game: series.next_game? })
        })
    })
}

impl Due<'_> {
    pub fn id(&self) -> MatchId {
        self.state.drawn.id
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/desk/matches/{}{rest}", self.id())
    }

    pub fn fields(&self) -> Fields {
        let [one, other] = self.state.pair().unwrap();
        fields!["one" => one, "other" => other, "board" => self.board, "game" => self.game]
    }

    pub fn set_up(&self) -> Position {
        set_up(
            self.state,
            self.view.facts.settings.rules,
            (self.board, self.game),
            self.state.pair().unwrap(),
        )
    }

    pub fn play(&self, dice: &mut StdRng) -> Record {
        let settings = &self.view.facts.settings;
        play_out(settings.rules, self.set_up(), settings.opening, |options| {
            dice.random_range(0..options)
        })
    }
}
