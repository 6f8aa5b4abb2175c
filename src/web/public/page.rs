//! How each public page is made.

use super::{
    delegation, division, entrant, event, find, game, lesson, log, medals, picture, player, report,
    rules, ruling, screen, theme, watch,
};
use crate::app::{App, DivisionView, Error, EventView, MatchView, Reader, Result, Subject};
use crate::tournament::EventId;
use crate::web::links::{Links, Mode};
use crate::web::page::{Page, Rendered};

impl Page {
    pub async fn render(self, app: &App, reader: Reader<'_>, mode: Mode) -> Result<Rendered> {
        let content_type = match self {
            Page::Logo(id) => {
                let (content_type, body) = app.logo(reader, id).await?;
                return Ok(Rendered { body, content_type, event: Some(id), until: None });
            }
            Page::Record(_) => "text/plain; charset=utf-8",
            Page::Archive(_) => "application/json",
            Page::Theme(_) => "text/css; charset=utf-8",
            Page::BracketPicture(_) => "image/svg+xml",
            _ => "text/html; charset=utf-8",
        };
        let now = app.now();
        let (text, event) =
            self.text(app, reader, Links { mode, here: Some(self), now: Some(now) }).await?;
        let until = match event.filter(|_| self.may_offer_sign_up()) {
            Some(event) => app.next_sign_up_change(event, now).await?,
            None => None,
        };
        let text =
            if content_type.starts_with("text/html") { with_preview_title(text) } else { text };
        Ok(Rendered { body: text.into_bytes(), content_type, event, until })
    }

    fn may_offer_sign_up(self) -> bool {
        use Page::*;
        matches!(self, Event(_) | Division(_) | Standings(_) | Rules(_) | Draw(..))
            || self.is_embedded()
    }

    async fn text(
        self,
        app: &App,
        reader: Reader<'_>,
        links: Links,
    ) -> Result<(String, Option<EventId>)> {
        let of_event = |id, page: fn(&EventView, Links) -> Result<String>| async move {
            Ok((page(&app.event(reader, id).await?, links)?, Some(id)))
        };
        let of_match = |id, page: fn(&MatchView, Links) -> Result<String>| async move {
            let view = app.match_view(reader, id).await?;
            Ok((page(&view, links)?, Some(view.division.event.id)))
        };
        match self {
            Page::Home => Ok((event::home(&app.events(reader).await?, links)?, None)),
            Page::Lesson(game) => Ok((lesson::page(game, links)?, None)),
            Page::Player(id) => Ok((player::page(&app.player(id).await?, links)?, None)),
            Page::Ranking(game, page) => {
                Ok((player::ranking(&app.ranking(game).await?, page, links)?, None))
            }
            Page::Event(id) => of_event(id, event::page).await,
            Page::Find(id) => of_event(id, find::page).await,
            Page::Medals(id) => of_event(id, medals::page).await,
            Page::Report(id) => {
                let (view, ruled) = app.event_and_rulings(reader, id).await?;
                Ok((report::page(&view, &ruled, links)?, Some(id)))
            }
            Page::Screen(id) => of_event(id, screen::page).await,
            Page::Theme(id) => Ok((theme::sheet(&app.event_alone(reader, id).await?)?, Some(id))),
            Page::Logo(_) => Err(Error::NotFound),
            Page::Archive(id) => Ok((app.archive(reader, id).await?, Some(id))),
            Page::Log(scope, page) => {
                let view = app.log_view(reader, scope, page).await?;
                Ok((log::page(&view, scope, page, links)?, Some(view.event.event.id)))
            }
            Page::Delegation(id) => {
                let view = app.event_of(reader, Subject::Entrant(id)).await?;
                Ok((delegation::page(&view, id, links)?, Some(view.event.id)))
            }
            Page::Division(id) | Page::EmbeddedMatches(id) => {
                of_division(app, reader, Subject::Division(id), |view| {
                    division::matches(view, None, None, links)
                })
                .await
            }
            Page::Standings(id) | Page::EmbeddedStandings(id) => {
                of_division(app, reader, Subject::Division(id), |view| {
                    division::standings(view, links)
                })
                .await
            }
            Page::Rules(id) => {
                of_division(app, reader, Subject::Division(id), |view| rules::page(view, links))
                    .await
            }
            Page::Draw(id, part) => {
                of_division(app, reader, Subject::Draw(id), |view| {
                    division::matches(view, Some(id), part, links)
                })
                .await
            }
            Page::BracketPicture(id) => {
                of_division(app, reader, Subject::Draw(id), |view| picture::bracket(view, id)).await
            }
            Page::Entrant(id) => {
                of_division(app, reader, Subject::Entrant(id), |view| {
                    entrant::page(view, id, links)
                })
                .await
            }
            Page::Match(id) => of_match(id, game::match_page).await,
            Page::Watch(id, _) => of_match(id, watch::page).await,
            Page::Replay(id) => {
                let (view, version) = app.entry_view(reader, id).await?;
                Ok((game::replay(&view, &version, links)?, Some(view.division.event.id)))
            }
            Page::Record(id) => {
                let (view, version) = app.entry_view(reader, id).await?;
                Ok((game::record(&view, &version)?, Some(view.division.event.id)))
            }
            Page::Ruling(id) => {
                let (view, voided) =
                    (app.match_of(reader, id).await?, app.voided_with(reader, id).await?);
                Ok((ruling::page(&view, id, &voided, links)?, Some(view.division.event.id)))
            }
        }
    }
}

async fn of_division(
    app: &App,
    reader: Reader<'_>,
    subject: Subject,
    page: impl FnOnce(&DivisionView) -> Result<String>,
) -> Result<(String, Option<EventId>)> {
    let view = app.division(reader, subject).await?;
    Ok((page(&view)?, Some(view.event.id)))
}

/// Repeats the title for link previews, since a template cannot use its block twice.
fn with_preview_title(html: String) -> String {
    let title =
        html.split_once("<title>").and_then(|(_, rest)| rest.split_once(" · Sungkahan</title>"));
    let tag =
        title.map(|(title, _)| format!("</title><meta property=\"og:title\" content=\"{title}\">"));
    tag.map_or_else(|| html.clone(), |tag| html.replacen("</title>", &tag, 1))
}
