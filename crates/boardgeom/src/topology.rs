use crate::{Coord, Step, Transform};

/// The directions of [`Topology::Square`] and [`Topology::Grid`]. North is towards higher `y`.
pub mod square {
    use crate::Step;

    /// Right.
    pub const EAST: Step = Step::new(1, 0);
    /// Up and right.
    pub const NORTH_EAST: Step = Step::new(1, 1);
    /// Up.
    pub const NORTH: Step = Step::new(0, 1);
    /// Up and left.
    pub const NORTH_WEST: Step = Step::new(-1, 1);
    /// Left.
    pub const WEST: Step = Step::new(-1, 0);
    /// Down and left.
    pub const SOUTH_WEST: Step = Step::new(-1, -1);
    /// Down.
    pub const SOUTH: Step = Step::new(0, -1);
    /// Down and right.
    pub const SOUTH_EAST: Step = Step::new(1, -1);

    /// The rook's directions, anticlockwise from east.
    pub const ORTHOGONAL: [Step; 4] = [EAST, NORTH, WEST, SOUTH];
    /// The bishop's directions, anticlockwise from north-east.
    pub const DIAGONAL: [Step; 4] = [NORTH_EAST, NORTH_WEST, SOUTH_WEST, SOUTH_EAST];
    /// All eight directions, anticlockwise from east.
    pub const ALL: [Step; 8] =
        [EAST, NORTH_EAST, NORTH, NORTH_WEST, WEST, SOUTH_WEST, SOUTH, SOUTH_EAST];
}

/// The directions of [`Topology::Hex`], whose rows run from west to east.
pub mod hex {
    use crate::Step;

    /// Along the row, to the right.
    pub const EAST: Step = Step::new(1, 0);
    /// To the next row, half a step right.
    pub const NORTH_EAST: Step = Step::new(0, 1);
    /// To the next row, half a step left.
    pub const NORTH_WEST: Step = Step::new(-1, 1);
    /// Along the row, to the left.
    pub const WEST: Step = Step::new(-1, 0);
    /// To the previous row, half a step left.
    pub const SOUTH_WEST: Step = Step::new(0, -1);
    /// To the previous row, half a step right.
    pub const SOUTH_EAST: Step = Step::new(1, -1);

    /// All six directions, anticlockwise from east. Opposites are three places apart.
    pub const ALL: [Step; 6] = [EAST, NORTH_EAST, NORTH_WEST, WEST, SOUTH_WEST, SOUTH_EAST];
}

/// The lattice that a board is cut from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Topology {
    /// Hexagons, or the points of a triangular lattice: six neighbours.
    Hex,
    /// Square cells, which touch at edges and corners: eight neighbours.
    Square,
    /// The crossings of a grid of lines: four neighbours.
    Grid,
}

impl Topology {
    /// The steps to a point's neighbours, anticlockwise from east.
    pub const fn directions(self) -> &'static [Step] {
        match self {
            Self::Hex => &hex::ALL,
            Self::Square => &square::ALL,
            Self::Grid => &square::ORTHOGONAL,
        }
    }

    /// The lattice's rotations, then its reflections. The identity is first.
    pub const fn transforms(self) -> &'static [Transform] {
        match self {
            Self::Hex => &Transform::HEX,
            Self::Square | Self::Grid => &Transform::SQUARE,
        }
    }

    /// The fewest steps between two places on the unbounded lattice.
    pub const fn distance(self, from: Coord, to: Coord) -> u32 {
        let (x, y) = (to.x as i32 - from.x as i32, to.y as i32 - from.y as i32);
        let (across, up) = (x.unsigned_abs(), y.unsigned_abs());
        match self {
            Self::Hex => (across + up + (x + y).unsigned_abs()) / 2,
            Self::Square if across > up => across,
            Self::Square => up,
            Self::Grid => across + up,
        }
    }

    /// Where to draw a place, with `y` upwards and one unit between neighbours in a row.
    pub const fn drawing_position(self, coord: Coord) -> (f32, f32) {
        const HEX_ROW_HEIGHT: f32 = 0.866_025_4;
        let (x, y) = (coord.x as f32, coord.y as f32);
        match self {
            Self::Hex => (x + y / 2.0, y * HEX_ROW_HEIGHT),
            Self::Square | Self::Grid => (x, y),
        }
    }
}
