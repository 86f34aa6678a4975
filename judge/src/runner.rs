//! Runs one program under limits of time, memory and output. This is a referee, not a sandbox.

use crate::family::{Family, Sample};
use crate::sanitizer;
use anyhow::{bail, ensure, Context, Result};
use judge::problems::Limits;
use nix::sys::resource::{getrlimit, getrusage, setrlimit, Resource, UsageWho};
use nix::sys::signal::Signal;
use nix::sys::statvfs::statvfs;
use nix::sys::time::TimeValLike;
use nix::unistd::{getppid, setpgid, Pid};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::Read;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{self, Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{mpsc, Arc};
use std::time::{Duration, Instant};
use std::{fmt, thread};
use tempfile::TempDir;

const MIB: u64 = 1 << 20;
const OUTPUT_LIMIT: u64 = 16 * MIB;
const POLL: Duration = Duration::from_millis(20);

/// Killing only this far past the limit lets a stack overflow, which comes at the limit, show as one.
const MEMORY_GRACE: u64 = 16 * MIB;

#[derive(clap::Args)]
pub struct Run {
    /// Stop once the program has spent this many ms, with CUT in place of a verdict
    #[arg(long)]
    cut_after: Option<u64>,
    /// Widen the limits, since the program has a sanitizer built in
    #[arg(long)]
    sanitized: bool,
    /// CPU time
    seconds: f64,
    /// Resident memory, and the size of the stack
    mib: u32,
    input: PathBuf,
    /// Gets the files `output` and `errors`
    scratch: PathBuf,
    /// An absolute path
    program: OsString,
}

#[derive(Default)]
struct Usage {
    cpu: Duration,
    wall: Duration,
    /// Time in which the program did not even want a processor. A busy machine adds none.
    asleep: Duration,
    memory: u64,
    /// What the latest sample found the whole family to hold.
    together: u64,
}

/// Displays as: verdict, CPU ms, peak MiB, ms spent, explanation.
pub struct Report {
    verdict: &'static str,
    usage: Usage,
    explanation: String,
}

impl Run {
    pub fn execute(&self) -> Result<Report> {
        // Out of the caller's process group, Ctrl-Z or a `kill` of the job leaves us watching.
        let caller = getppid();
        let _ = setpgid(Pid::from_raw(0), Pid::from_raw(0));
        let interrupted = Arc::new(AtomicBool::new(false));
        for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
            signal_hook::flag::register(signal, interrupted.clone())?;
        }
        let is_abandoned = || interrupted.load(Ordering::Relaxed) || getppid() != caller;

        let folder = TempDir::new_in(&self.scratch).context("cannot make a folder to run in")?;
        let (status, usage) = self.watch(self.prepare(folder.path())?, is_abandoned)?;
        drop(folder);
        if is_abandoned() {
            process::exit(130);
        }
        require_room(&self.scratch)?;
        let (verdict, explanation) = self.verdict(status, &usage)?;
        Ok(Report { verdict, usage, explanation })
    }

    fn prepare(&self, folder: &Path) -> Result<Command> {
        require_program(&self.program).with_context(|| self.cannot_start())?;
        let input = File::open(&self.input);
        let mut command = Command::new(&self.program);
        command
            .current_dir(folder)
            .stdin(input.with_context(|| format!("cannot read {:?}", self.input))?)
            .stdout(File::create(self.scratch.join("output"))?)
            .stderr(File::create(self.scratch.join("errors"))?)
            // A backtrace takes 40 MB, which would turn a panic into MLE.
            .env_remove("RUST_BACKTRACE")
            .process_group(0);
        sanitizer::set_options(&mut command);
        let limits = [
            (Resource::RLIMIT_STACK, self.stack_limit()),
            (Resource::RLIMIT_FSIZE, OUTPUT_LIMIT),
            (Resource::RLIMIT_CORE, 0),
            // Only reached if this runner is itself stopped or killed.
            (Resource::RLIMIT_CPU, (self.limits().seconds + 2.0) as u64),
        ];
        let confine = move || {
            for (resource, limit) in limits {
                let (_, hard) = getrlimit(resource)?;
                setrlimit(resource, limit.min(hard), hard)?;
            }
            #[cfg(target_os = "linux")]
            nix::sys::prctl::set_pdeathsig(Signal::SIGKILL)?;
            Ok(())
        };
        // SAFETY: `confine` only makes system calls. It takes no lock and allocates nothing.
        unsafe { command.pre_exec(confine) };
        Ok(command)
    }

    /// The status is `None` if the program had to be killed.
    fn watch(
        &self,
        mut command: Command,
        is_abandoned: impl Fn() -> bool,
    ) -> Result<(Option<ExitStatus>, Usage)> {
        let start = Instant::now();
        let mut child = command.spawn().with_context(|| self.cannot_start())?;
        let mut family = Family::of(&child);
        let (sender, exit) = mpsc::channel();
        thread::spawn(move || sender.send(child.wait()));

        let mut usage = Usage::default();
        let mut killed = false;
        let status = loop {
            if let Ok(status) = exit.recv_timeout(POLL) {
                break status?;
            }
            usage.include(family.sample(), start.elapsed());
            if is_abandoned() || self.is_runaway(&usage) {
                killed = true;
                family.kill();
            }
        };
        family.kill();
        usage.include_reaped_children()?;
        Ok(((!killed).then_some(status), usage))
    }

    fn cannot_start(&self) -> String {
        format!("cannot start {:?}", self.program)
    }

    fn limits(&self) -> Limits {
        let limits = Limits { seconds: self.seconds, mib: self.mib };
        if self.sanitized {
            sanitizer::widened(limits)
        } else {
            limits
        }
    }

    fn memory_limit(&self) -> u64 {
        u64::from(self.limits().mib) * MIB
    }

    fn stack_limit(&self) -> u64 {
        let mib = if self.sanitized { sanitizer::widened_stack_mib(self.mib) } else { self.mib };
        u64::from(mib) * MIB
    }

    fn sleep_limit(&self) -> f64 {
        3.0 * self.seconds + 1.0
    }

    fn is_cut(&self, usage: &Usage) -> bool {
        self.cut_after.is_some_and(|ms| usage.spent() >= Duration::from_millis(ms))
    }

    fn is_runaway(&self, usage: &Usage) -> bool {
        usage.cpu.as_secs_f64() > self.limits().seconds
            || usage.asleep.as_secs_f64() > self.sleep_limit()
            || usage.wall.as_secs_f64() > 60.0 * self.sleep_limit()
            || usage.memory > self.memory_limit() + MEMORY_GRACE
            || self.is_cut(usage)
    }

    /// A report counts even if the program was killed in the middle of it.
    fn sanitizer_found_a_fault(&self, status: Option<ExitStatus>) -> Result<bool> {
        if !self.sanitized || status.is_some_and(|status| status.success()) {
            return Ok(false);
        }
        let errors = fs::read(self.scratch.join("errors"))?;
        Ok(sanitizer::names_a_fault(&String::from_utf8_lossy(&errors)))
    }

    fn verdict(&self, status: Option<ExitStatus>, usage: &Usage) -> Result<(&'static str, String)> {
        let size = |name| fs::metadata(self.scratch.join(name)).map(|file| file.len());
        let signal = status.and_then(|status| status.signal());
        let is = |wanted: Signal| signal == Some(wanted as i32);
        let crash = signal.filter(|_| !is(Signal::SIGKILL) && !is(Signal::SIGXCPU));
        let Limits { seconds, mib } = self.limits();
        Ok(if self.is_cut(usage) {
            ("CUT", String::new())
        } else if size("output")?.max(size("errors")?) >= OUTPUT_LIMIT || is(Signal::SIGXFSZ) {
            ("OLE", format!("printed {} MiB", OUTPUT_LIMIT / MIB))
        } else if self.sanitizer_found_a_fault(status)? {
            ("RE", "the sanitizer found a fault".to_string())
        } else if let Some(signal) = crash {
            ("RE", describe(signal))
        } else if usage.memory > self.memory_limit() {
            ("MLE", format!("over {mib} MiB"))
        } else if usage.cpu.as_secs_f64() > seconds {
            ("TLE", format!("over {seconds} s of CPU time"))
        } else if usage.asleep.as_secs_f64() > self.sleep_limit() {
            ("TLE", format!("still waiting after {:.1} s", self.sleep_limit()))
        } else {
            match status.map(|status| status.code()) {
                Some(Some(0)) => ("OK", String::new()),
                Some(Some(code)) => ("RE", format!("exit code {code}")),
                Some(None) => bail!("something else killed the program; is memory short?"),
                None => bail!("the machine is too busy to run the program"),
            }
        })
    }
}

/// The system hands any other file to `sh`, and its complaints would pass for the solution's.
fn require_program(path: &OsStr) -> Result<()> {
    // These begin a script, a Linux program and the two kinds of macOS program.
    let starts: [&[u8]; 4] = [b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
    let mut start = Vec::new();
    File::open(path)?.take(4).read_to_end(&mut start)?;
    ensure!(
        starts.iter().any(|magic| start.starts_with(magic)),
        "it is neither a compiled program nor a script that starts with #!"
    );
    Ok(())
}

/// A program or a compiler that fails on a full disk is not at fault.
pub fn require_room(folder: &Path) -> Result<()> {
    let disk = statvfs(folder)?;
    let free = u128::from(disk.blocks_available()) * u128::from(disk.fragment_size());
    // Some file systems report no sizes at all.
    ensure!(
        free >= u128::from(2 * OUTPUT_LIMIT) || disk.blocks() == 0,
        "the temporary folder is nearly full; free some space, or set TMPDIR"
    );
    Ok(())
}

/// Rust names its own stack overflow on stderr, as C and C++ do a failed assertion or allocation.
fn describe(number: i32) -> String {
    let Ok(signal) = Signal::try_from(number) else { return format!("signal {number}") };
    let hint = match signal {
        Signal::SIGSEGV | Signal::SIGBUS => {
            " (a bad memory access, a stack overflow, or a missing `return` in C++)"
        }
        Signal::SIGABRT => {
            " (aborted, as stderr may explain; in C++, check for a missing `return`)"
        }
        Signal::SIGILL | Signal::SIGTRAP => " (in C++, usually a missing `return`)",
        Signal::SIGFPE => " (a division by zero)",
        _ => "",
    };
    format!("{signal}{hint}")
}

impl Usage {
    fn include(&mut self, sample: Sample, wall: Duration) {
        if sample.cpu <= self.cpu && !sample.is_known_awake {
            // One look says little about a long gap, in which this runner was itself held up.
            self.asleep += (wall - self.wall).min(5 * POLL);
        }
        self.wall = wall;
        self.cpu = self.cpu.max(sample.cpu);
        // A page can be counted twice when its owner exits in mid-sample, so a sum must hold twice.
        self.memory = self.memory.max(sample.largest).max(sample.together.min(self.together));
        self.together = sample.together;
    }

    /// The time that the run would have taken on an idle machine.
    fn spent(&self) -> Duration {
        self.cpu + self.asleep
    }

    /// The kernel's exact figures. Polling only adds what processes that nobody waited for used.
    fn include_reaped_children(&mut self) -> Result<()> {
        let used = getrusage(UsageWho::RUSAGE_CHILDREN)?;
        let micros = (used.user_time() + used.system_time()).num_microseconds();
        let rss_unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
        self.cpu = self.cpu.max(Duration::from_micros(micros as u64));
        self.memory = self.memory.max(used.max_rss() as u64 * rss_unit);
        Ok(())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ms = self.usage.cpu.as_secs_f64() * 1e3;
        let mib = self.usage.memory as f64 / MIB as f64;
        let spent = self.usage.spent().as_millis();
        write!(f, "{} {ms:.2} {mib:.1} {spent} {}", self.verdict, self.explanation)
    }
}

/// Off Linux, no sample says whether a program is awake.
#[test]
fn cpu_time_alone_tells_a_blocked_program_from_a_working_one() {
    for (cpu_a_look, asleep) in [(Duration::ZERO, 10 * POLL), (POLL, Duration::ZERO)] {
        let mut usage = Usage::default();
        for look in 1..=10 {
            let cpu = look * cpu_a_look;
            let sample = Sample { cpu, largest: 0, together: 0, is_known_awake: false };
            usage.include(sample, look * POLL);
        }
        assert_eq!(usage.asleep, asleep);
    }
}
