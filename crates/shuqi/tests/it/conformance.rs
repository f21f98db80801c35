use game_core::conformance::Kit;
use game_core::{Named, Position as _};
use shuqi::{Position, Rules};

use crate::{position, rows};

#[test]
fn every_level_conforms() {
    for &rules in Rules::ALL {
        Kit::new(Position::initial(rules)).with_games(1).with_plies(50).check_all().unwrap();
    }
}

#[test]
fn the_solitaire_conforms() {
    Kit::new(Position::solitaire(Rules::Standard))
        .with_games(1)
        .with_plies(40)
        .check_all()
        .unwrap();
}

#[test]
fn endings_conform() {
    for row in rows(include_str!("../data/shuqi-moves.tsv"))
        .filter(|row| !["game", "scattered"].contains(&row[1]))
    {
        Kit::new(position(row[0], row[2])).with_games(1).with_plies(2).check_all().unwrap();
    }
}
