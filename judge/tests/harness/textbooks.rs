//! The textbook versions: they pass as an attempt must, and never misread an input.

use crate::{root, Desk};
use judge::forms;
use judge::problems::{Problem, PROBLEMS};
use snapbox::cmd::Command;
use std::fs;

fn textbooks() -> impl Iterator<Item = (&'static Problem, String)> {
    let source = |name| format!("{name}/examples/textbook_{name}.rs");
    let all = PROBLEMS.iter().map(move |problem| (problem, source(problem.name)));
    let present: Vec<_> = all.filter(|(_, source)| root().join(source).exists()).collect();
    assert!(present.len() >= 4);
    present.into_iter()
}

#[test]
fn pass_every_default_case_and_get_a_note_about_crates() {
    for (problem, source) in textbooks() {
        let outcome = Desk::new().run(&format!("{} --solution \"$ROOT/{source}\"", problem.name));
        let text = outcome.expect(0, &["a judge without crates will reject it"]).text;
        assert!(!text.contains("extended/"), "{text}");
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
    for (problem, _) in textbooks() {
        let program = built(&format!("textbook_{}", problem.name));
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
    for board in ["1 2 3 0 5 6 4 7 8", "123x56478", "1,2,3\nX,5,6\n4,7,8"] {
        assert_eq!(run(&built("textbook_acwing179"), board.as_bytes()).unwrap(), "drr\n");
    }
    for board in ["2 8 3 1 x 4 7 6 5", "2，8，3\n1，0，4\n7，6，5"] {
        assert_eq!(run(&built("textbook_codevs1225"), board.as_bytes()).unwrap(), "4\n");
    }
}
