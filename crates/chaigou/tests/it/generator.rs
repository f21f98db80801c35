//! The generator against the reference implementation.

use chaigou::{BoardSize, Position, Rules, Setup, Side, prelude::*};
use game_core::conformance::Kit;
use proptest::prelude::*;

use crate::reference::agrees_with_reference;

#[test]
fn the_generator_agrees_in_played_games() {
    for &rules in Rules::ALL {
        Kit::new(Position::initial(rules))
            .with_plies(400)
            .positions()
            .iter()
            .for_each(agrees_with_reference);
    }
}

fn scattered() -> impl Strategy<Value = Position> {
    let jackals = prop_oneof![4 => Just(3), 1 => 0..18usize];
    let villagers = prop_oneof![0..3usize, 0..30usize];
    (any::<[bool; 3]>(), jackals, villagers, any::<u64>()).prop_map(
        |([is_classic, is_large, villagers_move], jackals, villagers, seed)| {
            let board = if is_large { BoardSize::Six } else { BoardSize::Five };
            let mut setup = Setup::empty();
            setup.geometry = board;
            setup.turn = Side::ALL[usize::from(villagers_move)];
            let mut points: Vec<_> = board.points(board.all()).collect();
            game_core::Rng::new(seed).shuffle(&mut points);
            let sides = [vec![Side::Jackals; jackals], vec![Side::Villagers; villagers]].concat();
            setup.pieces.extend(points.into_iter().zip(sides));
            setup.validate_waiving(Rules::ALL[usize::from(is_classic)], |_| true).unwrap()
        },
    )
}

proptest! {
    #![proptest_config(crate::seeded::config(1, 5000))]

    #[test]
    fn the_generator_agrees_on_scattered_pieces(position in scattered()) {
        agrees_with_reference(&position);
    }
}
