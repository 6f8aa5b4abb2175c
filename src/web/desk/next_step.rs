//! What a division waits for, and the button that does it.

use super::prelude::*;
use crate::text::tournament::pairing_action;

pub struct NextStep {
    /// How it stands.
    pub words: Message,
    /// A button's label and link, if this official can do anything.
    pub action: Option<(Message, String)>,
    /// Whether nothing moves until that is done.
    pub is_blocking: bool,
    pub is_over: bool,
}

impl NextStep {
    /// `pending` is the number of sign-ups to approve.
    pub fn of(desk: &Desk, view: &DivisionView, pending: usize) -> NextStep {
        let (id, summary) = (view.id, events::overview(view));
        let step = |words, role, label, to| NextStep {
            words,
            action: desk.actor.is(role, view.event.id).then_some((label, to)),
            is_blocking: true,
            is_over: false,
        };
        let played =
            t("step-played").with("played", summary.played).with("matches", summary.matches);
        let entrants = t("entrant-count").count(view.field_size());
        let is_tied = !view.facts.closed
            && (summary.finished || summary.next.is_some())
            && !draws::open_ties(view).is_empty();
        let (organiser, pairer) = (Role::Organiser, draws::drawing_role(view));
        match summary.next {
            _ if pending > 0 && !view.is_drawn() => step(
                t("to-approve").count(pending),
                organiser,
                t("step-sign-ups"),
                paths::SIGN_UPS.at(id),
            ),
            _ if !view.is_drawn() && view.field_size() < 2 => {
                step(entrants, organiser, t("desk-register"), paths::ENTRANTS.at(id))
            }
            _ if is_tied => step(played, pairer, t("step-tie"), paths::DRAW.at(id)),
            _ if summary.finished => {
                let words = match awards::champion(view) {
                    Some(champion) => {
                        t("step-champion").with("name", view.entrants.display_name(champion))
                    }
                    None => t("step-finished"),
                };
                NextStep {
                    is_blocking: false,
                    is_over: true,
                    ..step(words, Role::Scorer, t("certificates"), paths::CERTIFICATES.at(id))
                }
            }
            Some(next) => {
                let words = if view.is_drawn() { played } else { entrants };
                step(words, pairer, pairing_action(&view.facts, next), paths::DRAW.at(id))
            }
            None if summary.ready > 0 => NextStep {
                is_blocking: false,
                ..step(played, Role::Scorer, t("desk-enter"), paths::DESK_DIVISION.at(id))
            },
            None => step(played, Role::Scorer, t("queue"), paths::QUEUE.at(view.event.id)),
        }
    }
}
