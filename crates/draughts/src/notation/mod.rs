//! Positions and moves as text.

mod fen;
mod hub;
mod moves;
mod style;

use alloc::{borrow::Cow, format, string::String, vec::Vec};

use game_core::{Color, MoveError, Notation, PositionError, SyntaxError, text};

pub use self::style::Style;
use crate::{Fault, Move, Piece, Position, Refusal, Rules, Setup, Square};

#[cfg(feature = "record")]
pub use fen::split_role;

impl Setup {
    /// Reads a PDN FEN, or a position of the Hub protocol, without validating it.
    pub fn read(rules: Rules, text: &str) -> Result<Self, SyntaxError> {
        let text = tidy("position", text)?;
        if hub::fits(rules, &text) { hub::read(rules, &text) } else { fen::read(rules, &text) }
    }
}

impl Notation for Position {
    type Fault = Fault;
    type Style = Style;

    /// Reads a PDN FEN, or a position of the Hub protocol.
    fn read_position_waiving(
        rules: Rules,
        text: &str,
        waive: impl FnMut(&Fault) -> bool,
    ) -> Result<Self, PositionError<Fault>> {
        Setup::read(rules, text)?.validate_waiving(rules, waive)
    }

    fn read_move(&self, text: &str) -> Result<Move, MoveError<Refusal>> {
        moves::read(self, &tidy("move", text)?)
    }

    fn write_move_as(&self, mv: Move, style: Style) -> String {
        moves::write(self, mv, style)
    }

    fn write_moves_as(&self, moves: &[Move], style: Style) -> Vec<String> {
        let legal = self.captures();
        moves.iter().map(|&mv| moves::write_among(self, mv, style, &legal)).collect()
    }

    fn for_each_move_text(&self, moves: &[Move], mut visit: impl FnMut(&str)) {
        let has_captures = moves.iter().any(|mv| mv.is_capture());
        let legal = if has_captures { self.captures() } else { Default::default() };
        let mut text = String::with_capacity(16);
        for &mv in moves {
            text.clear();
            if mv.is_capture() {
                moves::push_among(&mut text, self, mv, Style::Plain, &legal);
            } else {
                self.label(mv.from()).push_to(&mut text);
                text.push('-');
                self.label(mv.to()).push_to(&mut text);
            }
            visit(&text);
        }
    }

    /// Men are `w` and `b`, kings `W` and `B`. Each row ends with its numbers where they are used.
    fn board_text(&self) -> String {
        let (board, width) = (self.geometry(), self.geometry().width());
        let mut text = String::new();
        for rank in (0..board.height()).rev() {
            let row = (0..width).map(|file| Square::from_coords(board, file, rank));
            let mut line = format!("{:>2} ", rank + 1);
            for square in row.clone() {
                let dark = |square| self.piece_at(square).map_or('.', Piece::letter);
                line.extend([' ', square.map_or(' ', dark)]);
            }
            let mut labels = row.flatten().map(|square| self.label(square));
            if let Some((first, last)) = labels.next().zip(labels.next_back())
                && self.row().names.are_numbers()
            {
                line += &format!("   {first}-{last}");
            }
            text.extend([line.trim_end(), "\n"]);
        }
        text += "   ";
        text.extend((0..width).flat_map(|file| [' ', char::from(b'a' + file)]));
        text + "\n"
    }
}

/// As [`text::tidy`]. Russian players type the Cyrillic letters that look like the Latin ones.
fn tidy<'a>(field: &'static str, text: &'a str) -> Result<Cow<'a, str>, SyntaxError> {
    let latin = |letter| {
        let mut pairs = "аАВсСеЕНкКхХ".chars().zip("aABcCeEHkKxX".chars());
        pairs.find(|&(cyrillic, _)| cyrillic == letter).map_or(letter, |(_, latin)| latin)
    };
    let text = text::tidy(field, text)?;
    Ok(if text.is_ascii() { text } else { text.chars().map(latin).collect() })
}

fn side_letter(side: Color) -> char {
    match side {
        Color::White => 'W',
        Color::Black => 'B',
    }
}

fn read_side(letter: char) -> Option<Color> {
    match letter {
        'W' | 'w' => Some(Color::White),
        'B' | 'b' => Some(Color::Black),
        _ => None,
    }
}
