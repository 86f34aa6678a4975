//! # 8-puzzle, the moves (AcWing 179; POJ 1077, HDU 1043)
//!
//! **Task.** Print a shortest string of the blank's moves (`u d l r`) that turns a board into
//! `12345678x`, or `unsolvable`. This problem's page says where it can be judged.
//!
//! **Idea.** Inversion parity rules out half of the boards; A* solves the rest. The Manhattan
//! distance lets every tile slide home as if it were alone. We sharpen it by sliding them home
//! four at a time, so that tiles which block each other pay for it: a pattern database, which the
//! compiler works out by a 0-1 BFS. The queue is two stacks, and boards and paths are packed into
//! machine words.
//!
//! **Complexity.** O(1) a board expanded, and the estimate spares over 99% of the 181,440 boards.
//!
//! **Tested** on all 362,880 boards against a plain BFS. Not submitted to a live judge.

use std::collections::HashSet;
use std::io::{self, Read, Write};
use std::{mem, process};

// ---- A* ----

/// Expands the board with the lowest f = moves made + estimate. `start` must be solvable.
///
/// A move changes the estimate by exactly one, so f either stays or rises by two. Two stacks are
/// therefore a whole priority queue, and the newest (deepest) board wins ties:
///
///     f = 5 + 9  -- estimate falls -->  6 + 8  = 14, onto `lowest_f`
///                -- estimate rises -->  6 + 10 = 16, onto `next_f`
fn shortest_path(start: Board, expanded: &mut HashSet<u64>) -> Path {
    let (mut lowest_f, mut next_f) = (vec![(start, Path::default())], Vec::new());
    expanded.clear();
    loop {
        while let Some((board, path)) = lowest_f.pop() {
            if estimate(board) == 0 {
                return path;
            }
            // f never falls along a path, so the first visit to a board was by a shortest one.
            if !expanded.insert(board.tiles) {
                continue;
            }
            for &(direction, cell) in MOVES[board.blank].iter().filter(|m| !path.is_undone_by(m.0))
            {
                let next = board.slide(cell);
                let is_closer = estimate(next) < estimate(board);
                let stack = if is_closer { &mut lowest_f } else { &mut next_f };
                stack.push((next, path.then(direction)));
            }
        }
        mem::swap(&mut lowest_f, &mut next_f);
    }
}

// ---- The estimate ----

/// Four base-9 digits: where the four tiles of a group are.
const PLACINGS: usize = 9 * 9 * 9 * 9;

/// The fewest moves of a group's own tiles that bring it home, by its placing and the blank's cell.
type GroupCosts = [[u8; 9]; PLACINGS];

static TILES_1_TO_4: GroupCosts = group_costs(1);
static TILES_5_TO_8: GroupCosts = group_costs(5);

/// The moves that tiles 1 to 4 need among themselves, plus those that 5 to 8 need:
///
///     2 1 3     2 1 3     . . .     Manhattan sees 1, 2, 7 and 8 a step from home, and says 4.
///     4 5 6  =  4 . .  +  . 5 6     The two tables know that tiles must go round each other,
///     8 7 x     . . x     8 7 x     and say 20. The truth is 22.
///
/// The sum is never too high, since a real solution brings both groups home, and each of its moves
/// counts for only one group.
///
/// A move changes it by exactly one. For the other group the blank crosses a free cell, which
/// changes nothing. For the tile's own group the move can be undone at a cost of one, so the cost
/// changes by at most one. Each counted move changes the group's Manhattan distance by one, so the
/// cost and that distance are both odd or both even. The distance has changed by one, so the cost
/// cannot have stayed the same.
fn estimate(board: Board) -> u8 {
    TILES_1_TO_4[board.places % PLACINGS][board.blank]
        + TILES_5_TO_8[board.places / PLACINGS][board.blank]
}

/// A 0-1 BFS from the goal on a board that holds only the tiles `first..first + 4`. The blank
/// crosses the other cells for free.
const fn group_costs(first: usize) -> GroupCosts {
    const REACHABLE: usize = 9 * 8 * 7 * 6 * 5;
    let mut goal = Board::BARE;
    let mut tile = first;
    while tile < first + 4 {
        goal = goal.with(tile, tile - 1);
        tile += 1;
    }
    let unit = PLACE_VALUE[first];
    let mut costs = [[u8::MAX; 9]; PLACINGS];
    costs[goal.places / unit][goal.blank] = 0;

    // A `const fn` has no `VecDeque` and no `for`: the deque starts in the middle of an array.
    let mut deque = [(goal, 0, goal.blank); 2 * REACHABLE];
    let (mut front, mut back) = (REACHABLE, REACHABLE + 1);
    while front < back {
        let (board, cost, came_from) = deque[front];
        front += 1;
        let mut moves = MOVES[board.blank];
        while let &[(_, cell), ref rest @ ..] = moves {
            moves = rest;
            // Never stepping back keeps this within the million steps that Rust 1.63 will evaluate.
            if cell == came_from {
                continue;
            }
            let next = board.slide(cell);
            let placing = next.places / unit;
            let next_cost = cost + (next.tiles != board.tiles) as u8;
            if next_cost < costs[placing][cell] {
                costs[placing][cell] = next_cost;
                if next_cost == cost {
                    front -= 1;
                    deque[front] = (next, next_cost, board.blank);
                } else {
                    deque[back] = (next, next_cost, board.blank);
                    back += 1;
                }
            }
        }
    }
    costs
}

// ---- Boards and paths ----

/// The tile in each cell, in reading order. The blank is 0.
type Cells = [u8; 9];

/// A move carries a tile past none or two others, so the parity of the inversions never changes.
/// The goal has none. Here 3 moves up past 4 and 5, and two inversions go:
///
///     1 2 x
///     4 5 3     1 2 4 5 3 7 8 6  ->  1 2 3 4 5 7 8 6
///     7 8 6
fn is_solvable(cells: &Cells) -> bool {
    let smaller_after = |i: usize| cells[i..].iter().filter(move |&&t| t != 0 && t < cells[i]);
    (0..9).flat_map(smaller_after).count() % 2 == 0
}

const LETTERS: [char; 4] = ['u', 'd', 'l', 'r'];
const UP: u64 = 0;
const DOWN: u64 = 1;
const LEFT: u64 = 2;
const RIGHT: u64 = 3;

/// For each cell of the blank: the directions it can take, and the cells they lead to.
const MOVES: [&[(u64, usize)]; 9] = [
    &[(DOWN, 3), (RIGHT, 1)],
    &[(DOWN, 4), (LEFT, 0), (RIGHT, 2)],
    &[(DOWN, 5), (LEFT, 1)],
    &[(UP, 0), (DOWN, 6), (RIGHT, 4)],
    &[(UP, 1), (DOWN, 7), (LEFT, 3), (RIGHT, 5)],
    &[(UP, 2), (DOWN, 8), (LEFT, 4)],
    &[(UP, 3), (RIGHT, 7)],
    &[(UP, 4), (LEFT, 6), (RIGHT, 8)],
    &[(UP, 5), (LEFT, 7)],
];

/// What each tile's digit is worth in `Board::places`.
const PLACE_VALUE: [usize; 9] = [0, 1, 9, 81, 729, 6561, 59049, 531441, 4782969];

/// The goal has `tiles` 0x087654321 and, in base 9, `places` 76543210. Its low four digits are the
/// placing of tiles 1 to 4, and its high four that of 5 to 8.
#[derive(Clone, Copy)]
struct Board {
    /// Which tile is in each cell, four bits a cell.
    tiles: u64,
    /// Which cell each tile is in, one base-9 digit a tile: an index into the estimate's tables.
    places: usize,
    blank: usize,
}

impl Board {
    /// No tiles yet, and the blank at home.
    const BARE: Board = Board { tiles: 0, places: 0, blank: 8 };

    fn new(cells: &Cells) -> Board {
        let place = |board: Board, cell: usize| match cells[cell] {
            0 => Board { blank: cell, ..board },
            tile => board.with(tile as usize, cell),
        };
        (0..9).fold(Board::BARE, place)
    }

    const fn with(mut self, tile: usize, cell: usize) -> Board {
        self.tiles |= (tile as u64) << (4 * cell);
        self.places += PLACE_VALUE[tile] * cell;
        self
    }

    /// The board after the blank trades places with the tile in `cell`.
    const fn slide(self, cell: usize) -> Board {
        let shift = 4 * cell;
        let tile = (self.tiles >> shift) & 15;
        let value = PLACE_VALUE[tile as usize];
        Board {
            tiles: self.tiles ^ (tile << shift) ^ (tile << (4 * self.blank)),
            places: self.places + value * self.blank - value * cell,
            blank: cell,
        }
    }
}

/// The moves made so far, two bits each, the latest lowest. No board needs more than 31.
/// With `u d l r` as 0 to 3, `drr` is 01 11 11.
#[derive(Clone, Copy, Default)]
struct Path {
    directions: u64,
    length: u8,
}

impl Path {
    fn then(self, direction: u64) -> Path {
        Path { directions: (self.directions << 2) | direction, length: self.length + 1 }
    }

    /// Opposite directions differ in their lowest bit only.
    fn is_undone_by(self, direction: u64) -> bool {
        self.length > 0 && self.directions & 3 == direction ^ 1
    }

    fn letters(self) -> impl Iterator<Item = char> {
        let letter = move |age: u8| LETTERS[(self.directions >> (2 * age)) as usize & 3];
        (0..self.length).rev().map(letter)
    }
}

// ---- Input and output ----

const MAX_INPUT_MIB: usize = 16;

fn main() {
    let printed = run(io::stdin()).and_then(|answers| {
        let written = io::stdout().write_all(answers.as_bytes());
        written.map_err(|error| format!("cannot write the answer: {error}"))
    });
    if let Err(cause) = printed {
        eprintln!("error: {cause}");
        process::exit(2);
    }
}

fn run(input: impl Read) -> Result<String, String> {
    // This is room for the worst board, since growing the set would hash every board again.
    let mut expanded = HashSet::with_capacity(1500);
    let mut answers = String::new();
    for cells in parse(&read_text(input)?)? {
        if is_solvable(&cells) {
            answers.extend(shortest_path(Board::new(&cells), &mut expanded).letters());
        } else {
            answers.push_str("unsolvable");
        }
        answers.push('\n');
    }
    Ok(answers)
}

fn read_text(input: impl Read) -> Result<String, String> {
    let limit = MAX_INPUT_MIB << 20;
    let mut bytes = Vec::new();
    let read = input.take(limit as u64 + 1).read_to_end(&mut bytes);
    if read.map_err(|error| format!("cannot read the input: {error}"))? > limit {
        return Err(format!("the input is over {MAX_INPUT_MIB} MiB"));
    }
    String::from_utf8(bytes).map_err(|_| "the input is not UTF-8 text".to_string())
}

fn parse(text: &str) -> Result<Vec<Cells>, String> {
    // Windows tools add a byte-order mark and a closing Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end().trim_end_matches('\u{1a}');
    let mut boards = Vec::new();
    let mut cells = [0; 9];
    let mut filled = 0;
    // U+FF0C is the comma of a Chinese keyboard.
    for symbol in text.chars().filter(|&c| !c.is_whitespace() && c != ',' && c != '\u{ff0c}') {
        let (number, shown) = (boards.len() + 1, symbol.escape_default());
        let tile = match symbol {
            'x' | 'X' => 0,
            '0'..='8' => symbol as u8 - b'0',
            _ => return Err(format!("board {number}: '{shown}' is not 1 to 8, x or 0")),
        };
        if cells[..filled].contains(&tile) {
            return Err(format!("board {number}: '{shown}' is a repeat"));
        }
        cells[filled] = tile;
        filled = (filled + 1) % 9;
        if filled == 0 {
            boards.push(cells);
        }
    }
    if filled > 0 || boards.is_empty() {
        let number = boards.len() + 1;
        return Err(format!("board {number}: only {filled} of its 9 cells are given"));
    }
    Ok(boards)
}

#[cfg(test)]
mod tests;
