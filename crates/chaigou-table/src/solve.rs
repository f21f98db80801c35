//! Retrograde analysis of one layer.
//!
//! Each open position counts its moves that are not yet known to lose. Round `d` takes the
//! positions with the villagers to move that are decided at distance `d`, and takes back first a
//! jackal's step and then a villager's. A position is decided as soon as one move wins, or when
//! its last move loses. What is still open at the end is drawn.
//!
//! A round writes to one slice at a time, which fits in a core's cache and needs no lock.

use std::{hint::select_unpredictable, mem};

use boardgeom::{PointSet, Set32, Set64, square};
use chaigou::Side;
use rayon::prelude::*;

use crate::index::{Ranking, layer_len, slice_len};
use crate::placement::{BOARD, PLACEMENTS, Placement, WIDTH};
use crate::{Totals, Value};

const SIDES: [Side; 2] = [Side::Jackals, Side::Villagers];

/// A cell up to this is a count of moves, since the board has 40 edges. Above, it is a value.
const MOST_MOVES: u8 = 40;

fn won_cell(winner: Side, distance: u8) -> u8 {
    let byte = Value::Win { winner, distance }.to_byte();
    byte.and_then(|byte| byte.checked_add(MOST_MOVES)).expect("no win in the game is this far off")
}

/// The newly decided sets of villagers in one slice, by winner.
type Frontier = [Vec<Set32>; 2];

/// Solves a layer, given the values of the one below. It gives the values with the villagers to
/// move. After each round, `report` is told how many of those are decided.
pub fn solve(villagers: u8, below: &[u8], report: &mut dyn FnMut(usize)) -> (Vec<u8>, Totals) {
    let slice_len = slice_len(villagers);
    let (mut jackal_cells, mut values) =
        (vec![0; layer_len(villagers)], vec![0; layer_len(villagers)]);
    let rankings_of = |villagers| -> Vec<_> {
        PLACEMENTS.par_iter().map(|placement| Ranking::new(placement.free(), villagers)).collect()
    };
    let rankings = rankings_of(villagers);
    let cells = jackal_cells.chunks_mut(slice_len).zip(values.chunks_mut(slice_len));
    let mut slices: Vec<_> = (PLACEMENTS.iter().zip(&rankings).zip(cells))
        .map(|((placement, ranking), cells)| Slice {
            placement,
            ranking,
            cells: cells.into(),
            is_last_villager: villagers == 1,
            seeds: Frontier::default(),
            totals: Totals::default(),
        })
        .collect();

    let below = Below { values: below, rankings: rankings_of(villagers - 1) };
    let mut frontiers: Vec<_> = slices.par_iter_mut().map(|slice| slice.open(&below)).collect();
    let mut decided = 0;
    for distance in 0.. {
        decided += frontiers.iter().flatten().map(Vec::len).sum::<usize>();
        report(decided);
        let scratch = || vec![Set32::EMPTY; slice_len + 1];
        let round = slices.par_iter_mut().map_init(scratch, |scratch, slice| {
            SIDES.map(|winner| slice.take_back(&frontiers, winner, distance, scratch))
        });
        frontiers = round.collect();
        if frontiers.iter().flatten().all(Vec::is_empty) {
            break;
        }
    }

    let mut totals = Totals::default();
    for (total, part) in
        slices.iter().flat_map(|slice| slice.totals.0.as_flattened().iter().enumerate())
    {
        totals.0.as_flattened_mut()[total] += part;
    }
    values
        .par_chunks_mut(slice_len)
        .flatten_iter()
        .for_each(|cell| *cell = cell.saturating_sub(MOST_MOVES));
    (values, totals)
}

/// The layer that captures lead to.
struct Below<'a> {
    values: &'a [u8],
    rankings: Vec<Ranking>,
}

/// The positions of one placement.
struct Slice<'a> {
    placement: &'a Placement,
    ranking: &'a Ranking,
    /// By side to move.
    cells: [&'a mut [u8]; 2],
    is_last_villager: bool,
    /// The positions with the jackals to move that are decided before the first round.
    seeds: Frontier,
    totals: Totals,
}

impl Slice<'_> {
    /// Counts every position's moves, and gives those where the villagers have none.
    fn open(&mut self, below: &Below) -> Frontier {
        let sets = self.ranking.sets();
        self.open_for_jackals(&sets, below);

        let (placement, steps) = (self.placement, VillagerSteps::among(self.placement.free()));
        let mut trapped = Vec::new();
        for (cell, &set) in self.cells[Side::Villagers as usize].iter_mut().zip(&sets) {
            *cell = match self.is_last_villager {
                true => steps.from(set).filter(|&next| !faces(placement, next)).count() as u8,
                false => steps.edges_crossed(set).len() as u8,
            };
            if *cell == 0 {
                *cell = won_cell(Side::Jackals, 0);
                trapped.push(set);
            }
        }
        self.count(Side::Villagers, Side::Jackals, &trapped);
        [trapped, Vec::new()]
    }

    fn open_for_jackals(&mut self, sets: &[Set32], below: &Below) {
        let cells = &mut *self.cells[Side::Jackals as usize];
        for step in &self.placement.steps {
            for (cell, set) in cells.iter_mut().zip(sets) {
                *cell += u8::from(!set.intersects(step.to));
            }
        }
        let [won, lost] = SIDES.map(|winner| won_cell(winner, 0));
        let below_len = below.values.len() / PLACEMENTS.len();
        for capture in self.placement.captures.iter().filter(|_| !self.is_last_villager) {
            let ranking = &below.rankings[capture.target];
            let values = &below.values[capture.target * below_len..][..below_len];
            for (cell, &set) in cells.iter_mut().zip(sets) {
                if capture.captures_one_of(set) && *cell != won {
                    let rank = ranking.rank(capture.into_target.apply(set - capture.to));
                    match Value::from_byte(values[rank]).winner() {
                        Some(Side::Jackals) => *cell = won,
                        Some(Side::Villagers) => {}
                        // No round will ever strike this move off.
                        None => *cell += 1,
                    }
                }
            }
        }
        for (cell, &set) in cells.iter_mut().zip(sets) {
            if *cell == won {
                self.seeds[Side::Jackals as usize].push(set);
            } else if *cell == 0 {
                *cell = lost;
                self.seeds[Side::Villagers as usize].push(set);
            }
        }
    }

    /// One round for one winner. It gives the positions decided with the villagers to move.
    fn take_back(
        &mut self,
        frontiers: &[Frontier],
        winner: Side,
        distance: u8,
        scratch: &mut [Set32],
    ) -> Vec<Set32> {
        let (placement, is_last_villager) = (self.placement, self.is_last_villager);
        let mut decided = mem::take(&mut self.seeds[winner as usize]);
        let mut marker = self.marker(Side::Jackals, winner, distance, scratch);
        for step in &placement.steps {
            let origin = step.into_target.apply(step.from);
            for batch in frontiers[step.target][winner as usize].chunks(BATCH) {
                let (open, len) = without_villager_on(origin, batch);
                open[..len].iter().for_each(|&set| marker.reach(step.out_of_target.apply(set)));
            }
        }
        decided.extend(marker.decided());
        self.count(Side::Jackals, winner, &decided);

        let steps = VillagerSteps::among(placement.free());
        let mut marker = self.marker(Side::Villagers, winner, distance + 1, scratch);
        for set in decided.into_iter().filter(|&set| !(is_last_villager && faces(placement, set))) {
            // A step is its own reverse.
            steps.from(set).for_each(|before| marker.reach(before));
        }
        let decided = marker.decided().to_vec();
        self.count(Side::Villagers, winner, &decided);
        decided
    }

    fn marker<'a>(
        &'a mut self,
        turn: Side,
        winner: Side,
        distance: u8,
        decided: &'a mut [Set32],
    ) -> Marker<'a> {
        Marker {
            cells: self.cells[turn as usize],
            ranking: self.ranking,
            decides_up_to: if turn == winner { MOST_MOVES } else { 1 },
            value: won_cell(winner, distance),
            decided,
            len: 0,
        }
    }

    fn count(&mut self, turn: Side, winner: Side, sets: &[Set32]) {
        self.totals.0[turn as usize][winner as usize] += self.placement.images * sets.len() as u64;
    }
}

fn faces(placement: &Placement, villagers: Set32) -> bool {
    placement.captures.iter().any(|capture| capture.captures_one_of(villagers))
}

const BATCH: usize = 256;

/// Filters without a branch, which would be mispredicted half the time.
#[inline]
fn without_villager_on(point: Set32, batch: &[Set32]) -> ([Set32; BATCH], usize) {
    let (mut kept, mut len) = ([Set32::EMPTY; BATCH], 0);
    for &set in batch {
        kept[len % BATCH] = set;
        len += usize::from(!set.intersects(point));
    }
    (kept, len)
}

/// Tells positions that one of their moves leads to a win for one side.
struct Marker<'a> {
    cells: &'a mut [u8],
    ranking: &'a Ranking,
    /// The count of moves at or below which this news decides a position.
    decides_up_to: u8,
    value: u8,
    decided: &'a mut [Set32],
    len: usize,
}

impl Marker<'_> {
    /// It has no branch, so that the cache misses of many calls overlap.
    #[inline(always)]
    fn reach(&mut self, villagers: Set32) {
        let cell = &mut self.cells[self.ranking.rank(villagers)];
        let is_decided = *cell <= self.decides_up_to;
        *cell = select_unpredictable(is_decided, self.value, *cell - u8::from(*cell <= MOST_MOVES));
        self.decided[self.len] = villagers;
        self.len += usize::from(is_decided);
    }

    fn decided(&self) -> &[Set32] {
        &self.decided[..self.len]
    }
}

/// The edges between free points, by their upper ends: those along ranks, then those along files.
#[derive(Clone, Copy)]
struct VillagerSteps([Set32; 2]);

impl VillagerSteps {
    fn among(free: Set32) -> Self {
        let shifts =
            const { [BOARD.shift(square::EAST).unwrap(), BOARD.shift(square::NORTH).unwrap()] };
        Self(shifts.map(|shift| shift.apply(free) & free))
    }

    /// The edges with a villager at exactly one end.
    #[inline(always)]
    fn edges_crossed(self, villagers: Set32) -> Set64 {
        let along =
            |axis: usize, stride| u64::from(((villagers ^ villagers << stride) & self.0[axis]).0);
        PointSet(along(0, 1) | along(1, WIDTH.into()) << 32)
    }

    #[inline(always)]
    fn from(self, villagers: Set32) -> impl Iterator<Item = Set32> {
        const ENDS: [Set32; 64] = {
            let (mut ends, mut upper) = ([Set32::EMPTY; 64], 0);
            while upper < 32 {
                let end = Set32::single(upper as u8).0;
                (ends[upper], ends[32 + upper]) =
                    (PointSet(end | end >> 1), PointSet(end | end >> WIDTH));
                upper += 1;
            }
            ends
        };
        self.edges_crossed(villagers)
            .iter()
            .map(move |edge| villagers ^ ENDS[usize::from(edge) % 64])
    }
}
