//! What an engine asks of a position, each against a slow and obvious way to find it.

use std::{
    collections::HashMap,
    hash::Hash,
    ops::ControlFlow::{Break, Continue},
    sync::LazyLock,
};

use boardgeom::PointSet;
use chess::{Bitboard, Board, Color, Move, Piece, Position, Role, Selection, Square, prelude::*};
use game_core::{Named, Rng, conformance::Kit};

use crate::{generator::scattered, position, position960, sorted};

const VALUES: [i16; 5] = [100, 320, 330, 500, 900];

static POSITIONS: LazyLock<Vec<Position>> = LazyLock::new(|| {
    let mut rng = Rng::new(9);
    let played = Kit::new(Position::default()).with_games(4).with_plies(200).positions();
    (0..2500).map(|_| scattered(&mut rng)).chain(played).collect()
});

fn moves_where(position: &Position, holds: impl Fn(Move) -> bool) -> Vec<Move> {
    position.legal_moves().into_iter().filter(|&mv| holds(mv)).collect()
}

fn is_capture(position: &Position, mv: Move) -> bool {
    position.after(mv).unwrap().board().occupied().len() < position.board().occupied().len()
}

fn changes_material(position: &Position, mv: Move) -> bool {
    is_capture(position, mv) || mv.promotion().is_some()
}

fn some_squares(rng: &mut Rng) -> Bitboard {
    let (first, second) = (rng.next_u64(), rng.next_u64());
    PointSet([first, first | second, u64::MAX][rng.below(3)])
}

#[test]
fn a_selection_is_a_filter_on_the_legal_moves() {
    type Kind = fn(&Position, Move) -> bool;
    let kinds: [(Selection, Kind); 5] = [
        (Selection::ALL, |_, _| true),
        (Selection::CAPTURES, is_capture),
        (Selection::QUIET, |position, mv| !is_capture(position, mv)),
        (Selection::CAPTURES_AND_PROMOTIONS, changes_material),
        (Selection::QUIET_WITHOUT_PROMOTIONS, |position, mv| !changes_material(position, mv)),
    ];
    let mut rng = Rng::new(1);
    for position in POSITIONS.iter() {
        for (kind, is_of_kind) in kinds {
            let (from, to) = (some_squares(&mut rng), some_squares(&mut rng));
            let selection = kind.with_origins(from).with_destinations(to);
            let expected = sorted(&moves_where(position, |mv| {
                is_of_kind(position, mv) && mv.from().is_in(from) && mv.to().is_in(to)
            }));
            assert_eq!(
                sorted(&position.moves_in(selection)),
                expected,
                "{selection:?} in {position:?}"
            );

            let mut visited = Vec::new();
            let _ = position.try_for_each_child_in::<()>(selection, |mv, child| {
                assert_eq!(position.after(mv).as_ref(), Ok(child));
                visited.push(mv);
                Continue(())
            });
            assert_eq!(sorted(&visited), expected, "{selection:?} in {position:?}");
        }
    }
}

#[test]
fn children_stop_at_every_kind_of_move() {
    let position = position("r3k3/1P6/8/3pP3/8/2p5/1P6/RN2K2R w KQq d6 0 1");
    for last in position.legal_moves() {
        let mut has_broken = false;
        let flow = position.try_for_each_child(|mv, _| {
            assert!(!has_broken, "{mv} came after {last}");
            has_broken = mv == last;
            if has_broken { Break(mv) } else { Continue(()) }
        });
        assert_eq!(flow, Break(last));
    }
}

#[test]
fn evasions_and_quiet_checks_are_found_by_playing() {
    let castling_checks =
        [position("3k4/8/8/8/8/8/8/R3K3 w Q"), position960("5k2/8/8/8/8/8/8/6KR w H")];
    for position in POSITIONS.iter().chain(&castling_checks) {
        let evasions = moves_where(position, |_| position.after_null_move().is_err());
        assert_eq!(sorted(&position.evasions()), sorted(&evasions), "{position:?}");
        let checks = moves_where(position, |mv| {
            !changes_material(position, mv) && position.after(mv).unwrap().is_check()
        });
        assert_eq!(sorted(&position.quiet_checks()), sorted(&checks), "{position:?}");
    }
}

/// Walks from each piece to the target, a square at a time.
fn slow_attackers(
    board: &Board,
    target: Square,
    color: Color,
    occupied: Bitboard,
) -> Vec<(Role, Square)> {
    let attacks = |&(from, piece): &(Square, Piece)| {
        let across = target.file() as i8 - from.file() as i8;
        let up = target.rank() as i8 - from.rank() as i8;
        let distance = across.abs().max(up.abs());
        let is_clear = || {
            let stride = across.signum() + 8 * up.signum();
            (1..distance)
                .all(|steps| !occupied.contains((from.index() as i8 + steps * stride) as u8))
        };
        let (is_diagonal, is_straight) = (across.abs() == up.abs(), across == 0 || up == 0);
        let fits = match piece.role {
            Role::Pawn => across.abs() == 1 && up == if color == Color::White { 1 } else { -1 },
            Role::Knight => (across * up).abs() == 2,
            Role::Bishop => is_diagonal && is_clear(),
            Role::Rook => is_straight && is_clear(),
            Role::Queen => (is_diagonal || is_straight) && is_clear(),
            Role::King => distance == 1,
        };
        fits && piece.color == color && from != target && from.is_in(occupied)
    };
    board.iter().filter(attacks).map(|(from, piece)| (piece.role, from)).collect()
}

#[test]
fn attackers_under_an_occupancy_are_found_by_walking() {
    let mut rng = Rng::new(2);
    for board in POSITIONS.iter().map(Position::board) {
        let occupied = (board.occupied() & some_squares(&mut rng)).with(rng.below(64) as u8);
        for &color in Color::ALL {
            let target = Square::new(rng.below(64) as u8).unwrap();
            let expected =
                slow_attackers(board, target, color, occupied).into_iter().map(|(_, from)| from);
            let found = board.attackers_among(target, color, occupied);
            assert!(Square::all_in(found).eq(expected), "{target} in {board} with {occupied:?}");
        }
    }
}

fn lead(board: &Board, color: Color) -> i32 {
    let worth = |(_, piece): (Square, Piece)| {
        let value = VALUES.get(piece.role as usize).map_or(0, |&value| i32::from(value));
        if piece.color == color { value } else { -value }
    };
    board.iter().map(worth).sum()
}

/// The lead that `color` can keep, if it may take on `target` or leave it.
fn lead_after_exchange(board: &Board, target: Square, color: Color) -> i32 {
    let standing = lead(board, color);
    let attackers = slow_attackers(board, target, color, board.occupied());
    let Some((role, from)) = attackers.into_iter().min() else { return standing };
    let promotes = role == Role::Pawn && matches!(target.rank(), 0 | 7);
    let mut after = *board;
    after.set(from, None);
    after.set(target, Some(Piece { color, role: if promotes { Role::Queen } else { role } }));
    if role == Role::King && !slow_attackers(&after, target, !color, after.occupied()).is_empty() {
        return standing;
    }
    standing.max(-lead_after_exchange(&after, target, !color))
}

#[test]
fn an_exchange_is_worth_what_playing_it_out_gives() {
    for position in POSITIONS.iter() {
        let (us, before) = (position.turn(), lead(position.board(), position.turn()));
        position.for_each_child(|mv, child| {
            let expected = match position.castling_wing(mv) {
                Some(_) => 0,
                None => -lead_after_exchange(child.board(), mv.to(), !us) - before,
            };
            assert_eq!(position.static_exchange(mv, VALUES), expected, "{mv} in {position:?}");
        });
    }
}

#[test]
fn exchanges_by_hand() {
    for (fen, mv, value) in [
        // A rook behind the first joins in, so the king may not take back.
        ("4k3/3p4/8/8/8/8/3R4/3RK3 w", "d2d7", 100),
        ("4k3/3p4/8/8/8/8/3R4/4K3 w", "d2d7", 100 - 500),
        // En passant opens the file.
        ("3rk3/8/8/3pP3/8/8/8/3RK3 w - d6", "e5d6", 100),
        ("r3k3/1P6/8/8/8/8/8/4K3 w", "b7b8q", -100),
        ("4k3/8/8/8/8/8/1p6/1R2K3 w", "b1a1", -500 - 800),
    ] {
        assert_eq!(position(fen).static_exchange(mv.parse().unwrap(), VALUES), value, "{fen}");
    }
}

/// Boards must have the same key exactly if they have the same `facts`.
fn assert_keyed_by<F: Clone + Eq + Hash>(key: fn(&Board) -> u64, facts: impl Fn(&Board) -> F) {
    let (mut keys, mut meanings) = (HashMap::new(), HashMap::new());
    for board in POSITIONS.iter().map(Position::board) {
        assert_eq!(*keys.entry(facts(board)).or_insert(key(board)), key(board), "{board}");
        assert!(*meanings.entry(key(board)).or_insert(facts(board)) == facts(board), "{board}");
    }
    assert!(keys.len() + 100 < POSITIONS.len(), "too few boards are alike");
}

#[test]
fn keys_tell_their_facts_and_nothing_else() {
    assert_keyed_by(Board::pawn_key, |board| {
        board.iter().filter(|(_, piece)| piece.role == Role::Pawn).collect::<Vec<_>>()
    });
    assert_keyed_by(Board::material_key, |board| {
        let counted = board.iter().filter(|(_, piece)| piece.role != Role::King);
        let mut letters: Vec<_> = counted.map(|(_, piece)| piece.letter()).collect();
        letters.sort();
        letters
    });
}

#[test]
fn keys_are_frozen() {
    let board = *Position::default().board();
    assert_eq!(
        [board.pawn_key(), board.material_key()],
        [0x8420_0cb3_8afa_2dbc, 0x86c1_8a64_9137_2fae]
    );
}
