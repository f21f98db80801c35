//! Sets of a position's segments.

use core::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

/// The index that no segment has.
pub(super) const NO_SEGMENT: usize = 0;

/// Some segments of one kind, in `N` words.
#[derive(Clone, Copy)]
pub(super) struct Set<const N: usize>([u64; N]);

impl<const N: usize> Set<N> {
    pub(super) const EMPTY: Self = Self([0; N]);

    /// An index beyond the set's room wraps round.
    #[inline(always)]
    pub(super) fn single(segment: usize) -> Self {
        let mut set = Self::EMPTY;
        set.0[segment / 64 % N] = 1 << (segment % 64);
        set
    }

    /// Of eight segments from `start` on, those whose bytes are odd.
    #[inline(always)]
    pub(super) fn of_bytes(start: usize, bytes: u64) -> Self {
        let bits = (bytes & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let mut set = Self::EMPTY;
        set.0[start / 64 % N] = bits << (start % 64);
        if N > 1 && start / 64 + 1 < N {
            set.0[start / 64 + 1] = bits >> 1 >> (63 - start % 64);
        }
        set
    }

    #[inline(always)]
    pub(super) fn any(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) != 0
    }

    #[inline(always)]
    pub(super) fn only_if(self, condition: bool) -> Self {
        self & Self([u64::from(condition).wrapping_neg(); N])
    }

    /// Takes out the first segment. An empty set gives [`NO_SEGMENT`], which saves a branch.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> usize {
        let index = self.0.iter().position(|&word| word != 0).unwrap_or(0);
        let word = self.0[index];
        self.0[index] = word & word.wrapping_sub(1);
        64 * index + word.trailing_zeros() as usize % 64
    }

    #[inline(always)]
    pub(super) fn iter(mut self) -> impl Iterator<Item = usize> {
        core::iter::from_fn(
            #[inline(always)]
            move || self.any().then(|| self.pop()),
        )
    }
}

/// Some segments of both kinds: over a lone piece, and over several.
#[derive(Clone, Copy)]
#[repr(C, align(16))]
pub(super) struct Segments<const N: usize> {
    pub(super) lone: Set<N>,
    pub(super) several: Set<N>,
}

impl<const N: usize> Segments<N> {
    pub(super) const EMPTY: Self = Self { lone: Set::EMPTY, several: Set::EMPTY };

    #[inline(always)]
    pub(super) fn any(self) -> bool {
        (self.lone | self.several).any()
    }

    #[inline(always)]
    pub(super) fn of_kind(&mut self, is_lone: bool) -> &mut Set<N> {
        if is_lone { &mut self.lone } else { &mut self.several }
    }
}

macro_rules! operator {
    ($trait:ident $method:ident, $combine:expr $(, $assign_trait:ident $assign:ident)?) => {
        impl<const N: usize> $trait for Set<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for (own, other) in self.0.iter_mut().zip(other.0) {
                    *own = $combine(*own, other);
                }
                self
            }
        }

        impl<const N: usize> $trait for Segments<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, Self { lone, several }: Self) -> Self {
                Self { lone: self.lone.$method(lone), several: self.several.$method(several) }
            }
        }

        $(operator!(@ $assign_trait $assign $method, Set Segments);)?
    };
    (@ $trait:ident $assign:ident $method:ident, $($set:ident)+) => {$(
        impl<const N: usize> $trait for $set<N> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    )+};
}

operator!(BitAnd bitand, u64::bitand);
operator!(BitOr bitor, u64::bitor, BitOrAssign bitor_assign);
operator!(Sub sub, |own: u64, other: u64| own & !other, SubAssign sub_assign);
