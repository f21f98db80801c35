//! What a search has learnt of the win in one position.

use smallvec::SmallVec;

use super::clocks::Counts;

/// The plies of a win that the rules prevent.
pub const NEVER: u16 = u16::MAX;

/// Lower counts never hinder the winner, so a bound holds for other counts too.
#[derive(Default)]
pub struct Bounds(SmallVec<[Bound; 1]>);

/// With these counts, the win takes at most so many plies, or at least so many.
struct Bound {
    counts: Counts,
    plies: u16,
    is_upper: bool,
}

impl Bounds {
    /// The plies of a win within `limit`, or a greater number below which there is none.
    pub fn settle(&self, counts: &Counts, limit: u16) -> Option<u16> {
        let settles = |it: &&Bound| it.is_upper == (it.plies <= limit) && it.holds_for(counts);
        self.0.iter().find(settles).map(|bound| bound.plies)
    }

    /// Adds what a search with this limit found.
    pub fn add(&mut self, counts: Counts, plies: u16, limit: u16) {
        let new = Bound { counts, plies, is_upper: plies <= limit };
        self.0.retain(|old| {
            let is_as_tight = if new.is_upper { plies <= old.plies } else { plies >= old.plies };
            !(old.is_upper == new.is_upper && is_as_tight && new.holds_for(&old.counts))
        });
        self.0.push(new);
    }
}

impl Bound {
    fn holds_for(&self, counts: &Counts) -> bool {
        if self.is_upper { counts.are_within(&self.counts) } else { self.counts.are_within(counts) }
    }
}
