//! The textbook versions and those in between: they pass as an attempt must, agree with the
//! reference solvers, and never misread an input.

use crate::{root, Desk};
use itertools::Itertools;
use judge::forms;
use judge::output::is_invisible;
use judge::problems::Problem;
use snapbox::cmd::Command;
use std::fs;

/// Each problem and the name of one of its examples.
const EXAMPLES: [(&str, &str); 6] = [
    ("codevs1225", "textbook_codevs1225"),
    ("acwing179", "textbook_acwing179"),
    ("acwing178", "textbook_acwing178"),
    ("acwing178", "sidetracks"),
    ("acwing190", "textbook_acwing190"),
    ("acwing190", "shared_tries"),
];

#[test]
fn pass_every_default_case_and_those_in_between_the_extended_ones_too() {
    for (problem, example) in EXAMPLES {
        let desk = Desk::new();
        let solution = format!("--solution \"$ROOT/{problem}/examples/{example}.rs\"");
        if !example.starts_with("textbook") {
            desk.run(&format!("{problem} extended {solution} --time-limit 10"))
                .expect(0, &["extended/"]);
        }
        let outcome = desk.run(&format!("{problem} {solution}"));
        let text = outcome.expect(0, &["a judge without crates will reject it"]).text;
        assert!(!text.contains("extended/"), "{text}");
    }
}

#[test]
fn those_in_between_survive_stress() {
    for (problem, example) in EXAMPLES.iter().filter(|(_, name)| !name.starts_with("textbook")) {
        let desk = Desk::checkout();
        let script = format!("exec {:?}", built(example));
        desk.judge(&script, &format!("{problem} --stress 200 --time-limit 10"))
            .expect(0, &["200 passed"]);
    }
}

#[test]
fn acwing190s_refuse_just_the_characters_that_main_rs_does() {
    let changes =
        ('\0'..=char::MAX).tuple_windows().filter(|&(a, b)| is_invisible(a) != is_invisible(b));
    // An accent and a Thai vowel mark, then both ends of each range.
    let symbols = ['\u{301}', '\u{e34}'].into_iter().chain(changes.flat_map(|(a, b)| [a, b]));
    let symbols = symbols.filter(|symbol| !symbol.is_whitespace()).collect_vec();
    for program in ["textbook_acwing190", "shared_tries"].map(built) {
        for &symbol in &symbols {
            let answer = run(&program, format!("e{symbol}e f\ne{symbol}e f").as_bytes());
            assert_eq!(
                answer.ok().as_deref(),
                (!is_invisible(symbol)).then_some("1\n"),
                "{symbol:?}"
            );
        }
    }
}

fn built(example: &str) -> String {
    let cargo = format!("cargo build --quiet --message-format=json --example {example}");
    let line = format!("cd \"$ROOT\" && {cargo} | \"$JUDGE\" built programs");
    Desk::new().shell(&line).expect(0, &[example]).text.trim_end().to_string()
}

fn run(program: &str, input: &[u8]) -> Result<String, String> {
    let output = Command::new(program).stdin(input).output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    match output.status.code() {
        Some(0) => Ok(stdout),
        Some(2) if stdout.is_empty() => Err(stderr.trim_end().to_string()),
        _ => panic!("{program} on {input:?}: {stderr}"),
    }
}

#[test]
fn keep_the_input_contract() {
    for (problem, example) in EXAMPLES {
        let (problem, program) = (Problem::named(problem).unwrap(), built(example));
        let run = |input: &[u8]| run(&program, input);
        let sample =
            fs::read_to_string(root().join("testdata").join(problem.name).join("sample.in"));
        let sample = sample.unwrap();
        forms::assert_accepts_every_form(run, &sample, &run(sample.as_bytes()).unwrap());
        // What the reference solver refuses gets no answer here either.
        let agrees = |input: &[u8]| {
            run(input).inspect(|_| assert!(problem.solve(input).is_ok(), "{input:?}"))
        };
        forms::damaged_copies(&sample)
            .take(300)
            .for_each(|input| forms::assert_brief(agrees(&input)));
    }
    let [acwing179, codevs1225] = ["textbook_acwing179", "textbook_codevs1225"].map(built);
    for board in ["1 2 3 0 5 6 4 7 8", "123x56478", "1,2,3\nX,5,6\n4,7,8"] {
        assert_eq!(run(&acwing179, board.as_bytes()).unwrap(), "drr\n");
    }
    for board in ["2 8 3 1 x 4 7 6 5", "2，8，3\n1，0，4\n7，6，5"] {
        assert_eq!(run(&codevs1225, board.as_bytes()).unwrap(), "4\n");
    }
}
