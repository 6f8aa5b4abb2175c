//! The Swiss matching, against brute force.

use proptest::prelude::*;
use sungkahan::internal::tournament::EntrantId;
use sungkahan::internal::tournament::draw::swiss::{Cost, Player, Pool, pair};

use crate::support::seeded;

/// Any history at all, best first.
fn players(
    size: std::ops::Range<usize>,
    scores: u32,
    meetings: usize,
) -> impl Strategy<Value = Vec<Player>> {
    let one = (
        0..scores,
        prop::bool::weighted(0.2),
        -2..=2i32,
        -1..=1i32,
        prop::collection::vec(any::<usize>(), 0..meetings),
    );
    prop::collection::vec(one, size).prop_map(|mut drawn| {
        drawn.sort_by_key(|one| std::cmp::Reverse(one.0));
        let mut players: Vec<_> = (0..)
            .zip(&drawn)
            .map(|(id, &(halves, bye, balance, float, _))| Player {
                id: EntrantId(id),
                halves,
                met: Vec::new(),
                byes: bye.into(),
                balance,
                float,
                delegation: None,
            })
            .collect();
        for (rank, (.., met)) in drawn.iter().enumerate() {
            for other in met.iter().map(|other| other % drawn.len()).filter(|&other| other != rank)
            {
                players[rank].met.push(EntrantId(other as i64));
                players[other].met.push(EntrantId(rank as i64));
            }
        }
        players
    })
}

fn total(pool: &Pool<'_>, pairs: &[(usize, usize)]) -> Cost {
    std::array::from_fn(|priority| {
        pairs.iter().map(|&(higher, lower)| pool.cost(higher, lower)[priority]).sum()
    })
}

fn every_pairing(ranks: &[usize]) -> Vec<Vec<(usize, usize)>> {
    let Some((&first, rest)) = ranks.split_first() else { return vec![Vec::new()] };
    let with = |&partner: &usize| {
        let others: Vec<_> = rest.iter().copied().filter(|&rank| rank != partner).collect();
        every_pairing(&others)
            .into_iter()
            .map(move |pairs| [pairs, vec![(first, partner)]].concat())
    };
    rest.iter().flat_map(with).collect()
}

/// The first four priorities, written out afresh so that a slip in the product's costs would show.
fn essentials(players: &[Player], pairs: &[(usize, usize)]) -> [u32; 4] {
    let mut sums = [0; 4];
    for &(higher, lower) in pairs {
        let one = &players[higher];
        match players.get(lower) {
            None => (sums[1], sums[2]) = (one.byes, one.halves),
            Some(other) => {
                sums[0] += one.met.iter().filter(|&&id| id == other.id).count() as u32;
                sums[3] += one.halves.abs_diff(other.halves).pow(2);
            }
        }
    }
    sums
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn small_fields_get_the_best_of_all_pairings(players in players(2..11, 7, 4), alternating: bool) {
        let pool = Pool::new(&players, alternating);
        let (found, all) = (pair(&pool), every_pairing(&(0..pool.natural.len()).collect::<Vec<_>>()));
        prop_assert_eq!(found.len(), pool.natural.len() / 2);
        prop_assert_eq!(Some(total(&pool, &found)), all.iter().map(|pairs| total(&pool, pairs)).min());
        prop_assert_eq!(Some(essentials(&players, &found)), all.iter().map(|pairs| essentials(&players, pairs)).min());
    }
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn large_fields_lose_nothing_on_the_first_four_priorities(players in players(400..700, 5, 4)) {
        let pool = Pool::new(&players, true);
        let found = pair(&pool);
        let mut ranks: Vec<_> = found.iter().flat_map(|&(higher, lower)| [higher, lower]).collect();
        ranks.sort();
        prop_assert_eq!(ranks, (0..pool.natural.len()).collect::<Vec<_>>());
        // The natural order ignores rematches, so nothing can beat it on the other three.
        let natural: Vec<_> = pool.natural.iter().copied().enumerate().filter(|(higher, lower)| higher < lower).collect();
        let [_, byes, score, gaps] = essentials(&players, &natural);
        prop_assert_eq!(essentials(&players, &found), [0, byes, score, gaps]);
    }
}
