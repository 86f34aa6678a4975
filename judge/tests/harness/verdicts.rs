use crate::{Desk, SAMPLE};

#[test]
fn ac_ignores_trailing_blanks_line_ends_and_a_bom() {
    for output in [r"14", r"14 \t\n\n \n", r"14\r\n", r"\xef\xbb\xbf14\n"] {
        Desk::new()
            .judge(&format!("printf '{output}'"), SAMPLE)
            .expect(0, &["AC ", "1 passed, 0 failed"]);
    }
}

#[test]
fn wa_shows_the_first_difference() {
    for (output, difference) in [
        (r"15\n", r#"line 1: expected "14", got "15""#),
        (r"", r#"line 1: expected "14", got nothing"#),
        (r" 14", r#"got " 14""#),
        (r"\n14", r#"got """#),
        (r"14\0", r#"got "14^@""#),
        (r"\e[1m14\xff", r#"got "^[[1m14M-^?""#),
        (r"14\n14\n", r#"line 2: expected nothing, got "14""#),
    ] {
        let phrases = ["WA ", difference, "1 2 5", "0 passed, 1 failed"];
        Desk::new().judge(&format!("printf '{output}'"), SAMPLE).expect(1, &phrases);
    }
}

#[test]
fn the_rerun_command_works_whatever_the_names() {
    let desk = Desk::new();
    for name in ["a b", "$(false)'\x1b[2J"] {
        desk.write_case(&format!("my data/new/{name}"), "1\n", "2\n");
    }
    let first = desk.judge("cat", "new --testdata 'my data'").expect(1, &["0 passed, 2 failed"]);
    for command in first.text.lines().filter_map(|line| line.strip_prefix("    rerun: ")) {
        desk.shell(command).expect(1, &["0 passed, 1 failed"]);
    }
    assert_eq!(first.text.matches("rerun: ").count(), 2);
}

#[test]
fn acwing179_is_replayed() {
    let judge =
        |moves, case| Desk::new().judge(&format!("echo {moves}"), &format!("acwing179 {case}"));
    for moves in ["ullddrurdllurdruldr", "dlurullddrurdllurdr"] {
        judge(moves, "sample").expect(0, &["AC "]);
    }
    for (moves, case, why) in [
        ("ur", "sample", "illegal move: 'r', move 2"),
        ("U", "sample", "illegal move: 'U', move 1"),
        ("u", "sample", "goal not reached"),
        ("udullddrurdllurdruldr", "sample", "not shortest: 21 moves where 19"),
        ("udullddrurdllurdruldr", "sample", r#"got "udullddrurdllurdruldr", but ""#),
        ("unsolvable", "sample", "wrong about solvability"),
        ("u", "unsolvable", "wrong about solvability"),
        ("unsolvable; echo u", "unsolvable", "more lines than boards"),
    ] {
        judge(moves, case).expect(1, &["WA ", why]);
    }
}

#[test]
fn tle_stops_spinners_and_sleepers() {
    let arguments = format!("{SAMPLE} --time-limit 0.05");
    Desk::new().judge("while :; do :; done", &arguments).expect(1, &["TLE", "of CPU time"]);
    Desk::new().judge("while :; do :; done & wait", &arguments).expect(1, &["TLE", "of CPU time"]);
    Desk::new().judge("echo 14; sleep 100", &arguments).expect(1, &["TLE", "still waiting"]);
}

#[test]
fn mle_catches_growth_and_brief_peaks() {
    let arguments = format!("{SAMPLE} --time-limit 9");
    Desk::new()
        .judge("x=1; while :; do x=$x$x; done", &arguments)
        .expect(1, &["MLE", "over 64 MiB"]);
    let peak = "x=1; for _ in {1..22}; do x=$x$x; done; echo 14";
    Desk::new().judge(peak, &arguments).expect(0, &["AC "]);
    Desk::new().judge(peak, &format!("{arguments} --memory-limit 6")).expect(1, &["MLE"]);
}

#[test]
fn ole_stops_endless_printing() {
    for script in ["exec yes", "yes >&2"] {
        Desk::new().judge(script, SAMPLE).expect(1, &["OLE", "printed 16 MiB"]);
    }
}

#[test]
fn re_names_the_cause_even_when_the_output_matches() {
    let script = r"echo 14; printf 'last \e[31mwords\n' >&2; exit 3";
    Desk::new().judge(script, SAMPLE).expect(1, &["RE ", "exit code 3", "last ^[[31mwords"]);
    Desk::new().judge("kill -SEGV $$", SAMPLE).expect(1, &["RE ", "SIGSEGV"]);
}

#[test]
fn the_stack_is_judge_sized_and_its_overflow_is_named() {
    let source = "fn down(n: u64) -> u64 {
            let frame = std::hint::black_box([n; 128]);
            if n == 0 { 14 } else { down(n - 1) + std::hint::black_box(&frame)[0] - n }
        }
        fn main() { println!(\"{}\", down(DEPTH)); }";
    let judge = |depth| {
        let desk = Desk::new();
        desk.write("deep.rs", &source.replace("DEPTH", depth))
            .run(&format!("{SAMPLE} --solution deep.rs"))
    };
    judge("16_000").expect(0, &["AC "]);
    judge("1 << 40").expect(1, &["RE ", "stack overflow"]);
}

#[test]
fn wa_shows_stderr_and_spells_out_only_what_cannot_be_seen() {
    let script = r"printf '无解\xe2\x80\x8b\xc2\x9b'; printf '调试 é\xe2\x80\xae\xb5\n' >&2";
    let phrases = ["WA ", r#"got "无解\u{200b}\u{9b}""#, r"调试 é\u{202e}M-5"];
    Desk::new().judge(script, SAMPLE).expect(1, &phrases);
    Desk::new().judge("echo 无解", "acwing179 unsolvable").expect(1, &["got \"无解\""]);
}

#[test]
fn library_checker_compares_tokens() {
    let judge = |output| Desk::new().judge(&format!("printf '{output}'"), "library_checker sample");
    judge(r"\n 5 5\t6\r\n\n-1 -1").expect(0, &["AC "]);
    judge(r"5 5 6 -1").expect(1, &["WA ", r#"token 5: expected "-1", got nothing"#]);
    judge(r"5 56 -1 -1").expect(1, &["WA ", "token 2"]);
}

#[test]
#[cfg(target_os = "linux")]
fn memory_counts_children_but_a_shared_page_only_once() {
    let source = "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>
        volatile char pages[80 << 20];
        void fill(void) { for (int at = 0; at < 80 << 20; at += 4096) pages[at] = 1; }
        int main(void) {
            fill();
            if (fork() == 0) { if (COPIES) fill(); pause(); }
            if (COPIES) pause();
            usleep(300000);
            puts(\"4\");
        }";
    for (copies, status, verdict) in [("0", 0, "AC "), ("1", 1, "MLE")] {
        if crate::can_compile("a.c") {
            let desk = Desk::new();
            desk.write("a.c", &source.replace("COPIES", copies));
            desk.run("codevs1225 sample --solution a.c --time-limit 9").expect(status, &[verdict]);
        }
    }
}

#[test]
fn bytes_are_compared_and_not_their_spellings() {
    for problem in ["acwing190", "library_checker"] {
        let desk = Desk::new();
        desk.write_case("data/a", "", "1\u{1}2");
        let arguments = format!("{problem} --testdata data");
        desk.judge("echo 1^A2", &arguments).expect(1, &["WA ", "which differs at byte 2"]);
        desk.judge(r"printf '1\0012 '", &arguments).expect(0, &["AC "]);
    }
    let desk = Desk::new();
    desk.write_case("data/new/a", "", "a\tb");
    desk.judge("echo a^Ib", "new --testdata data").expect(1, &["WA "]);
}

#[test]
fn chinese_names_stay_readable() {
    let desk = Desk::new();
    desk.write_case("data/new/样例", "", "1").write_case("data/new/样例 二", "", "1").plant("true");
    // No one name for a UTF-8 locale is on every system.
    let line = "LC_ALL=$(locale -a | grep -iE '^(C|en_US)\\.utf-?8$' | tail -n 1) \
        \"$ROOT/run_tests.sh\" new --testdata data --solution 'my try'";
    desk.shell(line).expect(1, &["new 样例 --testdata", "new '样例 二' --testdata"]);
}
