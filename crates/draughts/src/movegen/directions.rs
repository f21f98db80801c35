//! A bitboard for each direction.

use crate::geometry::{Bits, Bitwise, Direction, Lines};

/// A set for each direction. Those that the variant lacks are empty, and cost nothing.
pub type ByDirection<Set> = [Set; 8];

#[inline(always)]
pub fn union<Set: Bitwise>(sets: ByDirection<Set>) -> Set {
    sets[0] | sets[1] | sets[2] | sets[3] | sets[4] | sets[5] | sets[6] | sets[7]
}

#[inline(always)]
pub fn each_direction<L: Lines, B: Bitwise>(set: impl Fn(Direction) -> B) -> ByDirection<B> {
    let first = set(0);
    let none = first.only_if(false);
    match L::AXES {
        2 => [first, set(1), set(2), set(3), none, none, none, none],
        _ => [first, set(1), set(2), set(3), set(4), set(5), set(6), set(7)],
    }
}

/// Each victim with the direction of its jump.
#[inline(always)]
pub fn jumps<L: Lines>(victims: &ByDirection<L::Set>) -> impl Iterator<Item = (u8, usize)> {
    let ways = (0..L::DIRECTIONS).fold(0, |ways, way| ways | u32::from(victims[way].any()) << way);
    let ways = boardgeom::PointSet::<u32>(ways).into_iter().map(usize::from);
    ways.flat_map(|way| victims[way % 8].into_iter().map(move |victim| (victim, way)))
}
