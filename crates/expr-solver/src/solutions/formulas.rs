//! Tables of all the formulas of a subset.

use alloc::vec::Vec;
use core::ops::Range;

use super::arithmetic::{Domain, Number};
use super::trees::{Formula, Id, NO_ID, Shape, Trees};
use crate::budget::{Meter, growth};
use crate::numbers::{Numbers, Split, Subset};
use crate::{Error, Operator, Value};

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
        // The tables of six numbers or more soon fill this much, and growing would copy them.
        let is_large = numbers.all().len() >= 6 && meter.fit(Self::bytes(1 << 17, 0)).is_ok();
        Self {
            domain: Domain { fractions: numbers.options.fractions(), overflowed: false },
            meter,
            all: Vec::with_capacity(if is_large { 1 << 14 } else { 25 }),
            splits: Vec::with_capacity(32),
            notes: alloc::vec![Notes::default(); numbers.all().index() + 1],
            buckets: Vec::with_capacity(if is_large { 1 << 16 } else { 0 }),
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

    #[inline(always)]
    pub(super) fn trees(&self) -> Trees<'_, N> {
        Trees(&self.all)
    }

    /// Adds `left operator right`, if that is the tree of a formula.
    #[inline(always)]
    pub(super) fn join(
        &mut self,
        subset: Subset,
        left: Id,
        operator: Operator,
        right: Id,
    ) -> Option<Id> {
        let formula = Trees(&self.all).join(subset, left, operator, right, &mut self.domain)?;
        Some(self.push(formula))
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
                    if options.allows(operator) {
                        self.join(subset, left, operator, right);
                    }
                });
            }
        }
        Ok(())
    }
}
