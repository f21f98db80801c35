//! The one tree that stands for each formula, and tables of all the formulas of a subset.
//!
//! Additions and subtractions are gathered into `(a+b+…) - (c+d+…)`, and the other two operators
//! into `(a×b×…) ÷ (c×d×…)`. The operands of `+` and `×` are taken from the least [`Rank`] up. No
//! step is negative, which settles every sign except that of a zero such as `1+2-3`. Such a
//! *reversible* zero is never subtracted, since its reverse can be added. In a product of several,
//! [`signs`](super::signs) says which one carries the sign.

use alloc::vec::Vec;
use core::ops::Range;

use super::arithmetic::{Domain, Number};
use super::signs;
use crate::budget::{Meter, growth};
use crate::numbers::{Numbers, Split, Subset};
use crate::{Error, Expr, Operator, Value};

/// A formula's place in [`Formulas`].
pub(super) type Id = u32;

/// The end of a chain of formulas.
pub(super) const NO_ID: Id = Id::MAX;

/// A total order of formulas, those with fewer numbers first.
pub(super) type Rank = u64;

/// A table of no more formulas is searched from end to end, and has no buckets.
const FEW: u32 = 6;

/// Runs a block for each way to put an operator between the parts of a split. It is unrolled, so
/// that each copy is compiled for one operator. The last is the likeliest to lead to a solution.
macro_rules! each_placing {
    ($split:expr, |$operator:ident, $small_first:ident| $body:block) => {
        if $split.small != $split.rest {
            each_placing!(@ $operator, $small_first, $body, Divide true, Subtract true);
        }
        each_placing!(@ $operator, $small_first, $body,
            Divide false, Subtract false, Multiply false, Add false);
    };
    (@ $operator:ident, $small_first:ident, $body:block, $($name:ident $first:literal),+) => {
        $({
            let ($operator, $small_first) = (Operator::$name, $first);
            $body
        })+
    };
}
pub(super) use each_placing;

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
    subset: Subset,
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
    fn is_reversible_zero(&self) -> bool {
        self.reverses && self.value.is_zero()
    }
}

/// Every formula of one subset.
#[derive(Clone, Copy, Debug)]
pub(super) struct Table {
    pub(super) start: Id,
    pub(super) end: Id,
    buckets: u32,
    /// Brings a digest down to a bucket.
    shift: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Notes {
    pub(super) table: Option<Table>,
    /// Zero until it is needed.
    height: u128,
    /// Empty until they are needed.
    splits: Range<u32>,
    pub(super) questions: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Formulas<N> {
    pub(super) numbers: Numbers,
    pub(super) domain: Domain,
    pub(super) meter: Meter,
    pub(super) all: Vec<Formula<N>>,
    pub(super) splits: Vec<Split>,
    notes: Vec<Notes>,
    buckets: Vec<Id>,
}

impl<N: Number> Formulas<N> {
    pub(super) fn new(numbers: Numbers, meter: Meter) -> Self {
        Self {
            domain: Domain { fractions: numbers.options.fractions(), overflowed: false },
            meter,
            all: Vec::with_capacity(25),
            splits: Vec::with_capacity(32),
            notes: alloc::vec![Notes::default(); numbers.all().index() + 1],
            buckets: Vec::new(),
            numbers,
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, id: Id) -> &Formula<N> {
        &self.all[id as usize]
    }

    #[inline(always)]
    pub(super) fn push(&mut self, formula: Formula<N>) -> Id {
        self.all.push(formula);
        self.all.len() as Id - 1
    }

    #[inline(always)]
    pub(super) fn rank(&self, id: Id) -> Rank {
        Self::least_rank(self.get(id).subset) | Rank::from(id)
    }

    #[inline(always)]
    pub(super) fn least_rank(subset: Subset) -> Rank {
        (subset.len() as Rank) << 48 | (subset.index() as Rank) << 32
    }

    #[inline(always)]
    pub(super) fn notes(&mut self, subset: Subset) -> &mut Notes {
        &mut self.notes[subset.index()]
    }

    #[inline(always)]
    pub(super) fn height(&mut self, subset: Subset) -> u128 {
        let height = &mut self.notes[subset.index()].height;
        if *height == 0 {
            *height = self.numbers.height(subset);
        }
        *height
    }

    /// Where the subset's splits lie in [`splits`](Self::splits).
    #[inline(always)]
    pub(super) fn splits_of(&mut self, subset: Subset) -> Range<u32> {
        if self.notes(subset).splits.is_empty() {
            self.list_splits(subset);
        }
        self.notes(subset).splits.clone()
    }

    fn list_splits(&mut self, subset: Subset) {
        let start = self.splits.len() as u32;
        self.numbers.splits(subset, |split| self.splits.push(split));
        self.notes(subset).splits = start..self.splits.len() as u32;
    }

    /// The first formula of the table with this value. The others are along its chain.
    #[inline(always)]
    pub(super) fn find(&self, table: Table, value: N) -> Id {
        let head = match table.end - table.start {
            0 => NO_ID,
            1..=FEW => table.end - 1,
            _ => self.buckets[table.buckets as usize + (value.digest() >> table.shift) as usize],
        };
        self.find_from(head, value)
    }

    /// The first formula with this value along a chain.
    #[inline(always)]
    pub(super) fn find_from(&self, mut id: Id, value: N) -> Id {
        while id != NO_ID && !self.get(id).value.equals(value) {
            id = self.get(id).next;
        }
        id
    }

    /// `left operator right`, if that is a valid step and the tree that stands for its formula.
    #[inline(always)]
    pub(super) fn join(
        &mut self,
        subset: Subset,
        left: Id,
        operator: Operator,
        right: Id,
    ) -> Option<Formula<N>> {
        let (first, second) = (*self.get(left), *self.get(right));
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
        let value = first.value.step(operator, second.value, &mut self.domain)?;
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
    fn has_one_sign(&self, mut product: Shape) -> bool {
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
    pub(super) fn expr(&self, id: Id) -> Expr {
        let formula = self.get(id);
        match formula.shape {
            Shape::Leaf { base, exponent: 1 } if formula.subset.len() == 1 => Expr::Number(base),
            Shape::Leaf { base, exponent: 1 } => Expr::Numeral(base),
            Shape::Leaf { base, exponent } => Expr::Power { base, exponent },
            Shape::Step { left, operator, right } => self.extend(self.expr(left), operator, right),
        }
    }

    fn extend(&self, start: Expr, operator: Operator, operand: Id) -> Expr {
        match self.get(operand).shape {
            Shape::Step { left, operator: inner, right } if inner == operator.inverse() => {
                self.extend(self.extend(start, operator, left), operator, right)
            }
            _ => Expr::operation(start, operator, self.expr(operand)),
        }
    }

    #[inline(always)]
    pub(super) fn table(&mut self, subset: Subset) -> Result<Table, Error> {
        match self.notes[subset.index()].table {
            Some(table) => Ok(table),
            None if subset.len() == 1 => self.table_of_number(subset),
            None => self.build_table(subset),
        }
    }

    fn table_of_number(&mut self, subset: Subset) -> Result<Table, Error> {
        self.reserve(1)?;
        self.meter.spend(Meter::STORING)?;
        let base = self.numbers.of(subset).next().unwrap_or_default();
        let shape = Shape::Leaf { base, exponent: 1 };
        let start = self.push(Formula::leaf(subset, shape, N::from_value(base.into())));
        let table = Table { start, end: start + 1, buckets: 0, shift: 0 };
        Ok(*self.notes[subset.index()].table.insert(table))
    }

    fn build_table(&mut self, subset: Subset) -> Result<Table, Error> {
        let splits = self.splits_of(subset);
        // A table's formulas lie side by side, so the tables of its parts must come first.
        for at in splits.clone() {
            let Split { small, rest } = self.splits[at as usize];
            self.table(small)?;
            self.table(rest)?;
        }
        let start = self.all.len() as Id;
        for at in splits {
            self.add_steps(subset, self.splits[at as usize])?;
        }
        if !self.numbers.are_plain() {
            self.numbers.leaves(subset, |leaf, value: Value| {
                if self.all.len() == self.all.capacity() {
                    self.all.reserve_exact(growth(self.all.len()));
                }
                self.all.push(Formula::leaf(subset, Shape::of_leaf(&leaf), N::from_value(value)));
            });
        }
        self.reserve(0)?;
        let end = self.all.len() as Id;
        self.meter.spend(Meter::STORING * (end - start) as usize)?;
        let table = self.index(start, end)?;
        Ok(*self.notes[subset.index()].table.insert(table))
    }

    /// Chains the last formulas, from the latest back, so that they can be found by value.
    #[inline]
    fn index(&mut self, start: Id, end: Id) -> Result<Table, Error> {
        if end - start <= FEW {
            for id in start + 1..end {
                self.all[id as usize].next = id - 1;
            }
            return Ok(Table { start, end, buckets: 0, shift: 0 });
        }
        // Most questions find nothing, and an empty bucket says so soonest.
        let spread = if end - start < 64 { 8 } else { 4 };
        let size = (spread * (end - start).max(1)).next_power_of_two();
        let buckets = self.buckets.len();
        let table = Table { start, end, buckets: buckets as u32, shift: 64 - size.ilog2() };
        if buckets + size as usize > self.buckets.capacity() {
            let more = growth(buckets).max(size as usize);
            self.meter.fit(Self::bytes(self.all.capacity(), buckets + more))?;
            self.buckets.reserve_exact(more);
        }
        self.buckets.resize(buckets + size as usize, NO_ID);
        for (id, formula) in (start..).zip(&mut self.all[start as usize..]) {
            let head =
                &mut self.buckets[buckets + (formula.value.digest() >> table.shift) as usize];
            formula.next = core::mem::replace(head, id);
        }
        Ok(table)
    }

    const fn bytes(formulas: usize, buckets: usize) -> usize {
        formulas * size_of::<Formula<N>>() + buckets * size_of::<Id>()
    }

    /// Makes room for `count` formulas, and for the few that the walk lays on top.
    #[inline]
    fn reserve(&mut self, count: usize) -> Result<(), Error> {
        let (length, count) = (self.all.len(), count + self.numbers.all().len() + 1);
        if length + count > self.all.capacity() {
            let more = growth(length).max(count);
            self.meter.fit(Self::bytes(length + more, self.buckets.capacity()))?;
            self.all.reserve_exact(more);
        }
        Ok(())
    }

    fn add_steps(&mut self, subset: Subset, split: Split) -> Result<(), Error> {
        let (smalls, rests) = (self.table(split.small)?, self.table(split.rest)?);
        let options = self.numbers.options;
        for small in smalls.start..smalls.end {
            let steps = 6 * (rests.end - rests.start) as usize;
            self.meter.spend(steps)?;
            self.reserve(steps)?;
            for rest in rests.start..rests.end {
                each_placing!(split, |operator, small_first| {
                    let (left, right) = if small_first { (small, rest) } else { (rest, small) };
                    if options.allows(operator)
                        && let Some(formula) = self.join(subset, left, operator, right)
                    {
                        self.all.push(formula);
                    }
                });
            }
        }
        Ok(())
    }
}
