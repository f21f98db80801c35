use std::iter;

use draughts::{Color, Move, Piece, Position, Role, Square, prelude::*};

use crate::{Drawable, Figure, Scene, Shape, Spot, Surface, Trace};

impl Drawable for Position {
    fn scene(&self) -> Scene {
        let board = self.board();
        let is_numbered =
            |square: Square| self.rules().label(square).to_string() == square.number().to_string();
        let spot = |square: Square| {
            let (place, figure) =
                ((square.file().into(), square.rank().into()), self.piece_at(square).map(figure));
            let mut spot = Spot::new(self.rules().label(square), place, figure);
            if is_numbered(square) {
                spot.number = Some(square.number());
                spot.alias =
                    Some(format!("{}{}", char::from(b'a' + square.file()), square.rank() + 1));
            } else {
                spot.alias = Some(square.number().to_string());
            }
            spot
        };
        let scene = Scene::new(Surface::Squares, board.squares(board.all()).map(spot));
        if board.squares(board.all()).all(is_numbered) {
            scene
        } else {
            scene.with_files_and_ranks(board.width())
        }
    }

    fn trace(&self, mv: Move) -> Trace {
        let label = |square| self.rules().label(square);
        let Some(route) = self.route(mv) else { return Trace::default() };
        Trace::new(
            iter::once(route.from()).chain(route.landings()).map(label),
            route.captured().map(label),
        )
    }
}

fn figure(Piece { color, role }: Piece) -> Figure {
    let (name, letters, shape) = match role {
        Role::Man => ("man", ["w", "b"], Shape::Disc),
        Role::King => ("king", ["W", "B"], Shape::CrownedDisc),
    };
    Figure::new(
        format!("{color} {name}"),
        letters[usize::from(color == Color::Black)],
        color.into(),
        shape,
    )
}
