use super::*;
use fastrand::Rng;
use itertools::Itertools;
use judge::problems::acwing190::packed_solver::{self, Solved};
use judge::problems::acwing190::{Rewriting, MAX_PACKED_STRINGS, NO_ANSWER};
use judge::{forms, Case};

const SAMPLE: &str = "abcd xyz\nabc xu\nud y\ny yz\n";

fn answer(input: &[u8]) -> Result<String, String> {
    run(input, SETTINGS).map_err(|failure| match failure {
        Failure::Invalid(cause) => cause,
        Failure::OverBudget => panic!("over budget"),
    })
}

fn outcome(case: &Rewriting, settings: Settings) -> Result<String, Failure> {
    Ok(run(case.to_string().as_bytes(), settings)?.trim_end().to_string())
}

#[test]
fn agrees_with_the_reference_however_it_postpones_and_mirrors() {
    let mut rng = Rng::with_seed(190);
    let mut answers = Vec::new();
    for round in 0..12_000 {
        let case = Rewriting::random(&mut rng, f64::from(round) / 12_000.0);
        let expected = case.answer().unwrap();
        let cramped =
            Settings { postponed_depth: rng.usize(..7), first_room: rng.usize(2..300), ..SETTINGS };
        for settings in [SETTINGS, cramped] {
            assert_eq!(outcome(&case, settings).as_ref(), Ok(&expected), "\n{case}");
        }
        answers.push(expected);
    }
    let counts = answers.iter().map(String::as_str).counts();
    assert!((1000..4000).contains(&counts[NO_ANSWER]), "{counts:?}");
    assert!(counts["10"] > 200 && counts["0"] > 20, "{counts:?}");
}

/// Returns how many answers took the packed solver over 100,000 strings, and how many of those
/// are numbers.
fn confirm_explosive_inputs(rounds: usize, max_strings: usize) -> (usize, usize) {
    let mut rng = Rng::with_seed(3);
    let mut large = Vec::new();
    for (round, side) in (0..rounds).zip((3..=7).cycle()) {
        let case = match round % 2 {
            0 => Rewriting::explosive(&mut rng, side..=side),
            _ => Rewriting::planted(&mut rng, side..=side, 10),
        };
        if let Ok(Solved { answer: expected, strings_made }) =
            packed_solver::solve(&case, max_strings)
        {
            let cramped = Settings { first_room: 1000, ..SETTINGS };
            for (form, settings) in case.forms().iter().zip([SETTINGS, SETTINGS, SETTINGS, cramped])
            {
                assert_eq!(outcome(form, settings).as_ref(), Ok(&expected), "\n{form}");
            }
            large.extend((strings_made > 100_000).then_some(expected));
        }
    }
    (large.len(), large.iter().filter(|&answer| answer != NO_ANSWER).count())
}

#[test]
fn agrees_with_the_packed_solver_on_explosive_inputs() {
    let (large, with_a_chain) = confirm_explosive_inputs(40, 3_000_000);
    assert!(large >= 10 && with_a_chain >= 4, "{large}, {with_a_chain}");
}

#[test]
#[ignore = "takes minutes; .ci/run runs it"]
fn thorough_agreement_with_the_packed_solver() {
    let (large, with_a_chain) = confirm_explosive_inputs(400, MAX_PACKED_STRINGS);
    for case in Rewriting::short_rules() {
        let solved = packed_solver::solve(&case, 4 * MAX_PACKED_STRINGS);
        let expected = solved.unwrap_or_else(|_| panic!("{case}")).answer;
        for form in case.forms() {
            assert_eq!(outcome(&form, SETTINGS).as_ref(), Ok(&expected), "\n{form}");
        }
    }
    assert!(large >= 150 && with_a_chain >= 30, "{large}, {with_a_chain}");
}

/// These are past both reference solvers, so we check what must hold of any right answer.
#[test]
fn finds_planted_chains_of_long_rules_in_every_form() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..10 {
        let case = Rewriting::planted(&mut rng, 10..=20, 10);
        let answers = case.forms().map(|form| outcome(&form, SETTINGS).unwrap());
        assert!(answers[0] != NO_ANSWER && answers.iter().all_equal(), "{answers:?}:\n{case}");
    }
}

#[test]
fn a_small_budget_gives_the_right_answer_or_none() {
    let mut rng = Rng::with_seed(4);
    let mut undecided = 0;
    for _ in 0..2000 {
        let case = Rewriting::random(&mut rng, 1.0);
        match outcome(
            &case,
            Settings { first_room: rng.usize(2..300), budget: rng.u64(..1000), ..SETTINGS },
        ) {
            Err(Failure::OverBudget) => undecided += 1,
            got => assert_eq!(got, Ok(case.answer().unwrap()), "\n{case}"),
        }
    }
    assert!((200..1800).contains(&undecided), "{undecided}");
}

#[test]
fn keeps_the_input_contract() {
    forms::assert_accepts_every_form(answer, SAMPLE, "3\n");
    forms::assert_accepts_every_form(answer, "字串 变换\n字 变\n串 换\n", "2\n");
    forms::assert_survives_damage(answer, SAMPLE);
}

#[test]
fn finds_the_same_characters_invisible_as_the_judge() {
    for symbol in ('\0'..=char::MAX).filter(|symbol| !symbol.is_whitespace()) {
        assert_eq!(is_invisible(symbol.into()), judge::output::is_invisible(symbol), "{symbol:?}");
    }
}

#[test]
fn takes_input_up_to_its_limits() {
    let longest = "𝒜".repeat(20);
    let input = format!("{longest} z\n{}{longest} z\n", "a b\n".repeat(15));
    assert_eq!(answer(input.as_bytes()).unwrap(), "1\n");
    let largest = format!("a a{}", " ".repeat((1 << 20) - 3));
    assert_eq!(answer(largest.as_bytes()).unwrap(), "0\n");
}

#[test]
fn names_what_it_rejects() {
    for (input, cause) in [
        (" \n", "the input ends before A and B"),
        ("a", "line 1: expected two strings"),
        ("a b\nc\nd e\n", "line 2: expected two strings"),
        ("a b\na -> b\nb -> c\n", "line 2: expected two strings"),
        ("a\0 b\0", "line 1: U+0000 is an invisible character"),
        ("abcd xyz\u{200b}\nabc xu", "line 1: U+200B is an invisible character"),
        ("a b\r\n\u{feff}a b", "line 2: U+FEFF is an invisible character"),
        ("a b\rc\rd e f\r", "line 2: expected two strings"),
        (&format!("a b\nb {}", "c".repeat(81)), "line 2: a string is over 80 bytes"),
        (&"a b\n".repeat(18), "there are over 16 rules"),
        (&" ".repeat((1 << 20) + 1), "the input is over 1 MiB"),
    ] {
        assert_eq!(answer(input.as_bytes()), Err(cause.to_string()));
    }
    assert_eq!(answer(b"a \xff").unwrap_err(), "the input is not UTF-8 text");
}
