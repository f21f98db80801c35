//! PDN's FEN: `W:W31,K32:B1-5`.

use alloc::vec::Vec;
use core::fmt;

use game_core::{Color, Named, SyntaxError};

use super::{read_side, side_letter};
use crate::position::Counters;
use crate::variants::{Position, Setup, Variant};
use crate::{Piece, Role, say};

/// Writes the FEN: White's list first, squares ascending by number, and no ranges. Counters
/// follow unless they are `:H0:F1`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", side_letter(self.turn))?;
        for &side in Color::ALL {
            write!(f, ":{}", side_letter(side))?;
            let squares = self.row().names.in_order(self.board(), self.pieces(side));
            for (index, square) in squares.enumerate() {
                let comma = if index == 0 { "" } else { "," };
                let king = if self.is_king(square) { "K" } else { "" };
                write!(f, "{comma}{king}{}", self.variant.label(square))?;
            }
        }
        if self.counters != Counters::NONE {
            write!(f, ":H{}:F{}", self.counters.clock, self.first_move_number())?;
        }
        Ok(())
    }
}

pub fn read(variant: Variant, text: &str) -> Result<Setup, SyntaxError> {
    let mut fields = unwrap_tag(text).trim_end_matches(['.', ' ']).split(':').map(str::trim);
    let mut setup = Setup::empty(variant);
    match fields.next().unwrap_or_default() {
        "?" => {}
        "W" | "w" => setup.turn = Color::White,
        "B" | "b" => setup.turn = Color::Black,
        other => {
            return Err(SyntaxError::expecting("side to move", other, say::a_side()));
        }
    }
    let (mut is_listed, mut items) = ([false; 2], Vec::new());
    for field in fields {
        // lidraughts ends a Frisian FEN with the moves that each side's king has made running.
        let is_king_run = field.starts_with('+') && variant.row().longest_king_run.is_some();
        if is_king_run && field != "+0+0" {
            return Err(SyntaxError::in_field(say::piece_list(), field, say::no_king_run()));
        }
        if is_king_run || read_counter(&mut setup.counters, field).is_some() {
            continue;
        }
        let side =
            field.chars().next().and_then(read_side).filter(|&side| !is_listed[side as usize]);
        let Some(side) = side else {
            return Err(SyntaxError::in_field(say::piece_list(), field, say::two_lists()));
        };
        is_listed[side as usize] = true;
        let list = field[1..].split(',').map(str::trim).filter(|item| !item.is_empty());
        items.extend(list.map(|item| (side, item)));
    }
    let has_file = |item| split_role(item, false).1.starts_with(char::is_alphabetic);
    let is_algebraic = !variant.row().names.are_numbers() || items.iter().any(|it| has_file(it.1));
    for (side, item) in items {
        read_item(&mut setup, side, item, is_algebraic && variant.board().width() > 10)?;
    }
    match Color::ALL.iter().find(|&&side| !is_listed[side as usize]) {
        Some(&side) => {
            Err(SyntaxError::in_field(say::piece_list(), "", say::a_list(side_letter(side))))
        }
        None => Ok(setup),
    }
}

/// The FEN inside a pasted `[FEN "…"]` tag, or else the text itself.
fn unwrap_tag(text: &str) -> &str {
    let inside = text.strip_prefix("[FEN").and_then(|rest| rest.strip_suffix(']'));
    inside.map_or(text, |value| value.trim_matches([' ', '"']))
}

/// Reads a field if it is one of the counters that lidraughts appends, as in `:H0:F1`.
fn read_counter(counters: &mut Counters, field: &str) -> Option<()> {
    let (letter, number) = field.split_at_checked(1)?;
    let number: u32 = number.parse().ok()?;
    let capped = |number| u16::try_from(number).unwrap_or(u16::MAX);
    match letter {
        "H" | "h" => counters.clock = capped(number),
        "F" | "f" => counters.earlier_moves = capped(number.saturating_sub(1)),
        _ => return None,
    }
    Some(())
}

/// Takes the `K` off a king's square. Among files and ranks, a small `k` before a rank is a file.
pub fn split_role(item: &str, has_k_file: bool) -> (Role, &str) {
    let is_rank = |rest: &str| rest.starts_with(|first: char| first.is_ascii_digit());
    match item.strip_prefix(['K', 'k']) {
        Some(rank) if has_k_file && item.starts_with('k') && is_rank(rank) => (Role::Man, item),
        Some(squares) => (Role::King, squares),
        None => (Role::Man, item),
    }
}

/// Reads a square or a range of numbers, with a `K` before it for kings.
fn read_item(
    setup: &mut Setup,
    color: Color,
    item: &str,
    has_k_file: bool,
) -> Result<(), SyntaxError> {
    let (board, names) = (setup.rules.board(), setup.rules.row().names);
    let (role, squares) = split_role(item, has_k_file);
    let (first, last) = squares.split_once('-').unwrap_or((squares, squares));
    let is_algebraic_range = first != last && squares.contains(|c: char| c.is_ascii_alphabetic());
    let [first, last] = [first, last].map(|name| names.read(board, name.trim()));
    let (first, last) = (names.number(first?), names.number(last?));
    if first > last || is_algebraic_range {
        return Err(SyntaxError::in_field(say::range(), item, say::rising_range()));
    }
    let range = (first..=last).filter_map(|number| names.numbered(board, number));
    setup.pieces.extend(range.map(|square| (square, Piece { color, role })));
    Ok(())
}
