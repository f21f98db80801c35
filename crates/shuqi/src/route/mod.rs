//! The way that a piece takes, and why it may take it.

mod leg;
mod proof;
mod search;
mod tactics;

use alloc::vec::Vec;
use core::iter;

use boardgeom::Set128;
use expr_solver::{Budget, Value};

pub use self::leg::Leg;
pub(crate) use self::leg::Lifted;
pub use self::proof::Proof;
pub use self::tactics::Tactic;
use crate::movegen::{self, Values};
use crate::{Move, Piece, Point, Refusal, Rules};

game_core::names! {
    /// The rule that a route goes by.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Kind, "kind of move" in "shuqi.kind" {
        /// 移: to an adjacent point.
        Step => "step": "step", "移";
        /// 邻: over one adjacent piece.
        Hop => "hop": "hop", "邻";
        /// 单跨: over one segment that makes the mover's digit.
        Span => "span": "span", "单跨";
        /// 连跨: over several segments that share a value.
        Chain => "chain": "chain", "连跨";
    }
}

/// One way for a piece to make a move. `Display` speaks it, without equations.
///
/// ```
/// use shuqi::{Kind, Position, prelude::*};
///
/// let mut position: Position = "solo".parse()?;
/// position.play_text("d4-e8")?;
///
/// // The 4 jumps 2 and 3, and then 1.
/// let route = position.routes("d1-f8".parse()?, 2).next().unwrap();
/// assert_eq!(route.kind(), Kind::Chain);
/// assert!(route.points().map(|point| point.to_string()).eq(["d1", "d4", "f8"]));
/// assert_eq!(route.legs()[0].numbers(), [2, 3]);
/// assert_eq!(route.value(), Some(1.into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    pub(crate) rules: Rules,
    pub(crate) piece: Piece,
    /// Never empty.
    pub(crate) legs: Vec<Leg>,
}

impl Route {
    /// The piece that moves.
    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// The straight parts, in order. There is at least one.
    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    /// The origin, then each landing.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        iter::once(self.legs[0].from()).chain(self.legs.iter().map(Leg::to))
    }

    /// The points of all the pieces that it jumps.
    pub(crate) fn jumped(&self) -> Set128 {
        self.legs.iter().fold(Set128::EMPTY, |all, leg| all | leg.jumped())
    }

    /// The move, without a call of stop.
    pub fn to_move(&self) -> Move {
        Move::new(self.legs[0].from(), self.legs[self.legs.len() - 1].to())
    }

    /// The rule that it goes by.
    pub fn kind(&self) -> Kind {
        match self.legs.as_slice() {
            [leg] if leg.digits().is_empty() => Kind::Step,
            [leg] if leg.is_hop() => Kind::Hop,
            [_] => Kind::Span,
            _ => Kind::Chain,
        }
    }

    /// Every value that justifies it, in ascending order: the mover's digit for a span, all that
    /// the segments share for a chain, and none for a step or a hop.
    ///
    /// ```
    /// # use shuqi::{Position, expr_solver::Budget, prelude::*};
    /// # let mut position: Position = "solo".parse()?;
    /// # position.play_text("d4-e8")?;
    /// let route = position.routes("d1-f8".parse()?, 2).next().unwrap();
    /// // 2 and 3 make 1, 5 or 6, and the lone 1 makes only itself.
    /// assert_eq!(route.common_values(Budget::steps(10_000))?, [1.into()]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn common_values(&self, budget: Budget) -> Result<Vec<Value>, expr_solver::Error> {
        match self.kind() {
            Kind::Step | Kind::Hop | Kind::Span => Ok(self.value().into_iter().collect()),
            Kind::Chain => {
                let groups: Vec<_> = self.legs.iter().map(Leg::numbers).collect();
                expr_solver::common_values(&groups, self.rules.level(), budget)
            }
        }
    }

    /// One of the [`common_values`](Self::common_values), found quickly: a small one if there is one.
    pub fn value(&self) -> Option<Value> {
        match self.kind() {
            Kind::Step | Kind::Hop => None,
            Kind::Span => {
                let digit = self.piece.digit;
                let values = Values::of(self.rules, self.legs[0].digits());
                values.has_digit(digit).then(|| u64::from(digit).into())
            }
            Kind::Chain => movegen::common_value(self.rules, self.legs.iter().map(Leg::digits)),
        }
    }

    /// Checks legs that fit the board against the rules of a span or a chain.
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        let first = &self.legs[0];
        let digits = || first.digits().to_vec();
        let all_lone = self.legs.iter().all(|leg| leg.digits().len() == 1);
        match self.kind() {
            Kind::Step | Kind::Hop => Ok(()),
            Kind::Span if all_lone => Err(Refusal::NoCalculation { digits: digits() }),
            Kind::Chain if self.legs.iter().all(|leg| leg.jumps_same_pieces(first)) => {
                Err(Refusal::OneSegmentOnly { digits: digits() })
            }
            Kind::Chain if all_lone => {
                let digits = self.legs.iter().flat_map(Leg::digits).copied().collect();
                Err(Refusal::NoCalculation { digits })
            }
            _ if self.value().is_some() => Ok(()),
            Kind::Span => Err(Refusal::SpanValue { digits: digits(), mover: self.piece.digit }),
            Kind::Chain => Err(Refusal::NoCommonValue {
                segments: self.legs.iter().map(|leg| leg.digits().to_vec()).collect(),
            }),
        }
    }
}
