//! The reference solvers: they confirm `testdata/`, and read an input as the solutions do.

use judge::problems::{self, acwing178::Walks, library_checker::AllWalks, Problem, PROBLEMS};
use judge::{files, forms, input, Case};
use rayon::prelude::*;
use std::fs;
use std::path::Path;

/// Made to stop any search like the reference solver's, and so confirmed by a test of its own.
const ZERO_CYCLE: &str = "../testdata/library_checker/every_vertex_k_times.in";

#[test]
fn the_reference_solvers_confirm_the_answers() {
    let inputs = files::inputs_below("../testdata").unwrap();
    let inputs = inputs.iter().filter(|&path| path != Path::new(ZERO_CYCLE));
    assert!(inputs.par_bridge().filter(|path| confirm(path)).count() > 0);
}

/// False if the case's problem has no reference solver.
fn confirm(path: &Path) -> bool {
    let folder = path.iter().nth(2).unwrap().to_str().unwrap();
    let Some(problem) = Problem::named(folder) else { return false };
    let [text, expected] =
        [path, &files::answer_beside(path).unwrap()].map(|p| fs::read(p).unwrap());
    if !path.iter().any(|part| part == "extended") {
        let is_legal = (problem.is_legal)(&input::read(&text[..]).unwrap()).unwrap();
        assert!(is_legal, "{path:?} belongs in extended/");
    }
    let answer = problem.solve(&text[..]).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    let mistake = problems::check(folder, &text, answer.as_bytes(), &expected).unwrap();
    assert_eq!(mistake, None, "{path:?}");
    true
}

#[test]
fn the_reference_solvers_keep_the_input_contract() {
    for problem in PROBLEMS.iter().filter(|problem| problem.keeps_input_contract) {
        let solve = |input: &[u8]| problem.solve(input).map_err(|error| error.to_string());
        let sample = (problem.random_legal)(&mut fastrand::Rng::with_seed(1), 0.05);
        forms::assert_accepts_every_form(solve, &sample, &solve(sample.as_bytes()).unwrap());
        forms::assert_survives_damage(solve, &sample);
    }
}

/// One cycle of length 0 through all vertices has endless walks, all of length 0.
#[test]
fn every_walk_round_the_zero_cycle_has_length_zero() {
    let case = AllWalks::parse(&fs::read_to_string(ZERO_CYCLE).unwrap()).unwrap();
    assert!(case.is_legal());
    let Walks { n, edges, k, .. } = case.0;
    assert!(edges.into_iter().eq((1..=n).map(|vertex| (vertex, vertex % n + 1, 0))));
    assert!(fs::read_to_string(ZERO_CYCLE.replace(".in", ".out")).unwrap() == "0\n".repeat(k));
}
