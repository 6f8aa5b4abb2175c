//! Strips of pit numbers to lay beside a real board, at its size.

use crate::game::Side;
use crate::web::desk::prelude::*;
use crate::web::parts::grid::Grid;

/// From the middle of one pit to the middle of the next, in millimetres.
const PITCHES: [u32; 11] = [40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90];

#[derive(Template)]
#[template(path = "print/strips.html")]
struct StripsPage<'a> {
    desk: &'a Desk,
    view: &'a DivisionView,
    pitch: u32,
    choices: Vec<(String, String, bool)>,
    /// Each side's labels, from left to right as that player sees them.
    strips: [Vec<String>; 2],
}

#[derive(Deserialize)]
struct Size {
    pitch: Lazy<u32>,
}

pub async fn page(desk: Desk, Id(id): Id<DivisionId>, query: Form) -> Reply {
    let view = &desk.division(Role::Scorer, id).await?;
    let settings = &view.facts.settings;
    let pitch =
        query.read::<Size>()?.pitch.ok().filter(|pitch| PITCHES.contains(pitch)).unwrap_or(60);
    let grid = Grid::new(&settings.rules.set_up(), settings.direction);
    let nearest = grid.rows.last().map(|(_, row)| &row[..]).unwrap_or_default();
    // Each player sees their own row as South does. In Katra one number serves both rows.
    let spots: Vec<_> = nearest.iter().map(|cell| cell.hole.spot.to_string()).collect();
    let strips = Side::BOTH.map(|side| {
        let label = |spot: &String| format!("{}{}", side.letter(), spot.trim_start_matches('b'));
        spots.iter().map(label).collect()
    });
    let choices = PITCHES
        .map(|other| (format!("{other} mm"), format!("?pitch={other}"), other == pitch))
        .into();
    desk.show_plain(&StripsPage { desk: &desk, view, pitch, choices, strips })
}
