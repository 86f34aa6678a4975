//! Writes inputs and their reference answers.

use crate::{listed, read};
use anyhow::{bail, Context, Result};
use fastrand::Rng;
use itertools::Itertools;
use judge::input;
use judge::output::{lines, without_ctrl_z};
use judge::problems::{self, Problem};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Simpler cases are made a few at a time, since the first that fails ends the round.
const BATCH: usize = 40;

#[derive(clap::Subcommand)]
pub enum Job {
    /// Print the reference solver's answer to the input on stdin
    Answer {
        /// The user's own answer. It is an error if the solver disagrees, and is printed if the
        /// solver has none
        #[arg(long)]
        claimed: Option<PathBuf>,
    },
    /// Print the smallest of the inputs whose textbook search is short enough to read, if any is
    Traceable { inputs: Vec<PathBuf> },
    /// Write legal cases FIRST to LAST of TOTAL, which grow with their numbers, as NUMBER.in and .out
    Random { seed: u64, first: u64, last: u64, total: u64, folder: PathBuf },
    /// Write one batch of legal cases that are simpler than INPUT, and print the next batch's number
    /// if there is one. Batches count from 0
    Simpler { input: PathBuf, batch: usize, folder: PathBuf },
}

impl Job {
    pub fn execute(self, name: &str) -> Result<()> {
        match self {
            Job::Answer { claimed } => {
                let input = input::read_bytes(io::stdin())?;
                io::stdout().write_all(&answer(name, &input, claimed.as_deref())?)?;
            }
            Job::Traceable { mut inputs } => {
                inputs.sort_by_cached_key(|input| fs::metadata(input).map(|file| file.len()).ok());
                if let Some(input) = inputs.iter().find(|input| has_short_trace(name, input)) {
                    io::stdout().write_all(input.as_os_str().as_encoded_bytes())?;
                }
            }
            Job::Random { seed, first, last, total, folder } => {
                let problem = listed(name)?;
                let run_seed = Rng::with_seed(seed).u64(..);
                for number in first..=last {
                    let mut rng = Rng::with_seed(run_seed ^ number).fork();
                    let input = (problem.random_legal)(&mut rng, number as f64 / total as f64);
                    write_pair(problem, &input, &folder.join(number.to_string()))?;
                }
            }
            Job::Simpler { input, batch, folder } => {
                let problem = listed(name)?;
                let all = (problem.simpler)(&fs::read_to_string(input)?)?;
                let mut rest = all.iter().unique().skip(batch * BATCH);
                for (number, input) in rest.by_ref().take(BATCH).enumerate() {
                    if (problem.is_legal)(input)? {
                        write_pair(problem, input, &folder.join(format!("{number:03}")))?;
                    }
                }
                if rest.next().is_some() {
                    writeln!(io::stdout(), "{}", batch + 1)?;
                }
            }
        }
        Ok(())
    }
}

/// After `./mine < my.in > my.out`, what lies beside an input is just some program's output. So we
/// trust it only if the reference solver has no answer, and even then not if it is empty.
fn answer(name: &str, input: &[u8], claimed: Option<&Path>) -> Result<Vec<u8>> {
    let Some(path) = claimed else { return reference_answer(name, input) };
    let claim = read(path)?;
    match reference_answer(name, input) {
        Ok(answer) => {
            if let Some(why) = problems::check(name, input, &answer, without_ctrl_z(&claim))? {
                bail!("the reference solver disagrees with {path:?}: {why}");
            }
            Ok(answer)
        }
        Err(error) if lines(without_ctrl_z(&claim)).is_empty() => {
            Err(error.context(format!("{path:?} is empty")))
        }
        Err(_) => Ok(claim),
    }
}

fn reference_answer(name: &str, input: &[u8]) -> Result<Vec<u8>> {
    let (problem, text) = (listed(name)?, input::decode(input)?);
    let answer = problem.solve_text(text)?;
    if !(problem.is_legal)(text)? {
        eprintln!("note: the statement does not cover this input, so a right solution may fail it");
    }
    Ok(answer.into_bytes())
}

/// An input that cannot be read has no trace.
fn has_short_trace(name: &str, input: &Path) -> bool {
    let ask = || (listed(name)?.has_short_trace)(&input::read(File::open(input)?)?);
    ask().unwrap_or(false)
}

fn write_pair(problem: &Problem, input: &str, case: &Path) -> Result<()> {
    for (extension, text) in [("in", input), ("out", &problem.solve(input.as_bytes())?)] {
        let path = case.with_extension(extension);
        fs::write(&path, text).with_context(|| format!("cannot write {path:?}"))?;
    }
    Ok(())
}
