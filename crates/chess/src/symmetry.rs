//! Symmetries, and the fixed index of a move.

use boardgeom::Transform;
use game_core::Symmetric;

use crate::{Bitboard, Move, Position, Promotion, Square, square::GEOMETRY};

/// A way to mirror a chess position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// No change.
    Identity,
    /// Top and bottom change places, and so do the colours.
    SwapSides,
    /// Left and right change places. It needs a position without castling rights.
    MirrorFiles,
    /// Both of those.
    HalfTurn,
}

game_core::names!(Symmetry, "symmetry" {
    Identity => "identity",
    SwapSides => "swap-sides",
    MirrorFiles => "mirror-files",
    HalfTurn => "half-turn",
});

impl Symmetry {
    fn geometry(self) -> &'static boardgeom::Symmetry<u64> {
        static ALL: [boardgeom::Symmetry<u64>; 4] = [
            GEOMETRY.symmetry(Transform::IDENTITY).unwrap(),
            GEOMETRY.symmetry(Transform::MIRROR_RANKS).unwrap(),
            GEOMETRY.symmetry(Transform::MIRROR_FILES).unwrap(),
            GEOMETRY.symmetry(Transform::HALF_TURN).unwrap(),
        ];
        &ALL[self as usize]
    }

    pub(crate) fn set(self, set: Bitboard) -> Bitboard {
        self.geometry().set(set)
    }

    pub(crate) fn swaps_sides(self) -> bool {
        matches!(self, Self::SwapSides | Self::HalfTurn)
    }

    fn square(self, square: Square) -> Square {
        Square::wrapping(self.geometry().point(square.index()))
    }
}

impl Symmetric for Position {
    type Symmetry = Symmetry;

    fn symmetries(&self) -> &'static [Symmetry] {
        use Symmetry::*;
        if self.castling_rooks.any() {
            &[Identity, SwapSides]
        } else {
            &[Identity, SwapSides, MirrorFiles, HalfTurn]
        }
    }

    fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        let mut image = Self {
            board: self.board.map(|set| symmetry.set(set)),
            castling_rooks: symmetry.set(self.castling_rooks),
            en_passant: self.en_passant.map(|square| symmetry.square(square)),
            ..*self
        };
        if symmetry.swaps_sides() {
            image.board.colors.reverse();
            image.turn = !image.turn;
        }
        self.symmetries().contains(&symmetry).then_some(image)
    }

    fn transform_move(&self, mv: Move, symmetry: Symmetry) -> Move {
        let kind = mv.0 ^ Move::new(mv.from(), mv.to()).0;
        Move(Move::new(symmetry.square(mv.from()), symmetry.square(mv.to())).0 | kind)
    }

    /// 4,168.
    fn move_index_count(&self) -> usize {
        64 * 64 + 8 * 3 * 3
    }

    /// `64 * from + to`, for a queen's promotion too. Any other promotion is
    /// `4096 + 9 * file + 3 * way + piece`, where `file` is the pawn's, `way` is 0, 1 or 2 from
    /// left to right, and `piece` is 0 for a knight, 1 for a bishop and 2 for a rook. No two legal
    /// moves share an index.
    fn move_index(&self, mv: Move) -> usize {
        let (from, to) = (mv.from(), mv.to());
        match mv.promotion() {
            None | Some(Promotion::Queen) => 64 * from.slot() + to.slot(),
            Some(promotion) => 4096 + 3 * promotion_path(mv) + promotion as usize - 1,
        }
    }
}

/// `3 * file + way`, below 24.
pub(crate) fn promotion_path(mv: Move) -> usize {
    let (from, to) = (mv.from().file(), mv.to().file());
    3 * usize::from(from) + (to.cmp(&from) as isize + 1) as usize
}
