//! The formulas of four numbers, as in the 24 game.
//!
//! They are so few that the sieve can name each one that may make the target. So there are no tables
//! and no tasks: only those trees are tried, in the order in which the walk would meet them.

use core::num::Wrapping;

use super::arithmetic::{Domain, Number, Unreduced};
use super::sieve::{LANES, PAIR_VALUES, Pair, Placings, Residue, Term, Triple};
use super::trees::{Barred, Formula, Id, Shape, Trees};
use crate::budget::Meter;
use crate::numbers::{Numbers, Subset};
use crate::{Error, Expr, Operator, Options, Value};

/// The places of the numbers in each split: one beside three, and then two beside two.
const SPLITS: [[usize; 4]; 7] = [
    [0, 1, 2, 3],
    [1, 0, 2, 3],
    [2, 0, 1, 3],
    [3, 0, 1, 2],
    [0, 1, 2, 3],
    [0, 2, 1, 3],
    [1, 2, 0, 3],
];
const SPLITS_OF_ONE: usize = 4;

/// The splits of the three.
const INNER_SPLITS: [[usize; 3]; 3] = [[1, 2, 3], [2, 1, 3], [3, 1, 2]];

/// The placings that join two unequal numbers, in the order of a [`Pair`]'s values.
const PAIR_PLACINGS: [usize; PAIR_VALUES] = [0, 1, 2, 3, 5];

/// The steps that are charged for a split.
const STEPS_PER_SPLIT: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Four {
    numbers: [u64; 4],
    target: Unreduced,
    options: Options,
    meter: Meter,
    /// The splits that are left, and the one that is being tried.
    splits: u8,
    split: usize,
    /// By placing, what its three numbers must make beside the fourth.
    wanted: [Residue; 6],
    /// Its branches that are left, and the one that is being tried. Beside one number, a branch is a
    /// placing and an inner split. Beside two, it is one of their values.
    branches: u32,
    branch: usize,
    /// The branch's trees that are left: a byte for each placing, with a bit for each value of the
    /// last two numbers.
    trees: u64,
}

impl Four {
    /// `None` leaves to the walk whatever has zeros, large numbers, other leaves or a rewriting.
    #[inline]
    pub(super) fn new(given: &Numbers, target: Value, meter: Meter) -> Option<Self> {
        let (numbers @ [a, b, c, d], options) = (given.sorted().try_into().ok()?, given.options);
        // The heights then multiply to no more than `Unreduced::HEIGHT_LIMIT`.
        let is_small = d < 1 << 10 && (target.numerator() | target.denominator()) < 1 << 12;
        let is_plain = given.are_plain() && options == options.with_direct_operators();
        // Of equal numbers, only the first is split off.
        let is_new = [true, a != b, b != c, c != d, true, b != c, (a != b) & (c != d)];
        (is_small && is_plain && a != 0 && !target.is_zero()).then(|| Self {
            numbers,
            target: Unreduced::from_value(target),
            options,
            meter,
            splits: is_new.iter().rfold(0, |later, &it| later << 1 | u8::from(it)),
            split: 0,
            wanted: Default::default(),
            branches: 0,
            branch: 0,
            trees: 0,
        })
    }

    pub(super) fn next(&mut self) -> Result<Option<Expr>, Error> {
        loop {
            if self.trees != 0 {
                let tree = self.trees.trailing_zeros() as usize;
                self.trees &= self.trees - 1;
                if let Some(expr) = self.try_tree(tree / 8, tree % 8) {
                    return Ok(Some(expr));
                }
            } else if self.branches != 0 {
                self.branch = self.branches.trailing_zeros() as usize;
                self.branches &= self.branches - 1;
                self.trees = self.sift_branch();
            } else if self.splits != 0 {
                self.meter.spend(STEPS_PER_SPLIT)?;
                self.split = self.splits.trailing_zeros() as usize;
                self.splits &= self.splits - 1;
                self.branches =
                    if self.split < SPLITS_OF_ONE { self.sift_three() } else { self.sift_pairs() };
            } else {
                return Ok(None);
            }
        }
    }

    #[inline(always)]
    fn terms(&self) -> [Term; 4] {
        SPLITS[self.split].map(|place| Wrapping(self.numbers[place] as u16))
    }

    /// The branches of a split into one and three: an octal digit for each placing.
    #[inline(always)]
    fn sift_three(&mut self) -> u32 {
        let (number, [above, below]) = (self.numbers[self.split], self.target.terms());
        let scaled = number * below;
        let gap = [above.abs_diff(scaled), below];
        let wanted = [
            gap,
            [above, scaled],
            [above + scaled, below],
            [above * number, below],
            gap,
            [scaled, above],
        ];
        self.wanted = wanted.map(|terms| terms.map(|term| Wrapping(term as u16)));

        // The gap is added to a number below the target, or taken from one above it.
        let question = |placing: usize| (self.wanted[placing], Placings::EACH[placing].0);
        let [_, b, c, d] = self.terms();
        let hits = u32::from(Triple::new([b, c, d]).splits(&[0, 1, 2, 3, 5].map(question)));
        let uses_of_gap = u32::from(scaled <= above) | u32::from(scaled >= above) << 12;
        let branches = ((hits & 0o7) * uses_of_gap) | hits & 0o7770 | (hits & 0o70000) << 3;
        branches & (0o111_111 * (1 | u32::from(b != c) << 1 | u32::from(c != d) << 2))
    }

    /// The branches of a split into two and two.
    #[inline(always)]
    fn sift_pairs(&self) -> u32 {
        let [a, b, c, d] = self.terms();
        let (small, rest, mut branches) = (Pair::new(a, b), Pair::new(c, d), 0);
        for value in 0..PAIR_VALUES {
            let placings = rest.placings(small.value(value), self.target.residue());
            branches |= u32::from(placings.map(Placings::bits) != [0; LANES]) << value;
        }
        branches
    }

    #[inline(always)]
    fn sift_branch(&self) -> u64 {
        let terms @ [a, b, c, d] = self.terms();
        let (small, [low, high], result, allowed) = if self.split < SPLITS_OF_ONE {
            let [small, low, high] = INNER_SPLITS[self.branch % 3].map(|at| terms[at]);
            let barred = Barred::inverse_under(Placings::EACH[self.branch / 3].0);
            let wanted = self.wanted[self.branch / 3];
            ([small, Wrapping(1)], [low, high], wanted, Placings::ALL.without(barred))
        } else {
            (Pair::new(a, b).value(self.branch), [c, d], self.target.residue(), Placings::ALL)
        };
        let (placings, mut trees) = (Pair::new(low, high).placings(small, result), 0);
        for value in 0..PAIR_VALUES {
            let allowed = match Placings::EACH[PAIR_PLACINGS[value]].0 {
                Operator::Add | Operator::Multiply => allowed,
                inverse => allowed.without(inverse).without(inverse.inverse()),
            };
            // Each of six bits goes to a byte of its own.
            let bits = u64::from(placings[value].bits() & allowed.bits());
            trees |= ((bits * 0x8_1020_4081) & 0x0101_0101_0101) << value;
        }
        trees
    }

    /// The tree, if it stands for its formula and really makes the target.
    #[inline(always)]
    fn try_tree(&self, placing: usize, value: usize) -> Option<Expr> {
        let mut parts = Parts::new(self.numbers, self.options);
        let leaves @ [a, b, c, d] = SPLITS[self.split].map(|place| parts.leaves[place]);
        let root = if self.split < SPLITS_OF_ONE {
            let [small, low, high] = INNER_SPLITS[self.branch % 3].map(|at| leaves[at]);
            let pair = parts.join(4, low, PAIR_PLACINGS[value], high)?;
            let triple = parts.join(5, small, placing, pair)?;
            parts.join(6, a, self.branch / 3, triple)?
        } else {
            let are_alike = (a, b) == (c, d);
            if are_alike && Placings::EACH[placing].1 {
                return None;
            }
            // Ids rank the values of like pairs, which a table holds in the reverse order.
            let small = 4 + Id::from(are_alike && value > self.branch);
            let rest = 4 + Id::from(!are_alike || value < self.branch);
            parts.join(small, a, PAIR_PLACINGS[self.branch], b)?;
            parts.join(rest, c, PAIR_PLACINGS[value], d)?;
            parts.join(6, small, placing, rest)?
        };
        let is_right = parts.formulas[root as usize].value.equals(self.target);
        is_right.then(|| Trees(&parts.formulas).expr(root))
    }
}

/// The four leaves and three steps of one tree.
struct Parts {
    formulas: [Formula<Unreduced>; 7],
    /// By place. Equal numbers are one leaf.
    leaves: [Id; 4],
    options: Options,
}

impl Parts {
    #[inline(always)]
    fn new(numbers: [u64; 4], options: Options) -> Self {
        let mut leaves = [0; 4];
        for place in 1..4 {
            let is_repeat = numbers[place] == numbers[place - 1];
            leaves[place] = if is_repeat { leaves[place - 1] } else { place as Id };
        }
        let leaf = |place: usize, base: u64| {
            let shape = Shape::Leaf { base, exponent: 1 };
            Formula::leaf(Subset::single(place), shape, Unreduced::from_value(base.into()))
        };
        let ([a, b, c, d], blank) = (numbers, leaf(0, 0));
        let formulas = [leaf(0, a), leaf(1, b), leaf(2, c), leaf(3, d), blank, blank, blank];
        Self { formulas, leaves, options }
    }

    /// Makes the step `id`, if it is valid.
    #[inline(always)]
    fn join(&mut self, id: Id, small: Id, placing: usize, rest: Id) -> Option<Id> {
        let (operator, small_first) = Placings::EACH[placing];
        if !self.options.allows(operator) || small_first && small == rest {
            return None;
        }
        let (left, right) = if small_first { (small, rest) } else { (rest, small) };
        let subset = self.formulas[small as usize].subset.plus(self.formulas[rest as usize].subset);
        let mut domain = Domain { fractions: self.options.fractions(), overflowed: false };
        self.formulas[id as usize] =
            Trees(&self.formulas).join(subset, left, operator, right, &mut domain)?;
        Some(id)
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::{Budget, Level, Solutions};

    #[test]
    fn the_walk_finds_the_same_trees_in_the_same_order() {
        // Products of 256 and 512 are zero to the sieve.
        let cards = [1, 2, 3, 4, 6, 8, 13, 256, 512, 1023];
        let hands = (0..10_000).map(|hand| [1, 10, 100, 1000].map(|it| cards[hand / it % 10]));
        let targets = [(1, 1), (2, 1), (24, 1), (512, 1), (3, 2), (4095, 4094)];
        let (meter, mut found) = (Meter::new(Budget::DEFAULT), 0);
        for hand in hands.filter(|hand| hand.is_sorted()) {
            for level in [Level::Grade1, Level::Standard, Level::Rational] {
                let numbers = Numbers::new(&hand, level.options()).unwrap();
                for target in targets.map(|(above, below)| Value::new(above, below).unwrap()) {
                    let mut four = Four::new(&numbers, target, meter).unwrap();
                    let sifted: Vec<_> = core::iter::from_fn(|| four.next().transpose()).collect();
                    let walked: Vec<_> =
                        Solutions::walking(numbers.clone(), target, meter).collect();
                    assert_eq!(sifted, walked, "{target} from {hand:?} at {level}");
                    found += sifted.len();
                }
            }
        }
        assert!(found > 10_000);
    }
}
