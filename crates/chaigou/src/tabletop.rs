//! The board as data.

use alloc::vec::Vec;

use game_core::{MoveEffects, Placed, PlacedPiece, SyntaxError, Tabletop};

use crate::{Move, Point, Position, Refusal, Role};

impl Tabletop for Position {
    type Point = Point;
    type Kind = Role;

    fn placed_pieces(&self) -> Vec<PlacedPiece<Self>> {
        self.board.points(self.board.all()).filter_map(|point| self.placed_on(point)).collect()
    }

    fn placed_on(&self, point: Point) -> Option<PlacedPiece<Self>> {
        self.piece_at(point).map(|side| Placed { point, side, kind: side.role() })
    }

    fn read_point(&self, name: &str) -> Result<Point, SyntaxError> {
        name.parse()
    }

    fn effects(&self, mv: Move) -> MoveEffects<Self> {
        let mut effects = MoveEffects::<Self>::default();
        if let Some(piece) = self.placed_on(mv.from()) {
            effects.push_moved(piece, [mv.to()]);
            effects.removed.extend(self.placed_on(mv.to()));
        }
        effects
    }

    fn attempt(&self, clicks: &[Point]) -> Result<Option<Move>, Refusal> {
        Ok(match *clicks {
            [from] if self.piece_at(from) != Some(self.turn) => Some(Move::new(from, from)),
            [from, to] => Some(Move::new(from, to)),
            _ => None,
        })
    }
}
