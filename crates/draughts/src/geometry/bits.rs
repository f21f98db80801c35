//! One interface to the sets of one word and of two.

use core::hash::Hash;
use core::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not, Shl, Shr, Sub};

use boardgeom::{PointSet, Set128};

/// What can be done to a whole bitboard, or to [several side by side](super::Set64x4).
pub trait Bitwise:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Sub<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// The part that lies in `mask`.
    fn within(self, mask: Set128) -> Self;

    /// The set if `condition` holds, and else none.
    fn only_if(self, condition: bool) -> Self;
}

/// A bitboard. The methods are those of [`PointSet`].
pub trait Bits:
    Bitwise + Eq + Hash + Default + IntoIterator<Item = u8> + BitOrAssign + 'static
{
    const EMPTY: Self;

    fn narrow(set: Set128) -> Self;
    fn widen(self) -> Set128;
    fn single(point: u8) -> Self;
    fn len(self) -> u32;
    fn has_many(self) -> bool;
    fn contains(self, point: u8) -> bool;

    /// The set of the first point, if there is one.
    fn first(self) -> Self;

    /// Moves every bit up, and those that leave the word in at its other end.
    fn rotate(self, bits: u8) -> Self;

    /// Every bit from the last of `before` to the first of `after`, or to the word's end where
    /// one of them is empty.
    fn span(before: Self, after: Self) -> Self;

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::EMPTY
    }

    #[inline(always)]
    fn intersects(self, other: Self) -> bool {
        (self & other).any()
    }

    #[inline(always)]
    fn with(self, point: u8) -> Self {
        self | Self::single(point)
    }

    #[inline(always)]
    fn without(self, point: u8) -> Self {
        self - Self::single(point)
    }
}

macro_rules! bits {
    ($($word:ty),*) => {$(
        impl Bitwise for PointSet<$word> {
            #[inline(always)]
            fn within(self, mask: Set128) -> Self {
                self & Self::narrow(mask)
            }

            #[inline(always)]
            fn only_if(self, condition: bool) -> Self {
                Self(self.0 & <$word>::from(condition).wrapping_neg())
            }
        }

        impl Bits for PointSet<$word> {
            const EMPTY: Self = Self(0);

            #[inline(always)]
            fn narrow(set: Set128) -> Self {
                Self(set.0 as $word)
            }

            #[inline(always)]
            fn widen(self) -> Set128 {
                PointSet(self.0.into())
            }

            #[inline(always)]
            fn single(point: u8) -> Self {
                Self::single(point)
            }

            #[inline(always)]
            fn len(self) -> u32 {
                self.len()
            }

            #[inline(always)]
            fn has_many(self) -> bool {
                self.has_many()
            }

            #[inline(always)]
            fn contains(self, point: u8) -> bool {
                self.contains(point)
            }

            #[inline(always)]
            fn first(self) -> Self {
                Self(self.0 & self.0.wrapping_neg())
            }

            #[inline(always)]
            fn rotate(self, bits: u8) -> Self {
                Self(self.0.rotate_left(bits.into()))
            }

            #[inline(always)]
            fn span(before: Self, after: Self) -> Self {
                // Taking the one bit from `after` borrows through every bit up to its first.
                Self(after.0 ^ after.0.wrapping_sub(1 << (before.0 | 1).ilog2()))
            }
        }
    )*};
}

bits!(u64, u128);
