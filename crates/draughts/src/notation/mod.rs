//! Positions and moves as text.

mod fen;
mod hub;
mod moves;

use alloc::{borrow::Cow, format, string::String};
use core::str::FromStr;

use game_core::{Color, MoveError, Notation, PositionError, SyntaxError, text};

use crate::{Fault, Move, Piece, Position, Refusal, Role, Rules, Square};

/// A way to write moves. Reading takes them all.
///
/// A short form gives a capture's ends, and every landing square only where two legal moves share
/// their ends. A long form always gives them.
///
/// ```
/// use draughts::{Position, Style, prelude::*};
///
/// let position: Position = "W:W32:B19,28".parse()?;
/// let mv = position.read_move("32x14")?;
/// assert_eq!(position.write_move_as(mv, Style::Long), "32x23x14");
/// assert_eq!(position.write_move_as(mv, Style::Algebraic), "d4xh8");
/// assert_eq!(position.write_move_as(mv, Style::Hub), "32x14x19x28");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Style {
    /// Short, with the variant's own names for squares: `28x19` or `d4xf6`.
    #[default]
    Plain,
    /// Long, with the variant's own names: `32x23x14`.
    Long,
    /// Short, with numbers.
    Numeric,
    /// Long, with numbers.
    NumericLong,
    /// Short, with files and ranks.
    Algebraic,
    /// Long, with files and ranks.
    AlgebraicLong,
    /// As PDN 3.0 asks: the plain form, but `d4:f6` in Russian draughts.
    Pdn,
    /// The Hub protocol's: the ends, then each piece taken, as in `32x14x19x28`.
    Hub,
}

game_core::names!(Style, "notation" {
    Plain => "plain",
    Long => "long",
    Numeric => "numeric",
    NumericLong => "numeric-long",
    Algebraic => "algebraic",
    AlgebraicLong => "algebraic-long",
    Pdn => "pdn",
    Hub => "hub",
});

impl Style {
    pub(crate) fn is_numeric(self, rules: Rules) -> bool {
        match self {
            Self::Plain | Self::Long | Self::Pdn => rules.numbers_squares(),
            Self::Numeric | Self::NumericLong | Self::Hub => true,
            Self::Algebraic | Self::AlgebraicLong => false,
        }
    }
}

/// Reads a position of International draughts.
impl FromStr for Position {
    type Err = PositionError<Fault>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::read_position(Rules::default(), text)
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
        let text = tidy("position", text)?;
        let setup =
            if hub::fits(&text) { hub::read(rules, &text) } else { fen::read(rules, &text) };
        setup?.validate_waiving(waive)
    }

    fn read_move(&self, text: &str) -> Result<Move, MoveError<Refusal>> {
        moves::read(self, &tidy("move", text)?)
    }

    fn write_move_as(&self, mv: Move, style: Style) -> String {
        moves::write(self, mv, style)
    }

    /// Men are `w` and `b`, kings `W` and `B`. Each row ends with its numbers where they are used.
    fn board_text(&self) -> String {
        let (board, width) = (self.board(), self.board().width());
        let mut text = String::new();
        for rank in (0..width).rev() {
            let row = (0..width).map(|file| Square::from_coords(board, file, rank));
            let mut line = format!("{:>2} ", rank + 1);
            for square in row.clone() {
                let dark = |square| self.piece_at(square).map_or('.', piece_letter);
                line.extend([' ', square.map_or(' ', dark)]);
            }
            if let Some(first) = row.flatten().next().filter(|_| self.rules.numbers_squares()) {
                line += &format!("   {}-{}", first.number(), first.number() + width / 2 - 1);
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
        let mut twins = "аАВсСеЕНкКхХ".chars().zip("aABcCeEHkKxX".chars());
        twins.find(|&(cyrillic, _)| cyrillic == letter).map_or(letter, |(_, latin)| latin)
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

fn piece_letter(piece: Piece) -> char {
    match piece.role {
        Role::Man => side_letter(piece.color).to_ascii_lowercase(),
        Role::King => side_letter(piece.color),
    }
}
