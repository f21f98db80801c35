//! Random positions of the variants, which no game need lead to.

use chess::{
    Color, Fault, Piece, Role, Square,
    prelude::*,
    variant::{Position, Rules, Setup},
};
use game_core::Rng;

use crate::reference::Kind;

pub fn put(setup: &mut Setup, (file, rank): (usize, usize), color: Color, role: Role) -> Square {
    let square = Square::from_coords(file as u8, rank as u8).unwrap();
    setup.chess.board.set(square, Some(Piece { color, role }));
    square
}

/// The first board that `fill` gives its kings, and no fault but those that can be waived.
fn first_valid(rules: Rules, mut fill: impl FnMut(&mut Setup)) -> Position {
    let attempt = |_| {
        let mut setup = chess::Setup::empty().into();
        fill(&mut setup);
        setup.validate_waiving(rules, |fault| !matches!(fault, Fault::MissingKing { .. })).ok()
    };
    (0..10_000).find_map(attempt).expect("some board is a position")
}

/// Pieces thrown at the board, with kings and rooks often at home and pawns often just moved.
pub fn scattered(rules: Rules, rng: &mut Rng) -> Position {
    first_valid(rules, |setup| {
        let crowd = [5, 15, 30][rng.below(3)];
        for _ in 0..rng.below(crowd) {
            let (color, role) = (Color::ALL[rng.below(2)], Role::ALL[rng.below(5)]);
            put(setup, (rng.below(8), rng.below(8)), color, role);
        }
        setup.chess.turn = Color::ALL[rng.below(2)];
        if rng.below(2) == 0 {
            step_twice(setup, rng);
        }
        for (color, home) in [(Color::White, 0), (Color::Black, 7)] {
            for file in [0, 7, rng.below(8)] {
                if rng.below(2) == 0 {
                    let rook = put(setup, (file, home), color, Role::Rook);
                    setup.chess.castling_rooks |= rook.to_set();
                }
            }
        }
        put_kings(Kind::of(rules), setup, rng);
        for _ in 0..rng.below(5) {
            setup.pockets[rng.below(2)][rng.below(5)] += 1;
        }
        setup.promoted = (0..64).filter(|_| rng.below(4) == 0).collect();
        setup.checks = [rng.below(3) as u8, 1 + rng.below(2) as u8];
        setup.chess.halfmove_clock = [0, 7, 149, 150][rng.below(4)];
    })
}

/// The waiting side's pawn has just landed beside one of the mover's.
fn step_twice(setup: &mut Setup, rng: &mut Rng) {
    let turn = setup.chess.turn;
    let (rank, passed) = if turn == Color::White { (4, 5) } else { (3, 2) };
    let left = rng.below(7);
    let mut files = [left, left + 1];
    rng.shuffle(&mut files);
    put(setup, (files[0], rank), !turn, Role::Pawn);
    put(setup, (files[1], rank), turn, Role::Pawn);
    setup.chess.en_passant = Square::from_coords(files[0] as u8, passed);
}

/// Each variant has its own number of kings, and places where they matter most.
fn put_kings(kind: Kind, setup: &mut Setup, rng: &mut Rng) {
    let are_close = kind == Kind::Atomic && rng.below(2) == 0;
    let near = [0, 6][rng.below(2)];
    for (color, home) in [(Color::White, 0), (Color::Black, 7)] {
        let (count, role) = match kind {
            Kind::Antichess => (rng.below(3), Role::King),
            Kind::Horde if color == Color::White => (rng.below(5), Role::Pawn),
            _ => (1, Role::King),
        };
        for _ in 0..count {
            let (file, rank) = match kind {
                Kind::RacingKings => (rng.below(8), 5 + rng.below(3)),
                _ if are_close => (2 + rng.below(4), near + rng.below(2)),
                _ => [(4, home), (rng.below(8), home), (rng.below(8), rng.below(8))][rng.below(3)],
            };
            put(setup, (file, rank), color, role);
        }
    }
}

/// A few pieces, most of them minor, and pairs of pawns that block each other.
pub fn sparse(rules: Rules, rng: &mut Rng) -> Position {
    use Role::*;
    first_valid(rules, |setup| {
        for _ in 0..rng.below(3) {
            let (file, rank) = (rng.below(8), 1 + rng.below(5));
            put(setup, (file, rank), Color::White, Pawn);
            put(setup, (file, rank + 1), Color::Black, Pawn);
        }
        for _ in 0..rng.below(4) {
            let role = [Bishop, Bishop, Bishop, Bishop, Knight, Knight, Rook, Pawn][rng.below(8)];
            put(setup, (rng.below(8), 1 + rng.below(6)), Color::ALL[rng.below(2)], role);
        }
        for &color in Color::ALL {
            let role = match Kind::of(rules) {
                Kind::Antichess => [Bishop, Knight][rng.below(2)],
                Kind::Horde if color == Color::White => continue,
                _ => King,
            };
            put(setup, (rng.below(8), rng.below(8)), color, role);
        }
        setup.chess.turn = Color::ALL[rng.below(2)];
    })
}
