//! Reading and writing moves.

use alloc::{string::String, vec::Vec};

use game_core::{MoveError, Position as _, SyntaxError};
use smallvec::SmallVec;

use crate::{Label, Lifting, Move, Position, Refusal, Rules, Square, route::walk::Via};
use crate::{Style, messages};

const SEPARATORS: [char; 6] = ['-', 'x', 'X', ':', '×', '*'];

pub fn write(position: &Position, mv: Move, style: Style) -> String {
    let needs_others = mv.is_capture() && style != Style::Hub;
    let legal =
        if needs_others { with_ends(position, mv.from(), mv.to()) } else { SmallVec::new() };
    write_among(position, mv, style, &legal)
}

/// `legal` holds at least the legal moves with the same ends.
pub fn write_among(position: &Position, mv: Move, style: Style, legal: &[Move]) -> String {
    let mut text = String::new();
    push_among(&mut text, position, mv, style, legal);
    text
}

/// The same, at the end of `text`.
pub fn push_among(text: &mut String, position: &Position, mv: Move, style: Style, legal: &[Move]) {
    let shares_ends =
        |other: &Move| *other != mv && (other.from(), other.to()) == (mv.from(), mv.to());
    let names = position.row().names.as_numbers(style.is_numeric(position.row().names));
    let separator = match (mv.is_capture(), style) {
        (false, _) => '-',
        (true, Style::Pdn) => position.row().capture_sign,
        (true, _) => 'x',
    };
    let is_long = matches!(style, Style::Long | Style::NumericLong | Style::AlgebraicLong);
    let mut squares = SmallVec::<[Square; 8]>::from_slice(&[mv.to()]);
    if style == Style::Hub {
        squares.extend(names.in_order(mv.board(), mv.captured()));
    } else if mv.is_capture()
        && (is_long || legal.iter().any(shares_ends))
        && let Some(route) = position.route_via(mv, Via::ANY)
    {
        squares = route.landings().collect();
    }
    Label { square: mv.from(), names }.push_to(text);
    for &square in &squares {
        text.push(separator);
        Label { square, names }.push_to(text);
    }
}

pub fn read(position: &Position, text: &str) -> Result<Move, MoveError<Refusal>> {
    let checked = |mv: Move| {
        position.check_move(mv).map(|()| position.make_move(mv.step())).map_err(MoveError::Illegal)
    };
    let text = text.trim_end_matches(['!', '?', ' ']);
    if text.ends_with(']') {
        return checked(Move::read_tidy(position.geometry(), position.row().names, text)?);
    }
    if let Some(found) = read_abbreviated(position, text) {
        return found;
    }
    let squares = read_squares(position.rules(), text)?;
    let &[from, ref via @ .., to] = &squares[..] else { return Err(malformed(text).into()) };

    // Hub lists the pieces taken, where PDN lists squares that are empty, or will be.
    if let [_, end, taken @ ..] = &squares[..]
        && !via.is_empty()
        && taken.iter().all(|square| position.sets().enemy.contains(square.index()))
        && let Some(mv) = Move::new(from, *end, taken.iter().copied())
        && (position.row().movement.lifting == Lifting::AtEnd || position.is_legal(mv))
    {
        return checked(mv);
    }

    let mut candidates = with_ends(position, from, to);
    if candidates.len() > 1 || !via.is_empty() {
        let landings = &squares[1..];
        let is_whole = |mv: &&Move| {
            landings.len() == mv.captured().len().max(1) as usize
                && position.route_via(**mv, Via::Starting(landings)).is_some()
        };
        // A whole route names its move, even where a longer capture passes the same squares.
        if let Some(&whole) = candidates.iter().find(is_whole) {
            return Ok(whole);
        }
        if !via.is_empty() {
            candidates.retain(|mv| position.route_via(*mv, Via::Passing(landings)).is_some());
        }
    }
    match candidates[..] {
        [] => Err(MoveError::Illegal(position.refuse_path(from, via, to))),
        [mv] => Ok(mv),
        _ => Err(ambiguous(position, &candidates)),
    }
}

/// Reads `cd4`, the form of 64-square books, which leaves out the origin's rank.
fn read_abbreviated(position: &Position, text: &str) -> Option<Result<Move, MoveError<Refusal>>> {
    let file = text.bytes().next().filter(u8::is_ascii_alphabetic)?.to_ascii_lowercase() - b'a';
    let to = text[1..].strip_prefix(SEPARATORS).unwrap_or(&text[1..]);
    let is_algebraic = to.starts_with(|first: char| first.is_ascii_alphabetic());
    let to = is_algebraic.then(|| position.row().names.read(position.geometry(), to).ok())??;
    let mut moves = position.legal_moves();
    moves.retain(|mv| mv.from().file() == file && mv.to() == to);
    match moves[..] {
        [] => {
            let on_file =
                position.geometry().squares(position.sets().own).filter(|from| from.file() == file);
            let nearest = on_file.min_by_key(|from| from.rank().abs_diff(to.rank()))?;
            Some(Err(MoveError::Illegal(position.refuse_path(nearest, &[], to))))
        }
        [mv] => Some(Ok(mv)),
        _ => Some(Err(ambiguous(position, &moves))),
    }
}

fn ambiguous(position: &Position, moves: &[Move]) -> MoveError<Refusal> {
    let write = |&mv: &Move| write_among(position, mv, Style::Long, moves);
    let mut candidates: Vec<_> = moves.iter().map(write).collect();
    candidates.sort_unstable();
    MoveError::Ambiguous { candidates }
}

fn with_ends(position: &Position, from: Square, to: Square) -> SmallVec<[Move; 4]> {
    position.legal_moves().iter().copied().filter(|mv| mv.from() == from && mv.to() == to).collect()
}

/// The squares of a move. Real records mix up the separators, so which one stands is ignored.
fn read_squares(rules: Rules, text: &str) -> Result<SmallVec<[Square; 8]>, SyntaxError> {
    let mut squares = SmallVec::new();
    for part in text.split(SEPARATORS) {
        let mut rest = part.trim();
        // Algebraic squares need no separator.
        loop {
            let letters = usize::from(rest.starts_with(|first: char| first.is_ascii_alphabetic()));
            let digits = rest[letters..].bytes().take_while(u8::is_ascii_digit).count();
            if digits == 0 {
                return Err(malformed(text));
            }
            // Nor do two numbers of two digits: `3732`.
            let digits = if letters == 0 && digits == 4 { 2 } else { digits };
            let (name, tail) = rest.split_at(letters + digits);
            squares.push(rules.row().names.read(rules.board(), name)?);
            rest = tail.trim_start();
            if rest.is_empty() {
                break;
            }
        }
    }
    Ok(squares)
}

fn malformed(text: &str) -> SyntaxError {
    SyntaxError::expecting("move", text, messages::a_move())
}
