use crate::Verdict::{self, *};
use itertools::Itertools;
use judge::problems::acwing190::{rewrites, Rewriting, Rule, NO_ANSWER};
use judge::Case;
use std::collections::{HashMap, VecDeque};
use std::iter;
use Mistake::*;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Mistake {
    SkipsOverlappingMatches,
    FirstMatchOnly,
    ReplacesAllMatches,
    RulesKeyedByLeftSide,
    RulesKeyedByRightSide,
    RulesWorkBothWays,
    EachRuleOnce,
    BackwardRulesNotReversed,
    DropsTheLastRule,
    IgnoresCase,
    AllowsOnlyNineSteps,
    AllowsElevenSteps,
    TakesTurnsByString,
    NeverLongerThanTheEnds,
    CapsLengthAtTwenty,
    NeedsOneStep,
    SearchesFromTheStartOnly,
    SearchesFromTheGoalOnly,
    NoLimitOnSteps,
    QueuesRepeats,
    MarksMatchesWithATilde,
}

#[test]
fn are_rejected() {
    let traps = [
        (SkipsOverlappingMatches, "overlapping_from_both_ends", Wa),
        (FirstMatchOnly, "later_occurrence_from_both_ends", Wa),
        (ReplacesAllMatches, "later_occurrence_from_both_ends", Wa),
        (RulesKeyedByLeftSide, "repeated_left_side", Wa),
        (RulesKeyedByRightSide, "repeated_right_side", Wa),
        (RulesWorkBothWays, "rules_are_one_way", Wa),
        (EachRuleOnce, "exactly_ten_steps", Wa),
        (BackwardRulesNotReversed, "exactly_ten_steps", Wa),
        (DropsTheLastRule, "six_rules_no_final_newline", Wa),
        (IgnoresCase, "capitals_and_symbols", Wa),
        (AllowsOnlyNineSteps, "exactly_ten_steps", Wa),
        (AllowsElevenSteps, "eleven_steps", Wa),
        (TakesTurnsByString, "whole_layer_needed", Wa),
        (NeverLongerThanTheEnds, "grows_then_shrinks", Wa),
        (CapsLengthAtTwenty, "extended/long_intermediate", Wa),
        (NeedsOneStep, "extended/already_equal", Wa),
        (SearchesFromTheStartOnly, "wide_from_the_start", Mle),
        (SearchesFromTheGoalOnly, "wide_from_the_goal", Mle),
        (NoLimitOnSteps, "both_sides_grow_for_ever", Tle),
        (QueuesRepeats, "same_string_many_ways", Mle),
        (MarksMatchesWithATilde, "no_letter_is_a_marker", Tle),
    ];
    crate::assert_traps("acwing190", &traps, solve);
}

fn misread(mistake: Option<Mistake>, input: &str) -> Rewriting {
    let mut case = Rewriting::parse(input).unwrap();
    match mistake {
        Some(IgnoresCase) => case = Rewriting::parse(&input.to_lowercase()).unwrap(),
        Some(RulesKeyedByLeftSide) => {
            case.rules = case.rules.into_iter().rev().unique_by(|r| r.0.clone()).collect()
        }
        Some(RulesKeyedByRightSide) => {
            case.rules = case.rules.into_iter().rev().unique_by(|r| r.1.clone()).collect()
        }
        Some(RulesWorkBothWays) => case.rules.extend(case.reversed().rules),
        Some(DropsTheLastRule) if !input.ends_with('\n') => drop(case.rules.pop()),
        _ => {}
    }
    case
}

fn step<'a>(
    mistake: Option<Mistake>,
    text: &'a str,
    rule: &'a Rule,
) -> Box<dyn Iterator<Item = String> + 'a> {
    let (from, to) = (rule.0.as_str(), rule.1.as_str());
    let replace_at = move |at| [&text[..at], to, &text[at + from.len()..]].concat();
    let mut unmarked = text.to_string();
    match mistake {
        Some(SkipsOverlappingMatches) => {
            Box::new(text.match_indices(from).map(move |m| replace_at(m.0)))
        }
        Some(FirstMatchOnly) => Box::new(iter::once(text.replacen(from, to, 1))),
        Some(ReplacesAllMatches) => Box::new(iter::once(text.replace(from, to))),
        // To get to the next match, it spoils this one in a copy of the text.
        Some(MarksMatchesWithATilde) => Box::new(iter::from_fn(move || {
            let at = unmarked.find(from)?;
            unmarked.replace_range(at..=at, "~");
            Some(replace_at(at))
        })),
        _ => Box::new(rewrites(text, std::slice::from_ref(rule))),
    }
}

/// The usual bidirectional BFS, with a queue a side.
fn solve(mistake: Option<Mistake>, input: &str) -> Result<String, Verdict> {
    let is = |kind| mistake == Some(kind);
    let case = misread(mistake, input);
    if case.start == case.goal && !is(NeedsOneStep) {
        return Ok("0".to_string());
    }
    let (max_steps, max_length) = match mistake {
        Some(AllowsOnlyNineSteps) => (9, usize::MAX),
        Some(AllowsElevenSteps) => (11, usize::MAX),
        Some(NoLimitOnSteps) => (usize::MAX, usize::MAX),
        Some(EachRuleOnce) => (case.rules.len(), usize::MAX),
        Some(NeverLongerThanTheEnds) => (10, case.start.len().max(case.goal.len())),
        Some(CapsLengthAtTwenty) => (10, 20),
        _ => (10, usize::MAX),
    };
    let backward = if is(BackwardRulesNotReversed) { case.clone() } else { case.reversed() };
    let rules = [case.rules, backward.rules];
    let mut seen = [&case.start, &case.goal].map(|end| HashMap::from([(end.clone(), 0)]));
    let mut queues = [case.start, case.goal].map(|end| VecDeque::from([end]));
    let mut work = 0;
    for turn in 0..if is(TakesTurnsByString) { 1000 } else { max_steps } {
        let side = match mistake {
            Some(SearchesFromTheStartOnly) => 0,
            Some(SearchesFromTheGoalOnly) => 1,
            _ => turn % 2,
        };
        let count = if is(TakesTurnsByString) { 1 } else { queues[side].len() };
        for _ in 0..count {
            let Some(text) = queues[side].pop_front() else { break };
            let steps = seen[side][&text] + 1;
            let next = rules[side].iter().flat_map(|rule| step(mistake, &text, rule));
            for next in next.filter(|next| next.len() <= max_length) {
                // Making and finding a string costs about as much as 100 letters.
                work += 100 + next.len();
                if let Some(rest) = seen[1 - side].get(&next) {
                    return Ok((steps + rest).to_string());
                } else if seen[side].len().max(queues[side].len()) > 1_000_000 {
                    return Err(Mle);
                } else if work > 1_000_000_000 {
                    return Err(Tle);
                }
                if is(QueuesRepeats) || !seen[side].contains_key(&next) {
                    seen[side].insert(next.clone(), steps);
                    queues[side].push_back(next);
                }
            }
        }
    }
    Ok(NO_ANSWER.to_string())
}
