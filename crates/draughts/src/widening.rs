//! Between the root's types and those of [`variants`], which hold the rules of text, refusals and
//! history for both. On the root's two boards the bits are the same.

use alloc::string::String;

use game_core::{Color, Named};

use crate::geometry::{Bits, low};
use crate::variants::{self, Names, Variant};
use crate::{BoardSize, Fault, Hop, Label, Move, Position, Refusal, Route, Rules, Square};

/// Back to a root type, for a value that was made from such.
pub trait Narrow<Root> {
    fn narrow(self) -> Root;
}

macro_rules! unchanged {
    ($($type:ty),+) => {$(
        impl Narrow<Self> for $type {
            fn narrow(self) -> Self {
                self
            }
        }
    )+};
}

unchanged!(Color, String, u32);

impl TryFrom<Variant> for Rules {
    /// A variant that the root's types cannot play.
    type Error = Variant;

    fn try_from(variant: Variant) -> Result<Self, Variant> {
        Self::ALL.iter().copied().find(|rules| rules.variant() == variant).ok_or(variant)
    }
}

impl BoardSize {
    fn of(board: variants::Board) -> Self {
        if board == Self::Ten.widen() { Self::Ten } else { Self::Eight }
    }
}

impl From<Square> for variants::Square {
    fn from(square: Square) -> Self {
        square.widen()
    }
}

impl Narrow<Square> for variants::Square {
    fn narrow(self) -> Square {
        Square::new(BoardSize::of(self.board()), self.index())
    }
}

impl From<Label> for variants::Label {
    fn from(label: Label) -> Self {
        let names = Names::FromTopLeft.as_numbers(label.is_numeric);
        Self { square: label.square.widen(), names }
    }
}

impl Narrow<Label> for variants::Label {
    fn narrow(self) -> Label {
        Label { square: self.square.narrow(), is_numeric: self.names.are_numbers() }
    }
}

impl From<Move> for variants::Move {
    #[inline]
    fn from(mv: Move) -> Self {
        let (from, to, captured) = mv.step();
        Self::from_step(mv.board().widen(), (from, to, captured.widen()))
    }
}

impl TryFrom<variants::Move> for Move {
    /// A move on another board, or one that takes a piece on the edge.
    type Error = variants::Move;

    fn try_from(mv: variants::Move) -> Result<Self, variants::Move> {
        let board = BoardSize::of(mv.board()).widen();
        let fits = board == mv.board() && mv.captured().is_subset(board.geometry().interior);
        if fits { Ok(mv.narrow()) } else { Err(mv) }
    }
}

impl Narrow<Move> for variants::Move {
    fn narrow(self) -> Move {
        let (from, to, captured) = self.step();
        Move::from_step(BoardSize::of(self.board()), (from, to, low(captured)))
    }
}

impl Narrow<Hop> for variants::Hop {
    fn narrow(self) -> Hop {
        Hop { captured: self.captured.map(Narrow::narrow), landing: self.landing.narrow() }
    }
}

impl Narrow<Route> for &variants::Route {
    fn narrow(self) -> Route {
        let mut route = Route::starting_at(self.from().narrow());
        self.hops().iter().for_each(|hop| route.push(hop.narrow()));
        route
    }
}

impl From<Position> for variants::Position {
    #[inline]
    fn from(position: Position) -> Self {
        position.widen()
    }
}

impl TryFrom<variants::Position> for Position {
    /// A variant that the root's types cannot play.
    type Error = Variant;

    fn try_from(position: variants::Position) -> Result<Self, Variant> {
        Ok(Self::narrow(position.variant.try_into()?, &position))
    }
}

impl Position {
    #[inline]
    pub(crate) fn widen(&self) -> variants::Position {
        let pieces = self.pieces.map(Bits::widen);
        variants::Position::new(self.rules.variant(), pieces, self.turn, self.counters)
    }

    pub(crate) fn narrow(rules: Rules, position: &variants::Position) -> Self {
        let variants::Position { pieces, turn, counters, .. } = *position;
        Self { pieces: pieces.map(low), rules, turn, counters }
    }
}

/// Converts an enum both ways, given the cases that the root's five variants can meet.
macro_rules! mirrored {
    ($name:ident: $($case:ident $({ $($field:ident),+ })?),+) => {
        impl From<$name> for variants::$name {
            fn from(value: $name) -> Self {
                match value {
                    $($name::$case $({ $($field),+ })? => Self::$case $({ $($field: $field.into()),+ })?,)+
                }
            }
        }

        impl Narrow<$name> for variants::$name {
            fn narrow(self) -> $name {
                match self {
                    $(Self::$case $({ $($field),+ })? => $name::$case $({ $($field: $field.narrow()),+ })?,)+
                    #[allow(unreachable_patterns)]
                    other => unreachable!("{other:?} needs a rule that no `Rules` has"),
                }
            }
        }
    };
}

mirrored! {
    Refusal: WrongBoard, NoPiece { square }, OpponentsPiece { square, turn }, Immobile { square },
    Occupied { square }, NotDiagonal { from, to }, ManMovesBackwards { square },
    ManCapturesBackwards { square }, TooFar { square }, PathBlocked { square },
    CaptureRequired { capture, text }, LongerCapture { taken, capture, text },
    UnfinishedCapture { square, capture, text }, NoSuchCapture { from, to }
}

mirrored! {
    Fault: OffBoard { square }, DoubledSquare { square }, UncrownedMan { side, square },
    TooManyPieces { side, count, most }, EmptyBoard
}
