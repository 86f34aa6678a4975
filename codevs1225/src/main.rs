//! # 8-puzzle, the distance (Codevs 1225; Luogu P1379)
//!
//! **Task.** Print the fewest moves that turn a board into `123804765`, or `-1` if none do.
//! Submit at <https://www.luogu.com.cn/problem/P1379>.
//!
//! **Idea.** Inversion parity rules out half of the boards; bidirectional BFS solves the rest.
//! Two facts shrink the search ninefold. The blank is at the middle of a side after every second
//! move, so we take two moves at a time. And the goal is a ring of tiles in order, which looks
//! the same from all four sides, so we always look at a board from the blank's side. It is then
//! eight octal digits, a move is a few shifts, and the boards seen are a bitset.
//!
//! **Complexity.** O(1) a board visited, in a space of 20,160 rather than 181,440.
//!
//! **Tested** on all 362,880 boards against a plain BFS. Not submitted to a live judge.

use std::io::{self, Read, Write};
use std::{mem, process};

// ---- Bidirectional BFS ----

struct Search {
    forward: Side,
    backward: Side,
}

impl Search {
    fn new() -> Search {
        Search { forward: Side::new(), backward: Side::new() }
    }

    /// `cells` must be solvable. A solution is an opening move if the blank is not on a side, then
    /// pairs of moves, then one into the centre.
    fn fewest_moves(&mut self, cells: &Cells) -> u32 {
        if *cells == GOAL {
            return 0;
        }
        let (opening_moves, starts) = opening(cells);
        self.forward.restart(&starts);
        self.backward.restart(&[Ring::ALMOST_SOLVED]);
        opening_moves + 2 * self.layers_until_meeting() + 1
    }

    /// Adding whole layers keeps this exact. If the sides have not met after n layers in all, then
    /// their ends are more than n layers apart.
    fn layers_until_meeting(&mut self) -> u32 {
        let (mut latest, mut other) = (&mut self.forward, &mut self.backward);
        let mut layers = 0;
        while !latest.layer().iter().any(|&ring| other.has_seen(ring)) {
            if other.layer().len() < latest.layer().len() {
                mem::swap(&mut latest, &mut other);
            }
            latest.add_layer();
            layers += 1;
        }
        layers
    }
}

/// One bit for each value of six octal digits.
const SEEN_WORDS: usize = (1 << 18) / 64;

/// One of the two searches.
struct Side {
    seen: Vec<u64>,
    /// Every ring seen, nearest first.
    rings: Vec<Ring>,
    /// Where the latest layer starts in `rings`.
    frontier: usize,
}

impl Side {
    fn new() -> Side {
        Side { seen: vec![0; SEEN_WORDS], rings: Vec::new(), frontier: 0 }
    }

    /// Wipes only the words in use, so that an easy board stays cheap.
    fn restart(&mut self, starts: &[Ring]) {
        for ring in self.rings.drain(..) {
            self.seen[ring.bit().0] = 0;
        }
        self.frontier = 0;
        for &ring in starts {
            self.visit(ring);
        }
    }

    fn has_seen(&self, ring: Ring) -> bool {
        let (word, bit) = ring.bit();
        self.seen[word] & bit != 0
    }

    fn visit(&mut self, ring: Ring) {
        if !self.has_seen(ring) {
            let (word, bit) = ring.bit();
            self.seen[word] |= bit;
            self.rings.push(ring);
        }
    }

    fn layer(&self) -> &[Ring] {
        &self.rings[self.frontier..]
    }

    fn add_layer(&mut self) {
        let layer = self.frontier..self.rings.len();
        self.frontier = layer.end;
        for index in layer {
            for &next in &self.rings[index].two_moves_away() {
                self.visit(next);
            }
        }
    }
}

// ---- Boards ----

/// The tile in each cell, in reading order. The blank is 0.
type Cells = [u8; 9];

const GOAL: Cells = [1, 2, 3, 8, 0, 4, 7, 6, 5];
const CENTRE: usize = 4;

/// The cells round the centre, clockwise from the top. Even slots are sides, odd ones corners.
const RIM: [usize; 8] = [1, 2, 5, 8, 7, 6, 3, 0];

/// A move carries a tile past none or two others, so the parity of the inversions never changes.
/// The goal has seven.
fn is_solvable(cells: &Cells) -> bool {
    let smaller_after = |i: usize| cells[i..].iter().filter(move |&&t| t != 0 && t < cells[i]);
    (0..9).flat_map(smaller_after).count() % 2 == 1
}

/// A board whose blank is on a side, turned so that this side is the top.
///
/// Each slot of the rim is an octal digit that says in which slot its tile belongs. Slot 0, the
/// lowest digit, is the blank's, so it holds the centre tile instead:
///
///     slots     the goal    a board    its ring
///     7 0 1     1 2 3       2 _ 3      0 6 1
///     6   2     8 _ 4       1 8 4      7   2      slots 0 to 7:  6 1 2 3 4 5 7 0
///     5 4 3     7 6 5       7 6 5      5 4 3
#[derive(Clone, Copy)]
struct Ring(u32);

impl Ring {
    /// All four boards that are one move from the goal.
    const ALMOST_SOLVED: Ring = Ring(0o76543210);

    /// The blank must be in the slot `blank`, an even one.
    fn new(cells: &Cells, blank: usize) -> Ring {
        let digit = |slot: usize| {
            let tile = cells[if slot == blank { CENTRE } else { RIM[slot] }];
            // The goal counts up clockwise from the 2 in slot 0.
            u32::from((tile + 6) % 8) << (3 * slot)
        };
        (0..blank / 2).fold(Ring((0..8).map(digit).sum()), |ring, _| ring.turn())
    }

    /// A quarter turn: slot 2 becomes slot 0, both as a place and as a tile's home.
    ///
    ///     6 1 2 3 4 5 7 0  -- shift -->  2 3 4 5 7 0 6 1  -- less 2 -->  0 1 2 3 5 6 4 7
    fn turn(self) -> Ring {
        const TWOS: u32 = 0o22222222;
        let digits = (self.0 >> 6) | ((self.0 & 0o77) << 18);
        // Subtracts 2 from every digit, modulo 8: flip its middle bit, and borrow if that was 0.
        Ring(digits ^ TWOS ^ ((!digits & TWOS) << 1))
    }

    /// Slots 0, 1 and 2 take the tiles of slots 1, 2 and 0, as when the blank rounds the corner:
    ///
    ///     2 _ 3     2 3 4
    ///     1 8 4  -> 1 8 _      6 1 2 3 4 5 7 0  ->  1 2 6 3 4 5 7 0, and then a turn
    ///     7 6 5     7 6 5
    fn cycle_corner(self) -> Ring {
        Ring((self.0 & !0o777) | ((self.0 & 0o770) >> 3) | ((self.0 & 0o7) << 6))
    }

    /// The blank goes through the centre to one of three sides, or round one of two corners.
    ///
    /// Through the centre, the centre tile fills the blank's old slot, and the tile in the blank's
    /// new slot takes the centre. Both are already written in those slots, so only the view turns.
    fn two_moves_away(self) -> [Ring; 5] {
        let right = self.turn();
        let bottom = right.turn();
        let left = bottom.turn();
        let clockwise = self.cycle_corner().turn();
        // Going anticlockwise undoes going clockwise, so it turns back and then cycles back. Three
        // turns are one turn back, and two cycles of three digits are one cycle back.
        let anticlockwise = left.cycle_corner().cycle_corner();
        [right, bottom, left, clockwise, anticlockwise]
    }

    /// A word and a bit of `Side::seen`. The first six digits tell solvable rings apart. Swapping
    /// the last two would swap two tiles, which makes a solvable board unsolvable. So `6 1 2 3 4 5`
    /// goes on `7 0`, never `0 7`.
    fn bit(self) -> (usize, u64) {
        (self.0 as usize / 64 % SEEN_WORDS, 1 << (self.0 % 64))
    }
}

/// How many moves put the blank on a side (0 or 1), and the rings that they can give.
fn opening(cells: &Cells) -> (u32, Vec<Ring>) {
    let blank = cells.iter().take_while(|&&tile| tile != 0).count();
    let distance = |cell: usize| (cell / 3).abs_diff(blank / 3) + (cell % 3).abs_diff(blank % 3);
    let slide_to = |side: usize| {
        let mut cells = *cells;
        cells.swap(blank, RIM[side]);
        Ring::new(&cells, side)
    };
    let sides_in_reach = (0..8).step_by(2).filter(|&side| distance(RIM[side]) <= 1);
    (u32::from(blank % 2 == 0), sides_in_reach.map(slide_to).collect())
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
    let mut search = Search::new();
    let mut answers = String::new();
    for cells in parse(&read_text(input)?)? {
        if is_solvable(&cells) {
            answers.push_str(&search.fewest_moves(&cells).to_string());
        } else {
            answers.push_str("-1");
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
