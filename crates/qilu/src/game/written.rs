//! A legal move with the text that a player wrote for it. Only in Shuqi can that text say more than
//! the move: its route and its equations.

#![cfg_attr(not(feature = "shuqi"), allow(unused_variables))]

use alloc::vec::Vec;

use game_core::{Effects, Game, Remark};

use crate::playable::Playable;

#[cfg(feature = "shuqi")]
fn spoken<'a>(
    position: &'a dyn core::any::Any,
    mv: &dyn core::any::Any,
    text: &str,
) -> Option<(&'a shuqi::Position, shuqi::Reading)> {
    let position: &shuqi::Position = position.downcast_ref()?;
    Some((position, position.spoken_as(*mv.downcast_ref()?, text)?))
}

/// The remarks on the move, and on the end that it brings.
pub fn explain<P: Playable>(mut game: Game<P>, mv: P::Move, text: &str) -> Vec<Remark> {
    let mut remarks = remarks(&game, mv, text);
    game.play_unchecked(mv);
    remarks.extend(game.outcome().map(Remark::ending::<P>));
    remarks
}

fn remarks<P: Playable>(game: &Game<P>, mv: P::Move, text: &str) -> Vec<Remark> {
    #[cfg(feature = "shuqi")]
    if let Some((position, reading)) = spoken(game.position(), &mv, text) {
        return position.explain_reading(&reading);
    }
    P::explain(game, mv)
}

pub fn effects<P: Playable>(position: &P, mv: P::Move, text: &str) -> Effects {
    #[cfg(feature = "shuqi")]
    if let Some((position, reading)) = spoken(position, &mv, text) {
        return position.effects_along(reading.route()).by_name();
    }
    position.effects(mv).by_name()
}

#[cfg(feature = "diagram")]
pub fn trace<P: Playable>(position: &P, mv: P::Move, text: &str) -> diagram::Trace {
    #[cfg(feature = "shuqi")]
    if let Some((_, reading)) = spoken(position, &mv, text) {
        return (&reading).into();
    }
    position.trace(mv)
}
