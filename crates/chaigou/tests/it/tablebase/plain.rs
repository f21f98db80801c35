//! A plain search by the rules, with the whole history.

use chaigou::{Game, Side, prelude::*};
use tablebase::Scope;

use super::Tables;

/// Whether `side` can force one of the `winners` within so many plies, where `None` is a draw.
///
/// A capture ends a line. No history matters after it, so if the jackals then win in theory, they
/// win. That is all that the tables are asked.
pub fn can_force(
    game: &mut Game,
    side: Side,
    winners: &[Option<Side>],
    plies: u32,
    tables: &Tables,
) -> bool {
    if let Some(outcome) = game.outcome() {
        return winners.contains(&outcome.winner);
    }
    let (moves, chooses) = (game.legal_moves(), game.position().turn() == side);
    let decides = |mv: chaigou::Move| {
        game.play_unchecked(mv);
        let can = if mv.is_capture() {
            let value = tables.value(game.position(), Scope::Theory).unwrap();
            side == Side::Jackals && value.winner(Side::Villagers) == Some(side)
        } else {
            can_force(game, side, winners, plies - 1, tables)
        };
        game.undo();
        can == chooses
    };
    plies > 0 && moves.into_iter().any(decides) == chooses
}
