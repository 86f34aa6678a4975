//! Two puzzle mistakes in 384 variants. Which boards such a program gets wrong
//! depends on its ties and its order of moves, so it takes a set of boards to catch them all:
//! those of `testdata/*/assorted/`.

use itertools::{chain, iproduct, Itertools};
use judge::files::inputs_below;
use judge::problems::{acwing179, codevs1225};
use judge::puzzle::{Atlas, Board};
use std::cmp::{Ordering, Reverse};
use std::collections::{BinaryHeap, HashMap, VecDeque};
use std::fs;
use std::path::Path;

/// An order of `udlr`.
type Order = [usize; 4];

#[derive(Clone, Copy, Debug)]
enum Variant {
    ClosesWhenPushed {
        estimate: Estimate,
        ties: Ties,
        order: Order,
    },
    /// Two-way BFS that pops a board from each side, and stops at the first that both have seen.
    OneBoardATurn {
        first_side: usize,
        order: Order,
    },
}

#[derive(Clone, Copy, Debug)]
struct Estimate {
    /// Otherwise it counts misplaced tiles.
    is_manhattan: bool,
    counts_blank: bool,
}

/// Among boards of equal f: 1 prefers the lower, -1 the higher, and 0 leaves it to the heap.
#[derive(Clone, Copy, Debug)]
struct Ties {
    depth: i64,
    board: i64,
    /// As `x` does in a string; `0` sorts first.
    blank_sorts_last: bool,
}

impl Variant {
    fn all() -> Vec<Variant> {
        let (both, signs) = ([false, true], [0, 1, -1]);
        let orders = (0..4).permutations(4).map(|order| order.try_into().unwrap()).collect_vec();
        let estimates = iproduct!(both, both)
            .map(|(is_manhattan, counts_blank)| Estimate { is_manhattan, counts_blank });
        let ties = iproduct!(signs, signs, both).map(|(depth, board, blank_sorts_last)| Ties {
            depth,
            board,
            blank_sorts_last,
        });
        // Ties by board leave nothing to the order of moves, and other ties ignore the blank.
        let a_star = iproduct!(estimates, ties, orders.clone())
            .filter(
                |(_, t, order)| {
                    if t.board == 0 {
                        !t.blank_sorts_last
                    } else {
                        order == &orders[0]
                    }
                },
            )
            .map(|(estimate, ties, order)| Variant::ClosesWhenPushed { estimate, ties, order });
        let two_way = iproduct!(0..2, orders.clone())
            .map(|(first_side, order)| Variant::OneBoardATurn { first_side, order });
        chain(a_star, two_way).collect()
    }
}

/// Only the key is compared, as in a `priority_queue` of structs. Rust's heap then breaks ties as
/// those of libstdc++ and Python do.
struct Entry(Reverse<(usize, i64, i64)>, usize);

impl Ord for Entry {
    fn cmp(&self, other: &Entry) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl PartialOrd for Entry {
    fn partial_cmp(&self, other: &Entry) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Entry) -> bool {
        self.0 == other.0
    }
}

impl Eq for Entry {}

/// The solvable boards by number, nearest the goal first, with all that a search asks of them.
struct Space {
    boards: Vec<Board>,
    numbers: HashMap<Board, usize>,
    facts: Vec<Facts>,
    /// For each side and board: the latest search to see it, and at what depth.
    seen: [Vec<(u32, u8)>; 2],
    search: u32,
}

struct Facts {
    distance: u8,
    next: [Option<u32>; 4],
    /// By `is_manhattan`, then `counts_blank`.
    estimates: [[u8; 2]; 2],
    /// By `blank_sorts_last`.
    ranks: [i32; 2],
}

impl Facts {
    fn estimate(&self, estimate: Estimate) -> u8 {
        self.estimates[usize::from(estimate.is_manhattan)][usize::from(estimate.counts_blank)]
    }
}

impl Space {
    fn new(atlas: &Atlas) -> Space {
        let boards = atlas.layers.concat();
        let numbers: HashMap<_, _> = boards.iter().copied().zip(0..).collect();
        let facts = |&board: &Board| {
            let trips =
                |first| (first..9).map(|t| board.cells_from_home(t, boards[0])).collect_vec();
            let tiles_and_all = [trips(1), trips(0)];
            let rank = |blank| {
                board.0.iter().fold(0, |n, &t| n * 10 + if t == 0 { blank } else { i32::from(t) })
            };
            Facts {
                distance: atlas.distance(board).unwrap() as u8,
                next: ['u', 'd', 'l', 'r'].map(|m| Some(numbers[&board.moved(m)?] as u32)),
                estimates: [1, 4].map(|most| {
                    tiles_and_all.each_ref().map(|t| t.iter().map(|&d| most.min(d as u8)).sum())
                }),
                ranks: [rank(0), rank(9)],
            }
        };
        let (facts, unseen) = (boards.iter().map(facts).collect(), vec![(0, 0); boards.len()]);
        Space { boards, numbers, facts, seen: [unseen.clone(), unseen], search: 0 }
    }

    fn number_in(&self, input: impl AsRef<Path>) -> usize {
        self.numbers[&Board::parse_all(&fs::read_to_string(input).unwrap()).unwrap()[0]]
    }

    fn gets_wrong(&mut self, variant: Variant, start: usize) -> bool {
        self.answer(variant, start) != self.facts[start].distance
    }

    fn answer(&mut self, variant: Variant, start: usize) -> u8 {
        self.search += 1;
        self.seen[0][start] = (self.search, 0);
        self.seen[1][0] = (self.search, 0);
        match variant {
            Variant::ClosesWhenPushed { estimate, ties, order } => {
                self.a_star(start, estimate, ties, order)
            }
            Variant::OneBoardATurn { first_side, order } => self.two_way(start, first_side, order),
        }
    }

    fn depth(&self, side: usize, board: usize) -> Option<u8> {
        let (search, depth) = self.seen[side][board];
        (search == self.search).then_some(depth)
    }

    /// Marks and returns the neighbours that `side` has not seen.
    fn expand(&mut self, side: usize, board: usize, order: Order) -> [Option<usize>; 4] {
        let mark = (self.search, self.seen[side][board].1 + 1);
        order.map(|direction| {
            let next = self.facts[board].next[direction]? as usize;
            self.depth(side, next).is_none().then(|| {
                self.seen[side][next] = mark;
                next
            })
        })
    }

    fn a_star(&mut self, start: usize, estimate: Estimate, ties: Ties, order: Order) -> u8 {
        let mut queue = BinaryHeap::from([Entry(Reverse((0, 0, 0)), start)]);
        loop {
            let Entry(_, board) = queue.pop().unwrap();
            if board == 0 {
                return self.depth(0, board).unwrap();
            }
            for next in self.expand(0, board, order).into_iter().flatten() {
                let (facts, g) = (&self.facts[next], self.depth(0, next).unwrap());
                let h = facts.estimate(estimate);
                let rank = i64::from(facts.ranks[ties.blank_sorts_last as usize]);
                let key = (usize::from(g + h), ties.depth * i64::from(g), ties.board * rank);
                queue.push(Entry(Reverse(key), next));
            }
        }
    }

    fn two_way(&mut self, start: usize, first: usize, order: Order) -> u8 {
        let mut queues = [start, 0].map(|end| VecDeque::from([end]));
        loop {
            let popped = [first, 1 - first].map(|side| (side, queues[side].pop_front().unwrap()));
            let total = |&(_, board): &_| Some(self.depth(0, board)? + self.depth(1, board)?);
            if let Some(moves) = popped.iter().find_map(total) {
                return moves;
            }
            for (side, board) in popped {
                queues[side].extend(self.expand(side, board, order).into_iter().flatten());
            }
        }
    }

    /// The boards that `variant` may get wrong.
    ///
    /// A* goes wrong when a board n is pushed by a parent p that is two moves deeper than n's best
    /// parent b. For that, p's estimate must be 2 or more below b's, or 3 if ties go to the
    /// shallower board. One shortest solution with no such step b, n makes the answer right.
    /// Counting the blank spoils this argument, but for misplaced tiles with those ties.
    fn suspects(&self, variant: Variant) -> Vec<usize> {
        let (estimate, drop) = match variant {
            Variant::ClosesWhenPushed { estimate: e, ties, .. }
                if !e.counts_blank || (!e.is_manhattan && ties.depth == 1) =>
            {
                (e, if ties.depth == 1 { 3 } else { 2 })
            }
            _ => return (1..self.boards.len()).collect(),
        };
        let h = |board: usize| self.facts[board].estimate(estimate);
        let beside =
            |board: usize| self.facts[board].next.into_iter().flatten().map(|n| n as usize);
        // Boards are numbered by distance, so of a board's neighbours only the nearer are marked.
        let mut is_safe = vec![false; self.boards.len()];
        is_safe[0] = true;
        for b in 1..self.boards.len() {
            let cannot_mislead = |n, p| h(p) + drop > h(b) || (p < n && is_safe[p]);
            is_safe[b] = beside(b).any(|n| is_safe[n] && beside(n).all(|p| cannot_mislead(n, p)));
        }
        is_safe.iter().positions(|is_safe| !is_safe).collect()
    }

    fn survivors(&mut self, mut variants: Vec<Variant>, boards: &[usize]) -> Vec<Variant> {
        variants.retain(|&variant| !boards.iter().any(|&board| self.gets_wrong(variant, board)));
        variants
    }
}

fn puzzles() -> [(&'static str, Space); 2] {
    [("acwing179", Space::new(&acwing179::ATLAS)), ("codevs1225", Space::new(&codevs1225::ATLAS))]
}

fn survivors_of_assorted(problem: &str, space: &mut Space) -> Vec<Variant> {
    let inputs = inputs_below(format!("../testdata/{problem}/assorted")).unwrap();
    let boards = inputs.iter().map(|path| space.number_in(path)).sorted().collect_vec();
    assert!(boards.len() <= 50);
    space.survivors(Variant::all(), &boards)
}

/// A variant that is caught gives a legal but longer solution, so its verdict is WA. Those that
/// survive are right on every board, which `no_board_is_missing` shows.
#[test]
fn the_assorted_boards_give_wa_to_every_variant_that_is_wrong() {
    let survivors =
        puzzles().map(|(problem, mut space)| survivors_of_assorted(problem, &mut space));
    assert_eq!((Variant::all().len(), survivors.each_ref().map(Vec::len)), (384, [56, 140]));
}

/// The example on codevs1225's page.
#[test]
fn sides_that_slip_past_each_other_can_err_by_two() {
    let mut space = Space::new(&codevs1225::ATLAS);
    let start = space.number_in("../testdata/codevs1225/assorted/813062745.in");
    let up_left_right_down = [0, 2, 3, 1];
    let variant = Variant::OneBoardATurn { first_side: 0, order: up_left_right_down };
    assert_eq!((space.answer(variant, start), space.facts[start].distance), (17, 15));
}

/// Names the boards to add: of the first that one survivor gets wrong, the one that catches most.
#[test]
#[ignore = "takes ten minutes; run it after a change to the variants"]
fn no_board_is_missing() {
    let mut missing = Vec::new();
    for (problem, mut space) in puzzles() {
        let mut left = survivors_of_assorted(problem, &mut space);
        while let Some(variant) = left.pop() {
            let choices = if matches!(variant, Variant::OneBoardATurn { .. }) { 60 } else { 5 };
            let wrong =
                space.suspects(variant).into_iter().filter(|&b| space.gets_wrong(variant, b));
            let candidates = wrong.take(choices).collect_vec().into_iter();
            if let Some(best) =
                candidates.min_by_key(|&b| space.survivors(left.clone(), &[b]).len())
            {
                left = space.survivors(left, &[best]);
                missing.push(format!("{problem} {}", space.boards[best]));
            }
        }
    }
    assert!(missing.is_empty(), "{missing:#?}");
}
