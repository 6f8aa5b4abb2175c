//! The medal tally.

use super::awards::Award;

/// What one delegation has won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MedalCount {
    pub points: u32,
    /// Gold, silver and bronze.
    pub medals: [u32; 3],
}

impl MedalCount {
    pub fn is_empty(&self) -> bool {
        *self == MedalCount::default()
    }

    /// Entrants who share a place each get its medal and its points.
    pub fn of<'a>(awards: impl IntoIterator<Item = &'a Award>, points: &[u32]) -> MedalCount {
        let mut count = MedalCount::default();
        for award in awards {
            count.points += points.get(award.place as usize - 1).unwrap_or(&0);
            award.medal.into_iter().for_each(|medal| count.medals[medal as usize] += 1);
        }
        count
    }
}

/// Best first, by points and then by each medal in turn. Those level on all share a rank.
pub fn rank<T>(mut counts: Vec<(T, MedalCount)>) -> Vec<(usize, T, MedalCount)> {
    counts.sort_by_key(|(_, count)| std::cmp::Reverse((count.points, count.medals)));
    let mut ranked = Vec::<(usize, T, MedalCount)>::new();
    for (whose, count) in counts {
        let level = ranked.last().filter(|(.., above)| *above == count);
        ranked.push((level.map_or(ranked.len() + 1, |&(rank, ..)| rank), whose, count));
    }
    ranked
}
