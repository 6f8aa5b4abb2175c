//! Recording a draw.

use crate::app::Result;
use crate::app::change::Change;
use crate::archive::Fact;
use crate::store::draws;
use crate::tournament::{DivisionId, Draw};

/// A random seed, short enough to read out and write down.
pub fn draw_lots() -> u32 {
    rand::random_range(100_000..1_000_000)
}

pub async fn store_draw(change: &mut Change, division: DivisionId, draw: Draw) -> Result<Draw> {
    let (id, first_match) = draws::next_ids(&mut change.db).await?;
    let draw = Draw { tie_lots: draw_lots(), ..draw.with_ids(id, first_match) };
    change.record(Fact::Draw { division, draw: draw.clone() }).await?;
    Ok(draw)
}
