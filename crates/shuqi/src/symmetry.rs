//! Symmetries and move indices.

use game_core::Symmetric;

use crate::{Move, Piece, Point, Position, Side};

/// A way to lay the board on itself that keeps the camps' numbers. No mirror does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Changes nothing.
    Identity,
    /// Turns the board by 180° and exchanges the sides. It applies only if both have pieces.
    HalfTurn,
}

game_core::names!(Symmetry, "symmetry" { Identity => "identity", HalfTurn => "swap-sides" });

impl Symmetry {
    /// [`HalfTurn`](Self::HalfTurn), by the name that chess and draughts have for exchanging the sides.
    #[expect(non_upper_case_globals, reason = "it stands for a variant")]
    pub const SwapSides: Self = Self::HalfTurn;
}

const PIECE_MOVES: usize = Point::COUNT * Point::COUNT;

/// A piece's move has the index `88 × from + to`. After those 7,744 come the 88 origins of a move
/// with a call of stop, whose destination is the one point left in the far camp; then `stop`; then
/// `pass`. No two legal moves share an index.
impl Symmetric for Position {
    type Symmetry = Symmetry;

    fn symmetries(&self) -> &'static [Symmetry] {
        if self.occupied.iter().any(|points| points.is_empty()) {
            &[Symmetry::Identity]
        } else {
            &[Symmetry::Identity, Symmetry::HalfTurn]
        }
    }

    fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        let turned = self.occupied_points().map(|(point, piece)| {
            (point.seen_by(Side::Green), Piece { side: !piece.side, ..piece })
        });
        self.symmetries().contains(&symmetry).then(|| match symmetry {
            Symmetry::Identity => *self,
            Symmetry::HalfTurn => Self::assemble(self.rules, turned, !self.turn, self.stopped),
        })
    }

    fn transform_move(&self, mv: Move, symmetry: Symmetry) -> Move {
        match (mv, symmetry) {
            (Move::Piece { from, to, stop }, Symmetry::HalfTurn) => {
                Move::Piece { from: from.seen_by(Side::Green), to: to.seen_by(Side::Green), stop }
            }
            _ => mv,
        }
    }

    fn move_index_count(&self) -> usize {
        self.move_index(Move::Pass) + 1
    }

    fn move_index(&self, mv: Move) -> usize {
        match mv {
            Move::Piece { from, to, stop: false } => from.index() * Point::COUNT + to.index(),
            Move::Piece { from, stop: true, .. } => PIECE_MOVES + from.index(),
            Move::Stop => PIECE_MOVES + Point::COUNT,
            Move::Pass => PIECE_MOVES + Point::COUNT + 1,
        }
    }
}
