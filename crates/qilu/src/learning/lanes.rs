//! The games of a batch, with their type.

use std::{boxed::Box, fmt::Debug, sync::Arc, vec::Vec};

use game_core::{Coded, Ending, Game, GameError, LearningError, Observable, Rng, Side};
use rayon::{ThreadPool, prelude::*};

use super::{
    Batch, Transition,
    actions::Actions,
    stored::{Stored, StoredLane},
};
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
    fn set_game(&mut self, index: usize, game: &AnyGame) -> Result<(), Error>;
    fn duplicate(&self) -> Box<dyn ErasedLanes>;
    fn store(&self) -> Stored;

    /// Takes over a lane that was stored.
    fn restore(&mut self, index: usize, stored: &StoredLane) -> Result<(), Error>;

    /// Plays the actions, if there are any, and observes.
    fn run(
        &mut self,
        actions: Option<&[usize]>,
        buffers: Buffers<'_>,
        pool: Option<&ThreadPool>,
    ) -> Result<(), Error>;
}

#[derive(Clone, Debug)]
pub(crate) struct Lanes<P: Observable> {
    starts: Vec<Arc<Game<P>>>,
    lanes: Vec<Lane<P>>,
}

/// One game after another.
#[derive(Clone, Debug)]
struct Lane<P: Observable> {
    /// It is never over.
    game: Game<P>,
    /// Listed once, for the mask and for the step that follows it.
    legal: Actions<P::Move>,
    rng: Rng,
    transition: Transition,
    /// What the game began as: one of the starts, or a game that was set.
    start: Arc<Game<P>>,
    /// The start and the moves of the game that last ended. A whole game would double the memory.
    finished: Option<Finished<P>>,
}

type Finished<P> = (Arc<Game<P>>, Vec<<P as game_core::Position>::Move>);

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
        let first = layout(starts.first().ok_or_else(no_start)?);
        if let Some(index) = starts.iter().position(|start| layout(start) != first) {
            return Err(unlike(index));
        }
        if let Some(outcome) = starts.iter().find_map(Game::outcome) {
            return Err(GameError::<P>::Over(outcome).into());
        }
        let starts = Vec::from_iter(starts.into_iter().map(Arc::new));
        Ok(Self { lanes: Lane::many(&starts, size, seed), starts })
    }

    /// The typed game, if it is like the starts.
    fn fitting<'a>(&self, game: &'a AnyGame) -> Result<&'a Game<P>, Error> {
        let typed = game.typed().filter(|game| layout(game) == layout(&self.starts[0]));
        typed.ok_or_else(|| Error::refused("unlike-game", messages::unlike_game()))
    }
}

fn layout<P: Observable>(game: &Game<P>) -> (P::Rules, [usize; 3]) {
    (game.position().rules(), game.observation_shape())
}

/// What the last move of a finished game did.
fn ending<P: Observable>(game: &Game<P>) -> Option<Transition> {
    let (outcome, mover) = (game.outcome()?, game.positions().nth_back(1)?.turn());
    let reward = outcome.winner.map_or(0.0, |winner| if winner == mover { 1.0 } else { -1.0 });
    let is_truncated = outcome.reason == Ending::PlyLimit;
    Some(Transition { reward, outcome: Some(outcome.into()), is_truncated, ..GOING_ON })
}

/// A game that was just loaded looks harder for a draw than one in which a move was just played.
/// So its last move is played again.
pub(super) fn as_played<P: Observable>(game: &Game<P>) -> Game<P> {
    let mut game = game.clone();
    if game.outcome().is_some()
        && let Some(last) = game.undo()
    {
        game.set_settings(game.settings());
        game.play_unchecked(last);
    }
    game
}

impl<P: Observable> Lane<P> {
    fn many(starts: &[Arc<Game<P>>], size: usize, seed: u64) -> Vec<Self> {
        let mut seeds = Rng::new(seed);
        (0..size).map(|_| Self::new(starts, Rng::new(seeds.next_u64()))).collect()
    }

    fn new(starts: &[Arc<Game<P>>], mut rng: Rng) -> Self {
        let start = starts[rng.below(starts.len())].clone();
        let game = Game::clone(&start);
        let mut lane =
            Self { game, legal: Actions::new(), rng, transition: GOING_ON, start, finished: None };
        lane.list_actions();
        lane
    }

    fn list_actions(&mut self) {
        self.legal.list(&self.game);
        self.transition.turn = self.game.position().turn().index();
    }

    fn play(&mut self, mv: P::Move, starts: &[Arc<Game<P>>]) {
        self.game.play_unchecked(mv);
        self.transition = GOING_ON;
        self.list_actions();
        // Only a finished game has no move, so most steps need not ask.
        if self.legal.actions().is_empty()
            && let Some(ending) = ending(&self.game)
        {
            let played = self.game.moves()[self.start.moves().len()..].to_vec();
            (self.transition, self.finished) = (ending, Some((self.start.clone(), played)));
            let start = &starts[self.rng.below(starts.len())];
            self.begin(start.clone());
        }
    }

    fn begin(&mut self, start: Arc<Game<P>>) {
        self.game.clone_from(&start);
        self.start = start;
        self.list_actions();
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
        let mut game = Game::clone(start);
        moves.iter().for_each(|&mv| game.play_unchecked(mv));
        Some(AnyGame::erase(game))
    }

    fn set_game(&mut self, index: usize, game: &AnyGame) -> Result<(), Error> {
        let (game, size) = (self.fitting(game)?, self.size());
        game.outcome().map_or(Ok(()), |outcome| Err(GameError::<P>::Over(outcome)))?;
        let absent = || Error::refused("no-such-game", messages::no_such_game(index, size));
        let lane = self.lanes.get_mut(index).ok_or_else(absent)?;
        lane.transition = GOING_ON;
        lane.begin(Arc::new(game.clone()));
        Ok(())
    }

    fn duplicate(&self) -> Box<dyn ErasedLanes> {
        Box::new(self.clone())
    }

    fn store(&self) -> Stored {
        let store = |(index, lane): (_, &Lane<P>)| StoredLane {
            game: AnyGame::erase(lane.game.clone()),
            random: lane.rng.state(),
            finished: self.finished_game(index),
            has_just_ended: lane.transition.outcome.is_some(),
        };
        let starts = self.starts.iter().map(|start| AnyGame::erase(Game::clone(start)));
        Stored::new(starts.collect(), self.lanes.iter().enumerate().map(store).collect())
    }

    fn restore(&mut self, index: usize, stored: &StoredLane) -> Result<(), Error> {
        self.set_game(index, &AnyGame::erase(as_played(self.fitting(&stored.game)?)))?;
        let finished = stored.finished.as_ref().map(|game| self.fitting(game).map(as_played));
        let (finished, lane) = (finished.transpose()?, &mut self.lanes[index]);
        if let Some(ending) = finished.as_ref().filter(|_| stored.has_just_ended).and_then(ending) {
            lane.transition = Transition { turn: lane.transition.turn, ..ending };
        }
        lane.finished = finished.map(|game| (Arc::new(game), Vec::new()));
        lane.rng = Rng::new(stored.random);
        Ok(())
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
