//! Finding the cheapest pairings.

use integer_blossom::min_weight_perfect_matching;

use super::{Cost, Pool};

/// Up to this many are solved as one, which is exact. The time grows with the cube.
const WHOLE: usize = 256;
/// In a larger field, a score's natural pairs are dealt into blocks of at most this many,
const BLOCK_PAIRS: usize = 48;
/// less this many from each end, which stay with the leftovers so that those have a choice.
const SPARE_PAIRS: usize = 3;

/// Pairs of ranks, the higher first, in order of the table; any bye comes last.
pub fn pair(pool: &Pool<'_>) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    let mut unpaired = vec![true; pool.natural.len()];
    if unpaired.len() > WHOLE {
        let solved = blocks(pool).into_iter().flat_map(|block| solve(pool, &block));
        for (higher, lower) in solved.filter(|&(higher, lower)| pool.cost(higher, lower)[0] == 0) {
            (unpaired[higher], unpaired[lower]) = (false, false);
            pairs.push((higher, lower));
        }
    }
    let leftovers: Vec<usize> = (0..unpaired.len()).filter(|&rank| unpaired[rank]).collect();
    pairs.extend(solve(pool, &leftovers));
    pairs.sort_by_key(|&(higher, lower)| (lower == pool.players.len(), higher));
    pairs
}

/// Sets of ranks on one score, each in order and made of whole natural pairs.
fn blocks(pool: &Pool<'_>) -> Vec<Vec<usize>> {
    let score = |rank: usize| pool.players.get(rank).map(|player| player.halves);
    let natural = pool.natural.iter().copied().enumerate();
    let level: Vec<_> = natural
        .filter(|&(higher, lower)| higher < lower && score(higher) == score(lower))
        .collect();
    let mut blocks = Vec::new();
    let groups = level.chunk_by(|one, next| score(one.0) == score(next.0));
    for group in groups.filter(|group| group.len() >= 4 * SPARE_PAIRS) {
        let dealt = &group[SPARE_PAIRS..group.len() - SPARE_PAIRS];
        let count = dealt.len().div_ceil(BLOCK_PAIRS);
        for first in 0..count {
            let pairs = dealt.iter().skip(first).step_by(count);
            let mut block: Vec<_> = pairs.flat_map(|&(one, other)| [one, other]).collect();
            block.sort_unstable();
            blocks.push(block);
        }
    }
    blocks
}

/// The exact solution for an even number of ranks, given in order.
fn solve(pool: &Pool<'_>, ranks: &[usize]) -> Vec<(usize, usize)> {
    let n = ranks.len();
    let edges = || (0..n).flat_map(|one| (one + 1..n).map(move |other| (one, other)));
    let costs: Vec<Cost> =
        edges().map(|(one, other)| pool.cost(ranks[one], ranks[other])).collect();
    // Each priority's unit outweighs all that the lower ones can add up to. Only one pair has the bye.
    let radices: [i128; 8] = std::array::from_fn(|priority| {
        let most = costs.iter().map(|cost| cost[priority]).max().unwrap_or(0);
        i128::from(most) * if matches!(priority, 1 | 2) { 1 } else { n as i128 / 2 } + 1
    });
    let mut weights = vec![0; n * n];
    for ((one, other), cost) in edges().zip(&costs) {
        let digits = cost.iter().zip(radices);
        weights[one * n + other] =
            digits.fold(0, |weight, (&digit, radix)| weight * radix + i128::from(digit));
    }
    let mates = min_weight_perfect_matching(&weights, n).into_iter().enumerate();
    let pairs = mates.filter(|(one, other)| one < other);
    pairs.map(|(one, other)| (ranks[one], ranks[other])).collect()
}
