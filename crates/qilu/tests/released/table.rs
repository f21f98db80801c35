//! Chaigou's solution for one and two villagers.

use qilu::{
    chaigou::{Position, Rules, Side},
    chaigou_table::{Table, Value},
    prelude::*,
};

use crate::{path, rows};

#[test]
fn the_table_gives_the_values_that_it_gave() {
    let table = Table::open(path("table")).unwrap();
    assert_eq!(table.villagers(), 2);
    for [text, winner, distance] in rows("table-values.tsv") {
        let position = Position::read_position(Rules::Revised, &text).unwrap();
        let (winner, distance) = (winner.parse().unwrap(), distance.parse().unwrap());
        assert_eq!(
            table.probe(&position).unwrap().value,
            Value::Win { winner, distance },
            "{text}"
        );
    }
}

#[test]
fn the_table_gives_the_totals_that_it_gave() {
    let table = Table::open(path("table")).unwrap();
    for [villagers, turn, winner, wins] in rows("table-totals.tsv") {
        let totals = table.totals(villagers.parse().unwrap()).unwrap();
        let [turn, winner] = [turn, winner].map(|side| side.parse::<Side>().unwrap());
        assert_eq!(totals.wins(turn, winner).to_string(), wins, "{villagers} {turn} {winner}");
    }
}
