//! A* with the plain Manhattan distance. `--trace` narrates the search on stderr.

use itertools::Itertools;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::io::{self, Read};

/// The nine cells in reading order.
type Board = Vec<char>;

fn is_solvable(board: &Board) -> bool {
    let tiles = board.iter().filter(|&&tile| tile != 'x');
    tiles.tuple_combinations().filter(|(earlier, later)| earlier > later).count() % 2 == 0
}

/// This is never too high, because a move takes one tile one cell. The blank is not a tile.
fn manhattan(board: &Board) -> usize {
    let distance = |(cell, tile): (usize, &char)| {
        let home = tile.to_digit(10)? as usize - 1;
        Some((cell / 3).abs_diff(home / 3) + (cell % 3).abs_diff(home % 3))
    };
    board.iter().enumerate().filter_map(distance).sum()
}

fn moved(board: &Board, letter: char) -> Option<Board> {
    let blank = board.iter().position(|&tile| tile == 'x')?;
    let cell = match (letter, blank / 3, blank % 3) {
        ('u', 1.., _) => blank - 3,
        ('d', 0..=1, _) => blank + 3,
        ('l', _, 1..) => blank - 1,
        ('r', _, 0..=1) => blank + 1,
        _ => return None,
    };
    let mut next = board.clone();
    next.swap(blank, cell);
    Some(next)
}

fn shortest_moves(start: &Board, trace: bool) -> Option<String> {
    if !is_solvable(start) {
        return None;
    }
    let mut expanded = HashSet::new();
    // The lowest f is popped first, and of those the lowest h. A `BinaryHeap` pops its largest
    // entry, and `Reverse` turns that into the smallest.
    let entry = |board: Board, moves: String| {
        let h = manhattan(&board);
        Reverse((moves.len() + h, h, board, moves))
    };
    let mut queue = BinaryHeap::from([entry(start.clone(), String::new())]);
    while let Some(Reverse((f, h, board, moves))) = queue.pop() {
        // Close a board when it is popped, not when pushed: only then is its path a shortest one.
        if !expanded.insert(board.clone()) {
            continue;
        }
        if trace {
            eprintln!("pop {}: g = {}, h = {h}, f = {f}", board.iter().format(""), moves.len());
        }
        if h == 0 {
            return Some(moves);
        }
        for letter in "udlr".chars() {
            queue.extend(moved(&board, letter).map(|next| entry(next, format!("{moves}{letter}"))));
        }
    }
    None
}

// ---- Input and output. You can skip the rest of this file. ----

fn main() {
    let start = read_board().unwrap_or_else(|cause| {
        eprintln!("error: {cause}");
        std::process::exit(2)
    });
    let trace = std::env::args().contains("--trace");
    let moves = shortest_moves(&start, trace);
    if let (Some(moves), true) = (&moves, trace) {
        draw_boards(&start, moves);
    }
    println!("{}", moves.as_deref().unwrap_or("unsolvable"));
}

fn draw_boards(start: &Board, moves: &str) {
    let mut letters = moves.chars();
    let boards = std::iter::successors(Some(start.clone()), |board| moved(board, letters.next()?));
    for strip in boards.collect_vec().chunks(10) {
        eprintln!();
        for row in 0..3 {
            eprintln!(
                "{}",
                strip.iter().map(|board| board[3 * row..][..3].iter().join(" ")).format("   ")
            );
        }
    }
}

fn read_board() -> Result<Board, String> {
    let mut text = String::new();
    io::stdin().take(1 << 20).read_to_string(&mut text).map_err(|e| e.to_string())?;
    // Besides the two kinds of comma, Windows tools add a byte-order mark and a closing Ctrl-Z.
    let is_gap = |c: char| c.is_whitespace() || ",\u{ff0c}\u{feff}\u{1a}".contains(c);
    let cells = text.replace(is_gap, "").replace(['X', '0'], "x");
    if text.len() == 1 << 20 {
        Err("the input is 1 MiB or more".to_string())
    } else if cells.chars().sorted().eq("12345678x".chars()) {
        Ok(cells.chars().collect())
    } else {
        let found = cells.escape_default().to_string();
        Err(format!("expected 1 to 8 and a blank, once each, but found \"{found:.80}\""))
    }
}
