//! The games of a batch, with their type.

use std::{fmt::Debug, vec::Vec};

use game_core::{Coded, Ending, Game, GameError, LearningError, Observable, Rng, Side};
use rayon::{ThreadPool, prelude::*};

use super::{Batch, Transition, actions::Actions};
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

    /// Plays the actions, if there are any, and observes.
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
    legal: Actions<P::Move>,
    rng: Rng,
    transition: Transition,
    /// The place of the game's start among the starts.
    start: usize,
    /// The start and the moves of the game that last ended. A whole game would double the memory.
    finished: Option<(usize, Vec<P::Move>)>,
}

/// The games that are all played, and then all observed. So few stay in the cache in between, and
/// the writing of one's planes does not hold up the next one's move.
const GROUP: usize = 32;

const GOING_ON: Transition =
    Transition { turn: 0, reward: 0.0, outcome: None, is_truncated: false };

pub(super) fn no_start() -> Error {
    Error::refused("no-start", messages::no_start())
}

pub(super) fn unlike(index: usize) -> Error {
    Error::refused("unlike-start", messages::unlike_start(index))
}

fn illegal(index: usize, action: usize) -> Error {
    let error = LearningError::IllegalAction { action };
    Error::refused(error.code(), messages::in_batch(index, error.to_message()))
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
        let start = rng.below(starts.len());
        let game = starts[start].clone();
        let mut lane =
            Self { game, legal: Actions::new(), rng, transition: GOING_ON, start, finished: None };
        lane.list_actions();
        lane
    }

    fn list_actions(&mut self) {
        self.legal.list(&self.game);
        self.transition.turn = self.game.position().turn().index();
    }

    fn play(&mut self, mv: P::Move, starts: &[Game<P>]) {
        let mover = self.game.position().turn();
        self.game.play_unchecked(mv);
        self.transition = GOING_ON;
        self.list_actions();
        // Only a finished game has no move, so most steps need not ask.
        if self.legal.actions().is_empty()
            && let Some(outcome) = self.game.outcome()
        {
            let for_mover = |winner| if winner == mover { 1.0 } else { -1.0 };
            self.transition.reward = outcome.winner.map_or(0.0, for_mover);
            self.transition.outcome = Some(outcome.into());
            self.transition.is_truncated = outcome.reason == Ending::PlyLimit;
            let played = &self.game.moves()[starts[self.start].moves().len()..];
            self.finished = Some((self.start, played.to_vec()));
            self.start = self.rng.below(starts.len());
            self.game.clone_from(&starts[self.start]);
            self.list_actions();
        }
    }

    fn observe(&self, planes: &mut [f32], mask: &mut [bool]) {
        self.game.observe(planes).expect("the starts have one shape, and the batch checked it");
        mask.fill(false);
        self.legal.actions().iter().for_each(|&action| mask[action as usize] = true);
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
        let draw = |lane: &mut Lane<P>| {
            let actions = lane.legal.actions();
            actions[lane.rng.below(actions.len())] as usize
        };
        self.lanes.iter_mut().map(draw).collect()
    }

    fn transition(&self, index: usize) -> Transition {
        self.lanes[index].transition
    }

    fn game(&self, index: usize) -> Option<AnyGame> {
        Some(AnyGame::erase(self.lanes.get(index)?.game.clone()))
    }

    fn finished_game(&self, index: usize) -> Option<AnyGame> {
        let (start, moves) = self.lanes.get(index)?.finished.as_ref()?;
        let mut game = self.starts[*start].clone();
        moves.iter().for_each(|&mv| game.play_unchecked(mv));
        Some(AnyGame::erase(game))
    }

    fn run(
        &mut self,
        actions: Option<&[usize]>,
        Buffers { planes, masks }: Buffers<'_>,
        pool: Option<&ThreadPool>,
    ) -> Result<(), Error> {
        let mut moves = Vec::with_capacity(actions.map_or(0, <[_]>::len));
        for (lane, &action) in self.lanes.iter().zip(actions.unwrap_or_default()) {
            moves.push(lane.legal.move_of(action).ok_or_else(|| illegal(moves.len(), action))?);
        }

        let (cells, count) = (planes.len() / self.size(), self.action_count());
        let Self { starts, lanes } = self;
        let work = |(first, lanes, buffers): (usize, &mut [Lane<P>], Buffers<'_>)| {
            let moves = moves.get(first..).unwrap_or_default();
            lanes.iter_mut().zip(moves).for_each(|(lane, &mv)| lane.play(mv, starts));
            let parts = buffers.planes.chunks_mut(cells).zip(buffers.masks.chunks_mut(count));
            lanes.iter().zip(parts).for_each(|(lane, (planes, mask))| lane.observe(planes, mask));
        };
        let buffers = planes.chunks_mut(GROUP * cells).zip(masks.chunks_mut(GROUP * count));
        let buffers = buffers.map(|(planes, masks)| Buffers { planes, masks });
        let groups = lanes.chunks_mut(GROUP).zip(buffers).enumerate();
        let groups = groups.map(|(group, (lanes, buffers))| (GROUP * group, lanes, buffers));
        match pool {
            Some(pool) => {
                let groups: Vec<_> = groups.collect();
                pool.install(|| groups.into_par_iter().for_each(work));
            }
            None => groups.for_each(work),
        }
        Ok(())
    }
}
