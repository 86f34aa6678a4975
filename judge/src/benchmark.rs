//! Times programs in turns on one problem's inputs, and prints a Markdown table.

use crate::{listed, read};
use anyhow::{ensure, Context, Result};
use fastrand::Rng;
use itertools::{chain, Itertools};
use judge::files::{answer_beside, inputs_below};
use judge::output::visible;
use judge::problems::{self, Limits};
use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, iter};

/// Far past the judges' limits, so that slow programs get a figure too.
const GENEROUS: Limits = Limits { seconds: 5.0, mib: 1024 };

/// A run this short is mostly the start of a process, so its instructions are counted too.
const TOO_SHORT_MS: f64 = 4.0;

/// The second program does nothing. It shows what any run costs, and is never checked.
const FLOOR: usize = 1;

#[derive(clap::Args)]
pub struct Benchmark {
    #[arg(long)]
    seed: u64,
    #[arg(long)]
    runs: usize,
    /// Time the .in files below this folder, and not the problem's own inputs
    #[arg(long)]
    inputs: Option<PathBuf>,
    #[arg(long)]
    valgrind: Option<PathBuf>,
    problem: String,
    /// The problem's folder of cases
    testdata: PathBuf,
    scratch: PathBuf,
    /// A name and a path for each: main.rs, then the empty program, then any others
    #[arg(last = true)]
    programs: Vec<OsString>,
}

/// A name, and the input or the group of inputs that it stands for.
type Row = (String, Vec<PathBuf>);

struct Timing {
    verdict: String,
    ms: f64,
    mib: f64,
}

impl Timing {
    fn passed(&self) -> bool {
        self.verdict == "OK"
    }
}

impl Benchmark {
    pub fn execute(&self, out: &mut impl Write) -> Result<()> {
        let rows = self.inputs.as_deref().map_or_else(|| self.own_rows(), rows_below)?;
        let names = self.programs.iter().step_by(2).map(|name| visible(name.as_encoded_bytes()));
        print_row(out, &self.problem, names.clone())?;
        print_row(out, "---", names.map(|_| "---".to_string()))?;
        for (name, inputs) in rows {
            let cells = match &inputs[..] {
                [input] => self.fastest_runs(input)?,
                group => self.worst_runs(group)?,
            };
            print_row(out, &name, cells)?;
        }
        Ok(())
    }

    fn own_rows(&self) -> Result<Vec<Row>> {
        let problem = listed(&self.problem)?;
        let timed = problem.timed.iter().map(|name| self.testdata.join(format!("{name}.in")));
        let mut rows = timed.map(single).collect_vec();
        for (number, (name, text)) in (0..).zip((problem.heavy)(&mut Rng::with_seed(self.seed))) {
            let path = self.scratch.join(format!("{number}.in"));
            fs::write(&path, text).with_context(|| format!("cannot write {path:?}"))?;
            match rows.last_mut() {
                Some((group, inputs)) if *group == name => inputs.push(path),
                _ => rows.push((name, vec![path])),
            }
        }
        Ok(rows)
    }

    fn paths(&self) -> impl Iterator<Item = &OsString> {
        self.programs.iter().skip(1).step_by(2)
    }

    /// The programs take turns, so that a noisy moment hits them all alike.
    fn fastest_runs(&self, input: &Path) -> Result<Vec<String>> {
        let mut best = self.checked_runs(input, GENEROUS)?;
        for _ in 1..self.runs {
            for (best, program) in best.iter_mut().zip(self.paths()).filter(|(b, _)| b.passed()) {
                let timing = self.run(program, input, GENEROUS)?;
                if timing.ms < best.ms || !timing.passed() {
                    *best = timing;
                }
            }
        }
        let cell = |(timing, program): (Timing, _)| {
            if !timing.passed() {
                return timing.verdict;
            }
            let count = (timing.ms < TOO_SHORT_MS).then(|| self.count_instructions(program, input));
            let count = count.flatten().map_or("-".into(), |count| format!("{:.2}", count / 1e6));
            format!("{:.2} / {:.1} / {count}", timing.ms, timing.mib)
        };
        Ok(best.into_iter().zip(self.paths()).map(cell).collect())
    }

    /// One run of each input, under the problem's own limits.
    fn worst_runs(&self, group: &[PathBuf]) -> Result<Vec<String>> {
        let limits = problems::limits(&self.problem);
        let runs: Vec<_> =
            group.iter().map(|input| self.checked_runs(input, limits)).try_collect()?;
        let cell = |index: usize| {
            let passed = runs.iter().map(|run| &run[index]).filter(|timing| timing.passed());
            let (ms, mib) = passed.clone().fold((0.0, 0.0), |m, t| (t.ms.max(m.0), t.mib.max(m.1)));
            format!("{} of {}, {ms:.0} / {mib:.0}", passed.count(), group.len())
        };
        Ok((0..self.paths().count()).map(cell).collect())
    }

    /// A wrong answer gets no credit for its speed. With no answer file, the first output stands in.
    fn checked_runs(&self, input: &Path, limits: Limits) -> Result<Vec<Timing>> {
        let text = read(input)?;
        let mut expected = answer_beside(input).map(|answer| read(&answer)).transpose()?;
        let run = |(index, program)| {
            let mut timing = self.run(program, input, limits)?;
            if timing.passed() && index != FLOOR {
                let output = read(&self.scratch.join("output"))?;
                let expected = expected.get_or_insert_with(|| output.clone());
                if problems::check(&self.problem, &text, expected, &output)?.is_some() {
                    timing.verdict = "WA".to_string();
                }
            }
            Ok(timing)
        };
        self.paths().enumerate().map(run).collect()
    }

    /// Each run has a runner of its own, since the kernel keeps one peak for all of its children.
    fn run(&self, program: &OsString, input: &Path, limits: Limits) -> Result<Timing> {
        let mut runner = Command::new(env::current_exe()?);
        runner.args(["run", &limits.seconds.to_string(), &limits.mib.to_string()]);
        let ran = runner.arg(input).arg(&self.scratch).arg(program).stderr(Stdio::inherit());
        let report = String::from_utf8(ran.output()?.stdout)?;
        let fields = report.split(' ').next_tuple();
        let (verdict, ms, mib) = fields.with_context(|| format!("could not run {input:?}"))?;
        Ok(Timing { verdict: verdict.to_string(), ms: ms.parse()?, mib: mib.parse()? })
    }

    /// In a bare environment, because the loader spends 500 instructions on each variable.
    fn count_instructions(&self, program: &OsString, input: &Path) -> Option<f64> {
        let folder = tempfile::tempdir_in(&self.scratch).ok()?;
        let mut valgrind = Command::new(self.valgrind.as_ref()?);
        valgrind.args(["--tool=callgrind", "--callgrind-out-file=counts"]).arg(program);
        let kept = env::vars_os().filter(|(name, _)| name == "ONLINE_JUDGE");
        valgrind.env_clear().envs(kept).current_dir(&folder);
        let ran = valgrind.stdin(fs::File::open(input).ok()?).output().ok()?;
        // valgrind stops at an instruction that it does not know, as `-march=native` can make.
        if !ran.status.success() {
            return None;
        }
        let counts = fs::read_to_string(folder.path().join("counts")).ok()?;
        counts.lines().find_map(|line| line.strip_prefix("summary: ")?.parse().ok())
    }
}

fn rows_below(folder: &Path) -> Result<Vec<Row>> {
    let rows = inputs_below(folder)?.into_iter().map(single).collect_vec();
    ensure!(!rows.is_empty(), "no inputs in {folder:?}");
    Ok(rows)
}

fn single(input: PathBuf) -> Row {
    (visible(input.file_stem().unwrap_or_default().as_encoded_bytes()), vec![input])
}

fn print_row(
    out: &mut impl Write,
    name: &str,
    cells: impl IntoIterator<Item = String>,
) -> Result<()> {
    let cells = chain(iter::once(name.to_string()), cells);
    Ok(writeln!(out, "{}|", cells.format_with("", |cell, f| f(&format_args!("| {cell:22} "))))?)
}
