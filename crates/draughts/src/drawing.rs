//! The board and its moves, for a diagram.

use alloc::{format, string::ToString};
use core::iter;

use diagram::{Drawable, Figure, Scene, Shape, Spot, Surface, Trace};

use crate::{Move, Piece, Position, Role, Rules, Setup, Square};

impl Setup {
    /// The board with its pieces, whatever its faults.
    pub fn scene(&self, rules: Rules) -> Scene {
        self.examine(rules).0.scene()
    }
}

impl Drawable for Position {
    fn scene(&self) -> Scene {
        let (board, is_numbered) = (self.geometry(), self.row().names.are_numbers());
        let spot = |square: Square| {
            let (label, place) = (self.label(square), (square.file().into(), square.rank().into()));
            let mut spot = Spot::new(label, place, self.piece_at(square).map(figure));
            spot.number = is_numbered.then(|| label.number());
            spot.alias =
                Some(if is_numbered { square.to_string() } else { label.number().to_string() });
            spot
        };
        let scene = Scene::new(Surface::Squares, board.squares(board.all()).map(spot));
        if is_numbered {
            return scene;
        }
        let mut scene = scene.with_files_and_ranks(board.width().max(board.height()));
        scene.columns.truncate(board.width().into());
        scene.rows.truncate(board.height().into());
        scene
    }

    fn trace(&self, mv: Move) -> Trace {
        let label = |square| self.label(square);
        let Some(route) = self.route(mv) else { return Trace::default() };
        Trace::new(
            iter::once(route.from()).chain(route.landings()).map(label),
            route.captured().map(label),
        )
    }
}

fn figure(piece @ Piece { color, role }: Piece) -> Figure {
    let shape = if role == Role::King { Shape::CrownedDisc } else { Shape::Disc };
    Figure::new(format!("{color} {role}"), piece.letter(), color.into(), shape)
}
