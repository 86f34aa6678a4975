use crate::Verdict::{self, *};
use itertools::Itertools;
use judge::{problems::acwing178::Walks, Case};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use Mistake::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    CountsTheEmptyWalk,
    CountsDistinctLengths,
    StopsAtTheTarget,
    CountsArrivalsWhenPushed,
    Undirected,
    DropsSelfLoops,
    MergesParallelEdges,
    EstimatesOnTheForwardGraph,
    ExpandsEachVertexOnce,
    OnlyTheTargetIsCapped,
    FollowsDeadEndsForever,
    KeepsDeadEnds,
    CountsInSixteenBits,
}

#[test]
fn are_rejected() {
    let traps = [
        (CountsTheEmptyWalk, "source_is_target", Wa),
        (CountsDistinctLengths, "equal_lengths_count_twice", Wa),
        (StopsAtTheTarget, "sample", Wa),
        (CountsArrivalsWhenPushed, "parallel_edges_unsorted", Wa),
        (Undirected, "dead_end_cycle", Wa),
        (DropsSelfLoops, "self_loop", Wa),
        (MergesParallelEdges, "equal_lengths_count_twice", Wa),
        (EstimatesOnTheForwardGraph, "random_m1e4", Wa),
        (ExpandsEachVertexOnce, "three_routes", Wa),
        (OnlyTheTargetIsCapped, "tied_doubled_chain", Mle),
        (FollowsDeadEndsForever, "dead_end_cycle", Tle),
        (FollowsDeadEndsForever, "cycle_but_no_way_to_target", Tle),
        (KeepsDeadEnds, "target_unreachable_m1e4", Mle),
        (CountsInSixteenBits, "long_cycle", Wa),
    ];
    crate::assert_traps("acwing178", &traps, solve);
}

fn misread(mistake: Option<Mistake>, input: &str) -> Walks {
    let mut case = Walks::parse(input).unwrap();
    match mistake {
        Some(Undirected) => {
            case.edges.extend(case.edges.iter().map(|&(a, b, l)| (b, a, l)).collect_vec())
        }
        Some(DropsSelfLoops) => case.edges.retain(|edge| edge.0 != edge.1),
        Some(MergesParallelEdges) => {
            case.edges = case.edges.into_iter().sorted().unique_by(|e| (e.0, e.1)).collect()
        }
        _ => {}
    }
    case.k += usize::from(case.source == case.target && mistake != Some(CountsTheEmptyWalk));
    case
}

pub const FAR: u64 = 1 << 40;

/// Bellman-Ford.
pub fn distances_to_target(case: &Walks) -> Vec<u64> {
    let (mut h, mut before) = (vec![FAR; case.n + 1], Vec::new());
    h[case.target] = 0;
    while h != before {
        before = h.clone();
        for &(a, b, length) in case.edges.iter().rev() {
            h[a] = h[a].min(length + h[b]);
        }
    }
    h
}

/// Textbook A*.
fn solve(mistake: Option<Mistake>, input: &str) -> Result<String, Verdict> {
    let is = |kind| mistake == Some(kind);
    let case = misread(mistake, input);
    let mut estimated = case.clone();
    if is(EstimatesOnTheForwardGraph) {
        estimated.edges = case.edges.iter().map(|&(a, b, length)| (b, a, length)).collect();
    }
    let h = distances_to_target(&estimated);
    let edges_from = case.edges.iter().into_group_map_by(|edge| edge.0);
    let cap = match mistake {
        Some(ExpandsEachVertexOnce) => 1,
        Some(OnlyTheTargetIsCapped | FollowsDeadEndsForever) => usize::MAX,
        _ => case.k,
    };
    let (mut expansions, mut arrivals) = (vec![0; case.n + 1], Vec::new());
    let mut queue = BinaryHeap::from([Reverse((0, 0, case.source))]);
    // Four million entries fill 64 MiB, and ten million pops take a second or more.
    for _ in 0..10_000_000 {
        let Some(Reverse((_, g, vertex))) = queue.pop() else { return Ok("-1".to_string()) };
        let is_repeat = is(CountsDistinctLengths) && arrivals.last() == Some(&g);
        if vertex == case.target && !is_repeat && !is(CountsArrivalsWhenPushed) {
            arrivals.push(g);
        }
        expansions[vertex] += 1;
        if expansions[vertex] <= cap && !(is(StopsAtTheTarget) && vertex == case.target) {
            for &&(_, to, length) in edges_from.get(&vertex).into_iter().flatten() {
                if h[to] < FAR || is(FollowsDeadEndsForever) || is(KeepsDeadEnds) {
                    queue.push(Reverse((g + length + h[to], g + length, to)));
                }
                if to == case.target && is(CountsArrivalsWhenPushed) {
                    arrivals.push(g + length);
                }
            }
        }
        if let Some(&length) = arrivals.get(case.k - 1) {
            return Ok(
                (if is(CountsInSixteenBits) { length % (1 << 16) } else { length }).to_string()
            );
        } else if queue.len() > 4_000_000 {
            return Err(Mle);
        }
    }
    Err(Tle)
}
