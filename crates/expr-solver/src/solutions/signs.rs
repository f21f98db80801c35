//! Which of several zeros carries the sign of their product.
//!
//! `(a-b)×(c-d)` and `(b-a)×(d-c)` are one formula. Where both factors are zero, both trees are
//! valid, and only one may be listed.

use alloc::{vec, vec::Vec};

use crate::{Expr, Operator};

/// A formula, without its sign and without the order of its operands.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    Leaf(u8, u64),
    /// Terms, each with its sign.
    Sum(Vec<(Form, Sign)>),
    /// Factors, each with whether it divides.
    Product(Vec<(Form, bool)>),
}

/// 1 or -1, or 0 if a formula's negative only trades equal numbers, as in `3-3`.
type Sign = i8;

/// Whether these factors are the chosen ones of all that give the same product: none is reversed
/// or, if their product has a sign, only the least.
pub(super) fn is_standard(zeros: impl Iterator<Item = Expr>) -> bool {
    let mut zeros: Vec<_> = zeros.map(|zero| form(&zero)).collect();
    zeros.sort();
    let is_signed = zeros.iter().all(|&(_, sign)| sign != 0);
    zeros.iter().skip(usize::from(is_signed)).all(|&(_, sign)| sign >= 0)
}

fn form(expr: &Expr) -> (Form, Sign) {
    let step = match *expr {
        Expr::Number(number) => return (Form::Leaf(0, number), 1),
        Expr::Numeral(numeral) => return (Form::Leaf(1, numeral), 1),
        Expr::Power { base, exponent } => return (Form::Leaf(exponent, base), 1),
        Expr::Operation(ref step) => step,
    };
    let operands = operands(expr, step.operator);
    let operands = operands.into_iter().map(|(operand, inverted)| (form(operand), inverted));
    if !step.operator.is_additive() {
        let (mut factors, signs): (Vec<_>, Vec<_>) =
            operands.map(|((form, sign), inverted)| ((form, inverted), sign)).unzip();
        factors.sort();
        return (Form::Product(factors), signs.into_iter().product());
    }
    let mut terms: Vec<_> = operands
        .map(|((form, sign), inverted)| (form, if inverted { -sign } else { sign }))
        .collect();
    let mut reversed: Vec<_> = terms.iter().map(|(form, sign)| (form.clone(), -sign)).collect();
    terms.sort();
    reversed.sort();
    let sign = terms.cmp(&reversed) as Sign;
    (Form::Sum(terms.max(reversed)), sign)
}

/// The terms or the factors of an expression, each with whether it is subtracted or divides.
pub(super) fn operands(expr: &Expr, family: Operator) -> Vec<(&Expr, bool)> {
    match expr {
        Expr::Operation(step) if step.operator.is_additive() == family.is_additive() => {
            let inverts = !step.operator.commutes();
            let mut all = operands(&step.left, family);
            let right = operands(&step.right, family).into_iter();
            all.extend(right.map(|(operand, inverted)| (operand, inverted != inverts)));
            all
        }
        _ => vec![(expr, false)],
    }
}
