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

mod batch;
mod lanes;

use std::{boxed::Box, string::String, vec::Vec};

pub use batch::{Batch, Transition};
use game_core::{Game, GameError, LearningError, Named, Observable};

use self::lanes::{AnyLanes, Lanes};
use super::hosted::Complete;
use crate::{AnyGame, Error, messages};

/// Each method is [`Game`]'s, with moves as text. A game of your own has them only as a typed game,
/// and here gives `not-observable`.
impl AnyGame {
    /// The number of planes in an observation, their height and their width.
    pub fn observation_shape(&self) -> Result<[usize; 3], Error> {
        Ok(self.observable()?.observation_shape())
    }

    /// Writes the observation of the side to move over `buffer`.
    pub fn observe(&self, buffer: &mut [f32]) -> Result<(), Error> {
        self.observable()?.observe(None, buffer)
    }

    /// Writes the observation of the side with this name.
    pub fn observe_as(&self, viewer: &str, buffer: &mut [f32]) -> Result<(), Error> {
        self.observable()?.observe(Some(viewer), buffer)
    }

    /// The length of a mask or a policy.
    pub fn action_count(&self) -> Result<usize, Error> {
        Ok(self.observable()?.action_count())
    }

    /// The actions that can be played now, in the order of the moves.
    pub fn legal_actions(&self) -> Result<Vec<usize>, Error> {
        Ok(self.observable()?.legal_actions())
    }

    /// Writes over `mask` whether each action can be played now.
    pub fn write_action_mask(&self, mask: &mut [bool]) -> Result<(), Error> {
        Ok(self.observable()?.write_action_mask(mask)?)
    }

    /// The move that an action stands for now, in plain form.
    pub fn move_of_action(&self, action: usize) -> Result<String, Error> {
        self.observable()?.move_of_action(action)
    }

    /// The action of a move that can be played now.
    pub fn action_of_move(&self, text: &str) -> Result<usize, Error> {
        self.observable()?.action_of_move(text)
    }

    /// Plays the move that an action stands for.
    pub fn play_action(&mut self, action: usize) -> Result<(), Error> {
        match self.learner_mut() {
            Some(game) => game.play_action(action),
            None => Err(self.not_observable()),
        }
    }

    fn observable(&self) -> Result<&dyn Learner, Error> {
        self.learner().ok_or_else(|| self.not_observable())
    }

    fn not_observable(&self) -> Error {
        Error::refused("not-observable", messages::not_observable(self.kind().title()))
    }
}

/// [`AnyGame`] has a public method for each of these.
pub(crate) trait Learner {
    fn observation_shape(&self) -> [usize; 3];
    fn observe(&self, viewer: Option<&str>, buffer: &mut [f32]) -> Result<(), Error>;
    fn action_count(&self) -> usize;
    fn legal_actions(&self) -> Vec<usize>;
    fn write_action_mask(&self, mask: &mut [bool]) -> Result<(), LearningError>;
    fn move_of_action(&self, action: usize) -> Result<String, Error>;
    fn action_of_move(&self, text: &str) -> Result<usize, Error>;
    fn play_action(&mut self, action: usize) -> Result<(), Error>;

    /// `starts` are to be games like this one.
    fn lanes(&self, starts: &[AnyGame], size: usize, seed: u64)
    -> Result<Box<dyn AnyLanes>, Error>;
}

/// An action's move. At the end of a game, the end is the better reason to give.
fn chosen<P: Observable>(game: &Game<P>, action: usize) -> Result<P::Move, Error> {
    game.move_of_action(action).map_err(|error| match game.outcome() {
        Some(outcome) => GameError::<P>::Over(outcome).into(),
        None => error.into(),
    })
}

impl<P: Complete + Observable> Learner for Game<P> {
    fn observation_shape(&self) -> [usize; 3] {
        self.observation_shape()
    }

    fn observe(&self, viewer: Option<&str>, buffer: &mut [f32]) -> Result<(), Error> {
        let viewer = viewer.map_or(Ok(self.position().turn()), P::Side::from_name)?;
        Ok(self.observe_as(viewer, buffer)?)
    }

    fn action_count(&self) -> usize {
        self.action_count()
    }

    fn legal_actions(&self) -> Vec<usize> {
        self.legal_actions()
    }

    fn write_action_mask(&self, mask: &mut [bool]) -> Result<(), LearningError> {
        self.write_action_mask(mask)
    }

    fn move_of_action(&self, action: usize) -> Result<String, Error> {
        Ok(self.position().write_move(chosen(self, action)?))
    }

    fn action_of_move(&self, text: &str) -> Result<usize, Error> {
        let action = self.action_of_move(self.read_move(text)?);
        action.ok_or_else(|| Error::refused("no-action", messages::no_action(text)))
    }

    fn play_action(&mut self, action: usize) -> Result<(), Error> {
        self.play_unchecked(chosen(self, action)?);
        Ok(())
    }

    fn lanes(
        &self,
        starts: &[AnyGame],
        size: usize,
        seed: u64,
    ) -> Result<Box<dyn AnyLanes>, Error> {
        let typed = |(index, start): (_, &AnyGame)| {
            start.typed().cloned().ok_or_else(|| lanes::unlike(index))
        };
        let starts = starts.iter().enumerate().map(typed).collect::<Result<_, _>>()?;
        Ok(Box::new(Lanes::<P>::new(starts, size, seed)?))
    }
}
