//! Jumps with one of the mistakes that the course warns of. The referee's own judgement is the answer.

use qilu::{
    expr_solver::{Equation, Solver, Value},
    game_core::{Argument, Coded, Rng},
    shuqi::Proof,
};

use super::{Exercise, Requirements, Topic, boards::traced, jumps, written};
use crate::messages;

/// By the code that each is refused with.
const MISTAKES: [&str; 5] =
    ["missing-number", "false-step", "uses-mover", "wrong-value", "reused-number"];

pub fn plant(wanted: Requirements, rng: &mut Rng) -> Option<Exercise> {
    let (position, proof) = jumps::any(wanted, rng)?;
    let (route, value) = (proof.route(), proof.value()?);
    let (code, leg) =
        (MISTAKES[(wanted.turn + rng.below(2)) % MISTAKES.len()], rng.below(route.legs().len()));
    let mut texts: Vec<_> = proof.equations().iter().map(|expr| written(expr, value)).collect();
    texts[leg] = with_mistake(&proof, leg, code, wanted, rng)?;
    let equations: Vec<_> = texts.iter().map(|text| text.parse::<Equation>().ok()).collect();
    let [refusal] = &route.judge(&equations)[..] else { return None };
    (refusal.code() == code).then_some(())?;
    let question = vec![messages::find_mistake(route.piece().digit, Argument::list(texts))];
    let mut exercise =
        jumps::exercise(Topic::Mistake, question, traced(&position, route)?, position, &proof)?;
    exercise.answer = vec![
        messages::the_mistake(refusal.to_message()),
        messages::put_right(exercise.answer.pop()?),
    ];
    Some(exercise)
}

fn with_mistake(
    proof: &Proof,
    leg: usize,
    code: &str,
    wanted: Requirements,
    rng: &mut Rng,
) -> Option<String> {
    let (mut numbers, value) = (proof.route().legs()[leg].numbers(), proof.value()?);
    (numbers.len() > 1).then_some(())?;
    let near = u64::try_from(value.numerator()).ok()? + 1 + rng.below(2) as u64;
    let (mut made, mut claimed) = (value, value);
    match code {
        "missing-number" if numbers.len() > 2 => _ = numbers.remove(rng.below(numbers.len())),
        "uses-mover" => numbers.push(proof.route().piece().digit.into()),
        "reused-number" => numbers.push(*rng.pick(&numbers)?),
        "false-step" => made = Value::from(near),
        "wrong-value" => (made, claimed) = (near.into(), near.into()),
        _ => return None,
    }
    let expr = Solver::new(&numbers, wanted.rules.level()).ok()?.simplest(made).ok()??;
    let text = written(&expr, claimed);
    Requirements { needs_new_arithmetic: false, ..wanted }.accepts(made, &[expr]).then_some(text)
}
