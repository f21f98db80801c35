//! A quick "no" for three or four numbers.
//!
//! Equal fractions have equal cross products, also modulo 2¹⁶. So a value is compared with all that
//! a few numbers make, side by side in 16-bit lanes, before any of their formulas is built.

use alloc::vec::Vec;
use core::{array::from_fn, num::Wrapping};

use crate::Operator;
use crate::numbers::{Numbers, Split, Subset};

type Term = Wrapping<u16>;

/// A fraction's two terms, modulo 2¹⁶.
pub(super) type Residue = [Term; 2];

const LANES: usize = 8;

/// The values of two numbers.
const PAIR_VALUES: usize = 5;

/// Some ways to put an operator between the parts of a split, a bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Placings(u16);

impl Placings {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self(!0);

    #[inline(always)]
    const fn bit(operator: Operator, small_first: bool) -> u16 {
        1 << (2 * operator as u16 + small_first as u16)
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
struct Pair {
    above: [Term; LANES],
    below: [Term; LANES],
}

impl Pair {
    fn new(low: Term, high: Term) -> Self {
        let (sum, one) = (high + low, Wrapping(1));
        Self {
            above: [sum, high - low, high * low, high, low, sum, sum, sum],
            below: [one, one, one, low, high, one, one, one],
        }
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
    /// `false` only if the numbers cannot make the value with an operator at the root that may
    /// stand under `parent`.
    #[inline(always)]
    pub(super) fn passes(&self, [above, below]: Residue, parent: Operator) -> bool {
        let mut is_hit = false;
        for lane in 0..2 * LANES {
            let Self { c, d, ac, ad } = self;
            let (left, right, wanted) = (below * ad[lane], below * c[lane], above * d[lane]);
            let subtracts = (left - right == wanted) | (right - left == wanted);
            let divides = (left == above * c[lane]) | (right == above * ad[lane]);
            is_hit |= (left + right == wanted)
                | (below * ac[lane] == wanted)
                | if parent.is_additive() { divides } else { subtracts };
        }
        is_hit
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
        let [x, y, z] = places(subset).map(|place| at(numbers, place));
        let (one, [p, q, r]) = (Wrapping(1), [y + z, x + z, x + y]);
        let a = [x, x, x, x, x, y, y, y, y, y, z, z, z, z, z, z];
        let c = [p, z - y, y * z, z, y, q, z - x, x * z, z, x, r, y - x, x * y, y, x, r];
        let d = [one, one, one, y, z, one, one, one, x, z, one, one, one, x, y, one];
        Some(Triple {
            c,
            d,
            ac: from_fn(|lane| a[lane] * c[lane]),
            ad: from_fn(|lane| a[lane] * d[lane]),
        })
    }

    /// The placings that may make the value. They are sifted if the larger part has two numbers.
    #[inline(always)]
    pub(super) fn placings(&self, numbers: &Numbers, split: Split, value: Residue) -> Placings {
        if self.pairs.is_empty() || split.rest.len() != 2 {
            return Placings::ALL;
        }
        let (rest, mut hits) = (self.pair(places(split.rest)), [0; LANES]);
        if split.small.len() == 1 {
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
    let mut places = subset.places();
    from_fn(|_| places.next().unwrap_or(0))
}

#[inline(always)]
fn at(numbers: &Numbers, place: usize) -> Wrapping<u16> {
    Wrapping(numbers.at(place) as u16)
}
