//! Symmetries and move indices, for self-play and learning.

use core::fmt::Debug;

use crate::Position;

/// A game whose positions can be turned or mirrored, and whose moves have fixed numbers.
///
/// ```
/// use chess::Symmetry;
/// use game_core::prelude::*;
///
/// let position = chess::Position::default();
/// let image = position.transformed(Symmetry::SwapSides).unwrap();
/// let mv = position.transform_move("e2e4".parse()?, Symmetry::SwapSides);
/// assert_eq!(image.write_move(mv), "e7e5");
///
/// // Castling rights tell left from right.
/// assert_eq!(position.transformed(Symmetry::MirrorFiles), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
    ///
    /// ```
    /// # use game_core::prelude::*;
    /// let position = chess::Position::default();
    /// let mut mask = vec![false; position.move_index_count()];
    /// for mv in position.legal_moves() {
    ///     mask[position.move_index(mv)] = true;
    /// }
    /// assert_eq!(mask.iter().filter(|&&is_legal| is_legal).count(), 20);
    /// ```
    fn move_index(&self, mv: Self::Move) -> usize;
}
