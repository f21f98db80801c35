//! The two boards, laid out so that a diagonal step is one shift on both.
//!
//! Bits follow the square numbers, five to a row, with a ghost bit after every second row. The
//! small board is the top left corner of the large one.

use boardgeom::{
    Board, Coord, PointSet, Set64, Shift, Step, Symmetry, Topology, Transform, square,
};
use game_core::Color;

pub const BITS: usize = 54;
const BITS_IN_TWO_ROWS: usize = 11;

/// An index into `boardgeom::square::DIAGONAL`, which runs anticlockwise.
pub type Direction = usize;
pub const NORTH_EAST: Direction = 0;
pub const NORTH_WEST: Direction = 1;
pub const SOUTH_WEST: Direction = 2;
pub const SOUTH_EAST: Direction = 3;
pub const DIRECTIONS: [Direction; 4] = [NORTH_EAST, NORTH_WEST, SOUTH_WEST, SOUTH_EAST];

/// A diagonal, by its northward direction.
pub type Diagonal = Direction;

/// All that is known of one board.
pub struct Geometry {
    pub board: Board<u64>,
    pub squares: Set64,
    /// The squares off the edge, where alone a piece can be taken.
    pub interior: Set64,
    pub long_diagonal: Set64,
    pub half_turn: Symmetry<u64>,
    /// By side.
    pub crowning_row: [Set64; 2],
    pub row_before_crowning: [Set64; 2],
    pub start: [Set64; 2],
}

pub static TEN: Geometry = Geometry::new(10);
pub static EIGHT: Geometry = Geometry::new(8);

impl Geometry {
    const fn new(width: i8) -> Self {
        let board = dark_squares(width);
        let last = width - 1;
        let edge = board.row(0).union(board.row(last));
        let edge = edge.union(board.column(0)).union(board.column(last));
        let near_corner = board.point(Coord::new(0, 0)).unwrap();
        let half_turn = board.symmetry(Transform::HALF_TURN).unwrap();
        let (mut white, mut row) = (Set64::EMPTY, 0);
        while row < width / 2 - 1 {
            white = white.union(board.row(row));
            row += 1;
        }
        Self {
            squares: board.points(),
            interior: board.points().difference(edge),
            long_diagonal: board.ray(near_corner, square::NORTH_EAST).with(near_corner),
            crowning_row: [board.row(last), board.row(0)],
            row_before_crowning: [board.row(last - 1), board.row(1)],
            start: [white, half_turn.set(white)],
            half_turn,
            board,
        }
    }
}

const fn dark_squares(width: i8) -> Board<u64> {
    let mut layout = [None; BITS];
    let mut bit = 0;
    while bit < BITS {
        let (pair, place) = ((bit / BITS_IN_TWO_ROWS) as i8, (bit % BITS_IN_TWO_ROWS) as i8);
        let (x, rows_down) =
            if place < 5 { (2 * place + 1, 2 * pair) } else { (2 * (place - 5), 2 * pair + 1) };
        if x < width && rows_down < width {
            layout[bit] = Some(Coord::new(x, width - 1 - rows_down));
        }
        bit += 1;
    }
    Board::new(Topology::Square, &layout)
}

const SHIFTS: [Shift<u64>; 4] = {
    const fn shift(step: Step) -> Shift<u64> {
        let shift = TEN.board.shift(step).unwrap();
        assert!(shift.offset() == EIGHT.board.shift(step).unwrap().offset());
        shift
    }
    let [first, second, third, fourth] = square::DIAGONAL;
    [shift(first), shift(second), shift(third), shift(fourth)]
};

/// The two directions in which a side's men move.
#[inline(always)]
pub const fn forwards(side: Color) -> [Direction; 2] {
    match side {
        Color::White => [NORTH_EAST, NORTH_WEST],
        Color::Black => [SOUTH_WEST, SOUTH_EAST],
    }
}

#[inline(always)]
pub const fn opposite(direction: Direction) -> Direction {
    direction ^ 2
}

/// Moves a set one step. What leaves the board lands on ghost bits, for the caller to mask off.
#[inline(always)]
pub const fn step(set: Set64, direction: Direction) -> Set64 {
    SHIFTS[direction].apply_unmasked(set)
}

#[inline(always)]
pub const fn step_back(set: Set64, direction: Direction) -> Set64 {
    step(set, opposite(direction))
}

#[inline(always)]
pub const fn step_point(point: u8, direction: Direction) -> u8 {
    point.wrapping_add(SHIFTS[direction].offset() as u8)
}

/// What several pieces see along a diagonal, northwards and southwards, by doubling the distance.
/// It stops after eight steps, since no piece further away can be taken.
#[inline(always)]
pub fn sight_of_all(pieces: Set64, diagonal: Diagonal, empty: Set64) -> [Set64; 2] {
    const _: () = assert!(SHIFTS[NORTH_EAST].offset() == -5 && SHIFTS[NORTH_WEST].offset() == -6);
    #[inline(always)]
    fn fill(pieces: Set64, empty: Set64, steps: impl Fn(Set64, u32) -> Set64) -> Set64 {
        let two_empty = empty & steps(empty, 1);
        let four_empty = two_empty & steps(two_empty, 2);
        let mut reached = pieces | steps(pieces, 1) & empty;
        reached |= steps(reached, 2) & two_empty;
        steps(reached | steps(reached, 4) & four_empty, 1)
    }
    let stride = 5 + diagonal as u32;
    [
        fill(pieces, empty, |set, count| set >> (count * stride)),
        fill(pieces, empty, |set, count| set << (count * stride)),
    ]
}

/// What a piece sees both ways along a diagonal: the empty squares, and the next one at each end.
/// That may lie just off the small board.
#[inline(always)]
pub fn sight(from: u8, diagonal: Diagonal, empty: Set64) -> Set64 {
    static RAYS: [[Set64; 4]; 64] = {
        let mut rays = [[Set64::EMPTY; 4]; 64];
        let mut index = 0;
        while index < 4 * BITS {
            rays[index / 4][index % 4] =
                TEN.board.ray((index / 4) as u8, square::DIAGONAL[index % 4]);
            index += 1;
        }
        rays
    };
    let rays = &RAYS[usize::from(from) % 64];
    let (north, south) = (rays[diagonal % 2], rays[opposite(diagonal % 2)]);
    // The subtraction borrows from the nearest blocker in the north up to the nearest in the south.
    let (nearest_north, southern) = (1 << ((north - empty).0 | 1).ilog2(), (south - empty).0);
    (north | south) & PointSet(southern ^ southern.wrapping_sub(nearest_north))
}

/// The bits after a square's: on its diagonals, the squares to the south.
#[inline(always)]
pub const fn south_of(square: u8) -> Set64 {
    PointSet(!1 << square)
}
