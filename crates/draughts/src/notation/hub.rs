//! The position text of the Hub protocol.

use alloc::string::String;

use game_core::SyntaxError;

use super::{read_side, side_letter};
use crate::{Piece, Position, Role, Rules, Setup, messages};

impl Position {
    /// The position as the Hub protocol writes it: `W` or `B` to move, then one of `wbWBe` for each
    /// square. [`read_position`](game_core::Notation::read_position) reads it.
    pub fn to_hub(&self) -> String {
        let squares = self.row().names.in_order(self.geometry(), self.geometry().all());
        let letters = squares.map(|square| self.piece_at(square).map_or('e', Piece::letter));
        [side_letter(self.turn)].into_iter().chain(letters).collect()
    }
}

/// Whether the text is meant as a Hub position and not as a FEN.
pub fn fits(rules: Rules, text: &str) -> bool {
    text.len() > rules.board().all().len().min(16) as usize
        && text.bytes().all(|byte| byte.is_ascii_alphabetic())
}

pub fn read(rules: Rules, text: &str) -> Result<Setup, SyntaxError> {
    let squares = rules.row().names.in_order(rules.board(), rules.board().all());
    let count = rules.board().all().len() as usize;
    let malformed =
        || SyntaxError::in_field(messages::hub_position(), text, messages::hub_letters(count));
    let mut letters = text.chars();
    let mut setup = Setup::empty();
    setup.turn = letters
        .next()
        .and_then(read_side)
        .filter(|_| text.len() == count + 1)
        .ok_or_else(malformed)?;
    for (square, letter) in squares.zip(letters).filter(|&(_, letter)| letter != 'e') {
        let color = read_side(letter).ok_or_else(malformed)?;
        let role = if letter.is_ascii_uppercase() { Role::King } else { Role::Man };
        setup.pieces.push((square, Piece { color, role }));
    }
    Ok(setup)
}
