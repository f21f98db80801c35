//! Bytes become a position of draughts, in which the generator must agree with the reference.

#[path = "../../../crates/draughts/tests/it/reference.rs"]
mod reference;

use arbitrary::{Result, Unstructured};
use draughts::{Color, Piece, Position, Role, Rules, Setup, prelude::*};

pub fn run(bytes: &[u8]) {
    if let Ok(position) = position(Unstructured::new(bytes)) {
        let position = reference::within_reach(position);
        reference::agrees_with_reference(&position);
        crate::positions::check(&position);
    }
}

/// A byte for each square.
fn position(mut dice: Unstructured) -> Result<Position> {
    let (rules, mut setup) = (*dice.choose(Rules::ALL)?, Setup::empty());
    setup.turn = *dice.choose(Color::ALL)?;
    let board = rules.board();
    for (square, byte) in board.squares(board.all()).zip(dice.take_rest()) {
        let color = if byte & 6 == 0 { setup.turn } else { !setup.turn };
        let role = if byte & 8 == 0 { Role::Man } else { Role::King };
        setup.pieces.extend((byte & 1 == 1).then_some((square, Piece { color, role })));
    }
    Ok(setup.validate_waiving(rules, |_| true).unwrap())
}
