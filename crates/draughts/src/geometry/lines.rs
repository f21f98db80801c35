//! Steps and lines of sight, for whole sets at once.

use boardgeom::{PointSet, Set64, Set128};
use game_core::Color;

use super::{Bits, Bitwise, Layout};

/// A line through a square. Pieces move along the first two, and Frisian ones capture along four.
pub type Axis = usize;

/// An axis times two, and one more for the way towards the higher bits: south, or else east.
pub type Direction = usize;

#[inline(always)]
pub const fn opposite(direction: Direction) -> Direction {
    direction ^ 1
}

/// A layout with the axes along which pieces capture. The generator is compiled for each.
pub trait Lines: Copy + 'static {
    type Set: Bits;
    const LAYOUT: Layout;
    const AXES: usize;

    const DIRECTIONS: usize = 2 * Self::AXES;
    const STRIDES: [u32; 4] = strides(Self::LAYOUT);
    const LANDINGS: [Set128; 8] = landings(Self::LAYOUT);

    /// The squares beyond a square, in each direction.
    fn rays(from: u8) -> &'static [Self::Set; 8];

    /// Whether a direction leads towards a side's own back row.
    #[inline(always)]
    fn is_backwards(direction: Direction, side: Color) -> bool {
        Self::LAYOUT.is_backwards(direction, side)
    }

    /// Moves a set one step. What leaves the board lands on no square, for the caller to mask off.
    #[inline(always)]
    fn step<B: Bitwise>(set: B, direction: Direction) -> B {
        Self::shift(set, direction, 1).within(Self::LANDINGS[direction])
    }

    #[inline(always)]
    fn step_back<B: Bitwise>(set: B, direction: Direction) -> B {
        Self::step(set, opposite(direction))
    }

    /// The bits from which no step along an axis wraps round, so that a plain shift will do.
    #[inline(always)]
    fn between(axis: Axis) -> Set128 {
        Self::LANDINGS[2 * axis].intersection(Self::LANDINGS[2 * axis + 1])
    }

    /// A point's neighbours along an axis, on the sides that are asked for. Those of a point on the
    /// edge wrap round to the edge opposite.
    #[inline(always)]
    fn beside(point: u8, axis: Axis, sides: [bool; 2]) -> Self::Set {
        let neighbour =
            |side| Self::Set::single(Self::step_point(0, 2 * axis + side)).only_if(sides[side]);
        (neighbour(0) | neighbour(1)).rotate(point)
    }

    #[inline(always)]
    fn step_point(point: u8, direction: Direction) -> u8 {
        let stride = Self::STRIDES[direction / 2 % 4] as u8;
        if direction % 2 == 1 { point.wrapping_add(stride) } else { point.wrapping_sub(stride) }
    }

    #[inline(always)]
    fn shift<B: Bitwise>(set: B, direction: Direction, steps: u32) -> B {
        let bits = steps * Self::STRIDES[direction / 2];
        if direction % 2 == 1 { set << bits } else { set >> bits }
    }

    /// What a piece sees both ways along an axis: the empty squares, and the next one at each end.
    /// That may lie just off a small board.
    #[inline(always)]
    fn sight(from: u8, axis: Axis, empty: Self::Set) -> Self::Set {
        let rays = Self::rays(from);
        let (before, after) = (rays[2 * (axis % 4)], rays[2 * (axis % 4) + 1]);
        (before | after) & Self::Set::span(before - empty, after - empty)
    }

    /// What several pieces see in one direction, by doubling the distance. On 10 × 10 it stops
    /// after eight steps, since no piece further away can be taken.
    #[inline(always)]
    fn sight_of_all<B: Bitwise>(pieces: B, direction: Direction, empty: B) -> B {
        let doublings = if Self::LAYOUT == Layout::WideDark { 4 } else { 3 };
        let (mut reached, mut clear) = (pieces, empty.within(Self::LANDINGS[direction]));
        for doubling in 0..doublings {
            reached = reached | Self::shift(reached, direction, 1 << doubling) & clear;
            clear = clear & Self::shift(clear, direction, 1 << doubling);
        }
        Self::step(reached, direction)
    }
}

macro_rules! lines {
    ($($(#[$doc:meta])* $name:ident: $layout:ident, $axes:literal, $set:ty, $bits:literal;)+) => {
        $(
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $name;

        impl Lines for $name {
            type Set = $set;
            const LAYOUT: Layout = Layout::$layout;
            const AXES: usize = $axes;

            #[inline(always)]
            fn rays(from: u8) -> &'static [$set; 8] {
                static RAYS: [[$set; 8]; $bits] = {
                    let (mut rays, mut index) = ([[PointSet(0); 8]; $bits], 0);
                    while index < 8 * $bits {
                        let (from, direction) = (index / 8, index % 8);
                        rays[from][direction].0 = ray(Layout::$layout, from as u8, direction) as _;
                        index += 1;
                    }
                    rays
                };
                &RAYS[usize::from(from) % $bits]
            }
        }
    )+};
}

lines! {
    /// As in most variants.
    Diagonals: Dark, 2, Set64, 64;
    /// As in Canadian draughts.
    WideDiagonals: WideDark, 2, Set128, 128;
    /// As in Frisian draughts.
    EightWays: Dark, 4, Set64, 64;
    /// As in Turkish draughts.
    RanksAndFiles: Full, 2, Set64, 64;
}

const fn next(layout: Layout, bit: u8, direction: Direction) -> Option<u8> {
    if bit >= Layout::BITS || direction / 2 >= layout.steps().len() {
        return None;
    }
    let (files, rows) = layout.steps()[direction / 2];
    layout.next(bit, if direction % 2 == 1 { (-files, -rows) } else { (files, rows) })
}

const fn ray(layout: Layout, mut at: u8, direction: Direction) -> u128 {
    let mut ray = 0;
    while let Some(beyond) = next(layout, at, direction) {
        (ray, at) = (ray | 1 << beyond, beyond);
    }
    ray
}

const fn strides(layout: Layout) -> [u32; 4] {
    let middle = layout.bit(3, 4).unwrap();
    let (mut strides, mut axis) = ([0; 4], 0);
    while let Some(beyond) = next(layout, middle, 2 * axis) {
        strides[axis] = (middle - beyond) as u32;
        axis += 1;
    }
    strides
}

/// Where a step may land. Only along a rank could it wrap round to a real square.
const fn landings(layout: Layout) -> [Set128; 8] {
    let (mut landings, mut index) = ([Set128::FULL; 8], 0);
    while index < 2 * layout.steps().len() * Layout::BITS as usize {
        let (direction, bit) = (index / Layout::BITS as usize, index % Layout::BITS as usize);
        let is_along_rank = layout.steps()[direction / 2].1 == 0;
        if is_along_rank && next(layout, bit as u8, opposite(direction)).is_none() {
            landings[direction] = landings[direction].without(bit as u8);
        }
        index += 1;
    }
    landings
}
