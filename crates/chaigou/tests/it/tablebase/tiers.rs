//! The tables of where a side holds, tested against the rules' own moves, follows and chases.

use chaigou::{Game, Move, Position, Side, prelude::*};
use game_core::Rng;
use tablebase::{Endgame, Material, Scope::Rules, Value};

use super::{Tables, large_tables, largest, materials, scattered, solved, villagers_in};

/// The tier in which the side that has just moved holds. It is 0 if that side wins.
fn tier(tables: &Tables, position: &Position) -> Option<u16> {
    let name = format!("{}-hold.cgt", !position.turn());
    let mut all = materials(villagers_in(position), Rules).into_iter();
    let material = all.find(|material| material.file_name().ends_with(&name)).unwrap();
    match tables.table(material).unwrap().get(position.index(material)).unwrap() {
        Value::Loss(rank) => Some(rank / 2),
        _ => None,
    }
}

/// Whether a reply follows, or chases a villager that has just fled from the same jackal.
fn is_suspect(position: &Position, mv: Move, reply: Move) -> bool {
    match position.turn() {
        Side::Jackals => reply.follows(mv),
        Side::Villagers => {
            position.faced_by(reply.from()).contains(mv.from().index())
                && position.after_unchecked(mv).chased_by(reply).contains(mv.to().index())
        }
    }
}

/// Every move has a reply that keeps the tier, and that lowers it if it is suspect.
fn check_tiers(tables: &Tables, villagers: u8, samples: usize) {
    let mut rng = Rng::new(1);
    for position in (0..samples).map(|_| scattered(villagers, &mut rng)) {
        let Some(before @ 1..) = tier(tables, &position) else { continue };
        for mv in position.legal_moves() {
            let next = position.after_unchecked(mv);
            let holds = |&reply: &Move| {
                tier(tables, &next.after_unchecked(reply)).is_some_and(|after| {
                    let cost = after + u16::from(is_suspect(&position, mv, reply));
                    cost <= before || mv.is_capture() || reply.is_capture()
                })
            };
            assert!(next.legal_moves().iter().any(holds), "{mv} in {position}");
        }
    }
}

#[test]
fn a_tier_can_be_kept() {
    check_tiers(&solved(4, Rules), 4, 20_000);
}

#[test]
#[ignore = "builds a large table"]
fn a_tier_can_be_kept_in_the_large_table() {
    for villagers in 5..=largest(large_tables(), Rules) {
        check_tiers(large_tables(), villagers, 20_000);
    }
}

#[test]
#[ignore = "builds a large table"]
fn the_villagers_hold_the_start_and_win_after_all_but_one_move() {
    let (tables, game) = (large_tables(), Game::default());
    if largest(tables, Rules) == 15 {
        assert_eq!(tier(tables, game.position()), Some(1));
        for mv in game.legal_moves() {
            let probe = tables.probe_among(&game, &[mv], &mut || false).unwrap();
            assert_eq!(probe.is_exact && probe.value < Value::Draw, mv.to_string() != "c1xc3");
        }
    }
}
