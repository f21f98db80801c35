//! What the computer makes of solved endings.

use qilu::{
    Computer, Table,
    search::{Limits, Score},
    tablebase::Value,
};

use crate::game;

const SYZYGY: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../../../shared/corpus/syzygy/tables");

#[test]
fn the_computer_wins_a_long_ending_on_time_at_depth_one() {
    let (mut game, mut computer) = (game("english", Some("W:WK4,K29:BK1"), ""), Computer::new(0));
    let mut analyse =
        |game: &_| computer.analyse(game, &[], Limits::depth(1), || false, |_| {}).unwrap();
    let first = analyse(&game).unwrap();
    while let Some(found) = analyse(&game) {
        assert!(found.is_exact);
        game.play(&found.best[0]).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner, Some("white"));
    assert!(first.score == Score::WinIn(game.plies() as u32) && game.plies() > 20);
}

#[test]
fn a_search_that_is_stopped_while_it_solves_still_sees_a_capture() {
    let game = game("spantsiretti", Some("W:WKa1,e1:BKh8,Kj2"), "");
    let found = Computer::new(0).analyse(&game, &[], Limits::depth(9), || true, |_| {});
    let found = found.unwrap().unwrap();
    assert!(found.depth >= 3 && !found.is_exact, "{found:?}");
}

#[test]
fn a_table_serves_one_game() {
    let english = game("english", Some("W:WK4:BK1"), "");
    let (table, pool) =
        (Table::small(&english, || false).unwrap().unwrap(), game("pool", Some("W:WK4:BK1"), ""));
    assert!(table.covers(&english) && !table.covers(&pool));
    assert_eq!(table.probe(&pool).unwrap_err().to_string(), "this table is for English draughts");
    assert!(Table::small(&game("english", None, ""), || false).unwrap().is_none());
}

#[test]
#[ignore = "needs the corpus"]
fn in_chess_a_repetition_counts_too() {
    let table = Table::open(SYZYGY, "chess".parse().unwrap()).unwrap();
    let start = Some("8/8/8/3k4/8/8/8/R3K3 w");
    let lost = game("chess", start, "Ra2 Kd4 Ra1 Kd5 Ra2 Kd4 Ra1");
    let probe = table.probe(&lost).unwrap();
    assert_eq!(
        (probe.value, &*probe.best, probe.is_exact),
        (Value::Draw, &["d4d5".into()][..], true)
    );

    // The quickest move lets Black repeat a position for the third time.
    let careful = game("chess", Some("4K3/8/8/8/8/8/6R1/3k4 w"), "Rg4 Ke1 Rg2 Kd1 Rg4 Ke1");
    let probe = table.probe(&careful).unwrap();
    assert!(
        probe.value > Value::Draw && probe.is_exact && !probe.best.contains(&"g4g2".into()),
        "{probe:?}"
    );

    let won = game("chess", start, "Ra2 Kd4 Ra1 Kd5");
    assert!(matches!(table.probe(&won).unwrap().value, Value::Win(_)));
}

#[test]
fn each_line_of_a_solved_ending_has_its_moves_value() {
    let game = game("english", Some("W:WK4,K29:BK1"), "");
    let analyse = |moves: &[String], limits| {
        Computer::new(0).analyse(&game, moves, limits, || false, |_| {}).unwrap().unwrap()
    };
    let found = analyse(&[], Limits::depth(3).with_lines(9));
    assert!(found.is_exact && found.lines().count() == game.legal_moves().len());
    assert_eq!(found.score, analyse(&[], Limits::depth(3)).score);
    for (line, score) in found.lines() {
        assert_eq!(score, analyse(&line[..1], Limits::depth(1)).score);
    }
}
