//! Quick guesses at whether a proof is worth trying. A wrong one loses a proof, or some time.

use super::steps::{flood, kings_room, neighbours, pawn_steps, steps};
use crate::{Bitboard, Board, Color, Piece, Position, Role, attacks, prelude::*};

const COLORS: [Color; 2] = [Color::White, Color::Black];

/// Whether both sides have moves to spare, and something to do with them. Too many positions
/// follow from such a one to visit, and nearly always a mate is among them.
pub(super) fn looks_open(position: &Position) -> bool {
    let board = &position.board;
    if COLORS.into_iter().any(|color| is_stuck(board, color)) {
        return false;
    }
    let mut far_reaching = 0;
    for side in [Ok(*position), position.after_null_move()] {
        let Ok(side) = side else { return false };
        let moves = side.legal_moves();
        let count = |pieces| moves.iter().filter(|mv| mv.from().is_in(pieces)).count();
        if count(!board.pawns) < 3 {
            return false;
        }
        far_reaching += count(board.knights | board.straight);
    }
    let kings_meet = || kings_room(board, Color::White).intersects(kings_room(board, Color::Black));
    let is_rigid = board.pawns.any() && pushes(board).is_subset(board.occupied());
    far_reaching > 2 || (!is_rigid && kings_meet())
}

/// A quicker verdict than [`looks_open`], for a question that is asked more often.
pub(super) fn looks_alive(position: &Position) -> bool {
    (!looks_blocked(&position.board) && position.count_moves() > 2) || looks_open(position)
}

/// Whether the position is blocked or forced, as nearly every dead one is.
pub(super) fn looks_dead(position: &Position) -> bool {
    looks_blocked(&position.board) || looks_forced(position)
}

/// The same, where the last move is likely to be the cause. Self-play asks this at every ply, so it
/// leaves out positions in which both sides have a rook or a queen.
#[inline]
pub(super) fn looks_newly_dead(position: &Position) -> bool {
    let (board, turn) = (&position.board, position.turn);
    // The reply to a pawn's move may flee its check, and a king may walk into a cage.
    let may_have_blocked = || position.halfmoves <= 1 || !ways_out(board, !turn).has_many();
    let may_take_all = || {
        let enemies = board.by_color(!turn);
        enemies.without_first().without_first().without_first().is_empty()
            && attacks::king(board.king(turn)).intersects(enemies)
    };
    let is_armed = COLORS.map(|color| board.straight.intersects(board.by_color(color)));
    is_armed != [true; 2]
        && ((board.pawns.has_many() && may_have_blocked() && looks_blocked(board))
            || (may_take_all() && looks_forced(position)))
}

/// Whether there is only one move, and little play after it.
fn looks_forced(position: &Position) -> bool {
    let ends_play = |&mv| {
        let after = position.after_unchecked(mv);
        after.count_moves() <= 1 || after.outcome().is_some() || looks_blocked(&after.board)
    };
    position.count_moves() == 1 && position.legal_moves().iter().all(ends_play)
}

/// Whether pawns are blocked, and a side can hardly move or nothing has a plain way through them.
fn looks_blocked(board: &Board) -> bool {
    let blocked = pushes(board) & board.occupied();
    if !blocked.has_many() {
        return false;
    }
    let has_free_rook = COLORS.map(|color| {
        let rooks = board.straight & board.by_color(color);
        !steps(Piece { color, role: Role::Rook }, rooks).is_subset(board.occupied())
    });
    let is_wall = || {
        blocked.len() > 5
            || COLORS.into_iter().any(|color| ways_out(board, color).is_empty())
            || (2 * blocked.len() >= board.pawns.len() && !has_loose_pawn(board))
    };
    COLORS.into_iter().any(|color| !has_free_rook[color as usize] && is_stuck(board, color))
        || (has_free_rook == [false; 2] && is_wall())
}

/// Whether a side's king and officers have at most one square to step to.
fn is_stuck(board: &Board, color: Color) -> bool {
    let targets = officer_steps(board, color) - board.by_color(color);
    let barred =
        || board.by_color(color) | guarded(board, !color) | attacks::king(board.king(!color));
    !targets.has_many() && !(targets | (attacks::king(board.king(color)) - barred())).has_many()
}

/// Whether a king could walk up to a pawn and take it, if nothing else moved.
fn has_loose_pawn(board: &Board) -> bool {
    COLORS.into_iter().any(|color| {
        let (king, safe) = (board.pieces(color, Role::King), !guarded(board, !color));
        let walk = flood(king, |at| neighbours(at) & (safe - board.occupied()));
        (neighbours(walk) & safe).intersects(board.pieces(!color, Role::Pawn))
    })
}

/// The steps that the pawns leave a king.
#[inline]
fn ways_out(board: &Board, color: Color) -> Bitboard {
    attacks::king(board.king(color)) - board.pawns - pawn_steps(board, !color)
}

fn guarded(board: &Board, color: Color) -> Bitboard {
    pawn_steps(board, color) | officer_steps(board, color)
}

#[inline]
fn officer_steps(board: &Board, color: Color) -> Bitboard {
    let of = |role, pieces| steps(Piece { color, role }, pieces & board.by_color(color));
    of(Role::Knight, board.knights)
        | of(Role::Bishop, board.diagonal)
        | of(Role::Rook, board.straight)
}

/// The squares in front of all the pawns.
#[inline]
fn pushes(board: &Board) -> Bitboard {
    let ahead = |color| attacks::pawn_shifts(color).forward.apply(board.pieces(color, Role::Pawn));
    ahead(Color::White) | ahead(Color::Black)
}
