//! The variants' generator against the reference implementation, and the conformance kit.

use chess::{
    FenDialect, Move,
    prelude::*,
    variant::{Position, Rules},
};
use game_core::{
    Rng,
    conformance::{Kit, same_moves},
};
use proptest::prelude::*;

use super::{material, random::scattered};
use crate::reference::Reference;

pub fn assert_agrees_with_reference(position: &Position) {
    let reference = Reference::of_variant(position);
    let (moves, afters): (Vec<_>, Vec<_>) = reference.moves().into_iter().unzip();
    same_moves(position, &moves).unwrap();
    assert_eq!(position.count_moves(), moves.len(), "{position:?}");
    assert_eq!(position.has_moves(), !moves.is_empty(), "{position:?}");
    assert_eq!(position.is_check(), reference.is_in_check(position.turn()), "{position:?}");
    assert_eq!(position.outcome(), material::outcome(position), "{position:?}");
    let mut replies = 0;
    position.for_each_child(|mv, child| {
        assert_eq!(position.after(mv).as_ref(), Ok(child), "{mv} in {position:?}");
        replies += child.legal_moves().len() as u64;
    });
    assert_eq!(position.count_replies(), replies, "{position:?}");
    for (&mv, after) in moves.iter().zip(&afters) {
        let fen = position.after_unchecked(mv).to_fen(FenDialect::Shredder);
        assert_eq!(fen, after.to_shredder_fen(), "{mv} in {position:?}");
    }
}

/// Of all the values that a move can have, it accepts the listed ones.
fn assert_judges_every_move(position: &Position) {
    let mut listed = position.legal_moves().to_vec();
    listed.sort_by_key(|mv| mv.pack());
    let accepted = |accepts: &dyn Fn(Move) -> bool| -> Vec<_> {
        (0..=u16::MAX).filter_map(Move::unpack).filter(|&mv| accepts(mv)).collect()
    };
    assert_eq!(accepted(&|mv| position.is_legal(mv)), listed, "{position:?}");
    assert_eq!(accepted(&|mv| position.check_move(mv).is_ok()), listed, "{position:?}");
}

fn random_start(rules: Rules, rng: &mut Rng) -> Position {
    let number = rng.below(Position::start_count(rules) as usize);
    Position::numbered_start(rules, number as u32).unwrap()
}

proptest! {
    #![proptest_config(crate::seeded::config(64, 2))]

    #[test]
    fn played_positions_agree_with_the_reference(seed: u64) {
        let rng = &mut Rng::new(seed);
        for &rules in Rules::ALL {
            let kit = Kit::new(random_start(rules, rng)).with_seed(rng.next_u64());
            let positions = kit.with_games(1).with_plies(240).positions();
            positions.iter().rev().step_by(10).for_each(assert_agrees_with_reference);
            assert_judges_every_move(rng.pick(&positions).unwrap());
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded::config(64, 60))]

    #[test]
    fn scattered_positions_agree_with_the_reference(seed: u64) {
        let rng = &mut Rng::new(seed);
        for &rules in Rules::ALL {
            let position = scattered(rules, rng);
            assert_agrees_with_reference(&position);
            if rng.below(4) == 0 {
                assert_judges_every_move(&position);
            }
        }
    }
}

#[test]
fn every_variant_conforms() {
    let rng = &mut Rng::new(1);
    assert_eq!(Rules::ALL.len(), 12);
    for &rules in Rules::ALL {
        Kit::new(random_start(rules, rng)).with_games(1).with_plies(80).check_all().unwrap();
        for _ in 0..5 {
            Kit::new(scattered(rules, rng)).with_games(1).with_plies(2).check_moves().unwrap();
        }
    }
}
