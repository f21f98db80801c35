//! Positions and moves as text.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::{self, Write};
use core::str::FromStr;

use game_core::{MoveError, Notation, PositionError, SyntaxError, text};

use crate::board::WIDTHS;
use crate::{Fault, Move, Piece, Point, Position, Refusal, Rules, Setup, Side, messages};

game_core::names! {
    /// A way to write a move.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Style, "notation" {
        /// `d1-f8`
        #[default]
        Plain => "plain",
        /// 棋语, by the shortest route: `④右平跨②③（3－2＝1），右斜进跨①`
        Spoken => "spoken",
    }
}

/// The rows from Green's apex down.
fn rows() -> impl Iterator<Item = u8> {
    (0..WIDTHS.len() as u8).rev()
}

fn points(row: u8) -> impl Iterator<Item = Point> {
    (0..).map_while(move |place| Point::new(row, place))
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in rows() {
            points(row)
                .try_for_each(|point| f.write_char(self.get(point).map_or('.', Piece::symbol)))?;
            f.write_char(if row == 0 { ' ' } else { '/' })?;
        }
        f.write_str(["r", "g"][self.turn as usize])?;
        f.write_str(if self.stopped { " stop" } else { "" })
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Setup::from(self).fmt(f)
    }
}

impl FromStr for Setup {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        // Word processors turn three dots into one character.
        let text = text::tidy("position", text)?.to_ascii_lowercase().replace('…', "...");
        if text == "solo" {
            return Ok(Self::from(&Position::solitaire(Rules::default())));
        }
        let mut fields: Vec<&str> = text.split('/').map(str::trim).collect();
        if fields.len() != WIDTHS.len() {
            let expected = messages::rows(fields.len());
            return Err(SyntaxError::expecting("board", &text, expected));
        }
        let last = &mut fields[WIDTHS.len() - 1];
        let state;
        (*last, state) = last.split_once(' ').unwrap_or((last, ""));

        let mut setup = Self::empty();
        for (row, field) in rows().zip(fields) {
            let (width, letter) = (WIDTHS[usize::from(row)], char::from(b'a' + row));
            let is_symbol = |symbol| symbol == '.' || Piece::from_symbol(symbol).is_some();
            if field.len() != width.into() || !field.chars().all(is_symbol) {
                return Err(SyntaxError::expecting("board", field, messages::row(width, letter)));
            }
            points(row)
                .zip(field.chars())
                .for_each(|(point, symbol)| setup.set(point, Piece::from_symbol(symbol)));
        }
        let turn = state.strip_suffix("stop");
        setup.stopped = turn.is_some();
        setup.turn = match turn.unwrap_or(state).trim() {
            "r" | "red" => Side::Red,
            "g" | "green" => Side::Green,
            _ => {
                return Err(SyntaxError::in_field(messages::turn(), state, messages::a_turn()));
            }
        };
        Ok(setup)
    }
}

impl Position {
    /// Reads plain form, where an end may also be a `(line.point)` name as the mover counts.
    pub(crate) fn read_plain(&self, tidy_text: &str) -> Result<Move, SyntaxError> {
        Move::read_plain(tidy_text, |name| {
            Point::from_name(name).or_else(|| Point::from_course_name(self.turn, name))
        })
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
        self.read_spoken(text).map(|reading| reading.to_move())
    }

    fn write_move_as(&self, mv: Move, style: Style) -> String {
        match style {
            Style::Plain => mv.to_string(),
            Style::Spoken => self.speak(mv),
        }
    }

    fn rewrite_move(&self, mv: Move, written: &str, style: Style) -> String {
        let reading = (style == Style::Spoken).then(|| self.spoken_as(mv, written)).flatten();
        let own = || self.write_move_as(mv, style);
        // Only the text itself shows which of its divisions are fractions.
        let reading = reading.filter(|_| !written.contains('/') || written != own());
        reading.map_or_else(own, |reading| reading.to_string())
    }

    /// Red's pieces are `0` to `9` and Green's `a` to `j`, as in position text.
    fn board_text(&self) -> String {
        let mut board = String::new();
        for row in rows() {
            let symbols: Vec<_> = points(row)
                .map(|point| self.piece_at(point).map_or('.', Piece::symbol).to_string())
                .collect();
            let indent = 2 * (11 - symbols.len());
            board += &format!("{} {:indent$}{}\n", char::from(b'a' + row), "", symbols.join("   "));
        }
        board
    }
}
