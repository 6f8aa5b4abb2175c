//! Who is placed where, and why.

mod card;
mod cut;
mod encounter;
mod knockout;
mod league;
mod overall;
mod row;
mod stage;
mod working;

pub use super::round_result::{Kind, RoundResult};
pub use card::Card;
pub use cut::{Qualifier, open_ties, qualifiers};
pub use overall::{champion, medal_ties, overall};
pub use working::{Term, Working};

pub use row::{Decider, Standing};
pub use stage::of_stage;
