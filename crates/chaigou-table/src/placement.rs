//! The 319 ways to place three jackals, up to symmetry, and the moves that lead between them.
//!
//! A set of points here is 25 bits, with no gaps.

use std::{array, sync::LazyLock};

use boardgeom::{Board, PointSet, Set32, Topology, square};

pub const WIDTH: u8 = 5;
pub const BOARD: Board<u32> = Board::rectangle(Topology::Grid, WIDTH, WIDTH);

/// Ascending by their jackals.
pub static PLACEMENTS: LazyLock<Vec<Placement>> = LazyLock::new(|| {
    let points = || BOARD.points().iter();
    let pairs = points().flat_map(|third| (0..third).map(move |second| (second, third)));
    let triples = pairs.flat_map(|(second, third)| {
        (0..second).map(move |first| Set32::from_iter([first, second, third]))
    });
    let least: Vec<_> = triples.filter(|&jackals| least_image(jackals).0 == jackals).collect();
    least.iter().map(|&jackals| Placement::new(jackals, &least)).collect()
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
    pub jackals: Set32,
    /// How many of the 2,300 placements this one stands for.
    pub images: u64,
    pub steps: Vec<JackalMove>,
    pub captures: Vec<JackalMove>,
}

/// A move that the other jackals do not hinder.
pub struct JackalMove {
    pub from: Set32,
    /// The point that a capture passes.
    pub over: Set32,
    pub to: Set32,
    /// The placement after the move.
    pub target: usize,
    pub into_target: &'static Map,
    pub out_of_target: &'static Map,
}

impl JackalMove {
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
            let (least, into_target) = least_image(jackals.without(from).with(to));
            let target = all.partition_point(|&other| other < least);
            let (from, to) = (Set32::single(from), Set32::single(to));
            JackalMove { from, over, to, target, into_target, out_of_target: into_target.inverse() }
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
        let fixing = MAPS.iter().filter(|map| map.apply(jackals) == jackals).count();
        Self { jackals, images: (MAPS.len() / fixing) as u64, steps, captures }
    }

    /// The points that villagers may stand on.
    pub fn free(&self) -> Set32 {
        const { BOARD.points() }.difference(self.jackals)
    }
}
