//! Positions and moves as text.

mod moves;
mod position;

use alloc::{format, string::String};

use game_core::{MoveError, Notation, PositionError};
pub(crate) use moves::Written;

use crate::{Fault, Move, Point, Position, Refusal, Rules, Setup};

game_core::names! {
    /// A way to write moves. Reading takes them all.
    ///
    /// ```
    /// use chaigou::{Position, Style, prelude::*};
    ///
    /// let position = Position::default();
    /// let mv = position.read_move("豺狗C1進C3")?;
    /// assert_eq!(position.write_move_as(mv, Style::Plain), "c1xc3");
    /// assert_eq!(position.write_move_as(mv, Style::Short), "●C1↑C3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Style, "notation" {
        /// `c1-c2`, and `c1xc3` for a capture.
        #[default]
        Plain => "plain",
        /// The full form in traditional characters: `豺狗C1進C3`, `村民D3落D2`.
        Traditional => "traditional" | "full" | "chinese",
        /// The full form in simplified characters: `豺狗C1进C3`.
        Simplified => "simplified",
        /// The short form: `●C1↑C3`, `○D3↓D2`.
        Short => "short",
    }
}

impl Notation for Position {
    type Fault = Fault;
    type Style = Style;

    fn read_position_waiving(
        rules: Rules,
        text: &str,
        waive: impl FnMut(&Fault) -> bool,
    ) -> Result<Self, PositionError<Fault>> {
        text.parse::<Setup>()?.validate_waiving(rules, waive)
    }

    fn read_move(&self, text: &str) -> Result<Move, MoveError<Refusal>> {
        Written::read(text)?.check(self).map_err(MoveError::Illegal)
    }

    fn write_move_as(&self, mv: Move, style: Style) -> String {
        moves::write(self.turn, mv, style)
    }

    /// Jackals are `J`, and villagers `v`.
    fn board_text(&self) -> String {
        let width = self.board.width();
        let mut text = String::new();
        for rank in (0..width).rev() {
            text += &format!("{} ", rank + 1);
            for file in 0..width {
                let piece = Point::from_coords(file, rank).and_then(|point| self.piece_at(point));
                text.extend([' ', piece.map_or('.', |side| ['J', 'v'][side as usize])]);
            }
            text.push('\n');
        }
        text += "  ";
        text.extend((0..width).flat_map(|file| [' ', char::from(b'a' + file)]));
        text + "\n"
    }
}
