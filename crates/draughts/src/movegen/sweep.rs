//! A search that follows all of a piece's captures at once, a jump at a time.
//!
//! It merges those that have taken the same pieces, since there are far fewer sets than orders.

use alloc::vec::Vec;
use core::mem;

use hashbrown::HashMap;

use super::search::jumps;
use super::thorough::Best;
use super::{Chase, Hunter, union};
use crate::geometry::{Bits, Lines};

/// A piece's best captures. It gives up after so many sets.
pub fn search<L: Lines>(hunter: Hunter<'_, L>, mut patience: usize) -> Option<Best<L::Set>> {
    let mut best = Best::default();
    let mut finish = |it: &Chase<L::Set>| best.add(hunter.rank(it), it.captured, it.stops);
    let goes_for_length = hunter.movement.priority.counts_pieces();
    let (mut chases, mut next) = (Vec::from([hunter.start()]), Vec::<Chase<L::Set>>::new());
    let mut places = HashMap::new();
    while !chases.is_empty() {
        patience = patience.checked_sub(chases.len())?;
        for chase in chases.drain(..) {
            let victims = hunter.victims(&chase);
            // If some of those merged here can go on, they outrank the ones that must stop.
            if goes_for_length && union(victims).is_empty() {
                finish(&chase);
            }
            for (victim, way) in jumps::<L>(&victims) {
                let jumped = hunter.jump(&chase, victim, way);
                if !goes_for_length && union(hunter.victims(&jumped)).is_empty() {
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
        mem::swap(&mut chases, &mut next);
    }
    Some(best)
}
