//! The pieces in their order along each straight line.
//!
//! The pieces of a line cut it into *spaces*: one before each piece, and one after the last. A space
//! is *open* if it has a point. The spaces of all the lines are numbered in one sequence, so a
//! segment joins two open spaces that have only pieces between them, and shifts find them all.

use boardgeom::{PointSet, Set128, Step, hex};

use super::digits::Digits;
use crate::board::BOARD;
use crate::{Digit, Point, Position};

const AXES: [Step; 3] = [hex::EAST, hex::NORTH_EAST, hex::NORTH_WEST];

/// An axis has at most 15 lines and 20 pieces.
const SPACES_PER_AXIS: usize = 35;
pub(super) const SPACES: usize = 128;

/// The points, and as many more as fill the last vector.
const PADDED: usize = 96;
/// What lies beyond the end of a line.
const OFF: u8 = Point::COUNT as u8;

#[repr(align(32))]
struct Layout {
    /// By axis, each point's place, counted line by line. Vectors compare signed bytes best.
    order: [[i8; PADDED]; 3],
    /// By axis, each point's space on the empty board.
    spaces: [[u8; PADDED]; 3],
    /// By axis, the points before and after each point.
    beside: [[[u8; 2]; Point::COUNT]; 3],
}

static LAYOUT: Layout = {
    let mut layout = Layout {
        order: [[0; PADDED]; 3],
        spaces: [[0; PADDED]; 3],
        beside: [[[OFF; 2]; Point::COUNT]; 3],
    };
    let mut axis = 0;
    while axis < AXES.len() {
        let (mut unvisited, mut order, mut lines) = (BOARD.points(), 0, 0);
        // Every axis leads to higher indices, so a line is met at its first point.
        while let Some(first) = unvisited.first() {
            let (mut line, mut before) = (BOARD.ray(first, AXES[axis]).with(first), OFF);
            unvisited = unvisited.difference(line);
            while let Some(point) = line.pop_first() {
                let after = if let Some(after) = line.first() { after } else { OFF };
                layout.order[axis][point as usize] = order;
                layout.spaces[axis][point as usize] = (axis * SPACES_PER_AXIS + lines) as u8;
                layout.beside[axis][point as usize] = [before, after];
                (before, order) = (point, order + 1);
            }
            lines += 1;
        }
        assert!(lines + 20 <= SPACES_PER_AXIS);
        axis += 1;
    }
    layout
};

/// One piece, or several in a row with only empty points between them.
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub(super) struct Run {
    /// The points before the first piece and after the last.
    pub(super) ends: [u8; 2],
    pub(super) digits: Digits,
    /// The digit of the first piece.
    pub(super) digit: u32,
}

impl Run {
    pub(super) const ZERO: Self = Self { ends: [0; 2], digits: Digits(0), digit: 0 };
}

pub(super) struct Lines {
    /// By axis, the space that holds a point, or that comes before the piece on it. Each is
    /// doubled, which saves a shift wherever it is used.
    spaces: [[u8; PADDED]; 3],
    /// The piece after each space.
    runs: [Run; SPACES],
    /// The spaces that are open, those that a piece follows, and those that a mover follows.
    pub(super) open: Set128,
    pub(super) pieces: Set128,
    pub(super) movers: Set128,
}

impl Lines {
    pub(super) const EMPTY: Self = Self {
        spaces: [[0; PADDED]; 3],
        runs: [Run::ZERO; SPACES],
        open: Set128::EMPTY,
        pieces: Set128::EMPTY,
        movers: Set128::EMPTY,
    };

    /// The movers are the pieces of the side to move, or only the one on a point.
    #[inline(always)]
    pub(super) fn fill(&mut self, position: &Position, only: Option<Point>) {
        let mut is_empty = [0u8; 256];
        is_empty[..Point::COUNT].fill(1);
        let mut before = [[0u8; PADDED]; 3];
        for place in position.places.as_flattened().iter().map(|&place| usize::from(place)) {
            if place < Point::COUNT {
                is_empty[place] = 0;
                for (before, order) in before.iter_mut().zip(&LAYOUT.order) {
                    for point in 0..PADDED {
                        before[point] += u8::from(order[point] > order[place]);
                    }
                }
            }
        }
        for axis in 0..AXES.len() {
            for point in 0..PADDED {
                self.spaces[axis][point] = 2 * (LAYOUT.spaces[axis][point] + before[axis][point]);
            }
        }
        // A word for each axis, in which the spaces wrap round.
        let (mut open, mut pieces, mut own) = ([0u64; 3], [0u64; 3], [0u64; 3]);
        for side in [position.turn, !position.turn] {
            own = pieces;
            for digit in 0..10 {
                let place = position.places[side as usize][digit];
                if usize::from(place) >= Point::COUNT {
                    continue;
                }
                for axis in 0..AXES.len() {
                    let (space, ends) =
                        (self.space(axis, place), &LAYOUT.beside[axis][usize::from(place)]);
                    let sides = is_empty[usize::from(ends[0])] + 2 * is_empty[usize::from(ends[1])];
                    open[axis] |= u64::from(sides).rotate_left(space as u32);
                    pieces[axis] |= 1 << (space % 64);
                    self.runs[space] = Run {
                        ends: *ends,
                        digits: Digits::single(Digit(digit as u8)),
                        digit: digit as u32,
                    };
                }
            }
        }
        (self.open, self.pieces) = (joined(open), joined(pieces));
        self.movers = match only {
            Some(Point(point)) => (0..3).map(|axis| self.space(axis, point) as u8).collect(),
            None => joined(own),
        };
    }

    #[inline(always)]
    pub(super) fn space(&self, axis: usize, point: u8) -> usize {
        usize::from(self.spaces[axis][usize::from(point)]) / 2
    }

    /// The piece after a space.
    #[inline(always)]
    pub(super) fn after(&self, space: usize) -> Run {
        self.runs[space % SPACES]
    }

    /// So many pieces, from the one after `start` on.
    #[inline(always)]
    pub(super) fn run(&self, start: usize, length: usize) -> Run {
        let mut run = self.after(start);
        if length > 1 {
            let last = self.after(start + length - 1);
            run.ends[1] = last.ends[1];
            run.digits.0 += last.digits.0;
            let mut space = (start + 1) % SPACES;
            while space != start + length - 1 {
                run.digits.0 += self.after(space).digits.0;
                space = (space + 1) % SPACES;
            }
        }
        run
    }
}

#[inline(always)]
fn joined(words: [u64; 3]) -> Set128 {
    let on = |axis: usize| {
        let start = axis * SPACES_PER_AXIS;
        u128::from(words[axis].rotate_right(start as u32)) << start
    };
    PointSet(on(0) | on(1) | on(2))
}
