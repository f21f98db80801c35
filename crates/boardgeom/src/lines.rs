//! The sets that a board gives: rows, neighbours, rays and lines, singly and as tables.

use crate::{Board, PointSet, Step};

/// An array with `$value` for each `$point`. A `const fn` cannot take a closure.
macro_rules! table {
    ($len:ident, $blank:expr, |$point:ident| $value:expr) => {{
        assert!($len <= 128, "a table has at most 128 points");
        let mut table = [$blank; $len];
        let mut $point = 0;
        while ($point as usize) < $len {
            table[$point as usize] = $value;
            $point += 1;
        }
        table
    }};
}

/// The set of the points whose `$coord` passes `$test`.
macro_rules! select {
    ($board:expr, $word:ty, |$coord:pat_param| $test:expr) => {{
        let mut set = PointSet::<$word>::EMPTY;
        let mut point = 0;
        while point < <$word>::BITS as u8 {
            if let Some($coord) = $board.coord(point)
                && $test
            {
                set = set.with(point);
            }
            point += 1;
        }
        set
    }};
}

macro_rules! lines {
    ($($word:ty),*) => {$(
        impl Board<$word> {
            /// Every point.
            pub const fn points(&self) -> PointSet<$word> {
                select!(self, $word, |_| true)
            }

            /// The points with the given `y`.
            #[doc(alias = "rank")]
            pub const fn row(&self, y: i8) -> PointSet<$word> {
                select!(self, $word, |coord| coord.y == y)
            }

            /// The points with the given `x`.
            #[doc(alias = "file")]
            pub const fn column(&self, x: i8) -> PointSet<$word> {
                select!(self, $word, |coord| coord.x == x)
            }

            /// The points next to `point`.
            pub const fn neighbours(&self, point: u8) -> PointSet<$word> {
                self.leaps(point, self.topology().directions())
            }

            /// The points that one of `steps` reaches from `point`.
            pub const fn leaps(&self, point: u8, steps: &[Step]) -> PointSet<$word> {
                self.slides(point, steps, PointSet::<$word>::FULL)
            }

            /// The points from `point`, which is left out, to the edge.
            pub const fn ray(&self, point: u8, direction: Step) -> PointSet<$word> {
                self.slides(point, &[direction], PointSet::<$word>::EMPTY)
            }

            /// What a sliding piece attacks: each ray up to and including its first blocker.
            pub const fn slides(
                &self,
                point: u8,
                mut directions: &[Step],
                blockers: PointSet<$word>,
            ) -> PointSet<$word> {
                let mut reached = 0;
                while let [direction, rest @ ..] = directions {
                    let mut last = point;
                    while let Some(next) = self.step(last, *direction) {
                        reached |= 1 << next;
                        if blockers.0 >> next & 1 != 0 || next == point {
                            break;
                        }
                        last = next;
                    }
                    directions = rest;
                }
                PointSet(reached)
            }

            /// The points strictly between two points of a line; none if they share no line.
            pub const fn between(&self, from: u8, to: u8) -> PointSet<$word> {
                match self.direction(from, to) {
                    Some(direction) => {
                        self.slides(from, &[direction], PointSet::<$word>::single(to)).without(to)
                    }
                    None => PointSet(0),
                }
            }

            /// The whole line through two points, from edge to edge; none if they share no line.
            pub const fn line(&self, from: u8, to: u8) -> PointSet<$word> {
                match self.direction(from, to) {
                    Some(direction) => {
                        self.slides(from, &[direction, direction.opposite()], PointSet(0)).with(from)
                    }
                    None => PointSet(0),
                }
            }

            /// [`leaps`](Self::leaps) for each of the first `N` points.
            pub const fn leap_table<const N: usize>(&self, steps: &[Step]) -> [PointSet<$word>; N] {
                table!(N, PointSet(0), |point| self.leaps(point, steps))
            }

            /// The union of the [`ray`](Self::ray)s in `directions` for each of the first `N` points.
            pub const fn ray_table<const N: usize>(
                &self,
                directions: &[Step],
            ) -> [PointSet<$word>; N] {
                table!(N, PointSet(0), |point| self.slides(point, directions, PointSet(0)))
            }

            /// [`between`](Self::between) for each pair of the first `N` points.
            pub const fn between_table<const N: usize>(&self) -> [[PointSet<$word>; N]; N] {
                table!(N, [PointSet(0); N], |from| {
                    table!(N, PointSet(0), |to| self.between(from, to))
                })
            }

            /// [`line`](Self::line) for each pair of the first `N` points.
            pub const fn line_table<const N: usize>(&self) -> [[PointSet<$word>; N]; N] {
                table!(N, [PointSet(0); N], |from| {
                    table!(N, PointSet(0), |to| self.line(from, to))
                })
            }
        }
    )*};
}

lines!(u32, u64, u128);
