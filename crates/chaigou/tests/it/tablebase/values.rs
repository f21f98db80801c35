//! The values, tested against the published ones and the rules crate's own moves.

use chaigou::{BoardSize, Point, Position, Rules, Setup, Side, prelude::*};
use chaigou_table::{MAX_VILLAGERS, Table, Value};
use game_core::Rng;

use crate::{built, position};

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

fn villagers_in(position: &Position) -> u8 {
    position.pieces(Side::Villagers).len() as u8
}

fn points() -> Vec<Point> {
    BoardSize::Five.points(BoardSize::Five.all()).collect()
}

/// Jackals on the first three points, and villagers on the others.
fn place(points: &[Point], turn: Side) -> Position {
    let mut setup = Setup::empty();
    setup.turn = turn;
    let side = |index| if index < 3 { Side::Jackals } else { Side::Villagers };
    setup.pieces.extend(points.iter().enumerate().map(|(index, &point)| (point, side(index))));
    setup.validate(Rules::Revised).unwrap()
}

fn scattered(villagers: u8, rng: &mut Rng) -> Position {
    let mut points = points();
    rng.shuffle(&mut points);
    place(&points[..3 + usize::from(villagers)], Side::ALL[rng.below(2)])
}

fn check_published(table: &Table) {
    let totals = rows(include_str!("../data/totals.tsv"));
    for row in totals.take(2 * usize::from(table.villagers())) {
        let totals = table.totals(row[0].parse().unwrap()).unwrap();
        let turn = if row[1] == "j" { Side::Jackals } else { Side::Villagers };
        let wins = [Side::Jackals, Side::Villagers].map(|side| totals.wins(turn, side).to_string());
        assert_eq!(wins, row[2..], "{row:?}");
    }
    let mut values: Vec<_> = rows(include_str!("../data/values.tsv")).collect();
    values.retain(|row| villagers_in(&position(row[0])) <= table.villagers());
    assert!(!values.is_empty());
    for row in values {
        assert_eq!(table.probe(&position(row[0])).unwrap().value.to_string(), row[1], "{row:?}");
    }
}

/// The winner plays best moves, and the loser its best or any. Every move of the villagers must
/// bring the end or a capture nearer.
fn check_play(table: &Table, mut position: Position, loser_errs: bool, rng: &mut Rng) {
    let Some(winner) = table.value(&position).unwrap().winner() else { return };
    let mut way_to_go = (u8::MAX, 0, true);
    loop {
        let probe = table.probe(&position).unwrap();
        let Value::Win { winner: still, distance } = probe.value else { panic!("{position:?}") };
        let now = (villagers_in(&position), distance, position.turn() == Side::Jackals);
        assert!(still == winner && now < way_to_go, "{position:?}");
        way_to_go = now;
        let Some(mut mv) = probe.best_move else { break };
        if loser_errs && position.turn() != winner {
            mv = *rng.pick(&position.legal_moves()).unwrap();
        }
        position.play(mv).unwrap();
    }
    assert_eq!(position.outcome().unwrap().winner, Some(winner));
}

/// A probe fails unless the stored value is the best that the rules crate's moves lead to.
fn check_samples(table: &Table, probes: usize, games: usize) {
    let mut rng = Rng::new(1);
    for villagers in 1..=table.villagers() {
        for sample in 0..probes {
            let position = scattered(villagers, &mut rng);
            let value = table.probe(&position).unwrap().value;
            let image = position.transformed(*rng.pick(position.symmetries()).unwrap()).unwrap();
            assert_eq!(table.value(&image).unwrap(), value, "{position:?}");
            if sample < games {
                check_play(table, position, sample % 2 == 0, &mut rng);
            }
        }
    }
}

#[test]
#[ignore = "slow"]
fn five_villagers_are_solved() {
    let folder = built(5);
    let table = Table::open(&folder).unwrap();
    assert_eq!(table.villagers(), 5);
    check_published(&table);
    check_samples(&table, 500, 20);

    let trap = table.probe(&position("5/5/5/vvv2/jjj1v v")).unwrap();
    assert_eq!(trap.value, Value::Win { winner: Side::Villagers, distance: 1 });
    assert_eq!(trap.best_move, "e1-d1".parse().ok());
}

#[test]
fn a_finished_game_has_a_value_and_no_move() {
    let folder = built(1);
    let probe = Table::open(&folder).unwrap().probe(&position("5/5/5/5/jjj2 v")).unwrap();
    assert_eq!((probe.value.winner(), probe.best_move), (Some(Side::Jackals), None));
}

#[test]
fn positions_of_other_games_are_refused() {
    let folder = built(1);
    let table = Table::open(&folder).unwrap();
    for (rules, text) in [
        (Rules::Classic, "v4/5/5/5/jjj2 j"),
        (Rules::Revised, "v5/6/6/6/6/jjj3 j"),
        (Rules::Revised, "v4/5/5/5/jj3 v"),
        (Rules::Revised, "vvvvv/vvvvv/vvvvv/v4/jjj2 v"),
    ] {
        let other = Position::read_position_waiving(rules, text, |_| true).unwrap();
        assert_eq!(table.probe(&other).unwrap_err().code(), "unsolved-position", "{text}");
    }
}

#[test]
#[ignore = "builds a large table"]
fn the_large_table_is_right() {
    let scratch = tempfile::tempdir().unwrap();
    let (folder, villagers) = match std::env::var_os("QILU_TABLE") {
        Some(folder) => (folder.into(), MAX_VILLAGERS),
        None => (scratch.path().to_path_buf(), 8),
    };
    chaigou_table::build(&folder, villagers, |_| {}).unwrap();
    let table = Table::open(&folder).unwrap();
    check_published(&table);
    check_samples(&table, 10_000, 100);
    if villagers == MAX_VILLAGERS {
        let mut moves = table.moves(&Position::default()).unwrap();
        moves.retain(|(_, value)| value.winner() != Some(Side::Villagers));
        assert_eq!(moves, [("c1xc3".parse().unwrap(), Value::Draw)]);
    }
}
