//! Reading and writing moves.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::ops::ControlFlow;

use game_core::{MoveError, Position as _, SyntaxError};
use smallvec::SmallVec;

use crate::{BoardSize, Label, Move, Position, Refusal, Route, Rules, Square, Style, say};

const SEPARATORS: [char; 6] = ['-', 'x', 'X', ':', '×', '*'];

pub fn write(position: &Position, mv: Move, style: Style) -> String {
    let is_numeric = style.is_numeric(position.rules);
    let separator = match (mv.is_capture(), style, position.rules) {
        (false, ..) => '-',
        (true, Style::Pdn, Rules::Russian) => ':',
        (true, ..) => 'x',
    };
    let is_long = matches!(style, Style::Long | Style::NumericLong | Style::AlgebraicLong);
    let mut squares = SmallVec::<[Square; 8]>::from_slice(&[mv.to()]);
    if style == Style::Hub {
        squares.extend(mv.board().squares(mv.captured()));
    } else if mv.is_capture()
        && (is_long || with_ends(position, mv.from(), mv.to()).len() > 1)
        && let Some(route) = position.route(mv)
    {
        squares = route.landings().collect();
    }
    let mut text = Label::new(mv.from(), is_numeric).to_string();
    text.extend(
        squares.iter().map(|&square| format!("{separator}{}", Label::new(square, is_numeric))),
    );
    text
}

pub fn read(position: &Position, text: &str) -> Result<Move, MoveError<Refusal>> {
    let checked = |mv| position.check_move(mv).map(|()| mv).map_err(MoveError::Illegal);
    let text = text.trim_end_matches(['!', '?', ' ']);
    if text.ends_with(']') {
        return checked(Move::read_tidy(position.board(), text)?);
    }
    if let Some(found) = read_abbreviated(position, text) {
        return found;
    }
    let squares = read_squares(position.board(), text)?;
    let &[from, ref via @ .., to] = &squares[..] else { return Err(malformed(text).into()) };

    // Hub lists the pieces taken, where PDN lists empty squares.
    if let [_, end, taken @ ..] = &squares[..]
        && !via.is_empty()
        && taken.iter().all(|square| position.enemy.contains(square.index()))
        && let Some(mv) = Move::new(from, *end, taken.iter().copied())
    {
        return checked(mv);
    }

    let mut candidates = with_ends(position, from, to);
    if candidates.len() > 1 || !via.is_empty() {
        let fitting = |fits: &dyn Fn(&Route) -> bool| -> SmallVec<_> {
            let has_route = |mv: &Move| position.routes_unchecked(*mv).iter().any(fits);
            candidates.iter().copied().filter(has_route).collect()
        };
        // A whole route names its move, even where a longer capture passes the same squares.
        let whole = fitting(&|route| route.landings().eq(squares[1..].iter().copied()));
        candidates =
            if whole.is_empty() { fitting(&|route| route.passes(&squares[1..])) } else { whole };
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
    let to = is_algebraic.then(|| Square::read_tidy(position.board(), to).ok())??;
    let mut moves = position.legal_moves();
    moves.retain(|mv| mv.from().file() == file && mv.to() == to);
    match moves[..] {
        [] => {
            let on_file = position.board().squares(position.own).filter(|from| from.file() == file);
            let nearest = on_file.min_by_key(|from| from.rank().abs_diff(to.rank()))?;
            Some(Err(MoveError::Illegal(position.refuse_path(nearest, &[], to))))
        }
        [mv] => Some(Ok(mv)),
        _ => Some(Err(ambiguous(position, &moves))),
    }
}

fn ambiguous(position: &Position, moves: &[Move]) -> MoveError<Refusal> {
    let mut candidates: Vec<_> = moves.iter().map(|&mv| write(position, mv, Style::Long)).collect();
    candidates.sort();
    MoveError::Ambiguous { candidates }
}

fn with_ends(position: &Position, from: Square, to: Square) -> SmallVec<[Move; 4]> {
    let mut moves = SmallVec::new();
    let _ = position.for_each_move::<()>(|mv| {
        if mv.from() == from && mv.to() == to {
            moves.push(mv);
        }
        ControlFlow::Continue(())
    });
    moves
}

/// The squares of a move. Real records mix up the separators, so which one stands is ignored.
fn read_squares(board: BoardSize, text: &str) -> Result<SmallVec<[Square; 8]>, SyntaxError> {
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
            squares.push(Square::read_tidy(board, name)?);
            rest = tail.trim_start();
            if rest.is_empty() {
                break;
            }
        }
    }
    Ok(squares)
}

fn malformed(text: &str) -> SyntaxError {
    SyntaxError::expecting("move", text, say::a_move())
}
