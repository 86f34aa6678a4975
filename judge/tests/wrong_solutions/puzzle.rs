use crate::Verdict::{self, *};
use itertools::Itertools;
use judge::problems::acwing179::{self, UNSOLVABLE};
use judge::problems::codevs1225;
use judge::puzzle::Board;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use Mistake::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    EstimatesByInversions,
    EstimateCountsTheBlank,
    ReadsEverySecondCharacter,
    ClosesWhenPushed,
    Greedy,
    WrapsRoundRows,
    ParityCountsTheBlank,
    EvenMeansSolvable,
    NoWordForUnsolvable,
    NamesTheTilesMove,
    PrintsMovesBackwards,
    GivesUpAfter(usize),
    NeedsOneMove,
    CountsBoardsNotMoves,
    LosesTheLeadingZero,
    AimsAtTheOtherGoal,
}

#[test]
fn of_acwing179_are_rejected() {
    let traps = [
        (EstimatesByInversions, "inversions_are_no_estimate", Wa),
        (EstimateCountsTheBlank, "blank_is_not_a_tile", Wa),
        (ClosesWhenPushed, "assorted/135408762", Wa),
        (ReadsEverySecondCharacter, "statement_spacing", AnyFailure),
        (Greedy, "hard_for_a_star", Wa),
        (WrapsRoundRows, "deepest_a", Wa),
        (ParityCountsTheBlank, "sample", Wa),
        (NoWordForUnsolvable, "unsolvable", Wa),
        (NamesTheTilesMove, "sample", Wa),
        (PrintsMovesBackwards, "sample", Wa),
        (GivesUpAfter(30), "deepest_b", Wa),
        (NeedsOneMove, "extended/already_solved", Wa),
    ];
    crate::assert_traps("acwing179", &traps, |mistake, input| {
        Ok(match (mistake, solve(mistake, read(mistake, input)?, acwing179::GOAL)) {
            (Some(NoWordForUnsolvable), None) => String::new(),
            (_, None) => UNSOLVABLE.to_string(),
            (Some(PrintsMovesBackwards), Some(moves)) => moves.chars().rev().collect(),
            (Some(NamesTheTilesMove), Some(moves)) => moves.chars().map(opposite).collect(),
            (_, Some(moves)) => moves,
        })
    });
}

#[test]
fn of_codevs1225_are_rejected() {
    let traps = [
        (EvenMeansSolvable, "sample", Wa),
        (AimsAtTheOtherGoal, "sample", Wa),
        (CountsBoardsNotMoves, "one_move", Wa),
        (NeedsOneMove, "already_solved", Wa),
        (LosesTheLeadingZero, "deepest_with_leading_zero", AnyFailure),
        (GivesUpAfter(29), "hard_for_ida_star", Wa),
        (WrapsRoundRows, "hard_for_ida_star", Wa),
        (EstimateCountsTheBlank, "blank_is_not_a_tile", Wa),
        (NoWordForUnsolvable, "extended/unsolvable", Wa),
    ];
    crate::assert_traps("codevs1225", &traps, |mistake, input| {
        let goal =
            if mistake == Some(AimsAtTheOtherGoal) { acwing179::GOAL } else { codevs1225::GOAL };
        Ok(match (mistake, solve(mistake, read(mistake, input)?, goal)) {
            (Some(NoWordForUnsolvable), None) => String::new(),
            (_, None) => "-1".to_string(),
            (Some(CountsBoardsNotMoves), Some(moves)) => (moves.len() + 1).to_string(),
            (_, Some(moves)) => moves.len().to_string(),
        })
    });
}

fn opposite(letter: char) -> char {
    match letter {
        'u' => 'd',
        'd' => 'u',
        'l' => 'r',
        _ => 'l',
    }
}

/// The blank counts as a ninth tile, if at all.
fn inversions(board: Board, with_blank: bool) -> usize {
    let tiles = board.0.into_iter().filter(|&tile| with_blank || tile > 0);
    tiles.map(|tile| (tile + 8) % 9).tuple_combinations().filter(|(a, b)| a > b).count()
}

fn estimate(mistake: Option<Mistake>, board: Board, goal: Board) -> usize {
    let trips = |first_tile| (first_tile..9).map(|tile| board.cells_from_home(tile, goal));
    let manhattan = |first_tile| trips(first_tile).sum::<usize>();
    match mistake {
        Some(EstimatesByInversions) => inversions(board, true),
        Some(EstimateCountsTheBlank) => manhattan(0),
        Some(Greedy) => 100 * manhattan(1),
        _ => manhattan(1),
    }
}

fn moved(mistake: Option<Mistake>, mut board: Board, letter: char) -> Option<Board> {
    let blank = board.cell_of(0);
    match (mistake, letter, blank) {
        (Some(WrapsRoundRows), 'l', 3 | 6) => board.0.swap(blank, blank - 1),
        (Some(WrapsRoundRows), 'r', 2 | 5) => board.0.swap(blank, blank + 1),
        _ => return board.moved(letter),
    }
    Some(board)
}

fn read(mistake: Option<Mistake>, input: &str) -> Result<Board, Verdict> {
    let cells = match mistake {
        Some(LosesTheLeadingZero) => input.trim_start_matches('0').to_string(),
        Some(ReadsEverySecondCharacter) => input.chars().step_by(2).take(9).collect(),
        _ => input.to_string(),
    };
    Board::parse_all(&cells).map(|boards| boards[0]).map_err(|_| AnyFailure)
}

/// The parity test, then A*.
fn solve(mistake: Option<Mistake>, start: Board, goal: Board) -> Option<String> {
    let is = |kind| mistake == Some(kind);
    let parity = |board| inversions(board, is(ParityCountsTheBlank)) % 2;
    if parity(start) != if is(EvenMeansSolvable) { 0 } else { parity(goal) } {
        return None;
    }
    let mut closed = HashSet::new();
    let mut queue = BinaryHeap::from([Reverse((0, start.0, String::new()))]);
    loop {
        let Reverse((_, tiles, moves)) = queue.pop()?;
        if Board(tiles) == goal && !(is(NeedsOneMove) && moves.is_empty()) {
            return Some(moves);
        }
        if is(GivesUpAfter(moves.len())) || (!is(ClosesWhenPushed) && !closed.insert(tiles)) {
            continue;
        }
        for letter in "udlr".chars() {
            let Some(next) = moved(mistake, Board(tiles), letter) else { continue };
            if !is(ClosesWhenPushed) || closed.insert(next.0) {
                let f = moves.len() + 1 + estimate(mistake, next, goal);
                queue.push(Reverse((f, next.0, format!("{moves}{letter}"))));
            }
        }
    }
}
