//! Bytes become a position of chess, in which the generator must agree with the reference implementation.

#[path = "../../../crates/chess/tests/it/reference.rs"]
#[allow(dead_code, reason = "the crate's own tests use the rest")]
pub mod reference;

use arbitrary::{Error, Result, Unstructured};
use chess::{Color, Piece, Position, Role, Rules, Setup, Square, prelude::*};
use game_core::conformance::same_moves;
use reference::Reference;

pub fn run(bytes: &[u8]) {
    let Ok(position) = position(Unstructured::new(bytes)) else { return };
    let (moves, afters): (Vec<_>, Vec<_>) = Reference::of(&position).moves().into_iter().unzip();
    same_moves(&position, &moves).unwrap();
    for (mv, after) in moves.into_iter().zip(afters) {
        assert_eq!(position.after(mv), Ok(after.to_position()), "{mv} in {position:?}");
        assert_eq!(position.gives_check(mv), after.is_in_check(!position.turn()), "{mv}");
    }
    crate::positions::check(&position);
}

/// The kings' squares, and then a square and a piece at a time, which may replace a king. Rights
/// that are unsound are waived.
fn position(mut dice: Unstructured) -> Result<Position> {
    let (rules, mut setup) = (*dice.choose(Rules::ALL)?, Setup::empty());
    let square = |dice: &mut Unstructured| Ok(Square::new(dice.int_in_range(0..=63)?).unwrap());
    setup.turn = *dice.choose(Color::ALL)?;
    setup.en_passant = Some(square(&mut dice)?);
    for &color in Color::ALL {
        setup.board.set(square(&mut dice)?, Some(Piece { color, role: Role::King }));
    }
    while !dice.is_empty() {
        let at = square(&mut dice)?;
        let piece =
            Piece { color: *dice.choose(Color::ALL)?, role: *dice.choose(&Role::ALL[..5])? };
        setup.board.set(at, Some(piece));
    }
    setup.castling_rooks = setup.board.by_role(Role::Rook);
    setup.validate_waiving(rules, |_| true).map_err(|_| Error::IncorrectFormat)
}
