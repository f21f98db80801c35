//! The positions with one number of villagers, with their moves and the moves that led to them.

use alloc::vec::Vec;
use core::ops::Range;

use boardgeom::Set32;
use tablebase::{Error, Moves, Positions, Tables, Value};

use super::Material;
use super::index::{Ranking, slice_len};
use super::placement::{PLACEMENT_COUNT, PLACEMENTS, Placement};

pub struct Layer {
    villagers: u8,
    slice_len: u32,
    ranking: Ranking,
    /// That of the layer that captures lead to.
    below: Ranking,
    placements: &'static [Placement],
}

impl Layer {
    pub fn new(villagers: u8) -> Self {
        let (ranking, below) = (Ranking::new(villagers), Ranking::new(villagers - 1));
        Self { villagers, slice_len: slice_len(villagers), ranking, below, placements: &PLACEMENTS }
    }

    /// The slice of an index, which is past the placements if the jackals are to move; the
    /// placement; and the villagers, packed.
    #[inline]
    fn locate(&self, index: u32) -> (u32, &Placement, u32) {
        let (slice, rank) = (index / self.slice_len, index % self.slice_len);
        let placement = &self.placements[(slice % PLACEMENT_COUNT) as usize];
        (slice, placement, self.ranking.sets[rank as usize])
    }

    /// Whether ban 6 forbids the step that leaves these villagers.
    #[inline]
    fn exposes_last_villager(&self, placement: &Placement, villagers: Set32) -> bool {
        self.villagers == 1 && placement.captures.iter().any(|it| it.captures_one_of(villagers))
    }

    #[inline]
    fn villagers_moves(&self, placement: &Placement, packed: u32) -> Moves {
        let steps = placement.villager_steps(packed);
        let within = match self.villagers {
            1 => steps
                .filter(|&it| !self.exposes_last_villager(placement, placement.unpack(it)))
                .count(),
            _ => steps.len(),
        };
        Moves { within: within as u8, exit: None }
    }

    #[inline]
    fn jackals_moves(
        &self,
        placement: &Placement,
        packed: u32,
        exits: &Tables<Material>,
    ) -> Result<Moves, Error> {
        let (villagers, mut exit) = (placement.unpack(packed), None);
        for capture in placement.captures.iter().filter(|_| self.villagers > 1) {
            if capture.captures_one_of(villagers) && exit < Some(Value::Win(1)) {
                let rest = capture.map.apply(villagers - capture.to);
                let rank = self.below.rank(self.placements[capture.other].pack(rest));
                let index = capture.other as u32 * slice_len(self.villagers - 1) + rank;
                let below = exits.table(Material { villagers: self.villagers - 1 })?;
                exit = exit.max(Some(below.get(index)?.before().at(1)));
            }
        }
        let within = placement.steps.iter().filter(|step| !villagers.intersects(step.to)).count();
        Ok(Moves { within: within as u8, exit })
    }
}

impl Positions<Material> for Layer {
    fn moves(
        &self,
        indices: Range<u32>,
        exits: &Tables<Material>,
    ) -> impl Iterator<Item = Result<Option<Moves>, Error>> {
        indices.map(|index| {
            let mut moves = match self.locate(index) {
                (..PLACEMENT_COUNT, placement, packed) => self.villagers_moves(placement, packed),
                (_, placement, packed) => self.jackals_moves(placement, packed, exits)?,
            };
            // A jackal that can capture can also step.
            if moves.within == 0 {
                moves.exit = Some(Value::Loss(0));
            }
            Ok(Some(moves))
        })
    }

    #[inline]
    fn parents(&self, index: u32, parents: &mut Vec<u32>) {
        let (slice, placement, packed) = self.locate(index);
        let villagers = placement.unpack(packed);
        if let Some(slice) = slice.checked_sub(PLACEMENT_COUNT) {
            if !self.exposes_last_villager(placement, villagers) {
                // A step is its own reverse.
                let start = slice * self.slice_len;
                parents.extend(
                    placement.villager_steps(packed).map(|it| start + self.ranking.rank(it)),
                );
            }
            return;
        }
        // A branch on whether the origin is free would be mispredicted half the time.
        for arrival in &placement.arrivals {
            let is_free = !villagers.intersects(arrival.from);
            let before = self.placements[arrival.other].pack(arrival.map.apply(villagers));
            let slice = PLACEMENT_COUNT + arrival.other as u32;
            parents.push(slice * self.slice_len + self.ranking.rank(before));
            parents.truncate(parents.len() - usize::from(!is_free));
        }
    }

    #[inline]
    fn weight(&self, index: u32) -> u64 {
        self.locate(index).1.images
    }
}
