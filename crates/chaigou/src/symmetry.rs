//! Symmetries and move indices.

use boardgeom::{Topology, square};
use game_core::Symmetric;

use crate::{BoardSize, Move, Point, Position, Side};

/// A way to turn or mirror the board. No rule of play knows a direction, so all eight apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Changes nothing.
    Identity,
    /// Turns the board by 90° anticlockwise.
    QuarterTurn,
    /// Turns it by 180°.
    HalfTurn,
    /// Turns it by 90° clockwise.
    ThreeQuarterTurn,
    /// Swaps top and bottom.
    MirrorRanks,
    /// Mirrors it in the diagonal through a1.
    MirrorDiagonal,
    /// Swaps left and right.
    MirrorFiles,
    /// Mirrors it in the other diagonal.
    MirrorAntidiagonal,
}

game_core::names!(Symmetry, "symmetry" {
    Identity => "identity",
    QuarterTurn => "quarter-turn",
    HalfTurn => "half-turn",
    ThreeQuarterTurn => "three-quarter-turn",
    MirrorRanks => "mirror-ranks",
    MirrorDiagonal => "mirror-diagonal",
    MirrorFiles => "mirror-files",
    MirrorAntidiagonal => "mirror-antidiagonal",
});

impl Symmetry {
    fn on(self, board: BoardSize) -> &'static boardgeom::Symmetry<u64> {
        static TABLES: [[boardgeom::Symmetry<u64>; 8]; 2] =
            [tables(BoardSize::Five), tables(BoardSize::Six)];
        &TABLES[board as usize][self as usize]
    }
}

/// The variants above are in the order of the lattice's transforms.
const fn tables(board: BoardSize) -> [boardgeom::Symmetry<u64>; 8] {
    let transforms = Topology::Grid.transforms();
    let mut tables = [board.layout().symmetry(transforms[0]).unwrap(); 8];
    let mut index = 1;
    while index < tables.len() {
        tables[index] = board.layout().symmetry(transforms[index]).unwrap();
        index += 1;
    }
    tables
}

impl Symmetric for Position {
    type Symmetry = Symmetry;

    fn symmetries(&self) -> &'static [Symmetry] {
        use Symmetry::*;
        &[
            Identity,
            QuarterTurn,
            HalfTurn,
            ThreeQuarterTurn,
            MirrorRanks,
            MirrorDiagonal,
            MirrorFiles,
            MirrorAntidiagonal,
        ]
    }

    fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        let image = |side| symmetry.on(self.board).set(self.pieces(side));
        let sets = [Side::Jackals, Side::Villagers].map(image);
        Some(Self::from_sets(self.rules, self.board, self.turn, sets))
    }

    fn transform_move(&self, mv: Move, symmetry: Symmetry) -> Move {
        let image = |point: Point| Point(symmetry.on(self.board).point(point.index()));
        Move::new(image(mv.from()), image(mv.to()))
    }

    /// 200 on 5 × 5, and 288 on 6 × 6.
    fn move_index_count(&self) -> usize {
        8 * self.board.all().len() as usize
    }

    /// `8 * (rank * width + file)` of the origin, plus 0 to 3 for right, up, left and down, plus 4
    /// for a capture. No two legal moves share an index.
    fn move_index(&self, mv: Move) -> usize {
        let (from, direction) = (mv.from(), mv.from().direction(mv.to()));
        let origin = usize::from(from.rank() * self.board.width() + from.file());
        let direction = square::ORTHOGONAL.iter().position(|&step| Some(step) == direction);
        8 * origin + direction.unwrap_or(0) + 4 * usize::from(mv.is_capture())
    }
}
