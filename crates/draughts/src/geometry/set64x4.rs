//! Four bitboards side by side.

use core::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use boardgeom::{PointSet, Set128};
use game_core::cpu::{Avx2, Lanes};

use super::{Bits, Bitwise};

/// A bitboard in each lane. As for one, `-` is the difference of sets.
#[derive(Clone, Copy)]
pub struct Set64x4(pub Lanes);

impl Set64x4 {
    /// These sets, each of one word.
    #[inline(always)]
    pub fn new(avx2: Avx2, [a, b, c, d]: [impl Bits; 4]) -> Self {
        let [a, b, c, d] = [a.widen(), b.widen(), c.widen(), d.widen()];
        Self(Lanes::new(avx2, [a.0 as u64, b.0 as u64, c.0 as u64, d.0 as u64]))
    }

    #[inline(always)]
    pub fn splat(avx2: Avx2, set: impl Bits) -> Self {
        Self::new(avx2, [set; 4])
    }

    #[inline(always)]
    pub fn get<Set: Bits>(self, lane: u8) -> Set {
        Set::narrow(PointSet(self.0.to_array()[usize::from(lane) % 4].into()))
    }

    /// Whether any lane has a point.
    #[inline(always)]
    pub fn any(self) -> bool {
        self.0.any()
    }

    /// The number of points in each lane.
    #[inline(always)]
    pub fn len(self) -> Lanes {
        self.0.count_ones()
    }

    /// Every point in the lanes that are empty, and none in the others.
    #[inline(always)]
    pub fn where_empty(self) -> Self {
        Self(self.0.where_zero())
    }

    /// Every point up to each lane's first, and that too.
    #[inline(always)]
    pub fn up_to_first(self) -> Self {
        Self(self.0 ^ (self.0 - 1))
    }

    /// Each lane without its first point.
    #[inline(always)]
    pub fn without_first(self) -> Self {
        Self(self.0 & (self.0 - 1))
    }
}

impl Bitwise for Set64x4 {
    #[inline(always)]
    fn within(self, mask: Set128) -> Self {
        Self(self.0 & mask.0 as u64)
    }

    #[inline(always)]
    fn only_if(self, condition: bool) -> Self {
        Self(self.0 & u64::from(condition).wrapping_neg())
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident($lanes:ident, $other:ident: $type:ty) $result:expr;)+) => {$(
        impl $operator<$type> for Set64x4 {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $other: $type) -> Self {
                let $lanes = self.0;
                Self($result)
            }
        }
    )+};
}

operators! {
    BitAnd bitand(lanes, other: Self) lanes & other.0;
    BitOr bitor(lanes, other: Self) lanes | other.0;
    BitXor bitxor(lanes, other: Self) lanes ^ other.0;
    Sub sub(lanes, other: Self) lanes & !other.0;
    Shl shl(lanes, bits: u32) lanes << u64::from(bits);
    Shr shr(lanes, bits: u32) lanes >> u64::from(bits);
}

impl Not for Set64x4 {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}
