//! The commands that close a report work, and are offered only where they help.

use crate::{can_compile, Desk};

const WATCH: &str = "To watch a right search: ";

#[test]
fn the_sample_comes_first_and_the_last_hint_traces_a_failed_input() {
    let desk = Desk::new();
    let outcome = desk.judge("echo 4", "codevs1225").expect(1, &["only a hint"]);
    let first = outcome.text.lines().next().unwrap();
    assert!(first.ends_with("codevs1225/sample"), "{first}");
    desk.shell(outcome.after(WATCH)).expect(0, &["the sides meet at"]);
}

#[test]
fn only_a_search_that_can_be_read_is_offered() {
    let desk = Desk::new();
    // The input is tiny, and its trace is megabytes.
    desk.write("laps.in", "2 2\n1 2 1\n2 1 1\n1 2 1000\n").plant("echo 0");
    let run = |cases: &str| desk.run(&format!("{cases} --solution 'my try'")).expect(1, &["Traps"]);
    for cases in [
        "acwing178 long_cycle laps.in",
        "acwing179 hard_for_a_star extended/several_boards",
        "acwing190 extended/five_letter_rules",
    ] {
        assert!(!run(cases).text.contains(WATCH), "{cases}");
    }
    for cases in ["acwing178 laps.in four_sidetracks", "acwing179", "acwing190"] {
        let trace = desk.shell(run(cases).after(WATCH)).expect(0, &[]).text;
        assert!(trace.lines().count() < 200, "{trace}");
    }
}

#[test]
fn a_failure_on_large_inputs_alone_leads_to_a_sanitizer() {
    let source = "#include <stdio.h>
        int seen[100];
        int main(void) {
            int n;
            scanf(\"%d\", &n);
            printf(\"%d\", ANSWER + 0 * ((volatile int *)seen)[n % 899]);
        }";
    for (name, flags) in [("a.c", "CFLAGS"), ("a.cpp", "CXXFLAGS")] {
        if !can_compile(name) {
            continue;
        }
        let desk = Desk::new();
        let run = format!("\"$ROOT/run_tests.sh\" acwing178 sample long_cycle --solution {name}");
        let run = |answer| desk.shell(&format!("{flags}=-DANSWER={answer} {run}")).expect(1, &[]);
        desk.write(name, source);
        assert!(!run(15).text.contains("sanitize"));

        let found = desk.shell(run(14).after("sanitize: "));
        let found = found.expect(1, &["RE ", &format!("main{}:6", &name[1..]), "1 passed"]);
        assert!(!found.text.contains("sanitize: "), "{}", found.text);
        desk.shell(found.after("rerun: ")).expect(1, &["the sanitizer found a fault"]);
    }
}
