//! The medal tally.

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

    /// Entrants who share a place each get its medal and its points.
    pub fn of(places: impl IntoIterator<Item = u32>, points: &[u32]) -> Haul {
        let mut haul = Haul::default();
        for index in places.into_iter().map(|place| place as usize - 1) {
            haul.points += points.get(index).unwrap_or(&0);
            haul.medals.get_mut(index).into_iter().for_each(|count| *count += 1);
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
