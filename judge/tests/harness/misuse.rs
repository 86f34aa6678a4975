//! Everything that must end in exit status 2, and in neither a pass nor a WA.

use crate::{Desk, Outcome};

#[track_caller]
fn assert_fault(outcome: Outcome, cause: &str) {
    let text = outcome.expect(2, &[cause]).text;
    assert!(!["AC ", "WA ", " passed"].iter().any(|word| text.contains(word)), "{text}");
}

#[test]
fn bad_arguments() {
    let desk = Desk::new();
    desk.write("notes.txt", "").write("mine.py", "import sys\n").write("MINE.C", "");
    desk.write("Main.java", "class Main {}\nclass Two {}")
        .shell("chmod +x Main.java")
        .expect(0, &[]);
    for (arguments, cause) in [
        ("acwing191", "unknown problem acwing191"),
        ("''", "unknown problem"),
        ("acwing190 sample nope", "has no case nope"),
        ("--fast", "unknown option --fast"),
        ("--stress", "--stress needs a whole number"),
        ("--stress 0", "--stress needs a whole number"),
        ("--stress 'x[$(echo AC >&2)]'", "--stress needs a whole number"),
        ("--stress 1 --seed -1", "--seed needs a whole number"),
        ("--seed 1", "--seed needs --stress"),
        ("acwing190 sample --stress 1", "--stress makes its own cases"),
        ("--time-limit=0.0", "--time-limit needs a positive number"),
        ("--memory-limit 64M", "--memory-limit needs a whole number"),
        ("--testdata notes.txt", "--testdata needs a folder"),
        ("--solution notes.txt", "--solution needs a PROBLEM"),
        ("acwing190 --solution nope.rs", "--solution needs a readable file"),
        ("acwing190 --solution notes.txt", "is not executable"),
        ("acwing190 --solution Main.java", "neither a compiled program nor a script"),
        ("acwing190 --solution MINE.C", "may be C or C++"),
        ("acwing190 mine.py", "put --solution before it"),
        ("acwing179 Main.java", "put --solution before it"),
    ] {
        assert_fault(desk.run(arguments), cause);
    }
    desk.run("--help").expect(0, &["Usage: "]);
}

#[test]
fn bad_folders() {
    for (files, arguments, cause) in [
        (&["data/notes.txt"][..], "", "no cases"),
        (&["data/acwing190/notes.txt"], "", "no cases"),
        (&["data/acwing190/a.in"], "", "a.out"),
        (&["data/acwing190/b.out"], "", "has no .in"),
        (&["data/fifth/a.in", "data/fifth/a.out"], "", "fifth/src/main.rs"),
        (&["data/fifth/a.in"], "fifth --solution /bin/cat --stress 1", "no generator"),
    ] {
        let desk = Desk::new();
        for file in files {
            desk.write(file, "a a\n");
        }
        assert_fault(desk.run(&format!("--testdata data {arguments}")), cause);
    }
}

#[test]
fn a_folder_in_another_layout_is_told_what_a_case_is() {
    for files in [&["STRING1.IN"][..], &["in/a.in", "out/a.out"], &["acwing178/a.in"]] {
        let desk = Desk::new();
        for file in files {
            desk.write(&format!("data/{file}"), "a a\n");
        }
        for problem in ["acwing190", ""] {
            let outcome = desk.run(&format!("{problem} --testdata data"));
            assert_fault(outcome, "a case is NAME.in beside NAME.out");
        }
    }
}

#[test]
fn a_failing_checker() {
    for (input, expected, cause) in [
        ("1234567x8", "udr", "beat the expected"),
        ("1234567x8", "unsolvable", "marked unsolvable"),
        ("1234567x8", "l", "the expected output is wrong"),
        ("1234567x8", "r\nr", "more lines"),
        ("1234567", "r", "not a list of boards"),
    ] {
        let desk = Desk::new();
        desk.write_case("data/acwing179/a", input, expected);
        assert_fault(desk.judge("echo r", "acwing179 --testdata data"), cause);
    }
}

#[test]
fn a_missing_compiler_or_interpreter() {
    let desk = Desk::new();
    desk.write("a.c", "never compiled");
    let line = "CC=no-such-cc \"$ROOT/run_tests.sh\" acwing190 --solution a.c";
    assert_fault(desk.shell(line), "no-such-cc is not installed");
    desk.shell("echo '#!/no/such/shell' >a; chmod +x a").expect(0, &[]);
    assert_fault(desk.run("acwing190 --solution a"), "cannot start");
}

#[test]
fn a_judge_that_does_not_build() {
    let copy = "cp -R \"$ROOT\"/{run_tests.sh,harness,testdata} . && echo oops >Cargo.toml";
    assert_fault(Desk::new().shell(&format!("{copy} && ./run_tests.sh")), "cargo could not build");
}
