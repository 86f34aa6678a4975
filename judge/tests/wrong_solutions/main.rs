//! Each common wrong solution, the case in `testdata/` that rejects it, and the verdict it gets.
//!
//! A model solver takes the mistake to make. With none, it must pass the same case, so it is the
//! mistake that the case catches.

mod families;
mod puzzle;
mod rewriting;
mod sidetracks;
mod walks;

use judge::{files::inputs_below, problems};
use std::fmt::Debug;
use std::fs;
use std::path::Path;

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

/// A trap's case may be a folder, and then one of its cases must give the verdict.
fn assert_traps<Mistake: Copy + Debug>(
    problem: &str,
    traps: &[(Mistake, &str, Verdict)],
    solve: impl Fn(Option<Mistake>, &str) -> Result<String, Verdict>,
) {
    let verdict = |mistake, path: &Path| {
        let input = fs::read_to_string(path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        let expected = fs::read(path.with_extension("out")).unwrap();
        let check = |output: String| {
            let why = problems::check(problem, input.as_bytes(), &expected, output.as_bytes());
            why.unwrap().map_or(Verdict::Ac, |_| Verdict::Wa)
        };
        solve(mistake, &input).map_or_else(|verdict| verdict, check)
    };
    for &(mistake, case, wanted) in traps {
        let path = Path::new("../testdata").join(problem).join(case);
        let paths = if path.is_dir() {
            inputs_below(path).unwrap()
        } else {
            vec![path.with_extension("in")]
        };
        let mut verdicts = Vec::new();
        for path in &paths {
            assert_eq!(verdict(None, path), Verdict::Ac, "the right model on {path:?}");
            verdicts.push(verdict(Some(mistake), path));
        }
        assert!(verdicts.contains(&wanted), "{mistake:?} on {case} gets {verdicts:?}");
    }
}
