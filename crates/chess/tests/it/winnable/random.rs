//! Every "no" against a plain search, and against the answers after it.

use std::collections::{HashSet, VecDeque};

use chess::{Budget, Color, Piece, Position, Role, Rules, Setup, Square, prelude::*};
use game_core::Rng;
use proptest::prelude::*;

use super::answer;
use crate::generator::scattered;

/// A wall of pawns with some flaws, a few pieces, and kings that are often cramped.
fn blocked(rng: &mut Rng) -> Position {
    loop {
        let mut setup = Setup::empty();
        let mut put = |file: usize, rank: usize, color, role| {
            let square = Square::from_coords(file as u8, rank as u8).unwrap();
            setup.board.set(square, Some(Piece { color, role }));
        };
        let (mut file, mut rank) = (rng.below(2), 1 + rng.below(5));
        while file < 8 {
            put(file, rank, Color::White, Role::Pawn);
            put(file, rank + 1, Color::Black, Role::Pawn);
            let step = [1, 2, 2, 2, 3][rng.below(5)];
            if step == 1 {
                rank = (rank + 2 * rng.below(2)).clamp(2, 6) - 1;
            }
            file += step;
        }
        for _ in 0..rng.below(5) {
            use Role::*;
            let role = [Pawn, Pawn, Pawn, Bishop, Bishop, Bishop, Knight, Rook][rng.below(8)];
            put(rng.below(8), rng.below(8), Color::ALL[rng.below(2)], role);
        }
        put(rng.below(8), rng.below(rank + 1), Color::White, Role::King);
        put(rng.below(8), rank + rng.below(8 - rank), Color::Black, Role::King);
        setup.castling_rooks = setup.board.by_role(Role::Rook);
        setup.en_passant = Square::from_coords(rng.below(8) as u8, 5);
        if let Ok(position) = setup.validate_waiving(Rules::Chess960, |_| true) {
            return position.transformed(*rng.pick(position.symmetries()).unwrap()).unwrap();
        }
    }
}

/// Whether a breadth-first search finds a mate by `winner` among so many positions.
fn finds_mate(start: &Position, winner: Color, most: usize) -> bool {
    let (mut queue, mut seen) = (VecDeque::from([*start]), HashSet::new());
    while let Some(position) = queue.pop_front() {
        if position.outcome().is_some_and(|it| it.winner == Some(winner)) {
            return true;
        }
        if seen.len() < most {
            let children = position.legal_moves().into_iter().map(|mv| position.after(mv).unwrap());
            queue.extend(children.filter(|child| seen.insert(child.hash64())));
        }
    }
    false
}

/// No stays no along a random game.
pub fn assert_stays_unwinnable(start: &Position, winner: Color, rng: &mut Rng) {
    let mut position = *start;
    for _ in 0..6 {
        let moves = position.legal_moves();
        for &mv in &moves {
            assert!(!position.after(mv).unwrap().can_win(winner), "{winner} {position:?} {mv}");
        }
        let Some(&mv) = rng.pick(&moves) else { break };
        position.play(mv).unwrap();
    }
}

fn assert_sound(position: &Position, rng: &mut Rng) {
    for &winner in Color::ALL {
        let is_no = answer(position, winner, Budget::Small) == Some(false);
        assert_eq!(is_no, !position.can_win(winner));
        if is_no {
            assert!(!finds_mate(position, winner, 5000), "{winner} {position:?}");
            assert_stays_unwinnable(position, winner, rng);
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded::config(64, 300))]

    #[test]
    fn blocked_positions_are_never_misjudged(seed: u64) {
        let rng = &mut Rng::new(seed);
        assert_sound(&blocked(rng), rng);
        let mut others = std::iter::repeat_with(|| blocked(rng)).take(1000);
        assert_sound(&others.find(|it| !it.can_win(Color::White)).unwrap(), rng);
    }

    #[test]
    fn scattered_positions_are_never_misjudged(seed: u64) {
        let rng = &mut Rng::new(seed);
        assert_sound(&scattered(rng), rng);
    }
}
