//! Plain bidirectional BFS on strings. `--trace` narrates the search on stderr.

use itertools::{iproduct, Itertools};
use proconio::{input, source::once::OnceSource};
use std::collections::HashMap;
use std::io::{self, Read};
use std::iter::successors;

/// A and B, or a rule's two sides.
type Pair = (String, String);

struct Side {
    name: &'static str,
    rules: Vec<Pair>,
    /// Every string seen, and the string that it was made from.
    parents: HashMap<String, Option<String>>,
    layer: Vec<String>,
}

impl Side {
    fn new(name: &'static str, end: String, rules: Vec<Pair>) -> Side {
        Side { name, rules, parents: HashMap::from([(end.clone(), None)]), layer: vec![end] }
    }

    fn add_layer(&mut self) {
        for text in std::mem::take(&mut self.layer) {
            // `iproduct!` pairs every position with every rule. `match_indices` would be wrong here,
            // since it skips overlapping matches.
            for ((at, _), (from, to)) in iproduct!(text.char_indices(), &self.rules) {
                if let Some(rest) = text[at..].strip_prefix(from) {
                    let next = [&text[..at], to, rest].concat();
                    if !self.parents.contains_key(&next) {
                        self.parents.insert(next.clone(), Some(text.clone()));
                        self.layer.push(next);
                    }
                }
            }
        }
    }
}

fn fewest_steps(mut forward: Side, mut backward: Side, trace: bool) -> Option<usize> {
    let mut steps = 0;
    loop {
        // A shortest chain of this many steps has a string in the latest layer of both sides.
        let meeting = forward.layer.iter().find(|&text| backward.parents.contains_key(text));
        if let Some(meeting) = meeting {
            if trace {
                trace_chain(&forward, meeting, &backward);
            }
            return Some(steps);
        } else if steps == 10 {
            return None;
        }
        let forward_is_smaller = forward.layer.len() <= backward.layer.len();
        let side = if forward_is_smaller { &mut forward } else { &mut backward };
        side.add_layer();
        steps += 1;
        if trace {
            trace_layer(steps, side);
        }
    }
}

// ---- Input and output. You can skip the rest of this file. ----

fn main() {
    let ((a, b), rules) = read_task().unwrap_or_else(|cause| {
        eprintln!("error: {cause}");
        std::process::exit(2)
    });
    let trace = std::env::args().contains("--trace");
    let reversed = rules.iter().cloned().map(|(from, to)| (to, from)).collect();
    match fewest_steps(Side::new("forward", a, rules), Side::new("backward", b, reversed), trace) {
        Some(steps) => println!("{steps}"),
        None => println!("NO ANSWER!"),
    }
}

fn trace_layer(steps: usize, side: &Side) {
    let shown = side.layer.iter().take(6).join(" ");
    let more = if side.layer.len() > 6 { " ..." } else { "" };
    eprintln!("step {steps}: {} layer of {}: {shown}{more}", side.name, side.layer.len());
}

fn trace_chain(forward: &Side, meeting: &String, backward: &Side) {
    let [there, on] = [forward, backward]
        .map(|side| successors(Some(meeting), |&text| side.parents[text].as_ref()).collect_vec());
    eprintln!("the sides meet at {meeting}");
    eprintln!("{}", there.iter().rev().chain(&on[1..]).format(" -> "));
}

/// Returns A and B, and the rules.
fn read_task() -> Result<(Pair, Vec<Pair>), String> {
    let mut text = String::new();
    io::stdin().take(1 << 20).read_to_string(&mut text).map_err(|e| e.to_string())?;
    if text.len() == 1 << 20 {
        return Err("the input is 1 MiB or more".to_string());
    }
    // Windows tools add a byte-order mark and a closing Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end().trim_end_matches('\u{1a}');
    // `input!` panics on bad input, so we look first.
    let words = |text: &str| text.split_whitespace().count();
    if let Some(symbol) = text.chars().find(|&c| !c.is_whitespace() && is_invisible(c.into())) {
        return Err(format!("'{}' is an invisible character", symbol.escape_default()));
    } else if words(text) == 0 || text.split(['\n', '\r']).any(|line| words(line) % 2 == 1) {
        return Err("expected two strings on each line".to_string());
    }
    input! { from OnceSource::from(text), ends: (String, String), rules: [(String, String); words(text) / 2 - 1] }
    Ok((ends, rules))
}

/// Control characters, and those that Unicode calls default-ignorable, such as a zero-width space.
fn is_invisible(code: u32) -> bool {
    matches!(code, 0..=0x1f | 0x7f..=0x9f | 0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5
        | 0x180b..=0x180f | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x3164
        | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfff8 | 0x1bca0..=0x1bca3
        | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff)
}
