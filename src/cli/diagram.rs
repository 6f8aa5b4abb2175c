//! A board drawn in plain characters.

use crate::game::{Game, Hole, Position, Side, Spot};

/// The board as South sees it, with `marked` in brackets.
pub fn diagram(position: &Position, marked: Option<Hole>) -> String {
    let ([south, north], length) = (position.score(), position.row_length());
    let holes = |side: Side, spot: fn(u8) -> Spot| {
        let numbers = (1..=length).map(move |n| [n, length + 1 - n][side]);
        numbers.map(move |number| Hole { side, spot: spot(number) })
    };
    let labels = |side, spot| -> String {
        holes(side, spot).map(|hole| format!("{:>4} ", hole.to_string())).collect()
    };
    let counts = |side, spot| -> String {
        let cell = |hole| {
            let count = position.count(hole).map_or("x".into(), |count| count.to_string());
            format!("{:>5}", if marked == Some(hole) { format!("[{count}]") } else { count + " " })
        };
        holes(side, spot).map(cell).collect()
    };
    let rows = match position.game() {
        Game::Sungka => vec![
            (String::new(), labels(Side::North, Spot::Pit)),
            (String::new(), counts(Side::North, Spot::Pit)),
            (
                format!("North {north}"),
                format!("{:1$}South {south}", "", 5 * usize::from(length) + 2),
            ),
            (String::new(), counts(Side::South, Spot::Pit)),
            (String::new(), labels(Side::South, Spot::Pit)),
        ],
        Game::KatraBoaoaka => vec![
            (format!("North {north}"), labels(Side::North, Spot::Back)),
            ("back".into(), counts(Side::North, Spot::Back)),
            ("front".into(), counts(Side::North, Spot::Front)),
            (String::new(), format!(" {}", "-".repeat(39))),
            ("front".into(), counts(Side::South, Spot::Front)),
            ("back".into(), counts(Side::South, Spot::Back)),
            (format!("South {south}"), labels(Side::South, Spot::Back)),
        ],
    };
    rows.iter()
        .map(|(margin, row)| format!("  {margin:<9}{row}").trim_end().to_owned() + "\n")
        .collect()
}
