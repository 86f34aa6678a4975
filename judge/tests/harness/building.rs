//! The program that runs is the one that the source makes today, in a folder of its own.

use crate::{can_compile, is_installed, Desk, SAMPLE};
use std::fs;

#[test]
fn an_attempt_is_wrong_as_soon_as_a_file_that_it_includes_is() {
    let desk = Desk::new();
    let c = "#include <stdio.h>\nint main(void) { printf(\"%d\",\n#include <answer.h>\n); }";
    let rust =
        format!("fn main() {{ println!(\"{{}}\", include!({:?})); }}", desk.path("answer.h"));
    desk.write("a.c", c).write("a.cpp", c).write("a.rs", &rust);
    desk.shell("ln -s \"$DESK\" \"$PLAIN/include\"").expect(0, &[]);
    for (settings, name) in
        [("CFLAGS=-I$PLAIN/include", "a.c"), ("CPATH=$DESK", "a.cpp"), ("", "a.rs")]
    {
        let line = format!("{settings} \"$ROOT/run_tests.sh\" {SAMPLE} --solution {name}");
        if can_compile(name) {
            desk.write("answer.h", "14").shell(&line).expect(0, &["AC "]);
            desk.write("answer.h", "15").shell(&line).expect(1, &["WA "]);
        }
    }
}

#[test]
fn ccache_spares_the_second_compile() {
    let desk = Desk::new();
    desk.write("a.cpp", "#include <cstdio>\nint main() { puts(\"14\"); }");
    if is_installed("ccache") && can_compile("a.cpp") {
        let run = format!("CXX='ccache c++' \"$ROOT/run_tests.sh\" {SAMPLE} --solution a.cpp");
        let line = format!("export CCACHE_DIR=$PLAIN; {run} && {run} && ccache --print-stats");
        desk.shell(&line).expect(0, &["direct_cache_hit\t1"]);
    }
}

/// Judges a new problem's main.rs, and returns how many times rustc has compiled so far.
fn compiles_after(desk: &Desk, expression: &str, status: i32) -> usize {
    desk.write("new/src/main.rs", &format!("fn main() {{ println!(\"{{}}\", {expression}); }}"));
    let line = "REAL=$(command -v rustc) PATH=$PLAIN:$PATH ./run_tests.sh new --testdata data";
    desk.shell(line).expect(status, &[]);
    fs::read(desk.path("calls")).unwrap().len()
}

#[test]
fn a_problem_keeps_one_build_of_its_main_rs() {
    let desk = Desk::checkout();
    desk.write_case("data/new/a", "", "1").write("version", "1");
    desk.plant(
        r#"[[ $1 != --version ]] || exec cat "$DESK/version"
        echo >>"$DESK/calls"; exec "$REAL" "$@""#,
    );
    desk.shell("mv 'my try' \"$PLAIN/rustc\"").expect(0, &[]);
    assert_eq!([("1", 0), ("1", 0), ("2", 1)].map(|(e, s)| compiles_after(&desk, e, s)), [1, 1, 2]);
    assert_eq!(compiles_after(desk.write("version", "2"), "2", 1), 3);
    assert_eq!(fs::read_dir(desk.path("target/harness/solutions/new")).unwrap().count(), 1);

    let included = format!("include!({:?})", desk.path("answer"));
    compiles_after(desk.write("answer", "1"), &included, 0);
    compiles_after(desk.write("answer", "2"), &included, 1);
}

#[test]
fn each_run_starts_in_an_empty_folder_that_is_not_the_users() {
    let desk = Desk::new();
    desk.write("out.txt", "mine").write_case("data/new/a", "", "1").write_case(
        "data/new/b",
        "",
        "1",
    );
    desk.judge("ls -A; echo 1; echo theirs >out.txt", "new --testdata data")
        .expect(0, &["2 passed"]);
    assert_eq!(fs::read_to_string(desk.path("out.txt")).unwrap(), "mine");
}

#[test]
fn each_problem_has_its_own_limits() {
    let hog = "x=1; while :; do x=$x$x; done";
    Desk::new().judge(hog, "codevs1225 sample --time-limit 9").expect(1, &["over 125 MiB"]);
}

#[test]
fn cdpath_does_not_lead_into_the_users_folders() {
    let desk = Desk::new();
    desk.write("empty/main.rs", "mine").write("a.rs", "oops");
    let line = format!("CDPATH=$DESK \"$ROOT/run_tests.sh\" {SAMPLE} --solution a.rs");
    desk.shell(&line).expect(1, &["CE "]);
    assert_eq!(fs::read_to_string(desk.path("empty/main.rs")).unwrap(), "mine");
}
