//! Two groups of digits that are to give one value.

use qilu::{
    Message,
    expr_solver::{Budget, Value},
    game_core::{Argument, Rng},
    shuqi::Rules,
};

use super::{Exercise, Requirements, Topic, written};
use crate::{Groups, messages};

pub fn groups(wanted: Requirements, rng: &mut Rng) -> Option<Exercise> {
    // Longer groups nearly always meet by adding and subtracting alone.
    let sizes = match wanted.rules {
        Rules::Grade1 => [2 + rng.below(2), 3],
        _ if wanted.needs_new_arithmetic => [2, 3],
        Rules::Standard => [3, 3 + rng.below(2)],
        _ => [4, 4 + rng.below(2)],
    };
    let digits = sizes.map(|size| (0..size).map(|_| 1 + rng.below(9) as u64).collect::<Vec<_>>());
    let groups = Groups::new(digits.to_vec(), wanted.rules.level(), Budget::DEFAULT);
    let (value, equations) = groups.simplest().ok()??;
    let is_shared = |digit| digits[1].contains(digit);
    (value != Value::ZERO && !digits[0].iter().all(is_shared) && wanted.accepts(value, &equations))
        .then_some(())?;
    let [first, second] = digits.map(Argument::list);
    let question = vec![messages::make_one_value(), messages::two_groups(first, second)];
    let mut answer: Vec<_> = equations.iter().map(|it| Message::text(written(it, value))).collect();
    answer.push(messages::other_values(groups.values().ok()?.len() - 1));
    Some(Exercise { topic: Topic::Groups, question, answer, solution: None, diagrams: None })
}
