//! Each common wrong solution, the case in `testdata/` that rejects it, and the verdict it gets.
//!
//! A model solver takes the mistake to make. With none, it must pass the same case, so it is the
//! mistake that the case catches.

mod families;
mod puzzle;
mod rewriting;
mod sidetracks;
mod walks;

use std::fmt::Debug;
use std::fs;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Verdict {
    Ac,
    Wa,
    /// A model counts its steps and entries, and gives these when a real program would.
    Tle,
    Mle,
    /// Where the verdict depends on the language or on luck, as after reading past an array.
    AnyFailure,
}

fn assert_traps<Mistake: Copy + Debug>(
    problem: &str,
    traps: &[(Mistake, &str, Verdict)],
    solve: impl Fn(Option<Mistake>, &str) -> Result<String, Verdict>,
) {
    for &(mistake, case, wanted) in traps {
        let [input, expected] = ["in", "out"].map(|extension| {
            let path = format!("../testdata/{problem}/{case}.{extension}");
            fs::read_to_string(&path).expect(&path)
        });
        let check = |output: String| {
            let [input, expected, output] =
                [&input, &expected, &output].map(|text| text.as_bytes());
            let mistake = judge::problems::check(problem, input, expected, output).unwrap();
            mistake.map_or(Verdict::Ac, |_| Verdict::Wa)
        };
        let verdict = |mistake| solve(mistake, &input).map_or_else(|verdict| verdict, check);
        assert_eq!(verdict(None), Verdict::Ac, "the right model on {case}");
        assert_eq!(verdict(Some(mistake)), wanted, "{mistake:?} on {case}");
    }
}
