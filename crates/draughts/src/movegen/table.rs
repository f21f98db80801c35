//! A search of a flying king's captures whose time depends only on the number of victims.
//!
//! A table has a bit for each set of victims and each square, which says whether the king can have
//! taken those and stand there. The first six victims choose the bit in a word, so that one
//! operation makes a jump from 64 sets. The others choose the row.

use alloc::{vec, vec::Vec};

use boardgeom::PointSet;
use smallvec::SmallVec;

use super::Hunter;
use super::rooms::Link;
use super::thorough::Best;
use crate::geometry::{Bits, Lines};

/// The table then spans at most 50 MB on 10 × 10. With the twenty of a Frisian game it takes 4.
pub const MOST_VICTIMS: u32 = 24;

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

/// One way over a link. The victim and the squares go by their places among all such.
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

/// The best captures over `links` of the `victims`. Their priority must count pieces, in any order.
pub fn search<L: Lines>(
    hunter: Hunter<'_, L>,
    links: &[Link<L::Set>],
    victims: L::Set,
) -> Best<L::Set> {
    let links = links.iter().filter(|link| victims.contains(link.victim));
    let squares =
        links.clone().fold(L::Set::EMPTY, |all, link| all | link.sides[0] | link.sides[1]);
    let places =
        |set: L::Set| (0..).zip(squares).filter(move |&(_, it)| set.contains(it)).map(|it| it.0);
    let jumps = links.flat_map(|&Link { victim, sides }| {
        let victim = victims.into_iter().take_while(|&other| other != victim).count() as u32;
        [0, 1].map(|way| Jump {
            victim,
            takeoffs: places(sides[way]).collect(),
            landings: places(sides[1 - way]).collect(),
        })
    });
    let (in_word, across_rows): (Vec<_>, Vec<_>) = jumps.partition(|jump| jump.victim < IN_WORD);

    let (width, rows) = (squares.len() as usize, 1 << victims.len().saturating_sub(IN_WORD));
    let mut table = vec![0; width * rows];
    places(L::Set::single(hunter.from)).for_each(|origin: u8| table[usize::from(origin)] = 1);
    for index in 0..rows {
        let (row, later) = table[index * width..].split_at_mut(width);
        let mut new = row.iter().fold(0, |sets, word| sets | word);
        if new == 0 {
            continue;
        }
        while new != 0 {
            new = 0;
            for jump in &in_word {
                let before = jump.sets_before(row) & WITHOUT[jump.victim as usize];
                new |= jump.land(before << (1 << jump.victim), row);
            }
        }
        for jump in &across_rows {
            let distance = 1 << (jump.victim - IN_WORD);
            if index & distance == 0 {
                jump.land(jump.sets_before(row), &mut later[(distance - 1) * width..]);
            }
        }
    }
    best_in(&table, hunter, victims, squares)
}

fn best_in<L: Lines>(
    table: &[u64],
    hunter: Hunter<'_, L>,
    victims: L::Set,
    squares: L::Set,
) -> Best<L::Set> {
    let mut best = Best::default();
    let chosen = |set: L::Set, is_chosen: &dyn Fn(usize) -> bool| {
        let points = set.into_iter().enumerate().filter(|&(place, _)| is_chosen(place));
        points.fold(L::Set::EMPTY, |chosen, (_, point)| chosen.with(point))
    };
    let taken = |number: usize| chosen(victims, &|place| number >> place & 1 == 1);
    let rank = |taken| hunter.movement.priority.rank(hunter.haul(taken, 0));
    for (index, row) in table.chunks(squares.len() as usize).enumerate().rev() {
        let sets = PointSet::<u64>(row.iter().fold(0, |sets, word| sets | word));
        if sets.is_empty() || rank(taken(index << IN_WORD | 63)) < best.rank {
            continue;
        }
        for bit in sets {
            let captured = taken(index << IN_WORD | usize::from(bit));
            best.add(
                rank(captured),
                captured,
                chosen(squares, &|place| row[place] >> bit & 1 == 1),
            );
        }
    }
    best
}
