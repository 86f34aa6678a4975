//! acwing178: the K-th shortest walk.

use super::{scaled, Case, MAX_TRACED_STEPS};
use crate::input::Numbers;
use anyhow::Result;
use fastrand::Rng;
use itertools::{chain, iterate, Itertools};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeInclusive;
use std::{fmt, mem};

/// Tail, head and length. Vertices count from 1.
pub type Edge = (usize, usize, u64);

pub const MAX_SIZE: usize = 1_000_000;
pub const MAX_EDGES: usize = 10_000_000;
pub const MAX_LENGTH: u64 = 10_000_000;

/// The reference solver pops at most N (K + 1) + M entries. This many keep it to seconds.
const MAX_POPS: usize = 20_000_000;

#[derive(Clone)]
pub struct Walks {
    pub n: usize,
    pub edges: Vec<Edge>,
    pub source: usize,
    pub target: usize,
    pub k: usize,
}

impl Walks {
    /// The lengths of the K shortest walks, or of all if there are fewer. `None` if that takes
    /// too long.
    ///
    /// This is a best-first search with no estimate, in which a vertex accepts only its first K
    /// arrivals. An edge extends the arrivals at its tail one by one, in order, so it needs only
    /// one entry in the queue. When it has extended them all, it waits for the next.
    pub fn shortest_lengths(&self) -> Option<Vec<u64>> {
        // The walk with no edges is an arrival too, but not one that counts.
        let uncounted = usize::from(self.source == self.target);
        let wanted = self.k + uncounted;
        let mut arrivals = vec![Vec::new(); self.n + 1];
        let mut extended = vec![0; self.edges.len()];
        let mut waiting = vec![Vec::new(); self.n + 1];
        for (edge, &(tail, _, _)) in self.edges.iter().enumerate() {
            waiting[tail].push(edge);
        }
        let mut queue = BinaryHeap::from([Reverse((0, self.source, None::<usize>))]);
        for _ in 0..MAX_POPS {
            if queue.is_empty() || arrivals[self.target].len() == wanted {
                return Some(arrivals[self.target].split_off(uncounted));
            }
            let Reverse((length, vertex, last_edge)) = queue.pop().expect("it is not empty");
            if arrivals[vertex].len() == wanted {
                continue;
            }
            arrivals[vertex].push(length);
            for edge in chain(mem::take(&mut waiting[vertex]), last_edge) {
                let (tail, head, step) = self.edges[edge];
                match arrivals[tail].get(extended[edge]) {
                    Some(so_far) => {
                        queue.push(Reverse((so_far + step, head, Some(edge))));
                        extended[edge] += 1;
                    }
                    None => waiting[tail].push(edge),
                }
            }
        }
        None
    }

    fn first_to_last(n: usize, edges: Vec<Edge>, k: usize) -> Walks {
        Walks { n, edges, source: 1, target: n, k }
    }

    fn uniform(rng: &mut Rng, n: usize, m: usize, lengths: RangeInclusive<u64>, k: usize) -> Walks {
        let edge = |_| (rng.usize(1..=n), rng.usize(1..=n), rng.u64(lengths.clone()));
        Walks::first_to_last(n, (0..m).map(edge).collect(), k)
    }

    /// A path through all `n` vertices, with a longer twin for each edge.
    pub fn chain(rng: &mut Rng, n: usize, k: usize) -> Walks {
        let twins = |v| [(v, v + 1, 1), (v, v + 1, rng.u64(2..=MAX_LENGTH))];
        Walks::first_to_last(n, (1..n).flat_map(twins).collect(), k)
    }

    /// One cycle through all `n` vertices, in a random order that ends at the last.
    fn ring(rng: &mut Rng, n: usize, k: usize) -> Walks {
        let mut order = (1..=n).collect_vec();
        rng.shuffle(&mut order[1..n - 1]);
        let steps = order.into_iter().circular_tuple_windows();
        let mut edges = steps.map(|(a, b)| (a, b, rng.u64(..=MAX_LENGTH))).collect_vec();
        rng.shuffle(&mut edges);
        Walks::first_to_last(n, edges, k)
    }

    /// Shapes with `size` edges, in which K is `size` too.
    pub fn large(rng: &mut Rng, size: usize) -> Vec<(String, Walks)> {
        let mut uniform = |n| Walks::uniform(rng, n, size, 0..=MAX_LENGTH, size);
        let [dense, middling, mut no_way] = [size.isqrt() + 3, size / 10, size].map(&mut uniform);
        no_way.edges.retain(|edge| edge.0 != no_way.source);
        let ring = Walks::ring(rng, size, size);
        let names = ["dense", "middling", "no_way", "ring"].map(String::from);
        names.into_iter().zip([dense, middling, no_way, ring]).collect()
    }

    /// `m` edges whose vertices count from `first`, renumbered to count from 1.
    pub fn read_edges(
        numbers: &mut Numbers,
        m: usize,
        n: usize,
        first: usize,
    ) -> Result<Vec<Edge>> {
        let edge = |_| {
            let tail = numbers.next("an edge's start", first..=first + n - 1)? + 1 - first;
            let head = numbers.next("an edge's end", first..=first + n - 1)? + 1 - first;
            Ok((tail, head, numbers.next("an edge's length", 0..=MAX_LENGTH)?))
        };
        (0..m).map(edge).collect()
    }

    /// Gives the last vertex the number `vertex`, merging the two.
    fn without_last_vertex(&self, vertex: usize) -> Walks {
        let rename = |v| if v == self.n { vertex } else { v };
        let edges =
            self.edges.iter().map(|&(a, b, length)| (rename(a), rename(b), length)).collect();
        let (source, target) = (rename(self.source), rename(self.target));
        Walks { n: self.n - 1, edges, source, target, k: self.k }
    }
}

impl Case for Walks {
    const KEEPS_INPUT_CONTRACT: bool = true;
    const TIMED: &[&str] = &["sample", "random_m1e4"];

    fn parse(text: &str) -> Result<Walks> {
        let mut numbers = Numbers::new(text);
        let (n, m) = (numbers.next("N", 1..=MAX_SIZE)?, numbers.next("M", 0..=MAX_EDGES)?);
        let edges = Walks::read_edges(&mut numbers, m, n, 1)?;
        let (source, target) = (numbers.next("S", 1..=n)?, numbers.next("T", 1..=n)?);
        let k = numbers.next("K", 1..=MAX_SIZE)?;
        numbers.end()?;
        Ok(Walks { n, edges, source, target, k })
    }

    fn answer(&self) -> Option<String> {
        Some(self.shortest_lengths()?.get(self.k - 1).map_or("-1".into(), u64::to_string))
    }

    fn is_legal(&self) -> bool {
        self.n.max(self.k) <= 1000
            && self.edges.len() <= 10_000
            && self.edges.iter().all(|edge| (1..=100).contains(&edge.2))
    }

    /// A* pops each vertex at most K + 1 times.
    fn has_short_trace(&self) -> bool {
        self.n * (self.k + 1) <= MAX_TRACED_STEPS
    }

    fn random(rng: &mut Rng, size: f64) -> Walks {
        let n = scaled(rng, size, 2, 30);
        let m = rng.usize(n - 1..=4 * n);
        let longest = [1, 3, 100][rng.usize(..3)];
        let k = scaled(rng, size.powi(3), 2, 1000);
        let mut case = Walks::uniform(rng, n, m, 1..=longest, k);
        match rng.u8(..6) {
            0 => case.target = case.source,
            1 => (case.source, case.target, case.k) = (rng.usize(1..=n), rng.usize(1..=n), 1),
            // No cycles, and K near the number of walks.
            2 => {
                case.edges = (case.edges.iter())
                    .filter(|edge| edge.0 != edge.1)
                    .map(|&(a, b, length)| (a.min(b), a.max(b), length))
                    .collect();
                let walks = case.shortest_lengths().expect("a small graph").len();
                case.k = (walks + rng.usize(..2)).clamp(1, 1000);
            }
            // A deep tree of shortest ways.
            3 => {
                case.edges = Walks::chain(rng, n, k)
                    .edges
                    .iter()
                    .map(|&(a, b, l)| (a, b, 1 + l % 100))
                    .collect()
            }
            _ => {}
        }
        rng.shuffle(&mut case.edges);
        case
    }

    fn simpler(&self) -> Vec<Walks> {
        let halvings = |from: usize| iterate(from, |n| n / 2).take_while(|&n| n > 0);
        let changed = |change: &dyn Fn(&mut Walks)| {
            let mut case = self.clone();
            change(&mut case);
            case
        };
        let m = self.edges.len();
        let runs =
            halvings(m).flat_map(|size| (0..m).step_by(size).map(move |at| at..m.min(at + size)));
        let long_edges = self.edges.iter().positions(|edge| edge.2 > 1);
        chain!(
            halvings(self.k - 1).map(|cut| changed(&|case| case.k -= cut)),
            runs.map(|run| changed(&|case| drop(case.edges.drain(run.clone())))),
            (1..self.n).map(|vertex| self.without_last_vertex(vertex)),
            long_edges.map(|index| changed(&|case| case.edges[index].2 /= 2)),
        )
        .collect()
    }

    fn heavy(rng: &mut Rng) -> Vec<(String, Walks)> {
        let n = MAX_SIZE;
        let mut sparse = Walks::uniform(rng, n, 3 * n, 0..=MAX_LENGTH, n);
        // Without these, either end is often cut off.
        sparse.edges.extend((2..9).flat_map(|v| [(1, v, 1), (v + 7, n, 1)]));
        chain!(
            [("poj_size".into(), Walks::uniform(rng, 1000, 100_000, 1..=100, 1000))],
            Walks::large(rng, 300_000),
            [("sparse".into(), sparse), ("chain".into(), Walks::chain(rng, n, n))],
        )
        .collect()
    }
}

impl fmt::Display for Walks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{} {}", self.n, self.edges.len())?;
        for (tail, head, length) in &self.edges {
            writeln!(f, "{tail} {head} {length}")?;
        }
        writeln!(f, "{} {} {}", self.source, self.target, self.k)
    }
}
