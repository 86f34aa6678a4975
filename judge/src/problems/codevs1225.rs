//! codevs1225: the fewest moves for an 8-puzzle.

use super::{Case, Limits, Setup};
use crate::puzzle::{Atlas, Board};
use anyhow::Result;
use fastrand::Rng;
use itertools::Itertools;
use std::fmt;
use std::sync::LazyLock;

pub const GOAL: Board = Board([1, 2, 3, 8, 0, 4, 7, 6, 5]);
pub static ATLAS: LazyLock<Atlas> = LazyLock::new(|| Atlas::new(GOAL));

pub struct Distance(pub Vec<Board>);

impl Case for Distance {
    const LIMITS: Limits = Limits { seconds: 1.0, mib: 125 };
    const SETUP: Setup = Setup::LUOGU;
    const KEEPS_INPUT_CONTRACT: bool = true;
    const TIMED: &[&str] = &["sample", "slowest"];

    fn parse(text: &str) -> Result<Distance> {
        Board::parse_all(text).map(Distance)
    }

    fn answer(&self) -> Option<String> {
        let line = |&board| ATLAS.distance(board).map_or(-1, |moves| moves as i32);
        Some(self.0.iter().map(line).join("\n"))
    }

    fn random(rng: &mut Rng, size: f64) -> Distance {
        Distance(vec![ATLAS.random(rng, size)])
    }

    fn is_legal(&self) -> bool {
        matches!(self.0[..], [board] if ATLAS.distance(board).is_some())
    }

    /// The trace has a line for each move.
    fn has_short_trace(&self) -> bool {
        self.is_legal()
    }

    fn simpler(&self) -> Vec<Distance> {
        ATLAS.simpler(self.0[0]).into_iter().map(|board| Distance(vec![board])).collect()
    }

    fn heavy(rng: &mut Rng) -> Vec<(String, Distance)> {
        ATLAS.heavy(rng, Distance)
    }
}

impl fmt::Display for Distance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.0.iter().format("\n"))
    }
}

#[test]
fn layers_match_oeis_a089474() {
    assert_eq!(
        ATLAS.layers.iter().map(Vec::len).join(" "),
        "1 4 8 8 16 32 60 72 136 200 376 512 964 1296 2368 3084 5482 6736 11132 12208 18612 18444 \
         24968 19632 22289 13600 11842 4340 2398 472 148"
    );
}
