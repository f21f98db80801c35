//! The generator against the reference implementation, and the conformance kit.

use chess::{Color, Move, Piece, Position, Promotion, Role, Rules, Setup, Square, prelude::*};
use game_core::{
    Named, Rng,
    conformance::{Kit, same_moves},
};
use proptest::prelude::*;

use crate::{position, reference::Reference};

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

fn assert_agrees_with_reference(position: &Position) {
    let reference = Reference::of(position);
    let (moves, afters): (Vec<_>, Vec<_>) = reference.moves().into_iter().unzip();
    same_moves(position, &moves).unwrap();
    assert_eq!(position.count_moves(), moves.len());
    assert_counts_replies(position);
    assert_eq!(position.has_moves(), !moves.is_empty());
    assert_eq!(position.is_check(), reference.is_in_check(position.turn()));
    let (captures, quiet) = (position.captures(), position.quiet_moves());
    assert_eq!(captures.len() + quiet.len(), moves.len());
    position.for_each_child(|mv, child| assert_eq!(position.after(mv).as_ref(), Ok(child)));
    for (&mv, after) in moves.iter().zip(&afters) {
        assert_eq!(position.after(mv), Ok(after.to_position()), "{mv} in {position:?}");
        assert_eq!(position.gives_check(mv), after.is_in_check(!position.turn()));
        let is_capture = after.piece_count() < reference.piece_count();
        assert_eq!(position.captured_by(mv).is_some(), is_capture);
        assert!(if is_capture { &captures } else { &quiet }.contains(&mv));
    }
    for from in Square::all_in(position.board().occupied()) {
        for to in (0..64).filter_map(Square::new) {
            for mv in [Move::new(from, to), Move::promoting(from, to, Promotion::Rook)] {
                assert_eq!(position.is_legal(mv), moves.contains(&mv), "{mv} in {position:?}");
                assert_eq!(position.check_move(mv).is_ok(), moves.contains(&mv));
            }
        }
    }
}

/// Pieces thrown at the board, with kings and rooks often at home and pawns often just moved.
pub fn scattered(rng: &mut Rng) -> Position {
    loop {
        let mut setup = Setup::empty();
        let mut put = |file: usize, rank: usize, color, role| {
            let square = Square::from_coords(file as u8, rank as u8).unwrap();
            setup.board.set(square, Some(Piece { color, role }));
        };
        for _ in 0..rng.below(30) {
            put(rng.below(8), rng.below(8), Color::ALL[rng.below(2)], Role::ALL[rng.below(5)]);
        }
        let passed = rng.below(7);
        put(passed, 4, Color::Black, Role::Pawn);
        put(passed + 1, 4, Color::White, Role::Pawn);
        for (color, home) in [(Color::White, 0), (Color::Black, 7)] {
            for file in
                [0, 7, rng.below(8)].into_iter().filter(|_| rng.below(2) == 0).collect::<Vec<_>>()
            {
                put(file, home, color, Role::Rook);
            }
            let (file, rank) =
                [(4, home), (rng.below(8), home), (rng.below(8), rng.below(8))][rng.below(3)];
            put(file, rank, color, Role::King);
        }
        setup.castling_rooks = setup.board.by_role(Role::Rook);
        setup.en_passant = Square::from_coords(passed as u8, 5);
        if let Ok(position) = setup.validate_waiving(Rules::ALL[rng.below(2)], |_| true) {
            return position.transformed(*rng.pick(position.symmetries()).unwrap()).unwrap();
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded::config(64, 12))]

    #[test]
    fn played_positions_agree_with_the_reference(seed: u64, start in proptest::option::of(0..960u16)) {
        let start = start.and_then(Position::chess960).unwrap_or_default();
        let kit = Kit::new(start).with_seed(seed).with_games(1).with_plies(160);
        kit.positions().iter().for_each(assert_agrees_with_reference);
    }
}

proptest! {
    #![proptest_config(crate::seeded::config(64, 3000))]

    #[test]
    fn scattered_positions_agree_with_the_reference(seed: u64) {
        assert_agrees_with_reference(&scattered(&mut Rng::new(seed)));
    }
}

proptest! {
    #![proptest_config(crate::seeded::config(64, 3000))]

    /// The children of a scattered position are full of pins, checks and double steps.
    #[test]
    fn replies_are_counted_as_they_are_listed(seed: u64) {
        let position = scattered(&mut Rng::new(seed));
        assert_counts_replies(&position);
        position.for_each_child(|_, child| assert_counts_replies(child));
    }
}

proptest! {
    #![proptest_config(crate::seeded::config(64, 200))]

    /// A board for teaching lacks one king or both.
    #[test]
    fn kingless_boards_agree_with_the_reference(seed: u64) {
        let rng = &mut Rng::new(seed);
        let whole = scattered(rng);
        let (mut setup, kept) = (Setup::from(&whole), Color::ALL.get(rng.below(3)).copied());
        for (square, piece) in whole.board().iter() {
            if piece.role == Role::King && Some(piece.color) != kept {
                setup.board.set(square, None);
            }
        }
        let position = setup.validate_waiving(whole.rules(), |_| true);
        // A king that is lifted may uncover a check on the other.
        prop_assume!(position.is_ok() || kept != Some(!whole.turn()));
        let position = position.unwrap();
        assert_agrees_with_reference(&position);
        assert_eq!(position.outcome(), Reference::of(&position).outcome(), "{position:?}");
        Kit::new(position).with_seed(seed).with_games(1).with_plies(2).check_moves().unwrap();
    }
}

fn assert_counts_replies(position: &Position) {
    let mut listed = 0;
    position.for_each_child(|_, child| listed += child.legal_moves().len() as u64);
    assert_eq!(position.count_replies(), listed, "{position:?}");
}

#[test]
fn chess_conforms() {
    for start in [Position::default(), position(KIWIPETE), Position::chess960(0).unwrap()] {
        Kit::new(start).with_games(4).with_plies(200).check_all().unwrap();
    }
}

#[test]
fn a_board_full_of_queens_fits_the_list() {
    let fen = "QQQQQQBk/Q5RB/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - - 0 1";
    let crowded = Position::read_position_waiving(Rules::Standard, fen, |_| true).unwrap();
    assert!(crowded.legal_moves().len() > 256);
    assert_agrees_with_reference(&crowded);
}

#[test]
fn move_indices_are_distinct_and_as_documented() {
    let promoting = position("r1r1k3/1P6/8/8/8/8/8/4K3 w - - 0 1");
    let index = |text: &str| promoting.move_index(text.parse().unwrap());
    assert_eq!(index("e1e2"), 64 * 4 + 12);
    assert_eq!(index("b7b8q"), 64 * 49 + 57);
    assert_eq!([index("b7a8n"), index("b7b8b"), index("b7c8r")], [4105, 4109, 4113]);
    let indices: std::collections::HashSet<_> =
        promoting.legal_moves().iter().map(|&mv| promoting.move_index(mv)).collect();
    assert_eq!(indices.len(), promoting.count_moves());
}

#[test]
fn hashes_do_not_collide_in_a_large_tree() {
    fn walk(position: &Position, depth: u8, seen: &mut std::collections::HashMap<u64, Position>) {
        assert!(seen.entry(position.hash64()).or_insert(*position).repeats(position));
        if depth > 0 {
            position.for_each_child(|_, child| walk(child, depth - 1, seen));
        }
    }
    let mut seen = std::collections::HashMap::new();
    walk(&Position::default(), 4, &mut seen);
    // A table of 2^17 slots should fill as if the hashes were random: 1 - e^(-n / slots).
    let slots: std::collections::HashSet<_> = seen.keys().map(|hash| hash % (1 << 17)).collect();
    let expected = 131_072.0 * (1.0 - (-(seen.len() as f64) / 131_072.0).exp());
    assert!(slots.len() as f64 > 0.99 * expected, "{} of {expected}", slots.len());
}

/// The known record for a reachable position, and the most that annealing found with and without
/// waived faults.
#[test]
fn the_longest_move_lists_agree_with_the_reference() {
    for row in include_str!("../data/slowest.tsv").lines().skip(1) {
        let fen = row.split('\t').nth(1).unwrap();
        let position = Position::read_position_waiving(Rules::Standard, fen, |_| true).unwrap();
        assert!(position.count_moves() >= 218);
        assert_agrees_with_reference(&position);
    }
}
