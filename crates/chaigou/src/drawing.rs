//! The board and its moves, for a diagram.

use diagram::{Drawable, Figure, Ink, Scene, Shape, Spot, Surface, Trace};

use crate::{Move, Point, Position, Setup, Side};

impl Setup {
    /// The board with its pieces, whatever its faults.
    pub fn scene(&self) -> Scene {
        let spot = |point: Point| {
            let place = (point.file().into(), point.rank().into());
            Spot::new(point, place, self.get(point).map(figure))
        };
        let board = self.geometry;
        Scene::new(Surface::Lines, board.points(board.all()).map(spot))
            .with_files_and_ranks(board.width())
    }
}

impl Drawable for Position {
    fn scene(&self) -> Scene {
        Setup::from(self).scene()
    }

    fn trace(&self, mv: Move) -> Trace {
        Trace::new([mv.from(), mv.to()], [])
    }
}

fn figure(side: Side) -> Figure {
    match side {
        Side::Jackals => Figure::new("jackal", "J", Ink::Black, Shape::LetteredDisc('豺')),
        Side::Villagers => Figure::new("villager", "v", Ink::White, Shape::Disc),
    }
}
