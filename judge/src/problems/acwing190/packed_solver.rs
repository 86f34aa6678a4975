//! The second reference solver: a two-way BFS that can hold millions of strings, as each is one
//! number. Only strings of equal length can meet, so it makes each layer one length at a time.

use super::{Rewriting, MAX_STEPS, NO_ANSWER};
use crate::problems::TooHard;
use itertools::Itertools;
use std::collections::HashMap;
use std::rc::Rc;

pub struct Solved {
    pub answer: String,
    pub strings_made: usize,
}

/// A chain of `steps` has a middle string, which is half of them from A and the rest from B.
pub fn solve(case: &Rewriting, max_strings: usize) -> Result<Solved, TooHard> {
    let mut search = Search::new(case, max_strings)?;
    for steps in 0..=MAX_STEPS {
        for length in 1..=search.longest {
            let from_start = Part { side: Side::Forward, depth: steps - steps / 2, length };
            let from_goal = Part { side: Side::Backward, depth: steps / 2, length };
            if search.share_a_string(from_start, from_goal)? {
                return Ok(Solved { answer: steps.to_string(), strings_made: search.strings_made });
            }
        }
    }
    Ok(Solved { answer: NO_ANSWER.to_string(), strings_made: search.strings_made })
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Side {
    Forward,
    Backward,
}

/// The strings of one length that one side makes in exactly `depth` steps.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Part {
    side: Side,
    depth: usize,
    length: usize,
}

/// Where one side starts, and the rules as that side uses them.
#[derive(Clone)]
struct Question {
    start: Word,
    rules: Vec<Rule>,
}

#[derive(Clone, Copy)]
struct Rule {
    from: Word,
    to: Word,
}

struct Search {
    alphabet: Alphabet,
    forward: Question,
    backward: Question,
    /// No string within five steps of either end is longer than this.
    longest: usize,
    parts: HashMap<Part, Rc<Vec<Code>>>,
    strings_made: usize,
    max_strings: usize,
}

impl Search {
    fn new(case: &Rewriting, max_strings: usize) -> Result<Search, TooHard> {
        let words = case.words();
        let alphabet = Alphabet::of(&words.concat());
        let longest_word = words.iter().map(String::len).max().unwrap_or(0);
        let growth = case.rules.iter().map(|(from, to)| from.len().abs_diff(to.len())).max();
        let longest = longest_word + MAX_STEPS / 2 * growth.unwrap_or(0);
        if longest * alphabet.bits_a_letter >= Code::BITS as usize {
            return Err(TooHard);
        }
        Ok(Search {
            forward: alphabet.pack_question(case),
            backward: alphabet.pack_question(&case.reversed()),
            alphabet,
            longest,
            parts: HashMap::new(),
            strings_made: 0,
            max_strings,
        })
    }

    fn share_a_string(&mut self, first: Part, second: Part) -> Result<bool, TooHard> {
        let first = self.strings_of(first)?;
        if first.is_empty() {
            return Ok(false);
        }
        Ok(self.strings_of(second)?.iter().any(|code| first.binary_search(code).is_ok()))
    }

    /// The strings are in order. Each part is made once, when it is first wanted.
    fn strings_of(&mut self, part: Part) -> Result<Rc<Vec<Code>>, TooHard> {
        if !self.parts.contains_key(&part) {
            let strings = self.make(part)?;
            self.strings_made += strings.len();
            self.parts.insert(part, Rc::new(strings));
        }
        if self.strings_made > self.max_strings {
            return Err(TooHard);
        }
        Ok(self.parts[&part].clone())
    }

    fn make(&mut self, part: Part) -> Result<Vec<Code>, TooHard> {
        let Question { start, rules } = match part.side {
            Side::Forward => self.forward.clone(),
            Side::Backward => self.backward.clone(),
        };
        if part.depth == 0 {
            return Ok(if start.length == part.length { vec![start.code] } else { Vec::new() });
        }
        let mut strings = Vec::new();
        for rule in rules {
            self.add_rewrites(part, rule, &mut strings)?;
            // Unlike `sort_unstable`, this gains from the earlier rules' strings being in order.
            strings.sort();
            strings.dedup();
        }
        strings.shrink_to_fit();
        Ok(strings)
    }

    /// Adds the strings of `part` whose last step uses `rule`.
    fn add_rewrites(
        &mut self,
        part: Part,
        rule: Rule,
        made: &mut Vec<Code>,
    ) -> Result<(), TooHard> {
        // The step keeps this many letters, and so we know how long the string was before it.
        let Some(kept) = part.length.checked_sub(rule.to.length) else { return Ok(()) };
        let length = kept + rule.from.length;
        if length > self.longest {
            return Ok(());
        }
        let earlier = self.strings_of(Part { side: part.side, depth: part.depth - 1, length })?;
        let alphabet = &self.alphabet;
        for &code in earlier.iter() {
            for letters_after in 0..=kept {
                let (rest, after) = alphabet.split(Word { code, length }, letters_after);
                let (before, middle) = alphabet.split(rest, rule.from.length);
                if middle == rule.from {
                    made.push(alphabet.join(alphabet.join(before, rule.to), after).code);
                }
            }
            if made.len() > self.max_strings {
                return Err(TooHard);
            }
        }
        Ok(())
    }
}

/// A string's letters, side by side. In the alphabet `abcd`, the string `cab` is `10 00 01`.
type Code = u128;

/// A code alone does not tell `b` from `ab`.
#[derive(Clone, Copy, PartialEq)]
struct Word {
    code: Code,
    length: usize,
}

struct Alphabet {
    letters: Vec<u8>,
    bits_a_letter: usize,
}

impl Alphabet {
    fn of(text: &str) -> Alphabet {
        let letters = text.bytes().unique().collect_vec();
        let bits_a_letter = letters.len().next_power_of_two().ilog2().max(1) as usize;
        Alphabet { letters, bits_a_letter }
    }

    fn pack_question(&self, case: &Rewriting) -> Question {
        let mut rules = Vec::new();
        for (from, to) in &case.rules {
            rules.push(Rule { from: self.pack(from), to: self.pack(to) });
        }
        Question { start: self.pack(&case.start), rules }
    }

    fn pack(&self, text: &str) -> Word {
        let mut word = Word { code: 0, length: 0 };
        for letter in text.bytes() {
            let number = self.letters.iter().position(|&other| other == letter);
            let code = number.expect("the alphabet has every letter of the input") as Code;
            word = self.join(word, Word { code, length: 1 });
        }
        word
    }

    fn join(&self, left: Word, right: Word) -> Word {
        let code = (left.code << (right.length * self.bits_a_letter)) | right.code;
        Word { code, length: left.length + right.length }
    }

    /// This undoes `join`.
    fn split(&self, word: Word, right_length: usize) -> (Word, Word) {
        let right_bits = right_length * self.bits_a_letter;
        let left = Word { code: word.code >> right_bits, length: word.length - right_length };
        let right = Word { code: word.code & ((1 << right_bits) - 1), length: right_length };
        (left, right)
    }
}
