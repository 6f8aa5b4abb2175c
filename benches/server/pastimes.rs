//! People in the hall who play the strongest computer and fetch pictures.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::running::Running;

const PEOPLE: u32 = 20;
/// Far quicker than anyone plays.
const PAUSE: Duration = Duration::from_secs(2);
const MOVES_A_PICTURE: u32 = 4;
const NEW_GAME: &str = "/practice?against=hard";

/// Until `is_over`. Returns the times of the computer's answers, and of the pictures.
pub async fn run(server: &Running, divisions: &[i64], is_over: &Cell<bool>) -> [Vec<Duration>; 2] {
    let fetched = &Cell::new(0);
    let person = async |number: u32| {
        let (mut next, mut times) = (NEW_GAME.to_owned(), [Vec::new(), Vec::new()]);
        tokio::time::sleep(PAUSE * number / PEOPLE).await;
        for turn in (number..).take_while(|_| !is_over.get()) {
            let started = Instant::now();
            let page = String::from_utf8(server.get(&next).await.1).unwrap();
            times[0].push(started.elapsed());
            let mut links = page.split("href=\"").filter_map(|rest| rest.split('"').next());
            next =
                links.find(|link| link.contains("tap=")).unwrap_or(NEW_GAME).replace("&#38;", "&");
            if turn.is_multiple_of(MOVES_A_PICTURE) {
                // Six for each division, which is more than a run fetches, so none is cached.
                let at = fetched.replace(fetched.get() + 1);
                let (division, round) = (divisions[at % divisions.len()], at / divisions.len());
                let (language, shape) =
                    (["", "/fil", "/ceb"][round % 3], ["wide", "square"][round / 3 % 2]);
                times[1].push(
                    server
                        .get(&format!(
                            "{language}/divisions/{division}/pictures/bracket/{shape}.png"
                        ))
                        .await
                        .0,
                );
            }
            tokio::time::sleep(PAUSE).await;
        }
        times
    };
    let all = join_all((0..PEOPLE).map(person)).await;
    [0, 1].map(|kind| all.iter().flat_map(|times| times[kind].clone()).collect())
}
