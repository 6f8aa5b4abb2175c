//! How fast the real binary verifies a long file, and whether its memory grows with the file.

use std::io::Write;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;

use rand::{RngExt, SeedableRng};
use sungkahan::internal::game::playout::play_out;
use sungkahan::internal::game::{Game, Opening, Position, Rules};

mod memory;
mod report;

const GAMES: usize = 100_000;
/// 180,000 games a second.
const MOST_MS: u64 = 555;

fn verify(file: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sungkahan"));
    command.args(["verify", file]).stdin(Stdio::piped()).stdout(Stdio::null());
    command
}

fn main() -> ExitCode {
    let mut dice = rand::rngs::StdRng::seed_from_u64(8);
    let mut game = || {
        play_out(Rules::default(), Position::set_up(Game::Sungka), Opening::Simultaneous, |n| {
            dice.random_range(0..n)
        })
    };
    let games: String = (0..GAMES).map(|_| format!("{}\n", game())).collect();
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(games.as_bytes()).unwrap();
    let time = |_| {
        let started = Instant::now();
        assert!(verify(file.path().to_str().unwrap()).status().unwrap().success());
        started.elapsed()
    };
    let is_quick =
        report::report("Verifying 100,000 games", (0..15).map(time).collect(), 50, MOST_MS);

    let mut child = verify("-").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let peaks = [1, 4].map(|copies| {
        (0..copies).for_each(|_| input.write_all(games.as_bytes()).unwrap());
        memory::peak_megabytes(&child)
    });
    drop(input);
    assert!(child.wait().unwrap().success());
    println!("Memory after 100,000 games {:.1} MB, after 500,000 {:.1} MB", peaks[0], peaks[1]);
    if is_quick && peaks[1] <= peaks[0] + 1.0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
