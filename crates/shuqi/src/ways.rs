//! The ways to make a move, as a pupil practises them.

use alloc::{
    string::{String, ToString},
    vec,
    vec::Vec,
};

use expr_solver::{Budget, Equation, Expr, Solver, Style, Value};
use game_core::{Coded, Message, Way, Working};

use crate::{Leg, Move, Position, Reading, Route, messages};

const MOST_ROUTES: usize = 5;
const MOST_VALUES: usize = 3;
const MOST_EXPRESSIONS: usize = 4;

/// Little enough for a pointer that sweeps over the board.
const BUDGET: Budget = Budget::steps(200_000);

/// A legal move's shortest routes.
pub fn routes(position: &Position, mv: Move) -> Vec<Route> {
    let Some(shortest) = position.routes(mv, usize::MAX).next() else { return Vec::new() };
    position.routes(mv, (shortest.legs.len() + 1).max(3)).take(MOST_ROUTES).collect()
}

pub fn describe(mv: Move, route: Route) -> Way {
    let mut way = Way::default();
    way.points = route.points().map(|point| point.to_string()).collect();
    way.terms.push(route.kind().to_message());
    way.terms.extend(route.tactics().iter().map(Coded::to_message));
    way.legs = route.legs.iter().map(Leg::numbers).collect();
    way.text = Reading::along(mv, route).to_string();
    way
}

/// For a few values, the proof's first.
pub fn workings(route: &Route) -> Vec<Working> {
    let first = route.value();
    let others = route.common_values(BUDGET).unwrap_or_default();
    let values = first.into_iter().chain(others.into_iter().filter(|&it| Some(it) != first));
    values.take(MOST_VALUES).filter_map(|value| working(route, value)).collect()
}

fn working(route: &Route, value: Value) -> Option<Working> {
    let expressions = |(leg, simplest): (&Leg, &Expr)| {
        let mut texts = vec![simplest.display(Style::School).to_string()];
        let solver = Solver::new(&leg.numbers(), route.rules.level()).ok()?.with_budget(BUDGET);
        for other in solver.solutions(value).map_while(Result::ok).take(MOST_EXPRESSIONS) {
            let text = other.display(Style::School).to_string();
            if texts.len() < MOST_EXPRESSIONS && !texts.contains(&text) {
                texts.push(text);
            }
        }
        Some(texts)
    };
    let (proof, mut working) = (route.proof_for(value)?, Working::default());
    working.value = value.to_string();
    working.expressions =
        route.legs.iter().zip(proof.equations()).map(expressions).collect::<Option<_>>()?;
    Some(working)
}

/// Holds what a pupil typed, a text for each leg, to the route. Gives the move spoken with it.
pub fn prove(mv: Move, route: Route, answers: &[&str]) -> Result<String, Vec<Message>> {
    let mut reading = Reading::along(mv, route.clone());
    let typed = reading.equations.iter_mut().zip(answers).zip(1_usize..);
    for ((equation, text), leg) in typed.filter(|((_, text), _)| !text.trim().is_empty()) {
        let read = text.parse::<Equation>();
        *equation =
            Some(read.map_err(|error| vec![error.to_message().at(messages::leg_number(leg))])?);
    }
    reading.check_complete().map_err(|missing| vec![missing.to_message()])?;
    let mistakes: Vec<_> = route.judge(&reading.equations).iter().map(Coded::to_message).collect();
    if mistakes.is_empty() { Ok(reading.to_string()) } else { Err(mistakes) }
}
