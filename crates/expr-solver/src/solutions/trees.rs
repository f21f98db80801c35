//! The one tree that stands for each formula.
//!
//! Additions and subtractions are gathered into `(a+b+…) - (c+d+…)`, and the other two operators
//! into `(a×b×…) ÷ (c×d×…)`. The operands of `+` and `×` are taken from the least [`Rank`] up. No
//! step is negative, which settles every sign except that of a zero such as `1+2-3`. Such a
//! *reversible* zero is never subtracted, since its reverse can be added. In a product of several,
//! [`signs`](super::signs) says which one carries the sign.

use alloc::vec::Vec;

use super::arithmetic::{Domain, Number};
use super::signs;
use crate::numbers::Subset;
use crate::{Expr, Operator};

/// A formula's place in [`Trees`].
pub(super) type Id = u32;

/// The end of a chain of formulas.
pub(super) const NO_ID: Id = Id::MAX;

/// A total order of formulas, those with fewer numbers first.
pub(super) type Rank = u64;

/// No formula of the subset has a lower rank.
#[inline(always)]
pub(super) fn least_rank(subset: Subset) -> Rank {
    (subset.len() as Rank) << 48 | (subset.index() as Rank) << 32
}

/// The operators that may not be at the root of a formula, a bit for each.
#[derive(Clone, Copy, Debug)]
pub(super) struct Barred(u8);

impl Barred {
    /// What an operand of `operator` may not be. The rest of a sum or product may be another.
    #[inline(always)]
    pub(super) const fn under(operator: Operator, is_least: bool) -> Self {
        let inverse = Self::inverse_under(operator);
        Self(1 << inverse as u8 | ((is_least && operator.commutes()) as u8) << operator as u8)
    }

    /// The operator that no operand of `operator` may have.
    #[inline(always)]
    pub(super) const fn inverse_under(operator: Operator) -> Operator {
        if operator.is_additive() { Operator::Subtract } else { Operator::Divide }
    }

    #[inline(always)]
    const fn bars(self, operator: Operator) -> bool {
        self.0 >> operator as u8 & 1 != 0
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Shape {
    /// A number, a numeral or, with an exponent above 1, a power.
    Leaf { base: u64, exponent: u8 },
    /// In a sum or a product, `right` is the least operand.
    Step { left: Id, operator: Operator, right: Id },
}

impl Shape {
    pub(super) fn of_leaf(leaf: &Expr) -> Self {
        match *leaf {
            Expr::Power { base, exponent } => Self::Leaf { base, exponent },
            Expr::Number(base) | Expr::Numeral(base) => Self::Leaf { base, exponent: 1 },
            Expr::Operation(_) => unreachable!("a leaf has no operator"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Formula<N> {
    pub(super) value: N,
    pub(super) shape: Shape,
    /// The next formula in the same bucket.
    pub(super) next: Id,
    pub(super) subset: Subset,
    /// Whether this is a reversible zero, or a sum with one among its terms.
    pub(super) reverses: bool,
}

impl<N: Number> Formula<N> {
    pub(super) fn leaf(subset: Subset, shape: Shape, value: N) -> Self {
        Self { value, shape, next: NO_ID, subset, reverses: false }
    }

    #[inline(always)]
    pub(super) fn is_barred(&self, barred: Barred) -> bool {
        matches!(self.shape, Shape::Step { operator, .. } if barred.bars(operator))
    }

    #[inline(always)]
    fn leaf_expr(&self) -> Option<Expr> {
        match self.shape {
            Shape::Leaf { base, exponent: 1 } if self.subset.is_single() => {
                Some(Expr::Number(base))
            }
            Shape::Leaf { base, exponent: 1 } => Some(Expr::Numeral(base)),
            Shape::Leaf { base, exponent } => Some(Expr::Power { base, exponent }),
            Shape::Step { .. } => None,
        }
    }

    #[inline(always)]
    fn is_reversible_zero(&self) -> bool {
        self.reverses && self.value.is_zero()
    }
}

/// Formulas whose operands are among them.
#[derive(Clone, Copy)]
pub(super) struct Trees<'a, N>(pub(super) &'a [Formula<N>]);

impl<'a, N: Number> Trees<'a, N> {
    #[inline(always)]
    fn get(self, id: Id) -> &'a Formula<N> {
        &self.0[id as usize]
    }

    #[inline(always)]
    pub(super) fn rank(self, id: Id) -> Rank {
        least_rank(self.get(id).subset) | Rank::from(id)
    }

    /// `left operator right`, if that is a valid step and the tree that stands for its formula.
    #[inline(always)]
    pub(super) fn join(
        self,
        subset: Subset,
        left: Id,
        operator: Operator,
        right: Id,
        domain: &mut Domain,
    ) -> Option<Formula<N>> {
        let (first, second) = (self.get(left), self.get(right));
        if first.is_barred(Barred::under(operator, false))
            || second.is_barred(Barred::under(operator, true))
        {
            return None;
        }
        if operator.commutes() {
            let next_least = match first.shape {
                Shape::Step { operator: inner, right, .. } if inner == operator => right,
                _ => left,
            };
            if self.rank(next_least) < self.rank(right) {
                return None;
            }
        }
        let value = first.value.step(operator, second.value, domain)?;
        let shape = Shape::Step { left, operator, right };
        let reverses = match operator {
            Operator::Add => first.reverses || second.reverses,
            Operator::Subtract if second.reverses => return None,
            Operator::Subtract => value.is_zero(),
            _ if first.is_reversible_zero() && second.is_reversible_zero() => {
                self.has_one_sign(shape).then_some(true)?
            }
            _ => first.is_reversible_zero() || second.is_reversible_zero(),
        };
        Some(Formula { value, shape, next: NO_ID, subset, reverses })
    }

    #[cold]
    fn has_one_sign(self, mut product: Shape) -> bool {
        let mut factors = Vec::new();
        while let Shape::Step { left, operator: Operator::Multiply, right } = product {
            product = self.get(left).shape;
            factors.push(right);
            if !matches!(product, Shape::Step { operator: Operator::Multiply, .. }) {
                factors.push(left);
            }
        }
        let zeros = factors.into_iter().filter(|&id| self.get(id).is_reversible_zero());
        signs::is_standard(zeros.map(|id| self.expr(id)))
    }

    /// The formula as an expression, with `a-(b+c)` opened to `a-b-c` and `a/(b*c)` to `a/b/c`.
    #[inline(always)]
    pub(super) fn expr(self, id: Id) -> Expr {
        let mut expr = BLANK;
        self.write(id, &mut expr);
        expr
    }

    /// Each part is written where it will stay, which is quicker than moving it there.
    fn write(self, id: Id, mut place: &mut Expr) {
        let mut formula = self.get(id);
        while let Shape::Step { left, operator, right } = formula.shape {
            // The last operand is the outermost, so an opened sum or product comes out backwards.
            let mut rest = Some(right);
            while let Some(mut operand) = rest.take() {
                if let Shape::Step { left, operator: inner, right } = self.get(operand).shape
                    && inner == operator.inverse()
                {
                    (operand, rest) = (right, Some(left));
                }
                fill(place, Expr::operation(BLANK, operator, BLANK));
                let Expr::Operation(step) = place else { unreachable!("it was just written") };
                match self.get(operand).leaf_expr() {
                    Some(leaf) => fill(&mut step.right, leaf),
                    None => self.write(operand, &mut step.right),
                }
                place = &mut step.left;
            }
            formula = self.get(left);
        }
        fill(place, formula.leaf_expr().unwrap_or(BLANK));
    }
}

/// Holds the place of an expression that is yet to be written.
const BLANK: Expr = Expr::Number(0);

/// A blank owns nothing, so there is no need to look at it and drop it.
#[inline(always)]
fn fill(blank: &mut Expr, expr: Expr) {
    core::mem::forget(core::mem::replace(blank, expr));
}
