//! Entrants.

use chrono::NaiveDate;

use super::prelude::*;
use crate::app::{
    DivisionView, Edit, EntrantDetails, EntrantInput, Party, Person, PrivateDetails, Registered,
    Registration,
};
use crate::people::{Gender, Identification, Naming, Way};
use crate::tournament::draw::late::Lateness;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewEntrant {
    name: String,
    delegation: Option<String>,
    seed: Option<u32>,
    /// What the public sees in a youth division. Left out, one is proposed, and an edit keeps any that was given; empty, one is proposed again.
    public_name: Option<String>,
    /// A team's members, in board order.
    members: Option<Vec<NewMember>>,
    /// These three are in no reply, so an edit keeps any that it leaves out.
    born_on: Option<NaiveDate>,
    gender: Option<Gender>,
    contact: Option<String>,
    /// Why they may enter outside the division's limits.
    exception: Option<String>,
    /// They are not the entrant who has this name and delegation.
    namesake: Option<bool>,
    /// Joining a Swiss late: ½ and not 0 for each round missed.
    half_byes: Option<bool>,
    /// Joining a Swiss late: play whoever has the bye in the latest round.
    play_bye: Option<bool>,
    /// Joining a knockout late: consent to voiding the results of the entrant whose bye is taken.
    void_later: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a name, or {name, id?, public_name?, born_on?, gender?}"
)]
enum NewMember {
    Name(String),
    Person {
        name: String,
        /// In an edit: the member whose name this corrects, however unlike it is.
        id: Option<i64>,
        public_name: Option<String>,
        born_on: Option<NaiveDate>,
        gender: Option<Gender>,
    },
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Move {
    /// Another of the same event.
    division: i64,
    /// These are as for a new entrant.
    exception: Option<String>,
    namesake: Option<bool>,
    half_byes: Option<bool>,
    play_bye: Option<bool>,
    void_later: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Presence {
    present: bool,
}

#[derive(Serialize, ToSchema)]
pub struct Entrant {
    id: i64,
    name: String,
    delegation: Option<String>,
    seed: Option<u32>,
    division: i64,
    /// What the public sees, in a youth division.
    public_name: Option<String>,
    members: Vec<Member>,
    /// True also of one who is disqualified.
    withdrawn: bool,
    disqualified: bool,
    /// The player whose public page they have, if any.
    player: Option<i64>,
    /// Whether they have checked in. Only the event's officials are told.
    present: Option<bool>,
}

#[derive(Serialize, ToSchema)]
struct Member {
    id: i64,
    name: String,
    public_name: Option<String>,
    player: Option<i64>,
}

impl NewEntrant {
    fn entrant_input(&self) -> EntrantInput {
        let naming =
            |public_name: &Option<String>| Naming { public_name: public_name.clone(), parts: None };
        let person = |member: &NewMember| match member {
            NewMember::Name(name) => Person { name: name.clone(), ..Person::default() },
            NewMember::Person { name, born_on, gender, public_name, .. } => Person {
                name: name.clone(),
                private_details: PrivateDetails::new(*born_on, *gender, |_| None),
                naming: naming(public_name),
            },
        };
        EntrantInput {
            details: EntrantDetails {
                name: self.name.clone(),
                delegation: self.delegation.clone(),
                seed: self.seed,
            },
            private_details: PrivateDetails {
                born_on: self.born_on,
                gender: self.gender,
                contact: self.contact.clone(),
            },
            naming: naming(&self.public_name),
            roster: self.members.iter().flatten().map(person).collect(),
        }
    }

    fn edit(self) -> Edit {
        let renamed = self.members.iter().flatten().filter_map(|member| match member {
            NewMember::Person { id: Some(id), name, .. } => Some(((*id).into(), name.clone())),
            NewMember::Name(_) | NewMember::Person { .. } => None,
        });
        Edit {
            entrant_input: self.entrant_input(),
            keeps_roster: self.members.is_none(),
            keeps_the_rest: true,
            renamed: renamed.collect(),
            exception: self.exception,
        }
    }
}

impl Move {
    fn registration(&self) -> Registration {
        Registration {
            way: Way::Api,
            identification: (self.namesake == Some(true)).then_some(Identification::Another),
            exception: self.exception.clone(),
            present: false,
            lateness: Lateness {
                half_byes: self.half_byes == Some(true),
                play_bye: self.play_bye == Some(true),
            },
            void_later: consent(self.void_later),
        }
    }
}

impl Entrant {
    fn new(caller: &Caller, view: &DivisionView, id: EntrantId) -> Entrant {
        let player = |member| view.public_player(id, member).map(|player| player.0);
        let youth = view.facts.settings.youth;
        let listed = view.entrants.listed(id);
        let public_name = listed.map(|one| one.short_name.as_ref().unwrap_or(&one.details.name));
        let is_insider = caller.reader().is_insider(view.event.id);
        let EntrantDetails { name, delegation, seed } = view.entrants.get(id).clone();
        let members = view.entrants.roster(id).map(|member| Member {
            id: member.id.0,
            name: member.name.clone(),
            public_name: member.short_name.clone().filter(|_| youth),
            player: player(Some(member.id)),
        });
        let withdrawal = view.facts.withdrawal(id);
        let disqualified = withdrawal.is_some_and(|withdrawal| withdrawal.disqualified);
        Entrant {
            id: id.0,
            name,
            delegation,
            seed,
            division: view.id.0,
            public_name: public_name.filter(|_| youth).cloned(),
            members: members.collect(),
            withdrawn: withdrawal.is_some(),
            disqualified,
            player: player(None),
            present: listed.filter(|_| is_insider).map(|one| one.present),
        }
    }

    pub(super) async fn stored(caller: &Caller, id: EntrantId) -> Reply<Json<Entrant>> {
        Ok(Json(Entrant::new(caller, &caller.division(id).await?, id)))
    }
}

/// List a division's entrants, in order of registration
#[utoipa::path(get, path = "/divisions/{id}/entrants",
    responses((status = OK, description = "The entrants", body = [Entrant])))]
pub async fn list(caller: Caller, Id(id): Id<DivisionId>) -> Reply<Json<Vec<Entrant>>> {
    let view = caller.division(id).await?;
    Ok(Json(view.entrants.iter().map(|entrant| Entrant::new(&caller, &view, entrant.id)).collect()))
}

/// Register an entrant; after the draw, as a late entrant
#[utoipa::path(post, path = "/divisions/{id}/entrants", request_body = NewEntrant,
    responses(
        (status = CREATED, description = "The entrant", body = Entrant),
        (status = OK, description = "The entrant who already has this name and delegation", body = Entrant)))]
pub async fn register(
    caller: Caller,
    Id(id): Id<DivisionId>,
    Body(new): Body<NewEntrant>,
) -> Reply<Created<Entrant>> {
    let NewEntrant { namesake, half_byes, play_bye, void_later, .. } = new;
    let exception = new.exception.clone();
    let answers = Move { division: id.0, exception, namesake, half_byes, play_bye, void_later };
    let answers = answers.registration();
    let (status, entrant) =
        match registration::register(caller.actor()?, id, &new.entrant_input(), &answers).await? {
            Registered::New(entrant) => (StatusCode::CREATED, entrant),
            Registered::Already(entrant) => (StatusCode::OK, entrant),
        };
    Ok((status, Entrant::stored(&caller, entrant).await?))
}

/// Replace an entrant's name, delegation and seed, and any members given
#[utoipa::path(put, path = "/entrants/{id}", request_body = NewEntrant,
    responses((status = OK, description = "The entrant", body = Entrant)))]
pub async fn edit(
    caller: Caller,
    Id(id): Id<EntrantId>,
    Body(new): Body<NewEntrant>,
) -> Reply<Json<Entrant>> {
    registration::edit_entrant(caller.actor()?, id, &new.edit()).await?;
    Entrant::stored(&caller, id).await
}

/// Move an entrant who has no result to another division, where they have a new id
#[utoipa::path(post, path = "/entrants/{id}/move", request_body = Move,
    responses((status = OK, description = "The entrant as they now are", body = Entrant)))]
pub async fn move_to(
    caller: Caller,
    Id(id): Id<EntrantId>,
    Body(to): Body<Move>,
) -> Reply<Json<Entrant>> {
    let answers = to.registration();
    let moved =
        registration::move_entrant(caller.actor()?, id, to.division.into(), &answers).await?;
    Entrant::stored(&caller, moved).await
}

/// Remove an entrant who is not drawn
#[utoipa::path(delete, path = "/entrants/{id}",
    responses((status = NO_CONTENT, description = "Removed")))]
pub async fn remove(caller: Caller, Id(id): Id<EntrantId>) -> Reply<StatusCode> {
    registration::remove_entrant(caller.actor()?, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Check an entrant in, or out again
#[utoipa::path(put, path = "/entrants/{id}/presence", request_body = Presence,
    responses((status = OK, description = "The entrant", body = Entrant)))]
pub async fn check_in(
    caller: Caller,
    Id(id): Id<EntrantId>,
    Body(Presence { present }): Body<Presence>,
) -> Reply<Json<Entrant>> {
    let event = caller.division(id).await?.event.id;
    registration::check_in(caller.actor()?, event, &Party::Entrants(vec![id]), present).await?;
    Entrant::stored(&caller, id).await
}

/// Seed the rated entrants from the highest down, and leave the rest unseeded
#[utoipa::path(post, path = "/divisions/{id}/seeds/by-rating",
    responses((status = OK, description = "The entrants", body = [Entrant])))]
pub async fn seed_by_rating(caller: Caller, Id(id): Id<DivisionId>) -> Reply<Json<Vec<Entrant>>> {
    registration::seed_by_rating(caller.actor()?, id).await?;
    list(caller, Id(id)).await
}
