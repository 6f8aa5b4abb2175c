//! When each round of an event will start, and when it will end.
//!
//! `work` lists what is left to play, drawn or not. `forecast` plays it out on the tables several times, with games of
//! uneven length, and takes the middle outcome.

mod forecast;
mod hours;
mod work;

pub use forecast::{Forecast, Hall, RoundSpan, forecast};
pub use hours::{Day, Hours, Period};
pub use work::Work;
