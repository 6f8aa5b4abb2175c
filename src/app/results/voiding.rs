//! The one path for every change of the past: see what it strands, get consent, void that.

use std::collections::BTreeSet;

use crate::app::prelude::*;
use crate::app::results::losses::{Losses, Voiding};
use crate::store::entries::{self, Evidence};
use crate::tournament::draw::is_stage_over;
use crate::tournament::progress::Progress;
use crate::tournament::standings::qualifiers;
use crate::tournament::{Action, Entry, EntryId, Facts, Ruling};

/// Consent to the voiding of results whose players would no longer meet after a change.
#[derive(Clone, Debug, Default)]
pub enum VoidLater {
    #[default]
    No,
    Any,
    /// Exactly the ones that were shown, so that a result entered since is not lost unseen. Only a
    /// person gives this, and so only they are asked about the recordings that the change stops.
    These {
        entries: Vec<EntryId>,
        recordings: Vec<MatchId>,
    },
}

/// Stores a new version of a game's entry, and voids whatever that strands.
pub async fn enter_versions(
    change: &mut Change,
    view: &DivisionView,
    entry: Entry,
    evidence: &Evidence,
    reason: Option<&str>,
    consent: &VoidLater,
) -> Result<Entry> {
    let mut after = view.facts.as_ref().clone();
    after.enter(entry);
    let progress = view.progress.after_change_in(entry.match_id, &after);
    let stranded = agree_to(change, view, &after, progress, consent)?;
    let entry = append(change, view, entry, evidence, reason).await?;
    void_all(change, view, &stranded, reason).await?;
    Ok(entry)
}

/// For any other change of facts: voids what `after` strands, and returns how many that is.
pub async fn void_stranded(
    change: &mut Change,
    view: &DivisionView,
    after: &Facts,
    reason: &str,
    consent: &VoidLater,
) -> Result<usize> {
    // A withdrawal, for one, would turn the matches that were left unplayed into walkovers.
    if view.facts.closed && *after != *view.facts {
        return Err(Error::Conflict(t("division-is-closed")));
    }
    let stranded = agree_to_void(change, view, after, consent)?;
    void_all(change, view, &stranded, Some(reason)).await?;
    Ok(stranded.len())
}

/// The entries that `after` strands, provided that an arbiter has agreed to lose them.
pub fn agree_to_void(
    change: &Change,
    view: &DivisionView,
    after: &Facts,
    consent: &VoidLater,
) -> Result<Vec<Entry>> {
    agree_to(change, view, after, Progress::of(after), consent)
}

fn agree_to(
    change: &Change,
    view: &DivisionView,
    after: &Facts,
    progress: Progress,
    consent: &VoidLater,
) -> Result<Vec<Entry>> {
    if !(1..after.current_stage()).all(|stage| sends_the_same_on(after, &progress, stage)) {
        return Err(Error::Conflict(t("change-alters-qualifiers")));
    }
    let recordings = view.words().recordings_stopped_by(&progress);
    let ends_recording = recordings.iter().any(|&(id, _)| progress.get(id).is_none());
    let stranded = progress.stranded;
    if !stranded.is_empty() {
        change.actor.require(Role::Arbiter, change.event)?;
    }
    let agreed = match consent {
        VoidLater::No => stranded.is_empty(),
        VoidLater::Any => true,
        VoidLater::These { entries, recordings: shown } => {
            (stranded.is_empty() || stranded.iter().map(|entry| &entry.id).eq(entries))
                && recordings.iter().all(|(id, _)| shown.contains(id))
        }
    };
    if !agreed {
        let voiding = |entry| Voiding { summary: view.words().summary(&entry), entry };
        let results = stranded.into_iter().map(voiding).collect();
        return Err(Error::WouldVoid(Losses { results, recordings, ends_recording }));
    }
    Ok(stranded)
}

async fn void_all(
    change: &mut Change,
    view: &DivisionView,
    stranded: &[Entry],
    reason: Option<&str>,
) -> Result<()> {
    for entry in stranded {
        let evidence = stored_version(change, entry.id).await?.evidence;
        let voided = Entry { action: Action::Void, ruling: None, ..*entry };
        append(change, view, voided, &evidence, reason).await?;
    }
    Ok(())
}

pub async fn stored_version(change: &mut Change, id: EntryId) -> Result<entries::Version> {
    let match_id = entries::match_of(&mut change.db, id).await?;
    let history = entries::history(&mut change.db, match_id).await?;
    history.into_iter().find(|version| version.entry.id == id).ok_or(Error::NotFound)
}

async fn append(
    change: &mut Change,
    view: &DivisionView,
    entry: Entry,
    evidence: &Evidence,
    reason: Option<&str>,
) -> Result<Entry> {
    let typed = evidence.record.as_deref().filter(|_| entry.action != Action::Void);
    let (record, reason) = (change.seal_if_any(typed).await?, change.seal_if_any(reason).await?);
    let entry = Entry { id: entries::next_id(&mut change.db).await?, ..entry };
    let Evidence { rules, set_up, moves, .. } = evidence.clone();
    let division = view.id;
    change.record(Fact::Entry { division, entry, rules, set_up, moves, record, reason }).await?;
    if entry.action == Action::Void {
        strike_spent_fouls(change, view, &entry).await?;
    }
    Ok(entry)
}

/// A game that is to be played again cannot go on with the foul that lost it, nor begin anew with any.
async fn strike_spent_fouls(
    change: &mut Change,
    view: &DivisionView,
    voided: &Entry,
) -> Result<()> {
    let begins_anew = voided.ruling == Some(Ruling::Replayed { from_move: 1 });
    for entrant in voided.seats {
        let fouls = view.facts.fouls.iter();
        let own = fouls.filter(|foul| foul.entrant == entrant && foul.is_in(voided.playing()));
        for (number, &foul) in (1..).zip(own) {
            if begins_anew || view.facts.foul_costs().lose_the_game(number) {
                change.record(Fact::FoulStruck { division: view.id, foul }).await?;
            }
        }
    }
    Ok(())
}

/// Whether a stage still yields the entrants whom the next was drawn with.
fn sends_the_same_on(facts: &Facts, progress: &Progress, stage: u32) -> bool {
    let drawn: BTreeSet<_> = facts.field(stage + 1).iter().copied().collect();
    let through =
        qualifiers(facts, progress, stage).map(|all| all.iter().map(|one| one.entrant).collect());
    is_stage_over(facts, progress, stage) && through == Ok(drawn)
}
