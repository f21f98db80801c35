//! The depth-first walk over the formulas that make a target.
//!
//! The root of a formula cuts its numbers in two. The walk takes each formula of the smaller part
//! from a table, works out what the rest must make, and makes that a task of its own.

use alloc::vec::Vec;
use core::ops::Range;

use super::arithmetic::Number;
use super::formulas::{Formulas, Table, each_placing};
use super::sieve::{Placings, Sieve};
use super::trees::{Barred, Formula, Id, NO_ID, Rank, Shape, Trees, least_rank};
use crate::budget::Meter;
use crate::numbers::{Numbers, Split, Subset};
use crate::{Error, MAX_NUMBERS, Operator, Value};

/// By size, after how many splits a subset's table has become cheaper than searching it again.
const QUESTIONS_PER_TABLE: [u32; MAX_NUMBERS + 1] = {
    let never = u32::MAX;
    [0, 0, 0, 12, 24, 200, never, never, never, never, never]
};

/// With this many formulas in memory, only the tables that the walk cannot do without are built.
const ROOM: usize = 1 << 20;

/// Formulas of `subset` are wanted.
#[derive(Clone, Copy, Debug)]
struct Goal<N> {
    subset: Subset,
    /// `None` beside a zero, where any value will do.
    value: Option<N>,
    /// Whether they are subtracted, and so may not reverse.
    is_subtracted: bool,
}

/// How the formulas of a task become those of its parent.
#[derive(Clone, Copy, Debug)]
struct Link {
    parent: u32,
    operator: Operator,
    small: Id,
    small_first: bool,
}

/// What is left to do for a goal.
#[derive(Clone, Copy, Debug)]
enum Work {
    /// Try the splits from this one on, and then the leaves.
    Splits { next: u32, end: u32 },
    /// Take this formula, and the others of its value along its chain.
    Chain(Id),
    /// Take each formula of a table.
    All { next: Id, end: Id },
    /// Take this leaf.
    Leaf(Shape),
    /// Wait for the tasks above.
    Done,
}

impl Work {
    #[inline(always)]
    fn splits(Range { start, end }: Range<u32>) -> Self {
        Self::Splits { next: start, end }
    }
}

#[derive(Clone, Copy, Debug)]
struct Task<N> {
    goal: Goal<N>,
    link: Option<Link>,
    work: Work,
}

#[derive(Clone, Debug)]
pub(super) struct Walk<N> {
    pub(super) formulas: Formulas<N>,
    sieve: Sieve,
    /// A task stays beneath those that it made until they are done.
    tasks: Vec<Task<N>>,
}

impl<N: Number> Walk<N> {
    pub(super) fn new(numbers: Numbers, target: Value, meter: Meter) -> Self {
        let subset = numbers.all();
        let mut formulas = Formulas::new(numbers, meter);
        let mut tasks = Vec::with_capacity(12);
        if target.is_whole() || formulas.domain.fractions {
            let goal = Goal { subset, value: Some(N::from_value(target)), is_subtracted: false };
            let work = Work::splits(formulas.splits_of(subset));
            tasks.push(Task { goal, link: None, work });
        }
        Self { sieve: Sieve::new(&formulas.numbers), formulas, tasks }
    }

    /// Finds the next formula, and shows it to `take` for as long as it exists.
    pub(super) fn next<T>(&mut self, take: impl Fn(Trees<N>, Id) -> T) -> Result<Option<T>, Error> {
        while let Some(task) = self.tasks.last_mut() {
            let kept = self.formulas.all.len();
            let found = match task.work {
                Work::Splits { next, end } if next < end => {
                    self.try_splits(next..end)?;
                    continue;
                }
                Work::Splits { .. } if has_leaves(&self.formulas.numbers, task.goal.subset) => {
                    task.work = Work::Done;
                    let Task { goal, link, .. } = *task;
                    self.try_leaves(goal, link)?;
                    continue;
                }
                Work::Chain(id) if id != NO_ID => {
                    let Formula { next, value, .. } = *self.formulas.get(id);
                    task.work = Work::Chain(self.formulas.find_from(next, value));
                    id
                }
                Work::All { next, end } if next < end => {
                    task.work = Work::All { next: next + 1, end };
                    next
                }
                Work::Leaf(shape) => {
                    task.work = Work::Done;
                    let value = task.goal.value.unwrap_or(N::ZERO);
                    self.formulas.push(Formula::leaf(task.goal.subset, shape, value))
                }
                Work::Splits { .. } | Work::Chain(_) | Work::All { .. } | Work::Done => {
                    self.tasks.pop();
                    continue;
                }
            };
            let link = task.link;
            self.formulas.meter.spend(4)?;
            let taken = self.complete(found, link).map(|root| take(self.formulas.trees(), root));
            self.formulas.all.truncate(kept);
            if taken.is_some() {
                return Ok(taken);
            }
        }
        if self.formulas.domain.overflowed { Err(Error::Overflow) } else { Ok(None) }
    }

    /// Joins a formula to the small parts on the way up to the root.
    fn complete(&mut self, mut id: Id, mut link: Option<Link>) -> Option<Id> {
        while let Some(Link { parent, operator, small, small_first }) = link {
            let parent = &self.tasks[parent as usize];
            let (left, right) = if small_first { (small, id) } else { (id, small) };
            (id, link) =
                (self.formulas.join(parent.goal.subset, left, operator, right)?, parent.link);
        }
        Some(id)
    }

    fn try_leaves(&mut self, goal: Goal<N>, link: Option<Link>) -> Result<(), Error> {
        let numbers = &self.formulas.numbers;
        let before = self.tasks.len();
        let mut add = |leaf, value| {
            let goal = Goal { value: Some(N::from_value(value)), ..goal };
            self.tasks.push(Task { goal, link, work: Work::Leaf(Shape::of_leaf(&leaf)) });
        };
        match goal.value.map(N::as_whole) {
            None => numbers.leaves(goal.subset, add),
            Some(None) => {}
            Some(Some(whole)) => {
                let value = Value::whole(whole);
                numbers
                    .leaves_worth(goal.subset, value)
                    .into_iter()
                    .for_each(|leaf| add(leaf, value));
            }
        }
        self.formulas.meter.spend(Meter::STORING * (self.tasks.len() - before))
    }

    /// The table of the larger part, if it has earned one.
    #[inline(always)]
    fn table_of_rest(&mut self, split: Split) -> Result<Option<Table>, Error> {
        let (has_room, size) = (self.formulas.all.len() < ROOM, split.rest.len());
        let numbers = &self.formulas.numbers;
        // Among six numbers or more, any four will be asked about dozens of times.
        let is_popular =
            || size <= 4 && has_room && numbers.all().len() >= 6 && numbers.are_plain();
        if size <= 2 || is_popular() {
            return self.formulas.table(split.rest).map(Some);
        }
        let notes = self.formulas.notes(split.rest);
        if notes.table.is_some() {
            return Ok(notes.table);
        }
        notes.questions = notes.questions.saturating_add(1);
        if has_room && notes.questions > QUESTIONS_PER_TABLE[size] {
            return self.formulas.table(split.rest).map(Some);
        }
        Ok(None)
    }

    /// Tries the last task's splits until one makes more tasks.
    #[inline(always)]
    fn try_splits(&mut self, mut splits: Range<u32>) -> Result<(), Error> {
        let last = self.tasks.len() - 1;
        let Task { goal, link, .. } = self.tasks[last];
        while self.tasks.len() == last + 1
            && let Some(next) = splits.next()
        {
            self.try_split(goal, link, self.formulas.splits[next as usize])?;
        }
        self.tasks[last].work = Work::splits(splits);
        Ok(())
    }

    /// Makes a task of each way to meet the goal with this split.
    #[inline(always)]
    fn try_split(&mut self, goal: Goal<N>, link: Option<Link>, split: Split) -> Result<(), Error> {
        let mut placings = match goal.value {
            Some(value) => self.sieve.placings(&self.formulas.numbers, split, value.residue()),
            None => Placings::ALL,
        };
        // The operands of a sum or a product come in the order of their ranks.
        let (least_rank, mut floors) = (least_rank(split.small), [0; 4]);
        if let Some(Link { operator, small, .. }) = link {
            placings = placings.without(Barred::inverse_under(operator));
            let floor = if operator.commutes() { self.formulas.trees().rank(small) } else { 0 };
            if least_rank | Rank::from(Id::MAX) < floor {
                placings = placings.without(operator);
            }
            floors[operator as usize] = floor;
        }
        if placings == Placings::NONE {
            return self.formulas.meter.spend(6);
        }
        let parent = self.tasks.len() as u32 - 1;
        let smalls = self.formulas.table(split.small)?;
        let rests = self.table_of_rest(split)?;
        self.formulas.meter.spend(6 * (smalls.end - smalls.start) as usize)?;

        let options = self.formulas.numbers.options;
        let (triple, height) = match rests {
            Some(_) => (None, 0),
            None => match self.sieve.triple(&self.formulas.numbers, split.rest) {
                None => (None, self.formulas.height(split.rest)),
                triple => (triple, 0),
            },
        };
        let may_make = |value: N, operator| match &triple {
            Some(triple) => triple.passes(value.residue(), operator),
            None => !value.exceeds(height),
        };
        for small in smalls.start..smalls.end {
            let known = *self.formulas.get(small);
            each_placing!(split, |operator, small_first| {
                if placings.has(operator, small_first)
                    && options.allows(operator)
                    && !known.is_barred(Barred::under(operator, true))
                    && least_rank | Rank::from(small) >= floors[operator as usize]
                    && let Some(goal) = self.rest_goal(goal, split, &known, operator, small_first)
                {
                    let work = match (rests, goal.value) {
                        (Some(table), Some(value)) => Work::Chain(self.formulas.find(table, value)),
                        (Some(table), None) => Work::All { next: table.start, end: table.end },
                        (None, Some(value)) if !may_make(value, operator) => Work::Chain(NO_ID),
                        (None, _) => Work::splits(self.formulas.splits_of(split.rest)),
                    };
                    if !matches!(work, Work::Chain(NO_ID)) {
                        let link = Some(Link { parent, operator, small, small_first });
                        self.tasks.push(Task { goal, link, work });
                    }
                }
            });
        }
        Ok(())
    }

    /// What the larger part must be, beside `known`, for the operator to meet the goal.
    #[inline(always)]
    fn rest_goal(
        &mut self,
        goal: Goal<N>,
        split: Split,
        known: &Formula<N>,
        operator: Operator,
        known_first: bool,
    ) -> Option<Goal<N>> {
        let is_subtrahend = operator == Operator::Subtract && known_first;
        let mut rest = Goal { subset: split.rest, value: None, is_subtracted: is_subtrahend };
        let Some(result) = goal.value else { return Some(rest) };
        if goal.is_subtracted && (result.is_zero() || operator == Operator::Add) {
            let is_reversed = known.reverses && (operator.is_additive() || known.value.is_zero());
            if is_reversed || operator == Operator::Subtract {
                return None;
            }
            rest.is_subtracted = true;
        }
        if known.value.is_zero() && !operator.is_additive() {
            let gives_zero = operator == Operator::Multiply || known_first;
            return (gives_zero && result.is_zero()).then_some(rest);
        }
        let domain = &mut self.formulas.domain;
        rest.value = Some(match (operator, known_first) {
            (Operator::Subtract, false) if known.reverses => return None,
            (_, false) => result.step(operator.inverse(), known.value, domain)?,
            (_, true) => known.value.step(operator, result, domain)?,
        });
        Some(rest)
    }
}

#[inline(always)]
fn has_leaves(numbers: &Numbers, subset: Subset) -> bool {
    subset.len() == 1 || !numbers.are_plain()
}
