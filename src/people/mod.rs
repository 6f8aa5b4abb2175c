//! Names, who is the same person, delegations, and who may enter a division. Pure.
//!
//! Every way in, and merging, calling and erasing, ask [`compare`]. Every way in also asks
//! [`Admissions::check`].

mod admission;
pub mod category;
pub mod delegation;
mod entrant;
mod index;
mod limits;
mod name;
mod name_parts;
mod private_details;
mod public_name;
mod sameness;
pub mod words;

pub use admission::{Admissions, Admitted, EntryRules, Identification, Refusal, Request, Way};
pub use entrant::{EntrantDetails, EntrantInput, Person};
pub use index::{DuplicateIndex, alike_pairs};
pub use limits::{Breach, Gender, Limits, MAX_AGE};
pub use name::{Name, is_respelling, is_suffix, numbered, unnumbered};
pub use name_parts::{
    NameOrder, NameParts, could_be_surname, is_initial, is_particle, parts_in_list,
};
pub use private_details::{PrivateDetails, PrivateText};
pub use public_name::{Naming, PublicName};
pub use sameness::{Difference, Identity, Sameness, compare};
