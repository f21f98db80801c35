//! Counting moves, with POPCNT and BMI1 where the processor has them and the build did not assume so.
#![allow(unsafe_code)]

use core::ops::ControlFlow::Continue;

use game_core::Color;

use super::{generate, sinks::Count};
use crate::{Position, Selection};

#[inline(always)]
pub fn count_moves(position: &Position) -> usize {
    match position.turn {
        Color::White => fastest::<true>(position),
        Color::Black => fastest::<false>(position),
    }
}

#[inline(always)]
fn fastest<const WHITE: bool>(position: &Position) -> usize {
    #[cfg(all(feature = "std", target_arch = "x86_64", not(target_feature = "popcnt")))]
    {
        #[target_feature(enable = "popcnt,bmi1")]
        fn with_popcnt<const WHITE: bool>(position: &Position) -> usize {
            count::<WHITE>(position)
        }

        if std::is_x86_feature_detected!("popcnt") && std::is_x86_feature_detected!("bmi1") {
            // SAFETY: the function is safe code that needs only the features just detected.
            return unsafe { with_popcnt::<WHITE>(position) };
        }
    }
    as_built::<WHITE>(position)
}

/// Inlined into a loop over siblings, it shares work among them. That costs 2 kB a side at each
/// call, so only a build for a recent processor, which asks for speed, pays it.
#[cfg_attr(target_feature = "popcnt", inline(always))]
#[cfg_attr(not(target_feature = "popcnt"), inline(never))]
fn as_built<const WHITE: bool>(position: &Position) -> usize {
    count::<WHITE>(position)
}

#[inline(always)]
fn count<const WHITE: bool>(position: &Position) -> usize {
    let (us, mut count) = (if WHITE { Color::White } else { Color::Black }, Count(0));
    let Continue(()) = generate(position, us, Selection::ALL, &mut count);
    count.0 as usize
}

#[cfg(test)]
mod tests {
    use game_core::{Position as _, Rng};

    use super::*;

    /// On most machines no other test reaches this path.
    #[test]
    fn the_portable_count_is_the_length_of_the_list() {
        let mut rng = Rng::new(1);
        for start in (0..960).step_by(16) {
            let mut position = Position::chess960(start).unwrap();
            for _ in 0..200 {
                let count = if position.turn == Color::White {
                    as_built::<true>
                } else {
                    as_built::<false>
                };
                let moves = position.legal_moves();
                assert_eq!(count(&position), moves.len(), "{position}");
                let Some(&mv) = rng.pick(&moves) else { break };
                position.play_unchecked(mv);
            }
        }
    }
}
