//! The ways to make a Shuqi move, and a pupil's equations for one.

use qilu::expr_solver::{Budget, Equation, Level, Solver, Style, Value};
use qilu::shuqi::{Kind, Leg, Refusal, Route};
use qilu::{AnyGame, prelude::*};
use serde_json::{Value as Json, json};

use crate::{chinese, message::Message};

const MOST_ROUTES: usize = 5;
const MOST_VALUES: usize = 3;
const MOST_EXPRESSIONS: usize = 4;

/// Little enough for a pointer that sweeps over the board.
const BUDGET: Budget = Budget::steps(200_000);

/// A legal move's shortest routes. Other games have none.
pub fn routes(game: &AnyGame, text: &str) -> Vec<Route> {
    let AnyGame::Shuqi(game) = game else { return Vec::new() };
    let Ok(mv) = game.read_move(text) else { return Vec::new() };
    let Some(shortest) = game.position().routes(mv, usize::MAX).next() else { return Vec::new() };
    let most_legs = (shortest.legs().len() + 1).max(3);
    game.position().routes(mv, most_legs).take(MOST_ROUTES).collect()
}

pub fn needs_equations(route: &Route) -> bool {
    matches!(route.kind(), Kind::Span | Kind::Chain)
}

/// A route as the page's `Way`. Without a level it gives nothing away.
pub fn describe(route: &Route, level: Option<Level>) -> Json {
    let tactic = |tactic: qilu::shuqi::Tactic| Message::new(tactic.name(), tactic.chinese());
    let workings = level.map_or(Vec::new(), |level| {
        values(route).into_iter().filter_map(|value| working(route, level, value)).collect()
    });
    json!({
        "kind": Message::new(route.kind().name(), route.kind().chinese()),
        "tactics": route.tactics().into_iter().map(tactic).collect::<Vec<_>>(),
        "spoken": route.to_string(),
        "points": route.points().map(|point| point.to_string()).collect::<Json>(),
        "legs": route.legs().iter().map(Leg::numbers).collect::<Json>(),
        "workings": workings,
    })
}

/// The proof's value first.
fn values(route: &Route) -> Vec<Value> {
    let first = route.value();
    let others = route.common_values(BUDGET).unwrap_or_default();
    let others = others.into_iter().filter(|&value| Some(value) != first);
    first.into_iter().chain(others).take(MOST_VALUES).collect()
}

/// A few expressions for each leg, the simplest first.
fn working(route: &Route, level: Level, value: Value) -> Option<Json> {
    let proof = route.proof_for(value)?;
    let expressions = |(leg, simplest): (&Leg, &qilu::expr_solver::Expr)| {
        let mut texts = vec![simplest.display(Style::School).to_string()];
        let solver = Solver::new(&leg.numbers(), level).ok()?.with_budget(BUDGET);
        for other in solver.solutions(value).map_while(Result::ok).take(MOST_EXPRESSIONS) {
            let text = other.display(Style::School).to_string();
            if texts.len() < MOST_EXPRESSIONS && !texts.contains(&text) {
                texts.push(text);
            }
        }
        Some(texts)
    };
    let legs: Option<Vec<_>> =
        route.legs().iter().zip(proof.equations()).map(expressions).collect();
    Some(json!({ "value": value.to_string(), "expressions": legs? }))
}

/// Holds what a pupil typed, a text for each leg, to the route. Gives the move as it is spoken.
pub fn judge(route: &Route, typed: &[String]) -> Result<String, Message> {
    let mut equations = Vec::new();
    for (index, leg) in route.legs().iter().enumerate() {
        let (text, number) = (typed.get(index).map_or("", |text| text.trim()), index + 1);
        if text.is_empty() && leg.digits().len() > 1 {
            let digits = leg.digits().to_vec();
            return Err((&Refusal::MissingEquation { leg: number, digits }).into());
        }
        let equation = (!text.is_empty()).then(|| text.parse::<Equation>()).transpose();
        equations.push(equation.map_err(|error| {
            Message::new(error.to_string(), chinese::unreadable_equation(&error))
                .at(format!("leg {number}"), format!("第 {number} 段"))
        })?);
    }
    match Message::join(route.judge(&equations).iter().map(Message::from)) {
        Some(mistakes) => Err(mistakes),
        None => Ok(route.to_string()),
    }
}
