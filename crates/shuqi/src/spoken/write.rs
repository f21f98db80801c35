//! Speaking a move.

use alloc::{
    format,
    string::{String, ToString},
};
use core::fmt::{self, Write};

use expr_solver::Style;

use super::{PASS, STOP, Verb};
use crate::{Digit, Move, Position, Proof, Reading, Route};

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

/// Speaks a route, with `equation` to give the text for each leg that has one.
fn speak(
    f: &mut fmt::Formatter<'_>,
    route: &Route,
    equation: impl Fn(usize) -> Option<String>,
) -> fmt::Result {
    f.write_char(circled(route.piece.digit))?;
    for (index, leg) in route.legs.iter().enumerate() {
        let comma = if index == 0 { "" } else { "，" };
        write!(f, "{comma}{}{}", leg.direction().spoken(), Verb::of(route.kind()).word())?;
        leg.digits().iter().try_for_each(|&digit| f.write_char(circled(digit)))?;
        if let Some(text) = equation(index) {
            // Brackets round an equation without a result were read as part of it.
            let has_brackets = text.starts_with('(') && !text.contains('=');
            let text = if has_brackets { text } else { format!("({text})") }.replace(", ", "，");
            text.chars().map(full_width).try_for_each(|character| f.write_char(character))?;
        }
    }
    Ok(())
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        speak(f, self, |_| None)
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        speak(f, self.route(), |leg| {
            let (expr, value) = self.equations().get(leg).zip(self.value())?;
            let is_lone = self.route().legs[leg].digits().len() < 2;
            (!is_lone).then(|| format!("{}={value}", expr.display(Style::School)))
        })
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(route) = self.route() else { return self.mv.fmt(f) };
        speak(f, route, |leg| self.equations[leg].as_ref().map(ToString::to_string))?;
        if self.mv.calls_stop() { write!(f, "，{STOP}") } else { Ok(()) }
    }
}

/// A move by its proof. An illegal move has no words, and is written in plain form.
pub(crate) fn speak_by(mv: Move, proof: Option<Proof>) -> String {
    match (mv, proof) {
        (Move::Stop, _) => STOP.into(),
        (Move::Pass, _) => PASS.into(),
        (_, Some(proof)) if mv.calls_stop() => format!("{proof}，{STOP}"),
        (_, Some(proof)) => proof.to_string(),
        (_, None) => mv.to_string(),
    }
}

impl Position {
    pub(crate) fn speak(&self, mv: Move) -> String {
        speak_by(mv, self.proof(mv))
    }
}
