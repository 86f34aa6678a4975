//! acwing190: string rewriting.

use super::{scaled, Case, Setup};
use anyhow::{ensure, Result};
use fastrand::Rng;
use itertools::{chain, iproduct, Itertools};
use std::collections::HashMap;
use std::fmt;
use std::ops::RangeInclusive;
use std::rc::Rc;

pub const NO_ANSWER: &str = "NO ANSWER!";
const MAX_LETTERS: usize = 20;

/// The plain solver hands over to the packed one once either side holds this many strings...
const MAX_STRINGS: usize = 100_000;
/// ...and that one gives up once it has made this many.
pub const MAX_PACKED_STRINGS: usize = 60_000_000;

/// Inputs that are hard for `main.rs` though their rules are short, with a blank line between them.
/// The last ones were found by hill-climbing for the most work.
const SHORT_RULES: &str = include_str!("acwing190_short_rules.txt");

pub type Rule = (String, String);

#[derive(Clone)]
pub struct Rewriting {
    pub start: String,
    pub goal: String,
    pub rules: Vec<Rule>,
}

/// Every string one step from `text`, overlapping matches included.
pub fn rewrites<'a>(text: &'a str, rules: &'a [Rule]) -> impl Iterator<Item = String> + 'a {
    text.char_indices().cartesian_product(rules).filter_map(|((at, _), (from, to))| {
        Some([&text[..at], to, text[at..].strip_prefix(from)?].concat())
    })
}

impl Rewriting {
    /// The same question, asked from the goal.
    pub fn reversed(&self) -> Rewriting {
        let rules = self.rules.iter().map(|(from, to)| (to.clone(), from.clone())).collect();
        Rewriting { start: self.goal.clone(), goal: self.start.clone(), rules }
    }

    /// Four inputs with one answer: this one and its reverse, each also read from right to left.
    pub fn forms(&self) -> [Rewriting; 4] {
        let words = self.words().iter().map(|word| word.chars().rev().collect()).collect();
        let mirrored = Rewriting::from_words(words);
        [self.clone(), self.reversed(), mirrored.reversed(), mirrored]
    }

    /// The answer if no string may exceed `max_bytes`, from all strings within five steps of
    /// either end. `None` if there are over `max_strings`.
    pub fn answer_within(&self, max_bytes: usize, max_strings: usize) -> Option<String> {
        let forward = self.within_five_steps(max_bytes, max_strings)?;
        let backward = self.reversed().within_five_steps(max_bytes, max_strings)?;
        let totals = forward.iter().filter_map(|(text, steps)| Some(steps + backward.get(text)?));
        Some(totals.min().map_or(NO_ANSWER.to_string(), |steps| steps.to_string()))
    }

    fn within_five_steps(
        &self,
        max_bytes: usize,
        max_strings: usize,
    ) -> Option<HashMap<String, u32>> {
        let mut found = HashMap::from([(self.start.clone(), 0)]);
        for steps in 0..5 {
            let layer = found.iter().filter(|(_, &s)| s == steps).map(|(text, _)| text.clone());
            for text in layer.collect_vec() {
                for next in rewrites(&text, &self.rules).filter(|next| next.len() <= max_bytes) {
                    found.entry(next).or_insert(steps + 1);
                }
                if found.len() > max_strings {
                    return None;
                }
            }
        }
        Some(found)
    }

    fn words(&self) -> Vec<String> {
        let sides = self.rules.iter().flat_map(|(from, to)| [from, to]);
        chain([&self.start, &self.goal], sides).cloned().collect()
    }

    fn from_words(words: Vec<String>) -> Rewriting {
        let mut pairs = words.into_iter().tuples();
        let (start, goal) = pairs.next().expect("A and B");
        Rewriting { start, goal, rules: pairs.collect() }
    }

    /// The answer, and how many strings it took. `None` if they are too many or too long.
    pub fn packed_answer(&self, max_strings: usize) -> Option<(String, usize)> {
        let mut search = PackedSearch::new(self, max_strings)?;
        for steps in 0..=10 {
            for length in 1..=search.longest {
                let forward = search.layer(0, steps - steps / 2, length)?;
                if !forward.is_empty() {
                    let backward = search.layer(1, steps / 2, length)?;
                    if backward.iter().any(|text| forward.binary_search(text).is_ok()) {
                        return Some((steps.to_string(), search.made));
                    }
                }
            }
        }
        Some((NO_ANSWER.to_string(), search.made))
    }
}

/// A plain two-way BFS that can hold millions of strings, as each is one number.
struct PackedSearch {
    bits_a_letter: usize,
    longest: usize,
    /// The input's words, each with its length.
    words: Vec<(u128, usize)>,
    layers: HashMap<[usize; 3], Rc<Vec<u128>>>,
    made: usize,
    max_strings: usize,
}

impl PackedSearch {
    fn new(case: &Rewriting, max_strings: usize) -> Option<PackedSearch> {
        let words = case.words();
        let letters = words.concat().bytes().unique().collect_vec();
        let bits_a_letter = letters.len().next_power_of_two().ilog2().max(1) as usize;
        let growth = case.rules.iter().map(|(from, to)| from.len().abs_diff(to.len())).max();
        let longest = words.iter().map(String::len).max()? + 5 * growth.unwrap_or(0);
        let code = |letter| letters.iter().take_while(|&&other| other != letter).count() as u128;
        let pack = |word: &String| word.bytes().fold(0, |all, l| (all << bits_a_letter) | code(l));
        let words = words.iter().map(|word| (pack(word), word.len())).collect();
        let layers = HashMap::new();
        (longest * bits_a_letter < 128).then_some(PackedSearch {
            bits_a_letter,
            longest,
            words,
            layers,
            made: 0,
            max_strings,
        })
    }

    /// In order, the strings of this length that are exactly `depth` steps from A (side 0) or B.
    fn layer(&mut self, side: usize, depth: usize, length: usize) -> Option<Rc<Vec<u128>>> {
        if let Some(layer) = self.layers.get(&[side, depth, length]) {
            return Some(layer.clone());
        } else if depth == 0 {
            let (end, size) = self.words[side];
            return Some(Rc::new(if size == length { vec![end] } else { Vec::new() }));
        }
        let mut layer = Vec::new();
        for rule in self.words.clone()[2..].chunks(2) {
            let ((from, from_size), (to, to_size)) = (rule[side], rule[1 - side]);
            let kept = length.checked_sub(to_size).filter(|kept| kept + from_size <= self.longest);
            let Some(kept) = kept else { continue };
            let before = self.layer(side, depth - 1, kept + from_size)?;
            let [from_bits, to_bits] = [from_size, to_size].map(|size| size * self.bits_a_letter);
            for (&text, after) in iproduct!(before.iter(), 0..=kept) {
                let low = after * self.bits_a_letter;
                if (text >> low) % (1 << from_bits) == from {
                    let start = ((text >> (low + from_bits)) << to_bits) | to;
                    layer.push((start << low) | (text % (1 << low)));
                }
                if layer.len() > self.max_strings {
                    return None;
                }
            }
            // Unlike `sort_unstable`, this gains from the earlier rules' part being in order.
            layer.sort();
            layer.dedup();
        }
        layer.shrink_to_fit();
        self.made += layer.len();
        self.layers.insert([side, depth, length], Rc::new(layer));
        (self.made <= self.max_strings).then(|| self.layers[&[side, depth, length]].clone())
    }
}

// Generators.
impl Rewriting {
    pub fn short_rules() -> impl Iterator<Item = Rewriting> {
        SHORT_RULES.split("\n\n").map(|text| Rewriting::parse(text).expect("a valid input"))
    }

    /// Three rules that grow a letter or two into a long side, and three that shrink one, among
    /// mostly `a`s: nearly every position matches. Few such inputs have an answer.
    pub fn explosive(rng: &mut Rng, side: RangeInclusive<usize>) -> Rewriting {
        let share = [0.5, 0.7, 0.8, 0.9][rng.usize(..4)];
        let rule = |number| {
            let (short, long) = (short_side(rng), mostly_a(rng, side.clone(), share));
            if number % 2 == 0 {
                (short, long)
            } else {
                (long, short)
            }
        };
        let rules = (0..6).map(rule).collect();
        let [start, goal] = [(); 2].map(|_| mostly_a(rng, 14..=MAX_LETTERS, share));
        Rewriting { start, goal, rules }
    }

    /// An explosive input with a chain of `steps`. It grows for half of them, and then shrinks by
    /// rules that are cut from the string itself.
    pub fn planted(rng: &mut Rng, side: RangeInclusive<usize>, steps: usize) -> Rewriting {
        let attempt = || {
            let mut case = Rewriting::explosive(rng, side.clone());
            case.rules = case.rules.into_iter().step_by(2).collect();
            let mut text = case.start.clone();
            for step in 0..steps {
                let mut usable = if step < steps / 2 { 0 } else { 3 };
                if usable == 3 && case.rules.len() < 6 && text.len() >= *side.end() {
                    let size = rng.usize(side.clone());
                    let cut = text[rng.usize(..=text.len() - size)..][..size].to_string();
                    usable = case.rules.len();
                    case.rules.push((cut, short_side(rng)));
                }
                text = rng.choice(rewrites(&text, &case.rules[usable..]).collect_vec())?;
            }
            (text.len() <= MAX_LETTERS).then_some(Rewriting { goal: text, ..case })
        };
        std::iter::repeat_with(attempt).flatten().next().expect("the stream is endless")
    }

    fn sketch(rng: &mut Rng, size: f64) -> Rewriting {
        let alphabets: [&[char]; 4] =
            [&['a', 'b'], &['a', 'b', 'c'], &['a', 'A', '0'], &['(', '.', '*', '+']];
        let letters = alphabets[rng.usize(..alphabets.len())];
        let rule_count = scaled(rng, size.sqrt(), 1, 6);
        let mut text = |max| {
            let length = scaled(rng, size.sqrt(), 1, max);
            word(rng, letters, length)
        };
        let rules = (0..rule_count).map(|_| (text(3), text(4))).collect_vec();
        let (start, mut goal) = (text(14), text(14));
        // Most goals are reachable, many of them in close to ten steps.
        if rng.u8(..10) > 0 {
            goal.clone_from(&start);
            let steps = if rng.f64() < size { rng.usize(9..=13) } else { scaled(rng, size, 1, 9) };
            for _ in 0..steps {
                goal = rng.choice(rewrites(&goal, &rules).collect_vec()).unwrap_or(goal);
            }
        }
        Rewriting { start, goal, rules }
    }
}

fn mostly_a(rng: &mut Rng, length: RangeInclusive<usize>, share: f64) -> String {
    (0..rng.usize(length)).map(|_| if rng.f64() < share { 'a' } else { 'b' }).collect()
}

fn short_side(rng: &mut Rng) -> String {
    let longest = [1, 1, 2][rng.usize(..3)];
    mostly_a(rng, 1..=longest, 0.8)
}

fn word(rng: &mut Rng, letters: &[char], length: usize) -> String {
    (0..length).map(|_| letters[rng.usize(..letters.len())]).collect()
}

impl Case for Rewriting {
    const SETUP: Setup = Setup::LUOGU;
    const KEEPS_INPUT_CONTRACT: bool = true;
    const TIMED: &[&str] = &["sample", "extended/flip_eleven", "extended/grow_and_shrink"];

    fn parse(text: &str) -> Result<Rewriting> {
        let mut words = Vec::new();
        for (number, line) in (1..).zip(text.replace("\r\n", "\n").split(['\n', '\r'])) {
            words.extend(line.split_whitespace().map(String::from));
            ensure!(words.len() % 2 == 0, "line {number}: expected two strings");
        }
        ensure!(!words.is_empty(), "the input ends before A and B");
        ensure!(words.len() <= 2 + 2 * 16, "there are over 16 rules");
        ensure!(words.iter().all(|word| word.len() <= 80), "a string is over 80 bytes");
        Ok(Rewriting::from_words(words))
    }

    fn answer(&self) -> Option<String> {
        let packed = || Some(self.packed_answer(MAX_PACKED_STRINGS)?.0);
        self.answer_within(usize::MAX, MAX_STRINGS).or_else(packed)
    }

    /// The statement is silent on A = B, and on whether its length limit binds in mid-chain.
    fn is_legal(&self) -> bool {
        self.start != self.goal
            && self.rules.len() <= 6
            && self.words().iter().all(|word| word.is_ascii() && word.len() <= MAX_LETTERS)
            && self
                .answer_within(usize::MAX, MAX_STRINGS)
                .is_some_and(|a| Some(a) == self.answer_within(MAX_LETTERS, MAX_STRINGS))
    }

    /// The trace has a line for each step, but the textbook version must hold every string.
    fn has_short_trace(&self) -> bool {
        self.answer_within(usize::MAX, MAX_STRINGS).is_some()
    }

    /// Only inputs that a plain search settles at once, like the real judge's.
    fn random(rng: &mut Rng, size: f64) -> Rewriting {
        loop {
            let case = Rewriting::sketch(rng, size);
            let is_dull = case.start == case.goal && rng.u8(..20) > 0;
            if !is_dull && case.answer_within(usize::MAX, 1000).is_some() {
                return case;
            }
        }
    }

    fn simpler(&self) -> Vec<Rewriting> {
        let mut cases = Vec::new();
        for index in 0..self.rules.len() {
            let mut case = self.clone();
            case.rules.remove(index);
            cases.push(case);
        }
        // Strings often have to lose a letter together, so cut pairs of letters as well.
        let words = self.words();
        let letters = (0..words.len())
            .flat_map(|w| words[w].char_indices().map(move |(at, _)| (w, at)))
            .collect_vec();
        for cuts in (1..=2).flat_map(|count| letters.iter().combinations(count)) {
            let mut words = words.clone();
            for &&(w, at) in cuts.iter().rev() {
                words[w].remove(at);
            }
            if words.iter().all(|word| !word.is_empty()) {
                cases.push(Rewriting::from_words(words));
            }
        }
        cases
    }

    fn heavy(rng: &mut Rng) -> Vec<(String, Rewriting)> {
        let mut long = Vec::new();
        for side in [10..=14, 15..=20, 3..=20] {
            long.extend((0..60).map(|_| Rewriting::explosive(rng, side.clone())));
        }
        long.extend(
            iproduct!([8, 10], 0..10).map(|(steps, _)| Rewriting::planted(rng, 10..=20, steps)),
        );
        let short = Rewriting::short_rules().flat_map(|case| case.forms());
        let single = [2, 5].map(|n| (format!("sides_{n}"), Rewriting::explosive(rng, n..=n)));
        chain!(
            single,
            short.map(|case| ("short_rules".to_string(), case)),
            long.into_iter().map(|case| ("long_rules".to_string(), case)),
        )
        .collect()
    }
}

impl fmt::Display for Rewriting {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.words().iter().tuples().try_for_each(|(left, right)| writeln!(f, "{left} {right}"))
    }
}

#[test]
fn the_two_solvers_agree() {
    let mut rng = Rng::with_seed(1);
    for case in (0..2000).map(|_| Rewriting::random(&mut rng, 1.0)).filter(Case::is_legal) {
        let packed = case.packed_answer(usize::MAX).map(|(answer, _)| answer);
        assert_eq!(packed, case.answer_within(usize::MAX, usize::MAX), "\n{case}");
    }
}
