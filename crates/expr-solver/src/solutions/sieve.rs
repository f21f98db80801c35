//! A quick "no" for three or four numbers.
//!
//! Equal fractions have equal cross products, also modulo 2¹⁶. So a value is compared with all that
//! a few numbers make, side by side in 16-bit lanes, before any of their formulas is built.

use alloc::vec::Vec;
use core::{array::from_fn, num::Wrapping};

use crate::Operator;
use crate::numbers::{Numbers, Split, Subset};

pub(super) type Term = Wrapping<u16>;

/// A fraction's two terms, modulo 2¹⁶.
pub(super) type Residue = [Term; 2];

pub(super) const LANES: usize = 8;

/// The values of two numbers.
pub(super) const PAIR_VALUES: usize = 5;

/// Some ways to put an operator between the parts of a split, a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Placings(u16);

impl Placings {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self(!0);

    /// Each operator, and whether the small part stands first, in the order of their bits.
    pub(super) const EACH: [(Operator, bool); 6] = [
        (Operator::Add, false),
        (Operator::Multiply, false),
        (Operator::Subtract, false),
        (Operator::Divide, false),
        (Operator::Subtract, true),
        (Operator::Divide, true),
    ];

    #[inline(always)]
    const fn bit(operator: Operator, small_first: bool) -> u16 {
        1 << match (operator, small_first) {
            (Operator::Add, _) => 0,
            (Operator::Multiply, _) => 1,
            (Operator::Subtract, false) => 2,
            (Operator::Divide, false) => 3,
            (Operator::Subtract, true) => 4,
            (Operator::Divide, true) => 5,
        }
    }

    #[inline(always)]
    pub(super) const fn bits(self) -> u16 {
        self.0
    }

    #[inline(always)]
    pub(super) fn has(self, operator: Operator, small_first: bool) -> bool {
        self.0 & Self::bit(operator, small_first) != 0
    }

    #[inline(always)]
    pub(super) fn without(self, operator: Operator) -> Self {
        Self(self.0 & !(Self::bit(operator, false) | Self::bit(operator, true)))
    }
}

/// The terms of a pair's values. The spare lanes repeat the first.
#[derive(Clone, Debug)]
#[repr(align(16))]
pub(super) struct Pair {
    above: [Term; LANES],
    below: [Term; LANES],
}

impl Pair {
    #[inline(always)]
    pub(super) fn new(low: Term, high: Term) -> Self {
        let (sum, one) = (high + low, Wrapping(1));
        Self {
            above: [sum, high * low, high - low, high, low, sum, sum, sum],
            below: [one, one, one, low, high, one, one, one],
        }
    }

    #[inline(always)]
    pub(super) fn value(&self, lane: usize) -> Residue {
        [self.above[lane], self.below[lane]]
    }

    /// For each of the pair's values, the placings that may join it and `small` into `result`.
    /// The compiler keeps this in vectors only while it is a function of its own.
    #[inline(never)]
    pub(super) fn placings(&self, small: Residue, result: Residue) -> [Placings; LANES] {
        let mut hits = [0; LANES];
        self.mark(&mut hits, small, result);
        hits.map(Placings)
    }

    /// Marks in each lane the placings that join `a/b` and the pair's value into `above/below`.
    #[inline(always)]
    fn mark(&self, hits: &mut [u16; LANES], [a, b]: Residue, [above, below]: Residue) {
        use Operator::{Add, Divide, Multiply, Subtract};
        let mask = |one, other| 0u16.wrapping_sub(u16::from(one == other));
        for (hit, (&c, &d)) in hits.iter_mut().zip(self.above.iter().zip(&self.below)) {
            let (left, right, wanted) = (a * below * d, b * below * c, b * above * d);
            *hit |= mask(left + right, wanted) & Placings::bit(Add, false)
                | mask(left - right, wanted) & Placings::bit(Subtract, true)
                | mask(right - left, wanted) & Placings::bit(Subtract, false)
                | mask(a * below * c, wanted) & Placings::bit(Multiply, false)
                | mask(left, b * above * c) & Placings::bit(Divide, true)
                | mask(right, a * above * d) & Placings::bit(Divide, false);
        }
    }
}

/// Three numbers, ready for many questions. Each lane has one of them as `a`, and a value `c/d` of
/// the other two.
pub(super) struct Triple {
    c: [Term; 2 * LANES],
    d: [Term; 2 * LANES],
    ac: [Term; 2 * LANES],
    ad: [Term; 2 * LANES],
}

impl Triple {
    #[inline(always)]
    pub(super) fn new([x, y, z]: [Term; 3]) -> Self {
        let (one, [p, q, r]) = (Wrapping(1), [y + z, x + z, x + y]);
        let a = [x, x, x, x, x, y, y, y, y, y, z, z, z, z, z, z];
        let c = [p, z - y, y * z, z, y, q, z - x, x * z, z, x, r, y - x, x * y, y, x, r];
        let d = [one, one, one, y, z, one, one, one, x, z, one, one, one, x, y, one];
        Self { c, d, ac: from_fn(|lane| a[lane] * c[lane]), ad: from_fn(|lane| a[lane] * d[lane]) }
    }

    /// `false` only if the numbers cannot make the value with an operator at the root that may
    /// stand under `parent`.
    #[inline(always)]
    pub(super) fn passes(&self, value: Residue, parent: Operator) -> bool {
        (0..2 * LANES).fold(false, |is_hit, lane| is_hit | self.hits(lane, value, parent))
    }

    /// Three bits for each value and parent: the numbers that, split off from the others, may pass.
    #[inline(always)]
    pub(super) fn splits(&self, questions: &[(Residue, Operator); 5]) -> u16 {
        const SPLIT_OFF: [u16; 2 * LANES] = [1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 4, 4, 4, 4, 4, 0];
        let mut all = 0;
        for (lane, bit) in SPLIT_OFF.into_iter().enumerate() {
            for (index, &(value, parent)) in questions.iter().enumerate() {
                all |=
                    0u16.wrapping_sub(self.hits(lane, value, parent).into()) & bit << (3 * index);
            }
        }
        all
    }

    #[inline(always)]
    fn hits(&self, lane: usize, [above, below]: Residue, parent: Operator) -> bool {
        let Self { c, d, ac, ad } = self;
        let (left, right, wanted) = (below * ad[lane], below * c[lane], above * d[lane]);
        let subtracts = (left - right == wanted) | (right - left == wanted);
        let divides = (left == above * c[lane]) | (right == above * ad[lane]);
        (left + right == wanted)
            | (below * ac[lane] == wanted)
            | if parent.is_additive() { divides } else { subtracts }
    }
}

/// It knows the four operators, and passes everything where there are numerals or powers.
#[derive(Clone, Debug)]
pub(super) struct Sieve {
    /// Each two numbers, by the place of the higher and then of the lower.
    pairs: Vec<Pair>,
}

impl Sieve {
    pub(super) fn new(numbers: &Numbers) -> Self {
        let count = if numbers.are_plain() { numbers.all().len() } else { 0 };
        let mut pairs = Vec::with_capacity(count * count / 2);
        for high in 0..count {
            pairs.extend((0..high).map(|low| Pair::new(at(numbers, low), at(numbers, high))));
        }
        Self { pairs }
    }

    #[inline(always)]
    fn pair(&self, [low, high]: [usize; 2]) -> &Pair {
        &self.pairs[high * high.wrapping_sub(1) / 2 + low]
    }

    /// The subset's sieve, if it has three numbers.
    #[inline(always)]
    pub(super) fn triple(&self, numbers: &Numbers, subset: Subset) -> Option<Triple> {
        if self.pairs.is_empty() || subset.len() != 3 {
            return None;
        }
        Some(Triple::new(places(subset).map(|place| at(numbers, place))))
    }

    /// The placings that may make the value. They are sifted if the larger part has two numbers.
    #[inline(always)]
    pub(super) fn placings(&self, numbers: &Numbers, split: Split, value: Residue) -> Placings {
        if self.pairs.is_empty() || split.rest.len() != 2 {
            return Placings::ALL;
        }
        let (rest, mut hits) = (self.pair(places(split.rest)), [0; LANES]);
        if split.small.is_single() {
            let [single] = places(split.small);
            rest.mark(&mut hits, [at(numbers, single), Wrapping(1)], value);
        } else {
            let Pair { above, below } = self.pair(places(split.small));
            for lane in 0..PAIR_VALUES {
                rest.mark(&mut hits, [above[lane], below[lane]], value);
            }
        }
        Placings(hits.into_iter().fold(0, |all, hit| all | hit))
    }
}

#[inline(always)]
fn places<const N: usize>(subset: Subset) -> [usize; N] {
    let mut mask = subset.index();
    from_fn(|_| {
        let place = mask.trailing_zeros() as usize;
        mask &= mask.wrapping_sub(1);
        place
    })
}

#[inline(always)]
fn at(numbers: &Numbers, place: usize) -> Wrapping<u16> {
    Wrapping(numbers.at(place) as u16)
}
