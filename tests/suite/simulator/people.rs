//! The made-up people and divisions of a day.

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

/// Every child has this surname, birth date and contact, which no public reply may hold.
pub const SURNAME: &str = "Lihimlihim";
pub const BORN_ON: &str = "2016-03-17";
pub const CONTACT: &str = "0917-555-0142";
pub const SECRETS: [&str; 4] = [SURNAME, BORN_ON, "17 Mar 2016", CONTACT];

pub const SCHOOLS: [&str; 4] = ["Halimbawa ES", "Kathang-isip ES", "Likha ES", "Sampol ES"];
const GIVEN: [&str; 14] = [
    "Ana", "Benjo", "Carla", "Dodong", "Ella", "Fidel", "Gina", "Hugo", "Inday", "Jomar", "Karen",
    "Lito", "Mila", "Noel",
];

pub struct EntrantInput {
    pub name: String,
    pub school: &'static str,
    pub members: Vec<String>,
}

/// The names are few, so that people come twice and play in several divisions.
pub fn entrant_input(dice: &mut StdRng, settings: &Value) -> EntrantInput {
    let (number, youth) = (dice.random_range(0..GIVEN.len()), settings["youth"] == true);
    let person = |number: usize| {
        format!("{} {}", GIVEN[number % GIVEN.len()], if youth { SURNAME } else { "Kunwari" })
    };
    let school = SCHOOLS[number % SCHOOLS.len()];
    if settings["boards"] == 1 {
        return EntrantInput { name: person(number), school, members: Vec::new() };
    }
    let members = (0..*[2, 3, 3, 4].choose(dice).unwrap()).map(|at| person(number + 4 * at));
    EntrantInput { name: format!("Team {}", number + 1), school, members: members.collect() }
}

impl EntrantInput {
    pub fn as_json(&self, settings: &Value) -> Value {
        let mut body =
            json!({"name": self.name, "delegation": self.school, "members": self.members});
        if settings["youth"] == true && self.members.is_empty() {
            (body["born_on"], body["contact"]) = (json!(BORN_ON), json!(CONTACT));
        }
        body
    }
}

/// Successive numbers give every format, and every kind of match in each.
pub fn settings(dice: &mut StdRng, number: u64) -> Value {
    let leavers = *["kept", "annulled"].choose(dice).unwrap();
    let knockout = json!({"format": "single-elimination", "places": ([2, 2, 4, 8].choose(dice)), "third_by_shells": dice.random_bool(0.5)});
    let stages = match number % 7 {
        0 => json!([knockout]),
        1 => json!([{"format": "swiss"}]),
        2 => json!([{"format": "round-robin", "leavers": leavers, "twice": dice.random_bool(0.4)}]),
        3 => json!([{"format": "double-elimination", "second_final": dice.random_bool(0.7)}]),
        4 => {
            json!([{"format": "round-robin", "groups": 2, "advance": dice.random_range(1..=2), "leavers": leavers}, knockout])
        }
        5 => json!([{"format": "swiss", "rounds": 2, "advance": 2}, {"format": "round-robin"}]),
        _ => {
            json!([{"format": "round-robin", "leavers": leavers, "tiebreaks": ["wins"], "groups": dice.random_range(1..=2)}])
        }
    };
    let (boards, best_of, burnt) =
        [(1, 1, false), (3, 1, false), (1, 3, false), (1, 1, false), (1, 3, true)]
            [(number as usize + 1) % 5];
    // Seeds beyond those of CI also try the rarer kinds.
    let (boards, best_of, burnt) = match dice.random_range(0..12) {
        0 if number > 20 => (2, 1, false),
        1 if number > 20 => (3, 2, true),
        2 if number > 20 => (1, 2, false),
        _ => (boards, best_of, burnt),
    };
    let is_katra = !burnt && dice.random_bool(0.15);
    let mut settings = json!({
        "name": format!("Division {number}"), "stages": stages, "boards": boards, "best_of": best_of,
        "burnt_houses": burnt, "game": if is_katra { "katra-boaoaka" } else { "sungka" }, "youth": dice.random_bool(0.5),
        "strict": dice.random_bool(0.05), "confirmed": dice.random_bool(0.15),
    });
    if !number.is_multiple_of(3) {
        settings["fouls"] = json!({"shells": ([None, Some(1), Some(9)].choose(dice)), "lose_at": ([None, Some(1), Some(2)].choose(dice))});
    }
    if number % 2 == 1 {
        settings["pits"] = json!([4, 6, 10].choose(dice));
        settings["capture"] = json!(["standard", "always"].choose(dice));
        settings["capture_after"] = json!(["any", "round"].choose(dice));
        settings["finish"] = json!(["all-stored", "row-empty"].choose(dice));
    }
    settings
}
