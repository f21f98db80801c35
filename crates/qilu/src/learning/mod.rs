//! Self-play and learning, for a game that is chosen at run time.
//!
//! [`AnyGame`] has the observations and actions of a typed [`Game`], and a [`Batch`] steps many games
//! at once.
//!
//! ```
//! let mut game = qilu::AnyGame::from_position("draughts".parse()?, "B:WK9,13,21,31,32,36:BK48")?;
//! let mut planes = vec![0.0; game.observation_shape()?.iter().product()];
//! game.observe(&mut planes)?;
//! for (action, text) in game.legal_actions()?.into_iter().zip(game.legal_moves()) {
//!     assert_eq!(game.move_of_action(action)?, text);
//! }
//! # Ok::<(), qilu::Error>(())
//! ```

mod actions;
mod batch;
mod lanes;
mod stored;

use std::{string::String, vec::Vec};

pub use batch::{Batch, Transition};
use game_core::{Game, GameError, Named, Notation, Observable};

use crate::{AnyGame, Error, kind::list::for_own_game, messages};

/// Evaluates an expression on the typed game, if that is one of Qilu's, which are [`Observable`].
macro_rules! observable {
    ($any:ident.$typed:ident, $game:ident => $body:expr) => {
        match for_own_game!($any.kind(), P => $any.$typed::<P>().map(|$game| $body)).flatten() {
            Some(result) => result,
            None => Err(not_observable($any)),
        }
    };
}

/// Each method is [`Game`]'s, with moves as text. A game of your own has them only as a typed game,
/// and here gives `not-observable`.
impl AnyGame {
    /// The number of planes in an observation, their height and their width.
    pub fn observation_shape(&self) -> Result<[usize; 3], Error> {
        observable!(self.typed, game => Ok(game.observation_shape()))
    }

    /// Writes the observation of the side to move over `buffer`.
    pub fn observe(&self, buffer: &mut [f32]) -> Result<(), Error> {
        observable!(self.typed, game => Ok(game.observe(buffer)?))
    }

    /// Writes the observation of the side with this name.
    pub fn observe_as(&self, viewer: &str, buffer: &mut [f32]) -> Result<(), Error> {
        observable!(self.typed, game => Ok(game.observe_as(Named::from_name(viewer)?, buffer)?))
    }

    /// The length of a mask or a policy.
    pub fn action_count(&self) -> Result<usize, Error> {
        observable!(self.typed, game => Ok(game.action_count()))
    }

    /// The actions that can be played now, in the order of the moves.
    pub fn legal_actions(&self) -> Result<Vec<usize>, Error> {
        observable!(self.typed, game => Ok(game.legal_actions()))
    }

    /// Writes over `mask` whether each action can be played now.
    pub fn write_action_mask(&self, mask: &mut [bool]) -> Result<(), Error> {
        observable!(self.typed, game => Ok(game.write_action_mask(mask)?))
    }

    /// The move that an action stands for now, in plain form.
    pub fn move_of_action(&self, action: usize) -> Result<String, Error> {
        observable!(self.typed, game => Ok(game.position().write_move(chosen(game, action)?)))
    }

    /// The action of a move that can be played now.
    pub fn action_of_move(&self, text: &str) -> Result<usize, Error> {
        let none = || Error::refused("no-action", messages::no_action(text));
        observable!(self.typed, game => game.action_of_move(game.read_move(text)?).ok_or_else(none))
    }

    /// Plays the move that an action stands for.
    pub fn play_action(&mut self, action: usize) -> Result<(), Error> {
        observable!(self.typed_mut, game => chosen(game, action).map(|mv| game.play_unchecked(mv)))
    }
}

fn not_observable(game: &AnyGame) -> Error {
    Error::refused("not-observable", messages::not_observable(game.kind().title()))
}

/// An action's move. At the end of a game, the end is the better reason to give.
fn chosen<P: Observable>(game: &Game<P>, action: usize) -> Result<P::Move, Error> {
    game.move_of_action(action).map_err(|error| match game.outcome() {
        Some(outcome) => GameError::<P>::Over(outcome).into(),
        None => error.into(),
    })
}
