//! The positions with the most moves, which the move list must hold.

use chess::{
    Color, Piece, Role, Square,
    prelude::*,
    variant::{Position, Rules, Setup},
};
use game_core::Rng;

use super::{generator::assert_agrees_with_reference, random::put};

/// The rules, whether faults are waived, the number of moves and the position: the best that long
/// runs of [`anneal`] found.
fn records() -> impl Iterator<Item = (Rules, bool, usize, &'static str)> {
    include_str!("../../data/variant-longest.tsv").lines().skip(1).map(|row| {
        let [rules, waives, count, fen] = row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        (Rules::from_name(rules).unwrap(), waives.parse().unwrap(), count.parse().unwrap(), fen)
    })
}

/// Changes a square at a time, and keeps what gives White more moves, or at first a few less.
fn anneal(rules: Rules, waives: bool, steps: usize, rng: &mut Rng) -> Position {
    let read = |setup: &Setup| setup.validate_waiving(rules, |_| waives).ok();
    let mut setup = Setup::from(chess::Setup::empty());
    setup.pockets[0] = [1; 5];
    let first = if rules == Rules::Horde { Role::Pawn } else { Role::King };
    put(&mut setup, (0, 1), Color::White, first);
    put(&mut setup, (7, 7), Color::Black, Role::King);
    let (mut best, mut count) = (read(&setup).unwrap(), 0);
    for step in 0..steps {
        let mut next = setup;
        let board = &mut next.chess.board;
        let [one, other] = [(); 2].map(|()| Square::new(rng.below(64) as u8).unwrap());
        let color = if rng.below(6) == 0 { Color::Black } else { Color::White };
        let new = Role::ALL[..5].get(rng.below(7)).map(|&role| Piece { color, role });
        let old = board.piece_at(one);
        if rng.below(2) == 0 {
            board.set(one, new);
        } else {
            board.set(one, board.piece_at(other));
            board.set(other, old);
        }
        let Some(position) = read(&next) else { continue };
        let listed = position.legal_moves().len();
        assert_eq!(listed, position.count_moves(), "{position:?}");
        let heat = 2.0 * (1.0 - step as f64 / steps as f64);
        let slack = -heat * ((1 + rng.below(1 << 20)) as f64 / f64::from(1 << 20)).ln();
        if listed + slack as usize >= count {
            (setup, count) = (next, listed);
            best = if listed > best.count_moves() { position } else { best };
        }
    }
    best
}

#[test]
fn the_longest_lists_agree_with_the_reference() {
    for (rules, waives, count, fen) in records() {
        let position = Position::read_position_waiving(rules, fen, |_| waives).unwrap();
        assert_eq!(position.legal_moves().len(), count, "{fen}");
        assert_agrees_with_reference(&position);
    }
}

/// `QILU_ANNEALING_STEPS` lengthens the search.
#[test]
fn a_search_comes_near_the_longest_lists_and_finds_none_longer() {
    let steps = std::env::var("QILU_ANNEALING_STEPS").map_or(3000, |steps| steps.parse().unwrap());
    for (rules, waives, count, _) in records() {
        let best = anneal(rules, waives, steps, &mut Rng::new(steps as u64));
        let found = best.count_moves();
        assert!((count * 3 / 4..=count).contains(&found), "{found} moves in {best:?}");
    }
}
