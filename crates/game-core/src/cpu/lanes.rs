//! Four bitboards in one AVX2 register.
#![allow(unsafe_code)]

use core::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};
#[cfg(target_arch = "x86_64")]
use core::{arch::x86_64::*, mem::transmute};

use super::Avx2;

/// Four 64-bit words that are worked on side by side. Each operator acts on each word, and `+` and
/// `-` wrap.
///
/// Use it inside [`Avx2::run`]. Elsewhere it is still right, but each operation is a call.
///
/// ```
/// use game_core::cpu::{Avx2, Lanes};
///
/// if let Some(avx2) = Avx2::detect() {
///     let sets = Lanes::new(avx2, [0b1, 0b11, 0b111, 0]);
///     assert_eq!((sets | sets << 8).count_ones().to_array(), [2, 4, 6, 0]);
/// }
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Lanes(Register);

#[cfg(target_arch = "x86_64")]
type Register = __m256i;
/// No other processor gives an `Avx2`, so there are no lanes there.
#[cfg(not(target_arch = "x86_64"))]
type Register = core::convert::Infallible;

/// Evaluates intrinsics on the register of some `Lanes`, among others.
macro_rules! avx2 {
    ($lanes:expr, $intrinsics:expr) => {{
        #[cfg(target_arch = "x86_64")]
        // SAFETY: the first `Lanes` can be made only from an `Avx2`. None of these intrinsics
        // touches memory, and any 256 bits are valid both as a register and as four words.
        unsafe {
            $intrinsics
        }
        #[cfg(not(target_arch = "x86_64"))]
        match $lanes.0 {}
    }};
}

#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
impl Lanes {
    /// These four words.
    #[inline(always)]
    pub fn new(_: Avx2, words: [u64; 4]) -> Self {
        #[cfg(target_arch = "x86_64")]
        // SAFETY: any 256 bits are a valid register.
        return Self(unsafe { transmute::<[u64; 4], __m256i>(words) });
        #[cfg(not(target_arch = "x86_64"))]
        unreachable!("only x86-64 has AVX2")
    }

    /// The same word four times.
    #[inline(always)]
    pub fn splat(avx2: Avx2, word: u64) -> Self {
        Self::new(avx2, [word; 4])
    }

    /// The four words.
    #[inline(always)]
    pub fn to_array(self) -> [u64; 4] {
        avx2!(self, transmute::<__m256i, [u64; 4]>(self.0))
    }

    /// All ones in each word that is zero, and zero in the others.
    #[inline(always)]
    pub fn where_zero(self) -> Self {
        avx2!(self, Self(_mm256_cmpeq_epi64(self.0, _mm256_setzero_si256())))
    }

    /// The top bit of each word, the first word's lowest.
    #[inline(always)]
    pub fn top_bits(self) -> u8 {
        avx2!(self, _mm256_movemask_pd(_mm256_castsi256_pd(self.0)) as u8)
    }

    /// Whether any bit of any word is set.
    #[inline(always)]
    pub fn any(self) -> bool {
        avx2!(self, _mm256_testz_si256(self.0, self.0) == 0)
    }

    /// The number of ones in each word.
    #[inline(always)]
    pub fn count_ones(self) -> Self {
        avx2!(self, {
            let ones = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
            let (ones, nibble) = (_mm256_broadcastsi128_si256(ones), _mm256_set1_epi8(15));
            let low = _mm256_shuffle_epi8(ones, _mm256_and_si256(self.0, nibble));
            let high = _mm256_shuffle_epi8(ones, _mm256_and_si256((self >> 4).0, nibble));
            Self(_mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256()))
        })
    }

    /// The sum of the four words.
    #[inline(always)]
    pub fn sum(self) -> u64 {
        self.to_array().into_iter().fold(0, u64::wrapping_add)
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $intrinsic:ident,)*) => {$(
        #[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
        impl $operator for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                avx2!(self, Self($intrinsic(self.0, other.0)))
            }
        }

        /// With the same word in each lane.
        impl $operator<u64> for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, word: u64) -> Self {
                self.$method(Self::splat(Avx2(()), word))
            }
        }
    )*};
}

operators! {
    BitAnd bitand _mm256_and_si256,
    BitOr bitor _mm256_or_si256,
    BitXor bitxor _mm256_xor_si256,
    Add add _mm256_add_epi64,
    Sub sub _mm256_sub_epi64,
    Shl shl _mm256_sllv_epi64,
    Shr shr _mm256_srlv_epi64,
}

impl Not for Lanes {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ u64::MAX
    }
}
