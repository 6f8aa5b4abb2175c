//! Where the results that an archive states differ from those that its log gives.

use std::collections::{BTreeSet, HashMap};

use serde_json::Value;

#[derive(Clone, Debug, PartialEq)]
pub struct Difference {
    /// Such as `division 1 (Open), match 4, game 11, score`, by the archive's own ids.
    pub place: String,
    /// `None` where there is no such thing.
    pub stated: Option<Value>,
    pub derived: Option<Value>,
}

pub(super) fn differences(field: &str, stated: &Value, derived: &Value) -> Vec<Difference> {
    let mut found = Vec::new();
    compare(&[], field, Some(stated), Some(derived), &mut found);
    found
}

fn compare(
    within: &[&str],
    field: &str,
    stated: Option<&Value>,
    derived: Option<&Value>,
    found: &mut Vec<Difference>,
) {
    let place = [within, &[field]].concat();
    let are_close = |(one, other): (f64, f64)| (one - other).abs() < 1e-9;
    match (stated, derived) {
        _ if stated == derived => {}
        // Other programs may write 2.0 as 2, or round the last digit.
        (Some(Value::Number(one)), Some(Value::Number(other)))
            if one.as_f64().zip(other.as_f64()).is_some_and(are_close) => {}
        (Some(Value::Object(one)), Some(Value::Object(other))) => {
            for key in one.keys().chain(other.keys()).collect::<BTreeSet<_>>() {
                compare(&place, key, one.get(key), other.get(key), found);
            }
        }
        (Some(Value::Array(one)), Some(Value::Array(other)))
            if one.iter().chain(other).all(Value::is_object) =>
        {
            compare_lists(within, field, one, other, found);
        }
        _ => found.push(Difference {
            place: place.join(", "),
            stated: stated.cloned(),
            derived: derived.cloned(),
        }),
    }
}

/// Things are matched by id, so that one left out does not make all after it differ.
fn compare_lists(
    within: &[&str],
    field: &str,
    stated: &[Value],
    derived: &[Value],
    found: &mut Vec<Difference>,
) {
    let id =
        |thing: &Value| ["id", "entrant", "number"].iter().find_map(|&key| thing[key].as_i64());
    let noun = match field {
        "matches" => "match",
        "games" => "entry",
        "standings" => "standing of entrant",
        plural => plural.trim_end_matches('s'),
    };
    let label = |thing: &Value| {
        let name = thing["name"].as_str().map(|name| format!(" ({name})"));
        format!("{noun} {}{}", id(thing).unwrap_or_default(), name.unwrap_or_default())
    };
    let before = found.len();
    let mut unmatched: HashMap<_, _> = derived.iter().map(|thing| (id(thing), thing)).collect();
    for thing in stated {
        let twin = unmatched.remove(&id(thing));
        compare(within, &label(twin.unwrap_or(thing)), Some(thing), twin, found);
    }
    for thing in derived.iter().filter(|thing| unmatched.contains_key(&id(thing))) {
        compare(within, &label(thing), None, Some(thing), found);
    }
    if found.len() == before {
        let [stated, derived] = [stated, derived].map(|list| Value::from_iter(list.iter().map(id)));
        if stated != derived {
            compare(within, &format!("order of {field}"), Some(&stated), Some(&derived), found);
        }
    }
}
