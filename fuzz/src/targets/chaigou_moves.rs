//! Bytes become a position of Chaigou, in which the generator must agree with the reference implementation.

#[path = "../../../crates/chaigou/tests/it/reference.rs"]
mod reference;

use arbitrary::{Result, Unstructured};
use chaigou::{BoardSize, Position, Rules, Setup, Side, prelude::*};

pub fn run(bytes: &[u8]) {
    if let Ok(position) = position(Unstructured::new(bytes)) {
        reference::agrees_with_reference(&position);
        crate::positions::check(&position);
    }
}

/// A byte for each point.
fn position(mut dice: Unstructured) -> Result<Position> {
    let board = *dice.choose(&[BoardSize::Five, BoardSize::Six])?;
    let (rules, mut setup) = (*dice.choose(Rules::ALL)?, Setup::empty());
    setup.geometry = board;
    setup.turn = *dice.choose(Side::ALL)?;
    for (point, &byte) in board.points(board.all()).zip(dice.take_rest()) {
        setup.pieces.extend(Side::ALL.get(usize::from(byte % 4)).map(|&side| (point, side)));
    }
    Ok(setup.validate_waiving(rules, |_| true).unwrap())
}
