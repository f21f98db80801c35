//! The board and its moves, for a diagram.

use alloc::{format, string::String};

use diagram::{Drawable, Figure, Ink, Scene, Shape, Spot, Surface, Trace};

use crate::{Digit, Leg, Move, Piece, Point, Position, Reading, Route, Setup, Side};

impl Setup {
    /// The board with its pieces, whatever its faults.
    pub fn scene(&self) -> Scene {
        let spot = |point: Point| {
            let mut spot = Spot::new(point, point.drawing_position(), self.get(point).map(figure));
            (spot.number, spot.camp) = (point.number().map(Digit::get), point.camp().map(ink));
            spot
        };
        let mut scene = Scene::new(Surface::Lines, Point::all().map(spot));
        let firsts = Point::all().filter(|point| point.place() == 0);
        scene.rows = firsts
            .zip('a'..)
            .map(|(point, row)| (point.drawing_position().1, row.into()))
            .collect();
        scene
    }
}

impl Drawable for Position {
    fn scene(&self) -> Scene {
        Setup::from(self).scene()
    }

    fn trace(&self, mv: Move) -> Trace {
        self.shortest_reading(mv).as_ref().map(Trace::from).unwrap_or_default()
    }
}

/// By the route and the equations that were spoken, which are numbered like the arrows of a chain.
impl From<&Reading> for Trace {
    fn from(reading: &Reading) -> Self {
        let Some(route) = reading.route() else { return Self::default() };
        let legs = route.legs();
        let note = |((leg, equation), number): ((&Leg, String), usize)| {
            let number = if legs.len() > 1 { format!("{number}. ") } else { String::new() };
            format!("{number}{}-{}: {equation}", leg.from(), leg.to())
        };
        let mut trace = Self::from(route);
        trace.notes = legs.iter().zip(reading.shown_equations()).zip(1..).map(note).collect();
        trace
    }
}

impl From<&Route> for Trace {
    fn from(route: &Route) -> Self {
        Self::new(route.points(), route.jumped().iter().map(Point))
    }
}

fn ink(side: Side) -> Ink {
    match side {
        Side::Red => Ink::Red,
        Side::Green => Ink::Green,
    }
}

fn figure(piece @ Piece { side, digit }: Piece) -> Figure {
    let letters = format!("{}{digit}", if side == Side::Red { 'R' } else { 'G' });
    Figure::new(piece, letters, ink(side), Shape::LetteredDisc(char::from(b'0' + digit.get())))
}
