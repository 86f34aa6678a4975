//! Eppstein's search with no tuning: A* in which every pop is a whole walk, known by its
//! sidetracks. `--trace` narrates the search on stderr.

use itertools::Itertools;
use proconio::source::{once::OnceSource, Source};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{self, Read};
use std::rc::Rc;
use std::{fmt, iter, mem};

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

/// An edge outside the tree of shortest ways. Its detour is what it adds to a walk's length.
#[derive(Clone, Copy)]
struct Sidetrack {
    edge: Edge,
    detour: u64,
}

/// A leftist heap. `Rc` lets many heaps share a node.
type Heap = Option<Rc<Node>>;

/// Neither child has a smaller detour than this node.
struct Node {
    sidetrack: Sidetrack,
    left: Heap,
    right: Heap,
    /// The number of nodes on the path that always goes right.
    spine: usize,
}

/// Returns a new heap, and leaves the old one as it was. Only the nodes that it passes are copied.
fn insert(heap: &Heap, new: Sidetrack) -> Heap {
    let (sidetrack, mut left, mut right) = match heap {
        Some(top) if top.sidetrack.detour < new.detour => {
            (top.sidetrack, top.left.clone(), insert(&top.right, new))
        }
        _ => (new, heap.clone(), None),
    };
    // We always insert to the right, so we keep the shorter spine on that side.
    let spine_of = |heap: &Heap| heap.as_ref().map_or(0, |node| node.spine);
    if spine_of(&left) < spine_of(&right) {
        mem::swap(&mut left, &mut right);
    }
    let spine = spine_of(&right) + 1;
    Some(Rc::new(Node { sidetrack, left, right, spine }))
}

/// The tree of shortest ways to the target.
struct Tree {
    distance: Vec<Option<u64>>,
    /// For each vertex, the index of the edge that starts its way. The target has none.
    edge: Vec<Option<usize>>,
    nearest_first: Vec<usize>,
}

/// Dijkstra's algorithm, backwards from the target.
fn shortest_ways(task: &Task) -> Tree {
    let incoming = (0..task.edges.len()).into_group_map_by(|&index| task.edges[index].to);
    let size = task.n + 1;
    let mut tree =
        Tree { distance: vec![None; size], edge: vec![None; size], nearest_first: vec![] };
    let mut queue = BinaryHeap::from([Reverse((0, task.target, None))]);
    while let Some(Reverse((distance, vertex, tree_edge))) = queue.pop() {
        if tree.distance[vertex].is_none() {
            tree.distance[vertex] = Some(distance);
            tree.edge[vertex] = tree_edge;
            tree.nearest_first.push(vertex);
            for &index in incoming.get(&vertex).into_iter().flatten() {
                let edge = task.edges[index];
                queue.push(Reverse((edge.length + distance, edge.from, Some(index))));
            }
        }
    }
    tree
}

/// For each vertex, a heap of the sidetracks that leave its way to the target. That is the heap of
/// the next vertex on the way, plus its own sidetracks.
fn heaps_ahead(task: &Task, tree: &Tree, trace: bool) -> Vec<Heap> {
    let outgoing = (0..task.edges.len()).into_group_map_by(|&index| task.edges[index].from);
    let mut ahead: Vec<Heap> = vec![None; task.n + 1];
    for &vertex in &tree.nearest_first {
        if let Some(index) = tree.edge[vertex] {
            ahead[vertex] = ahead[task.edges[index].to].clone();
        }
        for &index in outgoing.get(&vertex).into_iter().flatten() {
            let edge = task.edges[index];
            // An edge into a dead end is in no walk to the target.
            let (Some(here), Some(there)) = (tree.distance[vertex], tree.distance[edge.to]) else {
                continue;
            };
            if tree.edge[vertex] != Some(index) {
                let sidetrack = Sidetrack { edge, detour: edge.length + there - here };
                if trace {
                    eprintln!("sidetrack {sidetrack} has detour {}", sidetrack.detour);
                }
                ahead[vertex] = insert(&ahead[vertex], sidetrack);
            }
        }
    }
    ahead
}

#[derive(Clone, Copy)]
struct Walk<'a> {
    length: u64,
    /// The node of its last sidetrack. The shortest walk has none.
    last: Option<&'a Node>,
    /// The index of the walk that has all its sidetracks but the last.
    rest: usize,
}

fn kth_walk(task: &Task, trace: bool) -> Option<u64> {
    let tree = shortest_ways(task);
    let shortest = tree.distance[task.source]?;
    // Freeing a deep heap could overflow the stack, so the heaps stay until the program ends.
    let ahead = heaps_ahead(task, &tree, trace).leak();
    let mut walks = vec![Walk { length: shortest, last: None, rest: 0 }];
    // The queue holds lengths and indexes into `walks`, so of equal walks the older is popped first.
    let mut queue = BinaryHeap::from([Reverse((shortest, 0))]);
    // When S is T, the shortest walk has no edges. We call it walk 0, since it does not count.
    let first_number = if task.source == task.target { 0 } else { 1 };
    for number in first_number.. {
        let Reverse((length, index)) = queue.pop()?;
        if trace {
            eprintln!("walk {number} has length {length}: {}", sidetracks_of(index, &walks));
        }
        if number == task.k {
            return Some(length);
        }
        // A successor is an earlier walk, by its index, followed by the top of a heap.
        let walk = walks[index];
        let successors = match walk.last {
            None => vec![("add", index, &ahead[task.source])],
            Some(last) => vec![
                ("add", index, &ahead[last.sidetrack.edge.to]),
                ("trade", walk.rest, &last.left),
                ("trade", walk.rest, &last.right),
            ],
        };
        for (change, rest, heap) in successors {
            let Some(top) = heap else { continue };
            let length = walks[rest].length + top.sidetrack.detour;
            queue.push(Reverse((length, walks.len())));
            walks.push(Walk { length, last: Some(top), rest });
            if trace {
                eprintln!("  {change} gives {length}: {}", sidetracks_of(walks.len() - 1, &walks));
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

impl fmt::Display for Sidetrack {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} -> {}", self.edge.from, self.edge.to)
    }
}

fn sidetracks_of(index: usize, walks: &[Walk]) -> String {
    let ever_shorter = iter::successors(Some(walks[index]), |walk| Some(walks[walk.rest]));
    let backwards = ever_shorter.map_while(|walk| walk.last).collect_vec();
    format!("[{}]", backwards.iter().rev().map(|node| node.sidetrack).format(", "))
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
