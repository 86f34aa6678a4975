//! Library Checker's sizes call for a search over sidetracks, which has mistakes of its own.

use crate::walks::{distances_to_target, FAR};
use crate::Verdict::{self, *};
use itertools::Itertools;
use judge::problems::acwing178::{Edge, Walks};
use judge::{problems::library_checker::AllWalks, Case};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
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
    ];
    crate::assert_traps("library_checker", &traps, solve);
}

/// For each vertex, the number of its first edge on a shortest way to the target.
fn tree_edges(case: &Walks, h: &[u64]) -> Vec<Option<usize>> {
    let into = (0..case.edges.len()).into_group_map_by(|&edge| case.edges[edge].1);
    let (mut tree, mut to_visit) = (vec![None; case.n + 1], vec![case.target]);
    while let Some(head) = to_visit.pop() {
        for &edge in into.get(&head).into_iter().flatten() {
            let (tail, _, length) = case.edges[edge];
            if tail != case.target && tree[tail].is_none() && h[tail] == length + h[head] {
                tree[tail] = Some(edge);
                to_visit.push(tail);
            }
        }
    }
    tree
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

/// With no heaps: a walk's successors are all the sidetracks ahead of it.
fn solve(mistake: Option<Mistake>, input: &str) -> Result<String, Verdict> {
    let is = |kind| mistake == Some(kind);
    let case = AllWalks::parse(input).unwrap().0;
    let mut h = distances_to_target(&case);
    if is(HoldsTooFewVertices) && case.n > 100_000 {
        return Err(AnyFailure);
    } else if is(TakesALongWayForNone) {
        h.iter_mut().filter(|h| **h > u32::MAX.into()).for_each(|h| *h = FAR);
    }
    let tree = tree_edges(&case, &h);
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

    let mut ahead = vec![None; case.n + 1];
    let (mut lengths, mut queue, mut pops) = (Vec::new(), BinaryHeap::new(), 0);
    if h[case.source] < FAR || is(TakesTheSourceToBeInReach) {
        queue.push(Reverse((h[case.source], case.source)));
    }
    while let Some(Reverse((length, landing))) = queue.pop() {
        let (vertices, choices) = ahead[landing].get_or_insert_with(|| {
            let way = std::iter::successors(Some(landing), |&vertex| next(vertex)).collect_vec();
            (way.len(), way.iter().filter_map(|v| sidetracks.get(v)).flatten().collect_vec())
        });
        // No program pops two billion entries in five seconds.
        pops += if is(PopsEveryVertexOfAWalk) { *vertices } else { 1 };
        if pops > 2_000_000_000 {
            return Err(Tle);
        } else if lengths.len() == case.k {
            break;
        }
        lengths.push(if is(CountsInThirtyTwoBits) { length % (1 << 32) } else { length });
        for &&&(tail, head, step) in choices.iter() {
            queue.push(Reverse((length + step + h[head] - h[tail], head)));
        }
    }
    if is(CountsDistinctLengths) {
        lengths.dedup();
    }
    let skipped = usize::from(is(SkipsTheEmptyWalk) && case.source == case.target);
    let lines = lengths[skipped..].iter().map(u64::to_string);
    Ok(lines.pad_using(case.k, |_| "-1".to_string()).join("\n"))
}
