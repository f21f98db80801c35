//! Testing many bytes at once. A loop over a word's few bytes would end at a guess of the
//! processor's, and mostly at a wrong one.

#[allow(deprecated, unused_imports, reason = "`simd_eq` needs no trait from wide 1.5 on")]
use wide::CmpEq;
use wide::u8x32;

pub const LANES: usize = 32;

/// Some bytes of text. Each test gives `0xff` for a byte that passes, and `0` for one that fails.
#[derive(Clone, Copy)]
pub struct Lanes(u8x32);

impl Lanes {
    /// The first bytes of a text, with zeros after its end.
    #[inline(always)]
    pub fn of(bytes: &[u8]) -> Self {
        Self(match bytes.first_chunk::<LANES>() {
            Some(&block) => block.into(),
            None => padded(bytes).into(),
        })
    }

    #[inline(always)]
    pub fn equal_to(self, wanted: u8) -> u8x32 {
        self.0.simd_eq(u8x32::splat(wanted))
    }

    #[inline(always)]
    pub fn within(self, low: u8, high: u8) -> u8x32 {
        let above_low = self.0 - u8x32::splat(low);
        above_low.min(u8x32::splat(high - low)).simd_eq(above_low)
    }

    #[inline(always)]
    pub fn any_of<const N: usize>(self, wanted: &[u8; N]) -> u8x32 {
        wanted.iter().fold(u8x32::splat(0), |any, &byte| any | self.equal_to(byte))
    }

    #[inline(always)]
    pub fn letters(self) -> u8x32 {
        Self(self.0 | u8x32::splat(0x20)).within(b'a', b'z')
    }
}

#[cold]
fn padded(bytes: &[u8]) -> [u8; LANES] {
    let mut block = [0; LANES];
    block[..bytes.len()].copy_from_slice(bytes);
    block
}

/// How many bytes at the start pass a test, which a zero must fail.
#[inline(always)]
pub fn prefix_length(bytes: &[u8], test: impl Fn(Lanes) -> u8x32) -> usize {
    let mut length = 0;
    loop {
        let count = test(Lanes::of(&bytes[length..])).to_bitmask().trailing_ones() as usize;
        if count < LANES {
            return length + count;
        }
        length += LANES;
    }
}
