//! A board as plain rows of holes, for tapping and for paper.

use crate::game::{Direction, Hole, Position, Side, Spot};

pub struct Grid {
    /// From North's side down, each from left to right as South sees it.
    /// Each has its side: 0 for South, 1 for North.
    pub rows: Vec<(u8, Vec<Cell>)>,
    /// Every hole in the order of the notation, South's half first.
    pub halves: [Vec<Cell>; 2],
    /// The place of each side's store among all the holes.
    pub stores: Option<[usize; 2]>,
    pub is_mirrored: bool,
}

#[derive(Clone)]
pub struct Cell {
    /// Its place in a position's notation.
    pub index: usize,
    pub hole: Hole,
    /// `None` if it is burnt.
    pub count: Option<u8>,
}

impl Cell {
    pub fn is_store(&self) -> bool {
        self.hole.spot == Spot::Store
    }
}

impl Grid {
    pub fn new(position: &Position, direction: Direction) -> Grid {
        let cell = |(index, hole)| Cell { index, hole, count: position.count(hole) };
        let cells: Vec<_> = position.holes().enumerate().map(cell).collect();
        let has_stores = position.game().has_stores();
        let is_mirrored =
            !position.game().players_choose_direction() && direction == Direction::Clockwise;
        let (south, north) = cells.split_at(cells.len() / 2);
        let rows = |side: Side, half: &[Cell]| {
            let rows = half.chunks_exact(position.row_length().into()).map(|row| {
                let mut row = row.to_vec();
                if (side == Side::North) != is_mirrored {
                    row.reverse();
                }
                (side as u8, row)
            });
            rows.collect::<Vec<_>>()
        };
        let mut from_north = rows(Side::North, north);
        from_north.extend(rows(Side::South, south).into_iter().rev());
        Grid {
            rows: from_north,
            stores: has_stores.then_some([south.len() - 1, cells.len() - 1]),
            halves: [south.to_vec(), north.to_vec()],
            is_mirrored,
        }
    }
}
