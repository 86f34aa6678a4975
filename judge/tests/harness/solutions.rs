use crate::{Desk, Outcome};
use judge::problems::PROBLEMS;

#[test]
fn every_main_rs_passes_every_case() {
    let phrases = [
        "acwing190/sample",
        "acwing178/sample",
        "acwing179/sample",
        "codevs1225/extended/",
        " 0 failed",
    ];
    Desk::new().run("").expect(0, &phrases);
}

#[test]
fn every_main_rs_survives_stress() {
    let total = format!("{} passed, 0 failed", 60 * PROBLEMS.len());
    Desk::checkout().run("--stress 60 --seed 7").expect(0, &[&total]);
}

#[test]
fn every_main_rs_rejects_bad_input_with_one_line_and_status_2() {
    for problem in PROBLEMS.iter().filter(|p| p.keeps_input_contract).map(|p| p.name) {
        let desk = Desk::new();
        desk.write_case(&format!("data/{problem}/a"), "123804765 ? ?", "");
        let outcome = desk
            .run("--testdata data")
            .expect(1, &["exit code 2", "the end of stderr:\n      error: "]);
        assert_eq!(
            outcome.text.split("stderr:\n").nth(1).unwrap().lines().count(),
            3,
            "{}",
            outcome.text
        );
    }
}

#[test]
#[ignore = "takes twenty seconds; .ci/run runs it"]
fn thorough_acwing190_stops_with_status_3_past_its_budget() {
    let input = include_str!("over_budget.in");
    let desk = Desk::new();
    desk.write_case("data/acwing190/a", input, "");
    let outcome = desk.run("--testdata data --time-limit 100 --memory-limit 1024");
    outcome.expect(1, &["exit code 3", "error: undecided after 150000000 lookups"]);
}

/// The benchmark's row for the input `a`: each program's verdict, or "timed" if it has figures.
fn cells(outcome: &Outcome) -> Vec<&str> {
    let cells = outcome.after("| a ").split('|').map(str::trim).filter(|cell| !cell.is_empty());
    cells.map(|cell| if cell.split(" / ").count() == 3 { "timed" } else { cell }).collect()
}

#[test]
fn the_benchmark_times_each_program_and_flags_a_wrong_one() {
    let desk = Desk::new();
    desk.write("data/codevs1225/a.in", "283104765\n").plant("echo 5");
    let line = "\"$ROOT/benchmark.sh\" codevs1225 --inputs data --runs 2 --against 'my try'";
    let outcome = desk.shell(line).expect(0, &["| main.rs", "| empty", "| pathfinding"]);
    assert_eq!(cells(&outcome), ["timed", "timed", "timed", "WA"]);
    // A `.ans` is the answer, even for main.rs.
    let outcome = desk.write("data/codevs1225/a.ans", "5").shell(line);
    assert_eq!(cells(&outcome), ["WA", "timed", "WA", "timed"]);
}

#[test]
fn the_benchmarks_peer_may_take_over_five_steps_from_one_end() {
    let desk = Desk::new();
    // Eight steps, all of which the smaller side takes.
    desk.write_case("data/acwing190/a", "a i\na b\nb c\nc d\nd e\ne f\nf g\ng h\nh i\n", "8\n");
    let outcome = desk.shell("\"$ROOT/benchmark.sh\" --inputs data --runs 1");
    assert_eq!(cells(&outcome.expect(0, &["| pathfinding"])), ["timed"; 3]);
}

#[test]
fn acwing178_does_not_compile_with_a_limit_past_its_fields() {
    let source = std::fs::read_to_string(crate::root().join("acwing178/src/main.rs")).unwrap();
    for limit in ["MAX_VERTICES", "MAX_LENGTH", "MAX_K"] {
        let raised = source.replace(&format!("{limit}: usize = 1"), &format!("{limit}: usize = 2"));
        let outcome = Desk::new().write("a.rs", &raised).shell("rustc --emit=metadata a.rs");
        outcome.expect(1, &["assertion failed"]);
    }
}

/// Linux alone enforces `ulimit -v`.
#[test]
#[cfg(target_os = "linux")]
fn acwing178_reads_any_input_in_the_judges_memory() {
    let desk = Desk::new();
    desk.shell("rustc -O \"$ROOT/acwing178/src/main.rs\"").expect(0, &[]);
    let run = |input: &str| desk.shell(&format!("{{ {input}; }} | (ulimit -v 65536; ./main)"));
    let edges = |count, end| {
        format!("echo 2 {count}; yes '1 2 10000000' | head -n {count} | tr '\\n' '{end}'")
    };
    for (input, cause) in [
        ("echo 1000 10000000 1 2 3".to_string(), "edge 2: the input ends"),
        ("tr '\\0' 7 </dev/zero".to_string(), "too long for a number"),
        ("tr '\\0' ' ' </dev/zero".to_string(), "over 256 MiB"),
        (edges(10_000_000, " "), "there is no memory"),
    ] {
        let text = run(&input).expect(2, &[cause]).text;
        assert_eq!(text.lines().count(), 1, "{text}");
    }
    // The padding alone is larger than the limit.
    for end in [" ", "\\r"] {
        let padding = format!("head -c 70000000 /dev/zero | tr '\\0' '{end}'");
        run(&format!("{}; {padding}; echo 1 2 5", edges(1000, end))).expect(0, &["10000000\n"]);
    }
}
