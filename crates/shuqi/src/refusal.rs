//! Why a move is illegal.

use alloc::vec::Vec;

use expr_solver::{Mistake, Value};
use game_core::{Argument, Coded, Message};

use crate::{Digit, Direction, Piece, Point, Side, messages};

/// The rule that a move breaks. Legs count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
#[doc(alias = "IllegalMove")]
pub enum Refusal {
    /// Stop has been called.
    GameOver { caller: Side },
    /// The origin is empty.
    NoPiece { from: Point },
    /// The piece is the opponent's.
    NotYourPiece { from: Point, piece: Piece },
    /// The piece ends where it began.
    EndsOnOrigin { from: Point },
    /// Nothing is ever captured.
    Occupied { to: Point, piece: Piece },
    /// No step, hop, span or chain joins the two points.
    NoRoute { from: Point, to: Point },
    /// 五子让位.
    MustYield { side: Side, intruders: u32 },
    /// Stop is called too early.
    CannotStop { side: Side, arrived: u32 },
    /// A pass is only for a side that can move no piece.
    CannotPass { side: Side },
    /// The spoken piece is not in the game.
    NoSuchPiece { piece: Piece },
    /// A jump does not land directly behind its last piece.
    WrongLanding { to: Point, landing: Point },
    /// A span over a lone piece, or a chain over lone pieces alone.
    NoCalculation { digits: Vec<Digit> },
    /// A chain only goes out and back.
    OneSegmentOnly { digits: Vec<Digit> },
    /// A span's digits cannot make the mover's.
    SpanValue { digits: Vec<Digit>, mover: Digit },
    /// A chain's segments share no value.
    NoCommonValue { segments: Vec<Vec<Digit>> },
    /// A spoken direction leads off the board.
    OffBoard { leg: usize, from: Point, direction: Direction },
    /// No piece lies in a spoken direction.
    NothingToJump { leg: usize, from: Point, direction: Direction },
    /// The spoken digits are not the next ones in the spoken direction.
    WrongDigits {
        leg: usize,
        from: Point,
        direction: Direction,
        said: Vec<Digit>,
        ahead: Vec<Digit>,
    },
    /// A leg without a direction fits none.
    NoSuchSegment { leg: usize, from: Point, said: Vec<Digit> },
    /// The point behind the spoken pieces is taken, or is off the board.
    NoLanding { leg: usize, from: Point, direction: Direction },
    /// 邻 is spoken where there is no hop.
    NoHop { from: Point, direction: Direction },
    /// 移 is spoken as one leg of several.
    StepInChain { leg: usize },
    /// So many digits or directions are left out that the routes cannot all be tried.
    TooVague,
    /// An equation uses the digit of the piece that moves.
    UsesMover { leg: usize, mover: Digit },
    /// An equation is wrong. The code is that of its first mistake.
    Equation { leg: usize, digits: Vec<Digit>, mistakes: Vec<Mistake> },
    /// A true equation does not make the mover's digit in a span, or the others' value in a chain.
    WrongValue { leg: usize, made: Value, wanted: Value },
    /// A leg without an equation cannot make the value of those with one.
    CannotMake { leg: usize, digits: Vec<Digit>, wanted: Value },
    /// In a competition, a move is not spoken.
    MissingRoute,
    /// An equation is left out in a competition, or where it is too hard to find.
    MissingEquation { leg: usize, digits: Vec<Digit> },
    /// A word is written with another character of the same sound.
    WrongCharacter { written: char, meant: char },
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
            Self::WrongCharacter { .. } => "wrong-character",
            Self::MissingRoute => "missing-route",
            Self::MissingEquation { .. } => "missing-equation",
        }
    }

    fn to_message(&self) -> Message {
        match self.clone() {
            Self::GameOver { caller } => messages::game_over(caller),
            Self::NoPiece { from } => messages::no_piece(from),
            Self::NotYourPiece { from, piece } => {
                messages::not_your_piece(from, piece, !piece.side)
            }
            Self::EndsOnOrigin { from } => messages::ends_on_origin(from),
            Self::Occupied { to, piece } => messages::occupied(to, piece),
            Self::NoRoute { from, to } => messages::no_route(from, to),
            Self::MustYield { side, intruders } => messages::must_yield(side, intruders),
            Self::CannotStop { side, arrived } => messages::cannot_stop(side, arrived),
            Self::CannotPass { side } => messages::cannot_pass(side),
            Self::NoSuchPiece { piece } => messages::no_such_piece(piece),
            Self::WrongLanding { to, landing } => messages::wrong_landing(to, landing),
            Self::NoCalculation { digits } => messages::no_calculation(listed(&digits)),
            Self::OneSegmentOnly { digits } => messages::one_segment_only(listed(&digits)),
            Self::SpanValue { digits, mover } => messages::span_value(listed(&digits), mover),
            Self::NoCommonValue { segments } => messages::no_common_value(Argument::list(
                segments.iter().map(|it| messages::segment(listed(it))),
            )),
            Self::OffBoard { leg, from, direction } => {
                messages::off_board(leg, from, direction.spoken())
            }
            Self::NothingToJump { leg, from, direction } => {
                messages::nothing_to_jump(leg, from, direction.spoken())
            }
            Self::WrongDigits { leg, from, direction, said, ahead } => {
                messages::wrong_digits(leg, from, direction.spoken(), listed(&said), listed(&ahead))
            }
            Self::NoSuchSegment { leg, from, .. } => messages::no_such_segment(leg, from),
            Self::NoLanding { leg, from, direction } => {
                messages::no_landing(leg, from, direction.spoken())
            }
            Self::NoHop { from, direction } => messages::no_hop(from, direction.spoken()),
            Self::StepInChain { leg } => messages::step_in_chain(leg),
            Self::TooVague => messages::too_vague(),
            Self::UsesMover { leg, mover } => messages::uses_mover(leg, mover),
            Self::Equation { leg, digits, mistakes } => messages::equation(
                leg,
                listed(&digits),
                Argument::list(mistakes.iter().map(Mistake::to_message)),
            ),
            Self::WrongValue { leg, made, wanted } => messages::wrong_value(leg, made, wanted),
            Self::CannotMake { leg, digits, wanted } => {
                messages::cannot_make(leg, listed(&digits), wanted)
            }
            Self::MissingRoute => messages::missing_route(),
            Self::MissingEquation { leg, digits } => {
                messages::missing_equation(leg, listed(&digits))
            }
            Self::WrongCharacter { written, meant } => messages::wrong_character(written, meant),
        }
    }
}

/// Digits for a message. Of more than a line can hold, it gives the first.
pub(crate) fn listed(digits: &[Digit]) -> Argument {
    const SHOWN: usize = 12;
    let shown = digits.iter().take(SHOWN).map(|&digit| Argument::from(digit));
    Argument::list(shown.chain((digits.len() > SHOWN).then(|| "…".into())))
}
