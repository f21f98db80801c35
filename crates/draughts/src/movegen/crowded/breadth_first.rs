//! A search that follows all of a piece's captures at once, a jump at a time.
//!
//! It merges those that have taken the same pieces, since there are far fewer sets than orders.

use alloc::vec::Vec;
use core::mem;

use hashbrown::HashMap;

use super::best::Best;
use crate::geometry::{Bits, Lines};
use crate::movegen::directions::{jumps, union};
use crate::movegen::jump::{Capturer, PartialCapture};

/// A piece's best captures. It gives up after so many sets.
pub fn search<L: Lines>(capturer: Capturer<'_, L>, mut limit: usize) -> Option<Best<L::Set>> {
    let mut best = Best::default();
    let mut finish =
        |it: &PartialCapture<L::Set>| best.add(capturer.rank(it), it.captured, it.stops);
    let goes_for_length = capturer.movement.priority.counts_pieces();
    let (mut partials, mut next) =
        (Vec::from([capturer.start()]), Vec::<PartialCapture<L::Set>>::new());
    let mut places = HashMap::new();
    while !partials.is_empty() {
        limit = limit.checked_sub(partials.len())?;
        for partial in partials.drain(..) {
            let victims = capturer.victims(&partial);
            // If some of those merged here can go on, they outrank the ones that must stop.
            if goes_for_length && union(victims).is_empty() {
                finish(&partial);
            }
            for (victim, way) in jumps::<L>(&victims) {
                let jumped = capturer.jump(&partial, victim, way);
                if !goes_for_length && union(capturer.victims(&jumped)).is_empty() {
                    finish(&jumped);
                }
                let key = (jumped.captured, jumped.ways, jumped.is_king, jumped.king_order);
                let place = *places.entry(key).or_insert(next.len() as u32);
                match next.get_mut(place as usize) {
                    Some(same) => {
                        (same.at, same.stops) = (same.at | jumped.at, same.stops | jumped.stops)
                    }
                    None => next.push(jumped),
                }
            }
        }
        places.clear();
        mem::swap(&mut partials, &mut next);
    }
    Some(best)
}
