//! Retrograde analysis of one material.
//!
//! Each open position counts its moves that are not yet known to lose. Round `d` brings positions
//! the news that one of their moves wins or loses in `d` plies. A position is decided as soon as a
//! move wins, or when its last move loses, and in the next round that is news to its parents. What
//! is still open at the end is drawn.
//!
//! A round is cut into tasks, one for each region of the indices, so that a task stays in the
//! cache. The tasks of a round may run in any order, or at once.

use std::{
    fmt, mem,
    ops::Range,
    sync::atomic::{AtomicU16, Ordering::Relaxed},
};

use crate::table::Codes;
use crate::{Error, Material, Moves, Positions, Table, Tables, Totals, Value};

const REGION: u32 = 1 << 15;
/// How many positions one task opens. That can take a search for each.
const OPENED_AT_ONCE: u32 = 1 << 10;
/// How many parents are gathered before they are told.
const BATCH: usize = 1024;

/// A cell holds a value's code, or this for no position, or this and a count of moves.
const NO_POSITION: u16 = 1 << 15;
const ONE_MOVE: u16 = NO_POSITION + 1;

/// An index in the low bits, and what is known of it in the high ones.
#[derive(Clone, Copy)]
pub struct News(u32);

impl News {
    /// The news is of a win for the side to move there, and not of a loss.
    const WINS: u32 = 1 << 31;
    /// It is of one move, and not of the position's own value.
    const OF_EXIT: u32 = 1 << 30;

    fn new(index: u32, value: Value, kind: u32) -> Self {
        Self(index | kind | if value > Value::Draw { Self::WINS } else { 0 })
    }

    /// News that has no more to say than where.
    pub fn at(index: u32) -> Self {
        Self(index)
    }

    pub fn index(self) -> u32 {
        self.0 % Self::OF_EXIT
    }
}

pub enum Task {
    Open(Range<u32>),
    Tell(u16, Vec<News>),
}

/// The news that a task found, each with the round that it is for.
pub type Found = Vec<(u16, News)>;

/// The part of the solver that depends on the game.
pub trait Work: Send + Sync {
    fn run(&self, task: Task) -> Result<Found, Error>;
    fn finish(self: Box<Self>) -> Table;
}

/// The tasks that are left.
#[derive(Default)]
pub struct Agenda {
    len: u32,
    opened: u32,
    told: u64,
    round: usize,
    /// By round and region.
    news: Vec<Vec<Vec<News>>>,
}

/// Starts on a material whose size is within the limit.
pub fn start<M: Material>(material: M, exits: Tables<M>) -> (Agenda, Box<dyn Work>) {
    (Agenda { len: 2 * material.indices() as u32, ..Agenda::default() }, material.solver(exits).0)
}

/// A way to solve one material.
pub struct Solver(pub(crate) Box<dyn Work>);

impl Solver {
    /// Retrograde analysis of its [positions](Material::positions).
    pub fn retrograde<M: Material>(material: M, exits: Tables<M>) -> Self {
        let cells = (0..2 * material.indices()).map(|_| AtomicU16::new(0)).collect();
        Self(Box::new(Retrograde { positions: material.positions(), exits, cells }))
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

impl Agenda {
    /// Up to `most` tasks that may run at once. What they find must be added before the next call.
    /// There are none once the material is solved.
    pub fn take(&mut self, most: usize) -> Vec<Task> {
        let mut tasks = Vec::new();
        while self.opened < self.len && tasks.len() < most {
            let end = self.len.min(self.opened + OPENED_AT_ONCE);
            tasks.push(Task::Open(mem::replace(&mut self.opened, end)..end));
        }
        while tasks.is_empty() && self.round < self.news.len() {
            let regions = &mut self.news[self.round];
            while tasks.len() < most
                && let Some(news) = regions.pop()
            {
                self.told += news.len() as u64;
                tasks.extend((!news.is_empty()).then_some(Task::Tell(self.round as u16, news)));
            }
            self.round += usize::from(regions.is_empty());
        }
        tasks
    }

    pub fn add(&mut self, found: Found) {
        for (round, news) in found {
            let region = (news.index() / REGION) as usize;
            grown(grown(&mut self.news, round.into()), region).push(news);
        }
    }

    /// A measure of the work done, which never falls and never passes the number of indices.
    #[cfg(feature = "files")]
    pub fn progress(&self) -> u64 {
        (u64::from(self.opened) + self.told.min(self.len.into())) / 2
    }
}

fn grown<T: Default>(list: &mut Vec<T>, place: usize) -> &mut T {
    if list.len() <= place {
        list.resize_with(place + 1, T::default);
    }
    &mut list[place]
}

struct Retrograde<M, P> {
    positions: P,
    exits: Tables<M>,
    cells: Vec<AtomicU16>,
}

impl<M: Material, P: Positions<M>> Work for Retrograde<M, P> {
    fn run(&self, task: Task) -> Result<Found, Error> {
        match task {
            Task::Open(indices) => self.open(indices),
            Task::Tell(round, news) => Ok(self.spread(round, &news)),
        }
    }

    fn finish(self: Box<Self>) -> Table {
        let mut codes: Vec<_> = self.cells.into_iter().map(AtomicU16::into_inner).collect();
        let (half, mut totals) = (codes.len() / 2, [Totals::default(); 2]);
        for (index, code) in codes.iter_mut().enumerate() {
            let is_position = *code != NO_POSITION;
            *code = if *code < NO_POSITION { *code } else { Value::Draw.to_code() };
            if is_position {
                let weight = self.positions.weight(index as u32);
                totals[usize::from(index >= half)].add(Value::from_code(*code), weight);
            }
        }
        codes.truncate(if M::STORES_ONE_SIDE { half } else { 2 * half });
        let codes = match codes.iter().max() {
            Some(256..) => Codes::Wide(codes),
            _ => Codes::Narrow(codes.iter().map(|&code| code as u8).collect()),
        };
        Table { totals, codes }
    }
}

impl<M: Material, P: Positions<M>> Retrograde<M, P> {
    fn open(&self, indices: Range<u32>) -> Result<Found, Error> {
        let mut found = Found::new();
        for (index, moves) in indices.clone().zip(self.positions.moves(indices, &self.exits)) {
            let mut announce = |value: Value, delay, kind| {
                let news = News::new(index, value, kind);
                found.extend(value.distance().map(|plies| (plies + delay, news)));
            };
            let cell = match moves? {
                None => NO_POSITION,
                // No exit can be bettered that wins at once.
                Some(Moves { within: 0, exit: Some(value) })
                | Some(Moves { exit: Some(value @ Value::Win(1)), .. }) => {
                    announce(value, 1, 0);
                    value.to_code()
                }
                // The exits count as one move. If they draw, no news will strike that off.
                Some(Moves { within, exit }) => {
                    exit.into_iter().for_each(|value| announce(value, 0, News::OF_EXIT));
                    NO_POSITION + u16::from(within) + u16::from(exit.is_some())
                }
            };
            self.cells[index as usize].store(cell, Relaxed);
        }
        Ok(found)
    }

    fn spread(&self, round: u16, news: &[News]) -> Found {
        let (mut found, mut told) = (Found::new(), [Vec::new(), Vec::new()]);
        let values = |index: u32| match self.cells[index as usize].load(Relaxed) {
            NO_POSITION.. => Value::Draw,
            code => Value::from_code(code),
        };
        for (place, &item) in news.iter().enumerate() {
            let wins = item.0 & News::WINS != 0;
            match item.0 & News::OF_EXIT {
                0 => {
                    let parents = &mut told[usize::from(!wins)];
                    self.positions.trusting_parents(item.index(), values, parents);
                }
                _ => told[usize::from(wins)].push(item.index()),
            }
            if told[0].len() + told[1].len() >= BATCH || place + 1 == news.len() {
                tell(&self.cells, &mut told[0], Value::Loss(round), &mut found);
                tell(&self.cells, &mut told[1], Value::Win(round), &mut found);
            }
        }
        found
    }
}

/// Tells positions that one of their moves has this value, and empties their list.
fn tell(cells: &[AtomicU16], indices: &mut Vec<u32>, value: Value, found: &mut Found) {
    // Most are decided already. Dropping those without a branch lets the cache misses overlap.
    let mut open = 0;
    for place in 0..indices.len() {
        indices[open] = indices[place];
        open += usize::from(cells[indices[place] as usize].load(Relaxed) >= ONE_MOVE);
    }
    let (code, next_round) = (value.to_code(), value.distance().unwrap_or_default() + 1);
    let decides_up_to = if value > Value::Draw { u16::MAX } else { ONE_MOVE };
    for &index in &indices[..open] {
        let update =
            |cell| (cell >= ONE_MOVE).then(|| if cell <= decides_up_to { code } else { cell - 1 });
        let before = cells[index as usize].fetch_update(Relaxed, Relaxed, update);
        if before.is_ok_and(|cell| cell <= decides_up_to) {
            found.push((next_round, News::new(index, value, 0)));
        }
    }
    indices.clear();
}
