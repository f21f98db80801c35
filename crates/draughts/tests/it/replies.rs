//! Counting in several children at once, against listing in each.

use draughts::{Color, Piece, Position, Role, Rules, Setup, prelude::*};
use game_core::Rng;
use proptest::prelude::*;

use crate::generator::own_rows;

fn agrees_with_listing(position: &Position) {
    let replies = |mv| position.after_unchecked(mv).legal_moves().len() as u64;
    let expected: u64 = position.legal_moves().into_iter().map(replies).sum();
    assert_eq!(position.count_replies(), expected, "{position:?}");
}

/// Scattered pieces, less those of the mover's that can capture. So its moves are steps, and many
/// of the replies are captures that meet, cross or go round.
fn quiet(rules: Rules, rng: &mut Rng) -> Position {
    let (mut setup, board) = (Setup::empty(), rules.board());
    setup.turn = Color::ALL[rng.below(2)];
    let (own, enemy, kings) = (10 + rng.below(35), 2 + rng.below(12), [0, 0, 5, 30][rng.below(4)]);
    for square in board.squares(board.all()) {
        let (die, is_king) = (rng.below(100), rng.below(100) < kings);
        let color = if die < own { setup.turn } else { !setup.turn };
        let role = if is_king { Role::King } else { Role::Man };
        setup.pieces.extend((die < own + enemy).then_some((square, Piece { color, role })));
    }
    loop {
        let position = setup.validate_waiving(rules, |_| true).unwrap();
        let Some(capture) = position.captures().pop() else { return position };
        setup.pieces.retain(|&(square, _)| square != capture.from());
    }
}

#[test]
fn replies_agree_after_steps() {
    let mut rng = Rng::new(1);
    for &rules in Rules::ALL {
        (0..1000).for_each(|_| agrees_with_listing(&quiet(rules, &mut rng)));
    }
}

#[test]
fn replies_agree_in_played_games() {
    let mut rng = Rng::new(1);
    for &rules in Rules::ALL.iter().cycle().take(10 * Rules::ALL.len()) {
        let mut position = Position::initial(rules);
        for _ in 0..120 {
            agrees_with_listing(&position);
            let Some(&mv) = rng.pick(&position.legal_moves()) else { break };
            position.play_unchecked(mv);
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded::config(1, 2_000))]

    #[test]
    fn replies_agree_for_any_row(rules in own_rows(), seed in any::<u64>()) {
        let mut rng = Rng::new(seed);
        (0..10).for_each(|_| agrees_with_listing(&quiet(rules, &mut rng)));
    }
}
