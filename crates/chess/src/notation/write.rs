//! Writing moves.

use alloc::string::String;

use game_core::Color;

use crate::{Move, Piece, Position, Role, Square, Style, Wing, attacks, chesslike::Chesslike};

pub const CHINESE_NAMES: [char; 6] = ['兵', '马', '象', '车', '后', '王'];

#[inline]
pub fn write(position: &dyn Chesslike, mv: Move, style: Style) -> String {
    if style != Style::Plain && position.allows(mv) {
        return write_legal(position, mv, style);
    }
    let mut text = String::with_capacity(5);
    push_plain(&mut text, mv);
    text
}

fn write_legal(position: &dyn Chesslike, mv: Move, style: Style) -> String {
    let mut text = match (position.chess().castling_wing(mv), style) {
        (Some(Wing::King), Style::Chinese) => "0-0".into(),
        (Some(Wing::Queen), Style::Chinese) => "0-0-0".into(),
        (Some(Wing::King), _) => "O-O".into(),
        (Some(Wing::Queen), _) => "O-O-O".into(),
        (None, _) => algebraic(position, mv, style),
    };
    text.extend(position.sign_after(mv));
    text
}

/// UCI.
#[inline(always)]
pub fn push_plain(text: &mut String, mv: Move) {
    for square in [mv.from(), mv.to()] {
        text.push(square.file_letter());
        text.push(square.rank_digit());
    }
    if !mv.is_plain() {
        mark(text, mv);
    }
}

/// Adds the piece of a promotion, or puts that of a drop in place of its origin.
#[cold]
fn mark(text: &mut String, mv: Move) {
    text.extend(mv.promotion().map(|it| it.role().letter().to_ascii_lowercase()));
    if let Some(role) = mv.dropped() {
        text.truncate(text.len() - 4);
        text.extend([role.letter(), '@', mv.to().file_letter(), mv.to().rank_digit()]);
    }
}

fn algebraic(position: &dyn Chesslike, mv: Move, style: Style) -> String {
    let (from, to) = (mv.from(), mv.to());
    let role = mv.dropped().unwrap_or(position.chess().board.role_on(from));
    let is_capture = position.chess().captured_by(mv).is_some();
    let name = |role: Role| match style {
        Style::Figurine => Piece { color: Color::White, role }.figurine(),
        Style::Chinese => CHINESE_NAMES[role as usize],
        _ => role.letter(),
    };
    let (needs_file, needs_rank) = match role {
        _ if mv.dropped().is_some() => (false, false),
        _ if style == Style::Long => (true, true),
        Role::Pawn => (is_capture, false),
        _ => disambiguation(position, role, mv),
    };

    let mut text = String::new();
    text.extend((role != Role::Pawn).then(|| name(role)));
    text.extend(needs_file.then(|| from.file_letter()));
    text.extend(needs_rank.then(|| from.rank_digit()));
    text.extend(match style {
        _ if mv.dropped().is_some() => Some('@'),
        Style::Chinese => is_capture.then_some('×'),
        Style::Long if !is_capture => Some('-'),
        _ => is_capture.then_some('x'),
    });
    text.extend([to.file_letter(), to.rank_digit()]);
    text.extend(mv.promotion().into_iter().flat_map(|promotion| ['=', name(promotion.role())]));
    text
}

/// Whether the file and the rank are needed. A like piece that is pinned is no rival.
fn disambiguation(position: &dyn Chesslike, role: Role, mv: Move) -> (bool, bool) {
    let (from, to, &Position { board, turn: color, .. }) = (mv.from(), mv.to(), position.chess());
    let reach = attacks::of(Piece { color, role }, to, board.occupied());
    let others = (reach & board.pieces(color, role)) - from.to_set();
    let rivals = || Square::all_in(others).filter(|&rival| position.allows(Move::new(rival, to)));
    let shares_file = rivals().any(|rival| rival.file() == from.file());
    let shares_rank = rivals().any(|rival| rival.rank() == from.rank());
    (rivals().next().is_some() && (!shares_file || shares_rank), shares_file)
}
