//! Symmetries, and the fixed index of a move.

use game_core::Symmetric;

use super::Position;
use crate::{Move, Promotion, Symmetry, symmetry::promotion_path};

const KING_PROMOTIONS: usize = 4168;
const DROPS: usize = KING_PROMOTIONS + 24;

impl Symmetric for Position {
    type Symmetry = Symmetry;

    fn symmetries(&self) -> &'static [Symmetry] {
        match self.variant.symmetries {
            all if self.castling_rooks().is_empty() => all,
            all if all.contains(&Symmetry::SwapSides) => self.chess.symmetries(),
            _ => &[Symmetry::Identity],
        }
    }

    fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        let chess = self.chess.transformed(symmetry)?;
        let mut image = Self { chess, promoted: symmetry.set(self.promoted), ..*self };
        if symmetry.swaps_sides() {
            image.pockets.reverse();
            image.remaining_checks.iter_mut().for_each(|checks| checks.reverse());
        }
        self.symmetries().contains(&symmetry).then_some(image)
    }

    fn transform_move(&self, mv: Move, symmetry: Symmetry) -> Move {
        self.chess.transform_move(mv, symmetry)
    }

    /// 4,512, in every variant.
    fn move_index_count(&self) -> usize {
        DROPS + 5 * 64
    }

    /// As in chess. A promotion to a king is `4168 + 3 * file + way`, and a drop is
    /// `4192 + 64 * piece + square`, where `piece` runs from 0 for a pawn to 4 for a queen.
    fn move_index(&self, mv: Move) -> usize {
        match (mv.dropped(), mv.promotion()) {
            (Some(role), _) => DROPS + 64 * role as usize + mv.to().slot(),
            (_, Some(Promotion::King)) => KING_PROMOTIONS + promotion_path(mv),
            _ => self.chess.move_index(mv),
        }
    }
}
