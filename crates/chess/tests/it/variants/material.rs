//! The material that cannot win, as lichess rules it.

use chess::{
    Color, Piece, Reason, Role, Square,
    prelude::*,
    variant::{Position, Rules},
};
use game_core::{Outcome, Rng};
use proptest::prelude::*;

use super::{random::sparse, read};
use crate::reference::{Kind, Reference};

/// How the game stands by the reference implementation, with the draws that leave moves to play.
pub fn outcome(position: &Position) -> Option<Outcome<Color, Reason>> {
    let counts_moves = Kind::of(position.rules()) != Kind::Crazyhouse;
    let is_long = counts_moves && position.halfmove_clock() >= 150;
    Reference::of_variant(position)
        .outcome()
        .or_else(|| is_drawn(position).then_some(Outcome::draw(Reason::InsufficientMaterial)))
        .or(is_long.then_some(Outcome::draw(Reason::SeventyFiveMoves)))
}

fn is_light(square: Square) -> bool {
    (square.file() + square.rank()) % 2 == 1
}

fn is_drawn(position: &Position) -> bool {
    use Role::*;
    let (kind, reference) = (Kind::of(position.rules()), Reference::of_variant(position));
    let is_royal = |piece: Piece| piece.role == King && kind != Kind::Antichess;
    let men: Vec<_> = position.board().iter().filter(|&(_, piece)| !is_royal(piece)).collect();
    let only = |roles: &[Role]| men.iter().all(|(_, piece)| roles.contains(&piece.role));
    let bishops = || men.iter().filter(|(_, piece)| piece.role == Bishop);
    let has_bishop = |color| bishops().any(|(_, piece)| piece.color == color);
    // A side's bishops share a shade, and all the enemy's men stand on the other.
    let bishops_meet_nothing = bishops().all(|&(square, bishop)| {
        men.iter().all(|&(other, piece)| match is_light(other) == is_light(square) {
            true => piece.color == bishop.color,
            false => piece != bishop,
        })
    });
    let is_closed =
        || only(&[Bishop, Pawn]) && bishops_meet_nothing && reference.are_pawns_locked();
    let both_have_bishops = has_bishop(Color::White) && has_bishop(Color::Black);
    match kind {
        Kind::ThreeCheck => men.is_empty(),
        Kind::Antichess => both_have_bishops && is_closed(),
        Kind::Atomic if both_have_bishops => men.len() == 2 && bishops_meet_nothing,
        Kind::Atomic => match men[..] {
            [_] if only(&[Knight, Bishop, Rook]) => true,
            [(_, one), (_, other)] if only(&[Knight]) => one == other,
            _ => is_closed(),
        },
        Kind::Horde => {
            let stalemate = Some(Outcome::draw(Reason::Stalemate));
            position.turn() == Color::Black
                && reference.moves().iter().all(|(_, after)| after.outcome() == stalemate)
        }
        _ => false,
    }
}

/// In a game that goes on. The horde has a table of its own.
fn cannot_win(position: &Position, color: Color) -> Option<bool> {
    let board = position.board();
    Some(match Kind::of(position.rules()) {
        Kind::Atomic | Kind::ThreeCheck => board.by_color(color).len() == 1,
        // With a knight each, the shades and the turn settle who can be taken.
        Kind::Antichess => match Vec::from_iter(board.iter())[..] {
            [(one, _), (other, _)] if board.by_role(Role::Knight).len() == 2 => {
                (is_light(one) == is_light(other)) != (color == position.turn())
            }
            _ => false,
        },
        Kind::Horde if color == Color::White => return None,
        _ => false,
    })
}

proptest! {
    #![proptest_config(crate::seeded::config(64, 300))]

    #[test]
    fn sparse_positions_end_as_the_reference_says(seed: u64) {
        for rules in [Rules::Atomic, Rules::Antichess, Rules::Horde, Rules::ThreeCheck] {
            let position = sparse(rules, &mut Rng::new(seed));
            assert_eq!(position.outcome(), outcome(&position), "{position:?}");
            for &color in Color::ALL.iter().filter(|_| position.outcome().is_none()) {
                let found = position.has_insufficient_material(color);
                assert_ne!(cannot_win(&position, color), Some(!found), "{color} in {position:?}");
            }
        }
    }
}

#[test]
fn each_variant_has_its_own_draws_by_material() {
    for (rules, fen, is_draw) in [
        ("crazyhouse", "k7/8/8/8/8/8/8/K7[] w", false),
        ("king-of-the-hill", "k7/8/8/8/8/8/8/K7 w", false),
        ("racing-kings", "8/8/8/8/8/8/8/k6K w", false),
        ("three-check", "k7/8/8/8/8/8/8/K7 w", true),
        ("three-check", "k7/8/8/8/8/8/8/KN6 w", false),
        ("atomic", "k7/8/8/8/8/8/8/KR6 w", true),
        ("atomic", "k7/8/8/8/8/8/8/KQ6 w", false),
        ("atomic", "k7/8/8/8/8/8/8/KNN5 w", true),
        ("atomic", "kn6/8/8/8/8/8/8/KN6 w", false),
        ("atomic", "k7/8/8/8/8/8/8/KB1B4 w", true),
        ("atomic", "k7/8/8/8/8/8/8/KBB5 w", false),
        ("atomic", "kb6/8/8/8/8/8/8/KB6 w", true),
        ("atomic", "kb6/8/8/8/8/8/8/KB1B4 w", false),
        ("atomic", "k7/8/8/4p3/4P3/8/8/KB6 w", true),
        ("atomic", "k7/8/8/4p3/4P3/8/8/K1B5 w", false),
        ("atomic", "k7/8/8/3pp3/3PP3/8/8/K7 w", false),
        ("atomic", "8/1p6/1P6/8/8/kp6/KP6/8 w", false),
        ("antichess", "1b6/8/8/8/8/8/8/1B6 w", true),
        ("antichess", "1b6/8/8/4p3/4P3/8/8/1B6 w", true),
        ("antichess", "1b6/8/8/3p4/3P4/8/8/1B6 w", false),
        ("horde", "k7/8/8/p7/P7/8/8/8 b", true),
        ("horde", "8/8/8/pk6/P7/8/8/8 b", false),
        ("horde", "k7/p7/8/P7/8/8/8/8 b", false),
    ] {
        let position = read(rules, fen);
        let expected = is_draw.then_some(Outcome::draw(Reason::InsufficientMaterial));
        assert_eq!([position.outcome(), outcome(&position)], [expected; 2], "{rules} {fen}");
    }
}
