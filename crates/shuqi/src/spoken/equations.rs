//! Which spoken steps of arithmetic belong to which leg.

use alloc::{vec, vec::Vec};

use expr_solver::{Equation, Mistake};

use super::Speech;
use crate::Route;

/// Nine digits need eight steps, and a power may be a step of its own.
const MOST_STEPS: usize = 12;

/// How many legs that lack an equation are tried for each.
const MOST_WAITING: usize = 8;

/// An equation for each leg, where there is one. Steps follow their leg or a later one, and those
/// of several legs may come in any order.
pub(super) fn assign(speech: &Speech, route: &Route) -> Vec<Option<Equation>> {
    let mut equations: Vec<Option<Equation>> = vec![None; route.legs.len()];
    let is_lone = |leg: usize| route.legs[leg].digits().len() < 2;
    let misfits = |leg: usize, steps: &[Equation]| {
        let judgement =
            joined(steps).map(|it| it.judge(&route.legs[leg].numbers(), route.rules.level()));
        let mistakes = judgement.iter().flat_map(|judgement| judgement.mistakes());
        mistakes.filter(|mistake| Mistake::is_about_numbers(mistake)).count()
    };
    for (last, spoken) in speech.legs.iter().enumerate() {
        let mut steps = spoken.steps.as_slice();
        if misfits(last, steps) == 0 {
            equations[last] = joined(steps);
            continue;
        }
        let mut owner = last;
        while !steps.is_empty() {
            let mut waiting: Vec<_> = (0..=last).filter(|&leg| equations[leg].is_none()).collect();
            waiting.sort_unstable_by_key(|&leg| (is_lone(leg), leg));
            let shares = waiting.iter().take(MOST_WAITING).flat_map(|&leg| {
                (1..=steps.len().min(MOST_STEPS)).rev().map(move |count| (leg, count))
            });
            // A lone piece needs no equation, so it takes none that does not fit.
            let best = shares
                .map(|(leg, count)| (misfits(leg, &steps[..count]), leg, count))
                .filter(|&(misfits, leg, _)| misfits == 0 || !is_lone(leg))
                .min_by_key(|&(misfits, ..)| misfits);
            let count;
            (owner, count) = best.map_or((owner, steps.len()), |(_, leg, count)| (leg, count));
            let earlier = equations[owner].take().into_iter();
            equations[owner] = earlier.chain(joined(&steps[..count])).reduce(Equation::then);
            steps = &steps[count..];
        }
    }
    equations
}

fn joined(steps: &[Equation]) -> Option<Equation> {
    steps.iter().cloned().reduce(Equation::then)
}
