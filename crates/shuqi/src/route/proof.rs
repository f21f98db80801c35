//! A route with its equations: the solver's, or a person's.

use alloc::vec::Vec;

use expr_solver::{Budget, Equation, Expr, Mistake, Value};

use super::{Kind, Leg, Route};
use crate::{Move, Position, Refusal, movegen};

/// What is spent on making an equation simple, before any true one will do.
const SIMPLIFYING: Budget = Budget::steps(100_000);

/// What is spent on a spoken value for a segment whose equation was not spoken.
const CHECKING: Budget = Budget::steps(5_000_000);

/// A route with an equation for each segment. `Display` speaks it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Proof {
    route: Route,
    value: Option<Value>,
    equations: Vec<Expr>,
}

impl Proof {
    /// The route.
    pub fn route(&self) -> &Route {
        &self.route
    }

    /// What each equation makes. A step and a hop have no value.
    pub fn value(&self) -> Option<Value> {
        self.value
    }

    /// An expression for each leg of a span or a chain. A step and a hop have none.
    pub fn equations(&self) -> &[Expr] {
        &self.equations
    }
}

impl Position {
    /// The proof of a legal move by a route with the fewest legs. An illegal move, a pass and a
    /// lone stop have none.
    ///
    /// ```
    /// use shuqi::{Kind, Position};
    ///
    /// let proof = Position::default().proof("a1-e8".parse()?).unwrap();
    /// assert_eq!(proof.route().kind(), Kind::Span);
    /// assert_eq!(proof.equations()[0].numbers().len(), 3);
    /// assert_eq!(proof.value(), Some(0.into()));
    /// # Ok::<(), game_core::SyntaxError>(())
    /// ```
    pub fn proof(&self, mv: Move) -> Option<Proof> {
        self.routes(mv, usize::MAX).next().map(Route::into_proof)
    }
}

impl Route {
    /// The route with equations for its [`value`](Self::value).
    pub fn into_proof(self) -> Proof {
        let proof = self.value().and_then(|value| self.proof_for(value));
        proof.unwrap_or(Proof { route: self, value: None, equations: Vec::new() })
    }

    /// The route with equations for `value`, if that is one of its
    /// [`common_values`](Self::common_values).
    pub fn proof_for(&self, value: Value) -> Option<Proof> {
        (self.kind() == Kind::Chain || self.value() == Some(value)).then_some(())?;
        let equation = |leg: &Leg| {
            let mut solver = movegen::solver(&leg.numbers(), self.rules.level());
            let any = solver.solution(value).ok()??;
            solver.with_budget(SIMPLIFYING).simplest(value).unwrap_or(Some(any))
        };
        let equations = self.legs.iter().map(equation).collect::<Option<_>>()?;
        Some(Proof { route: self.clone(), value: Some(value), equations })
    }

    /// Everything that is wrong with a person's equations, one for each leg in order.
    ///
    /// An equation may be left out. That is a fault only if its digits cannot make the value of
    /// the others.
    ///
    /// ```
    /// # use shuqi::Position;
    /// let route = Position::default().routes("a1-e8".parse()?, 1).next().unwrap();
    /// assert!(route.judge(&[Some("8-7-1=0".parse()?)]).is_empty());
    /// assert_eq!(route.judge(&[Some("8-7+1=2".parse()?)]).len(), 1); // The mover is the 0.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn judge(&self, equations: &[Option<Equation>]) -> Vec<Refusal> {
        let mut faults = Vec::new();
        if matches!(self.kind(), Kind::Step | Kind::Hop) {
            return faults;
        }
        let mut made = Vec::new();
        for (index, leg) in self.legs.iter().enumerate() {
            let numbers = leg.numbers();
            let Some(equation) = equations.get(index).and_then(Option::as_ref) else {
                made.push((index, (numbers.len() == 1).then(|| numbers[0].into())));
                continue;
            };
            let judgement = equation.judge(&numbers, self.rules.level());
            match judgement.value() {
                Some(value) => made.push((index, Some(value))),
                None => faults.push(self.refuse_equation(index, judgement.mistakes())),
            }
        }
        let Some(wanted) = self.agreed_value(&made) else { return faults };
        for (index, value) in made {
            let (leg, digits) = (index + 1, self.legs[index].digits().to_vec());
            if let Some(made) = value {
                faults.extend((made != wanted).then_some(Refusal::WrongValue {
                    leg,
                    made,
                    wanted,
                }));
                continue;
            }
            let solver = movegen::solver(&self.legs[index].numbers(), self.rules.level());
            faults.extend(match solver.with_budget(CHECKING).reaches(wanted) {
                Ok(true) => None,
                Err(
                    expr_solver::Error::BudgetSpent { .. } | expr_solver::Error::MemorySpent { .. },
                ) => Some(Refusal::MissingEquation { leg, digits }),
                _ => Some(Refusal::CannotMake { leg, digits, wanted }),
            });
        }
        faults
    }

    fn refuse_equation(&self, index: usize, mistakes: &[Mistake]) -> Refusal {
        let (leg, mover) = (index + 1, self.piece.digit);
        let own = u64::from(mover);
        let uses_mover = match mistakes[0] {
            Mistake::Extra { number } => number == own.into(),
            _ => false,
        };
        if uses_mover {
            return Refusal::UsesMover { leg, mover };
        }
        let digits = self.legs[index].digits().to_vec();
        Refusal::Equation { leg, digits, mistakes: mistakes.to_vec() }
    }

    /// The value that all must make: the mover's digit in a span. In a chain it is that of a lone
    /// piece, or else the one that most equations make, or else the first.
    fn agreed_value(&self, made: &[(usize, Option<Value>)]) -> Option<Value> {
        if self.kind() == Kind::Span {
            return Some(u64::from(self.piece.digit).into());
        }
        let values = made.iter().rev().filter_map(|&(index, value)| Some((index, value?)));
        let support = |&(index, value): &(usize, Value)| {
            let is_lone = self.legs[index].digits().len() == 1;
            (is_lone, made.iter().filter(|(_, other)| *other == Some(value)).count())
        };
        values.max_by_key(support).map(|(_, value)| value)
    }
}
