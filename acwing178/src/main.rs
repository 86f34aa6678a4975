//! # K-th shortest walk (AcWing 178; POJ 2449; Library Checker `k_shortest_walk`)
//!
//! **Task.** In a directed graph, print the length of the K-th shortest walk from S to T that has
//! at least one edge, or `-1`. To submit at <https://judge.yosupo.jp/problem/k_shortest_walk>, set
//! `LIBRARY_CHECKER` below to `true`.
//!
//! **Idea.** This is Eppstein's search, in three steps.
//! 1. Dijkstra's algorithm finds a tree of shortest ways to T. Any other edge is a *sidetrack*, and
//!    what it adds to the length of a walk is its *detour*. A walk is fixed by its sidetracks.
//! 2. Each vertex gets a heap of the sidetracks that leave its way to T.
//! 3. A* lists the walks in order of length, changing one sidetrack at a time.
//!
//! Steps 1 and 3 use `RadixQueue`, a priority queue: `push(key, item)` adds an item, and `pop()`
//! removes one with the smallest key. It stands after the search, and can be read last.
//!
//! **Complexity.** O((N + M + K) log M) time and O(N log N + M + K) space.
//!
//! **Tested** on seeded random graphs against a plain search. Not submitted to a live judge.

use std::error::Error;
use std::io::{self, BufWriter, Read, Write};
use std::num::NonZeroU32;
use std::ops::{Range, RangeInclusive};
use std::{array, mem, process, str};

/// Library Checker gives `N M s t K` first, counts vertices from 0, and wants all K lengths.
const LIBRARY_CHECKER: bool = false;

// ---- The graph ----

/// Vertices count from 0 in here, whatever the input does.
type Vertex = usize;

/// Twenty bits hold any of a million vertices.
const VERTEX_BITS: usize = 20;
const VERTEX_MASK: u64 = (1 << VERTEX_BITS) - 1;

/// On a large graph most of the time goes to fetching memory, so an edge is packed into one `u64`,
/// as `| length: 24 bits | to: 20 | from: 20 |`. A length is at most 10^7, which fits.
#[derive(Clone, Copy)]
struct Edge(u64);

impl Edge {
    fn new(from: Vertex, to: Vertex, length: u64) -> Edge {
        Edge((length << (2 * VERTEX_BITS)) | ((to as u64) << VERTEX_BITS) | from as u64)
    }

    fn from(self) -> Vertex {
        (self.0 & VERTEX_MASK) as Vertex
    }

    fn to(self) -> Vertex {
        ((self.0 >> VERTEX_BITS) & VERTEX_MASK) as Vertex
    }

    fn length(self) -> u64 {
        self.0 >> (2 * VERTEX_BITS)
    }
}

/// A list of edges for each vertex, all in one array. With `bounds` of 0, 2, 2, 3 and `edges` of
/// `a b c`, vertex 0 has `a b`, vertex 1 has none, and vertex 2 has `c`.
struct EdgeLists {
    bounds: Vec<u32>,
    edges: Vec<Edge>,
}

impl EdgeLists {
    /// Puts each edge in the list of `owner(edge)`, which is one of its ends. The result is written
    /// over `spare`, an array that the caller has finished with, because the system is slow to hand
    /// out memory that we have not used before.
    fn new(
        vertex_count: usize,
        edges: &[Edge],
        owner: impl Fn(Edge) -> Vertex,
        mut spare: Vec<Edge>,
    ) -> EdgeLists {
        // We count each list's edges, and sum the counts to find where each list ends.
        let mut bounds = vec![0; vertex_count + 1];
        for &edge in edges {
            bounds[owner(edge)] += 1;
        }
        for vertex in 0..vertex_count {
            bounds[vertex + 1] += bounds[vertex];
        }
        // Filling a list backwards moves its bound from its end to its start.
        spare.resize(edges.len(), Edge(0));
        for &edge in edges.iter().rev() {
            bounds[owner(edge)] -= 1;
            spare[bounds[owner(edge)] as usize] = edge;
        }
        EdgeLists { bounds, edges: spare }
    }

    fn of(&self, vertex: Vertex) -> &[Edge] {
        &self.edges[self.bounds[vertex] as usize..self.bounds[vertex + 1] as usize]
    }
}

// ---- The plan ----

struct Task {
    vertex_count: usize,
    edges: Vec<Edge>,
    source: Vertex,
    target: Vertex,
    /// The ranks of the walks to print: AcWing wants one, and Library Checker wants the first K.
    /// The shortest walk has rank 0, and the next has rank 1. If S is T, the shortest has no edges.
    ranks: Range<usize>,
}

/// The lengths of those wanted walks that exist.
fn walk_lengths(task: Task) -> Vec<u64> {
    let incoming = EdgeLists::new(task.vertex_count, &task.edges, Edge::to, Vec::new());
    // The edges have been copied, so their memory can hold those that are left out of the tree.
    let mut off_tree = task.edges;
    off_tree.clear();

    let tree = shortest_ways(task.vertex_count, &incoming, task.target, &mut off_tree);
    if !tree.ways[task.source].exists() {
        return Vec::new();
    }
    let shortest = tree.ways[task.source].distance();
    let off_tree_lists = EdgeLists::new(task.vertex_count, &off_tree, Edge::from, incoming.edges);
    drop(off_tree);
    let heaps = Heaps::new(off_tree_lists, tree);
    a_star(&heaps, task.source, shortest, task.ranks)
}

// ---- Step 1: Dijkstra's algorithm, backwards from the target ----

/// A vertex's way to the target is known by its length and by the next vertex on it. We need both
/// together, so they are packed as `| distance: 44 bits | next: 20 |`. A distance is at most 10^13.
#[derive(Clone, Copy, PartialEq)]
struct Way(u64);

impl Way {
    /// This stands for no way at all. It is longer than any real one.
    const NONE: Way = Way(u64::MAX);

    fn new(distance: u64, next: Vertex) -> Way {
        Way((distance << VERTEX_BITS) | next as u64)
    }

    fn exists(self) -> bool {
        self != Way::NONE
    }

    fn distance(self) -> u64 {
        self.0 >> VERTEX_BITS
    }

    fn next(self) -> Vertex {
        (self.0 & VERTEX_MASK) as Vertex
    }
}

struct Tree {
    /// The shortest way of each vertex. The target is its own `next`.
    ways: Vec<Way>,
    /// The vertices that can reach the target, nearest first. Each comes after its `next`.
    nearest_first: Vec<u32>,
}

/// The edges that leave a vertex compete to be its tree edge. Every one that loses, whether at once
/// or to a later edge, is added to `off_tree`. We never look at an edge to a vertex that cannot
/// reach the target.
fn shortest_ways(
    vertex_count: usize,
    incoming: &EdgeLists,
    target: Vertex,
    off_tree: &mut Vec<Edge>,
) -> Tree {
    let mut ways = vec![Way::NONE; vertex_count];
    let mut nearest_first = Vec::new();
    let mut queue = RadixQueue::new();
    ways[target] = Way::new(0, target);
    queue.push(0, target);
    while let Some((distance, vertex)) = queue.pop() {
        // A vertex is queued again whenever its way improves, so this entry may be out of date.
        if distance > ways[vertex].distance() {
            continue;
        }
        nearest_first.push(vertex as u32);
        for &edge in incoming.of(vertex) {
            let from = edge.from();
            let old_way = ways[from];
            let by_this_edge = edge.length() + distance;
            if by_this_edge >= old_way.distance() {
                off_tree.push(edge);
                continue;
            }
            if old_way.exists() {
                // The old tree edge has lost. Its length is the gap between its ends' distances.
                let length = old_way.distance() - ways[old_way.next()].distance();
                off_tree.push(Edge::new(from, old_way.next(), length));
            }
            ways[from] = Way::new(by_this_edge, vertex);
            queue.push(by_this_edge, from);
        }
    }
    Tree { ways, nearest_first }
}

// ---- Step 2: a heap of sidetracks for each vertex ----

/// A sidetrack is packed as `| detour: 44 bits | landing: 20 |`, so it sorts by its detour.
/// A detour too is at most 10^13. The landing is the vertex that the sidetrack leads to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Sidetrack(u64);

impl Sidetrack {
    /// An edge of length 4, from distance 5 to distance 3, has a detour of 4 + 3 - 5 = 2.
    fn new(edge: Edge, tree: &Tree) -> Sidetrack {
        let detour =
            edge.length() + tree.ways[edge.to()].distance() - tree.ways[edge.from()].distance();
        Sidetrack((detour << VERTEX_BITS) | edge.to() as u64)
    }

    fn detour(self) -> u64 {
        self.0 >> VERTEX_BITS
    }

    fn landing(self) -> Vertex {
        (self.0 & VERTEX_MASK) as Vertex
    }
}

/// Nodes count from 1, which lets an `Option<NodeId>` fit in four bytes.
type NodeId = NonZeroU32;

/// A heap is its top node, or `None` if it is empty.
type Heap = Option<NodeId>;

/// A node holds the cheapest sidetrack of one vertex. Neither of its children holds a cheaper one.
#[derive(Clone, Copy)]
struct Node {
    /// Where that sidetrack is in `Heaps::sidetracks`.
    index: u32,
    left: Heap,
    right: Heap,
    /// The number of nodes on the rightmost path. A leftist heap keeps that path the shortest.
    spine: u32,
}

struct Heaps {
    /// The sidetracks that leave one vertex stand together, cheapest first.
    sidetracks: Vec<Sidetrack>,
    /// For each of those, whether no other of its vertex comes after it.
    is_costliest: Vec<bool>,
    nodes: Vec<Node>,
    /// For each vertex, a heap with a node for every vertex on its way that has sidetracks.
    ahead: Vec<Heap>,
}

impl Heaps {
    /// A vertex's heap is that of the next vertex, plus one node for its own sidetracks.
    fn new(off_tree: EdgeLists, tree: Tree) -> Heaps {
        let mut heaps = Heaps {
            is_costliest: vec![false; off_tree.edges.len()],
            sidetracks: off_tree.edges.into_iter().map(|e| Sidetrack::new(e, &tree)).collect(),
            nodes: Vec::new(),
            ahead: vec![None; tree.ways.len()],
        };
        for vertex in tree.nearest_first {
            let vertex = vertex as Vertex;
            let mut heap = heaps.ahead[tree.ways[vertex].next()];
            let first = off_tree.bounds[vertex] as usize;
            let end = off_tree.bounds[vertex + 1] as usize;
            if first < end {
                heaps.sidetracks[first..end].sort_unstable();
                heaps.is_costliest[end - 1] = true;
                heap = heaps.insert(heap, first as u32);
            }
            heaps.ahead[vertex] = heap;
        }
        heaps
    }

    /// Returns a new heap and leaves the old one as it was, since other vertices still need it.
    /// Only the nodes that are passed on the rightmost path are copied:
    ///
    ///      2              2'       The new heap shares 3 and 7 with the old one.
    ///     / \    + 5     / \
    ///    3   7          3   5
    ///                      /
    ///                     7
    fn insert(&mut self, heap: Heap, index: u32) -> Heap {
        let top = match heap.map(|id| self.node(id)) {
            Some(mut top) if self.sidetrack(top.index) < self.sidetrack(index) => {
                top.right = self.insert(top.right, index);
                // We always insert to the right, so we keep the shorter spine on that side.
                if self.spine(top.left) < self.spine(top.right) {
                    mem::swap(&mut top.left, &mut top.right);
                }
                top.spine = self.spine(top.right) + 1;
                top
            }
            _ => Node { index, left: heap, right: None, spine: 1 },
        };
        self.nodes.push(top);
        NodeId::new(self.nodes.len() as u32)
    }

    fn spine(&self, heap: Heap) -> u32 {
        heap.map_or(0, |id| self.node(id).spine)
    }

    fn node(&self, id: NodeId) -> Node {
        self.nodes[id.get() as usize - 1]
    }

    fn sidetrack(&self, index: u32) -> Sidetrack {
        self.sidetracks[index as usize]
    }
}

// ---- Step 3: A* over sidetracks ----

/// All that the search needs to know of a walk, besides its length.
#[derive(Clone, Copy)]
struct LastSidetrack {
    /// Where it is in `Heaps::sidetracks`.
    index: u32,
    /// The node that holds it. Only the cheapest sidetrack of a vertex has one.
    node: Option<NodeId>,
}

/// A popped walk has up to four *successors*. One adds the cheapest sidetrack ahead of where its
/// last sidetrack lands. The others trade that last sidetrack for one that is no cheaper:
///
///     the last sidetrack (detour 2) ---- add ----> the top of the heap where it lands
///        /       |        \
///       5        3         4                       trade it for one of these
///     left     right     the next from
///     child    child     its vertex
///
/// Undoing the add or the trade shows that each walk is the successor of exactly one walk, which is
/// not longer. So every walk is popped once, in order of length. This is A* with a whole walk in
/// each entry: its key is f = g + h, the length up to its last sidetrack plus the way from there.
fn a_star(heaps: &Heaps, source: Vertex, shortest: u64, ranks: Range<usize>) -> Vec<u64> {
    let mut lengths = Vec::new();
    let mut queue = RadixQueue::new();
    // The shortest walk has no sidetrack to trade, so it has only one successor.
    if ranks.contains(&0) {
        lengths.push(shortest);
    }
    push_top(&mut queue, heaps, shortest, heaps.ahead[source]);
    for rank in 1..ranks.end {
        // Walks that are too long ever to be popped only take up memory, so the queue may drop them.
        queue.expect_pops(ranks.end - rank);
        let (length, last) = match queue.pop() {
            Some(walk) => walk,
            None => break,
        };
        if ranks.contains(&rank) {
            lengths.push(length);
        }
        push_successors(&mut queue, heaps, length, last);
    }
    lengths
}

#[inline(always)]
fn push_successors(
    queue: &mut RadixQueue<LastSidetrack>,
    heaps: &Heaps,
    length: u64,
    last: LastSidetrack,
) {
    let sidetrack = heaps.sidetrack(last.index);
    // The first successor adds a sidetrack.
    push_top(queue, heaps, length, heaps.ahead[sidetrack.landing()]);

    // Two more take the last sidetrack away, and put one of its children in its place.
    let without_last = length - sidetrack.detour();
    if let Some(node) = last.node {
        push_top(queue, heaps, without_last, heaps.node(node).left);
        push_top(queue, heaps, without_last, heaps.node(node).right);
    }
    // The fourth puts in the next sidetrack from the same vertex.
    if !heaps.is_costliest[last.index as usize] {
        let index = last.index + 1;
        let detour = heaps.sidetrack(index).detour();
        queue.push(without_last + detour, LastSidetrack { index, node: None });
    }
}

/// Takes the length of a walk, and queues that walk followed by the top sidetrack of `heap`.
#[inline(always)]
fn push_top(queue: &mut RadixQueue<LastSidetrack>, heaps: &Heaps, length: u64, heap: Heap) {
    if let Some(node) = heap {
        let index = heaps.node(node).index;
        queue.push(
            length + heaps.sidetrack(index).detour(),
            LastSidetrack { index, node: Some(node) },
        );
    }
}

// ---- The priority queue ----

/// Keys are read in base 64, so that one `u64` has a bit for each value of a digit.
const DIGIT_BITS: usize = 6;
const BASE: usize = 1 << DIGIT_BITS;
/// Eleven such digits cover the 64 bits of a key. Place 0 is the units.
const PLACES: usize = 11;

/// A priority queue for keys that are never below the last one popped, as in both searches here.
/// A key's bucket is given by the highest place in which it differs from `floor`, and by its digit
/// there. Earlier buckets thus hold smaller keys. In base 10, with a floor of 352:
///
///     units, 7: 357      tens, 6: 364 361      hundreds, 4: 409
///
/// The first pop gives 357. For the second, the floor rises to 361, and only the keys of that bucket
/// are filed again, both under their units.
struct RadixQueue<T> {
    /// No key is smaller than this.
    floor: u64,
    /// A key above this would never be popped, so it is not stored. `expect_pops` lowers it.
    largest_useful: u64,
    buckets: [[Vec<(u64, T)>; BASE]; PLACES],
    /// For each place, one bit a digit, which is set if that bucket holds anything.
    in_use: [u64; PLACES],
}

impl<T> RadixQueue<T> {
    fn new() -> Self {
        let buckets = array::from_fn(|_| array::from_fn(|_| Vec::new()));
        RadixQueue { floor: 0, largest_useful: u64::MAX, buckets, in_use: [0; PLACES] }
    }

    #[inline(always)]
    fn push(&mut self, key: u64, item: T) {
        if key > self.largest_useful {
            return;
        }
        // Counting the lowest bit as different files a key that equals the floor under its units.
        let differing_bits = (key ^ self.floor) | 1;
        let highest_bit = 63 - differing_bits.leading_zeros() as usize;
        let place = highest_bit / DIGIT_BITS;
        let digit = (key >> (place * DIGIT_BITS)) as usize % BASE;
        self.buckets[place][digit].push((key, item));
        self.in_use[place] |= 1 << digit;
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<(u64, T)> {
        loop {
            let place = self.in_use.iter().position(|&bits| bits != 0)?;
            let digit = self.in_use[place].trailing_zeros() as usize;
            let bucket = &mut self.buckets[place][digit];
            // Any key will do if it is alone, or among the units, where a bucket's keys are equal.
            if place == 0 || bucket.len() == 1 {
                let (key, item) = bucket.pop()?;
                if bucket.is_empty() {
                    self.in_use[place] &= !(1 << digit);
                }
                self.floor = key;
                return Some((key, item));
            }
            self.split_bucket(place, digit);
        }
    }

    /// Raises the floor to the smallest key of the first bucket, which sends all of that bucket's
    /// keys to lower places.
    fn split_bucket(&mut self, place: usize, digit: usize) {
        let mut entries = mem::take(&mut self.buckets[place][digit]);
        self.in_use[place] &= !(1 << digit);
        self.floor = entries.iter().map(|&(key, _)| key).min().expect("the bucket is in use");
        for (key, item) in entries.drain(..) {
            self.push(key, item);
        }
        // Keeping a small bucket's memory saves asking for it again. A large one would waste much.
        const SMALL: usize = 1024;
        if entries.capacity() <= SMALL {
            self.buckets[place][digit] = entries;
        }
    }

    /// Once the first buckets hold a key for every pop that is left, we can drop all later keys.
    #[inline(always)]
    fn expect_pops(&mut self, pops_left: usize) {
        // Dropping visits every bucket, so we do it only once in about that many pops.
        if pops_left % (PLACES * BASE) == 0 {
            self.drop_surplus(pops_left);
        }
    }

    fn drop_surplus(&mut self, pops_left: usize) {
        let mut kept = 0;
        for place in 0..PLACES {
            for digit in 0..BASE {
                let bucket = &mut self.buckets[place][digit];
                if kept >= pops_left {
                    *bucket = Vec::new();
                    self.in_use[place] &= !(1 << digit);
                } else if kept + bucket.len() >= pops_left {
                    // This is the last bucket to keep. In base 10, one with 364 ends at 369.
                    let (any_key, _) = bucket[0];
                    let lower_places = (1 << (place * DIGIT_BITS)) - 1;
                    self.largest_useful = any_key | lower_places;
                }
                kept += bucket.len();
            }
        }
    }
}

// ---- Limits ----

const MAX_VERTICES: usize = 1_000_000;
const MAX_EDGES: usize = 10_000_000;
const MAX_LENGTH: usize = 10_000_000;
const MAX_K: usize = 1_000_000;
const MAX_INPUT_MIB: u64 = 256;

// A limit that outgrows its field stops the compiler.
const _: () = {
    assert!(MAX_VERTICES <= 1 << VERTEX_BITS && MAX_EDGES <= u32::MAX as usize);
    assert!(MAX_LENGTH < 1 << (64 - 2 * VERTEX_BITS));
    // No distance or detour is longer than N edges: one edge, and then a shortest way.
    let longest_detour = MAX_VERTICES as u128 * MAX_LENGTH as u128;
    assert!(longest_detour < Way::NONE.0 as u128 >> VERTEX_BITS);
    // The shortest walk is no longer than that, and each of K + 1 walks adds at most one detour.
    let longest_queued = longest_detour + (MAX_K as u128 + 1) * longest_detour;
    assert!(longest_queued <= u64::MAX as u128);
};

// ---- Output and input. The search does not depend on anything below. ----

/// Text passes through buffers of this many bytes, which stay in the processor's cache.
const CHUNK: usize = 1 << 15;

fn main() {
    if let Err(cause) = run(io::stdin().lock(), io::stdout(), LIBRARY_CHECKER) {
        eprintln!("error: {cause}");
        process::exit(2);
    }
}

fn run(input: impl Read, output: impl Write, library_checker: bool) -> Result<(), String> {
    let mut words = Words::new(input);
    let task =
        if library_checker { read_library_checker(&mut words)? } else { read_acwing(&mut words)? };
    words.expect_end()?;
    let line_count = task.ranks.len();
    let lengths = walk_lengths(task);
    print(output, &lengths, line_count).map_err(|error| format!("cannot write: {error}"))
}

fn print(output: impl Write, lengths: &[u64], line_count: usize) -> io::Result<()> {
    let mut output = BufWriter::with_capacity(CHUNK, output);
    let digit_pairs = array::from_fn(|pair| [b'0' + pair as u8 / 10, b'0' + pair as u8 % 10]);
    for &length in lengths {
        print_number(&mut output, length, &digit_pairs)?;
    }
    for _ in lengths.len()..line_count {
        output.write_all(b"-1\n")?;
    }
    output.flush()
}

/// This is quicker than `writeln!`. It fills a line from the right, with two pairs of digits at a
/// time, and then skips the leading zeros: 12345 becomes `2345`, `00012345` and `12345`.
fn print_number(
    output: &mut impl Write,
    mut number: u64,
    digit_pairs: &[[u8; 2]; 100],
) -> io::Result<()> {
    const MAX_DIGITS: usize = 20;
    let mut line = [b'\n'; MAX_DIGITS + 1];
    let mut start = MAX_DIGITS;
    loop {
        let four_digits = (number % 10_000) as usize;
        number /= 10_000;
        start -= 4;
        line[start..start + 2].copy_from_slice(&digit_pairs[four_digits / 100]);
        line[start + 2..start + 4].copy_from_slice(&digit_pairs[four_digits % 100]);
        if number == 0 {
            break;
        }
    }
    while line[start] == b'0' && start < MAX_DIGITS - 1 {
        start += 1;
    }
    output.write_all(&line[start..])
}

fn read_acwing(words: &mut Words<impl Read>) -> Result<Task, String> {
    let vertex_count = words.number("N", 1..=MAX_VERTICES)?;
    let edge_count = words.number("M", 0..=MAX_EDGES)?;
    let numbering = 1..=vertex_count;
    let edges = read_edges(words, edge_count, &numbering)?;
    let source = words.vertex("S", &numbering)?;
    let target = words.vertex("T", &numbering)?;
    let k = words.number("K", 1..=MAX_K)?;
    // When S is T the shortest walk has no edges, and here it does not count.
    let rank = if source == target { k } else { k - 1 };
    Ok(Task { vertex_count, edges, source, target, ranks: rank..rank + 1 })
}

fn read_library_checker(words: &mut Words<impl Read>) -> Result<Task, String> {
    let vertex_count = words.number("N", 1..=MAX_VERTICES)?;
    let edge_count = words.number("M", 0..=MAX_EDGES)?;
    let numbering = 0..=vertex_count - 1;
    let source = words.vertex("S", &numbering)?;
    let target = words.vertex("T", &numbering)?;
    let k = words.number("K", 1..=MAX_K)?;
    let edges = read_edges(words, edge_count, &numbering)?;
    Ok(Task { vertex_count, edges, source, target, ranks: 0..k })
}

fn read_edges(
    words: &mut Words<impl Read>,
    edge_count: usize,
    numbering: &RangeInclusive<usize>,
) -> Result<Vec<Edge>, String> {
    // M is only a promise, so the memory grows with the edges that really come.
    let mut edges = Vec::new();
    while edges.len() < edge_count {
        if edges.try_reserve(1).is_err() {
            return Err(format!("there is no memory for more than {} edges", edges.len()));
        }
        let edge = match words.plain_edge(numbering) {
            Some(edge) => edge,
            None => words
                .edge(numbering)
                .map_err(|cause| format!("edge {}: {cause}", edges.len() + 1))?,
        };
        edges.push(edge);
    }
    Ok(edges)
}

/// A number may have leading zeros, up to this many bytes in all.
const MAX_WORD: usize = 100;

/// Reads words while holding only a chunk of the input, however long its lines are.
struct Words<R> {
    input: io::Take<R>,
    chunk: String,
    /// How many bytes of `chunk` have been read.
    at: usize,
    is_last_chunk: bool,
}

impl<R: Read> Words<R> {
    fn new(input: R) -> Self {
        // One byte more than the limit shows that the input is over it.
        let input = input.take((MAX_INPUT_MIB << 20) + 1);
        Words { input, chunk: String::new(), at: 0, is_last_chunk: false }
    }

    /// The quick way to read an edge, for good numbers with ASCII blanks between them. If anything
    /// else comes, or the chunk is about to end, it reads nothing and leaves the work to `edge`.
    fn plain_edge(&mut self, numbering: &RangeInclusive<usize>) -> Option<Edge> {
        let mut unread = &self.chunk.as_bytes()[self.at..];
        let from = take_plain_number(&mut unread)?;
        let to = take_plain_number(&mut unread)?;
        let length = take_plain_number(&mut unread)?;
        if !numbering.contains(&from) || !numbering.contains(&to) || length > MAX_LENGTH {
            return None;
        }
        self.at = self.chunk.len() - unread.len();
        Some(Edge::new(from - numbering.start(), to - numbering.start(), length as u64))
    }

    fn edge(&mut self, numbering: &RangeInclusive<usize>) -> Result<Edge, String> {
        let from = self.vertex("its start", numbering)?;
        let to = self.vertex("its end", numbering)?;
        let length = self.number("its length", 0..=MAX_LENGTH)?;
        Ok(Edge::new(from, to, length as u64))
    }

    fn vertex(&mut self, name: &str, numbering: &RangeInclusive<usize>) -> Result<Vertex, String> {
        Ok(self.number(name, numbering.clone())? - numbering.start())
    }

    fn number(&mut self, name: &str, allowed: RangeInclusive<usize>) -> Result<usize, String> {
        let word = self.word()?;
        let (min, max) = (allowed.start(), allowed.end());
        match word.parse() {
            Ok(value) if allowed.contains(&value) => Ok(value),
            _ if word.is_empty() => Err(format!("the input ends before {name}")),
            _ => Err(format!("{name} must be {min} to {max}, found {}", excerpt(word))),
        }
    }

    fn expect_end(&mut self) -> Result<(), String> {
        match self.word()? {
            "" => Ok(()),
            word => Err(format!("the input should have ended before {}", excerpt(word))),
        }
    }

    /// The word is empty at the end of the input.
    fn word(&mut self) -> Result<&str, String> {
        // Windows tools add a byte-order mark and a closing Ctrl-Z.
        let is_gap = |c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{1a}';
        loop {
            let unread = self.chunk[self.at..].trim_start_matches(is_gap).len();
            self.at = self.chunk.len() - unread;
            if unread > MAX_WORD || self.is_last_chunk {
                break;
            }
            self.next_chunk().map_err(|error| format!("cannot read the input: {error}"))?;
        }
        let word = self.chunk[self.at..].split(char::is_whitespace).next().unwrap_or("");
        if word.len() > MAX_WORD {
            return Err(format!("{} is too long for a number", excerpt(word)));
        }
        self.at += word.len();
        Ok(word.trim_end_matches(is_gap))
    }

    /// The new chunk starts with what was left unread of the old one.
    fn next_chunk(&mut self) -> Result<(), Box<dyn Error>> {
        let mut bytes = self.chunk.as_bytes()[self.at..].to_vec();
        bytes.reserve(CHUNK);
        let mut wanted = CHUNK;
        loop {
            let got = self.input.by_ref().take(wanted as u64).read_to_end(&mut bytes)?;
            self.is_last_chunk = got < wanted;
            if self.input.limit() == 0 {
                return Err(format!("it is over {MAX_INPUT_MIB} MiB").into());
            }
            match str::from_utf8(&bytes) {
                Ok(text) => {
                    text.clone_into(&mut self.chunk);
                    self.at = 0;
                    return Ok(());
                }
                // The chunk ends in the middle of a character, so it needs another byte.
                Err(error) if error.error_len().is_none() && !self.is_last_chunk => wanted = 1,
                Err(_) => return Err("it is not UTF-8 text".into()),
            }
        }
    }
}

/// Takes a number, the blanks before it and one blank after it from the front of `unread`.
/// No number within the limits needs more than eight digits.
#[inline(always)]
fn take_plain_number(unread: &mut &[u8]) -> Option<usize> {
    loop {
        let mut eight_bytes = [0; 8];
        eight_bytes.copy_from_slice(unread.get(..8)?);
        let (value, digit_count) = leading_digits(eight_bytes);
        if !unread.get(digit_count)?.is_ascii_whitespace() {
            return None;
        }
        *unread = &unread[digit_count + 1..];
        if digit_count > 0 {
            return Some(value);
        }
    }
}

/// The value of the leading digits, and how many they are. A loop over the bytes would make the
/// processor guess where each number ends, so we work on all eight at once, first byte lowest:
///
///     the text                     4 0 9 6 _ 1 7 _
///     the rest shifted out         0 0 0 0 4 0 9 6
///     neighbours joined             00  00  40  96
///     joined again, and again        0000    4096      4096
fn leading_digits(bytes: [u8; 8]) -> (usize, usize) {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    // This turns `0` to `9` into 0 to 9. Any other byte is now 16 or more, or else 10 to 15, which
    // adding 6 takes to 16 or more. Either way, one of its high four bits gives it away.
    let values = u64::from_le_bytes(bytes) ^ (EACH_BYTE * u64::from(b'0'));
    let non_digits = (values | values.wrapping_add(EACH_BYTE * 6)) & (EACH_BYTE * 0xf0);
    let digit_count = non_digits.trailing_zeros() as usize / 8;
    if digit_count == 0 {
        return (0, 0);
    }
    let digits = values << (8 * (8 - digit_count));
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    let value = (fours * 10_000 + (fours >> 32)) & 0xffff_ffff;
    (value as usize, digit_count)
}

fn excerpt(word: &str) -> String {
    let start: String = word.chars().take(12).collect();
    format!("\"{}{}\"", start.escape_default(), if start == word { "" } else { "..." })
}

#[cfg(test)]
mod tests;
