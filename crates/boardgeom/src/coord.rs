/// A place on a lattice: `x` grows to the right and `y` upwards.
///
/// On a hex lattice these are axial coordinates, and the `y` axis leans to the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Coord {
    /// The file, or the axial `q`.
    pub x: i8,
    /// The rank or row, or the axial `r`.
    pub y: i8,
}

impl Coord {
    /// The place at `x`, `y`.
    pub const fn new(x: i8, y: i8) -> Self {
        Self { x, y }
    }

    /// The place one `step` on, unless that leaves the range of `i8`.
    pub const fn checked_add(self, step: Step) -> Option<Self> {
        match (self.x.checked_add(step.x), self.y.checked_add(step.y)) {
            (Some(x), Some(y)) => Some(Self { x, y }),
            _ => None,
        }
    }
}

/// The difference between two places: a direction, or a leap such as the knight's.
#[doc(alias("Direction", "Offset"))]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Step {
    /// The change in `x`.
    pub x: i8,
    /// The change in `y`.
    pub y: i8,
}

impl Step {
    /// The step that changes a place by `x`, `y`.
    pub const fn new(x: i8, y: i8) -> Self {
        Self { x, y }
    }

    /// The step that undoes this one.
    pub const fn opposite(self) -> Self {
        self.times(-1)
    }

    /// This step taken `count` times. It saturates, and so stays off every board.
    pub const fn times(self, count: i8) -> Self {
        Self::new(self.x.saturating_mul(count), self.y.saturating_mul(count))
    }

    /// This step under the eight symmetries of a square lattice: `(1, 2)` gives the knight's leaps.
    pub const fn reflections(self) -> [Self; 8] {
        let (Self { x, y }, back) = (self, self.opposite());
        [
            Self::new(x, y),
            Self::new(y, x),
            Self::new(back.x, y),
            Self::new(y, back.x),
            Self::new(x, back.y),
            Self::new(back.y, x),
            Self::new(back.x, back.y),
            Self::new(back.y, back.x),
        ]
    }
}
