//! # String rewriting (AcWing 190; NOIP 2002, Luogu P1032)
//!
//! **Task.** A step replaces one occurrence of a rule's left side by its right side. Print the
//! fewest steps from A to B if at most 10, else `NO ANSWER!`.
//! Submit at <https://www.luogu.com.cn/problem/P1032>.
//!
//! **Idea.** This is bidirectional BFS. A *layer* is the set of strings that some number of steps
//! make of A, or of B with the rules reversed. It can hold billions of strings, so:
//! 1. A layer is split by weight into *parts*. We build only parts that the other side can match.
//! 2. A part is a trie whose equal subtries are stored once, and rewritten once.
//! 3. The work on a deep layer is postponed, and done only along prefixes that both sides have.
//! 4. When the store of tries is full, we empty it and go on with every string mirrored.
//!
//! **Complexity.** The time is exponential in the steps at worst. Past a fixed budget of work we
//! stop with exit status 3.
//!
//! **Tested** on seeded random inputs against a plain BFS. Not submitted to a live judge.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::io::{self, Read, Write};
use std::num::NonZeroU32;
use std::{mem, process};

// ---- The task ----

const MAX_STEPS: usize = 10;

struct Task {
    start: Vec<u8>,
    goal: Vec<u8>,
    rules: Vec<Rule>,
}

struct Rule {
    left: Vec<u8>,
    right: Vec<u8>,
}

/// Forward is from A, turning left sides into right sides. Backward is from B, the other way.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Direction {
    Forward,
    Backward,
}

impl Task {
    fn origin(&self, direction: Direction) -> &[u8] {
        match direction {
            Direction::Forward => &self.start,
            Direction::Backward => &self.goal,
        }
    }
}

// ---- Splitting layers by weight ----

/// Each letter has a weight, so a rule adds a fixed *gain* to a string's weight wherever it is
/// used. If `a` weighs 1 and `b` 10, then `a -> bb` gains 19 and `b -> a` gains -9. Two steps gain
/// 38, 10 or -18, so if B is 10 heavier than A, only one step of each kind can join them.
type Gain = i64;

/// Multiplying by this odd number, 2^64 over the golden ratio, scatters bits as if at random.
const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;

/// Any weights give the right answer, since equal strings weigh the same. Scattered ones split a
/// layer the most. We keep 48 bits of each, which leaves room in an `i64` for
/// the weight of 30,000 letters, far more than ten steps can make.
fn weight(text: &[u8]) -> i64 {
    text.iter().map(|&letter| (SCATTER.wrapping_pow(letter.into()) >> (64 - 48)) as i64).sum()
}

/// A part is the strings of one layer that have one weight. A forward part weighs `weight(A) + gain`,
/// and a backward part, whose steps undo their rules, weighs `weight(B) - gain`. So two parts can
/// meet only if their gains add up to `weight(B) - weight(A)`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Part {
    direction: Direction,
    depth: usize,
    gain: Gain,
}

struct Gains {
    of_rule: Vec<Gain>,
    /// For each depth, every gain that so many steps can have, in order.
    at_depth: Vec<Vec<Gain>>,
}

impl Gains {
    /// This is a BFS on weights alone, which is tiny.
    fn new(rules: &[Rule]) -> Gains {
        let of_rule: Vec<Gain> =
            rules.iter().map(|rule| weight(&rule.right) - weight(&rule.left)).collect();
        let mut at_depth = vec![vec![0]];
        for depth in 0..MAX_STEPS / 2 {
            let mut next = Vec::new();
            for so_far in &at_depth[depth] {
                for gain in &of_rule {
                    next.push(so_far + gain);
                }
            }
            next.sort_unstable();
            next.dedup();
            at_depth.push(next);
        }
        Gains { of_rule, at_depth }
    }

    /// A part has no strings unless that many steps can have its gain.
    fn can_exist(&self, part: Part) -> bool {
        self.at_depth[part.depth].binary_search(&part.gain).is_ok()
    }
}

// ---- Bidirectional BFS ----

/// The work that we allow ourselves ran out before the answer was known.
#[derive(Debug, PartialEq)]
struct Undecided;

/// A chain of 7 steps passes through forward layer 4 and backward layer 3, and so on. The answer is
/// therefore the first number of steps whose two layers share a string. `layers` builds two parts
/// and tells whether they do; the next two sections show how.
fn fewest_steps(
    task: &Task,
    gains: &Gains,
    layers: &mut Layers,
) -> Result<Option<usize>, Undecided> {
    let whole_gain = weight(&task.goal) - weight(&task.start);
    for steps in 0..=MAX_STEPS {
        let backward_depth = steps / 2;
        let forward_depth = steps - backward_depth;
        for &gain in &gains.at_depth[forward_depth] {
            let forward = Part { direction: Direction::Forward, depth: forward_depth, gain };
            let backward = Part {
                direction: Direction::Backward,
                depth: backward_depth,
                gain: whole_gain - gain,
            };
            if gains.can_exist(backward) && layers.parts_meet(forward, backward)? {
                return Ok(Some(steps));
            }
        }
    }
    Ok(None)
}

// ---- Sets of strings ----

/// A set of strings is known by a number, which the *store* gave it. Numbers start at 1, which lets
/// an `Option<Set>` fit in four bytes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Set(NonZeroU32);

/// This set has no strings.
const EMPTY: Set = Set::numbered(1);
/// This set has only the string with no letters. Every path through a trie ends here.
const DONE: Set = Set::numbered(2);

/// A fork holds one edge of a trie: the strings that are `letter` followed by any of `tails`. Its
/// `others` are the strings that start with later letters, and the one with no letters if the set
/// has it. Here is the set {ac, bc}:
///
///     as a trie              as forks
///
///     +--a--+                a --others--> b --others--> EMPTY
///     |     v                | tails       | tails
///     *     * --c--> DONE    +-----> c <---+
///     |     ^                        | tails            (the others of c are EMPTY)
///     +--b--+                       DONE
#[derive(Clone, Copy, PartialEq)]
struct Fork {
    letter: Letter,
    tails: Set,
    others: Set,
}

/// `DONE` and `EMPTY` are stored as forks too. Each is its own `tails`, and has `EMPTY` for its
/// `others`. Their letters sort last, which lets us go through two sets' letters in order without
/// asking whether either has run out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Letter {
    Byte(u8),
    OfDone,
    OfEmpty,
}

/// A step uses one of the task's rules, of which there are at most 16, in one direction.
#[derive(Clone, Copy, PartialEq)]
struct Step {
    rule: u8,
    direction: Direction,
}

/// A set is written down either as a fork or as a *promise*, an operation that can be worked out to
/// a fork. So one set may have several numbers, and a promise may turn out to have no strings.
/// Wherever we compare a set with `EMPTY` or with another set, that is only a short cut.
#[derive(Clone, Copy, PartialEq)]
enum Term {
    Fork(Fork),
    Union(Set, Set),
    Rewritten(Set, Step),
}

/// This is what the store keeps under each number.
#[derive(Clone, Copy)]
struct Entry {
    term: Term,
    /// What a promise has been worked out to, if it has. That may be another, smaller promise.
    result: Option<Set>,
}

/// When a new promise is worked out. The strings are the same either way. With `a -> x`:
///
///     rewritten{aa}, Now       is the trie of {xa, ax}
///     rewritten{aa}, Later     stays as it is, until we need its first letters
///     and then it becomes      x {a} + a rewritten{a}, with a promise for the tails of `a`
///
/// `Now` shares the most, since equal tries get the same number. `Later` spares the work on strings
/// that start like none on the other side.
#[derive(Clone, Copy, PartialEq)]
enum When {
    Now,
    Later,
}

/// The store has room for only so many entries, and a budget of only so many lookups. Any operation
/// on sets may therefore have to stop.
enum Halt {
    StoreIsFull,
    BudgetIsSpent,
}

struct Sets<'a> {
    task: &'a Task,
    /// Its `find_or_add` gives a term a number, which is the same whenever it sees that term.
    store: Store,
}

impl Sets<'_> {
    /// The strings of `set`, each with `prefix` in front.
    fn prefixed(&mut self, prefix: &[u8], mut set: Set) -> Result<Set, Halt> {
        if set == EMPTY {
            return Ok(EMPTY);
        }
        for &byte in prefix.iter().rev() {
            set = self.fork(Letter::Byte(byte), set, EMPTY)?;
        }
        Ok(set)
    }

    /// A letter with no tails starts no string, so it is left out.
    #[inline(always)]
    fn fork(&mut self, letter: Letter, tails: Set, others: Set) -> Result<Set, Halt> {
        if tails == EMPTY {
            return Ok(others);
        }
        self.store.find_or_add(Term::Fork(Fork { letter, tails, others }))
    }

    /// Every string that the step makes of a string of `set`.
    fn rewritten(&mut self, set: Set, step: Step, when: When) -> Result<Set, Halt> {
        if set == EMPTY || set == DONE {
            return Ok(EMPTY);
        }
        self.promise(Term::Rewritten(set, step), when)
    }

    fn union(&mut self, a: Set, b: Set, when: When) -> Result<Set, Halt> {
        if a == EMPTY {
            return Ok(b);
        }
        if b == EMPTY || a == b {
            return Ok(a);
        }
        // The lower number goes first, so that a + b and b + a are the same term.
        self.promise(Term::Union(a.min(b), a.max(b)), when)
    }

    /// Writes a promise down, and returns the most worked-out form of it that `when` asks for.
    #[inline(always)]
    fn promise(&mut self, term: Term, when: When) -> Result<Set, Halt> {
        let set = self.store.find_or_add(term)?;
        match when {
            When::Now => self.work_out(set, when),
            When::Later => Ok(self.store.entry(set).result.unwrap_or(set)),
        }
    }

    /// Works a promise out, and remembers the result. That makes smaller promises, about tails and
    /// others, and `when` is passed on to those. So `Now` goes down the whole trie, and `Later`
    /// stops after its first letters.
    fn work_out(&mut self, set: Set, when: When) -> Result<Set, Halt> {
        let entry = self.store.entry(set);
        if let Some(result) = entry.result {
            return Ok(result);
        }
        let result = match entry.term {
            Term::Fork(_) => return Ok(set),
            Term::Union(a, b) => self.work_out_union(a, b, when)?,
            Term::Rewritten(before, step) => self.work_out_rewritten(before, step, when)?,
        };
        self.store.record_result(set, result);
        Ok(result)
    }

    /// Works the set out until it is a fork.
    fn first_fork(&mut self, mut set: Set, when: When) -> Result<Fork, Halt> {
        loop {
            match self.store.entry(set).term {
                Term::Fork(fork) => return Ok(fork),
                _ => set = self.work_out(set, when)?,
            }
        }
    }

    /// This is one turn of merging two sorted lists: the earlier letter goes first.
    fn work_out_union(&mut self, a: Set, b: Set, when: When) -> Result<Set, Halt> {
        let a_fork = self.first_fork(a, when)?;
        let b_fork = self.first_fork(b, when)?;
        match a_fork.letter.cmp(&b_fork.letter) {
            Ordering::Less => {
                let others = self.union(a_fork.others, b, when)?;
                self.fork(a_fork.letter, a_fork.tails, others)
            }
            Ordering::Greater => {
                let others = self.union(a, b_fork.others, when)?;
                self.fork(b_fork.letter, b_fork.tails, others)
            }
            Ordering::Equal => {
                let tails = self.union(a_fork.tails, b_fork.tails, when)?;
                let others = self.union(a_fork.others, b_fork.others, when)?;
                self.fork(a_fork.letter, tails, others)
            }
        }
    }

    /// The rule is used either at the very start, or after the first letter. With `a -> x`:
    ///
    ///     {aa, ba}  gives  x {a}  and  a rewritten{a}, b rewritten{a},  that is {xa, ax, bx}
    ///
    /// Both letters have the tails {a}, so those are rewritten only once.
    fn work_out_rewritten(&mut self, set: Set, step: Step, when: When) -> Result<Set, Halt> {
        let rule = &self.task.rules[usize::from(step.rule)];
        let (old_side, new_side) = match step.direction {
            Direction::Forward => (&rule.left, &rule.right),
            Direction::Backward => (&rule.right, &rule.left),
        };
        let rest = self.without_prefix(old_side, set, when)?;
        let at_the_start = self.prefixed(new_side, rest)?;
        let further_on = self.with_tails_rewritten(set, step, when)?;
        self.union(at_the_start, further_on, when)
    }

    /// What follows `prefix` in those strings of `set` that start with it.
    fn without_prefix(&mut self, prefix: &[u8], mut set: Set, when: When) -> Result<Set, Halt> {
        for &byte in prefix {
            let mut fork = self.first_fork(set, when)?;
            while fork.letter < Letter::Byte(byte) {
                fork = self.first_fork(fork.others, when)?;
            }
            if fork.letter != Letter::Byte(byte) {
                return Ok(EMPTY);
            }
            set = fork.tails;
        }
        Ok(set)
    }

    fn with_tails_rewritten(&mut self, set: Set, step: Step, when: When) -> Result<Set, Halt> {
        if set == EMPTY {
            return Ok(EMPTY);
        }
        let fork = self.first_fork(set, when)?;
        let tails = self.rewritten(fork.tails, step, when)?;
        let others = self.with_tails_rewritten(fork.others, step, when)?;
        self.fork(fork.letter, tails, others)
    }

    /// Whether the sets share a string. It follows only prefixes that both have, and works out no
    /// more of a promise than it needs. To compare `a P + b Q` with {bx, by}, it never looks at P.
    fn meet(&mut self, mut a: Set, mut b: Set) -> Result<bool, Halt> {
        // We go on only while the pair is new. One that was tried before did not meet, or the
        // search would have ended then.
        while a != EMPTY && b != EMPTY && self.store.mark_tried(a, b)? {
            let a_entry = self.store.entry(a);
            let b_entry = self.store.entry(b);
            match (a_entry.term, b_entry.term) {
                (Term::Fork(a_fork), Term::Fork(b_fork)) => match a_fork.letter.cmp(&b_fork.letter)
                {
                    Ordering::Less => a = a_fork.others,
                    Ordering::Greater => b = b_fork.others,
                    Ordering::Equal => {
                        let ends_in_both = a_fork.letter == Letter::OfDone;
                        if ends_in_both || self.meet(a_fork.tails, b_fork.tails)? {
                            return Ok(true);
                        }
                        a = a_fork.others;
                        b = b_fork.others;
                    }
                },
                // Taking the halves of a union in turn spares working it out, unless that is done.
                (Term::Union(first, second), _) if a_entry.result.is_none() => {
                    if self.meet(first, b)? {
                        return Ok(true);
                    }
                    a = second;
                }
                (_, Term::Union(first, second)) if b_entry.result.is_none() => {
                    if self.meet(a, first)? {
                        return Ok(true);
                    }
                    b = second;
                }
                // What is left is a promise on one side or both.
                (Term::Fork(_), _) => b = self.work_out(b, When::Later)?,
                _ => a = self.work_out(a, When::Later)?,
            }
        }
        Ok(false)
    }
}

// ---- Building layers ----

/// These decide the time and the memory that the search may take. They never change an answer.
#[derive(Clone, Copy)]
struct Settings {
    /// Layers this deep or deeper are built `Later`. Shallower ones are small enough to build `Now`.
    postponed_depth: usize,
    /// How many entries the store may hold at first. This many fit well within 64 MiB.
    first_room: usize,
    /// How many lookups in the store we may make. Counting them, rather than seconds, makes an
    /// input end the same way on every machine.
    budget: u64,
}

const SETTINGS: Settings =
    Settings { postponed_depth: 4, first_room: 1_500_000, budget: 150_000_000 };

/// `meet` is quickest on strings that differ early, and reading them backwards turns a late
/// difference into an early one. So we keep a mirror image of the task, to try when the store fills.
/// In it, `abc -> xu` is `cba -> ux`. Its answer and its weights are the same.
fn mirror_image(task: &Task) -> Task {
    let mirror = |text: &[u8]| text.iter().rev().copied().collect();
    let mut rules = Vec::new();
    for rule in &task.rules {
        rules.push(Rule { left: mirror(&rule.left), right: mirror(&rule.right) });
    }
    Task { start: mirror(&task.start), goal: mirror(&task.goal), rules }
}

struct Layers<'a> {
    settings: Settings,
    gains: &'a Gains,
    sets: Sets<'a>,
    /// This is the mirror image of the task that `sets` is working on.
    mirrored: &'a Task,
    built: HashMap<Part, Set>,
}

impl Layers<'_> {
    /// Each string of a part is one step, by one of the rules, from a part of the layer before.
    fn build(&mut self, part: Part) -> Result<Set, Halt> {
        if !self.gains.can_exist(part) {
            return Ok(EMPTY);
        }
        if let Some(&set) = self.built.get(&part) {
            return Ok(set);
        }
        if part.depth == 0 {
            return self.sets.prefixed(self.sets.task.origin(part.direction), DONE);
        }
        let when = if part.depth < self.settings.postponed_depth { When::Now } else { When::Later };
        let mut set = EMPTY;
        for (rule, gain) in self.gains.of_rule.iter().enumerate() {
            let earlier_part = Part { depth: part.depth - 1, gain: part.gain - gain, ..part };
            let before = self.build(earlier_part)?;
            let step = Step { rule: rule as u8, direction: part.direction };
            let after = self.sets.rewritten(before, step, when)?;
            set = self.sets.union(set, after, when)?;
        }
        self.built.insert(part, set);
        Ok(set)
    }

    fn build_and_meet(&mut self, forward: Part, backward: Part) -> Result<bool, Halt> {
        let forward_set = self.build(forward)?;
        if forward_set == EMPTY {
            return Ok(false);
        }
        let backward_set = self.build(backward)?;
        self.sets.meet(forward_set, backward_set)
    }

    fn start_again_mirrored(&mut self) {
        mem::swap(&mut self.sets.task, &mut self.mirrored);
        self.sets.store.clear();
        self.built.clear();
    }

    /// Whether the parts share a string. It tries until they fit in the store.
    fn parts_meet(&mut self, forward: Part, backward: Part) -> Result<bool, Undecided> {
        let mut has_mirrored = false;
        loop {
            match self.build_and_meet(forward, backward) {
                Ok(do_meet) => return Ok(do_meet),
                Err(Halt::BudgetIsSpent) => return Err(Undecided),
                Err(Halt::StoreIsFull) => {
                    // More memory is the last resort, for parts that fit neither way round.
                    if has_mirrored {
                        self.sets.store.add_room();
                    }
                    self.start_again_mirrored();
                    has_mirrored = true;
                }
            }
        }
    }
}

fn solve(task: &Task, settings: Settings) -> Result<Option<usize>, Undecided> {
    let gains = &Gains::new(&task.rules);
    let sets = Sets { task, store: Store::new(settings.first_room, settings.budget) };
    let mirrored = &mirror_image(task);
    let mut layers = Layers { settings, gains, sets, mirrored, built: HashMap::new() };
    fewest_steps(task, gains, &mut layers)
}

// ---- The store ----

impl Set {
    const fn numbered(number: usize) -> Set {
        match NonZeroU32::new(number as u32) {
            Some(number) => Set(number),
            None => panic!("sets count from 1"),
        }
    }

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// Holds each term once. That is what shares equal subtries, and keeps work from being repeated.
struct Store {
    entries: Vec<Entry>,
    /// A hash table that finds a term's set. A `HashMap` would hold a second copy of every term.
    slots: Vec<Option<Set>>,
    /// A hash table of the pairs that `meet` has tried. A new pair overwrites an old one in the
    /// same place, and the worst that can follow is that the old one is tried again.
    tried: Vec<Option<(Set, Set)>>,
    room: usize,
    lookups_left: u64,
}

/// The two hash tables start large enough for an input like the judge's, where growing them would cost as
/// much as the search. Their sizes stay powers of two.
const FIRST_SLOTS: usize = 1 << 12;
const FIRST_TRIED: usize = 1 << 9;
/// Beyond this size, the table of tried pairs would fall out of the processor's cache.
const MAX_TRIED: usize = 1 << 18;

impl Store {
    fn new(room: usize, budget: u64) -> Store {
        let mut store = Store {
            entries: Vec::with_capacity(FIRST_SLOTS),
            slots: vec![None; FIRST_SLOTS],
            tried: vec![None; FIRST_TRIED],
            room,
            lookups_left: budget,
        };
        store.clear();
        store
    }

    /// Leaves only `EMPTY` and `DONE`, which get the first two numbers.
    fn clear(&mut self) {
        self.entries.clear();
        self.slots.fill(None);
        self.tried.fill(None);
        for &(letter, tails) in &[(Letter::OfEmpty, EMPTY), (Letter::OfDone, DONE)] {
            let term = Term::Fork(Fork { letter, tails, others: EMPTY });
            self.add(term, self.slot_for(term));
        }
    }

    fn add_room(&mut self) {
        self.room += self.room / 2;
    }

    fn entry(&self, set: Set) -> Entry {
        self.entries[set.index()]
    }

    fn record_result(&mut self, promise: Set, result: Set) {
        self.entries[promise.index()].result = Some(result);
    }

    fn count_lookup(&mut self) -> Result<(), Halt> {
        if self.lookups_left == 0 {
            return Err(Halt::BudgetIsSpent);
        }
        self.lookups_left -= 1;
        Ok(())
    }

    /// Records the pair in `tried`, and returns true if it was not there. Each such try counts
    /// against the budget.
    fn mark_tried(&mut self, a: Set, b: Set) -> Result<bool, Halt> {
        const NO_TAG: usize = 0;
        let place = hash(NO_TAG, a.index(), b.index()) & (self.tried.len() - 1);
        if self.tried[place] == Some((a, b)) {
            return Ok(false);
        }
        self.tried[place] = Some((a, b));
        self.count_lookup()?;
        Ok(true)
    }

    #[inline(always)]
    fn find_or_add(&mut self, term: Term) -> Result<Set, Halt> {
        self.count_lookup()?;
        let slot = self.slot_for(term);
        match self.slots[slot] {
            Some(set) => Ok(set),
            None if self.entries.len() >= self.room => Err(Halt::StoreIsFull),
            None => Ok(self.add(term, slot)),
        }
    }

    #[inline(always)]
    fn add(&mut self, term: Term, free_slot: usize) -> Set {
        self.entries.push(Entry { term, result: None });
        let set = Set::numbered(self.entries.len());
        self.slots[free_slot] = Some(set);
        // A table that is over three quarters full is slow to search.
        if self.entries.len() > self.slots.len() / 4 * 3 {
            self.double_tables();
        }
        set
    }

    /// The slot that holds the term's set, or else the free one that should. We start where the
    /// hash says, and go on past slots that other terms have taken.
    #[inline(always)]
    fn slot_for(&self, term: Term) -> usize {
        let mut slot = term.hash();
        loop {
            // For a size that is a power of two, this is a quick remainder.
            slot &= self.slots.len() - 1;
            match self.slots[slot] {
                Some(set) if self.entry(set).term != term => slot += 1,
                _ => return slot,
            }
        }
    }

    fn double_tables(&mut self) {
        self.tried.resize(self.slots.len().min(MAX_TRIED), None);
        self.slots.fill(None);
        self.slots.resize(2 * self.slots.len(), None);
        for number in 1..=self.entries.len() {
            let set = Set::numbered(number);
            let slot = self.slot_for(self.entry(set).term);
            self.slots[slot] = Some(set);
        }
    }
}

impl Term {
    /// Equal terms get equal hashes. Others should seldom do so, but it does no harm if they do.
    fn hash(self) -> usize {
        // A fork's tag is its byte, so the other tags come after all bytes.
        const NO_BYTE: usize = 256;
        const UNION: usize = 257;
        const REWRITTEN: usize = 258;
        match self {
            Term::Fork(fork) => {
                let tag = if let Letter::Byte(byte) = fork.letter { byte.into() } else { NO_BYTE };
                hash(tag, fork.tails.index(), fork.others.index())
            }
            Term::Union(a, b) => hash(UNION, a.index(), b.index()),
            Term::Rewritten(set, step) => {
                hash(REWRITTEN + step.direction as usize, set.index(), step.rule.into())
            }
        }
    }
}

/// Lays three numbers side by side in a `u64`, and scatters it.
fn hash(tag: usize, first: usize, second: usize) -> usize {
    // Nearly all sets have numbers that fit in this many bits. Larger ones only overlap.
    const SET_BITS: u32 = 24;
    // The top bits are the best mixed. This many index all the entries that the budget allows.
    const HASH_BITS: u32 = 28;
    let all = ((tag as u64) << (2 * SET_BITS)) | ((first as u64) << SET_BITS) | second as u64;
    (all.wrapping_mul(SCATTER) >> (64 - HASH_BITS)) as usize
}

// ---- Input and output. The search does not depend on anything below. ----

const MAX_INPUT_MIB: usize = 1;
const MAX_RULES: usize = 16;
/// This holds any 20 characters. The search may treat their bytes as letters, since in UTF-8 no
/// character occurs inside another.
const MAX_BYTES: usize = 80;

#[derive(Debug, PartialEq)]
enum Failure {
    Invalid(String),
    OverBudget,
}

fn main() {
    let printed = run(io::stdin(), SETTINGS).and_then(|answer| {
        let written = io::stdout().write_all(answer.as_bytes());
        written.map_err(|error| Failure::Invalid(format!("cannot write the answer: {error}")))
    });
    let (cause, status) = match printed {
        Ok(()) => return,
        Err(Failure::Invalid(cause)) => (cause, 2),
        Err(Failure::OverBudget) => (format!("undecided after {} lookups", SETTINGS.budget), 3),
    };
    eprintln!("error: {cause}");
    process::exit(status);
}

fn run(input: impl Read, settings: Settings) -> Result<String, Failure> {
    let task = read_text(input).and_then(|text| parse(&text)).map_err(Failure::Invalid)?;
    let steps = solve(&task, settings).map_err(|Undecided| Failure::OverBudget)?;
    Ok(steps.map_or("NO ANSWER!\n".to_string(), |steps| format!("{steps}\n")))
}

fn read_text(input: impl Read) -> Result<String, String> {
    let limit = MAX_INPUT_MIB << 20;
    let mut bytes = Vec::new();
    let read = input.take(limit as u64 + 1).read_to_end(&mut bytes);
    if read.map_err(|error| format!("cannot read the input: {error}"))? > limit {
        return Err(format!("the input is over {MAX_INPUT_MIB} MiB"));
    }
    String::from_utf8(bytes).map_err(|_| "the input is not UTF-8 text".to_string())
}

fn parse(text: &str) -> Result<Task, String> {
    // Windows tools add a byte-order mark and a closing Ctrl-Z.
    let text = text.trim_start_matches('\u{feff}').trim_end().trim_end_matches('\u{1a}');
    let mut words = Vec::new();
    let text = text.replace("\r\n", "\n");
    for (number, line) in (1..).zip(text.split(&['\n', '\r'][..])) {
        for word in line.split_whitespace() {
            if let Some(code) = word.chars().map(u32::from).find(|&code| is_invisible(code)) {
                return Err(format!("line {number}: U+{code:04X} is an invisible character"));
            } else if word.len() > MAX_BYTES {
                return Err(format!("line {number}: a string is over {MAX_BYTES} bytes"));
            } else if words.len() == 2 + 2 * MAX_RULES {
                return Err(format!("there are over {MAX_RULES} rules"));
            }
            words.push(word.as_bytes());
        }
        if words.len() % 2 == 1 {
            return Err(format!("line {number}: expected two strings"));
        }
    }
    let mut pairs = words.chunks(2).map(|pair| (pair[0].to_vec(), pair[1].to_vec()));
    let (start, goal) = pairs.next().ok_or("the input ends before A and B")?;
    Ok(Task { start, goal, rules: pairs.map(|(left, right)| Rule { left, right }).collect() })
}

/// Control characters, and those that Unicode calls default-ignorable, such as a zero-width space.
fn is_invisible(code: u32) -> bool {
    matches!(code, 0..=0x1f | 0x7f..=0x9f | 0xad | 0x34f | 0x61c | 0x115f..=0x1160 | 0x17b4..=0x17b5
        | 0x180b..=0x180f | 0x200b..=0x200f | 0x202a..=0x202e | 0x2060..=0x206f | 0x3164
        | 0xfe00..=0xfe0f | 0xfeff | 0xffa0 | 0xfff0..=0xfff8 | 0x1bca0..=0x1bca3
        | 0x1d173..=0x1d17a | 0xe0000..=0xe0fff)
}

#[cfg(test)]
mod tests;
