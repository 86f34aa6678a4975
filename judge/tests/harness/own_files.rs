//! Inputs and answers as users have them.

use crate::Desk;
use std::fs;

#[test]
fn an_own_input_gets_the_reference_answer_and_nothing_is_written_beside_it() {
    let desk = Desk::new();
    desk.write("my files/a.in", "\u{feff}abcd xyz\r\nabc xu\r\nud y\r\ny yz\r\n\u{1a}");
    desk.run("acwing190 'my files/a.in'").expect(0, &["1 passed"]);
    let wrong = desk.judge("echo 4", "acwing190 'my files/a.in'").expect(1, &["expected \"3\""]);
    desk.shell(wrong.after("rerun: ")).expect(1, &["expected \"3\""]);
    assert_eq!(fs::read_dir(desk.path("my files")).unwrap().count(), 1);
}

#[test]
fn an_own_input_comes_before_a_case_of_the_same_name_and_brings_its_answer() {
    let desk = Desk::new();
    desk.write_case("sample", "anything", "7")
        .judge("echo 7", "acwing190 sample.in")
        .expect(0, &[]);
    desk.write("in.txt", "a b\na b").judge("echo 1", "acwing190 in.txt").expect(0, &[]);
}

#[test]
fn an_input_that_has_no_answer_is_a_fault() {
    let desk = Desk::checkout();
    fs::remove_file(desk.path("testdata")).unwrap();
    desk.write("typo.in", "a b\nc\n");
    desk.write("data/a.in", "a b\n").write("testdata/acwing190/a.in", "a b\n");
    desk.run("acwing190 typo.in").expect(2, &["line 2: expected two strings"]);
    desk.run("acwing190 data/a.in --testdata data").expect(2, &["cannot read data/a.out"]);
    desk.run("acwing190 testdata/acwing190/a.in").expect(2, &["cannot read"]);
}

#[test]
fn a_flat_folder_may_have_ans_files_that_end_in_ctrl_z() {
    let desk = Desk::new();
    desk.write("data/1.in", "1234567x8").write("data/1.ans", "r\r\n\u{1a}");
    desk.write("data/1.out", "left by a program").write_case("data/2", "1234567x8", "r\u{1a}\n");
    desk.run("acwing179 --testdata data").expect(0, &["acwing179/1", "2 passed"]);
    desk.judge("echo r", "acwing190 --testdata data").expect(0, &["2 passed"]);
    desk.judge(r"printf 'r\32'", "acwing190 1 --testdata data").expect(1, &["got \"r^Z\""]);
    desk.judge("echo r", "acwing19 --testdata data").expect(2, &["unknown problem"]);
    desk.run("--testdata data").expect(2, &["name a PROBLEM"]);
}

#[test]
fn a_path_is_never_a_case_of_testdata() {
    let desk = Desk::new();
    desk.write("sample", "a b\na b\n").write("extended/already_equal", "a b\na b\n");
    for path in ["./sample", "extended/already_equal"] {
        desk.judge("echo 3", &format!("acwing190 {path}")).expect(1, &["expected \"1\""]);
    }
    desk.run("acwing190 ./no_rules").expect(2, &["has no case ./no_rules"]);
    desk.run("acwing190 ./extended").expect(2, &["--testdata"]);
}

#[test]
fn an_input_may_be_a_pipe_or_stdin() {
    let desk = Desk::new();
    desk.write("mine", "a b\na b\n");
    for input in ["/dev/stdin <mine", "/dev/stdin < <(cat mine)", "<(cat mine)"] {
        desk.run(&format!("acwing190 {input}")).expect(0, &["1 passed"]);
    }
}

#[test]
fn a_compilers_a_out_is_neither_a_case_nor_an_answer() {
    let desk = Desk::new();
    desk.write_case("data/1", "a b\na b\n", "1\n").write("data/a.out", "\x7fELF\0");
    desk.run("acwing190 --testdata data").expect(0, &["1 passed"]);
    desk.write("data/a.in", "a b\n")
        .run("acwing190 --testdata data")
        .expect(2, &["not UTF-8 text"]);
}

#[test]
fn the_reference_solver_answers_at_pojs_size_even_when_lengths_tie() {
    let desk = Desk::new();
    let mut rng = fastrand::Rng::with_seed(1);
    let edges = (0..100_000).map(|_| format!("{} {} 1\n", rng.u32(1..=1000), rng.u32(1..1000)));
    // No edge enters T, so every other vertex is reached K times.
    desk.write_case(
        "data/a",
        &format!("1000 100000\n{}1 1000 1000", String::from_iter(edges)),
        "-1",
    );
    let arguments = "acwing178 --testdata data --time-limit 60 --memory-limit 256";
    desk.judge("exec \"$JUDGE\" cases acwing178 answer", arguments).expect(0, &["AC "]);
}

#[test]
fn an_input_too_hard_for_the_reference_gets_a_command_that_works_from_the_users_folder() {
    let desk = Desk::checkout();
    let hard = "testdata/library_checker/every_vertex_k_times";
    desk.shell(&format!("mkdir away && cp {hard}.in 'away/my case.in'")).expect(0, &[]);
    // Outside a workspace, no cargo command could find the project.
    desk.write("away/Cargo.toml", "").plant("true");
    let away = |line: &str| desk.shell(&format!("cd away && {line}"));
    let run = "../run_tests.sh library_checker 'my case.in'";
    let refusal = away(run).expect(2, &["too hard"]);

    desk.write("away/my case.ans", "\n");
    away(&format!("{run} --solution '../my try'"))
        .expect(2, &["\"my case.ans\" is empty", "run: "]);

    away(refusal.after("run: ")).expect(0, &[]);
    desk.shell(&format!("cmp 'away/my case.ans' {hard}.out")).expect(0, &[]);
    away(run).expect(0, &["AC "]);
}

#[test]
fn a_programs_output_beside_an_own_input_is_not_taken_for_the_answer() {
    for (problem, input, wrong, right) in [
        ("acwing190", "a b\na b\n", "2", "\u{feff}1\r\n\u{1a}"),
        ("acwing190", "a b\na b\n", "", "1"),
        // The reference solver has the other shortest answer to this board.
        ("acwing179", "23415x768", "udullddrurdllurdruldr", "dlurullddrurdllurdr"),
    ] {
        let desk = Desk::new();
        desk.write_case("my", input, wrong).plant(&format!("echo {wrong}"));
        for solution in ["", "--solution 'my try'"] {
            let outcome = desk.run(&format!("{problem} my.in {solution}"));
            assert!(!outcome.expect(2, &["disagrees with \"my.out\""]).text.contains("passed"));
        }
        desk.run(&format!("{problem} --testdata . --solution 'my try'")).expect(0, &["AC "]);
        desk.write("my.out", right).run(&format!("{problem} my.in")).expect(0, &["AC "]);
    }
}

#[test]
fn endings_may_be_in_capitals() {
    let desk = Desk::new();
    desk.write_case("data/1", "a b\na b\n", "1\n");
    desk.write("data/2.IN", "a b\n").write("data/2.OUT", "NO ANSWER!\n");
    desk.write("old/STRING1.IN", "a b\n").write("old/STRING1.ANS", "NO ANSWER!\n");
    let outcome = desk.judge("echo 1", "acwing190 --testdata data");
    let outcome = outcome.expect(1, &["1 passed, 1 failed"]);
    desk.shell(outcome.after("rerun: ")).expect(1, &["acwing190/2", "0 passed, 1 failed"]);
    desk.run("acwing190 --testdata old").expect(0, &["acwing190/STRING1", "1 passed"]);
    desk.write("old/STRING1.ANS", "7").run("acwing190 old/STRING1.IN").expect(2, &["STRING1.ANS"]);
    // A Mac's disk takes the two names for one file.
    if !desk.path("data/2.out").exists() {
        desk.write("data/2.out", "1").run("acwing190 --testdata data").expect(2, &["capitals"]);
    }
}

#[test]
fn an_own_input_outside_the_statement_gets_a_note() {
    let desk = Desk::new();
    desk.write("unsolvable.in", "213804765").write("solvable.in", "283104765");
    desk.run("codevs1225 unsolvable.in").expect(0, &["the statement does not cover"]);
    assert!(!desk.run("codevs1225 solvable.in").expect(0, &[]).text.contains("note"));
}
