use shuqi::expr_solver::{Expr, Style};
use shuqi::{Digit, Leg, Move, Piece, Point, Position, Proof, Route, Side};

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
        self.proof(mv).as_ref().map(Trace::from).unwrap_or_default()
    }
}

impl From<&Route> for Trace {
    fn from(route: &Route) -> Self {
        let jumps = |leg: &Leg, point: &Point| leg.jumped().contains(point.index() as u8);
        let is_jumped = |point: &Point| route.legs().iter().any(|leg| jumps(leg, point));
        Self::new(route.points(), Point::all().filter(is_jumped))
    }
}

impl From<&Proof> for Trace {
    fn from(proof: &Proof) -> Self {
        Self { notes: notes(proof), ..proof.route().into() }
    }
}

/// Each leg's equation, numbered like the arrows of a chain. A lone piece is its own value.
fn notes(proof: &Proof) -> Vec<String> {
    let (Some(value), legs) = (proof.value(), proof.route().legs()) else { return Vec::new() };
    let note = |((leg, expr), number): ((&Leg, &Expr), usize)| {
        let number = if legs.len() > 1 { format!("{number}. ") } else { String::new() };
        let result = if leg.digits().len() > 1 { format!(" = {value}") } else { String::new() };
        format!("{number}{}-{}: {}{result}", leg.from(), leg.to(), expr.display(Style::School))
    };
    legs.iter().zip(proof.equations()).zip(1..).map(note).collect()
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
