use super::Material;
use crate::{Game, Move};
use tablebase::{Error, Probe, Scope, Tables};
pub fn probe(
    game: &Game,
    moves: &[Move],
    tables: &Tables<Material>,
    _should_stop: &mut dyn FnMut() -> bool,
) -> Result<Probe<Move>, Error> {
    Ok(Probe::best_of(tables.values(game.position(), moves, Scope::Theory)?, false))
}
