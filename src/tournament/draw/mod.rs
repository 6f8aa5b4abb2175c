//! Draws. A format is only a way to draw: it names each match's two sources.

pub mod amend;
mod apart;
mod choices;
mod drawn;
mod group_mates;
mod knockouts;
pub mod late;
mod next;
mod numbering;
mod plan;
mod round_robin;
mod seeding;
mod stage_end;
pub mod swiss;

pub use choices::{Obstacle, Plan};
pub use knockouts::knockout;
pub use next::{Next, is_finished, next};
pub(super) use numbering::number;
pub use plan::make;
pub use round_robin::berger;
pub(super) use round_robin::round_robin;
pub use seeding::{Candidate, lot};
pub use stage_end::is_stage_over;

pub use drawn::{Bracket, Bye, Draw, EDITION, Match, Source};
