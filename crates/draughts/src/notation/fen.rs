//! PDN's FEN: `W:W31,K32:B1-5`.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use game_core::{Color, Named, Position as _, SyntaxError};

use super::{read_side, side_letter};
use crate::{Piece, Position, Role, Rules, Setup, Square, messages};

/// lidraughts gives Black's run first.
const RUN_ORDER: [Color; 2] = [Color::Black, Color::White];

/// Writes the FEN: White's list first, squares ascending by number, and no ranges. Counters
/// follow unless they are `:H0:F1`, and then the kings' runs, if there is one.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Setup::from(self).write(self.rules(), f)
    }
}

impl Setup {
    /// The set-up as FEN, whatever its faults.
    pub fn to_fen(&self, rules: Rules) -> String {
        fmt::from_fn(|f| self.write(rules, f)).to_string()
    }

    fn write(&self, rules: Rules, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut pieces = self.pieces.clone();
        pieces.sort_unstable_by_key(|&(square, _)| rules.label(square).number());
        write!(f, "{}", side_letter(self.turn))?;
        for &side in Color::ALL {
            write!(f, ":{}", side_letter(side))?;
            let own = pieces.iter().filter(|(_, piece)| piece.color == side);
            for (index, &(square, piece)) in own.enumerate() {
                let comma = if index == 0 { "" } else { "," };
                let king = if piece.role == Role::King { "K" } else { "" };
                write!(f, "{comma}{king}{}", rules.label(square))?;
            }
        }
        write!(f, "{}", self.counters)?;
        let runs = RUN_ORDER.map(|side| self.king_runs[side as usize]);
        if runs == [None; 2] {
            return Ok(());
        }
        f.write_str(":")?;
        let width = run_digits(rules);
        runs.into_iter().try_for_each(|run| match run {
            Some((king, moves)) => write!(f, "+{moves:0width$}{}", rules.label(king)),
            None => f.write_str("+0"),
        })
    }
}

pub fn read(rules: Rules, text: &str) -> Result<Setup, SyntaxError> {
    let mut fields = unwrap_tag(text).trim_end_matches(['.', ' ']).split(':').map(str::trim);
    let turn = match fields.next().unwrap_or_default() {
        "?" => rules.row().first_to_move,
        "W" | "w" => Color::White,
        "B" | "b" => Color::Black,
        other => return Err(SyntaxError::expecting("side to move", other, messages::a_side())),
    };
    let mut setup = Setup { turn, ..Setup::empty() };
    let bad_list = |found, expected| SyntaxError::in_field(messages::piece_list(), found, expected);
    let (mut is_listed, mut items, mut runs) = ([false; 2], Vec::new(), None);
    for field in fields {
        if field.starts_with('+') && rules.row().longest_king_run.is_some() && runs.is_none() {
            runs = Some(field);
            continue;
        }
        if setup.counters.read(field).is_some() {
            continue;
        }
        let side =
            field.chars().next().and_then(read_side).filter(|&side| !is_listed[side as usize]);
        let side = side.ok_or_else(|| bad_list(field, messages::two_lists()))?;
        is_listed[side as usize] = true;
        let list = field[1..].split(',').map(str::trim).filter(|item| !item.is_empty());
        items.extend(list.map(|item| (side, item)));
    }
    let has_file = |item| split_role(item, false).1.starts_with(char::is_alphabetic);
    let is_algebraic = !rules.row().names.are_numbers() || items.iter().any(|it| has_file(it.1));
    for (side, item) in items {
        read_item(rules, &mut setup, side, item, is_algebraic && rules.board().width() > 10)?;
    }
    if let Some(field) = runs {
        let unreadable =
            || SyntaxError::in_field(messages::king_runs(), field, messages::two_runs());
        setup.king_runs = read_runs(rules, &setup, field).ok_or_else(unreadable)?;
    }
    match Color::ALL.iter().find(|&&side| !is_listed[side as usize]) {
        Some(&side) => Err(bad_list("", messages::a_list(side_letter(side)))),
        None => Ok(setup),
    }
}

/// The FEN inside a pasted `[FEN "…"]` tag, or else the text itself.
fn unwrap_tag(text: &str) -> &str {
    let inside = text.strip_prefix("[FEN").and_then(|rest| rest.strip_suffix(']'));
    inside.map_or(text, |value| value.trim_matches([' ', '"']))
}

/// The digits of a run's length, which its king's square follows with nothing between.
fn run_digits(rules: Rules) -> usize {
    rules.row().longest_king_run.and_then(u8::checked_ilog10).unwrap_or(0) as usize + 1
}

/// Reads `+0+226`. Older FENs have no square, which only a side with one king can do without.
fn read_runs(rules: Rules, setup: &Setup, field: &str) -> Option<[Option<(Square, u32)>; 2]> {
    let mut runs = [None; 2];
    let texts: [&str; 2] = field.split('+').skip(1).collect::<Vec<_>>().try_into().ok()?;
    for (color, text) in RUN_ORDER.into_iter().zip(texts.map(str::trim)) {
        let (moves, name) = text.split_at_checked(run_digits(rules).min(text.len()))?;
        let moves = moves.parse().ok().filter(|&it| Some(it) <= rules.row().longest_king_run)?;
        let kings = setup.pieces.iter().filter(|it| it.1 == Piece { color, role: Role::King });
        let king = match (name, &kings.collect::<Vec<_>>()[..]) {
            ("", _) if moves == 0 => continue,
            ("", [only]) => only.0,
            _ => rules.read_square(name).ok()?,
        };
        runs[color as usize] = (moves > 0).then_some((king, moves.into()));
    }
    Some(runs)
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
    rules: Rules,
    setup: &mut Setup,
    color: Color,
    item: &str,
    has_k_file: bool,
) -> Result<(), SyntaxError> {
    let (board, names) = (rules.board(), rules.row().names);
    let (role, squares) = split_role(item, has_k_file);
    let (first, last) = squares.split_once('-').unwrap_or((squares, squares));
    let is_algebraic_range = first != last && squares.contains(|c: char| c.is_ascii_alphabetic());
    let [first, last] = [first, last].map(|name| names.read(board, name.trim()));
    let (first, last) = (names.number(first?), names.number(last?));
    if first > last || is_algebraic_range {
        return Err(SyntaxError::in_field(messages::range(), item, messages::rising_range()));
    }
    let range = (first..=last).filter_map(|number| names.numbered(board, number));
    setup.pieces.extend(range.map(|square| (square, Piece { color, role })));
    Ok(())
}
