//! Words for why someone is not let in.

use super::{Message, settings, t};
use crate::people::{Breach, Limits, PrivateText, Refusal};

/// `Registered` and `Perhaps` get only general words. A caller who has the other's name can do better.
pub fn broken_rule<K>(refusal: &Refusal<K>, limits: &Limits) -> Message {
    match refusal {
        Refusal::Outside(name, breach) => {
            t("limit-breached").with("name", name).nest("limit", settings::limit(limits, *breach))
        }
        Refusal::Unchecked(name, Breach::Age) => t("limit-no-birth").with("name", name),
        Refusal::Unchecked(name, Breach::Gender) => t("limit-no-gender").with("name", name),
        Refusal::Quota { delegation, most } => {
            t("limit-quota-full").with("delegation", delegation).with("most", most)
        }
        Refusal::Cap(cap) => t("limit-cap").with("cap", cap),
        Refusal::Full(limit) => t("entrants-limit").with("limit", limit),
        Refusal::Registered(_) | Refusal::Perhaps(_) => t("limit-known"),
    }
}

pub fn private_text(which: PrivateText) -> Message {
    match which {
        PrivateText::Contact => t("column-contact"),
    }
}
