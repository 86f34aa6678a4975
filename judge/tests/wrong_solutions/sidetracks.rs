//! Library Checker's sizes call for a search over sidetracks, which has mistakes of its own.

use crate::walks::{distances_to_target, FAR};
use crate::Verdict::{self, *};
use itertools::Itertools;
use judge::problems::acwing178::{Edge, Walks};
use judge::{problems::library_checker::AllWalks, Case};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::mem;
use Mistake::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    KeepsSidetracksIntoDeadEnds,
    DropsTheTreeEdgesTwins,
    TakesTheSourceToBeInReach,
    SkipsTheEmptyWalk,
    CountsInThirtyTwoBits,
    TakesALongWayForNone,
    HoldsTooFewVertices,
    NeverSwapsChildren,
    CountsDistinctLengths,
    PopsEveryVertexOfAWalk,
    KeepsDetoursInThirtyTwoBits,
    MergesInPlace,
    NeverComparesKeys,
    ForgetsTheRightChild,
    TradesInThirtyTwoBits,
}

#[test]
fn of_library_checker_are_rejected() {
    let traps = [
        (KeepsSidetracksIntoDeadEnds, "dead_end", Wa),
        (DropsTheTreeEdgesTwins, "parallel_edges", Wa),
        (TakesTheSourceToBeInReach, "no_way", Wa),
        (SkipsTheEmptyWalk, "empty_walk_counts", Wa),
        (CountsInThirtyTwoBits, "lengths_past_32_bits", Wa),
        (TakesALongWayForNone, "distance_past_32_bits", Wa),
        (HoldsTooFewVertices, "last_vertex", AnyFailure),
        (NeverSwapsChildren, "ascending_parallel_edges", Mle),
        (CountsDistinctLengths, "sample", Wa),
        (PopsEveryVertexOfAWalk, "every_vertex_k_times", Tle),
        (KeepsDetoursInThirtyTwoBits, "detour_past_32_bits", Wa),
        (MergesInPlace, "heaps_are_shared", Wa),
        (NeverComparesKeys, "assorted", Wa),
        (ForgetsTheRightChild, "assorted", Wa),
        (TradesInThirtyTwoBits, "assorted", Wa),
    ];
    crate::assert_traps("library_checker", &traps, solve);
}

/// For each vertex, the number of its first edge on a shortest way to the target. Then the vertices
/// that have a way, each after the next one on it.
fn tree_edges(case: &Walks, h: &[u64]) -> (Vec<Option<usize>>, Vec<usize>) {
    let into = (0..case.edges.len()).into_group_map_by(|&edge| case.edges[edge].1);
    let (mut tree, mut to_visit) = (vec![None; case.n + 1], vec![case.target]);
    let mut order = Vec::new();
    while let Some(head) = to_visit.pop() {
        order.push(head);
        for &edge in into.get(&head).into_iter().flatten() {
            let (tail, _, length) = case.edges[edge];
            if tail != case.target && tree[tail].is_none() && h[tail] == length + h[head] {
                tree[tail] = Some(edge);
                to_visit.push(tail);
            }
        }
    }
    (tree, order)
}

/// How many nodes a persistent heap copies as it takes one vertex's parallel edges.
fn copies_with_no_swaps(edges: &[&Edge]) -> usize {
    let (mut spine, mut copies) = (Vec::new(), 0);
    for &&(_, _, length) in edges {
        spine.truncate(spine.partition_point(|&other| other < length));
        spine.push(length);
        copies += spine.len();
    }
    copies
}

#[derive(Clone, Copy)]
struct Node {
    detour: i64,
    landing: usize,
    left: Heap,
    right: Heap,
    spine: usize,
}

/// The index of a heap's top.
type Heap = Option<usize>;

struct Heaps {
    nodes: Vec<Node>,
    mistake: Option<Mistake>,
}

impl Heaps {
    fn add(&mut self, node: Node) -> Heap {
        self.nodes.push(node);
        Some(self.nodes.len() - 1)
    }

    fn spine(&self, heap: Heap) -> usize {
        heap.map_or(0, |top| self.nodes[top].spine)
    }

    fn merge(&mut self, first: Heap, second: Heap) -> Heap {
        let (Some(mut top), Some(mut other)) = (first, second) else { return first.or(second) };
        let is_smaller = self.nodes[other].detour < self.nodes[top].detour;
        if is_smaller && self.mistake != Some(NeverComparesKeys) {
            mem::swap(&mut top, &mut other);
        }
        let mut node = self.nodes[top];
        node.right = self.merge(node.right, Some(other));
        if self.spine(node.left) < self.spine(node.right) {
            mem::swap(&mut node.left, &mut node.right);
        }
        node.spine = self.spine(node.right) + 1;
        if self.mistake == Some(MergesInPlace) {
            self.nodes[top] = node;
            return Some(top);
        }
        self.add(node)
    }
}

/// Eppstein's search.
fn solve(mistake: Option<Mistake>, input: &str) -> Result<String, Verdict> {
    let is = |kind| mistake == Some(kind);
    let case = AllWalks::parse(input).unwrap().0;
    let mut h = distances_to_target(&case);
    if is(HoldsTooFewVertices) && case.n > 100_000 {
        return Err(AnyFailure);
    } else if is(TakesALongWayForNone) {
        h.iter_mut().filter(|h| **h > u32::MAX.into()).for_each(|h| *h = FAR);
    }
    let (tree, order) = tree_edges(&case, &h);
    let next = |vertex: usize| tree[vertex].map(|edge| case.edges[edge].1);
    let is_sidetrack = |&(edge, &(tail, head, _)): &(usize, &Edge)| {
        tree[tail] != Some(edge)
            && (h[head] < FAR || is(KeepsSidetracksIntoDeadEnds))
            && !(is(DropsTheTreeEdgesTwins) && next(tail) == Some(head))
    };
    let sidetracks = case.edges.iter().enumerate().filter(is_sidetrack).map(|(_, edge)| edge);
    let sidetracks = sidetracks.into_group_map_by(|edge| edge.0);
    // A node takes at least 16 bytes, so this many fill 1,024 MiB.
    if is(NeverSwapsChildren) && sidetracks.values().any(|all| copies_with_no_swaps(all) > 1 << 26)
    {
        return Err(Mle);
    }

    let mut heaps = Heaps { nodes: Vec::new(), mistake };
    let mut ahead = vec![None; case.n + 1];
    for vertex in order {
        ahead[vertex] = next(vertex).and_then(|next| ahead[next]);
        for &&(tail, head, step) in sidetracks.get(&vertex).into_iter().flatten() {
            let mut detour = (step + h[head] - h[tail]) as i64;
            if is(KeepsDetoursInThirtyTwoBits) {
                detour = i64::from(detour as i32);
            }
            let own = heaps.add(Node { detour, landing: head, left: None, right: None, spine: 1 });
            ahead[vertex] = heaps.merge(ahead[vertex], own);
        }
    }
    // No program pops two billion entries in five seconds.
    let vertices_a_walk = std::iter::successors(Some(case.source), |&vertex| next(vertex)).count();
    if is(PopsEveryVertexOfAWalk) && case.k * vertices_a_walk > 2_000_000_000 {
        return Err(Tle);
    }

    // An entry is a walk's length and the node of its last sidetrack.
    let (mut lengths, mut queue) = (Vec::new(), BinaryHeap::new());
    if h[case.source] < FAR || is(TakesTheSourceToBeInReach) {
        queue.push(Reverse((h[case.source] as i64, None::<usize>)));
    }
    while lengths.len() < case.k {
        let Some(Reverse((length, last))) = queue.pop() else { break };
        lengths.push(if is(CountsInThirtyTwoBits) { length % (1 << 32) } else { length });
        let mut push = |rest: i64, heap: Heap| {
            queue.extend(heap.map(|top| Reverse((rest + heaps.nodes[top].detour, heap))));
        };
        let Some(last) = last.map(|index| heaps.nodes[index]) else {
            push(length, ahead[case.source]);
            continue;
        };
        push(length, ahead[last.landing]);
        let mut rest = length - last.detour;
        if is(TradesInThirtyTwoBits) {
            rest %= 1 << 32;
        }
        push(rest, last.left);
        if !is(ForgetsTheRightChild) {
            push(rest, last.right);
        }
    }
    if is(CountsDistinctLengths) {
        lengths.dedup();
    }
    let skipped = usize::from(is(SkipsTheEmptyWalk) && case.source == case.target);
    let lines = lengths[skipped..].iter().map(i64::to_string);
    Ok(lines.pad_using(case.k, |_| "-1".to_string()).join("\n"))
}
