//! The tests of what the facade adds to the games.

mod accounting;
mod board;
mod by_name;
mod clocks;
// Its many instances of `serde` would take minutes to optimise.
#[cfg(debug_assertions)]
mod formats;
mod learning;
mod messages;
mod options;
mod parallel;
mod paste;
mod records;
mod same_calls;
mod setup;
mod table;
mod tree;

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

/// Shows `visit` each position of a seeded random game, with the move that is played next.
fn play_at_random(
    mut game: AnyGame,
    seed: u64,
    plies: usize,
    mut visit: impl FnMut(&AnyGame, &str),
) {
    let mut rng = qilu::game_core::Rng::new(seed);
    for _ in 0..plies {
        let Some(text) = rng.pick(&game.legal_moves()).cloned() else { return };
        visit(&game, &text);
        game.play(&text).unwrap();
    }
}
