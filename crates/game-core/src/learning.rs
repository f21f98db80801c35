//! Observations and actions: a game as a network sees it.

use alloc::vec::Vec;

use crate::{Coded, Game, History, Side, messages};

/// A game that a network can look at and play. [`Game`] has the methods to call.
///
/// Both the planes and the actions are seen from one side, so that one network plays either. Each
/// game documents its layouts, which are the same in every release.
pub trait Observable: History {
    /// The number of the game's own planes, their height and their width.
    fn plane_shape(&self) -> [usize; 3];

    /// Draws this position as `viewer` sees it, on planes of zeros.
    fn write_planes(&self, tally: &Self::Tally, viewer: Self::Side, planes: &mut Planes<'_>);

    /// The number of actions on this board.
    fn action_count(&self) -> usize;

    /// Hands `visit` each of the legal `moves` with its action, which no other has.
    fn for_each_action(&self, moves: &[Self::Move], visit: impl FnMut(usize, Self::Move));
}

/// A stack of planes, each row by row.
#[derive(Debug)]
pub struct Planes<'a> {
    cells: &'a mut [f32],
    height: usize,
    width: usize,
}

impl Planes<'_> {
    /// Sets one cell. Columns past a row's end run on into the next rows.
    #[inline]
    pub fn set(&mut self, plane: usize, (row, column): (usize, usize), value: f32) {
        self.cells[(plane * self.height + row) * self.width + column] = value;
    }

    /// Sets a whole plane to `part / whole`, or to 1 if that is more.
    #[inline]
    pub fn fill(&mut self, plane: usize, part: usize, whole: usize) {
        if part > 0 {
            let area = self.height * self.width;
            self.cells[plane * area..][..area].fill(part.min(whole) as f32 / whole as f32);
        }
    }
}

/// The planes that follow a game's own.
const SHARED_PLANES: usize = 4;

crate::coded! {
    /// Why a buffer or an action is refused. Nothing has changed. The codes are `buffer-length`
    /// and `illegal-action`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
    #[error("{}", self.to_message())]
    pub enum LearningError {
        /// A buffer is too long or too short.
        BufferLength {
            /// The length that it must have.
            expected: usize,
            /// Its length.
            found: usize,
        } => messages::buffer_length(expected, found);
        /// No move that can be played now has this action.
        IllegalAction {
            /// The action.
            action: usize,
        } => messages::illegal_action(action);
    }
}

impl LearningError {
    /// Accepts a buffer of the `expected` length.
    pub fn check_length<T>(buffer: &[T], expected: usize) -> Result<(), Self> {
        let found = buffer.len();
        if found == expected { Ok(()) } else { Err(Self::BufferLength { expected, found }) }
    }
}

/// Self-play and learning.
///
/// ```
/// let mut game = chess::Game::default();
/// let mut planes = vec![0.0; game.observation_shape().iter().product()];
/// let mut mask = vec![false; game.action_count()];
///
/// let e4 = game.move_of_action(796)?;
/// game.play(e4)?;
/// game.observe(&mut planes)?;
/// game.write_action_mask(&mut mask)?;
/// assert_eq!(mask.iter().filter(|&&is_legal| is_legal).count(), 20);
///
/// // Black sees the board from its own side.
/// assert_eq!(game.move_of_action(796)?.to_string(), "e7e5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl<P: Observable> Game<P> {
    /// The number of planes in an observation, their height and their width.
    pub fn observation_shape(&self) -> [usize; 3] {
        let [planes, height, width] = self.position().plane_shape();
        [planes + SHARED_PLANES, height, width]
    }

    /// Writes the observation of the side to move over `buffer`.
    pub fn observe(&self, buffer: &mut [f32]) -> Result<(), LearningError> {
        self.observe_as(self.position().turn(), buffer)
    }

    /// Writes the observation of either side. Every value is from 0 to 1.
    ///
    /// After the game's own planes come four that each hold one value: whether `viewer` is to move;
    /// whether it is the second side; half the number of times that the position stood before; and
    /// the share of the ply limit that is used.
    pub fn observe_as(&self, viewer: P::Side, buffer: &mut [f32]) -> Result<(), LearningError> {
        let [own, height, width] = self.position().plane_shape();
        LearningError::check_length(buffer, (own + SHARED_PLANES) * height * width)?;
        buffer.fill(0.0);
        let mut planes = Planes { cells: buffer, height, width };
        self.position().write_planes(self.tally(), viewer, &mut planes);
        planes.fill(own, usize::from(viewer == self.position().turn()), 1);
        planes.fill(own + 1, viewer.index(), 1);
        planes.fill(own + 2, self.repetitions() - 1, 2);
        if let Some(limit) = self.settings().ply_limit() {
            planes.fill(own + 3, self.moves().len(), limit.max(1));
        }
        Ok(())
    }

    /// The length of a mask or a policy.
    pub fn action_count(&self) -> usize {
        self.position().action_count()
    }

    /// Hands `visit` each move that can be played now, with its action.
    pub fn for_each_action(&self, visit: impl FnMut(usize, P::Move)) {
        self.position().for_each_action(&self.legal_moves(), visit);
    }

    /// The actions that can be played now, in the order of the [moves](Self::legal_moves).
    pub fn legal_actions(&self) -> Vec<usize> {
        let (moves, mut actions) = (self.legal_moves(), Vec::new());
        actions.reserve(moves.len());
        self.position().for_each_action(&moves, |action, _| actions.push(action));
        actions
    }

    /// Writes over `mask` whether each action can be played now.
    pub fn write_action_mask(&self, mask: &mut [bool]) -> Result<(), LearningError> {
        LearningError::check_length(mask, self.action_count())?;
        mask.fill(false);
        self.for_each_action(|action, _| mask[action] = true);
        Ok(())
    }

    /// The move that an action stands for now.
    pub fn move_of_action(&self, action: usize) -> Result<P::Move, LearningError> {
        let mut found = None;
        self.for_each_action(|legal, mv| found = if legal == action { Some(mv) } else { found });
        found.ok_or(LearningError::IllegalAction { action })
    }

    /// The action of a move, if it can be played now.
    pub fn action_of_move(&self, mv: P::Move) -> Option<usize> {
        let mut found = None;
        self.for_each_action(|action, legal| {
            found = if legal == mv { Some(action) } else { found }
        });
        found
    }
}
