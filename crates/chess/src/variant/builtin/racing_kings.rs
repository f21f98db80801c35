//! Racing Kings: no move may give check, and the first king on the eighth rank wins.

use game_core::{Color, Outcome, Position as _};

use super::{Position, UNEVEN, Variant};
use crate::{
    Board, Move, Piece, Reason, Role, Setup, Square, attacks,
    evaluate::worth,
    regions::RANKS,
    variant::{Ending, KingSafety},
};

pub const RACING_KINGS: Variant =
    Variant { start, king_safety: KingSafety::Both, goal, standing, ..UNEVEN };

fn start(setup: &mut Setup) {
    setup.board = Board::default();
    for (index, letter) in (0..).zip("qrbnNBRQkrbnNBRK".chars()) {
        setup.board.set(Square::wrapping(index), Piece::from_letter(letter));
    }
}

/// Black started second, so it gets one more move if its king can arrive by that.
fn goal(position: &Position) -> Option<Ending> {
    let arrived = position.board().by_role(Role::King) & RANKS[7];
    let black_can_follow = || {
        Square::all_in(position.board().pieces(Color::Black, Role::King)).any(|from| {
            let mut steps = Square::all_in(attacks::king(from) & RANKS[7]);
            steps.any(|to| position.is_legal_but_for_goal(Move::new(from, to)))
        })
    };
    match arrived.len() {
        0 => None,
        2 => Some(Outcome::draw(Reason::Race)),
        _ if arrived.intersects(position.pieces(Color::Black)) => {
            Some(Outcome::win(Color::Black, Reason::Race))
        }
        _ if position.turn() == Color::Black && black_can_follow() => None,
        _ => Some(Outcome::win(Color::White, Reason::Race)),
    }
}

fn standing(position: &Position, color: Color) -> i32 {
    let value = |(square, piece): (Square, Piece)| match piece.role {
        _ if piece.color != color => 0,
        Role::King => 20 * i32::from(square.rank()) * i32::from(square.rank() + 3),
        role => worth(role) / 2,
    };
    position.board().iter().map(value).sum()
}
