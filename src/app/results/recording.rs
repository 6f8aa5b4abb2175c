//! Keeping the taps of a game that is being recorded.

use serde::Deserialize;

use crate::app::{Actor, App, Draft, Error, MatchView, Reader, Result, Sitting, Subject};
use crate::archive::Role;
use crate::game::tape::{MAX_TAPS, Tape};
use crate::store::{calls, drafts};
use crate::text::t;
use crate::tournament::MatchId;

/// All that a phone has, sent afresh each time, so that no request need arrive and any may come twice.
pub struct Taps {
    pub board: u32,
    /// The [`Sitting::key`] of the game that they are of.
    pub key: String,
    pub phone: String,
    pub counter: u32,
    pub tape: Tape,
    pub take_over: Option<TakeOver>,
}

/// Which taps to go on from, when another phone has the game.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TakeOver {
    /// Those that are stored at that moment, which may be more than this phone has seen.
    Theirs,
    Own,
}

pub struct Synced {
    pub view: MatchView,
    pub sitting: Sitting,
    /// What is stored now, which may be another phone's.
    pub draft: Draft,
}

impl App {
    pub async fn keep_taps(&self, actor: &Actor, id: MatchId, sent: Taps) -> Result<Synced> {
        if sent.tape.taps.len() > MAX_TAPS || sent.phone.len() > 64 {
            return Err(Error::invalid("tape", t("taps-limit").with("limit", MAX_TAPS)));
        }
        // A phone also asks just to see whether it still has the game, which needs no write.
        let view = self.match_view(Reader::Official(actor, Role::Scorer), id).await?;
        let sitting = sitting_for(&view, &sent)?;
        if let Some(draft) = sitting.draft.clone().filter(|stored| !sent.replaces(stored)) {
            return Ok(Synced { view, sitting, draft });
        }

        let (mut change, division) =
            self.change_division(actor, Role::Scorer, Subject::Match(id)).await?;
        let view = MatchView::load(&mut change.db, Reader::Console, division, id).await?;
        let sitting = sitting_for(&view, &sent)?;
        if let Some(draft) = sitting.draft.clone().filter(|stored| !sent.replaces(stored)) {
            return Ok(Synced { view, sitting, draft });
        }
        let (Sitting { board, game, pair, .. }, Taps { phone, counter, tape, take_over, .. }) =
            (&sitting, sent);
        let (counter, tape) = match sitting.draft.as_ref().filter(|stored| stored.phone != phone) {
            Some(stored) if take_over == Some(TakeOver::Theirs) => {
                (counter.saturating_add(1), stored.tape.clone())
            }
            _ => (counter, tape),
        };
        let draft = Draft {
            match_id: id,
            board: *board,
            game: *game,
            pair: *pair,
            counter,
            phone,
            user_name: actor.name.clone(),
            tape,
        };
        drafts::save(&mut change.db, &draft, actor.id).await?;
        // Beginning or discarding a recording shows on the event's pages, and changes who is busy.
        if sitting.draft.as_ref().is_some_and(Draft::is_begun) != draft.is_begun() {
            drafts::set_start(&mut change.db, &draft, draft.is_begun().then_some(change.now))
                .await?;
            if draft.is_begun() {
                // The desk may have moved the match while this phone had no connection.
                if let Some(table) = actor.table(change.event) {
                    change.return_to_table(id, table).await?;
                }
                calls::start(&mut change.db, id, change.now).await?;
            }
            change.commit().await?;
            return Ok(Synced {
                view: self.match_view(Reader::Console, id).await?,
                sitting,
                draft,
            });
        }
        self.commit(change.db, move |revisions| revisions.tap(id)).await?;
        Ok(Synced { view, sitting, draft })
    }
}

impl Taps {
    fn replaces(&self, stored: &Draft) -> bool {
        if stored.phone == self.phone {
            self.counter > stored.counter
        } else {
            self.take_over.is_some()
        }
    }
}

fn sitting_for(view: &MatchView, sent: &Taps) -> Result<Sitting> {
    let is_suspended = view.state().is_some_and(|state| state.suspended);
    let gone = if is_suspended { t("match-is-suspended") } else { t("taps-not-due") };
    view.sitting(sent.board).filter(|sitting| sitting.key == sent.key).ok_or(Error::Conflict(gone))
}

/// Stands for exactly these taps.
pub fn recording_mark(tape: &Tape) -> String {
    crate::app::secrets::hash(&format!("{tape:?}"))
}
