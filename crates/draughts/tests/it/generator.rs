//! The generator against its twin.

use draughts::{Color, Piece, Position, Role, Rules, Setup, prelude::*};
use game_core::conformance::Kit;
use proptest::{prelude::*, test_runner::RngSeed};

use crate::twin::agrees_with_twin;

/// Any pieces on any squares, from a nearly empty board to a crowded one.
pub fn scattered() -> impl Strategy<Value = Position> {
    let squares = prop::collection::vec((0..100u8, 0..100u8, 0..100u8), 50);
    let shares = (5..70u8, 5..60u8, prop::sample::select(&[0, 10, 50, 100u8][..]));
    (prop::sample::select(Rules::ALL), prop::sample::select(Color::ALL), shares, squares).prop_map(
        |(rules, turn, (filled, own, kings), dice)| {
            let mut setup = Setup::empty(rules);
            setup.turn = turn;
            for (square, dice) in rules.board().squares(rules.board().all()).zip(dice) {
                let color = if dice.1 < own { turn } else { !turn };
                let role = if dice.2 < kings { Role::King } else { Role::Man };
                setup.pieces.extend((dice.0 < filled).then_some((square, Piece { color, role })));
            }
            setup.validate_waiving(|_| true).unwrap()
        },
    )
}

pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(config(12_000))]

    #[test]
    fn scattered_positions_agree(position in scattered()) {
        agrees_with_twin(&position);
    }
}

#[test]
fn played_positions_agree() {
    for &rules in Rules::ALL {
        let kit = Kit::new(Position::initial(rules)).with_games(30).with_plies(160);
        kit.positions().iter().for_each(agrees_with_twin);
    }
}

#[test]
fn tricky_positions_agree() {
    crate::tricky_positions().iter().for_each(agrees_with_twin);
}

#[test]
fn the_slowest_positions_agree() {
    for row in crate::rows(include_str!("../data/slowest.tsv")) {
        agrees_with_twin(&crate::position(row[0].parse().unwrap(), row[1]));
    }
}
