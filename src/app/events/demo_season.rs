//! The demo's season: three schools play, alone and together, on another database, and send the files.

use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::app::events::demo_play::{Entered, Festival};
use crate::app::prelude::*;
use crate::app::{EventDetails, SeasonDetails, accounts, events, seasons};
use crate::tournament::{Settings, Stage};

const SCHOOLS: [(&str, [&str; 4]); 3] = [
    ("Sample Elementary", ["Bituin Munti", "Ulan Munti", "Alon Paslit", "Diwa Bunso"]),
    (
        "Example Central School",
        ["Kidlat Bulilit", "Luntian Bulilit", "Mutya Paslit", "Sinta Bunso"],
    ),
    ("Imaginary Hill School", ["Bayani Musmos", "Ligaya Musmos", "Agos Bunso", "Himig Paslit"]),
];

pub async fn stage_season(coordinator: &Actor) -> Result<()> {
    let details = SeasonDetails {
        name: "Sample District Season".into(),
        points: vec![10, 7, 5, 3],
        best: None,
        published: true,
    };
    let season = seasons::create(coordinator, details).await?;
    for file in play_at_schools().await? {
        seasons::receive(coordinator, season, file).await?;
    }
    Ok(())
}

async fn play_at_schools() -> Result<Vec<Vec<u8>>> {
    let folder = tempfile::tempdir().map_err(Error::internal)?;
    let app = &App::open(&folder.path().join("schools.db")).await?;
    let teacher = accounts::console_add_account(app, "Demo Teacher", None, true).await?;
    let mut files = Vec::new();
    let line = |school: usize, child: usize| {
        format!("{}, {}", SCHOOLS[school].1[child], SCHOOLS[school].0)
    };
    let meets =
        (0..SCHOOLS.len()).map(|at| (SCHOOLS[at].0, [0, 1, 2, 3].map(|child| line(at, child))));
    let friendly = ("Sample Friendly", [line(0, 1), line(1, 3), line(2, 3), line(0, 0)]);
    for (seed, (host, children)) in (0..).zip(meets.chain([friendly]).collect::<Vec<_>>()) {
        let details = EventDetails::named(&format!("{host} Meet"));
        let event = events::create_event(&teacher, details, true).await?.id;
        let [organiser, arbiter, scorer] = [(); 3].map(|()| teacher.clone());
        let mut meet =
            Festival { event, organiser, arbiter, scorer, dice: StdRng::seed_from_u64(seed) };
        let settings =
            Settings { youth: true, stages: vec![Stage::knockout(4)], ..Settings::default() };
        let division = meet.open("Under 12", &children.join("\n"), settings).await?;
        meet.play(division, &[Entered::WithMoves; 4]).await?;
        files.push(seasons::event_file(&teacher, event).await?);
    }
    app.close().await;
    Ok(files)
}
