//! The quick way to read and write the usual moves of SAN: `e4`, `exd5`, `Nf3`, `Rfxe1+`.
//!
//! The form of the next move cannot be guessed, so its parts are counted and not branched on.
//! Whatever gets `None` here is left to the general reader and writer.

use alloc::string::String;
use core::hint::select_unpredictable;

use game_core::Position as _;

use crate::{
    Bitboard, Move, Piece, Position, Role, Square, attacks,
    legality::is_safe,
    regions::{FILES, RANKS, back_rank, own_rank},
};

/// The role that a move in SAN starts with. A file stands for a pawn.
static FIRST_ROLES: [Option<Role>; 256] = {
    let (mut roles, mut byte) = ([None; 256], 0);
    while byte < 256 {
        roles[byte] = match byte as u8 {
            b'a'..=b'h' => Some(Role::Pawn),
            b'N' => Some(Role::Knight),
            b'B' => Some(Role::Bishop),
            b'R' => Some(Role::Rook),
            b'Q' => Some(Role::Queen),
            b'K' => Some(Role::King),
            _ => None,
        };
        byte += 1;
    }
    roles
};

/// The squares of the file or the rank that a byte names.
static LINES: [Bitboard; 256] = {
    let (mut lines, mut index) = ([Bitboard::EMPTY; 256], 0);
    while index < 8 {
        (lines[b'a' as usize + index], lines[b'1' as usize + index]) = (FILES[index], RANKS[index]);
        index += 1;
    }
    lines
};

/// Plays what [`read`] finds. The role is known by then, so that it is branched on only once.
#[inline(always)]
pub fn play(position: &mut Position, text: &str) -> Option<Move> {
    let (role, origins, to) = parse(position, text)?;
    match role {
        Role::Pawn => play_as(Role::Pawn, position, origins, to),
        Role::Knight => play_as(Role::Knight, position, origins, to),
        Role::Bishop => play_as(Role::Bishop, position, origins, to),
        Role::Rook => play_as(Role::Rook, position, origins, to),
        Role::Queen => play_as(Role::Queen, position, origins, to),
        Role::King => play_as(Role::King, position, origins, to),
    }
}

#[inline(always)]
fn play_as(role: Role, position: &mut Position, origins: Bitboard, to: Square) -> Option<Move> {
    let mv = only_move(position, role, origins, to)?;
    let (us, from) = (position.turn, mv.from());
    match role {
        Role::Pawn if from.index() ^ to.index() == 16 => position.push_twice(us, from, to),
        Role::Pawn => position.move_pawn(us, from, to, role, true),
        _ => position.move_piece(us, role, from, to),
    }
    Some(mv)
}

/// The legal move that a usual text names. Its `x` is true, and its `+` may not be.
#[inline]
pub fn read(position: &Position, text: &str) -> Option<Move> {
    let (role, origins, to) = parse(position, text)?;
    only_move(position, role, origins, to)
}

/// The legal move that two squares name, as in UCI.
#[inline]
pub fn read_plain(position: &Position, text: &str) -> Option<Move> {
    // A capital would be a piece, as in `B2c3`.
    let [file @ b'a'..=b'h', rank, to_file @ b'a'..=b'h', to_rank] = *text.as_bytes() else {
        return None;
    };
    let mv = Move::new(Square::from_ascii(file, rank)?, Square::from_ascii(to_file, to_rank)?);
    position.is_legal(mv).then_some(mv)
}

/// The role, the squares that fit what is written of the origin, and the target.
#[inline(always)]
fn parse(position: &Position, text: &str) -> Option<(Role, Bitboard, Square)> {
    let text = text.as_bytes();
    let end = text.len() - usize::from(*text.last()? == b'+');
    let [.., file @ b'a'..=b'h', rank @ b'1'..=b'8'] = text[..end] else { return None };
    let (role, to) = (FIRST_ROLES[usize::from(text[0])]?, Square::at(file - b'a', rank - b'1'));
    let (has_letter, has_cross) = (role != Role::Pawn, text[end.saturating_sub(3)] == b'x');
    let hints = (end - 2).wrapping_sub(usize::from(has_letter) + usize::from(has_cross));
    let hint = LINES[usize::from(text[usize::from(has_letter)])];
    // A pawn names its file just if it captures, and then another one.
    let is_pawns_form = (hints == usize::from(has_cross)) & !(has_cross & (text[0] == file));
    let is_true = !has_cross | to.is_in(position.board.occupied());
    let origins = select_unpredictable(hints == 0, Bitboard::FULL, hint);
    ((hints <= 1) & (has_letter | is_pawns_form) & is_true).then_some((role, origins, to))
}

/// Whether `text`, which was read as `mv`, is just how that is written. It may say no even so.
#[cfg(feature = "record")]
#[inline(always)]
pub fn is_exact(before: &Position, text: &str, mv: Move, after: &Position) -> bool {
    let Some((role, origins, to)) = parse(before, text) else { return false };
    let (is_pawn, is_capture) = (role == Role::Pawn, to.is_in(before.pieces(after.turn)));
    let is_check = after.is_check();
    // A letter or a pawn's file, a cross and a plus stand where they are due, and nothing else does.
    let parts = [!is_pawn | is_capture, is_capture, is_check];
    (text.len() == 2 + parts.into_iter().map(usize::from).sum::<usize>())
        & (text.ends_with('+') == is_check)
        & (is_pawn | (origins == Bitboard::FULL))
        // The general reader may have taken it for another piece's move, for castling or a promotion.
        & (before.board.role_on(mv.from()) == role)
        & (mv == Move::new(mv.from(), to))
        && (role != Role::King || before.castling_of(mv).is_none())
        && (!is_check || after.has_moves())
}

/// The text of a legal move, if it is a usual one. Each part is written, and kept only if it is needed.
#[inline]
pub fn write(position: &Position, mv: Move) -> Option<String> {
    let (from, to, role) = (mv.from(), mv.to(), position.board.role_on(mv.from()));
    let (is_pawn, is_capture) = (role == Role::Pawn, to.is_in(position.board.occupied()));
    let origins = select_unpredictable(is_pawn, FILES[usize::from(from.file())], Bitboard::FULL);
    if only_move(position, role, origins, to) != Some(mv) {
        return None;
    }
    let after = position.after_unchecked(mv);
    let is_check = after.is_check();
    let parts = [
        (select_unpredictable(is_pawn, from.file_letter(), role.letter()), !is_pawn | is_capture),
        ('x', is_capture),
        (to.file_letter(), true),
        (to.rank_digit(), true),
        (if is_check && !after.has_moves() { '#' } else { '+' }, is_check),
    ];
    let (mut bytes, mut length) = (0_u64, 0);
    for (character, is_needed) in parts {
        bytes |= (u64::from(character as u8) * u64::from(is_needed)) << (8 * length);
        length += usize::from(is_needed);
    }
    let mut text = String::from_utf8(bytes.to_le_bytes().into()).ok()?;
    text.truncate(length);
    Some(text)
}

/// The move to `to`, if just one piece fits, and nothing about its move is special or illegal.
#[inline(always)]
fn only_move(position: &Position, role: Role, origins: Bitboard, to: Square) -> Option<Move> {
    let (board, us) = (&position.board, position.turn);
    let candidates = candidates(position, role, origins, to, board.occupied(), own_rank(us, 2));
    let from = Square::first_of(candidates);
    let allowed = match role {
        Role::Pawn if from.file() == to.file() => !board.occupied() - back_rank(!us),
        Role::Pawn => board.by_color(!us) - back_rank(!us),
        _ => !board.by_color(us),
    };
    let is_ordinary = candidates == from.to_set() && to.is_in(allowed);
    let king = if role == Role::King { to } else { board.king(us) };
    let (enemies, blockers) =
        (board.by_color(!us) - to.to_set(), (board.occupied() - candidates) | to.to_set());
    (is_ordinary && is_safe(board, us, king, enemies, blockers)).then_some(Move::new(from, to))
}

/// The mover's pieces on `origins` that would reach `to` if `occupied` alone blocked. A double
/// step passes over one of the `passable` squares.
#[inline(always)]
pub fn candidates(
    position: &Position,
    role: Role,
    origins: Bitboard,
    to: Square,
    occupied: Bitboard,
    passable: Bitboard,
) -> Bitboard {
    let us = position.turn;
    let own = position.board.pieces(us, role) & origins;
    if role != Role::Pawn {
        return own & attacks::of(Piece { color: us, role }, to, occupied);
    }
    // A pawn captures only if another file is written.
    if !origins.intersects(FILES[usize::from(to.file())]) {
        return own & attacks::pawn(!us, to);
    }
    let back = attacks::pawn_shifts(!us).forward;
    let behind = back.apply_unmasked(to.to_set());
    let passed = (behind & passable) - occupied;
    own & (behind | back.apply_unmasked(passed))
}
