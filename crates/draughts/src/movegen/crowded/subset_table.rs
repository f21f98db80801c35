//! A search of a flying king's captures whose time depends only on the number of victims.
//!
//! A table has a bit for each set of victims and each square, which says whether the king can have
//! taken those and stand there. The first six victims choose the bit in a word, so that one
//! operation makes a jump from 64 sets. The others choose the row. A row leads only to later ones,
//! and takes room only from when it is reached until it is done.

use alloc::{vec, vec::Vec};

use boardgeom::PointSet;
use smallvec::SmallVec;

use super::best::Best;
use super::euler::Edge;
use crate::geometry::{Bits, Lines};
use crate::movegen::jump::Capturer;
use crate::rules::CaptureScore;

/// The list of rows then takes 64 MB. With the twenty victims of a Frisian game it takes 64 KB.
pub const MOST_VICTIMS: u32 = 30;

const IN_WORD: u32 = 6;

/// For each of the first victims, the bits of the sets that lack it.
const WITHOUT: [u64; IN_WORD as usize] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

/// One way over an edge. The victim and the squares go by their places among all such.
struct Jump {
    victim: u32,
    takeoffs: SmallVec<[u8; 16]>,
    landings: SmallVec<[u8; 16]>,
}

impl Jump {
    #[inline(always)]
    fn sets_before(&self, row: &[u64]) -> u64 {
        self.takeoffs.iter().fold(0, |sets, &square| sets | row[usize::from(square)])
    }

    /// Says which of the sets are new on some square.
    #[inline(always)]
    fn land(&self, sets: u64, row: &mut [u64]) -> u64 {
        let mut new = 0;
        for &square in &self.landings {
            new |= sets & !row[usize::from(square)];
            row[usize::from(square)] |= sets;
        }
        new
    }
}

/// The best captures over `edges` of the `victims`. Their priority must count pieces, in any order.
pub fn search<L: Lines>(
    capturer: Capturer<'_, L>,
    edges: &[Edge<L::Set>],
    victims: L::Set,
) -> Best<L::Set> {
    let edges = edges.iter().filter(|edge| victims.contains(edge.victim));
    let squares =
        edges.clone().fold(L::Set::EMPTY, |all, edge| all | edge.sides[0] | edge.sides[1]);
    let places =
        |set: L::Set| (0..).zip(squares).filter(move |&(_, it)| set.contains(it)).map(|it| it.0);
    let jumps = edges.flat_map(|&Edge { victim, sides }| {
        let victim = victims.into_iter().take_while(|&other| other != victim).count() as u32;
        [0, 1].map(|way| Jump {
            victim,
            takeoffs: places(sides[way]).collect(),
            landings: places(sides[1 - way]).collect(),
        })
    });
    let (in_word, across_rows): (Vec<_>, Vec<_>) = jumps.partition(|jump| jump.victim < IN_WORD);

    let mut rows = Rows::new(victims.len().saturating_sub(IN_WORD), squares.len() as usize);
    places(L::Set::single(capturer.from))
        .for_each(|origin: u8| rows.open(0)[usize::from(origin)] = 1);
    let (mut row, mut best) = (Vec::new(), Best::default());
    let kings = number_of(victims, capturer.kings);
    let rank = |number: usize| {
        let (pieces, kings) = (number.count_ones(), (number & kings).count_ones());
        capturer.movement.priority.rank(CaptureScore {
            pieces,
            kings,
            is_by_king: true,
            king_order: 0,
        })
    };
    for index in 0..rows.starts.len() {
        if !rows.close(index, &mut row) {
            continue;
        }
        let jump_within = |row: &mut [u64], jump: &Jump| {
            let before = jump.sets_before(row) & WITHOUT[jump.victim as usize];
            jump.land(before << (1 << jump.victim), row)
        };
        while in_word.iter().fold(0, |new, jump| new | jump_within(&mut row, jump)) != 0 {}
        for jump in &across_rows {
            let (later, sets) = (index | 1 << (jump.victim - IN_WORD), jump.sets_before(&row));
            if later != index && sets != 0 {
                jump.land(sets, rows.open(later));
            }
        }
        if rank(index << IN_WORD | 63) < best.rank {
            continue;
        }
        for bit in PointSet::<u64>(row.iter().fold(0, |sets, word| sets | word)) {
            let number = index << IN_WORD | usize::from(bit);
            if rank(number) >= best.rank {
                let captured = chosen(victims, |place| number >> place & 1 == 1);
                best.add(
                    rank(number),
                    captured,
                    chosen(squares, |place| row[place] >> bit & 1 == 1),
                );
            }
        }
    }
    best
}

/// A bit for each of `all`, that says whether it is in `some`.
fn number_of<Set: Bits>(all: Set, some: Set) -> usize {
    all.into_iter()
        .enumerate()
        .map(|(place, point)| usize::from(some.contains(point)) << place)
        .sum()
}

fn chosen<Set: Bits>(all: Set, is_chosen: impl Fn(usize) -> bool) -> Set {
    let points = all.into_iter().enumerate().filter(|&(place, _)| is_chosen(place));
    points.fold(Set::EMPTY, |chosen, (_, point)| chosen.with(point))
}

/// The rows that have been reached, and are not done.
struct Rows {
    /// Where each row starts in `words`, or 0.
    starts: Vec<u32>,
    words: Vec<u64>,
    free: Vec<u32>,
    width: usize,
}

impl Rows {
    fn new(bits: u32, width: usize) -> Self {
        Self { starts: vec![0; 1 << bits], words: vec![0], free: Vec::new(), width }
    }

    #[inline]
    fn open(&mut self, index: usize) -> &mut [u64] {
        if self.starts[index] == 0 {
            self.starts[index] = self.free.pop().unwrap_or_else(|| {
                let end = self.words.len();
                self.words.resize(end + self.width, 0);
                end as u32
            });
        }
        &mut self.words[self.starts[index] as usize..][..self.width]
    }

    /// Moves a row out into `row`, and says whether it was reached.
    #[inline]
    fn close(&mut self, index: usize, row: &mut Vec<u64>) -> bool {
        let start = self.starts[index];
        if start != 0 {
            row.clear();
            row.extend(self.open(index).iter_mut().map(core::mem::take));
            self.free.push(start);
        }
        start != 0
    }
}
