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
/// Where a word starts that holds all the spaces of an axis.
const WORD_STARTS: [usize; 3] = [0, 32, 64];

/// The points, and as many more as fill the last vector.
const PADDED: usize = 96;
/// What lies beyond the end of a line.
const OFF: u8 = Point::COUNT as u8;

/// A byte for each point on each axis, eight to a word.
type Bytes = [[u64; PADDED / 8]; 3];

#[repr(C, align(32))]
struct Layout {
    /// Twice each point's space on the empty board.
    spaces: Bytes,
    /// What a piece adds to that: 2 for each point after it. The last is for an absent piece.
    shifts: [Bytes; Point::COUNT + 1],
    /// The points before and after each point, on each axis.
    beside: [[[u8; 2]; 3]; Point::COUNT],
}

static LAYOUT: Layout = {
    const ZEROS: Bytes = [[0; PADDED / 8]; 3];
    let mut layout = Layout {
        spaces: ZEROS,
        shifts: [ZEROS; Point::COUNT + 1],
        beside: [[[OFF; 2]; 3]; Point::COUNT],
    };
    let mut axis = 0;
    while axis < AXES.len() {
        let (mut unvisited, mut space) = (BOARD.points(), axis * SPACES_PER_AXIS);
        let mut later = [0x0202_0202_0202_0202; PADDED / 8];
        // Every axis leads to higher indices, so a line is met at its first point.
        while let Some(first) = unvisited.first() {
            let (mut line, mut before) = (BOARD.ray(first, AXES[axis]).with(first), OFF);
            unvisited = unvisited.difference(line);
            while let Some(point) = line.pop_first() {
                let (index, two) = (point as usize, 2 << (point % 8 * 8));
                let after = if let Some(after) = line.first() { after } else { OFF };
                later[index / 8] -= two;
                layout.spaces[axis][index / 8] += two * space as u64;
                layout.shifts[index][axis] = later;
                layout.beside[index][axis] = [before, after];
                before = point;
            }
            space += 1;
        }
        assert!(space + 20 <= (axis + 1) * SPACES_PER_AXIS);
        axis += 1;
    }
    layout
};

/// One piece, or several in a row with only empty points between them. It is one word, so that it
/// is one load or store: two ends, the digits, the first digit, and a mover.
#[derive(Clone, Copy)]
pub(super) struct Run(u64);

impl Run {
    const LAST_END: u64 = 0xff00;
    const DIGITS: u64 = 0xffff << 16;

    pub(super) const BLANK: Self = Self(0);
    /// No pieces, between no points.
    pub(super) const NONE: Self = Self(0xffff);

    /// The points before the first piece and after the last.
    #[inline(always)]
    pub(super) fn ends(self) -> [u8; 2] {
        [self.0 as u8, (self.0 >> 8) as u8]
    }

    #[inline(always)]
    pub(super) fn digits(self) -> Digits {
        Digits((self.0 >> 16) as u16)
    }

    /// The digit of the first piece.
    #[inline(always)]
    pub(super) fn digit(self) -> usize {
        usize::from((self.0 >> 32) as u8)
    }

    /// The digit of the piece that starts by jumping it.
    #[inline(always)]
    pub(super) fn mover(self) -> usize {
        (self.0 >> 40) as usize
    }

    #[inline(always)]
    pub(super) fn jumped_by(self, mover: Self) -> Self {
        Self(self.0 | (mover.0 >> 32) << 40)
    }

    /// The same without a piece that is neither its first nor its last.
    #[inline(always)]
    pub(super) fn without(self, piece: Self) -> Self {
        Self(self.0 - (piece.0 & Self::DIGITS))
    }
}

/// The piece of each digit, with no ends yet.
static PIECES: [u64; 10] = {
    let (mut pieces, mut digit) = ([0; 10], 0);
    while digit < pieces.len() {
        pieces[digit] = (Digits::single(Digit(digit as u8)).0 as u64) << 16 | (digit as u64) << 32;
        digit += 1;
    }
    pieces
};

pub(super) struct Lines {
    /// By axis, the space that holds a point, or that comes before the piece on it. Each is
    /// doubled, which saves a shift wherever it is used, and no byte is an index out of bounds.
    spaces: [u8; 2 * PADDED + 256],
    /// The piece after each space.
    runs: [Run; SPACES],
    /// The spaces that are open, those that a piece follows, and those that a mover follows.
    pub(super) open: Set128,
    pub(super) pieces: Set128,
    pub(super) movers: Set128,
}

impl Lines {
    pub(super) const EMPTY: Self = Self {
        spaces: [0; 2 * PADDED + 256],
        runs: [Run::BLANK; SPACES],
        open: Set128::EMPTY,
        pieces: Set128::EMPTY,
        movers: Set128::EMPTY,
    };

    /// The movers are the pieces of the side to move, or only the one on a point.
    #[inline(always)]
    pub(super) fn fill(&mut self, position: &Position, only: Option<Point>) {
        let mut is_empty = [0u8; 256];
        is_empty[..Point::COUNT].fill(1);
        let mut spaces = LAYOUT.spaces;
        for &place in position.places.as_flattened() {
            is_empty[usize::from(place)] = 0;
            let shifts = LAYOUT.shifts[usize::from(place.min(OFF))].as_flattened();
            spaces
                .as_flattened_mut()
                .iter_mut()
                .zip(shifts)
                .for_each(|(word, shift)| *word += shift);
        }
        for (bytes, word) in self.spaces.as_chunks_mut().0.iter_mut().zip(spaces.as_flattened()) {
            *bytes = word.to_le_bytes();
        }
        // A word for each axis.
        let bit = |axis: usize, space: usize| space.wrapping_sub(WORD_STARTS[axis]) as u32;
        let (mut open, mut pieces, mut own) = ([0u64; 3], [0u64; 3], [0u64; 3]);
        for side in [position.turn, !position.turn] {
            own = pieces;
            for (&place, piece) in position.places[side as usize].iter().zip(&PIECES) {
                let Some(beside) = LAYOUT.beside.get(usize::from(place)) else { continue };
                let spaces = [self.space(0, place), self.space(1, place), self.space(2, place)];
                for axis in 0..AXES.len() {
                    let [before, after] = &beside[axis];
                    let sides = u64::from(is_empty[usize::from(*before)])
                        + 2 * u64::from(is_empty[usize::from(*after)]);
                    open[axis] |= sides.wrapping_shl(bit(axis, spaces[axis]));
                    pieces[axis] |= 1u64.wrapping_shl(bit(axis, spaces[axis]));
                }
                for (space, &ends) in spaces.into_iter().zip(beside) {
                    self.runs[space] = Run(piece | u64::from(u16::from_le_bytes(ends)));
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
        usize::from(self.spaces[axis * PADDED + usize::from(point)]) / 2
    }

    /// The piece after a space.
    #[inline(always)]
    pub(super) fn after(&self, space: usize) -> Run {
        self.runs[space % SPACES]
    }

    /// So many pieces, from the one after `start` on.
    #[inline(always)]
    pub(super) fn run(&self, start: usize, length: usize) -> Run {
        let Run(mut run) = self.after(start);
        if length > 1 {
            let Run(last) = self.after(start + length - 1);
            run = (run & !Run::LAST_END) + (last & (Run::LAST_END | Run::DIGITS));
            let mut space = (start + 1) % SPACES;
            while space != start + length - 1 {
                run += self.after(space).0 & Run::DIGITS;
                space = (space + 1) % SPACES;
            }
        }
        Run(run)
    }
}

#[inline(always)]
fn joined(words: [u64; 3]) -> Set128 {
    let on = |axis: usize| u128::from(words[axis]) << WORD_STARTS[axis];
    PointSet(on(0) | on(1) | on(2))
}
