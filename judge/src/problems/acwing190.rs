//! acwing190: string rewriting.

mod generators;
pub mod packed_solver;
mod plain_solver;

use super::{Case, Setup};
use anyhow::{ensure, Result};
use fastrand::Rng;
use itertools::{chain, iproduct, Itertools};
use plain_solver::Bounds;
use std::fmt;

pub const NO_ANSWER: &str = "NO ANSWER!";
const MAX_STEPS: usize = 10;
const MAX_LETTERS: usize = 20;

/// Past these bounds, the plain solver hands over to the packed one.
const PLAIN: Bounds = Bounds { max_bytes: usize::MAX, max_strings: 100_000 };
/// The packed solver gives up once it has made this many strings.
pub const MAX_PACKED_STRINGS: usize = 60_000_000;

pub type Rule = (String, String);

#[derive(Clone)]
pub struct Rewriting {
    pub start: String,
    pub goal: String,
    pub rules: Vec<Rule>,
}

/// Every string one step from `text`, overlapping matches included.
pub fn rewrites<'a>(text: &'a str, rules: &'a [Rule]) -> impl Iterator<Item = String> + 'a {
    text.char_indices().cartesian_product(rules).filter_map(|((at, _), (from, to))| {
        Some([&text[..at], to, text[at..].strip_prefix(from)?].concat())
    })
}

impl Rewriting {
    /// The same question, asked from the goal.
    pub fn reversed(&self) -> Rewriting {
        let rules = self.rules.iter().map(|(from, to)| (to.clone(), from.clone())).collect();
        Rewriting { start: self.goal.clone(), goal: self.start.clone(), rules }
    }

    /// Four inputs with one answer: this one and its reverse, each also read from right to left.
    pub fn forms(&self) -> [Rewriting; 4] {
        let words = self.words().iter().map(|word| word.chars().rev().collect()).collect();
        let mirrored = Rewriting::from_words(words);
        [self.clone(), self.reversed(), mirrored.reversed(), mirrored]
    }

    fn words(&self) -> Vec<String> {
        let sides = self.rules.iter().flat_map(|(from, to)| [from, to]);
        chain([&self.start, &self.goal], sides).cloned().collect()
    }

    fn from_words(words: Vec<String>) -> Rewriting {
        let mut pairs = words.into_iter().tuples();
        let (start, goal) = pairs.next().expect("A and B");
        Rewriting { start, goal, rules: pairs.collect() }
    }
}

impl Case for Rewriting {
    const SETUP: Setup = Setup::LUOGU;
    const KEEPS_INPUT_CONTRACT: bool = true;
    const TIMED: &[&str] = &["sample", "extended/flip_eleven", "extended/grow_and_shrink"];

    fn parse(text: &str) -> Result<Rewriting> {
        let mut words = Vec::new();
        for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
            words.extend(line.split_whitespace().map(String::from));
            ensure!(words.len() % 2 == 0, "line {number}: expected two strings");
        }
        ensure!(!words.is_empty(), "the input ends before A and B");
        ensure!(words.len() <= 2 + 2 * 16, "there are over 16 rules");
        ensure!(words.iter().all(|word| word.len() <= 80), "a string is over 80 bytes");
        Ok(Rewriting::from_words(words))
    }

    fn answer(&self) -> Option<String> {
        let packed = || Some(packed_solver::solve(self, MAX_PACKED_STRINGS).ok()?.answer);
        plain_solver::answer(self, PLAIN).ok().or_else(packed)
    }

    /// The statement is silent on A = B, and on whether its length limit binds in mid-chain.
    fn is_legal(&self) -> bool {
        let answer = |max_bytes| plain_solver::answer(self, Bounds { max_bytes, ..PLAIN }).ok();
        self.start != self.goal
            && self.rules.len() <= 6
            && self.words().iter().all(|word| word.is_ascii() && word.len() <= MAX_LETTERS)
            && answer(usize::MAX).is_some_and(|free| Some(free) == answer(MAX_LETTERS))
    }

    /// The trace has a line for each step, but the textbook version must hold every string.
    fn has_short_trace(&self) -> bool {
        plain_solver::answer(self, PLAIN).is_ok()
    }

    /// Only inputs that a plain search settles at once, like the real judge's.
    fn random(rng: &mut Rng, size: f64) -> Rewriting {
        loop {
            let case = Rewriting::sketch(rng, size);
            let is_dull = case.start == case.goal && rng.u8(..20) > 0;
            if !is_dull && plain_solver::fits_in_full(&case, Bounds { max_strings: 1000, ..PLAIN })
            {
                return case;
            }
        }
    }

    fn simpler(&self) -> Vec<Rewriting> {
        let mut cases = Vec::new();
        for index in 0..self.rules.len() {
            let mut case = self.clone();
            case.rules.remove(index);
            cases.push(case);
        }
        // Strings often have to lose a letter together, so cut pairs of letters as well.
        let words = self.words();
        let letters = (0..words.len())
            .flat_map(|w| words[w].char_indices().map(move |(at, _)| (w, at)))
            .collect_vec();
        for cuts in (1..=2).flat_map(|count| letters.iter().combinations(count)) {
            let mut words = words.clone();
            for &&(w, at) in cuts.iter().rev() {
                words[w].remove(at);
            }
            if words.iter().all(|word| !word.is_empty()) {
                cases.push(Rewriting::from_words(words));
            }
        }
        cases
    }

    fn heavy(rng: &mut Rng) -> Vec<(String, Rewriting)> {
        let mut long = Vec::new();
        for side in [10..=14, 15..=20, 3..=20] {
            long.extend((0..60).map(|_| Rewriting::explosive(rng, side.clone())));
        }
        long.extend(
            iproduct!([8, 10], 0..10).map(|(steps, _)| Rewriting::planted(rng, 10..=20, steps)),
        );
        let short = Rewriting::short_rules().flat_map(|case| case.forms());
        let single = [2, 5].map(|n| (format!("sides_{n}"), Rewriting::explosive(rng, n..=n)));
        chain!(
            single,
            short.map(|case| ("short_rules".to_string(), case)),
            long.into_iter().map(|case| ("long_rules".to_string(), case)),
        )
        .collect()
    }
}

impl fmt::Display for Rewriting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.words().iter().tuples().try_for_each(|(left, right)| writeln!(f, "{left} {right}"))
    }
}

#[test]
fn the_two_solvers_agree() {
    let mut rng = Rng::with_seed(1);
    for case in (0..2000).map(|_| Rewriting::random(&mut rng, 1.0)).filter(Case::is_legal) {
        let packed = packed_solver::solve(&case, usize::MAX).unwrap().answer;
        assert_eq!(packed, plain_solver::answer(&case, PLAIN).unwrap(), "\n{case}");
    }
}

/// Its strings grow too long to pack, and too many to list for five steps.
#[test]
fn the_reference_stops_at_the_first_meeting() {
    let input = "abcdefghij abcdefghik\nj k\na aaaaaaaaaabaaaaaaaaa\na aaaaabaaaaaaaaaaaaaa";
    let case = Rewriting::parse(input).unwrap();
    assert_eq!(case.answer().as_deref(), Some("1"));
    assert!(case.is_legal());
}
