//! A season's points, its ranks, and where a cut falls.

use std::cmp::Reverse;

pub const MAX_PLACES: usize = 1_000;
pub const MAX_POINTS: u32 = 1_000_000;

/// `points` are what each place earns, from the first. A shared place gives each its points.
pub fn points_for(points: &[u32], place: u32) -> u32 {
    (place as usize).checked_sub(1).and_then(|at| points.get(at)).copied().unwrap_or(0)
}

/// For the points from each event, whether they count. Of equal ones the earlier do.
pub fn counted(points: &[u64], best: Option<u32>) -> Vec<bool> {
    let mut order: Vec<_> = (0..points.len()).collect();
    order.sort_by_key(|&at| Reverse(points[at]));
    let mut counts = vec![false; points.len()];
    order.truncate(best.map_or(usize::MAX, |best| best as usize));
    for at in order {
        counts[at] = true;
    }
    counts
}

/// For totals that are in order, best first: 1, 2, 2, 4.
pub fn ranks(totals: &[u64]) -> impl Iterator<Item = u32> {
    totals.iter().map(|total| 1 + totals.partition_point(|other| other > total) as u32)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    In,
    /// Level with others, for whom there are not places enough.
    Tied,
    Out,
}

/// For places that are in order, where each stands to a cut after the first `top`.
pub fn cut(places: &[u32], top: usize) -> Vec<Side> {
    let first_out = places.get(top);
    let is_split = top > 0 && places.get(top - 1) == first_out;
    let side = |(at, place)| match (Some(place) == first_out && is_split, at < top) {
        (true, _) => Side::Tied,
        (false, true) => Side::In,
        (false, false) => Side::Out,
    };
    places.iter().enumerate().map(side).collect()
}
