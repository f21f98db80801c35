use core::fmt;
use core::iter::FusedIterator;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign};
use core::ops::{Not, Shl, Shr, Sub, SubAssign};

/// A set of points as the bits of a `u32`, `u64` or `u128`.
///
/// `&`, `|`, `^`, `-` and `!` are the set operations, and `<<` and `>>` move every bit. The named
/// methods do the same in `const`. A point beyond the word's width is taken modulo that width.
#[doc(alias = "Bitboard")]
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(transparent)]
pub struct PointSet<Word>(pub Word);

/// A set of up to 32 points.
pub type Set32 = PointSet<u32>;
/// A set of up to 64 points.
pub type Set64 = PointSet<u64>;
/// A set of up to 128 points.
pub type Set128 = PointSet<u128>;

/// The points of a [`PointSet`], ascending.
#[derive(Clone, Debug)]
pub struct Points<Word>(Word);

macro_rules! operator {
    ($word:ty, $name:ident::$method:ident, $assign:ident::$assign_method:ident, $by:ident) => {
        impl $name for PointSet<$word> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.$by(other)
            }
        }

        impl $assign for PointSet<$word> {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$by(other);
            }
        }
    };
}

macro_rules! point_set {
    ($($word:ty),*) => {$(
        impl PointSet<$word> {
            /// No points.
            pub const EMPTY: Self = Self(0);
            /// Every bit of the word, whether or not a board has a point there.
            pub const FULL: Self = Self(!0);

            /// The set of one point.
            #[inline(always)]
            pub const fn single(point: u8) -> Self {
                Self((1 as $word).wrapping_shl(point as u32))
            }

            /// Whether there is no point.
            #[inline(always)]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether there is a point.
            #[inline(always)]
            pub const fn any(self) -> bool {
                self.0 != 0
            }

            /// Whether there are two points or more.
            #[inline(always)]
            pub const fn has_many(self) -> bool {
                self.without_first().any()
            }

            /// The number of points.
            #[inline(always)]
            pub const fn len(self) -> u32 {
                self.0.count_ones()
            }

            /// Whether `point` is in the set.
            #[inline(always)]
            pub const fn contains(self, point: u8) -> bool {
                self.intersects(Self::single(point))
            }

            /// Whether the sets share a point.
            #[inline(always)]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// Whether every point is also in `other`.
            #[inline(always)]
            pub const fn is_subset(self, other: Self) -> bool {
                self.difference(other).is_empty()
            }

            /// The set with `point` added.
            #[inline(always)]
            #[must_use]
            pub const fn with(self, point: u8) -> Self {
                self.union(Self::single(point))
            }

            /// The set with `point` removed.
            #[inline(always)]
            #[must_use]
            pub const fn without(self, point: u8) -> Self {
                self.difference(Self::single(point))
            }

            /// The set with its lowest point removed.
            #[inline(always)]
            #[must_use]
            pub const fn without_first(self) -> Self {
                Self(self.0 & self.0.wrapping_sub(1))
            }

            /// The points in either set.
            #[inline(always)]
            #[must_use]
            pub const fn union(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }

            /// The points in both sets.
            #[inline(always)]
            #[must_use]
            pub const fn intersection(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }

            /// The points that are not in `other`.
            #[inline(always)]
            #[must_use]
            pub const fn difference(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }

            /// The points in exactly one of the sets.
            #[inline(always)]
            #[must_use]
            pub const fn symmetric_difference(self, other: Self) -> Self {
                Self(self.0 ^ other.0)
            }

            /// The lowest point.
            #[inline(always)]
            pub const fn first(self) -> Option<u8> {
                if self.is_empty() { None } else { Some(self.0.trailing_zeros() as u8) }
            }

            /// The highest point.
            #[inline(always)]
            pub const fn last(self) -> Option<u8> {
                if self.is_empty() { None } else { Some(self.0.ilog2() as u8) }
            }

            /// Removes and returns the lowest point. This is how a `const fn` walks a set.
            #[inline(always)]
            pub const fn pop_first(&mut self) -> Option<u8> {
                let first = self.first();
                *self = self.without_first();
                first
            }

            /// The points, ascending.
            #[inline(always)]
            pub const fn iter(self) -> Points<$word> {
                Points(self.0)
            }
        }

        operator!($word, BitAnd::bitand, BitAndAssign::bitand_assign, intersection);
        operator!($word, BitOr::bitor, BitOrAssign::bitor_assign, union);
        operator!($word, BitXor::bitxor, BitXorAssign::bitxor_assign, symmetric_difference);
        operator!($word, Sub::sub, SubAssign::sub_assign, difference);

        impl Not for PointSet<$word> {
            type Output = Self;
            #[inline(always)]
            fn not(self) -> Self {
                Self(!self.0)
            }
        }

        impl Shl<u32> for PointSet<$word> {
            type Output = Self;
            #[inline(always)]
            fn shl(self, bits: u32) -> Self {
                Self(self.0 << bits)
            }
        }

        impl Shr<u32> for PointSet<$word> {
            type Output = Self;
            #[inline(always)]
            fn shr(self, bits: u32) -> Self {
                Self(self.0 >> bits)
            }
        }

        impl IntoIterator for PointSet<$word> {
            type Item = u8;
            type IntoIter = Points<$word>;
            #[inline(always)]
            fn into_iter(self) -> Points<$word> {
                self.iter()
            }
        }

        impl FromIterator<u8> for PointSet<$word> {
            fn from_iter<I: IntoIterator<Item = u8>>(points: I) -> Self {
                points.into_iter().fold(Self::EMPTY, Self::with)
            }
        }

        impl fmt::Debug for PointSet<$word> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        impl Iterator for Points<$word> {
            type Item = u8;

            #[inline(always)]
            fn next(&mut self) -> Option<u8> {
                let point = PointSet(self.0).first()?;
                self.0 &= self.0 - 1;
                Some(point)
            }

            #[inline(always)]
            fn size_hint(&self) -> (usize, Option<usize>) {
                let len = self.0.count_ones() as usize;
                (len, Some(len))
            }
        }

        impl DoubleEndedIterator for Points<$word> {
            #[inline(always)]
            fn next_back(&mut self) -> Option<u8> {
                let point = PointSet(self.0).last()?;
                self.0 ^= 1 << point;
                Some(point)
            }
        }

        impl ExactSizeIterator for Points<$word> {}
        impl FusedIterator for Points<$word> {}
    )*};
}

point_set!(u32, u64, u128);
