//! Speaking a move.

use alloc::{
    format,
    string::{String, ToString},
};
use core::fmt::{self, Write};

use expr_solver::{Expr, Style, Value};

use super::{PASS, STOP, Verb};
use crate::{Digit, Move, Position, Proof, Route};

pub(super) fn circled(digit: Digit) -> char {
    ['◎', '①', '②', '③', '④', '⑤', '⑥', '⑦', '⑧', '⑨'][digit.index()]
}

fn full_width(character: char) -> char {
    match character {
        '+' => '＋',
        '-' => '－',
        '=' => '＝',
        '(' => '（',
        ')' => '）',
        other => other,
    }
}

fn speak(
    f: &mut fmt::Formatter<'_>,
    route: &Route,
    equations: &[Expr],
    value: Option<Value>,
) -> fmt::Result {
    f.write_char(circled(route.piece.digit))?;
    for (index, leg) in route.legs.iter().enumerate() {
        let comma = if index == 0 { "" } else { "，" };
        write!(f, "{comma}{}{}", leg.direction().spoken(), Verb::of(route.kind()).word())?;
        leg.digits().iter().try_for_each(|&digit| f.write_char(circled(digit)))?;
        if let Some((expr, value)) = equations.get(index).zip(value)
            && leg.digits().len() > 1
        {
            let equation = format!("({}={value})", expr.display(Style::School));
            equation.chars().map(full_width).try_for_each(|character| f.write_char(character))?;
        }
    }
    Ok(())
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        speak(f, self, &[], None)
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        speak(f, self.route(), self.equations(), self.value())
    }
}

impl Position {
    /// An illegal move has no words, and is written in plain form.
    pub(crate) fn speak(&self, mv: Move) -> String {
        match (mv, self.proof(mv)) {
            (Move::Stop, _) => STOP.into(),
            (Move::Pass, _) => PASS.into(),
            (_, Some(proof)) if mv.calls_stop() => format!("{proof}，{STOP}"),
            (_, Some(proof)) => proof.to_string(),
            (_, None) => mv.to_string(),
        }
    }
}
