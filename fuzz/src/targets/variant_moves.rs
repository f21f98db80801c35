//! Bytes become a position of a chess variant, in which the generator must agree with the reference
//! implementation.

use arbitrary::{Error, Result, Unstructured};
use chess::{
    Color, FenDialect, Piece, Role, Square,
    prelude::*,
    variant::{Position, Rules, Setup},
};
use game_core::conformance::same_moves;

use super::chess_moves::reference::{Kind, Reference};

pub fn run(bytes: &[u8]) {
    let Ok(position) = position(Unstructured::new(bytes)) else { return };
    let reference = Reference::of_variant(&position);
    let (moves, afters): (Vec<_>, Vec<_>) = reference.moves().into_iter().unzip();
    same_moves(&position, &moves).unwrap();
    assert_eq!(
        position.outcome().filter(|_| moves.is_empty()),
        reference.outcome(),
        "{position:?}"
    );
    for (mv, after) in moves.into_iter().zip(afters) {
        let fen = position.after(mv).map(|child| child.to_fen(FenDialect::Shredder));
        assert_eq!(fen, Ok(after.to_shredder_fen()), "{mv} in {position:?}");
    }
    crate::positions::check(&position);
}

/// The state, the kings' squares, and then a square and a piece at a time. Rights that are unsound
/// are waived.
fn position(mut dice: Unstructured) -> Result<Position> {
    let (rules, mut setup) = (*dice.choose(Rules::ALL)?, Setup::from(chess::Setup::empty()));
    let square = |dice: &mut Unstructured| Ok(Square::new(dice.int_in_range(0..=63)?).unwrap());
    setup.chess.turn = *dice.choose(Color::ALL)?;
    setup.chess.en_passant = Some(square(&mut dice)?);
    setup.promoted = square(&mut dice)?.to_set();
    for (pocket, checks) in setup.pockets.iter_mut().zip(&mut setup.checks) {
        let bits: u8 = dice.arbitrary()?;
        (*pocket, *checks) = (std::array::from_fn(|role| bits >> role & 1), bits >> 6);
    }
    let (kind, board) = (Kind::of(rules), &mut setup.chess.board);
    for &color in &Color::ALL[usize::from(kind == Kind::Horde)..] {
        board.set(square(&mut dice)?, Some(Piece { color, role: Role::King }));
    }
    let roles = if kind == Kind::Antichess { Role::ALL } else { &Role::ALL[..5] };
    while !dice.is_empty() {
        let at = square(&mut dice)?;
        board.set(at, Some(Piece { color: *dice.choose(Color::ALL)?, role: *dice.choose(roles)? }));
    }
    setup.chess.castling_rooks = setup.chess.board.by_role(Role::Rook);
    setup.validate_waiving(rules, |_| true).map_err(|_| Error::IncorrectFormat)
}
