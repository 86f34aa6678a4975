//! The steps under "Adding a problem" in docs/harness.md, taken in a copy of the workspace.

use crate::{members, Desk};
use std::fs;
use std::path::Path;

const MANIFEST: &str =
    "[package]\nname = \"trial_sum\"\nversion.workspace = true\nedition.workspace = true\n";
const SOLUTION: &str = r#"fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", text.split_whitespace().map(|n| n.parse::<u32>().unwrap()).sum::<u32>());
}"#;

#[test]
fn a_new_problem_is_run_stressed_timed_and_confirmed() {
    let desk = Desk::new();
    // The copy's builds are kept from run to run, and not optimised, to keep this test quick.
    let builds = Path::new(env!("CARGO_TARGET_TMPDIR")).join("new_problem");
    let settings = format!("CARGO_TARGET_DIR={builds:?} CARGO_PROFILE_RELEASE_OPT_LEVEL=0");
    let shell = |line: &str| desk.shell(&format!("export {settings}; {line}"));
    let edit = |name: &str, old: &str, new: &str| {
        let text = fs::read_to_string(desk.path(name)).unwrap();
        assert!(text.contains(old), "no {old:?} in {name}");
        desk.write(name, &text.replace(old, &format!("{new}{old}")));
    };
    let sources =
        format!("Cargo.toml Cargo.lock run_tests.sh benchmark.sh harness {}", members().join(" "));
    shell(&format!("tar -C \"$ROOT\" -c {sources} | tar -xm")).expect(0, &[]);

    desk.write("trial_sum/Cargo.toml", MANIFEST).write("trial_sum/src/main.rs", SOLUTION);
    edit("Cargo.toml", "\"codevs1225\"", "\"trial_sum\", ");
    desk.write_case("testdata/trial_sum/sample", "1 2\n", "3\n");
    shell("./run_tests.sh").expect(0, &["trial_sum/sample", "1 passed"]);

    desk.write("judge/src/problems/trial_sum.rs", include_str!("a_plus_b.rs"));
    edit("judge/src/problems/mod.rs", "pub mod acwing178;", "pub mod trial_sum;\n");
    let entry = "Problem::new::<trial_sum::Sum>(\"trial_sum\"),\n";
    edit("judge/src/problems/mod.rs", "Problem::new::<acwing178::", entry);
    shell("./run_tests.sh trial_sum --stress 20").expect(0, &["20 passed"]);
    shell("./benchmark.sh trial_sum --runs 1").expect(0, &["| sample"]);

    // An ordinary solution panics on bad input, and is not held to the input contract.
    shell("cargo test --release --package judge --test harness rejects_bad_input")
        .expect(0, &["1 passed"]);
    let confirm = "cargo test --release --package judge --test testdata confirm_the_answers";
    shell(confirm).expect(0, &["1 passed"]);
    desk.write("testdata/trial_sum/sample.out", "4\n");
    shell(confirm).expect(101, &["trial_sum/sample.in"]);
}

#[test]
fn no_script_names_a_problem() {
    for problem in judge::problems::PROBLEMS {
        let search = format!(
            "cd \"$ROOT\" && grep -r {} run_tests.sh benchmark.sh harness .ci",
            problem.name
        );
        Desk::new().shell(&search).expect(1, &[]);
    }
}
