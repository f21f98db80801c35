//! A board with its pieces, whatever the game.

use game_core::{Named, Placed, PlacedPiece, Side, Tabletop};

/// Where something stands, with `y` upwards and one unit between neighbours.
pub(crate) type Place = (f32, f32);

/// From the last row to the pockets, with room for the names of the columns between them.
const POCKET_DISTANCE: f32 = 1.42;

/// A board with its pieces.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scene {
    /// What the pieces stand on.
    pub surface: Surface,
    /// The points where a piece can stand, and any pockets.
    pub spots: Vec<Spot>,
    /// The names of the columns, each at its `x`.
    pub columns: Vec<(f32, String)>,
    /// The names of the rows, each at its `y`.
    pub rows: Vec<(f32, String)>,
    /// The checks that each side has yet to give, in a game that counts them.
    pub tallies: Vec<Tally>,
}

impl Scene {
    /// A scene whose columns and rows have no names.
    pub fn new(surface: Surface, spots: impl IntoIterator<Item = Spot>) -> Self {
        let spots = spots.into_iter().collect();
        Self { surface, spots, columns: Vec::new(), rows: Vec::new(), tallies: Vec::new() }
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

    /// Adds a row of pockets below the board, and one above it. Each pocket has the name of its
    /// point, its kind of piece, and how many of them it holds.
    #[must_use]
    pub fn with_pockets(mut self, pockets: [Vec<(String, Figure, u8)>; 2]) -> Self {
        let (low, high) = self.bounds();
        for (row, y) in pockets.into_iter().zip([low.1 - POCKET_DISTANCE, high.1 + POCKET_DISTANCE])
        {
            let left = (low.0 + high.0 + 1.0 - row.len() as f32) / 2.0;
            self.spots.extend(row.into_iter().enumerate().map(|(index, (name, figure, count))| {
                Spot {
                    count: Some(count),
                    ..Spot::new(name, (left + index as f32, y), Some(figure))
                }
            }));
        }
        self
    }

    /// Adds the checks that remain to the side at the bottom, and to the side at the top.
    #[must_use]
    pub fn with_tallies(mut self, tallies: [(Ink, u8); 2]) -> Self {
        let (low, high) = self.bounds();
        let tally = |((ink, count), y)| Tally { y, ink, count };
        self.tallies = tallies.into_iter().zip([low.1, high.1]).map(tally).collect();
        self
    }

    /// The spots but for the pockets.
    pub(crate) fn board(&self) -> impl Iterator<Item = &Spot> {
        self.spots.iter().filter(|spot| spot.count.is_none())
    }

    /// The lower left and the upper right of the board.
    pub(crate) fn bounds(&self) -> (Place, Place) {
        let corner = |pick: fn(f32, f32) -> f32| {
            let places = self.board().map(|spot| spot.place);
            places.reduce(|a, b| (pick(a.0, b.0), pick(a.1, b.1))).unwrap_or_default()
        };
        (corner(f32::min), corner(f32::max))
    }

    /// Turns the board half round.
    pub(crate) fn turn(&mut self) {
        let (low, high) = self.bounds();
        let (x_sum, y_sum) = (low.0 + high.0, low.1 + high.1);
        for spot in &mut self.spots {
            // Pockets change ends, but keep their order.
            let x = if spot.count.is_some() { spot.place.0 } else { x_sum - spot.place.0 };
            spot.place = (x, y_sum - spot.place.1);
        }
        self.tallies.iter_mut().for_each(|tally| tally.y = y_sum - tally.y);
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

/// A point of the board, or a pocket beside it.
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
    /// The piece on it. A pocket has its kind of piece even while it is empty.
    pub figure: Option<Figure>,
    /// How many pieces it holds, if it is a pocket.
    pub count: Option<u8>,
}

impl Spot {
    /// A plain point, perhaps with a piece.
    pub fn new(name: impl ToString, place: (f32, f32), figure: Option<Figure>) -> Self {
        let name = name.to_string();
        Self { name, alias: None, place, number: None, camp: None, figure, count: None }
    }

    /// The piece that is there to be taken up.
    pub(crate) fn piece(&self) -> Option<&Figure> {
        self.figure.as_ref().filter(|_| self.count != Some(0))
    }
}

/// The checks that a side has yet to give. Each is drawn as a `+`, to the right of the board.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tally {
    /// The side's home row.
    pub y: f32,
    /// The side's colour.
    pub ink: Ink,
    /// How many remain.
    pub count: u8,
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
