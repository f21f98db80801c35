//! The board and its moves, for a diagram.

use alloc::format;

use diagram::{Drawable, Figure, Scene, Shape, Spot, Surface, Trace};

use crate::{Bitboard, Move, Piece, Position, Role, Rules, Setup, Square};

impl Setup {
    /// The board with its pieces, whatever its faults.
    pub fn scene(&self) -> Scene {
        self.assume_valid(Rules::Standard).scene()
    }
}

impl Drawable for Position {
    fn scene(&self) -> Scene {
        let spot = |square: Square| {
            let figure = self.board().piece_at(square).map(figure);
            Spot::new(square, (square.file().into(), square.rank().into()), figure)
        };
        Scene::new(Surface::Squares, Square::all_in(Bitboard::FULL).map(spot))
            .with_files_and_ranks(8)
    }

    fn trace(&self, mv: Move) -> Trace {
        let victim = self.captured_by(mv).map(|(square, _)| square);
        Trace::new([mv.from(), mv.to()], victim.filter(|&square| square != mv.to()))
    }
}

pub(crate) fn figure(piece: Piece) -> Figure {
    let shape = match piece.role {
        Role::Pawn => Shape::Pawn,
        Role::Knight => Shape::Knight,
        Role::Bishop => Shape::Bishop,
        Role::Rook => Shape::Rook,
        Role::Queen => Shape::Queen,
        Role::King => Shape::King,
    };
    let name = format!("{} {}", piece.color, piece.role);
    Figure::new(name, piece.letter(), piece.color.into(), shape)
}
