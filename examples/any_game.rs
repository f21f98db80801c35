//! One function over all the games: first by type, then by name.

use qilu::{AnyGame, Game, GameKind, Notation, Settings, chaigou, chess, draughts, shuqi};
use qilu::{game_core::History, game_core::Rng, prelude::*};

/// Plays a random game. It is compiled anew for each game, so it runs at full speed.
fn play_at_random<P: History + Notation>(rng: &mut Rng) {
    let start = P::initial(P::Rules::default());
    let mut game = Game::with_settings(start, Settings::default().with_ply_limit(300));
    while let Some(&mv) = rng.pick(&game.legal_moves()) {
        game.play(mv).expect("a listed move is legal");
    }
    let outcome = game.outcome().expect("a game without moves is over");
    println!("{}: {outcome} after {} plies", game.start().rules().name(), game.moves().len());
}

fn main() {
    let rng = &mut Rng::new(7);
    play_at_random::<chess::Position>(rng);
    play_at_random::<draughts::Position>(rng);
    play_at_random::<chaigou::Position>(rng);
    play_at_random::<shuqi::Position>(rng);

    for kind in GameKind::all() {
        let game = AnyGame::new(kind);
        let moves = game.legal_moves();
        println!(
            "{kind:16} {} to move, with {} moves, such as {}",
            game.turn(),
            moves.len(),
            moves[0]
        );
    }
}
