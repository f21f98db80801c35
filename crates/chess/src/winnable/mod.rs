//! Whether a side can still mate (FIDE 5.1.2, 5.2.2 and 6.9).
//!
//! The outline is that of Miguel Ambrona, "A Practical Algorithm for Chess Unwinnability" (2022):
//! static analysis rules mates out, and a search settles the rest. Guesses, which are all in
//! `signs` and `helpmate`, only decide where the work goes. They never decide an answer.

mod explorer;
mod helpmate;
mod mate;
mod proof;
mod reach;
mod signs;
mod steps;

use alloc::vec::Vec;

use crate::{Color, Move, Position};

/// Whether a side can mate by some series of legal moves, with the other side's help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Winnability {
    /// It can, by these moves of both sides. They need not be the fewest.
    Yes(Vec<Move>),
    /// It cannot, whatever is played.
    No,
    /// The budget did not settle it.
    Unknown,
}

impl Winnability {
    /// Yes or no, if it is known.
    pub fn to_bool(&self) -> Option<bool> {
        (*self != Self::Unknown).then_some(*self != Self::No)
    }

    /// The moves that mate. There are none unless the answer is yes.
    pub fn line(&self) -> &[Move] {
        if let Self::Yes(line) = self { line } else { &[] }
    }
}

/// How much work [`Position::winnability`] may do. Work is counted and not timed, so the answer is
/// the same on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Budget {
    /// Up to about 30 ms. It says no just where a flag fall or a resignation draws.
    Small,
    /// Up to about a second, and 300 MB.
    Large,
}

game_core::names!(Budget, "budget" { Small => "small", Large => "large" });

// In the explorer's units of work.
const SMALL_PROOF: u32 = 700_000;
const SMALL_HELPMATE: u32 = 200_000;
const LARGE_HELPMATE: u32 = 40_000_000;
/// A game may ask about a dead position at every ply, and for both sides.
const DEAD_POSITION_PROOF: u32 = SMALL_PROOF / 4;

impl Position {
    /// Whether `winner` can still mate. The answer may be unknown, but it is never wrong.
    ///
    /// The move counters are ignored, and so are draws by repetition. If a king is missing, the
    /// answer is unknown.
    ///
    /// ```
    /// use chess::{Budget, Color, Position, Winnability, prelude::*};
    ///
    /// let locked: Position = "4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w".parse()?;
    /// assert_eq!(locked.winnability(Color::White, Budget::Small), Winnability::No);
    ///
    /// let mut position: Position = "4k3/p7/8/8/8/8/8/4KN2 w".parse()?;
    /// let Winnability::Yes(line) = position.winnability(Color::White, Budget::Large) else {
    ///     panic!("Black's pawn can help the knight");
    /// };
    /// line.into_iter().try_for_each(|mv| position.play(mv))?;
    /// assert_eq!(position.outcome().unwrap().winner, Some(Color::White));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "helpmate", alias = "unwinnable", alias = "dead")]
    pub fn winnability(&self, winner: Color, budget: Budget) -> Winnability {
        if self.cannot_mate(winner) {
            return Winnability::No;
        }
        match budget {
            _ if self.lacks_a_king() => Winnability::Unknown,
            Budget::Large => helpmate::search(self, winner, LARGE_HELPMATE),
            Budget::Small => match helpmate::search(self, winner, SMALL_HELPMATE) {
                // A flag fall would not see this.
                Winnability::No => Winnability::Unknown,
                found => found,
            },
        }
    }

    /// Whether the small budget shows that `winner` cannot mate.
    pub(crate) fn cannot_mate(&self, winner: Color) -> bool {
        !self.lacks_a_king() && proof::cannot_mate(self, winner, SMALL_PROOF, signs::looks_open)
    }

    /// Whether a quick look shows that neither side can mate.
    pub(crate) fn is_dead(&self) -> bool {
        signs::looks_dead(self) && self.neither_can_mate()
    }

    /// The same, and far quicker, if the position before the last move was not dead.
    #[inline]
    pub(crate) fn has_just_died(&self) -> bool {
        signs::looks_newly_dead(self) && self.neither_can_mate()
    }

    fn neither_can_mate(&self) -> bool {
        let cannot_mate =
            |winner| proof::cannot_mate(self, winner, DEAD_POSITION_PROOF, signs::looks_alive);
        !self.lacks_a_king() && cannot_mate(Color::White) && cannot_mate(Color::Black)
    }
}
