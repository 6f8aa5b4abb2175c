//! Certificates, a page for each person: of a place, or of taking part.

use crate::people::unnumbered;
use crate::tournament::awards::Award;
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
    award: Option<Award>,
}

#[derive(Deserialize)]
struct Wanted {
    r#for: String,
}

pub async fn page(desk: Desk, Id(id): Id<DivisionId>, query: Form) -> Reply {
    let view = &desk.division(Role::Scorer, id).await?;
    let whom = query.read::<Wanted>()?.r#for;
    let (for_all, for_first) = (whom == "all", whom == "first");
    let holders: Vec<_> = if for_all {
        let attendance = awards::attendance(view);
        let ids = view.entrants.iter().map(|entrant| entrant.id);
        ids.filter(|&id| attendance.earns_award(id)).map(|id| (None, id)).collect()
    } else {
        let podium =
            awards::podium(view).into_iter().filter(|award| award.place == 1 || !for_first);
        podium.map(|award| (Some(award), award.entrant)).collect()
    };
    let mut certificates = Vec::new();
    for (award, id) in holders {
        let entrant = view.entrants.get(id);
        let members: Vec<_> = view.entrants.roster(id).collect();
        if members.is_empty() {
            let name = unnumbered(&entrant.name);
            certificates.push(Certificate { name, of: entrant.delegation.as_deref(), award });
        }
        for member in members {
            certificates.push(Certificate { name: &member.name, of: Some(&entrant.name), award });
        }
    }
    let here = paths::CERTIFICATES.at(id);
    let choices = vec![
        (t("champion"), here.clone() + "?for=first", for_first),
        (t("certificates-placers"), here.clone(), !for_all && !for_first),
        (t("certificates-all"), here + "?for=all", for_all),
    ];
    desk.show_plain(&CertificatesPage { desk: &desk, view, choices, certificates })
}
