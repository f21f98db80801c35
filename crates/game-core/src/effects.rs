//! Pieces, and what a move does to them.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::Display;

use crate::Named;

/// A piece on its point. Without type arguments, all three are names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Piece", concrete(P = String, S = String, K = String)))]
pub struct Placed<P = String, S = String, K = String> {
    /// Where it stands.
    pub point: P,
    /// Whose it is.
    pub side: S,
    /// What it is.
    pub kind: K,
}

impl<P: Display, S: Named, K: Named> Placed<P, S, K> {
    /// The same by name.
    pub fn by_name(&self) -> Placed {
        let (side, kind) = (self.side.name().into(), self.kind.name().into());
        Placed { point: self.point.to_string(), side, kind }
    }
}

/// A piece that moves.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(concrete(P = String, S = String, K = String)))]
#[non_exhaustive]
pub struct Moved<P = String, S = String, K = String> {
    /// The piece, where it starts.
    pub piece: Placed<P, S, K>,
    /// Where it lands on its way.
    pub via: Vec<P>,
    /// Where it ends.
    pub to: P,
}

/// What a move does on the board.
///
/// To apply it: take `removed` off; lift all of `moved`, and then put them down; put `added` on, in
/// the place of whatever stands there. So a promotion moves a pawn, and adds a queen.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(concrete(P = String, S = String, K = String)))]
#[non_exhaustive]
pub struct Effects<P = String, S = String, K = String> {
    /// The pieces that move. In castling the king is the first, unless it stays where it is.
    pub moved: Vec<Moved<P, S, K>>,
    /// The pieces that are captured.
    pub removed: Vec<Placed<P, S, K>>,
    /// The pieces that appear.
    pub added: Vec<Placed<P, S, K>>,
    /// The pieces that are jumped, whether or not they are captured.
    pub jumped: Vec<Placed<P, S, K>>,
}

impl<P, S, K> Default for Effects<P, S, K> {
    fn default() -> Self {
        Self { moved: Vec::new(), removed: Vec::new(), added: Vec::new(), jumped: Vec::new() }
    }
}

impl<P, S, K> Effects<P, S, K> {
    /// Adds a piece that lands on each of `landings` in turn.
    pub fn push_moved(&mut self, piece: Placed<P, S, K>, landings: impl IntoIterator<Item = P>) {
        let mut via: Vec<_> = landings.into_iter().collect();
        if let Some(to) = via.pop() {
            self.moved.push(Moved { piece, via, to });
        }
    }
}

impl<P: Display, S: Named, K: Named> Effects<P, S, K> {
    /// The same by name.
    pub fn by_name(&self) -> Effects {
        let pieces = |pieces: &[Placed<P, S, K>]| pieces.iter().map(Placed::by_name).collect();
        let moved = |Moved { piece, via, to }: &Moved<P, S, K>| Moved {
            piece: piece.by_name(),
            via: via.iter().map(P::to_string).collect(),
            to: to.to_string(),
        };
        Effects {
            moved: self.moved.iter().map(moved).collect(),
            removed: pieces(&self.removed),
            added: pieces(&self.added),
            jumped: pieces(&self.jumped),
        }
    }
}
