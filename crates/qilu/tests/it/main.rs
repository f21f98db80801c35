//! The tests of what the facade adds to the games.

mod by_name;
mod diff;
#[cfg(unix)]
mod engines;
mod records;
mod suite;

use qilu::AnyGame;

fn game(name: &str, position: Option<&str>, moves: &str) -> AnyGame {
    let kind = name.parse().unwrap();
    let mut game =
        position.map_or(Ok(AnyGame::new(kind)), |text| AnyGame::from_position(kind, text)).unwrap();
    for text in moves.split_whitespace() {
        game.play(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    }
    game
}
