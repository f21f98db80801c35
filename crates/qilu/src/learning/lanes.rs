//! The games of a batch, with their type.

use std::{boxed::Box, fmt::Debug, mem, vec::Vec};

use game_core::{Coded, Ending, Game, GameError, LearningError, Observable, Rng, Side};
use rayon::{ThreadPool, prelude::*};

use super::{Batch, Transition};
use crate::{AnyGame, Error, messages, playable::Playable};

/// Where the observations and the masks go. Their lengths are right.
pub(crate) struct Buffers<'a> {
    pub planes: &'a mut [f32],
    pub masks: &'a mut [bool],
}

/// [`Batch`] has a public method for each of these.
pub(crate) trait ErasedLanes: Debug + Send + Sync {
    fn size(&self) -> usize;
    fn observation_shape(&self) -> [usize; 3];
    fn action_count(&self) -> usize;
    fn reset(&mut self, seed: u64);
    fn random_actions(&mut self) -> Vec<usize>;
    fn transition(&self, index: usize) -> Transition;
    fn game(&self, index: usize) -> Option<AnyGame>;
    fn finished_game(&self, index: usize) -> Option<AnyGame>;

    /// Plays the actions, if there are any, and observes. One pass keeps each game in the cache.
    fn run(
        &mut self,
        actions: Option<&[usize]>,
        buffers: Buffers<'_>,
        pool: Option<&ThreadPool>,
    ) -> Result<(), Error>;
}

#[derive(Debug)]
pub(crate) struct Lanes<P: Observable> {
    starts: Vec<Game<P>>,
    lanes: Vec<Lane<P>>,
}

/// One game after another.
#[derive(Debug)]
struct Lane<P: Observable> {
    /// It is never over.
    game: Game<P>,
    /// Listed once, for the mask and for the step that follows it.
    actions: Vec<(usize, P::Move)>,
    rng: Rng,
    transition: Transition,
    finished: Option<Box<Game<P>>>,
}

const GOING_ON: Transition =
    Transition { turn: 0, reward: 0.0, outcome: None, is_truncated: false };

pub(super) fn no_start() -> Error {
    Error::refused("no-start", messages::no_start())
}

pub(super) fn unlike(index: usize) -> Error {
    Error::refused("unlike-start", messages::unlike_start(index))
}

impl<P: Playable + Observable> Lanes<P> {
    pub fn new(starts: Vec<Game<P>>, size: usize, seed: u64) -> Result<Self, Error> {
        if !(1..=Batch::MAX_SIZE).contains(&size) {
            return Err(Error::refused("batch-size", messages::batch_size(size, Batch::MAX_SIZE)));
        }
        let layout = |it: &Game<P>| (it.position().rules(), it.observation_shape());
        let first = layout(starts.first().ok_or_else(no_start)?);
        if let Some(index) = starts.iter().position(|start| layout(start) != first) {
            return Err(unlike(index));
        }
        if let Some(outcome) = starts.iter().find_map(Game::outcome) {
            return Err(GameError::<P>::Over(outcome).into());
        }
        Ok(Self { lanes: Lane::many(&starts, size, seed), starts })
    }
}

impl<P: Observable> Lane<P> {
    fn many(starts: &[Game<P>], size: usize, seed: u64) -> Vec<Self> {
        let mut seeds = Rng::new(seed);
        (0..size).map(|_| Self::new(starts, Rng::new(seeds.next_u64()))).collect()
    }

    fn new(starts: &[Game<P>], mut rng: Rng) -> Self {
        let game = starts[rng.below(starts.len())].clone();
        let mut lane =
            Self { game, actions: Vec::new(), rng, transition: GOING_ON, finished: None };
        lane.list_actions();
        lane
    }

    fn list_actions(&mut self) {
        self.actions.clear();
        self.game.for_each_action(|action, mv| self.actions.push((action, mv)));
        self.transition.turn = self.game.position().turn().index();
    }

    fn move_of(&self, action: usize) -> Option<P::Move> {
        self.actions.iter().find(|(legal, _)| *legal == action).map(|&(_, mv)| mv)
    }

    fn play(&mut self, mv: P::Move, starts: &[Game<P>]) {
        let mover = self.game.position().turn();
        self.game.play_unchecked(mv);
        self.transition = GOING_ON;
        self.list_actions();
        // Only a finished game has no move, so most steps need not ask.
        if self.actions.is_empty()
            && let Some(outcome) = self.game.outcome()
        {
            let for_mover = |winner| if winner == mover { 1.0 } else { -1.0 };
            self.transition.reward = outcome.winner.map_or(0.0, for_mover);
            self.transition.outcome = Some(outcome.into());
            self.transition.is_truncated = outcome.reason == Ending::PlyLimit;
            let start = &starts[self.rng.below(starts.len())];
            // The next game takes over the memory of the last but one.
            let finished = self.finished.get_or_insert_with(|| Box::new(start.clone()));
            mem::swap(&mut self.game, finished);
            self.game.clone_from(start);
            self.list_actions();
        }
    }

    fn observe(&self, planes: &mut [f32], mask: &mut [bool]) {
        self.game.observe(planes).expect("the starts have one shape, and the batch checked it");
        mask.fill(false);
        self.actions.iter().for_each(|&(action, _)| mask[action] = true);
    }
}

impl<P: Playable + Observable> ErasedLanes for Lanes<P> {
    fn size(&self) -> usize {
        self.lanes.len()
    }

    fn observation_shape(&self) -> [usize; 3] {
        self.starts[0].observation_shape()
    }

    fn action_count(&self) -> usize {
        self.starts[0].action_count()
    }

    fn reset(&mut self, seed: u64) {
        self.lanes = Lane::many(&self.starts, self.size(), seed);
    }

    fn random_actions(&mut self) -> Vec<usize> {
        let draw = |lane: &mut Lane<P>| lane.actions[lane.rng.below(lane.actions.len())].0;
        self.lanes.iter_mut().map(draw).collect()
    }

    fn transition(&self, index: usize) -> Transition {
        self.lanes[index].transition
    }

    fn game(&self, index: usize) -> Option<AnyGame> {
        Some(AnyGame::erase(self.lanes.get(index)?.game.clone()))
    }

    fn finished_game(&self, index: usize) -> Option<AnyGame> {
        Some(AnyGame::erase(self.lanes.get(index)?.finished.as_deref()?.clone()))
    }

    fn run(
        &mut self,
        actions: Option<&[usize]>,
        Buffers { planes, masks }: Buffers<'_>,
        pool: Option<&ThreadPool>,
    ) -> Result<(), Error> {
        let choose = |(index, (lane, &action)): (usize, (&Lane<P>, _))| {
            lane.move_of(action).ok_or_else(|| {
                let error = LearningError::IllegalAction { action };
                Error::refused(error.code(), messages::in_batch(index, error.to_message()))
            })
        };
        let chosen = self.lanes.iter().zip(actions.unwrap_or_default()).enumerate().map(choose);
        let moves = chosen.collect::<Result<Vec<_>, _>>()?;

        let (cells, count) = (planes.len() / self.size(), self.action_count());
        let Self { starts, lanes } = self;
        let work = |(index, ((lane, planes), mask)): (usize, ((&mut Lane<P>, _), _))| {
            if let Some(&mv) = moves.get(index) {
                lane.play(mv, starts);
            }
            lane.observe(planes, mask);
        };
        match pool {
            Some(pool) => pool.install(|| {
                let parts = lanes.par_iter_mut().zip(planes.par_chunks_mut(cells));
                parts.zip(masks.par_chunks_mut(count)).enumerate().with_min_len(32).for_each(work);
            }),
            None => {
                let parts = lanes.iter_mut().zip(planes.chunks_mut(cells));
                parts.zip(masks.chunks_mut(count)).enumerate().for_each(work);
            }
        }
        Ok(())
    }
}
