//! What `verify` found in one record, as JSON or in words.

use std::io::{self, Write};

use serde::Serialize;

use super::diagram::diagram;
use super::printable;
use crate::game::diagnosis::{Diagnoses, Diagnosis, Mistake};
use crate::game::solver::OutOfReach;
use crate::game::{ReadError, Record, Replay, Score, Verdict};
use crate::text::diagnosis::{best_play, captions, story, summary};
use crate::text::game::{Names, explain};

pub struct Report {
    pub record: Record,
    pub replay: Replay,
    pub diagnoses: Option<Diagnoses>,
    /// The solver's answer, if it was asked.
    pub best_play: Option<Option<Result<Score, OutOfReach>>>,
}

#[derive(Serialize)]
struct Line {
    verdict: Verdict,
    message: String,
    position: Option<String>,
    score: Option<Score>,
    moves: usize,
    gaps: usize,
    at_move: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    diagnoses: Option<Vec<Story>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_play: Option<Option<Score>>,
}

#[derive(Serialize)]
struct Story {
    kind: &'static str,
    at_move: Option<usize>,
    message: String,
    changes_winner: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    record: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
}

impl Report {
    pub fn print_json(read: &Result<Report, ReadError>, out: &mut impl Write) -> io::Result<()> {
        let line = match read {
            Ok(Report { record, replay, diagnoses, best_play }) => Line {
                verdict: replay.verdict,
                message: replay.to_string(),
                position: Some(replay.position.to_string()),
                score: Some(replay.score),
                moves: replay.moves,
                gaps: replay.gaps,
                at_move: replay.fault.map(|fault| fault.at_move),
                diagnoses: (diagnoses.as_ref())
                    .map(|all| all.found.iter().map(|found| Story::new(found, record)).collect()),
                best_play: best_play.flatten().map(Result::ok),
            },
            Err(error) => Line {
                verdict: Verdict::Unreadable,
                message: error.to_string(),
                position: None,
                score: None,
                moves: 0,
                gaps: 0,
                at_move: None,
                diagnoses: None,
                best_play: None,
            },
        };
        serde_json::to_writer(&mut *out, &line)?;
        writeln!(out)
    }

    pub fn print_words(
        read: &Result<Report, ReadError>,
        heading: &str,
        out: &mut impl Write,
    ) -> io::Result<()> {
        let report @ Report { record, replay, .. } = match read {
            Ok(report) => report,
            Err(error) => {
                return writeln!(out, "{heading}: {}\n  {}", Verdict::Unreadable, printable(error));
            }
        };
        let names = record.names();
        writeln!(out, "{heading}: {}\n  {}", replay.verdict, printable(explain(replay, &names)))?;
        if replay.verdict.is_faulty() {
            let marked = replay.fault.filter(|fault| !fault.simultaneous);
            let marked = marked.and_then(|fault| fault.reason.hole());
            writeln!(out, "\n{}", diagram(&replay.position, marked))?;
        }
        if let Some(all) = &report.diagnoses {
            for (number, found) in (1..).zip(&all.found) {
                writeln!(out, "  {number}. {}", printable(story(found, record, &names)))?;
            }
            if let Some(summary) = summary(all) {
                writeln!(out, "  {summary}")?;
            }
            if let Some(likeliest) = all.found.iter().find(|found| found.place.is_some()) {
                writeln!(out, "\n{}", side_by_side(likeliest))?;
            }
        }
        if let Some(solved) = report.best_play {
            writeln!(out, "  {}", printable(best_play(solved, &names)))?;
        }
        Ok(())
    }
}

impl Story {
    fn new(found: &Diagnosis, written: &Record) -> Story {
        let on_board = found.mistake.is_on_board();
        Story {
            kind: found.mistake.kind(),
            at_move: found.place.map(|place| place.at_move),
            message: story(found, written, &Names::sides()).to_string(),
            changes_winner: found.changes_winner,
            record: (!on_board && found.mistake != Mistake::Miscount)
                .then(|| found.mended.to_string()),
            position: on_board.then(|| found.boards[1].position().to_string()),
        }
    }
}

fn side_by_side(found: &Diagnosis) -> String {
    let titles = captions(found);
    let [left, right] = [0, 1].map(|index| {
        format!("  {}\n{}", titles[index], diagram(&found.boards[index].position(), None))
    });
    left.lines().zip(right.lines()).map(|(left, right)| format!("{left:58}{right}\n")).collect()
}
