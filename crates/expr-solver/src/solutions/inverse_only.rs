//! Formulas where `-` is allowed without `+`, or `÷` without `×`.
//!
//! `a+c-b` can then be written `a-(b-c)`, but only if that step is valid. So formulas are found as
//! if the missing operator were allowed, and are then rearranged to do without it.

use alloc::{vec, vec::Vec};

use super::signs::operands;
use crate::budget::Meter;
use crate::{Error, Expr, Operator, Options, Value};

/// The same formula with the allowed operators alone, if any valid tree has it.
pub(super) fn rewrite(
    expr: &Expr,
    options: Options,
    meter: &mut Meter,
) -> Result<Option<Expr>, Error> {
    let Expr::Operation(step) = expr else { return Ok(Some(expr.clone())) };
    let operator = step.operator;
    let inverse = if operator.commutes() { operator.inverse() } else { operator };
    if options.allows(inverse.inverse()) {
        let sides = rewrite(&step.left, options, meter)?.zip(rewrite(&step.right, options, meter)?);
        return Ok(sides.map(|(left, right)| Expr::operation(left, operator, right)));
    }
    let mut parts = Vec::new();
    for (operand, inverted) in operands(expr, operator) {
        let Some(operand) = rewrite(operand, options, meter)? else { return Ok(None) };
        parts.push((operand, inverted));
    }
    let all = (1 << parts.len()) - 1;
    let hopeless = vec![[false; 2]; all + 1];
    Arrangement { parts, operator: inverse, options, hopeless, meter }.tree(all, false)
}

struct Arrangement<'a> {
    parts: Vec<(Expr, bool)>,
    operator: Operator,
    options: Options,
    hopeless: Vec<[bool; 2]>,
    meter: &'a mut Meter,
}

impl Arrangement<'_> {
    /// A valid tree for the parts in `mask` or, if `inverted`, for their negative or reciprocal.
    fn tree(&mut self, mask: usize, inverted: bool) -> Result<Option<Expr>, Error> {
        if mask.is_power_of_two() {
            let (part, is_inverted) = &self.parts[mask.ilog2() as usize];
            return Ok(match self.operator {
                _ if *is_inverted == inverted => Some(part.clone()),
                Operator::Subtract => reversed_zero(part),
                _ => None,
            });
        }
        let mut left = (mask - 1) & mask;
        while left != 0 && !self.hopeless[mask][usize::from(inverted)] {
            self.meter.spend(Meter::STORING)?;
            if let Some(second) = self.tree(mask ^ left, !inverted)?
                && let Some(first) = self.tree(left, inverted)?
            {
                let tree = Expr::operation(first, self.operator, second);
                match tree.value() {
                    Ok(value) if value.is_whole() || self.options.fractions() => {
                        return Ok(Some(tree));
                    }
                    Err(Error::Overflow) => return Err(Error::Overflow),
                    // Every other tree of these parts has the same value.
                    _ => break,
                }
            }
            left = (left - 1) & mask;
        }
        self.hopeless[mask][usize::from(inverted)] = true;
        Ok(None)
    }
}

/// The negative of an expression that is zero and holds no `+`.
fn reversed_zero(expr: &Expr) -> Option<Expr> {
    let Expr::Operation(step) = expr else { return None };
    (expr.value() == Ok(Value::ZERO)).then_some(())?;
    let (left, right) = (step.left.clone(), step.right.clone());
    let (left, right) = match (step.operator, reversed_zero(&left)) {
        (Operator::Subtract, _) => (right, left),
        (_, Some(reversed)) => (reversed, right),
        (_, None) => (left, reversed_zero(&right)?),
    };
    Some(Expr::operation(left, step.operator, right))
}
