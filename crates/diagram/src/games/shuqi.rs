use shuqi::{Digit, Move, Piece, Point, Position, Side};

use crate::{Drawable, Figure, Ink, Scene, Shape, Spot, Surface, Trace};

impl Drawable for Position {
    fn scene(&self) -> Scene {
        let spot = |point: Point| {
            let mut spot = Spot::new(point, place(point), self.piece_at(point).map(figure));
            (spot.number, spot.camp) = (point.number().map(Digit::get), point.camp().map(ink));
            spot
        };
        let mut scene = Scene::new(Surface::Lines, Point::all().map(spot));
        let firsts = Point::all().filter(|point| point.place() == 0);
        scene.rows = firsts.zip('a'..).map(|(point, row)| (place(point).1, row.into())).collect();
        scene
    }

    fn trace(&self, mv: Move) -> Trace {
        mv.ends().map_or_else(Trace::default, |(from, to)| Trace::new([from, to], []))
    }
}

fn place(point: Point) -> (f32, f32) {
    Point::BOARD.drawing_position(point.index() as u8).unwrap_or_default()
}

fn ink(side: Side) -> Ink {
    match side {
        Side::Red => Ink::Red,
        Side::Green => Ink::Green,
    }
}

fn figure(Piece { side, digit }: Piece) -> Figure {
    let (initial, digit) =
        (if side == Side::Red { 'R' } else { 'G' }, char::from(b'0' + digit.get()));
    Figure::new(
        format!("{side} {digit}"),
        format!("{initial}{digit}"),
        ink(side),
        Shape::LetteredDisc(digit),
    )
}
