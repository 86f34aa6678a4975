//! The commands that `run_tests.sh` and `benchmark.sh` call.

#[cfg(not(unix))]
compile_error!("the local judge needs Linux or macOS; on Windows, run it in WSL");

mod artifacts;
mod benchmark;
mod cases;
mod explain;
mod family;
mod runner;
mod sanitizer;

use anyhow::{ensure, Context, Result};
use clap::Parser;
use judge::problems::{self, Limits, Problem, Setup, Switch, TooHard, PROBLEMS};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

/// The helper of run_tests.sh. Exit status 2 is a fault of its own or of its arguments, and 3 is
/// an input that is too hard for the reference solver.
#[derive(Parser)]
enum Command {
    /// Print the problems that have a reference solver
    List,
    /// Print the path of this program
    Path,
    /// Print what Cargo built, given its JSON messages on stdin
    Built { wanted: artifacts::Wanted },
    /// Print, parted by `|`: seconds, MiB, the folder with main.rs, ONLINE_JUDGE and flags for x86-64
    Describe { problem: String },
    /// Print the text to submit for a problem, given that main.rs
    Submission { problem: String, main_rs: PathBuf },
    /// Run a program under limits, and print: verdict, CPU ms, peak MiB, ms spent, explanation
    Run(runner::Run),
    /// If an output is wrong, print why and exit with status 1
    Check { problem: String, input: PathBuf, expected: PathBuf, output: PathBuf },
    /// Make or answer inputs
    Cases {
        problem: String,
        #[command(subcommand)]
        job: cases::Job,
    },
    /// Time programs in turns, and print a table
    Benchmark(benchmark::Benchmark),
    /// Show the telling part of a failed run's stderr
    Explain { errors: PathBuf },
    /// Indent stdin, cut its long lines and spell out what a terminal would not show
    Show,
    /// Fail if the disk that holds a folder is nearly full
    Room { folder: PathBuf },
}

fn main() -> ExitCode {
    execute(Command::parse(), &mut io::stdout()).unwrap_or_else(|error| {
        eprintln!("judge: {error:#}");
        ExitCode::from(if error.is::<TooHard>() { 3 } else { 2 })
    })
}

fn execute(command: Command, out: &mut impl Write) -> Result<ExitCode> {
    match command {
        Command::List => PROBLEMS.iter().try_for_each(|p| writeln!(out, "{}", p.name))?,
        Command::Path => out.write_all(env::current_exe()?.as_os_str().as_encoded_bytes())?,
        Command::Built { wanted } => wanted.print(io::stdin().lock(), out)?,
        Command::Describe { problem } => {
            let Limits { seconds, mib } = problems::limits(&problem);
            let folder = switch(&problem).map_or(&*problem, |switch| switch.folder);
            let setup = Problem::named(&problem).map_or(Setup::USUAL, |problem| problem.setup);
            let online_judge = setup.online_judge.unwrap_or_default();
            writeln!(out, "{seconds}|{mib}|{folder}|{online_judge}|{}", setup.x86_flags)?;
        }
        Command::Submission { problem, main_rs } => {
            let mut text = String::from_utf8(read(&main_rs)?)?;
            if let Some(Switch { name, .. }) = switch(&problem) {
                let [off, on] = [false, true].map(|value| format!("const {name}: bool = {value};"));
                text = text.replace(&off, &on);
                ensure!(text.contains(&on), "{main_rs:?} has no {name}");
            }
            out.write_all(text.as_bytes())?;
        }
        Command::Run(run) => writeln!(out, "{}", run.execute()?)?,
        Command::Check { problem, input, expected, output } => {
            let (input, expected, output) = (read(&input)?, read(&expected)?, read(&output)?);
            if let Some(why) = problems::check(&problem, &input, &expected, &output)? {
                writeln!(out, "{why}")?;
                return Ok(ExitCode::FAILURE);
            }
        }
        Command::Cases { problem, job } => job.execute(&problem)?,
        Command::Benchmark(benchmark) => benchmark.execute(out)?,
        Command::Explain { errors } => explain::explain(&errors, out)?,
        Command::Show => {
            let mut text = Vec::new();
            io::stdin().read_to_end(&mut text)?;
            explain::indent(explain::lines(&text), out)?;
        }
        Command::Room { folder } => runner::require_room(&folder)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn switch(problem: &str) -> Option<Switch> {
    Problem::named(problem)?.switch
}

fn listed(name: &str) -> Result<&'static Problem> {
    Problem::named(name)
        .with_context(|| format!("there is no generator or reference solver for {name:?}"))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {path:?}"))
}
