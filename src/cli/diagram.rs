//! A board drawn in plain characters.

use crate::game::{Game, Hole, Position, Side, Spot};

/// The board as South sees it, with `marked` in brackets.
pub fn diagram(position: &Position, marked: Option<Hole>) -> String {
    let holes = |side: Side, spot: fn(u8) -> Spot, length: u8| {
        let numbers = (1..=length).map(move |n| [n, length + 1 - n][side]);
        numbers.map(move |number| Hole { side, spot: spot(number) })
    };
    let labels = |side, spot, length| -> String {
        holes(side, spot, length).map(|hole| format!("{:>4} ", hole.to_string())).collect()
    };
    let counts = |side, spot, length| -> String {
        let cell = |hole| {
            let count = position.count(hole).map_or("x".into(), |count| count.to_string());
            format!("{:>5}", if marked == Some(hole) { format!("[{count}]") } else { count + " " })
        };
        holes(side, spot, length).map(cell).collect()
    };
    let ([south, north], pits) = (position.score(), position.row_length());
    let rows = match position.game() {
        Game::Sungka => vec![
            (String::new(), labels(Side::North, Spot::Pit, pits)),
            (String::new(), counts(Side::North, Spot::Pit, pits)),
            (
                format!("North {north}"),
                format!("{:1$}South {south}", "", 5 * usize::from(pits) + 2),
            ),
            (String::new(), counts(Side::South, Spot::Pit, pits)),
            (String::new(), labels(Side::South, Spot::Pit, pits)),
        ],
        Game::KatraBoaoaka => vec![
            (format!("North {north}"), labels(Side::North, Spot::Back, 8)),
            ("back".into(), counts(Side::North, Spot::Back, 8)),
            ("front".into(), counts(Side::North, Spot::Front, 8)),
            (String::new(), format!(" {}", "-".repeat(39))),
            ("front".into(), counts(Side::South, Spot::Front, 8)),
            ("back".into(), counts(Side::South, Spot::Back, 8)),
            (format!("South {south}"), labels(Side::South, Spot::Back, 8)),
        ],
    };
    rows.iter()
        .map(|(margin, row)| format!("  {margin:<9}{row}").trim_end().to_owned() + "\n")
        .collect()
}
