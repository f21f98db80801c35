//! Seeded random play.

use game_core::{Game, History, Rng};

/// A legal move, each as likely as another. A finished game has none.
pub fn random_move<P: History>(game: &Game<P>, rng: &mut Rng) -> Option<P::Move> {
    rng.pick(&game.legal_moves()).copied()
}
