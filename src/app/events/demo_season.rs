//! The demo's season: three schools play on a database of their own, and send their files.

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::app::events::demo_play::{Entered, Festival};
use crate::app::{
    Actor, App, Error, EventDetails, Result, SeasonDetails, accounts, events, seasons,
};
use crate::tournament::{Settings, Stage};

const SCHOOLS: [(&str, [&str; 4]); 3] = [
    ("Sample Elementary", ["Bituin Munti", "Ulan Munti", "Alon Paslit", "Diwa Bunso"]),
    (
        "Example Central School",
        ["Kidlat Bulilit", "Luntian Bulilit", "Mutya Paslit", "Sinta Bunso"],
    ),
    ("Imaginary Hill School", ["Bayani Musmos", "Ligaya Musmos", "Agos Bunso", "Himig Paslit"]),
];

pub async fn stage_season(app: &App, coordinator: &Actor) -> Result<()> {
    let details = SeasonDetails {
        name: "Sample District Season".into(),
        points: vec![10, 7, 5, 3],
        best: None,
        published: true,
    };
    let season = seasons::create(app, coordinator, details).await?;
    for file in play_at_schools().await? {
        seasons::receive(app, coordinator, season, file).await?;
    }
    Ok(())
}

async fn play_at_schools() -> Result<Vec<Vec<u8>>> {
    let folder = tempfile::tempdir().map_err(Error::internal)?;
    let app = &App::open(&folder.path().join("schools.db")).await?;
    let (teacher, mut files) =
        (accounts::console_add_account(app, "Demo Teacher", None, true).await?, Vec::new());
    for (seed, (school, children)) in (0..).zip(SCHOOLS) {
        let event = events::create_event(
            app,
            &teacher,
            EventDetails::named(&format!("{school} Meet")),
            true,
        )
        .await?
        .id;
        let [organiser, arbiter, scorer] = [(); 3].map(|()| teacher.clone());
        let mut meet =
            Festival { app, event, organiser, arbiter, scorer, dice: StdRng::seed_from_u64(seed) };
        let settings =
            Settings { youth: true, stages: vec![Stage::knockout(4)], ..Settings::default() };
        let division = meet
            .open(
                "Under 12",
                &children.map(|child| format!("{child}, {school}")).join("\n"),
                settings,
            )
            .await?;
        meet.play(division, &[Entered::WithMoves; 4]).await?;
        files.push(seasons::event_file(app, &teacher, event).await?);
    }
    app.close().await;
    Ok(files)
}
