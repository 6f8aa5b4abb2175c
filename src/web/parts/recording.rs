//! What the taps so far mean, for the recorder's screen and for those who watch.

use serde::Serialize;

use crate::game::tap_log::Reading;
use crate::game::{Position, Replay, Side, Spot, Step};
use crate::text::frame::story;
use crate::text::game::{Names, fault};
use crate::text::sentences;
use crate::text::{Message, t};

/// With this few shells in play the stores are hidden, so that the count is made on the real board.
const NEARLY_OVER: u16 = 10;

#[derive(Serialize)]
pub struct Screen {
    /// In the order of the notation. A burnt pit has none.
    counts: Vec<Option<u8>>,
    /// Whether the stores' counts are withheld.
    hidden: bool,
    /// 0 for South, 1 for North.
    next: Option<u8>,
    pub status: String,
    pub story: String,
    /// The tap, from 0, that cannot be played.
    pub fault: Option<usize>,
    pub over: bool,
    beats: Vec<Beat>,
}

#[derive(Serialize)]
struct Beat {
    counts: Vec<Option<u8>>,
    words: String,
}

impl Screen {
    pub fn new(reading: &Reading, names: &Names) -> Screen {
        let record = &reading.record;
        let Replay { position, fault: found, .. } = record.replay();
        let last = record.frames().skip(1).last();
        let beats = beats(record.set_up, &reading.opening, names);
        let wrong = match (found, reading.unfit) {
            (Some(found), _) => Some((reading.tap_of(found.at_move), fault(found, names))),
            (None, unfit) => unfit.map(|tap| (Some(tap), t("tap-unfit"))),
        };
        let due = reading.choosing.or(last.as_ref().and_then(|frame| frame.next));
        let next = due.filter(|_| wrong.is_none());
        let status = match (&wrong, next) {
            (Some((_, words)), _) => words.clone(),
            _ if position.is_over() => t("story-over"),
            _ if reading.both_choose => t("both-choose"),
            (_, Some(side)) if reading.choosing.is_some() => {
                t("to-choose").nest("name", names.of(side))
            }
            (_, Some(side)) => t("to-move").nest("name", names.of(side)),
            (_, None) if !reading.opening.is_empty() => t("toss"),
            (_, None) => t("either-to-move"),
        };
        let in_play = position.counters() - position.score().iter().sum::<u16>();
        let hidden =
            position.game().has_stores() && in_play <= NEARLY_OVER.min(position.counters() / 4);
        let mut counts = match beats.last() {
            Some(beat) if reading.choosing.is_some() => beat.counts.clone(),
            _ => position.counts(),
        };
        for (hole, count) in position.holes().zip(&mut counts) {
            *count = count.filter(|_| !(hidden && hole.spot == Spot::Store));
        }
        let told = last.filter(|_| wrong.is_none() && !position.is_over());
        Screen {
            counts,
            hidden,
            next: next.filter(|_| !reading.both_choose).map(|side| side as u8),
            status: status.to_string(),
            story: told.map(|frame| sentences(story(&frame, names))).unwrap_or_default(),
            over: wrong.is_none() && position.is_over(),
            fault: wrong.and_then(|(tap, _)| tap),
            beats,
        }
    }
}

/// The board after the first lifts, and after each beat.
fn beats(set_up: Position, steps: &[Step], names: &Names) -> Vec<Beat> {
    if steps.is_empty() {
        return Vec::new();
    }
    let mut counts = set_up.counts();
    let beats = steps.split(|step| *step == Step::Beat).enumerate().map(|(number, steps)| {
        let mut shift = |hole, by: i16| {
            let found = set_up.holes().zip(&mut counts).find(|(other, _)| *other == hole);
            if let Some((_, Some(count))) = found {
                *count = (i16::from(*count) + by) as u8;
            }
        };
        let by = |message: Message, side: Side| message.nest("name", names.of(side));
        let told = steps.iter().filter_map(|&step| match step {
            Step::Lift { by: side, hole, count } => {
                shift(hole, -i16::from(count));
                Some(by(t("beat-lift"), side).with("hole", hole).count(usize::from(count)))
            }
            Step::Drop { by: side, hole } => {
                shift(hole, 1);
                let words = if hole.spot == Spot::Store { t("beat-store") } else { t("beat-drop") };
                Some(by(words, side).with("hole", hole))
            }
            Step::Capture { from, to, count } => {
                shift(from, -i16::from(count));
                shift(to, count.into());
                Some(by(t("beat-capture"), to.side).with("hole", from).count(usize::from(count)))
            }
            Step::Beat | Step::Finish => None,
        });
        let title = if number == 0 { t("beat-start") } else { t("beat").with("number", number) };
        let words = sentences([title].into_iter().chain(told));
        Beat { counts: counts.clone(), words }
    });
    beats.collect()
}
