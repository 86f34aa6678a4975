//! The first reference solver: two-way BFS on strings, with the sides taking turns.

use super::{rewrites, Rewriting, Rule, MAX_STEPS, NO_ANSWER};
use crate::problems::TooHard;
use std::collections::HashSet;
use std::mem;

#[derive(Clone, Copy)]
pub struct Bounds {
    /// A longer string is not allowed in a chain.
    pub max_bytes: usize,
    /// The search gives up once either side holds more strings than this.
    pub max_strings: usize,
}

/// After `steps` turns, the sides share a string exactly if some chain has at most that many steps.
pub fn answer(case: &Rewriting, bounds: Bounds) -> Result<String, TooHard> {
    if case.start == case.goal {
        return Ok("0".to_string());
    }
    let mut forward = Side::new(case.clone());
    let mut backward = Side::new(case.reversed());
    for steps in 1..=MAX_STEPS {
        let side = if steps % 2 == 1 { &mut forward } else { &mut backward };
        let outcome = side.add_layer(bounds);
        // A meeting counts even in an unfinished layer, since no shorter chain was found before.
        if !forward.seen.is_disjoint(&backward.seen) {
            return Ok(steps.to_string());
        }
        outcome?;
    }
    Ok(NO_ANSWER.to_string())
}

/// Whether even a search that never stops early would keep within the bounds.
pub fn fits_in_full(case: &Rewriting, bounds: Bounds) -> bool {
    [case.clone(), case.reversed()].into_iter().all(|question| {
        let mut side = Side::new(question);
        (0..MAX_STEPS / 2).all(|_| side.add_layer(bounds).is_ok())
    })
}

struct Side {
    rules: Vec<Rule>,
    seen: HashSet<String>,
    /// The strings that the latest step reached for the first time.
    layer: Vec<String>,
}

impl Side {
    fn new(question: Rewriting) -> Side {
        let Rewriting { start, rules, .. } = question;
        Side { rules, seen: HashSet::from([start.clone()]), layer: vec![start] }
    }

    fn add_layer(&mut self, bounds: Bounds) -> Result<(), TooHard> {
        for text in mem::take(&mut self.layer) {
            for next in rewrites(&text, &self.rules) {
                if next.len() <= bounds.max_bytes && self.seen.insert(next.clone()) {
                    self.layer.push(next);
                }
            }
            if self.seen.len() > bounds.max_strings {
                return Err(TooHard);
            }
        }
        Ok(())
    }
}
