//! The 319 ways to place three jackals, up to symmetry, and the moves that lead between them.
//!
//! A set of points here is 25 bits, with no gaps.

use alloc::vec::Vec;
use std::{array, sync::LazyLock};

use boardgeom::{Board, PointSet, Set32, Topology, square};

use super::layer::Step;

pub const WIDTH: u8 = 5;
pub const PLACEMENT_COUNT: u32 = 319;
const BOARD: Board<u32> = Board::rectangle(Topology::Grid, WIDTH, WIDTH);

/// Ascending by their jackals.
pub static PLACEMENTS: LazyLock<Vec<Placement>> = LazyLock::new(|| {
    let points = || BOARD.points().iter();
    let pairs = points().flat_map(|third| (0..third).map(move |second| (second, third)));
    let triples = pairs.flat_map(|(second, third)| {
        (0..second).map(move |first| Set32::from_iter([first, second, third]))
    });
    let least: Vec<_> = triples.filter(|&jackals| least_image(jackals).0 == jackals).collect();
    let mut placements: Vec<_> = least.iter().map(|&it| Placement::new(it, &least)).collect();
    for source in 0..placements.len() {
        for step in placements[source].steps.clone() {
            let [from, to] = [step.from, step.to].map(|point| step.map.apply(point));
            let arrival = JackalMove { from, to, other: source, map: step.map.inverse(), ..step };
            placements[step.other].arrivals.push(arrival);
        }
    }
    placements
});

static MAPS: LazyLock<Vec<Map>> = LazyLock::new(|| {
    let tabulate = |symmetry: boardgeom::Symmetry<u32>| {
        let part =
            |part| array::from_fn(|bits| symmetry.set(PointSet((bits as u32) << (9 * part))));
        Map(array::from_fn(part))
    };
    BOARD.symmetries().map(tabulate).collect()
});

/// A symmetry of the board, tabulated for nine points at a time.
pub struct Map([[Set32; 512]; 3]);

impl Map {
    #[inline]
    pub fn apply(&self, set: Set32) -> Set32 {
        let part = |part: usize| self.0[part][(set.0 >> (9 * part)) as usize % 512];
        part(0) | part(1) | part(2)
    }

    fn inverse(&self) -> &'static Self {
        // No symmetry but the identity fixes b1.
        let b1 = Set32::single(1);
        MAPS.iter().find(|map| map.apply(self.apply(b1)) == b1).expect("symmetries form a group")
    }
}

/// The points next to a single one.
#[inline]
pub fn neighbours(point: Set32) -> Set32 {
    const NEIGHBOURS: &[Set32; 32] = &BOARD.leap_table(&square::ORTHOGONAL);
    NEIGHBOURS[point.0.trailing_zeros() as usize % 32]
}

/// The least image of a set, and a symmetry that gives it.
fn least_image(jackals: Set32) -> (Set32, &'static Map) {
    let images = MAPS.iter().map(|map| (map.apply(jackals), map));
    images.min_by_key(|&(image, _)| image).expect("the identity is a symmetry")
}

/// The index of the placement that three jackals are an image of, and the symmetry that leads there.
pub fn locate(jackals: Set32) -> (usize, &'static Map) {
    let (least, map) = least_image(jackals);
    (PLACEMENTS.partition_point(|placement| placement.jackals < least), map)
}

pub struct Placement {
    /// Its place among them all.
    pub number: u32,
    pub jackals: Set32,
    /// How many of the 2,300 placements this one stands for.
    pub images: u64,
    pub steps: Vec<JackalMove>,
    pub captures: Vec<JackalMove>,
    /// The steps of other placements that lead here.
    pub arrivals: Vec<JackalMove>,
    /// The free points below the first jackal, between it and the second, and so on.
    stretches: [u32; 4],
    /// The edges between free points, by their upper ends: those along ranks, then those along files.
    edges: [u32; 2],
    /// The two ends of each, packed.
    ends: [u32; 64],
}

/// A move that the other jackals do not hinder.
#[derive(Clone, Copy)]
pub struct JackalMove {
    pub from: Set32,
    /// The point that a capture passes.
    over: Set32,
    pub to: Set32,
    /// The placement at its other end, and the symmetry that leads there.
    pub other: usize,
    pub map: &'static Map,
}

impl JackalMove {
    #[inline]
    pub fn step(&self) -> Step {
        Step { from: self.from, to: self.to }
    }

    /// The step as the placement at its other end sees it.
    #[inline]
    pub fn image(&self) -> Step {
        Step { from: self.map.apply(self.from), to: self.map.apply(self.to) }
    }

    #[inline]
    pub fn captures_one_of(&self, villagers: Set32) -> bool {
        villagers & (self.over | self.to) == self.to
    }
}

impl Placement {
    fn new(jackals: Set32, all: &[Set32]) -> Self {
        let free_step =
            |from, direction| BOARD.step(from, direction).filter(|&point| !jackals.contains(point));
        let jackal_move = |from, over, to| {
            let (least, map) = least_image(jackals.without(from).with(to));
            let other = all.partition_point(|&other| other < least);
            JackalMove { from: Set32::single(from), over, to: Set32::single(to), other, map }
        };
        let (mut steps, mut captures) = (Vec::new(), Vec::new());
        for from in jackals {
            for direction in square::ORTHOGONAL {
                let Some(next) = free_step(from, direction) else { continue };
                steps.push(jackal_move(from, Set32::EMPTY, next));
                let far = free_step(next, direction);
                captures.extend(far.map(|far| jackal_move(from, Set32::single(next), far)));
            }
        }
        let (free, mut stretches) = (BOARD.points() - jackals, [0; 4]);
        for point in free {
            stretches[(jackals.0 % (1 << point)).count_ones() as usize] |= 1 << point;
        }
        let edges = [square::EAST, square::NORTH].map(|direction| {
            free.iter().filter_map(|lower| free_step(lower, direction)).collect::<Set32>().0
        });
        let fixing = MAPS.iter().filter(|map| map.apply(jackals) == jackals).count();
        let (images, arrivals) = ((MAPS.len() / fixing) as u64, Vec::new());
        let number = all.partition_point(|&other| other < jackals) as u32;
        let it = Self {
            number,
            jackals,
            images,
            steps,
            captures,
            arrivals,
            stretches,
            edges,
            ends: [0; 64],
        };
        let ends = array::from_fn(|edge| {
            let upper = 1 << (edge % 32);
            it.pack(PointSet(upper | upper >> if edge < 32 { 1 } else { WIDTH }))
        });
        Self { ends, ..it }
    }

    /// A set as 22 bits, without those of the jackals.
    #[inline]
    pub fn pack(&self, set: Set32) -> u32 {
        (0..4).fold(0, |packed, gaps| packed | (set.0 & self.stretches[gaps]) >> gaps)
    }

    #[inline]
    pub fn unpack(&self, packed: u32) -> Set32 {
        PointSet((0..4).fold(0, |set, gaps| set | packed << gaps & self.stretches[gaps]))
    }

    /// The packed villagers after each of their steps, which cross the edges that have a villager
    /// at exactly one end.
    #[inline]
    pub fn villager_steps(&self, packed: u32) -> impl ExactSizeIterator<Item = u32> {
        let set = self.unpack(packed).0;
        let along = |axis: usize, stride| u64::from((set ^ set << stride) & self.edges[axis]);
        let crossed = PointSet(along(0, 1) | along(1, WIDTH) << 32);
        crossed.iter().map(move |edge| packed ^ self.ends[usize::from(edge) % 64])
    }
}
