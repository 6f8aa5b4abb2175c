//! The medal tally.

use super::awards::Award;

/// What one delegation has won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Haul {
    pub points: u32,
    /// Gold, silver and bronze.
    pub medals: [u32; 3],
}

impl Haul {
    pub fn is_empty(&self) -> bool {
        *self == Haul::default()
    }

    /// Entrants who share a place each get its medal and its points. A place of the first three
    /// that has no medal earns nothing.
    pub fn of<'a>(awards: impl IntoIterator<Item = &'a Award>, points: &[u32]) -> Haul {
        let mut haul = Haul::default();
        for award in awards.into_iter().filter(|award| award.medal.is_some() || award.place > 3) {
            haul.points += points.get(award.place as usize - 1).unwrap_or(&0);
            award.medal.into_iter().for_each(|medal| haul.medals[medal as usize] += 1);
        }
        haul
    }
}

/// Best first, by points and then by each medal in turn. Those level on all share a rank.
pub fn rank<T>(mut hauls: Vec<(T, Haul)>) -> Vec<(usize, T, Haul)> {
    hauls.sort_by_key(|(_, haul)| std::cmp::Reverse((haul.points, haul.medals)));
    let mut ranked = Vec::<(usize, T, Haul)>::new();
    for (whose, haul) in hauls {
        let level = ranked.last().filter(|(.., above)| *above == haul);
        ranked.push((level.map_or(ranked.len() + 1, |&(rank, ..)| rank), whose, haul));
    }
    ranked
}
