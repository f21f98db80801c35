//! Chaigou's solution for one and two villagers.

use qilu::{AnyGame, DrawPolicy, Settings, Table};

use crate::{path, rows};

fn table() -> Table {
    Table::open(path("table"), "chaigou".parse().unwrap()).unwrap()
}

#[test]
fn the_table_gives_the_values_that_it_gave() {
    let table = table();
    assert_eq!(table.size(), 2);
    for [text, winner, distance] in rows("table-values.tsv") {
        let mut game = AnyGame::from_position("chaigou".parse().unwrap(), &text).unwrap();
        game.set_settings(Settings::default().with_draws(DrawPolicy::None));
        let value = table.probe(&game).unwrap().value;
        // The release counted the villagers' moves.
        let moves = (value.distance().unwrap() + u16::from(game.turn() == "villagers")) / 2;
        assert_eq!(
            (Table::winner(&game, value), moves.to_string()),
            (Some(&*winner), distance),
            "{text}"
        );
    }
}

#[test]
fn the_table_gives_the_totals_that_it_gave() {
    let all = table().totals();
    for [villagers, turn, winner, wins] in rows("table-totals.tsv") {
        let file = format!("villagers-{villagers:0>2}.cgt");
        let totals = all.iter().find(|it| it.file == file && it.turn == turn).unwrap().totals;
        let found = if winner == turn { totals.wins } else { totals.losses };
        assert_eq!(found.to_string(), wins, "{villagers} {turn} {winner}");
    }
}
