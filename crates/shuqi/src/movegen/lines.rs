//! The pieces along each straight line, kept so that a segment's digits cost one subtraction.

use boardgeom::{Step, hex};

use crate::board::BOARD;
use crate::{Digit, Point, Position};

/// A multiset of digits. Each occurs at most twice, so its count is one place of a base-3 number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Digits(pub(super) u16);

const WEIGHTS: [u16; 10] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683];

impl Digits {
    pub(super) fn of(digits: &[Digit]) -> Self {
        Self(digits.iter().map(|digit| WEIGHTS[digit.index()]).sum())
    }

    pub(super) fn iter(self) -> impl Iterator<Item = u64> {
        (0..).zip(WEIGHTS).flat_map(move |(digit, weight)| {
            core::iter::repeat_n(digit, usize::from(self.0 / weight % 3))
        })
    }

    pub(super) fn len(self) -> usize {
        self.iter().count()
    }
}

const AXES: [Step; 3] = [hex::EAST, hex::NORTH_EAST, hex::NORTH_WEST];

/// The lines on all three axes.
const LINES: usize = 43;

/// A line's cells: one for each of its points, at most 11, and a last one for its occupied places.
const CELLS: usize = 16;
const OCCUPIED: usize = CELLS - 1;

/// The three lines through a point. In the masks, each has 16 bits, one for each place.
#[derive(Clone, Copy)]
struct Crossing {
    lines: [u8; 4],
    places: [u8; 4],
    ahead: u64,
    behind: u64,
}

/// A point on one of the lines through another.
#[derive(Clone, Copy)]
#[repr(align(4))]
struct Landing {
    point: Point,
    line: u8,
    /// Its place on that line, and the other point's.
    places: [u8; 2],
}

struct Layout {
    crossings: [Crossing; Point::COUNT],
    /// For each point, what each bit of its masks stands for.
    landings: [[Landing; 3 * CELLS]; Point::COUNT],
}

static LAYOUT: Layout = {
    let crossing = Crossing { lines: [0; 4], places: [0; 4], ahead: 0, behind: 0 };
    let landing = Landing { point: Point(0), line: 0, places: [0; 2] };
    let mut layout = Layout {
        crossings: [crossing; Point::COUNT],
        landings: [[landing; 3 * CELLS]; Point::COUNT],
    };
    let mut lines = 0;
    let mut unvisited = BOARD.points();
    // Every axis leads to higher indices, so a line is met at its first point.
    while let Some(point) = unvisited.pop_first() {
        let mut axis = 0;
        while axis < AXES.len() {
            let (ahead, behind) =
                (BOARD.ray(point, AXES[axis]), BOARD.ray(point, AXES[axis].opposite()));
            let line = match behind.first() {
                Some(first) => layout.crossings[first as usize].lines[axis],
                None => {
                    lines += 1;
                    lines - 1
                }
            };
            let crossing = &mut layout.crossings[point as usize];
            crossing.lines[axis] = line;
            crossing.places[axis] = behind.len() as u8;
            let (mut whole, mut bit) = (ahead.union(behind).with(point), axis * CELLS);
            while let Some(other) = whole.pop_first() {
                crossing.ahead |= ((other > point) as u64) << bit;
                crossing.behind |= ((other < point) as u64) << bit;
                let places = [(bit % CELLS) as u8, behind.len() as u8];
                layout.landings[point as usize][bit] =
                    Landing { point: Point(other), line, places };
                bit += 1;
            }
            axis += 1;
        }
    }
    assert!(lines as usize == LINES);
    layout
};

/// By digit and place, what a piece adds to its line.
static CONTRIBUTIONS: [[Line; CELLS]; 10] = {
    let mut table = [[Line([0; CELLS]); CELLS]; 10];
    let mut entry = 0;
    while entry < 10 * CELLS * CELLS {
        let (digit, place, cell) = (entry / CELLS / CELLS, entry / CELLS % CELLS, entry % CELLS);
        table[digit][place].0[cell] =
            if cell == OCCUPIED { 1 << place } else { WEIGHTS[digit] * (cell > place) as u16 };
        entry += 1;
    }
    table
};

/// Each place's cell holds the [`Digits`] that stand before it.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Line([u16; CELLS]);

/// A jump along one line, over one or more pieces to the empty point behind the last.
#[derive(Clone, Copy)]
pub(super) struct Segment {
    pub(super) to: Point,
    pub(super) digits: Digits,
    /// The landing's bit in the masks of the starting point.
    bit: u32,
}

pub(super) struct Lines([Line; LINES]);

impl Lines {
    pub(super) const EMPTY: Self = Self([Line([0; CELLS]); LINES]);

    #[inline]
    pub(super) fn add_pieces(&mut self, position: &Position) {
        for places in &position.places {
            for (digit, &place) in Digit::all().zip(places) {
                if let Some(point) = Point::from_index(place.into()) {
                    self.add(point, digit);
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn add(&mut self, point: Point, digit: Digit) {
        self.update(point, digit, u16::wrapping_add);
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, point: Point, digit: Digit) {
        self.update(point, digit, u16::wrapping_sub);
    }

    #[inline(always)]
    fn update(&mut self, point: Point, digit: Digit, combine: impl Fn(u16, u16) -> u16) {
        let crossing = &LAYOUT.crossings[point.index()];
        for axis in 0..AXES.len() {
            let Line(change) =
                &CONTRIBUTIONS[digit.index()][usize::from(crossing.places[axis]) % CELLS];
            let Line(cells) = &mut self.0[usize::from(crossing.lines[axis])];
            *cells = core::array::from_fn(|cell| combine(cells[cell], change[cell]));
        }
    }

    #[inline(always)]
    fn occupied(&self, crossing: &Crossing) -> u64 {
        let on = |axis: usize| {
            u64::from(self.0[usize::from(crossing.lines[axis])].0[OCCUPIED]) << (axis * CELLS)
        };
        on(0) | on(1) | on(2)
    }

    /// Every segment from an empty point, in all six directions.
    #[inline(always)]
    pub(super) fn segments(&self, from: Point) -> impl Iterator<Item = Segment> {
        let (crossing, all) = (&LAYOUT.crossings[from.index()], &LAYOUT.landings[from.index()]);
        let occupied = self.occupied(crossing);
        let mut landings =
            (occupied << 1 & crossing.ahead | occupied >> 1 & crossing.behind) & !occupied;
        core::iter::from_fn(move || {
            let bit = core::num::NonZeroU64::new(landings)?.trailing_zeros();
            landings &= landings - 1;
            let Landing { point, line, places } = all[bit as usize];
            let [there, here] =
                places.map(|place| self.0[usize::from(line)].0[usize::from(place) % CELLS]);
            Some(Segment { to: point, digits: Digits(there.abs_diff(here)), bit })
        })
    }

    /// Where a piece lands that jumps straight back over a segment: just before its first piece.
    #[inline(always)]
    pub(super) fn rebound(&self, from: Point, segment: Segment) -> Point {
        let crossing = &LAYOUT.crossings[from.index()];
        let on_line = self.occupied(crossing) & 0xffff << (segment.bit & !15);
        let forwards = (on_line & crossing.ahead).trailing_zeros().wrapping_sub(1);
        let backwards = u64::BITS - (on_line & crossing.behind).leading_zeros();
        let bit = core::hint::select_unpredictable(segment.to > from, forwards, backwards);
        LAYOUT.landings[from.index()][bit as usize].point
    }
}
