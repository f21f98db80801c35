//! Material, activity, and driving a bare king to the edge.

use crate::{Color, Piece, Position, Role, Square, attacks};

/// With less than this in enemy pieces on the board, a king may come out.
const ENDGAME_MATERIAL: i32 = 1300;

#[cfg(feature = "search")]
impl search::Evaluate for Position {
    fn evaluate(&self) -> i32 {
        standing(self, self.turn) - standing(self, !self.turn)
    }

    /// The largest victim first, by the smallest attacker.
    fn order_score(&self, mv: crate::Move) -> i32 {
        let attacker = self.board().piece_at(mv.from()).map_or(0, |piece| worth(piece.role));
        let capture = self.captured_by(mv).map_or(0, |(_, victim)| 10 * worth(victim) - attacker);
        capture + mv.promotion().map_or(0, |promotion| worth(promotion.role()))
    }

    fn forcing_moves(&self) -> crate::MoveList {
        self.captures()
    }
}

pub fn worth(role: Role) -> i32 {
    100 * i32::from(role.value().unwrap_or(0))
}

pub fn standing(position: &Position, color: Color) -> i32 {
    let board = position.board();
    let officers = |color| -> i32 {
        let roles = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
        roles.map(|role| worth(role) * board.pieces(color, role).len() as i32).iter().sum()
    };
    let is_endgame = officers(!color) < ENDGAME_MATERIAL;
    let placement = |(square, piece): (Square, Piece)| {
        let rank = if color == Color::White { square.rank() } else { 7 - square.rank() };
        let (advance, centre) = (i32::from(rank), centrality(square));
        let reach = || attacks::of(piece, square, board.occupied()).len() as i32;
        match piece.role {
            Role::Pawn if is_endgame => 3 * advance * advance,
            Role::Pawn => advance * centre,
            Role::King if is_endgame => 10 * centre,
            Role::King => -10 * centre - 10 * advance,
            Role::Knight => 8 * centre,
            Role::Bishop => 20 + 3 * reach(),
            Role::Rook | Role::Queen => reach(),
        }
    };
    let pieces = board.iter().filter(|(_, piece)| piece.color == color);
    let sum: i32 = pieces.map(|placed| worth(placed.1.role) + placement(placed)).sum();

    // Mating needs the king's help.
    let (own, other) = (position.king(color), position.king(!color));
    let gap = own.file().abs_diff(other.file()) + own.rank().abs_diff(other.rank());
    let is_hunting = officers(!color) == 0 && officers(color) > 0 && !position.lacks_a_king();
    sum + if is_hunting { 8 * (14 - i32::from(gap)) - 10 * centrality(other) } else { 0 }
}

/// From 0 in a corner to 6 in the centre.
pub fn centrality(square: Square) -> i32 {
    let inwards = |line: u8| i32::from(line.min(7 - line));
    inwards(square.file()) + inwards(square.rank())
}
