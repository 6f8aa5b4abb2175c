//! What an event's static site is made from, and the ids for which it has a page. One that is not found is left out.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use parking_lot::Mutex;

use crate::app::{
    App, DivisionView, Error, EventView, MatchView, ROWS_A_PAGE, Reader, Result, Subject, events,
    results,
};
use crate::archive::{Fact, Row, read_chain};
use crate::game::{Game, Rules};
use crate::tournament::{DivisionId, DrawId, EntrantId, Entry, EntryId, EventId, MatchId, UserId};
use crate::web::links::InSeason;
use crate::web::parts::blocks::Part;
use crate::web::parts::link_preview;
use crate::web::pictures::{PictureKind, Shape};

pub struct Contents {
    pub view: EventView,
    /// The log also leads to what has since been replaced or taken back.
    log: Vec<Row>,
    entries: HashMap<EntryId, MatchId>,
    /// For each entrant, the id that their delegation's one page goes by.
    pub delegations: HashMap<EntrantId, EntrantId>,
    pub season: Option<InSeason>,
    /// Kept once read, since about ten pages show each.
    matches: Mutex<HashMap<MatchId, MatchView>>,
}

impl Contents {
    pub async fn read(app: &App, id: EventId) -> Result<Contents> {
        let view = events::event(app, Reader::Snapshot, id).await?;
        let mut log = read_chain(&events::log(app, Reader::Snapshot, id).await?)
            .map_err(|_| Error::internal("the log's chain is broken"))?;
        // Results may have come in between the two reads.
        log.truncate(view.fingerprint.as_ref().map_or(0, |last| last.number as usize));
        let delegations = view.delegations().into_iter().flat_map(|delegation| {
            delegation.entrants.into_iter().map(move |(_, entrant)| (entrant.id, delegation.id))
        });
        let delegations = delegations.collect();
        let entries = entries(&log).map(|entry| (entry.id, entry.match_id)).collect();
        Ok(Contents { view, log, entries, delegations, season: None, matches: Mutex::default() })
    }

    /// `None` for what has been removed or taken back.
    pub fn division(&self, subject: Subject) -> Option<&DivisionView> {
        self.view.divisions.iter().find(|view| match subject {
            Subject::Division(id) => view.id == id,
            Subject::Draw(id) => view.facts.draws.iter().any(|draw| draw.id == id),
            Subject::Entrant(id) => view.entrants.is_registered(id),
            Subject::Match(id) => view.progress.get(id).is_some(),
            Subject::Entry(_) | Subject::Protest(_) => false,
        })
    }

    pub fn match_of(&self, id: EntryId) -> Option<MatchId> {
        self.entries.get(&id).copied()
    }

    pub async fn match_view(&self, app: &App, id: MatchId) -> Result<MatchView> {
        if let Some(view) = self.matches.lock().get(&id) {
            return Ok(view.clone());
        }
        let view = match self.division(Subject::Match(id)) {
            Some(division) => results::match_in(app, division.clone(), id).await?,
            None => results::match_view(app, Reader::Snapshot, id).await?,
        };
        self.matches.lock().insert(id, view.clone());
        Ok(view)
    }
}

pub fn never<I>(_: &Contents) -> Vec<I> {
    Vec::new()
}

pub fn once(_: &Contents) -> Vec<()> {
    vec![()]
}

pub fn event_picture(of: &Contents) -> Vec<(EventId, PictureKind, Shape)> {
    vec![(of.view.event.id, link_preview::of_event(&of.view), Shape::Wide)]
}

pub fn division_pictures(of: &Contents) -> Vec<(DivisionId, PictureKind, Shape)> {
    let own = |view: &DivisionView| {
        let id = view.id;
        link_preview::previewed(view).into_iter().map(move |kind| (id, kind, Shape::Wide))
    };
    of.view.divisions.iter().flat_map(own).collect()
}

pub fn games(_: &Contents) -> Vec<Game> {
    Game::ALL.into()
}

pub fn event(of: &Contents) -> Vec<EventId> {
    vec![of.view.event.id]
}

pub fn divisions(of: &Contents) -> Vec<DivisionId> {
    of.view.divisions.iter().map(|division| division.id).collect()
}

pub fn divisions_with_house_rules(of: &Contents) -> Vec<DivisionId> {
    let is_unusual = |rules: Rules| rules != Rules::usual(rules.game);
    let unusual = of.view.divisions.iter().filter(|one| is_unusual(one.facts.settings.rules));
    unusual.map(|one| one.id).collect()
}

pub fn entrants(of: &Contents) -> Vec<EntrantId> {
    of.view.entrants().map(|(_, entrant)| entrant.id).collect()
}

pub fn delegations(of: &Contents) -> Vec<EntrantId> {
    of.delegations.values().copied().collect::<BTreeSet<_>>().into_iter().collect()
}

pub fn draws(of: &Contents) -> Vec<DrawId> {
    of.view.divisions.iter().flat_map(|division| &division.facts.draws).map(|one| one.id).collect()
}

pub fn draw_parts(of: &Contents) -> Vec<(DrawId, usize)> {
    let counts = of.view.divisions.iter().flat_map(|division| {
        division.facts.draws.iter().map(move |draw| (draw.id, Part::all(division, draw).len()))
    });
    let split = counts.filter(|&(_, parts)| parts > 1);
    split.flat_map(|(id, parts)| (1..=parts).map(move |part| (id, part))).collect()
}

pub fn matches(of: &Contents) -> Vec<MatchId> {
    let drawn = of.view.divisions.iter().flat_map(|division| &division.progress.matches);
    let played = drawn.filter(|state| state.drawn.number.is_some()).map(|state| state.drawn.id);
    let lined_up = of.log.iter().filter_map(|row| {
        let Fact::LineUp { line_up, .. } = &row.fact else { return None };
        Some(line_up.match_id)
    });
    played.chain(entries(&of.log).map(|entry| entry.match_id)).chain(lined_up).collect()
}

pub fn records(of: &Contents) -> Vec<EntryId> {
    entries(&of.log).filter(|entry| entry.report.verdict.is_some()).map(|entry| entry.id).collect()
}

pub fn rulings(of: &Contents) -> Vec<EntryId> {
    entries(&of.log).filter(|entry| entry.ruling.is_some()).map(|entry| entry.id).collect()
}

pub fn log_pages(of: &Contents) -> Vec<(EventId, usize)> {
    (1..=of.log.len().div_ceil(ROWS_A_PAGE)).map(|page| (of.view.event.id, page)).collect()
}

pub fn officials_log_pages(of: &Contents) -> Vec<(EventId, UserId, usize)> {
    let (event, mut rows) = (of.view.event.id, BTreeMap::<_, usize>::new());
    of.log.iter().for_each(|row| *rows.entry(row.actor).or_default() += 1);
    let pages = |(user, rows): (_, usize)| {
        (1..=rows.div_ceil(ROWS_A_PAGE)).map(move |page| (event, user, page))
    };
    rows.into_iter().flat_map(pages).collect()
}

fn entries(log: &[Row]) -> impl Iterator<Item = &Entry> {
    log.iter().filter_map(|row| {
        let Fact::Entry { entry, .. } = &row.fact else { return None };
        Some(entry)
    })
}
