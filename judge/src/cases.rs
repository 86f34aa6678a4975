//! Writes inputs and their reference answers.

use anyhow::{Context, Result};
use fastrand::Rng;
use itertools::Itertools;
use judge::{input, problems::Problem};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Simpler cases are made a few at a time, since the first that fails ends the round.
const BATCH: usize = 40;

#[derive(clap::Subcommand)]
pub enum Job {
    /// Print the reference solver's answer to the input on stdin
    Answer,
    /// Write legal cases FIRST to LAST of TOTAL, which grow with their numbers, as NUMBER.in and .out
    Random { seed: u64, first: u64, last: u64, total: u64, folder: PathBuf },
    /// Write one batch of legal cases that are simpler than INPUT, and print the next batch's number
    /// if there is one. Batches count from 0
    Simpler { input: PathBuf, batch: usize, folder: PathBuf },
}

impl Job {
    pub fn execute(self, problem: &Problem) -> Result<()> {
        match self {
            Job::Answer => {
                let text = input::read(io::stdin())?;
                io::stdout().write_all(problem.solve_text(&text)?.as_bytes())?;
                if !(problem.is_legal)(&text)? {
                    eprintln!("note: the statement does not cover this input, so a right solution may fail it");
                }
            }
            Job::Random { seed, first, last, total, folder } => {
                let run_seed = Rng::with_seed(seed).u64(..);
                for number in first..=last {
                    let mut rng = Rng::with_seed(run_seed ^ number).fork();
                    let input = (problem.random_legal)(&mut rng, number as f64 / total as f64);
                    write_pair(problem, &input, &folder.join(number.to_string()))?;
                }
            }
            Job::Simpler { input, batch, folder } => {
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

fn write_pair(problem: &Problem, input: &str, case: &Path) -> Result<()> {
    for (extension, text) in [("in", input), ("out", &problem.solve(input.as_bytes())?)] {
        let path = case.with_extension(extension);
        fs::write(&path, text).with_context(|| format!("cannot write {path:?}"))?;
    }
    Ok(())
}
