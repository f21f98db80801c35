use core::marker::PhantomData;

use crate::{Coord, Step, Topology};

pub(crate) const MAX_POINTS: usize = 128;
const MAX_SPAN: usize = 32;

/// A board: its points, where each lies, and the bit of a `Word` that each takes.
///
/// It is meant for building tables in `const`. Its methods search and loop, so a hot path should
/// index those tables instead. A ghost bit has no neighbours and lies on no line.
#[derive(Clone, Debug)]
pub struct Board<Word> {
    topology: Topology,
    coords: [Option<Coord>; MAX_POINTS],
    /// The lowest `x` and the lowest `y`, from which `points` is indexed.
    pub(crate) corner: Coord,
    points: [[Option<u8>; MAX_SPAN]; MAX_SPAN],
    word: PhantomData<Word>,
}

impl<Word> Board<Word> {
    /// The board on which point `i` lies at `layout[i]`. A `None` is a ghost bit.
    ///
    /// # Panics
    /// If the layout is longer than the word, repeats a place, or spans over 32 coordinates.
    pub const fn new(topology: Topology, layout: &[Option<Coord>]) -> Self {
        assert!(
            layout.len() <= 8 * size_of::<Word>() && layout.len() <= MAX_POINTS,
            "the layout has more bits than the word"
        );
        let corner = lowest_corner(layout);
        let mut coords = [None; MAX_POINTS];
        let mut points = [[None; MAX_SPAN]; MAX_SPAN];
        let mut point = 0;
        while point < layout.len() {
            if let Some(coord) = layout[point] {
                let (x, y) = (coord.x.abs_diff(corner.x), coord.y.abs_diff(corner.y));
                let (x, y) = (x as usize, y as usize);
                assert!(x < MAX_SPAN && y < MAX_SPAN, "the board spans over 32 coordinates");
                assert!(points[y][x].is_none(), "two points share a place");
                points[y][x] = Some(point as u8);
                coords[point] = Some(coord);
            }
            point += 1;
        }
        Self { topology, coords, corner, points, word: PhantomData }
    }

    /// A full rectangle, on which `(x, y)` is point `y * width + x`.
    ///
    /// # Panics
    /// As [`new`](Self::new) does.
    pub const fn rectangle(topology: Topology, width: u8, height: u8) -> Self {
        Self::padded_rectangle(topology, width, height, width)
    }

    /// A rectangle with ghost bits after each row: `(x, y)` is point `y * stride + x`.
    ///
    /// # Panics
    /// If `stride` is less than `width`, and as [`new`](Self::new) does.
    pub const fn padded_rectangle(topology: Topology, width: u8, height: u8, stride: u8) -> Self {
        assert!(stride >= width, "the rows overlap");
        let mut layout = [None; MAX_POINTS];
        let (mut index, mut len) = (0, 0);
        while index < width as usize * height as usize {
            let (x, y) = (index % width as usize, index / width as usize);
            len = y * stride as usize + x + 1;
            assert!(len <= MAX_POINTS, "the layout has more bits than the word");
            layout[len - 1] = Some(Coord::new(x as i8, y as i8));
            index += 1;
        }
        Self::new(topology, layout.split_at(len).0)
    }

    /// Hex rows of the given widths, centred on one another and numbered row by row from the
    /// bottom left, which is `(0, 0)`.
    ///
    /// # Panics
    /// Unless odd and even widths alternate, as centred rows need, and as [`new`](Self::new) does.
    pub const fn hex_rows(widths: &[u8]) -> Self {
        let mut layout = [None; MAX_POINTS];
        let (mut row, mut len) = (0, 0);
        while row < widths.len() {
            let twice_first_x = widths[0] as i32 - widths[row] as i32 - row as i32;
            assert!(twice_first_x % 2 == 0, "odd and even widths must alternate");
            let mut place = 0;
            while place < widths[row] as i32 {
                assert!(len < MAX_POINTS, "the layout has more bits than the word");
                layout[len] = Some(Coord::new((twice_first_x / 2 + place) as i8, row as i8));
                len += 1;
                place += 1;
            }
            row += 1;
        }
        Self::new(Topology::Hex, layout.split_at(len).0)
    }

    /// The lattice that the board is cut from.
    pub const fn topology(&self) -> Topology {
        self.topology
    }

    /// Where a point lies.
    #[inline]
    pub const fn coord(&self, point: u8) -> Option<Coord> {
        if (point as usize) < MAX_POINTS { self.coords[point as usize] } else { None }
    }

    /// The point at a place.
    #[inline]
    pub const fn point(&self, coord: Coord) -> Option<u8> {
        let x = (coord.x as isize - self.corner.x as isize) as usize;
        let y = (coord.y as isize - self.corner.y as isize) as usize;
        if x < MAX_SPAN && y < MAX_SPAN { self.points[y][x] } else { None }
    }

    /// The point one `step` from `point`.
    #[inline]
    pub const fn step(&self, point: u8, step: Step) -> Option<u8> {
        let Some(from) = self.coord(point) else { return None };
        let Some(to) = from.checked_add(step) else { return None };
        self.point(to)
    }

    /// The direction of the straight line from one point to another. A gap in the board ends a line.
    pub const fn direction(&self, from: u8, to: u8) -> Option<Step> {
        let (Some(start), Some(end)) = (self.coord(from), self.coord(to)) else { return None };
        let (x, y) = (end.x - start.x, end.y - start.y);
        let length = self.topology.distance(start, end) as i8;
        if length == 0 || x % length != 0 || y % length != 0 {
            return None;
        }
        let direction = Step::new(x / length, y / length);
        let mut point = from;
        while let Some(next) = self.step(point, direction) {
            if next == to {
                return Some(direction);
            }
            point = next;
        }
        None
    }

    /// The lattice's distance between two points, which takes no account of gaps in the board.
    pub const fn distance(&self, from: u8, to: u8) -> Option<u32> {
        match (self.coord(from), self.coord(to)) {
            (Some(from), Some(to)) => Some(self.topology.distance(from, to)),
            _ => None,
        }
    }

    /// Where to draw a point: see [`Topology::drawing_position`].
    pub const fn drawing_position(&self, point: u8) -> Option<(f32, f32)> {
        match self.coord(point) {
            Some(coord) => Some(self.topology.drawing_position(coord)),
            None => None,
        }
    }
}

pub(crate) const fn lowest_corner(layout: &[Option<Coord>]) -> Coord {
    let mut corner = Coord::new(i8::MAX, i8::MAX);
    let mut point = 0;
    while point < layout.len() {
        if let Some(Coord { x, y }) = layout[point] {
            corner.x = if x < corner.x { x } else { corner.x };
            corner.y = if y < corner.y { y } else { corner.y };
        }
        point += 1;
    }
    corner
}
