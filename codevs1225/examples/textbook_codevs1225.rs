//! Plain bidirectional BFS on strings. `--trace` narrates the search on stderr.

use itertools::Itertools;
use std::collections::HashSet;
use std::io::{self, Read};

/// The nine cells in reading order. The blank is `0`.
type Board = String;
const GOAL: &str = "123804765";

/// No move changes whether the number of pairs out of order is odd.
fn parity(board: &str) -> usize {
    let tiles = board.chars().filter(|&tile| tile != '0');
    // `tuple_combinations` gives every pair of tiles, the earlier one first.
    tiles.tuple_combinations().filter(|(earlier, later)| earlier > later).count() % 2
}

fn neighbours(board: &str) -> impl Iterator<Item = Board> + '_ {
    let blank = board.find('0').expect("every board has a blank");
    let is_beside =
        move |cell: &usize| (cell / 3).abs_diff(blank / 3) + (cell % 3).abs_diff(blank % 3) == 1;
    (0..9).filter(is_beside).map(move |cell| {
        let mut cells = board.chars().collect_vec();
        cells.swap(blank, cell);
        cells.into_iter().collect()
    })
}

struct Side {
    name: &'static str,
    seen: HashSet<Board>,
    /// The boards that the latest move reached for the first time.
    layer: Vec<Board>,
}

impl Side {
    fn new(name: &'static str, end: &str) -> Side {
        Side { name, seen: HashSet::from([end.into()]), layer: vec![end.into()] }
    }

    fn add_layer(&mut self) {
        let moved = self.layer.iter().flat_map(|board| neighbours(board));
        self.layer = moved.filter(|board| self.seen.insert(board.clone())).collect();
    }
}

fn fewest_moves(start: &str, trace: bool) -> Option<usize> {
    if parity(start) != parity(GOAL) {
        return None;
    }
    let (mut forward, mut backward) = (Side::new("forward", start), Side::new("backward", GOAL));
    let mut moves = 0;
    loop {
        // A shortest solution of this many moves has a board in the latest layer of both sides.
        if let Some(board) = forward.layer.iter().find(|&board| backward.seen.contains(board)) {
            if trace {
                eprintln!("the sides meet at {board}");
            }
            return Some(moves);
        }
        let forward_is_smaller = forward.layer.len() <= backward.layer.len();
        let side = if forward_is_smaller { &mut forward } else { &mut backward };
        side.add_layer();
        moves += 1;
        if trace {
            let (size, shown) = (side.layer.len(), side.layer.iter().take(4).join(" "));
            let more = if size > 4 { " ..." } else { "" };
            eprintln!("move {moves}: {} layer of {size}: {shown}{more}", side.name);
        }
    }
}

// ---- Input and output. You can skip the rest of this file. ----

fn main() {
    let start = read_board().unwrap_or_else(|cause| {
        eprintln!("error: {cause}");
        std::process::exit(2)
    });
    let trace = std::env::args().contains("--trace");
    match fewest_moves(&start, trace) {
        Some(moves) => println!("{moves}"),
        None => println!("-1"),
    }
}

fn read_board() -> Result<Board, String> {
    let mut text = String::new();
    io::stdin().take(1 << 20).read_to_string(&mut text).map_err(|e| e.to_string())?;
    // Besides the two kinds of comma, Windows tools add a byte-order mark and a closing Ctrl-Z.
    let is_gap = |c: char| c.is_whitespace() || ",\u{ff0c}\u{feff}\u{1a}".contains(c);
    let cells = text.replace(is_gap, "").replace(['x', 'X'], "0");
    if text.len() == 1 << 20 {
        Err("the input is 1 MiB or more".to_string())
    } else if cells.chars().sorted().eq("012345678".chars()) {
        Ok(cells)
    } else {
        let found = cells.escape_default().to_string();
        Err(format!("expected 1 to 8 and a blank, once each, but found \"{found:.80}\""))
    }
}
