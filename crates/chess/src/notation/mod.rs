//! Positions and moves as text.

pub(crate) mod epd;
mod fen;
pub(crate) mod letters;
pub(crate) mod read;
pub(crate) mod usual;
pub(crate) mod write;

use alloc::{format, string::String};

pub use epd::{Epd, Operation};
pub use fen::FenDialect;
use game_core::{Notation, Position as _, SyntaxError};
pub(crate) use write::push_plain;

use crate::{Fault, Move, MoveError, Position, PositionError, Rules, Setup, Square};

game_core::names! {
    /// The ways to write a move. All are read without being named.
    ///
    /// ```
    /// use chess::{Position, Style, prelude::*};
    ///
    /// let position = Position::default();
    /// let mv = position.read_move("马f3")?;
    /// assert_eq!(position.write_move_as(mv, Style::Plain), "g1f3");
    /// assert_eq!(position.write_move_as(mv, Style::San), "Nf3");
    /// assert_eq!(position.write_move_as(mv, "lan".parse()?), "Ng1-f3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Style, "notation" {
        /// UCI, also named `uci`: `g1f3`, `e7e8q`.
        #[default]
        Plain => "plain" | "uci",
        /// Standard algebraic: `Nf3`, `exd8=Q+`, `O-O`.
        San => "san",
        /// Long algebraic, named `lan` or `long`: `Ng1-f3`, `e7xd8=Q+`.
        Long => "lan" | "long",
        /// Standard algebraic with symbols: `♘f3`.
        Figurine => "figurine",
        /// Chinese: `马f3`, `e×d8=后+`, `0-0`.
        Chinese => "chinese",
    }
}

impl Setup {
    /// Reads FEN, or the position of a line of EPD, without validating it.
    pub fn read(text: &str) -> Result<Self, SyntaxError> {
        if text.contains(';') { Ok(epd::read_parts(text)?.0) } else { text.parse() }
    }
}

/// Out of line, so that a loop over the usual moves stays small.
#[inline(never)]
fn play_unusual(position: &mut Position, text: &str) -> Result<Move, MoveError> {
    read::read(position, text).inspect(|&mv| position.play_unchecked(mv))
}

impl Notation for Position {
    type Fault = Fault;
    type Style = Style;

    /// Reads FEN, X-FEN or Shredder-FEN. The fields after the side to move may be left out. Of a
    /// line of EPD, it reads the position.
    fn read_position_waiving(
        rules: Rules,
        text: &str,
        waive: impl FnMut(&Fault) -> bool,
    ) -> Result<Self, PositionError> {
        Setup::read(text)?.validate_waiving(rules, waive)
    }

    #[inline]
    fn read_move(&self, text: &str) -> Result<Move, MoveError> {
        let quick = usual::read_plain(self, text).or_else(|| usual::read(self, text));
        quick.map_or_else(|| read::read(self, text), Ok)
    }

    #[inline]
    fn play_text(&mut self, text: &str) -> Result<Move, MoveError> {
        usual::play(self, text).map_or_else(|| play_unusual(self, text), Ok)
    }

    fn write_move_as(&self, mv: Move, style: Style) -> String {
        let quick = (style == Style::San).then(|| usual::write(self, mv)).flatten();
        quick.unwrap_or_else(|| write::write(self, mv, style))
    }

    fn for_each_move_text(&self, moves: &[Move], mut visit: impl FnMut(&str)) {
        let mut text = String::with_capacity(5);
        for &mv in moves {
            text.clear();
            write::push_plain(&mut text, mv);
            visit(&text);
        }
    }

    fn board_text(&self) -> String {
        let mut text = String::new();
        for rank in (0..8).rev() {
            text += &format!("{} ", rank + 1);
            for file in 0..8 {
                let piece = self.board.piece_at(Square::at(file, rank));
                text.extend([' ', piece.map_or('.', |piece| piece.letter())]);
            }
            text.push('\n');
        }
        text + "   a b c d e f g h\n"
    }
}
