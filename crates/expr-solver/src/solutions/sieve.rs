//! A quick "no" for three or four numbers.
//!
//! Equal fractions have equal cross products, also modulo 2¹⁶. So a value is compared with all that
//! a few numbers make, side by side in 16-bit lanes, before any of their formulas is built.

use alloc::vec::Vec;
use core::{array::from_fn, num::Wrapping};

use crate::numbers::{Numbers, Split, Subset};

/// A fraction's two terms, modulo 2¹⁶.
pub(super) type Residue = [Wrapping<u16>; 2];

const LANES: usize = 8;

/// The values of two numbers.
const PAIR_VALUES: usize = 5;

/// The terms of a pair's values. The spare lanes repeat the first.
#[derive(Clone, Debug)]
#[repr(align(16))]
struct Pair {
    above: [Wrapping<u16>; LANES],
    below: [Wrapping<u16>; LANES],
}

impl Pair {
    fn new(low: Wrapping<u16>, high: Wrapping<u16>) -> Self {
        let (sum, one) = (high + low, Wrapping(1));
        Self {
            above: [sum, high - low, high * low, high, low, sum, sum, sum],
            below: [one, one, one, low, high, one, one, one],
        }
    }

    /// Marks the lanes in which some operator joins `a/b` and the pair's value into `above/below`.
    #[inline(always)]
    fn mark(&self, hits: &mut [u16; LANES], [a, b]: Residue, [above, below]: Residue) {
        let mask = |one, other| 0u16.wrapping_sub(u16::from(one == other));
        for (hit, (&c, &d)) in hits.iter_mut().zip(self.above.iter().zip(&self.below)) {
            let (left, right, wanted) = (a * below * d, b * below * c, b * above * d);
            *hit |= mask(left + right, wanted)
                | mask(left - right, wanted)
                | mask(right - left, wanted)
                | mask(a * below * c, wanted)
                | mask(left, b * above * c)
                | mask(right, a * above * d);
        }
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
        let is_plain = !numbers.options.numerals() && !numbers.options.powers();
        let count = if is_plain { numbers.all().len() } else { 0 };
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

    /// `false` only if the subset has three numbers, and they cannot make the value.
    pub(super) fn passes(&self, numbers: &Numbers, subset: Subset, value: Residue) -> bool {
        if self.pairs.is_empty() || subset.len() != 3 {
            return true;
        }
        let [x, y, z] = places(subset);
        let mut hits = [0; LANES];
        for (single, pair) in [(x, [y, z]), (y, [x, z]), (z, [x, y])] {
            self.pair(pair).mark(&mut hits, [at(numbers, single), Wrapping(1)], value);
        }
        hits != [0; LANES]
    }

    /// `false` only if the larger part has two numbers, and no operator makes the value of the parts.
    pub(super) fn passes_split(&self, numbers: &Numbers, split: Split, value: Residue) -> bool {
        if self.pairs.is_empty() || split.rest.len() != 2 {
            return true;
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
        hits != [0; LANES]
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
