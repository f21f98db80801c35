//! Many games, stepped at once.

use std::{boxed::Box, num::NonZero, process, sync::OnceLock, thread, vec::Vec};

use game_core::LearningError;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::lanes::{self, Buffers, ErasedLanes, Lanes};
use crate::{AnyGame, Error, Verdict, kind::list::for_own_game};

/// Many games of one kind, each of which starts again as soon as it ends.
///
/// What happens depends on the seed and the actions, and not on the number of threads. A buffer
/// holds the games' parts one after another. A refusal leaves every game as it was.
///
/// ```
/// use qilu::{AnyGame, Settings, learning::Batch};
///
/// let start = AnyGame::new("shuqi".parse()?).restarted(Settings::default().with_time_call(300));
/// let mut batch = Batch::new(&[start], 8, 0)?;
/// let mut planes = vec![0.0; 8 * batch.observation_shape().iter().product::<usize>()];
/// let mut masks = vec![false; 8 * batch.action_count()];
///
/// batch.observe(&mut planes, &mut masks)?;
/// for _ in 0..300 {
///     let actions = batch.random_actions(); // or a network's choice
///     batch.step(&actions, &mut planes, &mut masks)?;
/// }
/// assert!(batch.transitions().all(|last| last.outcome.unwrap().reason == "time-call"));
/// assert!(batch.transitions().any(|last| last.reward != 0.0));
/// # Ok::<(), qilu::Error>(())
/// ```
#[derive(Debug)]
pub struct Batch {
    pub(super) lanes: Box<dyn ErasedLanes>,
    pub(super) threads: usize,
    /// Started at the first need, with the process that did so: a fork leaves the threads behind.
    pool: OnceLock<Option<(ThreadPool, u32)>>,
}

/// What the last step did in one game of a [`Batch`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Transition {
    /// The side that is now to move, by its place among the [sides](AnyGame::sides). After
    /// an end, it is the new game's.
    pub turn: usize,
    /// For the side that moved: 1 if it won, −1 if it lost, and otherwise 0.
    pub reward: f32,
    /// The outcome, if the step ended the game.
    pub outcome: Option<Verdict>,
    /// Whether that end was a draw at the ply limit, which is no rule of the game.
    pub is_truncated: bool,
}

/// Fewer games are stepped before another thread has woken.
const GAMES_FOR_A_THREAD: usize = 128;

impl Batch {
    /// The most games in a batch.
    pub const MAX_SIZE: usize = 1 << 20;

    /// `size` games. Each is a copy of one of the `starts`, with its settings and its history, that
    /// is drawn by the seed. The starts are unfinished games of one kind, on one board.
    pub fn new(starts: &[AnyGame], size: usize, seed: u64) -> Result<Self, Error> {
        let first = starts.first().ok_or_else(lanes::no_start)?;
        let lanes = for_own_game!(first.kind(), P => {
            let typed = |(index, start): (_, &AnyGame)| {
                start.typed::<P>().cloned().ok_or_else(|| lanes::unlike(index))
            };
            let starts = starts.iter().enumerate().map(typed).collect::<Result<_, _>>()?;
            Box::new(Lanes::new(starts, size, seed)?) as Box<dyn ErasedLanes>
        });
        lanes.map(Self::with_lanes).ok_or_else(|| super::not_observable(first))
    }

    /// The same for typed games, Qilu's or your own.
    #[cfg(all(feature = "diagram", feature = "record", feature = "search"))]
    pub fn of<P: crate::Playable + game_core::Observable>(
        starts: &[game_core::Game<P>],
        size: usize,
        seed: u64,
    ) -> Result<Self, Error> {
        Ok(Self::with_lanes(Box::new(Lanes::new(starts.into(), size, seed)?)))
    }

    fn with_lanes(lanes: Box<dyn ErasedLanes>) -> Self {
        Self { lanes, threads: 0, pool: OnceLock::new() }
    }

    /// Sets the most threads to use. The default, 0, is one for each core, and 1 is the caller's
    /// alone. Each thread needs 128 games.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.leave_pool();
        self.threads = threads;
        self
    }

    /// The number of games.
    pub fn size(&self) -> usize {
        self.lanes.size()
    }

    /// The shape of one game's observation.
    pub fn observation_shape(&self) -> [usize; 3] {
        self.lanes.observation_shape()
    }

    /// The length of one game's mask.
    pub fn action_count(&self) -> usize {
        self.lanes.action_count()
    }

    /// Starts every game again, as a new batch with this seed would.
    pub fn reset(&mut self, seed: u64) {
        self.lanes.reset(seed);
    }

    /// Writes each game's observation and mask, for its side to move.
    pub fn observe(&mut self, planes: &mut [f32], masks: &mut [bool]) -> Result<(), Error> {
        self.run(None, Buffers { planes, masks })
    }

    /// Plays one action in each game, and then [observes](Self::observe).
    pub fn step(
        &mut self,
        actions: &[usize],
        planes: &mut [f32],
        masks: &mut [bool],
    ) -> Result<(), Error> {
        LearningError::check_length(actions, self.size())?;
        self.run(Some(actions), Buffers { planes, masks })
    }

    /// A legal action for each game, each as likely as any other.
    pub fn random_actions(&mut self) -> Vec<usize> {
        self.lanes.random_actions()
    }

    /// What the last step did in each game.
    pub fn transitions(&self) -> impl ExactSizeIterator<Item = Transition> {
        (0..self.size()).map(|index| self.lanes.transition(index))
    }

    /// A copy of the game in play at this index.
    pub fn game(&self, index: usize) -> Option<AnyGame> {
        self.lanes.game(index)
    }

    /// A copy of the game that last ended at this index.
    pub fn finished_game(&self, index: usize) -> Option<AnyGame> {
        self.lanes.finished_game(index)
    }

    /// Puts a copy of a game at this index, with its settings and its history. It must be unfinished,
    /// and like the starts, one of which follows it when it ends.
    pub fn set_game(&mut self, index: usize, game: &AnyGame) -> Result<(), Error> {
        self.lanes.set_game(index, game)
    }

    fn run(&mut self, actions: Option<&[usize]>, buffers: Buffers<'_>) -> Result<(), Error> {
        let cells: usize = self.observation_shape().iter().product();
        LearningError::check_length(buffers.planes, self.size().saturating_mul(cells))?;
        LearningError::check_length(
            buffers.masks,
            self.size().saturating_mul(self.action_count()),
        )?;
        let pool = self.pool.get_or_init(|| start_pool(self.threads, self.lanes.size()));
        let pool = pool.as_ref().filter(|(_, owner)| *owner == process::id());
        self.lanes.run(actions, buffers, pool.map(|(pool, _)| pool))
    }

    /// In a fork, telling the threads to end could wait for ever on a lock that one of them held.
    fn leave_pool(&mut self) {
        let pool = self.pool.take().flatten();
        std::mem::forget(pool.filter(|(_, owner)| *owner != process::id()));
    }
}

/// The copy goes on just as the original would.
impl Clone for Batch {
    fn clone(&self) -> Self {
        Self::with_lanes(self.lanes.duplicate()).with_threads(self.threads)
    }
}

impl Drop for Batch {
    fn drop(&mut self) {
        self.leave_pool();
    }
}

/// If the threads cannot be started, the caller's does the work.
fn start_pool(threads: usize, size: usize) -> Option<(ThreadPool, u32)> {
    let wanted = NonZero::new(threads).or_else(|| thread::available_parallelism().ok())?;
    let threads = Some(wanted.get().min(size / GAMES_FOR_A_THREAD)).filter(|&it| it > 1)?;
    Some((ThreadPoolBuilder::new().num_threads(threads).build().ok()?, process::id()))
}
