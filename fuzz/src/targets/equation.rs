//! Numbers on the first line, then a person's equation for them.

use crate::check_message;
use expr_solver::{Equation, Level, Solver, Style, Value};

pub fn run(text: &str) {
    if let Ok(value) = text.parse::<Value>().map_err(check_message) {
        assert_eq!(value.to_string().parse(), Ok(value));
    }
    let (numbers, equation) = text.split_once('\n').unwrap_or(("", text));
    let numbers: Vec<u64> = numbers.split(' ').filter_map(|word| word.parse().ok()).collect();
    let Ok(equation) = equation.parse::<Equation>().map_err(check_message) else { return };
    for level in Level::ALL {
        let verdict = equation.judge(&numbers, level);
        verdict.mistakes().iter().for_each(check_message);
        if let Some(value) = verdict.value().filter(|_| numbers.len() <= 4) {
            solve(&numbers, level, value);
        }
    }
}

/// What the judge accepts the solver finds, and what the solver writes the judge accepts.
fn solve(numbers: &[u64], level: Level, value: Value) {
    let found = Solver::new(numbers, level).and_then(|mut solver| solver.solution(value));
    let Ok(found) = found.map_err(check_message) else { return };
    let expr = found.unwrap_or_else(|| panic!("{numbers:?} make {value} at {level}"));
    for style in [Style::Ascii, Style::School, Style::Steps] {
        let text = expr.display(style).to_string();
        let verdict = text.parse::<Equation>().unwrap().judge(numbers, level);
        assert_eq!(verdict.value(), Some(value), "`{text}` at {level}: {verdict:?}");
    }
}
