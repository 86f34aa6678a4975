//! Dijkstra on the reversed graph, then A* that expands a vertex at most K times.
//! `--trace` narrates the search on stderr.

use itertools::Itertools;
use proconio::source::{once::OnceSource, Source};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{self, Read};
use std::iter::successors;

#[derive(Clone, Copy)]
struct Edge {
    from: usize,
    to: usize,
    length: u64,
}

/// The vertices are 1 to `n`.
struct Task {
    n: usize,
    edges: Vec<Edge>,
    source: usize,
    target: usize,
    k: usize,
}

/// Dijkstra's algorithm, backwards. A vertex with no way to the target gets `None`.
fn distances_to_target(task: &Task) -> Vec<Option<u64>> {
    // This maps each vertex to the edges that enter it. A vertex with none is left out, and for it
    // `.into_iter().flatten()` below turns `None` into an empty loop.
    let incoming = task.edges.iter().into_group_map_by(|edge| edge.to);
    let mut distances = vec![None; task.n + 1];
    // A `BinaryHeap` pops its largest entry, and `Reverse` turns that into the smallest.
    let mut queue = BinaryHeap::from([Reverse((0, task.target))]);
    while let Some(Reverse((distance, vertex))) = queue.pop() {
        if distances[vertex].is_none() {
            distances[vertex] = Some(distance);
            for edge in incoming.get(&vertex).into_iter().flatten() {
                queue.push(Reverse((edge.length + distance, edge.from)));
            }
        }
    }
    distances
}

/// A walk that has been expanded. Only the trace needs these.
struct Walk {
    end: usize,
    /// The index of the walk that this one extends by an edge.
    parent: Option<usize>,
}

/// The estimate h is the exact distance to the target, so walks arrive there shortest first.
fn kth_walk(task: &Task, trace: bool) -> Option<u64> {
    let h = distances_to_target(task);
    let outgoing = task.edges.iter().into_group_map_by(|edge| edge.from);
    // When S is T, the walk with no edges arrives first, and it does not count.
    let uncounted = usize::from(task.source == task.target);
    let wanted = task.k + uncounted;
    let mut expansions = vec![0; task.n + 1];
    let mut walks = Vec::new();
    // The lowest f is popped first, and of those the lowest g.
    let mut queue = BinaryHeap::from([Reverse((h[task.source]?, 0, task.source, None))]);
    while let Some(Reverse((f, g, vertex, parent))) = queue.pop() {
        // K walks no longer than this one have been here, and each can go on as this one would.
        if expansions[vertex] == wanted {
            continue;
        }
        expansions[vertex] += 1;
        walks.push(Walk { end: vertex, parent });
        if trace {
            eprintln!("pop {vertex}: g = {g}, h = {}, f = {f}", f - g);
            if vertex == task.target && parent.is_some() {
                let number = expansions[vertex] - uncounted;
                eprintln!("  walk {number} has length {g}: {}", vertices_of_latest(&walks));
            }
        }
        if expansions[task.target] == wanted {
            return Some(g);
        }
        for edge in outgoing.get(&vertex).into_iter().flatten() {
            if let Some(next_h) = h[edge.to] {
                let next_g = g + edge.length;
                queue.push(Reverse((next_g + next_h, next_g, edge.to, Some(walks.len() - 1))));
            }
        }
    }
    None
}

// ---- Input and output. You can skip the rest of this file. ----

fn main() {
    let task = read_task().unwrap_or_else(|cause| {
        eprintln!("error: {cause}");
        std::process::exit(2)
    });
    let trace = std::env::args().contains("--trace");
    match kth_walk(&task, trace) {
        Some(length) => println!("{length}"),
        None => println!("-1"),
    }
}

fn vertices_of_latest(walks: &[Walk]) -> String {
    let backwards = successors(walks.last(), |walk| walks.get(walk.parent?)).collect_vec();
    backwards.iter().rev().map(|walk| walk.end).join(" -> ")
}

fn read_task() -> Result<Task, String> {
    let mut text = String::new();
    io::stdin().take(256 << 20).read_to_string(&mut text).map_err(|e| e.to_string())?;
    if text.len() == 256 << 20 {
        return Err("the input is 256 MiB or more".to_string());
    }
    // Windows tools add a byte-order mark and a closing Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end().trim_end_matches('\u{1a}');
    // `input!` panics on bad input, so we take proconio's words one by one.
    let mut words = OnceSource::from(text);
    let mut number = |name: &str, min: usize, max: usize| {
        let word = words.next_token().ok_or_else(|| format!("the input ends before {name}"))?;
        let found = || format!("\"{:.80}\"", word.escape_default().to_string());
        let number = word.parse().ok().filter(|number| (min..=max).contains(number));
        number.ok_or_else(|| format!("{name} must be {min} to {max}, found {}", found()))
    };
    let n = number("N", 1, 1_000_000)?;
    let mut edges = Vec::new();
    for _ in 0..number("M", 0, 10_000_000)? {
        let (from, to) = (number("a vertex", 1, n)?, number("a vertex", 1, n)?);
        edges.push(Edge { from, to, length: number("a length", 0, 10_000_000)? as u64 });
    }
    let (source, target, k) = (number("S", 1, n)?, number("T", 1, n)?, number("K", 1, 1_000_000)?);
    match words.next_token() {
        Some(word) => Err(format!("\"{:.80}\" follows K", word.escape_default().to_string())),
        None => Ok(Task { n, edges, source, target, k }),
    }
}
