//! The only list of problems. Tests and scripts ask it.

pub mod acwing178;
pub mod acwing179;
pub mod acwing190;
pub mod codevs1225;
pub mod library_checker;

use crate::input;
use crate::output::{first_difference, lines, without_ctrl_z};
use anyhow::{ensure, Result};
use fastrand::Rng;
use std::error::Error;
use std::fmt::{self, Display};
use std::io::Read;

pub const PROBLEMS: &[Problem] = &[
    Problem::new::<acwing178::Walks>("acwing178"),
    Problem::new::<acwing179::Moves>("acwing179"),
    Problem::new::<acwing190::Rewriting>("acwing190"),
    Problem::new::<codevs1225::Distance>("codevs1225"),
    Problem::new::<library_checker::AllWalks>("library_checker"),
];

/// A trace of more steps than this is too long to read.
const MAX_TRACED_STEPS: usize = 200;

#[derive(Clone, Copy)]
pub struct Limits {
    pub seconds: f64,
    pub mib: u32,
}

impl Limits {
    pub const USUAL: Limits = Limits { seconds: 1.0, mib: 64 };
}

/// What a program may notice of the judge that builds and runs it.
#[derive(Clone, Copy)]
pub struct Setup {
    /// The value of the environment variable `ONLINE_JUDGE`, if the judge sets it.
    pub online_judge: Option<&'static str>,
    /// More flags for C and C++. They are passed only on x86-64, which is what the judges run.
    pub x86_flags: &'static str,
}

impl Setup {
    pub const USUAL: Setup = Setup { online_judge: Some("1"), x86_flags: "" };
    pub const LUOGU: Setup = Setup { online_judge: Some("luogu"), x86_flags: "-march=native" };
}

/// A problem that another problem's `main.rs` solves, once a `const` in it is set to `true`.
#[derive(Clone, Copy)]
pub struct Switch {
    pub folder: &'static str,
    pub name: &'static str,
}

/// One input of a problem. It displays as the text that a solution reads.
pub trait Case: Display + Sized {
    const LIMITS: Limits = Limits::USUAL;
    const SETUP: Setup = Setup::USUAL;
    const SWITCH: Option<Switch> = None;
    /// Whether the tests hold `parse` and `main.rs` to the input contract in the README.
    const KEEPS_INPUT_CONTRACT: bool = false;
    /// The cases of `testdata/` that the benchmark times, besides `heavy`.
    const TIMED: &[&str] = &["sample"];

    /// `text` comes from [`input::read`].
    fn parse(text: &str) -> Result<Self>;

    /// The output without its last newline, or `None` if the plain solver would take too long.
    fn answer(&self) -> Option<String>;

    /// Rich in traps, and not always legal. `size` runs from 0, the smallest, to 1.
    fn random(rng: &mut Rng, size: f64) -> Self;

    /// Whether the statement allows this input and settles its answer.
    fn is_legal(&self) -> bool {
        true
    }

    /// Whether the textbook version's `--trace` ends soon, and is short enough to read.
    fn has_short_trace(&self) -> bool {
        false
    }

    /// What is wrong with `output`, if anything. An `Err` is a fault of the case, not the solution.
    fn find_mistake(_input: &[u8], expected: &[u8], output: &[u8]) -> Result<Mistake> {
        compare_lines(expected, output)
    }

    /// Strictly simpler inputs, the boldest cuts first. Not always legal.
    fn simpler(&self) -> Vec<Self> {
        Vec::new()
    }

    /// The benchmark's inputs. A run of them with one name is reported as a group.
    fn heavy(_rng: &mut Rng) -> Vec<(String, Self)> {
        Vec::new()
    }
}

pub type Mistake = Option<String>;
type Checker = fn(&[u8], &[u8], &[u8]) -> Result<Mistake>;

/// A [`Case`] with its inputs as text, so that all problems fit in one list.
pub struct Problem {
    pub name: &'static str,
    pub limits: Limits,
    pub setup: Setup,
    pub switch: Option<Switch>,
    pub keeps_input_contract: bool,
    pub timed: &'static [&'static str],
    pub is_legal: fn(&str) -> Result<bool>,
    pub has_short_trace: fn(&str) -> Result<bool>,
    pub random_legal: fn(&mut Rng, f64) -> String,
    pub simpler: fn(&str) -> Result<Vec<String>>,
    pub heavy: fn(&mut Rng) -> Vec<(String, String)>,
    answer: fn(&str) -> Result<Option<String>>,
    checker: Checker,
}

impl Problem {
    const fn new<C: Case>(name: &'static str) -> Problem {
        Problem {
            name,
            limits: C::LIMITS,
            setup: C::SETUP,
            switch: C::SWITCH,
            keeps_input_contract: C::KEEPS_INPUT_CONTRACT,
            timed: C::TIMED,
            is_legal: |text| Ok(C::parse(text)?.is_legal()),
            has_short_trace: |text| Ok(C::parse(text)?.has_short_trace()),
            random_legal: |rng, size| loop {
                let case = C::random(rng, size);
                if case.is_legal() {
                    return case.to_string();
                }
            },
            simpler: |text| Ok(C::parse(text)?.simpler().iter().map(C::to_string).collect()),
            heavy: |rng| C::heavy(rng).into_iter().map(|(name, c)| (name, c.to_string())).collect(),
            answer: |text| Ok(C::parse(text)?.answer()),
            checker: C::find_mistake,
        }
    }

    pub fn named(name: &str) -> Option<&'static Problem> {
        PROBLEMS.iter().find(|problem| problem.name == name)
    }

    /// The reference solver's whole output.
    pub fn solve(&self, input: impl Read) -> Result<String> {
        self.solve_text(&input::read(input)?)
    }

    /// `text` comes from [`input::read`].
    pub fn solve_text(&self, text: &str) -> Result<String> {
        Ok((self.answer)(text)?.ok_or(TooHard)? + "\n")
    }
}

#[derive(Debug)]
pub struct TooHard;

impl Display for TooHard {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("this input is too hard for the reference solver")
    }
}

impl Error for TooHard {}

/// A problem that is not on the list has the usual limits.
pub fn limits(problem: &str) -> Limits {
    Problem::named(problem).map_or(Limits::USUAL, |problem| problem.limits)
}

/// A problem that is not on the list has one right answer to each input.
pub fn check(problem: &str, input: &[u8], expected: &[u8], output: &[u8]) -> Result<Mistake> {
    // A compiler's `a.out` can land beside an `a.in`.
    ensure!(!expected.contains(&0), "the answer file is not UTF-8 text");
    let expected = without_ctrl_z(expected);
    match Problem::named(problem) {
        Some(problem) => (problem.checker)(input, expected, output),
        None => compare_lines(expected, output),
    }
}

fn compare_lines(expected: &[u8], output: &[u8]) -> Result<Mistake> {
    Ok(first_difference("line", &lines(expected), &lines(output)))
}

/// A number from `min` up to a bound that grows with `size` to `max`.
fn scaled(rng: &mut Rng, size: f64, min: usize, max: usize) -> usize {
    rng.usize(min..=min + ((max - min) as f64 * size).round() as usize)
}
