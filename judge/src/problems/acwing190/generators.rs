//! Makes inputs: small ones for `--stress`, and hard ones for the tests and the benchmark.

use super::{rewrites, Rewriting, MAX_LETTERS};
use crate::problems::{scaled, Case};
use fastrand::Rng;
use itertools::Itertools;
use std::ops::RangeInclusive;

/// Inputs that are hard for `main.rs` though their rules are short, with a blank line between them.
/// The last ones were found by hill-climbing for the most work.
const SHORT_RULES: &str = include_str!("short_rules.txt");

impl Rewriting {
    pub fn short_rules() -> impl Iterator<Item = Rewriting> {
        SHORT_RULES.split("\n\n").map(|text| Rewriting::parse(text).expect("a valid input"))
    }

    /// Three rules that grow a letter or two into a long side, and three that shrink one, among
    /// mostly `a`s: nearly every position matches. Few such inputs have an answer.
    pub fn explosive(rng: &mut Rng, side: RangeInclusive<usize>) -> Rewriting {
        let share = [0.5, 0.7, 0.8, 0.9][rng.usize(..4)];
        let rule = |number| {
            let (short, long) = (short_side(rng), mostly_a(rng, side.clone(), share));
            if number % 2 == 0 {
                (short, long)
            } else {
                (long, short)
            }
        };
        let rules = (0..6).map(rule).collect();
        let [start, goal] = [(); 2].map(|_| mostly_a(rng, 14..=MAX_LETTERS, share));
        Rewriting { start, goal, rules }
    }

    /// An explosive input with a chain of `steps`. It grows for half of them, and then shrinks by
    /// rules that are cut from the string itself.
    pub fn planted(rng: &mut Rng, side: RangeInclusive<usize>, steps: usize) -> Rewriting {
        let attempt = || {
            let mut case = Rewriting::explosive(rng, side.clone());
            case.rules = case.rules.into_iter().step_by(2).collect();
            let mut text = case.start.clone();
            for step in 0..steps {
                let mut usable = if step < steps / 2 { 0 } else { 3 };
                if usable == 3 && case.rules.len() < 6 && text.len() >= *side.end() {
                    let size = rng.usize(side.clone());
                    let cut = text[rng.usize(..=text.len() - size)..][..size].to_string();
                    usable = case.rules.len();
                    case.rules.push((cut, short_side(rng)));
                }
                text = rng.choice(rewrites(&text, &case.rules[usable..]).collect_vec())?;
            }
            (text.len() <= MAX_LETTERS).then_some(Rewriting { goal: text, ..case })
        };
        std::iter::repeat_with(attempt).flatten().next().expect("the stream is endless")
    }

    /// A small input, whose search may still explode.
    pub(super) fn sketch(rng: &mut Rng, size: f64) -> Rewriting {
        let alphabets: [&[char]; 4] =
            [&['a', 'b'], &['a', 'b', 'c'], &['a', 'A', '0'], &['(', '.', '*', '+']];
        let letters = alphabets[rng.usize(..alphabets.len())];
        let rule_count = scaled(rng, size.sqrt(), 1, 6);
        let mut text = |max| {
            let length = scaled(rng, size.sqrt(), 1, max);
            word(rng, letters, length)
        };
        let rules = (0..rule_count).map(|_| (text(3), text(4))).collect_vec();
        let (start, mut goal) = (text(14), text(14));
        // Most goals are reachable, many of them in close to ten steps.
        if rng.u8(..10) > 0 {
            goal.clone_from(&start);
            let steps = if rng.f64() < size { rng.usize(9..=13) } else { scaled(rng, size, 1, 9) };
            for _ in 0..steps {
                goal = rng.choice(rewrites(&goal, &rules).collect_vec()).unwrap_or(goal);
            }
        }
        Rewriting { start, goal, rules }
    }
}

fn mostly_a(rng: &mut Rng, length: RangeInclusive<usize>, share: f64) -> String {
    (0..rng.usize(length)).map(|_| if rng.f64() < share { 'a' } else { 'b' }).collect()
}

fn short_side(rng: &mut Rng) -> String {
    let longest = [1, 1, 2][rng.usize(..3)];
    mostly_a(rng, 1..=longest, 0.8)
}

fn word(rng: &mut Rng, letters: &[char], length: usize) -> String {
    (0..length).map(|_| letters[rng.usize(..letters.len())]).collect()
}
