//! acwing179: the moves that solve an 8-puzzle.

use super::{Case, Mistake, MAX_TRACED_STEPS};
use crate::input;
use crate::output::{excerpt, lines, visible};
use crate::puzzle::{Atlas, Board};
use anyhow::{anyhow, bail, ensure, Context, Result};
use fastrand::Rng;
use itertools::Itertools;
use std::collections::HashSet;
use std::fmt;
use std::sync::LazyLock;

pub const UNSOLVABLE: &str = "unsolvable";
pub const GOAL: Board = Board([1, 2, 3, 4, 5, 6, 7, 8, 0]);
pub static ATLAS: LazyLock<Atlas> = LazyLock::new(|| Atlas::new(GOAL));

pub struct Moves(pub Vec<Board>);

impl Case for Moves {
    const KEEPS_INPUT_CONTRACT: bool = true;
    const TIMED: &[&str] = &["sample", "slowest"];

    fn parse(text: &str) -> Result<Moves> {
        Board::parse_all(text).map(Moves)
    }

    fn answer(&self) -> Option<String> {
        let line = |&board| match ATLAS.distance(board) {
            Some(_) => ATLAS.shortest_moves(board),
            None => UNSOLVABLE.to_string(),
        };
        Some(self.0.iter().map(line).join("\n"))
    }

    fn random(rng: &mut Rng, size: f64) -> Moves {
        let board = ATLAS.random(rng, size.max(0.02));
        Moves(vec![if rng.u8(..6) == 0 { board.twin() } else { board }])
    }

    fn is_legal(&self) -> bool {
        matches!(self.0[..], [board] if board != GOAL)
    }

    /// A* pops only boards whose f is at most the answer, so we count those, layer by layer.
    fn has_short_trace(&self) -> bool {
        let [start] = self.0[..] else { return false };
        let Some(fewest) = ATLAS.distance(start) else { return false };
        let manhattan = |board: Board| (1..9).map(move |tile| board.cells_from_home(tile, GOAL));
        let (mut seen, mut layer) = (HashSet::from([start]), vec![start]);
        for g in 1..=fewest {
            let moved = layer.iter().flat_map(|board| board.moves()).map(|(_, board)| board);
            let in_reach = moved.filter(|&board| g + manhattan(board).sum::<usize>() <= fewest);
            layer = in_reach.filter(|&board| seen.insert(board)).collect();
            if seen.len() > MAX_TRACED_STEPS {
                return false;
            }
        }
        true
    }

    /// Most boards have several right answers, so the moves are replayed.
    fn find_mistake(input: &[u8], expected: &[u8], output: &[u8]) -> Result<Mistake> {
        let (expected, output) = (&lines(expected), &lines(output));
        let boards = input::read(input).and_then(|text| Board::parse_all(&text));
        let boards = boards.context("the input is not a list of boards")?;
        ensure!(expected.len() <= boards.len(), "the expected output has more lines than boards");
        for (index, &board) in boards.iter().enumerate() {
            // The line for a solved board is empty, so at the end of a file it may be missing.
            let line = |lines: &Vec<&[u8]>| visible(lines.get(index).copied().unwrap_or_default());
            let [best, answer] = [expected, output].map(line);
            let which = || format!("board {}", index + 1);
            match compare(board, &best, &answer).with_context(which)? {
                Some(why) if boards.len() > 1 => return Ok(Some(format!("{}: {why}", which()))),
                Some(why) => return Ok(Some(why)),
                None => {}
            }
        }
        Ok((output.len() > boards.len()).then(|| "more lines than boards".to_string()))
    }

    fn simpler(&self) -> Vec<Moves> {
        ATLAS.simpler(self.0[0]).into_iter().map(|board| Moves(vec![board])).collect()
    }

    fn heavy(rng: &mut Rng) -> Vec<(String, Moves)> {
        ATLAS.heavy(rng, Moves)
    }
}

fn compare(board: Board, best: &str, answer: &str) -> Result<Mistake> {
    let length = |moves| (moves != UNSOLVABLE).then(|| replay(board, moves));
    let fewest =
        length(best).transpose().map_err(|why| anyhow!("the expected output is wrong: {why}"))?;
    Ok(match (fewest, length(answer)) {
        (None, None) => None,
        (None, Some(Ok(_))) => bail!("the solution solved a board that is marked unsolvable"),
        (None, Some(Err(_))) => Some(format!(
            "wrong about solvability: expected \"{UNSOLVABLE}\", got {}",
            excerpt(answer)
        )),
        (Some(fewest), None) => Some(format!("wrong about solvability: {fewest} moves solve it")),
        (Some(_), Some(Err(why))) => Some(why),
        (Some(fewest), Some(Ok(moves))) if moves < fewest => {
            bail!("the solution's {moves} moves beat the expected {fewest}")
        }
        (Some(fewest), Some(Ok(moves))) => (moves > fewest).then(|| {
            let [best, answer] = [best, answer].map(excerpt);
            format!("not shortest: {moves} moves where {fewest} are enough; got {answer}, but {best} solves it")
        }),
    })
}

/// The number of `moves`, if they solve `board`.
fn replay(mut board: Board, moves: &str) -> Result<usize, String> {
    for (number, letter) in (1..).zip(moves.chars()) {
        let illegal = || format!("illegal move: {letter:?}, move {number} of {}", excerpt(moves));
        board = board.moved(letter).ok_or_else(illegal)?;
    }
    if board != GOAL {
        let end = board.to_string().replace('0', "x");
        return Err(format!("goal not reached: {} ends at {end}", excerpt(moves)));
    }
    Ok(moves.len())
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = |board: &Board| board.0.iter().join(" ").replace('0', "x");
        writeln!(f, "{}", self.0.iter().map(line).format("\n"))
    }
}

#[test]
fn layers_match_oeis_a089473() {
    assert_eq!(
        ATLAS.layers.iter().map(Vec::len).join(" "),
        "1 2 4 8 16 20 39 62 116 152 286 396 748 1024 1893 2512 4485 5638 9529 10878 16993 17110 \
         23952 20224 24047 15578 14560 6274 3910 760 221 2"
    );
}
