//! Seeded random play.

use game_core::{Game, History, Rng};

/// A legal move, each as likely as another. A finished game has none.
///
/// ```
/// use game_core::Rng;
///
/// let (mut game, mut rng) = (chess::Game::default(), Rng::new(1));
/// while let Some(mv) = search::random_move(&game, &mut rng) {
///     game.play(mv)?;
/// }
/// assert!(game.outcome().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn random_move<P: History>(game: &Game<P>, rng: &mut Rng) -> Option<P::Move> {
    rng.pick(&game.legal_moves()).copied()
}
