//! The segments of a position, and which can follow which.
//!
//! A segment is listed once for both directions. Whoever jumps it can jump straight back, so both of
//! its ends are reached. Most segments serve every mover. One that a mover's leaving makes or
//! changes is listed again for that mover alone.

use core::ops::Range;

use boardgeom::{PointSet, Set128};

use super::lines::{Lines, Run, SPACES};
use super::set::{NO_SEGMENT, Segments, Set};
use super::values::{ValueTable, Values};
use crate::Point;

/// Words enough for one mover in any position. On each axis, the segments of a kind are at most two
/// for each piece, five that start from the mover, and six that pass over its origin.
pub(super) const WORDS_FOR_ONE: usize = (1 + 3 * (2 * 20 + 5 + 6usize)).div_ceil(64);

/// The segments of one kind.
pub(super) struct List<const N: usize> {
    runs: [[Run; 64]; N],
    next: [[Segments<N>; 64]; N],
    /// The segments that start at their mover's origin come last.
    firsts: Range<usize>,
}

impl<const N: usize> List<N> {
    pub(super) const EMPTY: Self =
        Self { runs: [[Run::BLANK; 64]; N], next: [[Segments::EMPTY; 64]; N], firsts: 0..0 };

    #[inline(always)]
    pub(super) fn run(&self, segment: usize) -> Run {
        self.runs.as_flattened()[segment % (64 * N)]
    }

    /// The segments that start at either end of this one. It is one of them.
    #[inline(always)]
    pub(super) fn next(&self, segment: usize) -> Segments<N> {
        self.next.as_flattened()[segment % (64 * N)]
    }

    #[inline(always)]
    pub(super) fn ends(&self, segment: usize) -> Set128 {
        let [low, high] = self.run(segment).ends();
        single(low) | single(high)
    }

    /// The segments that start at their mover's origin.
    #[inline(always)]
    pub(super) fn firsts(&self) -> Range<usize> {
        self.firsts.clone()
    }
}

pub(super) struct Graph<'a, const N: usize> {
    pub(super) lone: &'a mut List<N>,
    pub(super) several: &'a mut List<N>,
    /// The segments that start in each space.
    starts: &'a mut [Segments<N>; SPACES],
    /// By digit, the segments that make it.
    pub(super) making: [Segments<N>; 10],
    /// Those of the board as it stands.
    shared: Segments<N>,
    /// By mover, those that are its alone, and the shared ones that hold it between other pieces.
    own: [Segments<N>; 10],
    around: [Set<N>; 10],
}

impl<'a, const N: usize> Graph<'a, N> {
    /// The large parts are borrowed, since three small blocks are cleared sooner than one large one.
    #[inline(always)]
    pub(super) fn new(
        lone: &'a mut List<N>,
        several: &'a mut List<N>,
        starts: &'a mut [Segments<N>; SPACES],
    ) -> Self {
        Self {
            lone,
            several,
            starts,
            making: [Segments::EMPTY; 10],
            shared: Segments::EMPTY,
            own: [Segments::EMPTY; 10],
            around: [Set::EMPTY; 10],
        }
    }

    /// Fills an empty graph, unless the segments are too many for it.
    #[inline(always)]
    pub(super) fn fill(&mut self, lines: &Lines, table: &ValueTable) -> Option<()> {
        self.add_kind::<true>(lines);
        self.add_kind::<false>(lines);
        self.link(lines)?;
        self.find_digits(table);
        Some(())
    }

    /// Finds what can follow each segment.
    #[inline(always)]
    fn link(&mut self, lines: &Lines) -> Option<()> {
        for list in [&mut *self.lone, &mut *self.several] {
            let runs = list.runs.as_flattened().get(NO_SEGMENT + 1..list.firsts.end)?;
            for (slot, run) in list.next.as_flattened_mut()[NO_SEGMENT + 1..].iter_mut().zip(runs) {
                let mut next = Segments::EMPTY;
                for end in run.ends() {
                    for axis in 0..3 {
                        next |= self.starts[lines.space(axis, end)];
                    }
                }
                *slot = next;
            }
        }
        Some(())
    }

    /// Finds which segments over several pieces make each digit, eight segments at a time.
    #[inline(always)]
    fn find_digits(&mut self, table: &ValueTable) {
        let runs = &self.several.runs.as_flattened()[NO_SEGMENT + 1..self.several.firsts.end];
        for (eighth, runs) in runs.chunks(8).enumerate() {
            let mut bytes = [0; 2];
            for run in runs.iter().rev() {
                let made = table.digits_made(run.digits()) as u64;
                bytes = [bytes[0] << 8 | made & 0xff, bytes[1] << 8 | made >> 8];
            }
            for (digit, making) in self.making.iter_mut().enumerate() {
                making.several |=
                    Set::of_bytes(NO_SEGMENT + 1 + 8 * eighth, bytes[digit / 8] >> (digit % 8));
            }
        }
    }

    /// Adds the segments of one kind. Those beyond the list's room overwrite others.
    #[inline(always)]
    fn add_kind<const IS_LONE: bool>(&mut self, lines: &Lines) {
        self.list(IS_LONE).runs[0][NO_SEGMENT] = Run::NONE;
        let (count, mut shared) = (&mut (NO_SEGMENT + 1), Set::EMPTY);
        let mut rows = Rows::new::<IS_LONE>(lines, lines.open);
        while rows.starts.any() {
            let length = rows.length;
            each(
                rows.starts & rows.before_open,
                #[inline(always)]
                |start| {
                    let run = lines.run(start, length);
                    let whole = self.add::<IS_LONE>(count, run, start, length);
                    shared |= whole;
                    for inner in start + 1..start + length - 1 {
                        if lines.movers.contains(inner as u8) {
                            let mover = lines.after(inner);
                            let rest =
                                self.add::<IS_LONE>(count, run.without(mover), start, length);
                            self.own[mover.digit()].several |= rest;
                            self.around[mover.digit()] |= whole;
                        }
                    }
                },
            );
            rows.lengthen::<IS_LONE>();
        }
        *self.shared.of_kind(IS_LONE) = shared;

        // The two spaces beside a mover become one, which is open.
        let first = *count;
        let after_mover = lines.movers << 1;
        let mut rows = Rows::new::<IS_LONE>(lines, lines.open | after_mover);
        while rows.starts.any() {
            let length = rows.length;
            each(
                rows.starts & after_mover & rows.before_open,
                #[inline(always)]
                |start| self.add_first::<IS_LONE>(count, lines, start, length, true),
            );
            each(
                rows.starts & lines.open & rows.before_mover,
                #[inline(always)]
                |start| self.add_first::<IS_LONE>(count, lines, start, length, false),
            );
            rows.lengthen::<IS_LONE>();
        }
        self.list(IS_LONE).firsts = first..*count;
    }

    #[inline(always)]
    fn list(&mut self, is_lone: bool) -> &mut List<N> {
        if is_lone { self.lone } else { self.several }
    }

    #[inline(always)]
    fn add_first<const IS_LONE: bool>(
        &mut self,
        count: &mut usize,
        lines: &Lines,
        start: usize,
        length: usize,
        is_forwards: bool,
    ) {
        let origin = if is_forwards { start - 1 } else { start + length };
        let (mover, beyond) = (lines.after(origin), origin + usize::from(!is_forwards));
        let segment =
            self.add::<IS_LONE>(count, lines.run(start, length).jumped_by(mover), start, length);
        *self.own[mover.digit()].of_kind(IS_LONE) |= segment;
        *self.starts[beyond % SPACES].of_kind(IS_LONE) |= segment;
    }

    #[inline(always)]
    fn add<const IS_LONE: bool>(
        &mut self,
        count: &mut usize,
        run: Run,
        start: usize,
        length: usize,
    ) -> Set<N> {
        let segment = Set::single(*count);
        self.list(IS_LONE).runs.as_flattened_mut()[*count % (64 * N)] = run;
        *count += 1;
        *self.starts[start % SPACES].of_kind(IS_LONE) |= segment;
        *self.starts[(start + length) % SPACES].of_kind(IS_LONE) |= segment;
        if IS_LONE {
            self.making[run.digit()].lone |= segment;
        }
        segment
    }

    /// The segments that a mover can use.
    #[inline(always)]
    pub(super) fn usable(&self, lines: &Lines, mover: usize, origin: u8) -> Segments<N> {
        let mut gone = Segments { lone: Set::EMPTY, several: self.around[mover] };
        for axis in 0..3 {
            let space = lines.space(axis, origin);
            gone |= self.starts[space] | self.starts[(space + 1) % SPACES];
        }
        (self.shared - gone) | self.own[mover]
    }

    /// What makes a chain of a first segment over several pieces. Going to and fro does not.
    #[inline(always)]
    pub(super) fn seconds(&self, first: usize) -> Segments<N> {
        self.several.next(first) - Segments { lone: Set::EMPTY, several: Set::single(first) }
    }

    /// The values of a segment over several pieces.
    #[inline(always)]
    pub(super) fn values(&self, table: &ValueTable, segment: usize) -> Values {
        table.values(self.several.run(segment).digits())
    }

    /// The segments over several pieces that can be reached from `seeds` on, over usable ones that
    /// pass a test, and their ends.
    #[inline(always)]
    pub(super) fn reach_while(
        &self,
        seeds: Set<N>,
        usable: Set<N>,
        mut passes: impl FnMut(usize) -> bool,
    ) -> (Set<N>, Set128) {
        let (mut waiting, mut unseen) = (seeds & usable, usable - seeds);
        let (mut reached, mut points) = (Set::EMPTY, Set128::EMPTY);
        while waiting.any() {
            let segment = waiting.pop();
            if passes(segment) {
                let next = self.several.next(segment).several;
                waiting |= next & unseen;
                unseen -= next;
                reached |= Set::single(segment);
                points |= self.several.ends(segment);
            }
        }
        (reached, points)
    }
}

/// Sets of spaces, from each of which so many pieces follow in a row.
struct Rows {
    length: usize,
    starts: Set128,
    /// What comes after the last piece: an open space, a mover, or any piece.
    before_open: Set128,
    before_mover: Set128,
    before_piece: Set128,
}

impl Rows {
    #[inline(always)]
    fn new<const IS_LONE: bool>(lines: &Lines, starts: Set128) -> Self {
        let mut rows = Self {
            length: 1,
            starts: starts & lines.pieces,
            before_open: lines.open >> 1,
            before_mover: lines.movers >> 1,
            before_piece: lines.pieces >> 1,
        };
        if !IS_LONE {
            rows.lengthen::<false>();
        }
        rows
    }

    #[inline(always)]
    fn lengthen<const IS_LONE: bool>(&mut self) {
        *self = Self {
            length: self.length + 1,
            starts: if IS_LONE { Set128::EMPTY } else { self.starts & self.before_piece },
            before_open: self.before_open >> 1,
            before_mover: self.before_mover >> 1,
            before_piece: self.before_piece >> 1,
        };
    }
}

/// Visits each space. A word at a time is quicker than all 128 bits at once.
#[inline(always)]
fn each(PointSet(spaces): Set128, mut visit: impl FnMut(usize)) {
    for space in PointSet(spaces as u64) {
        visit(space.into());
    }
    for space in PointSet((spaces >> 64) as u64) {
        visit(64 + usize::from(space));
    }
}

pub(super) const NO_POINT: u8 = u8::MAX;

/// A set of the point, or of none. A load is quicker than a shift of 128 bits.
#[inline(always)]
pub(super) fn single(point: u8) -> Set128 {
    static SINGLES: [Set128; 256] = {
        let (mut sets, mut point) = ([Set128::EMPTY; 256], 0);
        while point < Point::COUNT {
            sets[point] = Set128::single(point as u8);
            point += 1;
        }
        sets
    };
    SINGLES[usize::from(point)]
}
