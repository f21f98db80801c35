//! Writing moves.

use alloc::string::String;

use game_core::{Color, Position as _};

use super::usual;
use crate::{Move, Piece, Position, Role, Square, Style, Wing, attacks};

pub const CHINESE_NAMES: [char; 6] = ['兵', '马', '象', '车', '后', '王'];

pub fn write(position: &Position, mv: Move, style: Style) -> String {
    if style == Style::San
        && let Some(text) = usual::write(position, mv)
    {
        return text;
    }
    let Some(after) = (style != Style::Plain).then(|| position.after(mv).ok()).flatten() else {
        let mut text = String::with_capacity(5);
        push_plain(&mut text, mv);
        return text;
    };
    let mut text = match (position.castling_wing(mv), style) {
        (Some(Wing::King), Style::Chinese) => "0-0".into(),
        (Some(Wing::Queen), Style::Chinese) => "0-0-0".into(),
        (Some(Wing::King), _) => "O-O".into(),
        (Some(Wing::Queen), _) => "O-O-O".into(),
        (None, _) => algebraic(position, mv, style),
    };
    if after.is_check() {
        text.push(if after.has_moves() { '+' } else { '#' });
    }
    text
}

/// What `Display` writes, without the cost of a formatter.
#[inline]
pub fn push_plain(text: &mut String, mv: Move) {
    for square in [mv.from(), mv.to()] {
        text.push(square.file_letter());
        text.push(square.rank_digit());
    }
    if let Some(promotion) = mv.promotion() {
        text.push(promotion.role().letter().to_ascii_lowercase());
    }
}

fn algebraic(position: &Position, mv: Move, style: Style) -> String {
    let (from, to) = (mv.from(), mv.to());
    let role = position.board.role_on(from);
    let is_capture = position.captured_by(mv).is_some();
    let name = |role: Role| match style {
        Style::Figurine => Piece { color: Color::White, role }.figurine(),
        Style::Chinese => CHINESE_NAMES[role as usize],
        _ => role.letter(),
    };
    let (needs_file, needs_rank) = match role {
        _ if style == Style::Long => (true, true),
        Role::Pawn => (is_capture, false),
        _ => disambiguation(position, role, mv),
    };

    let mut text = String::new();
    text.extend((role != Role::Pawn).then(|| name(role)));
    text.extend(needs_file.then(|| from.file_letter()));
    text.extend(needs_rank.then(|| from.rank_digit()));
    text.extend(match style {
        Style::Chinese => is_capture.then_some('×'),
        Style::Long if !is_capture => Some('-'),
        _ => is_capture.then_some('x'),
    });
    text.extend([to.file_letter(), to.rank_digit()]);
    text.extend(mv.promotion().into_iter().flat_map(|promotion| ['=', name(promotion.role())]));
    text
}

/// Whether the file and the rank are needed. A like piece that is pinned is no rival.
fn disambiguation(position: &Position, role: Role, mv: Move) -> (bool, bool) {
    let (from, to, color) = (mv.from(), mv.to(), position.turn);
    let reach = attacks::of(Piece { color, role }, to, position.board.occupied());
    let others = (reach & position.board.pieces(color, role)) - from.to_set();
    let rivals = || Square::all_in(others).filter(|&rival| position.is_legal(Move::new(rival, to)));
    let shares_file = rivals().any(|rival| rival.file() == from.file());
    let shares_rank = rivals().any(|rival| rival.rank() == from.rank());
    (rivals().next().is_some() && (!shares_file || shares_rank), shares_file)
}
