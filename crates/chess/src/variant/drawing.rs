//! The board with its pockets and checks, and its moves, for a diagram.

use alloc::string::ToString;

use diagram::{Drawable, Scene, Trace};
use game_core::Position as _;

use super::{Point, Position, Rules, Setup};
use crate::{Color, Move, Piece, Role, Square, drawing::figure};

const DROPPED: [Role; 5] = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

impl Setup {
    /// The board with its pieces, whatever its faults.
    pub fn scene(&self, rules: Rules) -> Scene {
        self.assume_valid(rules).scene()
    }
}

impl Drawable for Position {
    fn scene(&self) -> Scene {
        let mut scene = self.chess.scene();
        if self.variant.has_drops {
            let pocket = |piece: Piece| {
                let count = self.pocket(piece.color, piece.role);
                (Point::Pocket(piece).to_string(), figure(piece), count)
            };
            let row = |color| DROPPED.map(|role| pocket(Piece { color, role })).into();
            scene = scene.with_pockets([Color::White, Color::Black].map(row));
        }
        if let Some([white, black]) = self.remaining_checks() {
            scene =
                scene.with_tallies([(Color::White.into(), white), (Color::Black.into(), black)]);
        }
        scene
    }

    /// A drop starts in its pocket, and an explosion passes all that it takes.
    fn trace(&self, mv: Move) -> Trace {
        if let Some(role) = mv.dropped() {
            let pocket = Point::Pocket(Piece { color: self.turn(), role });
            Trace::new([pocket, mv.to().into()], [])
        } else if let Some(squares) = self.blown_up_by(mv) {
            Trace::new([mv.from(), mv.to()], Square::all_in(squares).filter(|&it| it != mv.from()))
        } else {
            self.chess.trace(mv)
        }
    }
}
