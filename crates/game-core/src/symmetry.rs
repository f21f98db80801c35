//! Symmetries and move indices, for self-play and learning.

use core::fmt::Debug;

use crate::Position;

/// A game whose positions can be turned or mirrored, and whose moves have fixed numbers.
pub trait Symmetric: Position {
    /// A way to turn or mirror the board, perhaps exchanging the sides.
    type Symmetry: Copy + Eq + Debug + 'static;

    /// The symmetries under which this position plays the same game, the identity first.
    fn symmetries(&self) -> &'static [Self::Symmetry];

    /// The image of this position, or `None` if `symmetry` is not among its own.
    fn transformed(&self, symmetry: Self::Symmetry) -> Option<Self>;

    /// The image of a legal move, under one of this position's symmetries.
    fn transform_move(&self, mv: Self::Move, symmetry: Self::Symmetry) -> Self::Move;

    /// The size of a table with a place for every [`move_index`](Self::move_index) on this board.
    fn move_index_count(&self) -> usize;

    /// A legal move's place in such a table, the same in every release. Each game documents its
    /// layout, and whether two legal moves can share a place.
    fn move_index(&self, mv: Self::Move) -> usize;
}
