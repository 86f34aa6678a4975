//! library_checker: acwing178 as Library Checker's `k_shortest_walk` poses it.

use super::acwing178::{Walks, MAX_EDGES, MAX_LENGTH, MAX_SIZE};
use super::{Case, Limits, Mistake, Setup, Switch};
use crate::input::Numbers;
use crate::output::{first_difference, tokens};
use anyhow::Result;
use fastrand::Rng;
use itertools::{chain, Itertools};
use std::fmt;

const LEGAL_SIZE: usize = 300_000;

/// Vertices count from 1 in here, and from 0 in the text.
pub struct AllWalks(pub Walks);

impl Case for AllWalks {
    const LIMITS: Limits = Limits { seconds: 5.0, mib: 1024 };
    const SETUP: Setup = Setup { online_judge: None, x86_flags: "-march=native" };
    const KEEPS_INPUT_CONTRACT: bool = true;
    const SWITCH: Option<Switch> = Some(Switch { folder: "acwing178", name: "LIBRARY_CHECKER" });

    fn parse(text: &str) -> Result<AllWalks> {
        let mut numbers = Numbers::new(text);
        let (n, m) = (numbers.next("N", 1..=MAX_SIZE)?, numbers.next("M", 0..=MAX_EDGES)?);
        let (s, t) = (numbers.next("s", 0..=n - 1)?, numbers.next("t", 0..=n - 1)?);
        let k = numbers.next("K", 1..=MAX_SIZE)?;
        let edges = Walks::read_edges(&mut numbers, m, n, 0)?;
        numbers.end()?;
        Ok(AllWalks(Walks { n, edges, source: s + 1, target: t + 1, k }))
    }

    fn answer(&self) -> Option<String> {
        let empty_walk = (self.0.source == self.0.target).then_some(0);
        let lengths =
            chain(empty_walk, self.0.shortest_lengths()?).map(|length| length.to_string());
        Some(lengths.pad_using(self.0.k, |_| "-1".to_string()).take(self.0.k).join("\n"))
    }

    fn random(rng: &mut Rng, size: f64) -> AllWalks {
        let mut case = Walks::random(rng, size);
        let unit = [1, MAX_LENGTH / 100][rng.usize(..2)];
        case.edges.iter_mut().for_each(|edge| edge.2 = (edge.2 - rng.u64(..2)) * unit);
        AllWalks(case)
    }

    fn is_legal(&self) -> bool {
        [self.0.n, self.0.edges.len(), self.0.k].iter().all(|size| (1..=LEGAL_SIZE).contains(size))
    }

    fn find_mistake(_input: &[u8], expected: &[u8], output: &[u8]) -> Result<Mistake> {
        Ok(first_difference("token", &tokens(expected), &tokens(output)))
    }

    fn simpler(&self) -> Vec<AllWalks> {
        self.0.simpler().into_iter().map(AllWalks).collect()
    }

    fn heavy(rng: &mut Rng) -> Vec<(String, AllWalks)> {
        Walks::large(rng, LEGAL_SIZE).into_iter().map(|(name, c)| (name, AllWalks(c))).collect()
    }
}

impl fmt::Display for AllWalks {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Walks { n, edges, source, target, k } = &self.0;
        writeln!(f, "{n} {} {} {} {k}", edges.len(), source - 1, target - 1)?;
        edges.iter().try_for_each(|(a, b, length)| writeln!(f, "{} {} {length}", a - 1, b - 1))
    }
}
