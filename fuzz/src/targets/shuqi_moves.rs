//! Bytes become a position of Shuqi, in which the generator must agree with the reference implementation.

#[path = "../../../crates/shuqi/tests/it/reference.rs"]
#[allow(dead_code, reason = "the crate's own tests use the rest")]
mod reference;

use arbitrary::{Result, Unstructured};
use shuqi::{Digit, Piece, Point, Position, Rules, Setup, Side, prelude::*};

pub fn run(bytes: &[u8]) {
    if let Ok(position) = position(Unstructured::new(bytes)) {
        reference::agrees(&position, 0);
        crate::positions::check(&position);
    }
}

/// A byte for each piece: its point, or none.
fn position(mut dice: Unstructured) -> Result<Position> {
    let (rules, mut setup) = (*dice.choose(Rules::ALL)?, Setup::empty());
    setup.turn = *dice.choose(Side::ALL)?;
    let pieces = Side::ALL.iter().flat_map(|&side| Digit::all().map(move |digit| (side, digit)));
    for ((side, digit), &byte) in pieces.zip(dice.take_rest()) {
        if let Some(point) = Point::all().nth(usize::from(byte % 128)) {
            setup.set(point, Some(Piece { side, digit }));
        }
    }
    Ok(setup.validate_waiving(rules, |_| true).unwrap())
}
