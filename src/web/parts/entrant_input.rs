//! A player or a team, to and from the fields of a form.

use chrono::NaiveDate;

use crate::app::{
    EntrantDetails, EntrantInput, MAX_ROSTER, Person, PrivateDetails, Result, birth_date,
};
use crate::people::{Gender, Naming, PrivateText};
use crate::text::settings::gender_name;
use crate::web::http::form::Form;

/// A team's members are either numbered fields, or lines such as "Ana Uy; 13 Apr 2012; F".
pub fn read(form: &Form, today: NaiveDate) -> Result<EntrantInput> {
    form.read_all(|form| {
        let typed = read_unchecked(form, today)?;
        typed.checked(today).map(|_| typed)
    })
}

fn read_unchecked(form: &Form, today: NaiveDate) -> Result<EntrantInput> {
    let private_details = |suffix: &str| -> Result<PrivateDetails> {
        let born_on = format!("born_on{suffix}");
        Ok(PrivateDetails::new(
            birth_date(&born_on, form.get(&born_on), None, today)?,
            form.field(&format!("gender{suffix}"))?,
            |which| form.optional(&format!("{}{suffix}", which.field())),
        ))
    };
    let naming = |suffix: &str| Naming {
        public_name: form.optional(&format!("public_name{suffix}")),
        parts: None,
    };
    let numbered = (1..=MAX_ROSTER).map(|number| {
        Ok(Person {
            name: form.get(&format!("member-{number}")).to_owned(),
            private_details: private_details(&format!("-{number}"))?,
            naming: naming(&format!("-{number}")),
        })
    });
    let lines = form.get("members").lines().map(|line| read_line(line, today));
    Ok(EntrantInput {
        details: EntrantDetails {
            name: form.get("name").to_owned(),
            delegation: form.optional("delegation"),
            seed: form.number("seed")?,
        },
        private_details: private_details("")?,
        naming: naming(""),
        roster: lines.chain(numbered).collect::<Result<_>>()?,
    })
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

/// Those that are known, in words.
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
    let members = entrant_input
        .roster
        .iter()
        .map(|one| [vec![called(one)], facts(&one.private_details)].concat());
    let all = [facts(&entrant_input.private_details)].into_iter().chain(members);
    all.filter(|facts| !facts.is_empty()).map(|facts| facts.join(" · ")).collect()
}

/// Whether the form has any private detail filled in.
pub fn has_private_details(form: &Form) -> bool {
    let texts = PrivateText::ALL.iter().map(|which| which.field());
    texts.chain(["born_on", "gender"]).any(|field| form.has(field))
}
