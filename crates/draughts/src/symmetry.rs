//! Symmetries and move indices.

use boardgeom::Set128;
use game_core::{Color, Position as _, Symmetric};

use crate::counters::KingRun;
use crate::{Move, Position, Square};

/// A way to turn the board. Only a [full](crate::Board::full) one can be mirrored: on the others
/// that would put the pieces on light squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Changes nothing.
    Identity,
    /// Turns the board by 180° and exchanges the colours, with the turn.
    SwapSides,
    /// Exchanges left and right.
    Mirror,
    /// Both.
    MirrorAndSwapSides,
}

game_core::names!(Symmetry, "symmetry" {
    Identity => "identity",
    SwapSides => "swap-sides",
    Mirror => "mirror-files",
    MirrorAndSwapSides => "mirror-and-swap-sides",
});

impl Symmetry {
    fn swaps_sides(self) -> bool {
        matches!(self, Self::SwapSides | Self::MirrorAndSwapSides)
    }

    /// A square that has no image stays.
    fn square(self, square: Square) -> Square {
        let (board, flips_files) = (square.board(), matches!(self, Self::SwapSides | Self::Mirror));
        let flip = |value, count, flips| if flips { count - 1 - value } else { value };
        let file = flip(square.file(), board.width(), flips_files);
        let rank = flip(square.rank(), board.height(), self.swaps_sides());
        Square::from_coords(board, file, rank).unwrap_or(square)
    }

    fn set(self, squares: impl Iterator<Item = Square>) -> Set128 {
        squares.map(|square| self.square(square).index()).collect()
    }
}

impl Symmetric for Position {
    type Symmetry = Symmetry;

    fn symmetries(&self) -> &'static [Symmetry] {
        use Symmetry::*;
        let all = &[Identity, SwapSides, Mirror, MirrorAndSwapSides];
        if self.geometry().is_full() { all } else { &all[..2] }
    }

    fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        let run_of = |side: Color| {
            let run = self.king_run(if symmetry.swaps_sides() { !side } else { side });
            run.map_or_else(KingRun::default, |(square, moves)| KingRun {
                king: symmetry.square(square).index(),
                moves: moves as u8,
            })
        };
        self.symmetries().contains(&symmetry).then(|| {
            let sets = self.sets().map(|set| symmetry.set(self.geometry().squares(set)));
            let turn = if symmetry.swaps_sides() { !self.turn } else { self.turn };
            let king_runs = [Color::White, Color::Black].map(run_of);
            Self::new(self.rules(), sets, turn, self.counters).with_king_runs(king_runs)
        })
    }

    fn transform_move(&self, mv: Move, symmetry: Symmetry) -> Move {
        let [from, to] = [mv.from(), mv.to()].map(|square| symmetry.square(square).index());
        let captured = symmetry.set(mv.board().squares(mv.captured()));
        Move::from_step(mv.board(), (from, to, captured), mv.is_short())
    }

    /// The number of squares, squared.
    fn move_index_count(&self) -> usize {
        (self.geometry().all().len() as usize).pow(2)
    }

    /// `(from - 1) * squares + (to - 1)`, by the variant's square numbers. Captures with the same
    /// ends share an index, though they take different pieces.
    fn move_index(&self, mv: Move) -> usize {
        let place = |square| usize::from(self.label(square).number() - 1);
        place(mv.from()) * self.geometry().all().len() as usize + place(mv.to())
    }
}
