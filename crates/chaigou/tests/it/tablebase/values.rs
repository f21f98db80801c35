//! The values in theory, tested against the published ones and the rules' own moves.

use chaigou::{Game, Position, Rules, Side, prelude::*};
use game_core::{Coded, Rng};
use tablebase::{Probe, Scope::Theory, Value};

use super::{Tables, large_tables, largest, materials, position, scattered, solved, villagers_in};
use crate::rows;

fn best(tables: &Tables, position: &Position) -> Probe<chaigou::Move> {
    Probe::best_of(tables.values(position, &position.legal_moves(), Theory).unwrap(), false)
}

fn winner(tables: &Tables, position: &Position) -> Option<Side> {
    tables.value(position, Theory).unwrap().winner(position.turn())
}

pub fn check_published(tables: &Tables) {
    let largest = largest(tables, Theory);
    for row in rows(include_str!("../../data/table-totals.tsv")).take(2 * usize::from(largest)) {
        let table = tables.table(materials(row[0].parse().unwrap(), Theory)[0]).unwrap();
        let [villagers, jackals] = table.totals();
        let wins = match row[1] {
            "j" => [jackals.wins, jackals.losses],
            _ => [villagers.losses, villagers.wins],
        };
        assert_eq!(wins.map(|wins| wins.to_string()), row[2..], "{row:?}");
    }
    for row in rows(include_str!("../../data/table-values.tsv")) {
        let position = position(row[0]);
        if villagers_in(&position) <= largest {
            let winner = winner(tables, &position).map_or("draw".into(), |side| side.to_string());
            assert_eq!(winner, row[1], "{row:?}");
        }
    }
}

/// The winner plays best moves, and the loser its best or any. Every move must bring the end or a
/// capture nearer.
fn check_play(tables: &Tables, mut position: Position, loser_errs: bool, rng: &mut Rng) {
    let Some(side) = winner(tables, &position) else { return };
    let mut way_to_go = (u8::MAX, None);
    while position.has_moves() {
        let Probe { value, best, .. } = best(tables, &position);
        let now = (villagers_in(&position), value.distance());
        assert!(value.winner(position.turn()) == Some(side) && now < way_to_go, "{position:?}");
        way_to_go = now;
        let errs = loser_errs && position.turn() != side;
        let mv = if errs { *rng.pick(&position.legal_moves()).unwrap() } else { best[0] };
        position.play(mv).unwrap();
    }
    assert_eq!(position.outcome().unwrap().winner, Some(side));
}

/// A stored value is the best that the rules' own moves lead to, in any mirror image.
fn check_samples(tables: &Tables, probes: usize, games: usize) {
    let mut rng = Rng::new(1);
    for villagers in 1..=largest(tables, Theory) {
        for sample in 0..probes {
            let position = scattered(villagers, &mut rng);
            let value = tables.value(&position, Theory).unwrap();
            assert!(
                !position.has_moves() || value == best(tables, &position).value,
                "{position:?}"
            );
            let image = position.transformed(*rng.pick(position.symmetries()).unwrap()).unwrap();
            assert_eq!(tables.value(&image, Theory).unwrap(), value, "{position:?}");
            if sample < games {
                check_play(tables, position, sample % 2 == 0, &mut rng);
            }
        }
    }
}

#[test]
fn four_villagers_are_solved() {
    let tables = solved(4, Theory);
    check_published(&tables);
    check_samples(&tables, 500, 20);

    let trap = best(&tables, &position("5/5/5/vvv2/jjj1v v"));
    assert_eq!((trap.value, trap.best[0]), (Value::Win(1), "e1-d1".parse().unwrap()));
}

#[test]
fn a_finished_game_has_a_value_and_no_move() {
    let probe = solved(1, Theory).probe(&Game::new(position("5/5/5/5/jjj2 v"))).unwrap();
    assert_eq!((probe.value.winner(Side::Villagers), probe.best), (Some(Side::Jackals), vec![]));
}

#[test]
fn positions_of_other_games_are_refused() {
    let tables = solved(1, Theory);
    for (rules, text) in [
        (Rules::Classic, "v4/5/5/5/jjj2 j"),
        (Rules::Revised, "v5/6/6/6/6/jjj3 j"),
        (Rules::Revised, "v4/5/5/5/jj3 v"),
        (Rules::Revised, "vvvvv/vvvvv/vvvvv/v4/jjj2 v"),
    ] {
        let other = Game::new(Position::read_position_waiving(rules, text, |_| true).unwrap());
        assert_eq!(tables.probe(&other).unwrap_err().code(), "unsolved-position", "{text}");
    }
}

#[test]
#[ignore = "builds a large table"]
fn the_large_table_is_right() {
    let tables = large_tables();
    check_published(tables);
    check_samples(tables, 10_000, 100);
    if largest(tables, Theory) == 15 {
        let start = best(tables, &Position::default());
        assert_eq!((start.value, start.best), (Value::Draw, vec!["c1xc3".parse().unwrap()]));
    }
}
