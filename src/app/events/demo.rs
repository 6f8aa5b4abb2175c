//! A made-up festival in mid-play.

use chrono::TimeDelta;
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::app::events::demo_play::{Entered, Festival, miscopy};
use crate::app::events::demo_season::stage_season;
use crate::app::prelude::*;
use crate::app::{
    Branding, Complaint, Credential, Decision, EntrantDetails, EntrantInput, EventDetails, Party,
    TableSettings, Taps, Terms, VoidLater, accounts, disputes, division, events, registration,
    results, secrets, tables,
};
use crate::game::comparison::parting;
use crate::game::tap_log::TapLog;
use crate::game::{Claim, Game, Record, Rules};
use crate::tournament::preset::Preset;
use crate::tournament::{EntryId, Finals, Format, Length, Settings, Stage, UserId};

const OPEN: &str = "Amihan Halimbawa, Barangay Uno\nBagwis Kunwari, Barangay Dos\n\
    Dalisay Huwaran, Barangay Tres\nHabagat Kathang-Isip, Barangay Uno\nLiwayway Alamat, Sample High School\n\
    Makisig Bugtong, Barangay Dos\nMayumi Salawikain, Barangay Tres\nSinag Halimbawa, Sample High School\n\
    Tala Kunwari, Barangay Uno\nDakila Huwaran, Barangay Dos\nHiraya Niño-Alamat, Barangay Tres\n\
    Lakan Bugtong, Sample High School\nMarikit Salawikain, Barangay Uno";
const UNDER_12: &str = "Bituin Munti, Sample Elementary\nKidlat Bulilit, Example Central School\n\
    Ulan Munti, Sample Elementary\nLuntian Bulilit, Example Central School\n\
    Alon Paslit, Sample Elementary\nMutya Paslit, Example Central School";
const KATRA: &str = "Fara Ohatra, Visitors\nKoto Ohatra, Visitors\nSinag Halimbawa, Sample High School\n\
    Soa Angano, Visitors\nTala Kunwari, Barangay Uno";

const TEAMS: &str = "Barangay Uno: Amihan Halimbawa, Tala Kunwari, Marikit Salawikain, Habagat Kathang-Isip\n\
    Barangay Dos: Bagwis Kunwari, Makisig Bugtong, Dakila Huwaran\n\
    Barangay Tres: Dalisay Huwaran, Mayumi Salawikain, Hiraya Niño-Alamat\n\
    Sample High School: Liwayway Alamat, Sinag Halimbawa, Lakan Bugtong";

pub struct Demo {
    pub administrator: UserId,
    pub event: EventId,
}

/// Fills an empty database.
pub async fn stage_festival(app: &App) -> Result<Demo> {
    use Entered::*;

    let started = app.now();
    app.shift_clock(TimeDelta::hours(-4));
    let organiser = accounts::users::add_locked_administrator(app, "Demo Organiser").await?;
    // First, so that the festival reuses the memory of the schools' database.
    stage_season(&organiser).await?;
    let mut details = EventDetails::named("Sample Harvest Festival");
    details.venue = Some("Imaginary Covered Court, Davao City".into());
    details.starts_on = Some(app.now().with_timezone(&details.time_zone).date_naive());
    events::create_event(&organiser, EventDetails::named("Sample School Intramurals"), false)
        .await?;
    let event = events::create_event(&organiser, details, true).await?.id;
    let mut festival = Festival {
        event,
        scorer: appoint(&organiser, event, "Demo Scorer", Role::Scorer).await?,
        arbiter: appoint(&organiser, event, "Demo Arbiter", Role::Arbiter).await?,
        organiser,
        dice: StdRng::seed_from_u64(7),
    };

    let with_third = Settings { stages: vec![Stage::knockout(4)], ..Settings::default() };
    let rules = Rules::usual(Game::KatraBoaoaka);
    let open = festival.open("Open", OPEN, with_third.clone()).await?;
    let under_12 =
        festival.open("Under 12", UNDER_12, Settings { youth: true, ..with_third }).await?;
    let best_of_three = Settings { rules, length: Length::best_of(3), ..Settings::default() };
    let katra = festival.open("Katra Cup", KATRA, best_of_three).await?;

    festival
        .play(under_12, &[WithMoves, AsWinner, WithMoves, AsCount, WithMoves, WithMoves])
        .await?;
    let morning = [
        WithMoves, Drawn, WithMoves, Corrected, Forfeited, AsCount, WithMoves, Miscopied, WithMoves,
    ];
    festival.play(open, &morning).await?;
    festival.play(katra, &[WithMoves; 4]).await?;

    let first = |count| OPEN.lines().take(count).collect::<Vec<_>>().join("\n");
    let mut groups = Preset::GroupsThenPlayOff.apply(Settings::default(), 7);
    groups.stages[1].finals =
        Some(Finals { rounds: 1, length: Length { games: 3, burnt_houses: true } });
    let double =
        Settings { stages: vec![Stage::new(Format::DoubleElimination)], ..Settings::default() };
    for (name, entrants, settings, games) in [
        ("Masters", first(7), groups, 13),
        ("Rapid Swiss", first(11), Preset::OneDaySwiss.apply(Settings::default(), 11), 17),
        ("Second Chance Cup", first(7), double, 7),
        ("Barangay Teams", TEAMS.to_owned(), Preset::TeamEvent.apply(Settings::default(), 4), 13),
    ] {
        let division = festival.open(name, &entrants, settings).await?;
        festival.play(division, &vec![WithMoves; games]).await?;
    }
    let settled = festival.protest(under_12, "I think that I lifted another pit.").await?;
    let reason = "Only the entered record replays to its count.";
    disputes::rule(&festival.arbiter, settled, &Decision::Stands, reason, &VoidLater::No, None)
        .await?;
    festival.protest(katra, "My own sheet has another hole at this move.").await?;
    festival.open_sign_up().await?;
    let announcements = vec![
        "Lunch is served at noon, behind the stage.".into(),
        "Sign up for the Sunday Blitz before six.".into(),
    ];
    let branding = Branding { announcements, ..Branding::default() };
    events::set_branding(&festival.organiser, event, branding).await?;
    app.shift_clock(started - app.now());
    festival.open_tables().await?;
    Ok(Demo { administrator: festival.organiser.id, event })
}

async fn appoint(organiser: &Actor, event: EventId, name: &str, role: Role) -> Result<Actor> {
    let app = &organiser.app;
    let account = accounts::console_add_account(app, name, None, false).await?;
    accounts::appoint(organiser, event, name, None, role).await?;
    let session = accounts::start_session(app, account.id).await?;
    accounts::authenticate(app, Credential::Session, &session).await
}

impl Festival {
    /// A division for tomorrow, which is full, so that the last to sign up waits.
    async fn open_sign_up(&self) -> Result<()> {
        let organiser = &self.organiser;
        let id =
            events::create_division(organiser, self.event, "Sunday Blitz", Settings::default())
                .await?;
        let terms = Terms { is_on: true, cap: Some(4), ..Terms::default() };
        registration::set_sign_up_terms(organiser, id, terms).await?;
        let entrants = OPEN.lines().skip(2).take(5).filter_map(|line| line.split_once(", "));
        for (name, delegation) in entrants {
            let details = EntrantDetails {
                name: name.into(),
                delegation: Some(delegation.into()),
                seed: None,
            };
            let input = EntrantInput { details, ..EntrantInput::default() };
            let from = [127, 0, 0, 1].into();
            registration::sign_up(&organiser.app, from, id, &secrets::random(), &input).await?;
        }
        let party = Party::Delegation("Barangay Uno".into());
        registration::check_in(organiser, self.event, &party, true).await.map(drop)
    }

    /// Matches are called to six tables, and the game at the first is half recorded.
    async fn open_tables(&mut self) -> Result<()> {
        let app = &self.organiser.app;
        let settings = TableSettings { tables: 6, automatic: true, no_show_minutes: 5 };
        tables::set_table_settings(&self.organiser, self.event, settings).await?;
        let hall = tables::hall(app, Reader::Public, self.event).await?;
        let called: Vec<_> =
            (1..=5).filter_map(|table| Some(hall.at_table(table)?.1.match_id)).collect();
        for &id in &called {
            tables::start_match(&self.scorer, id).await?;
        }
        let first = *called.first().ok_or(Error::NotFound)?;
        let view = results::match_view(app, Reader::Public, first).await?;
        let due_game = view.due_game(1).ok_or(Error::NotFound)?;
        let record = self.game(&view.division.facts.settings, due_game.set_up(false), false);
        let tap_log = TapLog::of(&record.up_to(15).1);
        let taps = Taps {
            board: 1,
            key: due_game.key,
            phone: "demo".into(),
            counter: 1,
            tap_log,
            take_over: None,
        };
        results::keep_taps(&self.scorer, view.id, taps).await.map(drop)
    }

    /// The loser of a division's first game protests, with a scoresheet that has a slip in it.
    async fn protest(&self, division: DivisionId, statement: &str) -> Result<EntryId> {
        let app = &self.scorer.app;
        let view = division::view(app, Reader::Public, Subject::Division(division)).await?;
        let entry = view.facts.entries.iter().next().ok_or(Error::NotFound)?;
        let (_, version) = results::entry_view(app, Reader::Public, entry.id).await?;
        let record = version.record().ok_or(Error::NotFound)?;
        let [south, north] = record.replay().score;
        let sheet = Record { claim: Some(Claim::Count([north, south])), ..miscopy(&record) };
        let complaint = Complaint {
            entrant: entry.seats[usize::from(entry.winner() == Some(entry.seats[0]))],
            at_move: parting([&record, &sheet]).map(|parting| parting.at_move),
            statement: statement.into(),
            record: Some(sheet.to_string()),
        };
        disputes::file_protest(&self.scorer, entry.id, &complaint).await?;
        Ok(entry.id)
    }
}
