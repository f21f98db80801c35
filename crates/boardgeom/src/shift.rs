use crate::{Board, PointSet, Step};

/// One [`Step`] taken by a whole set at once. [`Board::shift`] gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift<Word> {
    origins: Word,
    offset: i32,
}

macro_rules! shift {
    ($($word:ty),*) => {$(
        impl Board<$word> {
            /// The set-wise form of `step`, if the step changes every point's bit by the same amount.
            pub const fn shift(&self, step: Step) -> Option<Shift<$word>> {
                let mut shift = Shift::<$word> { origins: 0, offset: 0 };
                let mut points = self.points();
                while let Some(from) = points.pop_first() {
                    let Some(to) = self.step(from, step) else { continue };
                    let offset = to as i32 - from as i32;
                    if shift.origins != 0 && shift.offset != offset {
                        return None;
                    }
                    shift = Shift { origins: shift.origins | 1 << from, offset };
                }
                Some(shift)
            }
        }

        impl Shift<$word> {
            /// What the step adds to a point.
            #[inline(always)]
            pub const fn offset(self) -> i32 {
                self.offset
            }

            /// The points from which the step stays on the board.
            #[inline(always)]
            pub const fn origins(self) -> PointSet<$word> {
                PointSet(self.origins)
            }

            /// Moves every point of `set`, dropping those that would leave the board.
            #[inline(always)]
            pub const fn apply(self, set: PointSet<$word>) -> PointSet<$word> {
                self.apply_unmasked(set.intersection(self.origins()))
            }

            /// Moves every bit, with no regard for edges. This suits a layout whose ghost bits catch
            /// what leaves the board, when the result is intersected with a set of points anyway.
            #[inline(always)]
            pub const fn apply_unmasked(self, set: PointSet<$word>) -> PointSet<$word> {
                PointSet(if self.offset < 0 { set.0 >> -self.offset } else { set.0 << self.offset })
            }
        }
    )*};
}

shift!(u32, u64, u128);
