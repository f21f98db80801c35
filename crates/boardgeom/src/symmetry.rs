use core::marker::PhantomData;

use crate::board::{MAX_POINTS, lowest_corner};
use crate::{Board, Coord, PointSet, Step, hex, square};

/// A rotation or reflection of a lattice, given by what becomes of its two axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Transform {
    x_axis: Step,
    y_axis: Step,
}

impl Transform {
    /// Changes nothing, on any lattice.
    pub const IDENTITY: Self = Self::SQUARE[0];
    /// Turns by 180°, on any lattice.
    pub const HALF_TURN: Self = Self::SQUARE[2];
    /// Swaps left and right on a square lattice.
    pub const MIRROR_FILES: Self = Self::SQUARE[6];
    /// Swaps top and bottom on a square lattice.
    pub const MIRROR_RANKS: Self = Self::SQUARE[4];
    /// Swaps left and right on a hex lattice.
    pub const HEX_MIRROR_ACROSS: Self = Self::HEX[9];
    /// Swaps top and bottom on a hex lattice.
    pub const HEX_MIRROR_ROWS: Self = Self::HEX[6];

    pub(crate) const SQUARE: [Self; 8] = Self::group(&square::ORTHOGONAL);
    pub(crate) const HEX: [Self; 12] = Self::group(&hex::ALL);

    /// The axes go to any two directions that are next to one another, in either order.
    const fn group<const N: usize>(directions: &[Step]) -> [Self; N] {
        let count = directions.len();
        let mut group = [Self { x_axis: directions[0], y_axis: directions[1] }; N];
        let mut index = 0;
        while index < N {
            let beside = if index < count { index + 1 } else { index - 1 };
            group[index].x_axis = directions[index % count];
            group[index].y_axis = directions[beside % count];
            index += 1;
        }
        group
    }

    /// The image of a step.
    pub const fn step(self, step: Step) -> Step {
        let (across, up) = (self.x_axis.times(step.x), self.y_axis.times(step.y));
        Step::new(across.x.saturating_add(up.x), across.y.saturating_add(up.y))
    }
}

/// A way to lay a board on itself. [`Board::symmetry`] gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry<Word> {
    images: [u8; MAX_POINTS],
    word: PhantomData<Word>,
}

impl<Word> Symmetry<Word> {
    /// The image of a point. A ghost bit stays where it is.
    #[inline]
    pub const fn point(&self, point: u8) -> u8 {
        if (point as usize) < MAX_POINTS { self.images[point as usize] } else { point }
    }
}

impl<Word> Board<Word> {
    /// What `transform` does to the points, if it lays the board on itself.
    pub const fn symmetry(&self, transform: Transform) -> Option<Symmetry<Word>> {
        let (mut layout, mut point) = ([None; MAX_POINTS], 0);
        while point < MAX_POINTS {
            if let Some(Coord { x, y }) = self.coord(point as u8) {
                let image = transform.step(Step::new(x - self.corner.x, y - self.corner.y));
                layout[point] = Some(Coord::new(image.x, image.y));
            }
            point += 1;
        }

        // The image has to be moved back until its lowest corner is the board's.
        let (lowest, mut images) = (lowest_corner(&layout), [0; MAX_POINTS]);
        while point > 0 {
            point -= 1;
            images[point] = point as u8;
            let Some(Coord { x, y }) = layout[point] else { continue };
            let step = Step::new(x - lowest.x, y - lowest.y);
            let Some(place) = self.corner.checked_add(step) else { return None };
            let Some(image) = self.point(place) else { return None };
            images[point] = image;
        }
        Some(Symmetry { images, word: PhantomData })
    }

    /// Every symmetry of the board, in the order of [`Topology::transforms`](crate::Topology::transforms).
    pub fn symmetries(&self) -> impl Iterator<Item = Symmetry<Word>> {
        self.topology().transforms().iter().filter_map(|&transform| self.symmetry(transform))
    }
}

macro_rules! symmetry {
    ($($word:ty),*) => {$(
        impl Symmetry<$word> {
            /// The image of a set.
            #[inline]
            pub const fn set(&self, mut set: PointSet<$word>) -> PointSet<$word> {
                let mut image = PointSet::<$word>::EMPTY;
                while let Some(point) = set.pop_first() {
                    image = image.with(self.point(point));
                }
                image
            }
        }
    )*};
}

symmetry!(u32, u64, u128);
