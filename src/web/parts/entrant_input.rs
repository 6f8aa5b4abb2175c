//! A player or a team, to and from the fields of a form.

use chrono::NaiveDate;
use serde::Deserialize;

use crate::app::{
    EntrantDetails, EntrantInput, MAX_ROSTER, Person, PrivateDetails, Result, birth_date,
};
use crate::people::{Gender, Naming, PrivateText};
use crate::text::settings::gender_name;
use crate::web::http::form::Form;
use crate::web::http::lazy::Lazy;

#[derive(Deserialize)]
struct EntrantFields {
    name: String,
    delegation: Option<String>,
    seed: Option<u32>,
    members: String,
}

#[derive(Deserialize)]
struct PersonFields {
    /// The name, for one of a team.
    member: String,
    public_name: Option<String>,
    born_on: Lazy,
    gender: Option<Gender>,
}

/// A team's members are either numbered fields, or lines such as "Ana Uy; 13 Apr 2012; F".
pub fn read(form: &Form, today: NaiveDate) -> Result<EntrantInput> {
    form.read_all(|form| {
        let typed = read_unchecked(form, today)?;
        typed.checked(today).map(|_| typed)
    })
}

fn read_unchecked(form: &Form, today: NaiveDate) -> Result<EntrantInput> {
    let EntrantFields { name, delegation, seed, members } = form.read()?;
    let Person { private_details, naming, .. } = read_person(form, "", today)?;
    let lines = members.lines().map(|line| read_line(line, today));
    let numbered = (1..=MAX_ROSTER).map(|number| read_person(form, &format!("-{number}"), today));
    let roster = lines.chain(numbered).collect::<Result<_>>()?;
    let details = EntrantDetails { name, delegation, seed };
    Ok(EntrantInput { details, private_details, naming, roster })
}

fn read_person(form: &Form, suffix: &str, today: NaiveDate) -> Result<Person> {
    let PersonFields { member, public_name, born_on, gender } = form.read_with_suffix(suffix)?;
    let born_on = birth_date(born_on.name(), born_on.text(), None, today)?;
    let text = |which: PrivateText| form.read_at(&format!("{}{suffix}", which.field())).ok()?;
    let private_details = PrivateDetails::new(born_on, gender, text);
    Ok(Person { name: member, private_details, naming: Naming { public_name, parts: None } })
}

fn read_line(line: &str, today: NaiveDate) -> Result<Person> {
    let mut parts = line.split([';', '\t']);
    let mut person =
        Person { name: parts.next().unwrap_or_default().to_owned(), ..Person::default() };
    for part in parts.filter(|part| !part.trim().is_empty()) {
        match Gender::read(part) {
            Some(gender) => person.private_details.gender = Some(gender),
            None => person.private_details.born_on = birth_date("members", part, None, today)?,
        }
    }
    Ok(person)
}

pub fn filled(EntrantInput { details, private_details, roster, .. }: &EntrantInput) -> Form {
    let line = |Person { name, private_details, .. }: &Person| {
        let parts = [name.clone()].into_iter().chain(facts(private_details));
        parts.collect::<Vec<_>>().join("; ")
    };
    Form::default()
        .with_all("", details)
        .with_all("", private_details)
        .with("members", roster.iter().map(line).collect::<Vec<_>>().join("\n"))
}

/// The private details that are known, in words.
pub fn facts(private_details: &PrivateDetails) -> Vec<String> {
    let all = [
        private_details.born_on.map(|date| crate::text::time::date(date).to_string()),
        private_details.gender.map(|gender| gender_name(gender).to_string()),
    ];
    let texts = PrivateText::ALL.iter().map(|&which| private_details.text(which).map(String::from));
    all.into_iter().chain(texts).flatten().collect()
}

/// The same of a whole entrant, with each member on a line of their own, and a child's public name.
pub fn lines(entrant_input: &EntrantInput, youth: bool) -> Vec<String> {
    let called = |one: &Person| match youth {
        true => format!("{} ({})", one.name, one.naming.public(&one.name).text),
        false => one.name.clone(),
    };
    let member = |one: &Person| [vec![called(one)], facts(&one.private_details)].concat();
    let members = entrant_input.roster.iter().map(member);
    let all = [facts(&entrant_input.private_details)].into_iter().chain(members);
    all.filter(|facts| !facts.is_empty()).map(|facts| facts.join(" · ")).collect()
}

/// Whether the form has any private detail filled in.
pub fn has_private_details(form: &Form) -> bool {
    let texts = PrivateText::ALL.iter().map(|which| which.field());
    texts.chain(["born_on", "gender"]).any(|field| form.has(field))
}
