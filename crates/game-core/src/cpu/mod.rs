//! Choosing the processor's instructions at run time.
//!
//! A plain build for x86-64 may use only the instructions of 2003. Nearly every processor since
//! 2013 also has AVX2, BMI and POPCNT, which make bitboards much faster. [`accelerated`] compiles a
//! piece of work both ways, and runs the copy that suits the processor.
//!
//! The environment variable `QILU_PORTABLE`, set to anything, chooses the portable copy. Without
//! `std`, or in a build that already assumes the newer instructions, nothing is detected.
#![allow(unsafe_code)]

mod lanes;

pub use lanes::Lanes;

/// Runs `work`, compiled for the newer instructions if the processor has them.
///
/// Only what is inlined into `work` is compiled for them, so mark the closure `#[inline(always)]`.
/// A recursive function wraps its own body. The choice costs one predictable branch.
///
/// ```
/// use game_core::{Position, cpu::accelerated};
///
/// fn positions_below(position: &chess::Position, depth: u8) -> u64 {
///     accelerated(
///         #[inline(always)]
///         || {
///             let mut count = 1;
///             if depth > 0 {
///                 position.for_each_child(|_, child| count += positions_below(child, depth - 1));
///             }
///             count
///         },
///     )
/// }
///
/// assert_eq!(positions_below(&chess::Position::default(), 2), 1 + 20 + 400);
/// ```
#[inline(always)]
pub fn accelerated<R>(work: impl FnOnce() -> R) -> R {
    // Out of line, so that nested work is not compiled again inside each copy of the outer.
    #[inline(never)]
    fn portable<R>(work: impl FnOnce() -> R) -> R {
        work()
    }

    match Avx2::detect() {
        Some(avx2) => avx2.run(work),
        None if IS_DETECTED => portable(work),
        None => work(),
    }
}

const IS_ASSUMED: bool = cfg!(all(
    target_arch = "x86_64",
    target_feature = "avx2",
    target_feature = "bmi1",
    target_feature = "bmi2",
    target_feature = "lzcnt",
    target_feature = "popcnt",
));
const IS_DETECTED: bool = cfg!(all(target_arch = "x86_64", feature = "std")) && !IS_ASSUMED;

/// The proof that the processor has AVX2, BMI1, BMI2, LZCNT and POPCNT.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    /// The proof, on a processor that has the instructions.
    #[inline(always)]
    pub fn detect() -> Option<Self> {
        (IS_ASSUMED || is_found()).then_some(Self(()))
    }

    /// Runs `work`, compiled for the instructions. Mark the closure `#[inline(always)]`.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[cfg(target_arch = "x86_64")]
        if IS_DETECTED {
            #[inline]
            #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
            fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
                work()
            }
            // SAFETY: only `detect` makes an `Avx2`, and it found each of these features.
            return unsafe { with_avx2(work) };
        }
        work()
    }
}

#[cfg(all(target_arch = "x86_64", feature = "std"))]
#[inline(always)]
fn is_found() -> bool {
    extern crate std;
    use std::{env, is_x86_feature_detected as has, sync::LazyLock};

    static IS_FOUND: LazyLock<bool> = LazyLock::new(|| {
        let has_all = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt");
        has_all && has!("popcnt") && env::var_os("QILU_PORTABLE").is_none()
    });
    *IS_FOUND
}

#[cfg(not(all(target_arch = "x86_64", feature = "std")))]
#[inline(always)]
fn is_found() -> bool {
    false
}
