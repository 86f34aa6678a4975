//! Signals, load and full disks: no solution outlives its limits, and none is blamed.

use crate::{Desk, SAMPLE};
use nix::sys::signal::{killpg, Signal};
use std::time::Duration;
use std::{fs, thread};

/// A solution's child that shows it is alive by growing the file `pulse`. If a test fails, the
/// child ends when the desk is removed.
const PULSING_CHILD: &str =
    r#"cd "$DESK"; echo >>pulse; while echo >>pulse; do sleep 0.02; done &"#;

fn await_no_pulse(desk: &Desk) {
    let pulse = || fs::read(desk.path("pulse")).unwrap().len();
    let has_stopped = |_| {
        let before = pulse();
        thread::sleep(Duration::from_millis(500));
        pulse() == before
    };
    assert!((0..200).any(has_stopped), "a child is still running");
}

#[test]
fn children_die_with_the_solution() {
    let desk = Desk::new();
    desk.judge(&format!("{PULSING_CHILD} echo 14"), SAMPLE).expect(0, &["AC "]);
    await_no_pulse(&desk);
    // With job control on, the child leaves the process group.
    desk.judge(&format!("set -m; {PULSING_CHILD} wait"), &format!("{SAMPLE} --time-limit 0.1"))
        .expect(1, &["TLE"]);
    await_no_pulse(&desk);
}

#[test]
fn a_solution_ends_when_the_harness_is_interrupted_killed_or_stopped() {
    // No limit may end the solution while we wait, or the signal would prove nothing.
    const A_DAY: f64 = 86_400.0;
    for (signal, seconds, status) in [
        (Signal::SIGINT, A_DAY, Some(130)),
        (Signal::SIGKILL, A_DAY, None),
        (Signal::SIGSTOP, 0.1, Some(1)),
    ] {
        let desk = Desk::new();
        desk.plant(&format!("{PULSING_CHILD} wait"));
        let arguments = format!("{SAMPLE} --solution 'my try' --time-limit {seconds}");
        let (mut harness, job) = desk.start(&arguments, "pulse");
        killpg(job, signal).unwrap();
        await_no_pulse(&desk);
        let _ = killpg(job, Signal::SIGCONT);
        assert_eq!(harness.wait().unwrap().code(), status, "{signal}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_solution_ends_when_the_runner_is_killed() {
    let desk = Desk::new();
    let script =
        r#"cd "$DESK"; echo >>pulse; kill -9 $PPID; while sleep 0.02; do echo >>pulse; done"#;
    desk.judge(script, SAMPLE).expect(2, &["could not run"]);
    await_no_pulse(&desk);
}

#[test]
fn a_kill_from_outside_is_no_verdict() {
    Desk::new().judge("kill -9 $$", SAMPLE).expect(2, &["something else killed"]);
}

/// The solution's thread gets a sliver of one processor, and so takes longer than a sleeper may.
/// Its work is fixed, so it passes whatever share it gets.
#[test]
#[cfg(target_os = "linux")]
fn waiting_for_a_busy_processor_is_not_tle() {
    let source = "fn main() {
        let work = || (0..100_000_000).for_each(|n| { std::hint::black_box(n); });
        std::thread::spawn(work).join().unwrap();
        println!(\"14\");
    }";
    let line = format!(
        "rustc -O slow.rs; cpu=$(taskset -cp $$ | grep -o '[0-9]*$')
        taskset -c $cpu bash -c 'while [[ -e slow ]]; do :; done' & trap 'kill $!' EXIT
        cpu=$cpu \"$ROOT/run_tests.sh\" {SAMPLE} --time-limit 0.3 --solution 'my try'"
    );
    let desk = Desk::new();
    desk.write("slow.rs", source).plant("exec taskset -c $cpu nice -n 19 \"$DESK/slow\"");
    desk.shell(&line).expect(0, &["AC "]);
}

#[test]
fn a_full_temporary_folder_is_no_verdict() {
    let desk = Desk::new();
    if desk.shell("mkdir small && unshare -rm mount -t tmpfs small small").status != Some(0) {
        return eprintln!("not tested: this system cannot mount a small folder");
    }
    desk.plant("set -e; head -c 300000 /dev/zero >&2; echo 14");
    desk.write("a.rs", "fn main() {}");
    for solution in ["my try", "a.rs"] {
        let mount = "mount -t tmpfs -o size=200k small small && TMPDIR=$PWD/small exec \"$@\"";
        let run = format!("\"$ROOT/run_tests.sh\" {SAMPLE} --solution '{solution}'");
        desk.shell(&format!("unshare -rm sh -c '{mount}' - {run}")).expect(2, &["nearly full"]);
    }
}

#[test]
fn a_report_that_cannot_be_written_is_no_pass() {
    Desk::new().judge("echo 14", &format!("{SAMPLE} >&-")).expect(2, &[]);
}

#[test]
fn both_scripts_follow_a_symlink_and_say_which_shell_they_need() {
    for (script, arguments, result) in
        [("run_tests.sh", SAMPLE, "1 passed"), ("benchmark.sh", "nope", "unknown problem")]
    {
        let desk = Desk::new();
        let status = if arguments == SAMPLE { 0 } else { 2 };
        desk.shell(&format!("ln -s \"$ROOT/{script}\" a && ln -s a b && ./b {arguments}"))
            .expect(status, &[result]);
        for (shell, need) in [("sh", "bash"), ("bash --posix", "bash"), ("OSTYPE=msys bash", "WSL")]
        {
            let text = desk.shell(&format!("{shell} \"$ROOT/{script}\"")).expect(2, &[need]).text;
            assert_eq!(text.lines().count(), 1, "{text}");
        }
    }
}
