//! Playing made-up games for the demo, and entering them as any official would.

use chrono::TimeDelta;
use rand::RngExt;
use rand::rngs::StdRng;

use crate::app::prelude::*;
use crate::app::{
    Correction, PastedList, Submission, Submitted, division, draws, events, registration, results,
};
use crate::game::playout::play_out;
use crate::game::record::Item;
use crate::game::{Outcome, Position, Record, Spot, Verdict};
use crate::tournament::draw::Plan;
use crate::tournament::judge::Played;
use crate::tournament::progress::{MatchState, set_up};
use crate::tournament::{Ending, Settings};

/// How a game reaches the desk.
#[derive(Clone, Copy)]
pub enum Entered {
    WithMoves,
    AsCount,
    AsWinner,
    /// Drawn, so that another game follows.
    Drawn,
    Forfeited,
    /// With one move copied wrongly.
    Miscopied,
    /// The same, then put right by the arbiter.
    Corrected,
}

pub struct Festival {
    pub event: EventId,
    pub organiser: Actor,
    pub arbiter: Actor,
    pub scorer: Actor,
    pub dice: StdRng,
}

impl Festival {
    pub async fn open(&self, name: &str, text: &str, settings: Settings) -> Result<DivisionId> {
        let organiser = &self.organiser;
        let id = events::create_division(organiser, self.event, name, settings).await?;
        let list = PastedList { text, comma_separates: true, ..PastedList::default() };
        registration::register_list(organiser, id, list).await?;
        draws::draw(organiser, id, Plan::default(), None).await?;
        Ok(id)
    }

    /// Plays the games that are due, one for each line of the script, and draws when it must.
    pub async fn play(&mut self, division: DivisionId, script: &[Entered]) -> Result<()> {
        let app = self.organiser.app.clone();
        for &entered in script {
            let read = || division::view(&app, Reader::Public, Subject::Division(division));
            let mut view = read().await?;
            if events::overview(&view).next.is_some() {
                draws::draw(&self.organiser, division, Plan::default(), None).await?;
                view = read().await?;
            }
            let mut matches = view.progress.matches.iter();
            let Some((state, pair, due)) =
                matches.find_map(|state| Some((state, state.pair()?, state.due()?)))
            else {
                break;
            };
            app.shift_clock(TimeDelta::minutes(self.dice.random_range(1..4)));
            let settings = &view.facts.settings;
            let set_up = set_up(state, settings.rules, due, pair);
            let record = self.game(settings, set_up, matches!(entered, Entered::Drawn));
            self.enter(state, entered, record).await?;
        }
        Ok(())
    }

    pub fn game(&mut self, settings: &Settings, set_up: Position, drawn: bool) -> Record {
        loop {
            let record = play_out(settings.rules, set_up, settings.opening, |n| {
                self.dice.random_range(0..n)
            });
            if (record.replay().proven_outcome() == Some(Outcome::Draw)) == drawn {
                return record;
            }
        }
    }

    async fn enter(&self, state: &MatchState, entered: Entered, record: Record) -> Result<()> {
        let (pair, (board, game)) = state.pair().zip(state.due()).ok_or(Error::NotFound)?;
        let score = record.replay().score;
        let with_moves = |record: &Record| {
            Submitted::Played(Played {
                count: Some(score),
                record: Some(record.to_string()),
                ..Played::default()
            })
        };
        let submitted = match entered {
            Entered::WithMoves | Entered::Drawn => with_moves(&record),
            Entered::Miscopied | Entered::Corrected => with_moves(&miscopy(&record)),
            Entered::AsCount => {
                Submitted::Played(Played { count: Some(score), ..Played::default() })
            }
            Entered::AsWinner => {
                Submitted::Played(Played { winner: Some(Outcome::of(score)), ..Played::default() })
            }
            Entered::Forfeited => Submitted::Conceded(Ending::Forfeit, vec![pair[1]]),
        };
        let submission =
            Submission { board: Some(board), ..Submission::new(Some(pair), Some(game), submitted) };
        let receipt = results::submit(&self.scorer, state.drawn.id, &submission).await?;
        if let Entered::Corrected = entered {
            self.arbiter.app.shift_clock(TimeDelta::minutes(6));
            let reason = "One move was copied wrongly from the scoresheet.".into();
            let correction = Some(Correction { replaces: receipt.version.entry.id, reason });
            let corrected = Submission { submitted: with_moves(&record), correction, ..submission };
            results::submit(&self.arbiter, state.drawn.id, &corrected).await?;
        }
        Ok(())
    }
}

/// The record with a move in mid-game changed to a pit that makes it illegal.
pub fn miscopy(record: &Record) -> Record {
    let slips = (record.items.len() / 3..record.items.len()).map(|index| {
        let mut copy = record.clone();
        if let Item::Move(written) = &mut copy.items[index] {
            written.spot = match written.spot {
                Spot::Pit(4) => Spot::Pit(5),
                Spot::Pit(_) => Spot::Pit(4),
                Spot::Front(number) => Spot::Back(number),
                Spot::Back(number) => Spot::Front(number),
                Spot::Store => Spot::Store,
            };
        }
        copy
    });
    let mut illegal = slips.filter(|copy| copy.replay().verdict == Verdict::Illegal);
    illegal.next().unwrap_or_else(|| record.clone())
}
