//! Which values a subset can make.
//!
//! The last operator of an expression cuts its numbers in two, and the smaller part holds at most
//! half of them. The search takes each value of that part from a table, works out what the rest
//! must make, and asks again. A subset that is asked often gets a table of its own.

use alloc::sync::Arc;
use alloc::vec::Vec;

use hashbrown::HashSet;

use crate::budget::Meter;
use crate::cost::Shape;
use crate::numbers::{Numbers, Split, Subset};
use crate::table::Table;
use crate::{Budget, Error, Expr, MAX_NUMBERS, Operator, Value};

/// A limit on [cost](crate::cost) that no expression exceeds.
pub(crate) const ANY_COST: u8 = u8::MAX;

/// By size, after how many searches in vain a subset's table has become cheaper than another.
/// A search that succeeds ends early, and does not count.
const MISSES_PER_TABLE: [u32; MAX_NUMBERS + 1] = {
    let never = u32::MAX;
    [0, 0, 0, 2, 24, 250, 3000, never, never, never, never]
};

/// Failures are remembered for subsets of this size or more, where they are dear and few.
const REMEMBERED_SIZE: usize = 6;

/// After a table of this many values, it pays to ask whether the rest can fit.
const FORESEEING_SIZE: usize = 1 << 12;

/// The operators, and whether the small part stands first. Those that shrink the target come early.
const PLACINGS: [(Operator, bool); 6] = [
    (Operator::Add, false),
    (Operator::Multiply, false),
    (Operator::Subtract, false),
    (Operator::Subtract, true),
    (Operator::Divide, false),
    (Operator::Divide, true),
];

/// A subset is to make a value within a cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Goal {
    subset: Subset,
    value: Value,
    limit: u8,
}

/// The root of an expression that meets a goal.
enum Root {
    Leaf(Expr),
    Operation(Goal, Operator, Goal),
}

/// What is known about one subset.
#[derive(Clone, Debug, Default)]
struct Notes {
    table: Option<Arc<Table>>,
    splits: Option<Arc<[Split]>>,
    /// Zero until it is needed.
    height: u128,
    misses: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Search {
    pub(crate) numbers: Numbers,
    /// Tables leave out whatever is more difficult than this.
    limit: u8,
    notes: Vec<Notes>,
    /// Goals that could not be met, with the `width` of the attempt.
    failures: HashSet<(Goal, usize)>,
    /// The largest small part that is tried.
    width: usize,
    /// Whether any step was ever skipped for its size, so that "no" may be wrong.
    overflowed: bool,
    /// Whether every subset is to get a table.
    lists_all: bool,
    pub(crate) meter: Meter,
    /// The bytes of the finished tables and of the failures.
    pub(crate) held: usize,
}

impl Search {
    pub(crate) fn new(numbers: Numbers, limit: u8) -> Self {
        Self {
            numbers,
            limit,
            notes: Vec::new(),
            failures: HashSet::new(),
            width: MAX_NUMBERS,
            overflowed: false,
            lists_all: false,
            meter: Meter::new(Budget::DEFAULT),
            held: 0,
        }
    }

    /// Every value of all the numbers, in no order.
    pub(crate) fn values(&mut self) -> Result<Vec<Value>, Error> {
        self.lists_all = true;
        let table = self.table(self.numbers.all());
        self.lists_all = false;
        let table = table?;
        if self.overflowed {
            return Err(Error::Overflow);
        }
        if self.meter.fit(self.held + size_of_val(table.values())).is_ok() {
            return Ok(table.values().to_vec());
        }
        // There is no room for a copy.
        self.forget();
        Ok(Arc::unwrap_or_clone(table).into_values())
    }

    /// Frees all that has been learnt.
    pub(crate) fn forget(&mut self) {
        *self = Self { meter: self.meter, ..Self::new(self.numbers.clone(), self.limit) };
    }

    pub(crate) fn reaches(&mut self, value: Value) -> Result<bool, Error> {
        let subset = self.numbers.all();
        if !value.is_whole() && !self.numbers.options.fractions() {
            return Ok(false);
        }
        // Most targets can be made by peeling off a number or two at a time, and a narrow search
        // finds that before a full one has left its first dead end.
        let widest = (subset.len() / 2).clamp(1, self.numbers.options.widest_needed());
        for width in (1..widest.min(3)).chain([widest]) {
            self.width = width;
            if self.meets(Goal { subset, value, limit: self.limit })? {
                return Ok(true);
            }
        }
        if self.overflowed { Err(Error::Overflow) } else { Ok(false) }
    }

    pub(crate) fn reachable_among(&mut self, candidates: Vec<Value>) -> Result<Vec<Value>, Error> {
        let kept = |value| self.reaches(value).map(|reached| reached.then_some(value)).transpose();
        candidates.into_iter().filter_map(kept).collect()
    }

    pub(crate) fn expression(&mut self, value: Value) -> Result<Option<Expr>, Error> {
        if !self.reaches(value)? {
            return Ok(None);
        }
        self.build(Goal { subset: self.numbers.all(), value, limit: self.limit }).map(Some)
    }

    /// The expression for a goal that is known to be met.
    fn build(&mut self, goal: Goal) -> Result<Expr, Error> {
        loop {
            match self.root(goal)? {
                Some(Root::Leaf(leaf)) => return Ok(leaf),
                Some(Root::Operation(left, operator, right)) => {
                    return Ok(Expr::operation(self.build(left)?, operator, self.build(right)?));
                }
                // A table knows values that a narrow search misses.
                None if self.width < MAX_NUMBERS => self.width = MAX_NUMBERS,
                None => return Err(Error::Overflow),
            }
        }
    }

    fn notes(&mut self, subset: Subset) -> &mut Notes {
        if self.notes.is_empty() {
            self.notes.resize(self.numbers.all().index() + 1, Notes::default());
        }
        let notes = &mut self.notes[subset.index()];
        if notes.height == 0 {
            notes.height = self.numbers.height(subset);
        }
        notes
    }

    fn splits(&mut self, subset: Subset) -> Arc<[Split]> {
        if let Some(splits) = &self.notes(subset).splits {
            return splits.clone();
        }
        let mut splits = Vec::new();
        let widest = self.numbers.options.widest_needed();
        self.numbers
            .splits(subset, |split| splits.extend((split.small.len() <= widest).then_some(split)));
        self.notes(subset).splits.insert(splits.into()).clone()
    }

    #[inline]
    fn meets(&mut self, goal: Goal) -> Result<bool, Error> {
        let within =
            |table: &Table| table.cost(goal.value).is_some_and(|least| least <= goal.limit);
        let notes = self.notes(goal.subset);
        if goal.value.height() > notes.height {
            return Ok(false);
        }
        if let Some(table) = &notes.table {
            return Ok(within(table));
        }
        if notes.misses >= MISSES_PER_TABLE[goal.subset.len()] {
            return Ok(within(&*self.table(goal.subset)?));
        }
        let remembered = goal.subset.len() >= REMEMBERED_SIZE;
        if remembered && self.failures.contains(&(goal, self.width)) {
            return Ok(false);
        }
        let met = self.root(goal)?.is_some();
        let misses = &mut self.notes(goal.subset).misses;
        *misses = (*misses + u32::from(!met)).min(u32::MAX - 1);
        if remembered && !met {
            self.remember_failure(goal)?;
        }
        Ok(met)
    }

    /// Failures only save time, so the search goes on when there is no room for more.
    fn remember_failure(&mut self, goal: Goal) -> Result<(), Error> {
        self.meter.spend(2 * Meter::STORING)?;
        let bytes = self.failures.allocation_size();
        let is_full = self.failures.len() == self.failures.capacity();
        if !is_full || self.meter.fit(self.held + 2 * bytes).is_ok() {
            self.failures.insert((goal, self.width));
            self.held += self.failures.allocation_size() - bytes;
        }
        Ok(())
    }

    fn root(&mut self, goal: Goal) -> Result<Option<Root>, Error> {
        let leaves = self.numbers.leaves_worth(goal.subset, goal.value);
        if let Some(leaf) = leaves.into_iter().find(|leaf| cost_of(leaf) <= goal.limit) {
            return Ok(Some(Root::Leaf(leaf)));
        }
        let (options, width) = (self.numbers.options, self.width);
        for split in self.splits(goal.subset).iter().take_while(|split| split.small.len() <= width)
        {
            let table = self.table(split.small)?;
            self.meter.spend(PLACINGS.len() * table.values().len())?;
            for (operator, small_first) in
                PLACINGS.into_iter().filter(|&(operator, _)| options.allows(operator))
            {
                let Some(most) = Shape::made_by(operator).most_within(goal.limit) else { continue };
                let [as_small, as_rest] = places(operator, small_first);
                for (value, cost) in table.iter() {
                    let spent = as_small.difficulty(cost) + operator.difficulty(goal.value);
                    let Some(left) = most.checked_sub(spent) else { continue };
                    let limit = if goal.limit == ANY_COST { ANY_COST } else { as_rest.cost(left) };
                    let needed = if value.is_zero() && !operator.is_additive() {
                        self.beside_zero(
                            Goal { subset: split.rest, limit, ..goal },
                            operator,
                            small_first,
                        )?
                    } else {
                        self.operand(goal.value, operator, value, small_first)
                    };
                    let Some(needed) = needed else { continue };
                    let rest = Goal { subset: split.rest, value: needed, limit };
                    if self.meets(rest)? {
                        let small = Goal { subset: split.small, value, limit: cost };
                        let (left, right) = if small_first { (small, rest) } else { (rest, small) };
                        return Ok(Some(Root::Operation(left, operator, right)));
                    }
                }
            }
        }
        Ok(None)
    }

    /// What must stand beside `known` for the operator to give `result`.
    #[inline]
    fn operand(
        &mut self,
        result: Value,
        operator: Operator,
        known: Value,
        known_first: bool,
    ) -> Option<Value> {
        match (operator, known_first) {
            (Operator::Add, _) => self.step(result, Operator::Subtract, known),
            (Operator::Multiply, _) => self.step(result, Operator::Divide, known),
            (Operator::Subtract, false) => self.step(result, Operator::Add, known),
            (Operator::Divide, false) => self.step(result, Operator::Multiply, known),
            (Operator::Subtract, true) => self.step(known, Operator::Subtract, result),
            (Operator::Divide, true) => self.step(known, Operator::Divide, result),
        }
    }

    /// Any value of the goal's subset that a zero turns into the goal's value.
    fn beside_zero(
        &mut self,
        goal: Goal,
        operator: Operator,
        zero_first: bool,
    ) -> Result<Option<Value>, Error> {
        if !goal.value.is_zero() || operator == Operator::Divide && !zero_first {
            return Ok(None);
        }
        let fits = |value: &Value| operator == Operator::Multiply || !value.is_zero();
        if self.numbers.options.allows(Operator::Add) {
            return Ok(
                Some(Value::whole(self.numbers.of(goal.subset).map(u128::from).sum())).filter(fits)
            );
        }
        let table = self.table(goal.subset)?;
        let easiest = table.iter().filter(|(value, _)| fits(value)).min_by_key(|&(_, cost)| cost);
        Ok(easiest.map(|(value, _)| value))
    }

    /// The result of one step, if it lies in the domain.
    #[inline(always)]
    fn step(&mut self, left: Value, operator: Operator, right: Value) -> Option<Value> {
        let fractions = self.numbers.options.fractions();
        if !fractions && operator == Operator::Divide {
            let (dividend, divisor) = (left.numerator(), right.numerator());
            return dividend
                .checked_div(divisor)
                .filter(|quotient| quotient * divisor == dividend)
                .map(Value::whole);
        }
        left.apply(operator, right)
            .inspect_err(|error| self.overflowed |= *error == Error::Overflow)
            .ok()
    }

    fn table(&mut self, subset: Subset) -> Result<Arc<Table>, Error> {
        if let Some(table) = &self.notes(subset).table {
            return Ok(table.clone());
        }
        let (options, limit) = (self.numbers.options, self.limit);
        let mut table = Table::with_capacity([1, 1, 7, 56, 448][subset.len().min(4)]);
        let splits = self.splits(subset);
        // The parts come first, so that only one table at a time is growing and not yet counted.
        for split in splits.iter() {
            self.table(split.small)?;
            self.table(split.rest)?;
        }
        for split in splits.iter() {
            let (smalls, rests) = (self.table(split.small)?, self.table(split.rest)?);
            for (small, small_cost) in smalls.iter() {
                let known = table.values().len();
                for (operator, small_first) in
                    PLACINGS.into_iter().filter(|&(operator, _)| options.allows(operator))
                {
                    self.meter.spend(rests.values().len())?;
                    let [as_small, as_rest] = places(operator, small_first);
                    let spent = as_small.difficulty(small_cost);
                    for (rest, rest_cost) in rests.iter() {
                        let (left, right) = if small_first { (small, rest) } else { (rest, small) };
                        let Some(value) = self.step(left, operator, right) else { continue };
                        let difficulty =
                            spent + as_rest.difficulty(rest_cost) + operator.difficulty(value);
                        let cost = Shape::made_by(operator).cost(difficulty);
                        if cost <= limit {
                            table.insert(value, cost, &self.meter, self.held)?;
                        }
                    }
                }
                self.meter.spend(Meter::STORING * (table.values().len() - known))?;
            }
        }
        let known = table.values().len();
        let mut stored = Ok(());
        self.numbers.leaves(subset, |leaf, value| {
            let cost = cost_of(&leaf);
            if cost <= limit {
                stored = stored.and_then(|()| table.insert(value, cost, &self.meter, self.held));
            }
        });
        stored?;
        self.meter.spend(Meter::STORING * (table.values().len() - known))?;
        self.held += table.bytes();
        let table = self.notes(subset).table.insert(Arc::new(table)).clone();
        if self.lists_all && table.values().len() >= FORESEEING_SIZE {
            self.meter.fit(self.least_bytes_of_all_tables(subset))?;
        }
        Ok(table)
    }

    /// Adding a number keeps different values different. So each table that lacks the numbers below
    /// the subset's will come again, at least as long, with each choice of them.
    fn least_bytes_of_all_tables(&self, subset: Subset) -> usize {
        if !self.numbers.options.allows(Operator::Add) {
            return 0;
        }
        let lowest = subset.places().next().unwrap_or(0);
        let differs = |&place: &usize| self.numbers.at(place) != self.numbers.at(place + 1);
        let choices = 1 << (0..lowest).filter(differs).count();
        let tables =
            self.notes.iter().step_by(1 << lowest).filter_map(|notes| notes.table.as_ref());
        tables.map(|table| table.least_bytes()).sum::<usize>().saturating_mul(choices)
    }
}

/// The last shape that goes without brackets as the small part, and as the rest.
#[inline]
fn places(operator: Operator, small_first: bool) -> [Shape; 2] {
    [Shape::bare(operator, small_first), Shape::bare(operator, !small_first)]
}

fn cost_of(leaf: &Expr) -> u8 {
    Shape::Leaf.cost(leaf.difficulty().try_into().unwrap_or(u8::MAX))
}
