//! A board with its pieces, whatever the game.

use game_core::{Named, Placed, PlacedPiece, Side, Tabletop};

/// Where something stands, with `y` upwards and one unit between neighbours.
pub(crate) type Place = (f32, f32);

/// A board with its pieces.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scene {
    /// What the pieces stand on.
    pub surface: Surface,
    /// The points where a piece can stand.
    pub spots: Vec<Spot>,
    /// The names of the columns, each at its `x`.
    pub columns: Vec<(f32, String)>,
    /// The names of the rows, each at its `y`.
    pub rows: Vec<(f32, String)>,
}

impl Scene {
    /// A scene whose columns and rows have no names.
    pub fn new(surface: Surface, spots: impl IntoIterator<Item = Spot>) -> Self {
        Self { surface, spots: spots.into_iter().collect(), columns: Vec::new(), rows: Vec::new() }
    }

    /// A position's pieces as white and black discs, on the points and at the places given.
    pub fn of_discs<P: Tabletop>(
        position: &P,
        surface: Surface,
        places: impl IntoIterator<Item = (P::Point, (f32, f32))>,
    ) -> Self {
        let disc = |Placed { side, kind, .. }: PlacedPiece<P>| {
            let (letter, ink) = [('w', Ink::White), ('b', Ink::Black)][side.index()];
            Figure::new(format!("{} {}", side.name(), kind.name()), letter, ink, Shape::Disc)
        };
        let spot = |(point, place)| Spot::new(point, place, position.placed_on(point).map(disc));
        Self::new(surface, places.into_iter().map(spot))
    }

    /// Names the columns of a square board from `a`, and its rows from `1`.
    #[must_use]
    pub fn with_files_and_ranks(mut self, width: u8) -> Self {
        self.columns = (0..width).zip('a'..='z').map(|(x, file)| (x.into(), file.into())).collect();
        self.rows = (0..width).map(|y| (y.into(), (y + 1).to_string())).collect();
        self
    }

    /// The lower left and the upper right of the spots.
    pub(crate) fn bounds(&self) -> (Place, Place) {
        let corner = |pick: fn(f32, f32) -> f32| {
            let places = self.spots.iter().map(|spot| spot.place);
            places.reduce(|a, b| (pick(a.0, b.0), pick(a.1, b.1))).unwrap_or_default()
        };
        (corner(f32::min), corner(f32::max))
    }

    /// Turns the board half round.
    pub(crate) fn turn(&mut self) {
        let (low, high) = self.bounds();
        let (x_sum, y_sum) = (low.0 + high.0, low.1 + high.1);
        for spot in &mut self.spots {
            spot.place = (x_sum - spot.place.0, y_sum - spot.place.1);
        }
        self.columns.iter_mut().for_each(|column| column.0 = x_sum - column.0);
        self.rows.iter_mut().for_each(|row| row.0 = y_sum - row.0);
    }
}

/// What the pieces stand on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Surface {
    /// Light and dark squares, with a dark one at the lower left.
    Squares,
    /// Lines, which join the spots that are one unit apart.
    Lines,
}

/// A point of the board.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spot {
    /// Its name in the game's notation.
    pub name: String,
    /// Another name that it answers to.
    pub alias: Option<String>,
    /// Where it is, with `y` upwards and one unit between neighbours.
    pub place: (f32, f32),
    /// The number printed on it.
    pub number: Option<u8>,
    /// The colour of the side whose camp it is in.
    pub camp: Option<Ink>,
    /// The piece on it.
    pub figure: Option<Figure>,
}

impl Spot {
    /// A plain point, perhaps with a piece.
    pub fn new(name: impl ToString, place: (f32, f32), figure: Option<Figure>) -> Self {
        Self { name: name.to_string(), alias: None, place, number: None, camp: None, figure }
    }
}

/// How a piece looks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Figure {
    /// What it is, such as `white pawn`.
    pub name: String,
    /// One or two ASCII characters for a terminal.
    pub letters: String,
    /// Its colour.
    pub ink: Ink,
    /// Its shape.
    pub shape: Shape,
}

impl Figure {
    /// A figure.
    pub fn new(name: impl ToString, letters: impl ToString, ink: Ink, shape: Shape) -> Self {
        Self { name: name.to_string(), letters: letters.to_string(), ink, shape }
    }
}

/// The colour of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Ink {
    White,
    Black,
    Red,
    Green,
}

impl From<game_core::Color> for Ink {
    fn from(color: game_core::Color) -> Self {
        match color {
            game_core::Color::White => Self::White,
            game_core::Color::Black => Self::Black,
        }
    }
}

/// The shape of a piece: a disc, perhaps with something on it, or a chessman.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Shape {
    Disc,
    CrownedDisc,
    LetteredDisc(char),
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}
