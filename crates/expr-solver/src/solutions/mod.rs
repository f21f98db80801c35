//! Every distinct solution, one at a time.

mod arithmetic;
mod formulas;
mod four;
mod inverse_only;
mod sieve;
mod signs;
mod trees;
mod walk;

use alloc::boxed::Box;
use core::iter::FusedIterator;

use self::arithmetic::{Number, Unreduced};
use self::four::Four;
use self::walk::Walk;
use crate::budget::Meter;
use crate::numbers::Numbers;
use crate::{Budget, Error, Expr, Options, Value};

/// One expression for each distinct solution. See [`Solver::solutions`](crate::Solver::solutions).
///
/// An error is the last item, and says that the list may be incomplete.
#[derive(Clone, Debug)]
pub struct Solutions {
    walk: AnyWalk,
    options: Options,
}

#[derive(Clone, Debug)]
enum AnyWalk {
    Four(Four),
    Small(Box<Walk<Unreduced>>),
    Large(Box<Walk<Value>>),
    Finished,
}

impl Solutions {
    #[inline]
    pub(crate) fn new(numbers: &Numbers, target: Value, budget: Budget) -> Self {
        let (options, meter) = (numbers.options, Meter::new(budget));
        match Four::new(numbers, target, meter) {
            Some(four) => Self { walk: AnyWalk::Four(four), options },
            None => Self::walking(numbers.clone(), target, meter),
        }
    }

    fn walking(mut numbers: Numbers, target: Value, meter: Meter) -> Self {
        let options = numbers.options;
        numbers.options = options.with_direct_operators();
        let height = numbers.height(numbers.all()).saturating_mul(target.height());
        let walk = if height < Unreduced::HEIGHT_LIMIT {
            AnyWalk::Small(Box::new(Walk::new(numbers, target, meter)))
        } else {
            AnyWalk::Large(Box::new(Walk::new(numbers, target, meter)))
        };
        Self { walk, options }
    }

    /// Counts the solutions, without building them where that is possible.
    pub(crate) fn total(mut self) -> Result<u64, Error> {
        fn count<N: Number>(walk: &mut Walk<N>) -> Result<u64, Error> {
            let mut total = 0;
            while walk.next(|_, _| ())?.is_some() {
                total += 1;
            }
            Ok(total)
        }
        let is_rewritten = self.options != self.options.with_direct_operators();
        match &mut self.walk {
            AnyWalk::Small(walk) if !is_rewritten => count(walk),
            AnyWalk::Large(walk) if !is_rewritten => count(walk),
            _ => self.try_fold(0, |total, solution| solution.map(|_| total + 1)),
        }
    }
}

fn next_expr<N: Number>(walk: &mut Walk<N>, options: Options) -> Result<Option<Expr>, Error> {
    while let Some(expr) = walk.next(|trees, root| trees.expr(root))? {
        if options == walk.formulas.numbers.options {
            return Ok(Some(expr));
        }
        if let Some(expr) = inverse_only::rewrite(&expr, options, &mut walk.formulas.meter)? {
            return Ok(Some(expr));
        }
    }
    Ok(None)
}

impl Iterator for Solutions {
    type Item = Result<Expr, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = match &mut self.walk {
            AnyWalk::Four(four) => four.next(),
            AnyWalk::Small(walk) => next_expr(walk, self.options),
            AnyWalk::Large(walk) => next_expr(walk, self.options),
            AnyWalk::Finished => Ok(None),
        };
        if !matches!(next, Ok(Some(_))) {
            self.walk = AnyWalk::Finished;
        }
        next.transpose()
    }
}

impl FusedIterator for Solutions {}
