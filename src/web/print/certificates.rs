//! Certificates, a page for each person: of a place, or of taking part.

use crate::people::unnumbered;
use crate::text::{self, Message};
use crate::tournament::{DivisionId, EntrantId};
use crate::web::desk::prelude::*;

#[derive(Template)]
#[template(path = "print/certificates.html")]
struct CertificatesPage<'a> {
    desk: &'a Desk,
    view: &'a DivisionView,
    choices: Vec<(Message, String, bool)>,
    certificates: Vec<Certificate<'a>>,
}

struct Certificate<'a> {
    name: &'a str,
    /// Their delegation, or their team.
    of: Option<&'a str>,
    place: Option<u32>,
}

pub async fn page(desk: Desk, Id(id): Id<DivisionId>, query: Form) -> Reply {
    let view = &desk.app.division(desk.as_official(Role::Scorer), Subject::Division(id)).await?;
    let (for_all, for_first) = (query.holds("for", "all"), query.holds("for", "first"));
    // One who withdrew has taken part only if they played.
    let has_played = |id: EntrantId| {
        view.facts
            .entries
            .iter()
            .any(|entry| entry.seats.contains(&id) && !entry.report.ending.ends_match())
    };
    let took_part = |&id: &EntrantId| {
        view.facts.withdrawal(id).is_none_or(|out| !out.disqualified && has_played(id))
    };
    let holders: Vec<_> = match for_all {
        true => view
            .entrants()
            .map(|entrant| entrant.id)
            .filter(took_part)
            .map(|id| (None, id))
            .collect(),
        false => view
            .podium()
            .into_iter()
            .filter(|&(place, _)| place == 1 || !for_first)
            .map(|(place, id)| (Some(place), id))
            .collect(),
    };
    let mut certificates = Vec::new();
    for (place, id) in holders {
        let (entrant, before) = (view.entrant(id), certificates.len());
        certificates.extend(view.roster(id).map(|member| Certificate {
            name: &member.name,
            of: Some(&entrant.name),
            place,
        }));
        if certificates.len() == before {
            let name = unnumbered(&entrant.name);
            certificates.push(Certificate { name, of: entrant.delegation.as_deref(), place });
        }
    }
    let here = paths::CERTIFICATES.at(id);
    let choices = vec![
        (t("champion"), here.clone() + "?for=first", for_first),
        (t("certificates-placers"), here.clone(), !for_all && !for_first),
        (t("certificates-all"), here + "?for=all", for_all),
    ];
    desk.show(&Form::default(), &CertificatesPage { desk: &desk, view, choices, certificates })
}
