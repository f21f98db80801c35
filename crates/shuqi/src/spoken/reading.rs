//! A move with the route and the equations that a player gave.

use alloc::{format, string::String, vec::Vec};

use expr_solver::{Equation, Style, Value};

use crate::{Kind, Move, Proof, Refusal, Route};

/// A legal move, with what was said about it. `Display` says it again in the course's spelling.
///
/// ```
/// let reading = shuqi::Position::default().read_spoken("0号棋右斜进跨8、7、1，8-(7+1)=0")?;
/// assert_eq!(reading.to_string(), "◎右斜进跨⑧⑦①（8－（7＋1）＝0）");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub(crate) mv: Move,
    pub(crate) route: Option<Route>,
    pub(crate) equations: Vec<Option<Equation>>,
    /// What is wrong with the spelling and the equations.
    pub(crate) faults: Vec<Refusal>,
}

impl Reading {
    /// The move.
    pub fn to_move(&self) -> Move {
        self.mv
    }

    /// The route, if one was spoken.
    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    /// For each leg of the route, the equation that was spoken, if one was.
    pub fn equations(&self) -> &[Option<Equation>] {
        &self.equations
    }

    /// For each leg of a span or a chain, its equation as a line to show: the player's, or else the
    /// solver's for the player's value. A lone piece gives its digit.
    pub fn shown_equations(&self) -> Vec<String> {
        let Some(route) = self.route().filter(|it| matches!(it.kind(), Kind::Span | Kind::Chain))
        else {
            return Vec::new();
        };
        let proof = self.unproved().and_then(|_| self.proof());
        let shown = |(index, equation): (usize, &Option<Equation>)| {
            let solved = proof.as_ref().and_then(|it| it.equations().get(index).zip(it.value()));
            match (equation, route.legs[index].digits(), solved) {
                (Some(equation), ..) => format!("{equation}").replace('=', " = "),
                (None, [lone], _) => format!("{lone}"),
                (None, _, Some((expr, value))) => {
                    format!("{} = {value}", expr.display(Style::School))
                }
                (None, _, None) => String::new(),
            }
        };
        self.equations.iter().enumerate().map(shown).collect()
    }

    /// Requires what a competition does: the route, and an equation for each segment of several
    /// pieces.
    pub fn check_complete(&self) -> Result<(), Refusal> {
        match (&self.route, self.unproved()) {
            (None, _) if self.mv.ends().is_some() => Err(Refusal::MissingRoute),
            (Some(route), Some(index)) => Err(Refusal::MissingEquation {
                leg: index + 1,
                digits: route.legs[index].digits().to_vec(),
            }),
            _ => Ok(()),
        }
    }

    pub(crate) fn plain(mv: Move) -> Self {
        Self { mv, route: None, equations: Vec::new(), faults: Vec::new() }
    }

    /// A route without equations.
    pub(crate) fn along(mv: Move, route: Route) -> Self {
        Self {
            equations: alloc::vec![None; route.legs.len()],
            route: Some(route),
            ..Self::plain(mv)
        }
    }

    /// What the first true equation makes, or else a value of the route's own.
    pub(crate) fn value(&self) -> Option<Value> {
        let route = self.route()?;
        let mut spoken = route.legs.iter().zip(&self.equations);
        let made = spoken.find_map(|(leg, equation)| {
            equation.as_ref()?.judge(&leg.numbers(), route.rules.level()).value()
        });
        made.or_else(|| route.value())
    }

    /// The solver's proof of the route, for the player's value if that will do.
    pub(crate) fn proof(&self) -> Option<Proof> {
        let route = self.route()?;
        let for_value = self.value().and_then(|value| route.proof_for(value));
        Some(for_value.unwrap_or_else(|| route.clone().into_proof()))
    }

    /// The first leg of several pieces that has no equation.
    fn unproved(&self) -> Option<usize> {
        let mut legs = self.route()?.legs.iter().zip(&self.equations);
        legs.position(|(leg, equation)| leg.digits().len() > 1 && equation.is_none())
    }
}
