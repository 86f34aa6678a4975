//! Bidirectional BFS in which a whole layer is one trie, and equal subtries are stored once.
//! `--trace` narrates the search on stderr.

use itertools::Itertools;
use proconio::{input, source::once::OnceSource};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::{self, Read};
use std::rc::Rc;

/// A and B, or a rule's two sides.
type Pair = (String, String);

/// A set of strings is the index of its trie's top node in the store.
type Set = usize;
const EMPTY: Set = 0;

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Node {
    /// Whether a string ends here.
    is_end: bool,
    /// For each first letter, the set of what may follow it. That set is never `EMPTY`.
    edges: BTreeMap<char, Set>,
}

struct Store {
    nodes: Vec<Rc<Node>>,
    /// Finds a node that is already stored. Equal sets therefore always have the same index.
    sets: HashMap<Rc<Node>, Set>,
    /// These two remember results, so that no pair of sets is worked on twice.
    unions: HashMap<(Set, Set), Set>,
    apart: HashSet<(Set, Set)>,
}

impl Store {
    fn new() -> Store {
        let empty = Rc::new(Node::default());
        let sets = HashMap::from([(empty.clone(), EMPTY)]);
        Store { nodes: vec![empty], sets, unions: HashMap::new(), apart: HashSet::new() }
    }

    fn add(&mut self, mut node: Node) -> Set {
        node.edges.retain(|_, &mut tails| tails != EMPTY);
        if let Some(&set) = self.sets.get(&node) {
            return set;
        }
        let (node, set) = (Rc::new(node), self.nodes.len());
        self.nodes.push(node.clone());
        self.sets.insert(node, set);
        set
    }

    /// The set that the edge with this letter leads to.
    fn tails(&self, set: Set, letter: char) -> Set {
        self.nodes[set].edges.get(&letter).copied().unwrap_or(EMPTY)
    }

    /// The strings of `set`, each with `prefix` in front.
    fn prefixed(&mut self, prefix: &str, mut set: Set) -> Set {
        for letter in prefix.chars().rev() {
            set = self.add(Node { is_end: false, edges: BTreeMap::from([(letter, set)]) });
        }
        set
    }

    /// The union has the edges of both sets. Where both have a letter, their tails are united.
    fn union(&mut self, a: Set, b: Set) -> Set {
        if a == EMPTY || a == b {
            return b;
        } else if b == EMPTY {
            return a;
        } else if let Some(&set) = self.unions.get(&(a, b)) {
            return set;
        }
        let mut node = Node::clone(&self.nodes[a]);
        node.is_end |= self.nodes[b].is_end;
        for (letter, b_tails) in self.nodes[b].edges.clone() {
            node.edges.insert(letter, self.union(self.tails(a, letter), b_tails));
        }
        let set = self.add(node);
        self.unions.insert((a, b), set);
        set
    }

    /// Whether the sets share a string. It follows only letters that both have.
    fn meet(&mut self, a: Set, b: Set) -> bool {
        if a == EMPTY || b == EMPTY || self.apart.contains(&(a, b)) {
            return false;
        } else if self.nodes[a].is_end && self.nodes[b].is_end {
            return true;
        }
        for (letter, a_tails) in self.nodes[a].edges.clone() {
            if self.meet(a_tails, self.tails(b, letter)) {
                return true;
            }
        }
        self.apart.insert((a, b));
        false
    }
}

struct Side {
    name: &'static str,
    rules: Vec<Pair>,
    layer: Set,
    /// Remembers what a step makes of each set, so that a shared subtrie is rewritten once.
    stepped: HashMap<Set, Set>,
}

impl Side {
    fn new(name: &'static str, origin: &str, rules: Vec<Pair>, store: &mut Store) -> Side {
        let end = store.add(Node { is_end: true, edges: BTreeMap::new() });
        Side { name, rules, layer: store.prefixed(origin, end), stepped: HashMap::new() }
    }

    /// Every string that is one step from a string of `set`.
    fn step(&mut self, set: Set, store: &mut Store) -> Set {
        if let Some(&result) = self.stepped.get(&set) {
            return result;
        }
        // Either the first letter stays, and the step is taken somewhere in its tails...
        let mut edges = store.nodes[set].edges.clone();
        for tails in edges.values_mut() {
            *tails = self.step(*tails, store);
        }
        let mut result = store.add(Node { is_end: false, edges });
        // ...or a rule is used at the very start.
        for (from, to) in &self.rules {
            let mut rest = set;
            for letter in from.chars() {
                rest = store.tails(rest, letter);
            }
            let rewritten = store.prefixed(to, rest);
            result = store.union(result, rewritten);
        }
        self.stepped.insert(set, result);
        result
    }
}

/// The sides take turns, forward first. The first number of steps at which they meet is the answer.
fn fewest_steps((a, b): Pair, rules: Vec<Pair>, trace: bool) -> Option<usize> {
    let mut store = Store::new();
    let reversed = rules.iter().cloned().map(|(from, to)| (to, from)).collect();
    let mut forward = Side::new("forward", &a, rules, &mut store);
    let mut backward = Side::new("backward", &b, reversed, &mut store);
    let mut steps = 0;
    while !store.meet(forward.layer, backward.layer) {
        if steps == 10 {
            return None;
        }
        steps += 1;
        let side = if steps % 2 == 1 { &mut forward } else { &mut backward };
        side.layer = side.step(side.layer, &mut store);
        if trace {
            trace_layer(steps, side, &store);
        }
    }
    Some(steps)
}

// ---- Input and output. You can skip the rest of this file. ----

fn main() {
    let (ends, rules) = read_task().unwrap_or_else(|cause| {
        eprintln!("error: {cause}");
        std::process::exit(2)
    });
    let trace = std::env::args().contains("--trace");
    match fewest_steps(ends, rules, trace) {
        Some(steps) => println!("{steps}"),
        None => println!("NO ANSWER!"),
    }
}

fn trace_layer(steps: usize, side: &Side, store: &Store) {
    let mut counts = HashMap::new();
    let strings = count_strings(side.layer, store, &mut counts);
    eprintln!("step {steps}: {} layer, strings: {strings}, nodes: {}", side.name, counts.len());
}

/// Leaves an entry in `counts` for each node of the trie.
fn count_strings(set: Set, store: &Store, counts: &mut HashMap<Set, u128>) -> u128 {
    if !counts.contains_key(&set) {
        let node = &store.nodes[set];
        let longer: u128 =
            node.edges.values().map(|&tails| count_strings(tails, store, counts)).sum();
        counts.insert(set, u128::from(node.is_end) + longer);
    }
    counts[&set]
}

/// Returns A and B, and the rules.
fn read_task() -> Result<(Pair, Vec<Pair>), String> {
    let mut text = String::new();
    io::stdin().take(1 << 20).read_to_string(&mut text).map_err(|e| e.to_string())?;
    if text.len() == 1 << 20 {
        return Err("the input is 1 MiB or more".to_string());
    }
    // Windows tools add a byte-order mark and a closing Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end().trim_end_matches('\u{1a}');
    // `input!` panics on bad input, so we look first.
    let words = |text: &str| text.split_whitespace().count();
    if let Some(symbol) = text.chars().find(|&c| !c.is_whitespace() && is_invisible(c.into())) {
        return Err(format!("'{}' is an invisible character", symbol.escape_default()));
    } else if words(text) == 0 || text.split(['\n', '\r']).any(|line| words(line) % 2 == 1) {
        return Err("expected two strings on each line".to_string());
    } else if text.split_whitespace().any(|word| word.len() > 80) {
        return Err("a string is over 80 bytes".to_string());
    }
    input! { from OnceSource::from(text), ends: (String, String), rules: [(String, String); words(text) / 2 - 1] }
    Ok((ends, rules))
}

/// Control characters, and those that Unicode calls default-ignorable, such as a zero-width space.
fn is_invisible(code: u32) -> bool {
    matches!(code, 0..=0x1f | 0x7f..=0x9f | 0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5
        | 0x180b..=0x180f | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x3164
        | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfff8 | 0x1bca0..=0x1bca3
        | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff)
}
