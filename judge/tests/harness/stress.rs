use crate::{root, Desk};
use nix::sys::signal::{killpg, Signal};
use std::fs;

#[test]
fn finds_and_shrinks_an_overlapping_match_bug() {
    let right =
        fs::read_to_string(root().join("acwing190/examples/textbook_acwing190.rs")).unwrap();
    let only_disjoint =
        ".strip_prefix(from).filter(|_| text.match_indices(from).any(|m| m.0 == at))";
    let wrong = right.replace(".strip_prefix(from)", only_disjoint);
    assert_ne!(right, wrong);
    let desk = Desk::checkout();
    let found = desk.write("a.rs", &wrong).run("acwing190 --solution a.rs --stress 400");
    let found = found.expect(1, &["WA ", " 1 failed"]);

    let saved =
        |outcome: &crate::Outcome| desk.shell(&format!("cat {}", outcome.after("saved: "))).text;
    assert!(saved(&found).len() <= 24, "{}", found.text);
    desk.shell(found.after("rerun: ")).expect(1, &["0 passed, 1 failed"]);
    assert_eq!(saved(&desk.shell(found.after("repeat: "))), saved(&found));
}

#[test]
fn shrinks_graphs_and_boards() {
    for (problem, script, smallest) in [
        ("acwing178", "echo -1", "      1 1\n      1 1 1\n      1 1 1\n"),
        ("acwing179", "echo unsolvable", "1 moves solve it"),
        ("codevs1225", "echo 0", "expected \"1\""),
    ] {
        Desk::checkout().judge(script, &format!("{problem} --stress 3")).expect(1, &[smallest]);
    }
}

/// Fails its first run, and from then on shows that it has begun and sleeps.
const SLOW_TO_SHRINK: &str =
    r#"cd "$DESK"; if [[ -e failed ]]; then touch shrinking; sleep 100; else touch failed; fi"#;

#[test]
fn a_failure_is_saved_before_it_is_shrunk_and_survives_ctrl_c() {
    let desk = Desk::checkout();
    desk.plant(SLOW_TO_SHRINK);
    let arguments = "acwing178 --stress 3 --solution 'my try' --time-limit 100 >report";
    let (mut harness, job) = desk.start(arguments, "shrinking");
    let so_far = desk.shell("cat report").expect(0, &["Case 1 of 3 failed: WA"]);
    desk.shell(&format!("test -s {}", so_far.after("saved: "))).expect(0, &[]);
    killpg(job, Signal::SIGINT).unwrap();
    assert_eq!(harness.wait().unwrap().code(), Some(130));
    let report = desk.shell("cat report").expect(0, &["acwing178/shrunk", "got nothing"]);
    desk.plant("true").shell(report.after("rerun: ")).expect(1, &["0 passed, 1 failed"]);
}

#[test]
fn shrinking_gives_up_on_a_slow_solution() {
    let desk = Desk::checkout();
    let script = format!("{SLOW_TO_SHRINK}; [[ ! -e shrinking ]] || touch woke");
    desk.judge(&script, "acwing178 --stress 3 --time-limit 100").expect(1, &["rerun: "]);
    assert!(desk.path("shrinking").exists() && !desk.path("woke").exists());
}

/// The harness is stopped for longer than shrinking may take, as a very busy machine might do.
#[test]
#[ignore = "takes eleven seconds; .ci/run runs it"]
fn thorough_time_that_the_solution_did_not_spend_is_not_charged_to_shrinking() {
    let desk = Desk::checkout();
    let script = r#"cd "$DESK"; [[ -e paused ]] || { [[ -e failed ]] && touch paused; }; touch failed
        while [[ -e paused && ! -e resumed ]]; do sleep 0.01; done; echo 0"#;
    let arguments = "codevs1225 --stress 1 --solution 'my try' --time-limit 100 >report";
    let (mut harness, job) = desk.plant(script).start(arguments, "paused");
    killpg(job, Signal::SIGSTOP).unwrap();
    desk.write("resumed", "").shell("sleep 11");
    killpg(job, Signal::SIGCONT).unwrap();
    harness.wait().unwrap();
    desk.shell("cat report").expect(0, &["line 1: expected \"1\""]);
}
