use super::*;
use fastrand::Rng;
use itertools::Itertools;
use judge::problems::{acwing178::Walks, library_checker::AllWalks};
use judge::{forms, Case};

const ROUTES: &str = "4 7\n1 2 2\n2 3 2\n3 4 2\n1 3 3\n2 4 3\n1 4 10000000\n4 1 10000000\n1 4 5\n";

fn output(input: impl Read, library_checker: bool) -> Result<String, String> {
    let mut output = Vec::new();
    let result = run(input, &mut output, library_checker);
    assert!(result.is_ok() || output.is_empty());
    result.map(|()| String::from_utf8(output).unwrap())
}

fn answer(input: &[u8]) -> Result<String, String> {
    output(input, false)
}

fn all_answers(input: &[u8]) -> Result<String, String> {
    output(input, true)
}

fn solve(case: &Walks) -> String {
    answer(case.to_string().as_bytes()).unwrap().trim_end().to_string()
}

#[test]
fn agrees_with_the_reference_on_random_graphs() {
    let mut rng = Rng::with_seed(178);
    let mut with_a_walk = 0;
    for round in 0..12_000 {
        let mut case = Walks::random(&mut rng, f64::from(round) / 12_000.0);
        // Past the statement: lengths of zero, and lengths that fill many digits of the queue.
        for (_, _, length) in &mut case.edges {
            *length = [*length, *length - 1, rng.u64(..=*length * 100_000)][round as usize % 3];
        }
        let expected = case.answer().unwrap();
        assert_eq!(solve(&case), expected, "\n{case}");
        with_a_walk += usize::from(expected != "-1");
        let case = AllWalks(case);
        let lengths = all_answers(case.to_string().as_bytes()).unwrap();
        assert_eq!(lengths.trim_end(), case.answer().unwrap(), "\n{case}");
    }
    assert!(with_a_walk > 7000, "only {with_a_walk} inputs have a K-th walk");
}

/// K must be in the thousands before the queue drops anything.
#[test]
fn drops_no_walk_that_is_wanted() {
    let mut rng = Rng::with_seed(3);
    for round in 0..150 {
        let mut case = AllWalks(Walks { k: rng.usize(1000..9000), ..Walks::random(&mut rng, 0.5) });
        for (_, _, length) in &mut case.0.edges {
            *length = rng.u64(..=[1, 100, 10_000_000][round % 3]);
        }
        let lengths = all_answers(case.to_string().as_bytes()).unwrap();
        assert!(lengths.trim_end() == case.answer().unwrap(), "\n{case}");
    }
}

#[test]
fn only_library_checker_counts_the_empty_walk() {
    assert_eq!(answer(b"1 1\n1 1 7\n1 1 2").unwrap(), "14\n");
    assert_eq!(all_answers(b"1 1 0 0 2\n0 0 7").unwrap(), "0\n7\n");
    assert_eq!(all_answers(b"2 1 1 1 3\n0 1 7").unwrap(), "0\n-1\n-1\n");
    assert_eq!(
        all_answers(b"2 1 0 1 1\n1 2 7").unwrap_err(),
        "edge 1: its end must be 0 to 1, found \"2\""
    );
}

#[test]
fn a_chain_of_a_million_vertices_needs_no_deep_stack() {
    let case = Walks::chain(&mut Rng::with_seed(1), 1_000_000, 2);
    let least_detour = case.edges.iter().map(|edge| edge.2 - 1).filter(|&d| d > 0).min().unwrap();
    assert_eq!(solve(&case), (999_999 + least_detour).to_string());
}

#[test]
fn the_longest_possible_answer_fits() {
    let n = 1_000_000;
    let edges = (1..=n).map(|v| (v, v % n + 1, 10_000_000)).collect();
    let cycle = Walks { n, edges, source: n, target: n, k: 1_000_000 };
    assert_eq!(solve(&cycle), "10000000000000000000");
}

#[test]
fn heaps_stay_shallow_whatever_the_order_of_detours() {
    let n = 4096;
    for twin in [|v| v, |v| 5000 - v, |v| v * 1237 % 4099] {
        let twins = |v| [Edge::new(v, v - 1, 0), Edge::new(v, v - 1, twin(v as u64))];
        let edges = (1..=n).flat_map(twins).collect_vec();
        let mut sidetracks = Vec::new();
        let incoming = EdgeLists::new(n + 1, &edges, Edge::to, Vec::new());
        let tree = shortest_ways(n + 1, &incoming, 0, &mut sidetracks);
        let heaps = Heaps::new(EdgeLists::new(n + 1, &sidetracks, Edge::from, Vec::new()), tree);
        assert!(heaps.nodes.len() <= n * 13, "{} nodes", heaps.nodes.len());
    }
}

#[test]
fn the_queue_pops_in_order_at_every_scale() {
    let mut rng = Rng::with_seed(2);
    let keys = (0..5000).map(|_| rng.u64(..) >> rng.u32(..64)).collect_vec();
    let mut queue = RadixQueue::new();
    keys.iter().for_each(|&key| queue.push(key, 0));
    let popped = std::iter::from_fn(|| queue.pop()).map(|(key, _)| key);
    itertools::assert_equal(popped, keys.into_iter().sorted());
}

#[test]
fn keeps_the_input_contract() {
    forms::assert_accepts_every_form(answer, ROUTES, "10000010\n");
    forms::assert_accepts_every_form(answer, &ROUTES.replace(" 2", " 00000000002"), "10000010\n");
    forms::assert_survives_damage(answer, ROUTES);
    forms::assert_accepts_every_form(all_answers, "2 2 0 1 2\n0 1 5\n1 0 4\n", "5\n14\n");
    forms::assert_survives_damage(all_answers, "2 2 0 1 2\n0 1 5\n1 0 4\n");
}

#[test]
fn the_end_of_a_chunk_may_fall_anywhere() {
    let text = format!("{}\u{1a}\r\n", ROUTES.replace(' ', "\u{3000}").replace('\n', "\r\n"));
    for (text, shift) in [&text, ROUTES].into_iter().cartesian_product(0..text.len() + 2) {
        // The first numbers are read from the first chunk, and so is anything that fits after them.
        let input = text.replacen('\n', &" ".repeat(CHUNK - shift), 1);
        assert_eq!(answer(input.as_bytes()).unwrap(), "10000010\n", "{shift}");
    }
}

#[test]
fn reads_eight_bytes_as_a_loop_would() {
    for (at, byte) in (0..8).cartesian_product(0..=u8::MAX) {
        for mut bytes in [*b"99999999", *b"01234567", *b"80 \xff\xfa901"] {
            bytes[at] = byte;
            let digits = bytes.iter().take_while(|byte| byte.is_ascii_digit());
            let value = digits.clone().fold(0, |n, digit| 10 * n + usize::from(digit - b'0'));
            assert_eq!(leading_digits(bytes), (value, digits.count()), "{bytes:?}");
        }
    }
}

#[test]
fn prints_numbers_of_every_size() {
    let powers = (0..20).map(|exponent| 10_u64.pow(exponent));
    let numbers = powers.flat_map(|power| [power - 1, power]).chain([u64::MAX]).collect_vec();
    let mut output = Vec::new();
    print(&mut output, &numbers, numbers.len() + 1).unwrap();
    assert_eq!(String::from_utf8(output).unwrap(), numbers.iter().join("\n") + "\n-1\n");
}

#[test]
fn names_what_it_rejects() {
    for (input, cause) in [
        ("", "the input ends before N"),
        ("2 10000000\n1 2 3", "edge 2: the input ends before its start"),
        ("2 1\n1 2 3\n1 2", "the input ends before K"),
        ("0 0\n1 1 1", "N must be 1 to 1000000, found \"0\""),
        ("1000001 0", "N must be 1 to 1000000, found \"1000001\""),
        ("1 99999999999999999999", "M must be 0 to 10000000, found \"999999999999...\""),
        ("2 0\n3 1 1", "S must be 1 to 2, found \"3\""),
        ("2 0\n1 0 1", "T must be 1 to 2, found \"0\""),
        ("2 0\n1 2 0", "K must be 1 to 1000000, found \"0\""),
        (&format!("{}1 0", "0".repeat(100)), "\"000000000000...\" is too long for a number"),
        ("2 0\n1 2 1\n\n4", "the input should have ended before \"4\""),
    ] {
        assert_eq!(answer(input.as_bytes()), Err(cause.to_string()));
    }
    assert_eq!(answer(b"2 0 \xff").unwrap_err(), "cannot read the input: it is not UTF-8 text");
    let endless = io::repeat(b' ');
    assert_eq!(output(endless, false).unwrap_err(), "cannot read the input: it is over 256 MiB");
}

#[test]
fn rejects_a_bad_edge_wherever_it_is() {
    for (edge, cause) in [
        ("0 1 1", "start must be 1 to 2, found \"0\""),
        ("3 1 1", "start must be 1 to 2, found \"3\""),
        ("1 0 1", "end must be 1 to 2, found \"0\""),
        ("1 3 1", "end must be 1 to 2, found \"3\""),
        ("1,2 1", "start must be 1 to 2, found \"1,2\""),
        ("1 2,1", "end must be 1 to 2, found \"2,1\""),
        ("1 2 -1", "length must be 0 to 10000000, found \"-1\""),
        ("1 2 1.5", "length must be 0 to 10000000, found \"1.5\""),
        ("1 2 1:", "length must be 0 to 10000000, found \"1:\""),
        ("1 2 10000001", "length must be 0 to 10000000, found \"10000001\""),
        ("1 2 4294967297", "length must be 0 to 10000000, found \"4294967297\""),
    ] {
        // `plain_edge` leaves the end of the input to `edge`.
        for edges_after in [0, 10] {
            let input =
                format!("2 {}\n{edge}\n{}1 2 1", edges_after + 1, "1 2 1\n".repeat(edges_after));
            assert_eq!(answer(input.as_bytes()), Err(format!("edge 1: its {cause}")));
        }
    }
}
