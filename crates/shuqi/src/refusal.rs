//! Why a move is illegal.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use expr_solver::{Mistake, Value};
use game_core::Coded;

use crate::{Digit, Direction, Piece, Point, Side};

/// The rule that a move breaks. Legs count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Refusal {
    /// Stop has been called.
    #[error("the game is over: {caller} has called stop")]
    GameOver { caller: Side },
    /// The origin is empty.
    #[error("there is no piece on {from}")]
    NoPiece { from: Point },
    /// The piece is the opponent's.
    #[error("{from} holds {piece}, and it is {}'s turn", !piece.side)]
    NotYourPiece { from: Point, piece: Piece },
    /// The piece ends where it began.
    #[error("a move may not end on its origin, {from}")]
    EndsOnOrigin { from: Point },
    /// Nothing is ever captured.
    #[error("a move ends on an empty point, and {to} holds {piece}")]
    Occupied { to: Point, piece: Piece },
    /// No step, hop, span or chain joins the two points.
    #[error("no step, hop, span or chain leads from {from} to {to}")]
    NoRoute { from: Point, to: Point },
    /// 五子让位.
    #[error(
        "{intruders} opposing pieces stand in {side}'s camp, so the move must leave it an empty point"
    )]
    MustYield { side: Side, intruders: u32 },
    /// Stop is called too early.
    #[error("stop needs all ten pieces in the far camp, and {side} has {arrived} there")]
    CannotStop { side: Side, arrived: u32 },
    /// A pass is only for a side that can move no piece.
    #[error("{side} can move a piece, and may not pass")]
    CannotPass { side: Side },
    /// The spoken piece is not in the game.
    #[error("{piece} is not on the board")]
    NoSuchPiece { piece: Piece },
    /// A jump does not land directly behind its last piece.
    #[error("this lands on {landing}, not {to}: a jump ends directly behind its last piece")]
    WrongLanding { to: Point, landing: Point },
    /// A span over a lone piece, or a chain over lone pieces alone.
    #[error(
        "a span or a chain needs a segment of two or more pieces, and there is nothing to work out over {}",
        Spaced(digits)
    )]
    NoCalculation { digits: Vec<Digit> },
    /// A chain only goes out and back.
    #[error(
        "a chain needs two different segments, and this only goes out and back over {}",
        Spaced(digits)
    )]
    OneSegmentOnly { digits: Vec<Digit> },
    /// A span's digits cannot make the mover's.
    #[error("a span must make the mover's digit, and {} cannot make {mover}", Spaced(digits))]
    SpanValue { digits: Vec<Digit>, mover: Digit },
    /// A chain's segments share no value.
    #[error("a chain's segments must share a value, and these share none: {}", joined(segments.iter().map(|digits| Spaced(digits))))]
    NoCommonValue { segments: Vec<Vec<Digit>> },
    /// A spoken direction leads off the board.
    #[error("leg {leg}: {} from {from} leaves the board", direction.spoken())]
    OffBoard { leg: usize, from: Point, direction: Direction },
    /// No piece lies in a spoken direction.
    #[error("leg {leg}: there is no piece to jump {} from {from}", direction.spoken())]
    NothingToJump { leg: usize, from: Point, direction: Direction },
    /// The spoken digits are not the next ones in the spoken direction.
    #[error("leg {leg}: {} from {from} lie {}, not {}", direction.spoken(), Spaced(ahead), Spaced(said))]
    WrongDigits {
        leg: usize,
        from: Point,
        direction: Direction,
        said: Vec<Digit>,
        ahead: Vec<Digit>,
    },
    /// A leg without a direction fits none.
    #[error("leg {leg}: no direction from {from} fits what was said")]
    NoSuchSegment { leg: usize, from: Point, said: Vec<Digit> },
    /// The point behind the spoken pieces is taken, or is off the board.
    #[error("leg {leg}: {} from {from} there is no empty point directly behind those pieces", direction.spoken())]
    NoLanding { leg: usize, from: Point, direction: Direction },
    /// 邻 is spoken where there is no hop.
    #[error("a hop needs an adjacent piece with an empty point behind it, and {} from {from} there is none", direction.spoken())]
    NoHop { from: Point, direction: Direction },
    /// 移 is spoken as one leg of several.
    #[error("leg {leg}: a step is a whole move, and cannot be part of a chain")]
    StepInChain { leg: usize },
    /// So many digits or directions are left out that the routes cannot all be tried.
    #[error("too many routes fit: say each leg's direction and digits")]
    TooVague,
    /// An equation uses the digit of the piece that moves.
    #[error("leg {leg}: the mover's own {mover} takes no part in the equation")]
    UsesMover { leg: usize, mover: Digit },
    /// An equation is wrong. The code is that of its first mistake.
    #[error("leg {leg}, over {}: {}", Spaced(digits), joined(mistakes.iter()))]
    Equation { leg: usize, digits: Vec<Digit>, mistakes: Vec<Mistake> },
    /// A true equation does not make the mover's digit in a span, or the others' value in a chain.
    #[error("leg {leg} makes {made}, and must make {wanted}")]
    WrongValue { leg: usize, made: Value, wanted: Value },
    /// A leg without an equation cannot make the value of those with one.
    #[error("leg {leg}: {} cannot make {wanted}, as the other legs do", Spaced(digits))]
    CannotMake { leg: usize, digits: Vec<Digit>, wanted: Value },
    /// In a competition, a move is not spoken.
    #[error("the route was not spoken")]
    MissingRoute,
    /// An equation is left out in a competition, or where it is too hard to find.
    #[error("leg {leg}: the equation over {} was not spoken", Spaced(digits))]
    MissingEquation { leg: usize, digits: Vec<Digit> },
}

impl Coded for Refusal {
    fn code(&self) -> &'static str {
        match self {
            Self::GameOver { .. } => "game-over",
            Self::NoPiece { .. } => "no-piece",
            Self::NotYourPiece { .. } => "not-your-piece",
            Self::EndsOnOrigin { .. } => "ends-on-origin",
            Self::Occupied { .. } => "occupied",
            Self::NoRoute { .. } => "no-route",
            Self::MustYield { .. } => "must-yield",
            Self::CannotStop { .. } => "cannot-stop",
            Self::CannotPass { .. } => "cannot-pass",
            Self::NoSuchPiece { .. } => "no-such-piece",
            Self::WrongLanding { .. } => "wrong-landing",
            Self::NoCalculation { .. } => "no-calculation",
            Self::OneSegmentOnly { .. } => "one-segment-only",
            Self::SpanValue { .. } => "span-value",
            Self::NoCommonValue { .. } => "no-common-value",
            Self::OffBoard { .. } => "off-board",
            Self::NothingToJump { .. } => "nothing-to-jump",
            Self::WrongDigits { .. } => "wrong-digits",
            Self::NoSuchSegment { .. } => "no-such-segment",
            Self::NoLanding { .. } => "no-landing",
            Self::NoHop { .. } => "no-hop",
            Self::StepInChain { .. } => "step-in-chain",
            Self::TooVague => "too-vague",
            Self::UsesMover { .. } => "uses-mover",
            Self::Equation { mistakes, .. } => mistakes.first().map_or("equation", Mistake::code),
            Self::WrongValue { .. } => "wrong-value",
            Self::CannotMake { .. } => "cannot-make",
            Self::MissingRoute => "missing-route",
            Self::MissingEquation { .. } => "missing-equation",
        }
    }
}

/// Digits with a space between each two. Of more than a line can hold, it shows the first.
pub(crate) struct Spaced<'a>(pub(crate) &'a [Digit]);

impl fmt::Display for Spaced<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN: usize = 12;
        let digits: Vec<_> = self.0.iter().take(SHOWN).map(ToString::to_string).collect();
        write!(f, "{}{}", digits.join(" "), if self.0.len() > SHOWN { " …" } else { "" })
    }
}

fn joined(items: impl Iterator<Item = impl ToString>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join("; ")
}
