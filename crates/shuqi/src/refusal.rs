//! Why a move is illegal.

use alloc::vec::Vec;

use expr_solver::{Mistake, Value};
use game_core::{Argument, Coded};

use crate::{Digit, Direction, Piece, Point, Side, messages};

game_core::coded! {
    /// The rule that a move breaks. Legs count from 1. A code is its variant's name in kebab case.
    #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
    #[error("{}", self.to_message())]
    #[doc(alias = "IllegalMove")]
    pub enum Refusal {
        /// Stop has been called.
        GameOver { caller: Side } => messages::game_over(caller);
        /// The origin is empty.
        NoPiece { from: Point } => messages::no_piece(from);
        /// The piece is the opponent's.
        NotYourPiece { from: Point, piece: Piece } =>
            messages::not_your_piece(from, piece, !piece.side);
        /// The piece ends where it began.
        EndsOnOrigin { from: Point } => messages::ends_on_origin(from);
        /// Nothing is ever captured.
        Occupied { to: Point, piece: Piece } => messages::occupied(to, piece);
        /// No step, hop, span or chain joins the two points.
        NoRoute { from: Point, to: Point } => messages::no_route(from, to);
        /// 五子让位.
        MustYield { side: Side, intruders: u32 } => messages::must_yield(side, intruders);
        /// Stop is called too early.
        CannotStop { side: Side, arrived: u32 } => messages::cannot_stop(side, arrived);
        /// A pass is only for a side that can move no piece.
        CannotPass { side: Side } => messages::cannot_pass(side);
        /// The spoken piece is not in the game.
        NoSuchPiece { piece: Piece } => messages::no_such_piece(piece);
        /// A jump does not land directly behind its last piece.
        WrongLanding { to: Point, landing: Point } => messages::wrong_landing(to, landing);
        /// A span over a lone piece, or a chain over lone pieces alone.
        NoCalculation { digits: Vec<Digit> } => messages::no_calculation(listed(digits));
        /// A chain only goes out and back.
        OneSegmentOnly { digits: Vec<Digit> } => messages::one_segment_only(listed(digits));
        /// A span's digits cannot make the mover's.
        SpanValue { digits: Vec<Digit>, mover: Digit } =>
            messages::span_value(listed(digits), mover);
        /// A chain's segments share no value.
        NoCommonValue { segments: Vec<Vec<Digit>> } => messages::no_common_value(
            Argument::list(segments.iter().map(|it| messages::segment(listed(it)))),
        );
        /// A spoken direction leads off the board.
        OffBoard { leg: usize, from: Point, direction: Direction } =>
            messages::off_board(leg, from, direction.spoken());
        /// No piece lies in a spoken direction.
        NothingToJump { leg: usize, from: Point, direction: Direction } =>
            messages::nothing_to_jump(leg, from, direction.spoken());
        /// The spoken digits are not the next ones in the spoken direction.
        WrongDigits {
            leg: usize,
            from: Point,
            direction: Direction,
            said: Vec<Digit>,
            ahead: Vec<Digit>,
        } => messages::wrong_digits(leg, from, direction.spoken(), listed(said), listed(ahead));
        /// A leg without a direction fits none.
        NoSuchSegment { leg: usize, from: Point, said: Vec<Digit> } =>
            messages::no_such_segment(leg, from);
        /// The point behind the spoken pieces is taken, or is off the board.
        NoLanding { leg: usize, from: Point, direction: Direction } =>
            messages::no_landing(leg, from, direction.spoken());
        /// 邻 is spoken where there is no hop.
        NoHop { from: Point, direction: Direction } => messages::no_hop(from, direction.spoken());
        /// 移 is spoken as one leg of several.
        StepInChain { leg: usize } => messages::step_in_chain(leg);
        /// So many digits or directions are left out that the routes cannot all be tried.
        TooVague => messages::too_vague();
        /// An equation uses the digit of the piece that moves.
        UsesMover { leg: usize, mover: Digit } => messages::uses_mover(leg, mover);
        /// An equation is wrong. The code is that of its first mistake.
        Equation { leg: usize, digits: Vec<Digit>, mistakes: Vec<Mistake> } => messages::equation(
            leg,
            listed(digits),
            Argument::list(mistakes.iter().map(Mistake::to_message)),
        ), code = mistakes.first().map_or("equation", Mistake::code);
        /// A true equation does not make the mover's digit in a span, or the others' value in a chain.
        WrongValue { leg: usize, made: Value, wanted: Value } =>
            messages::wrong_value(leg, made, wanted);
        /// A leg without an equation cannot make the value of those with one.
        CannotMake { leg: usize, digits: Vec<Digit>, wanted: Value } =>
            messages::cannot_make(leg, listed(digits), wanted);
        /// In a competition, a move is not spoken.
        MissingRoute => messages::missing_route();
        /// An equation is left out in a competition, or where it is too hard to find.
        MissingEquation { leg: usize, digits: Vec<Digit> } =>
            messages::missing_equation(leg, listed(digits));
        /// A word is written with another character of the same sound.
        WrongCharacter { written: char, meant: char } => messages::wrong_character(written, meant);
    }
}

/// Digits for a message. Of more than a line can hold, it gives the first.
pub(crate) fn listed(digits: &[Digit]) -> Argument {
    const SHOWN: usize = 12;
    let shown = digits.iter().take(SHOWN).map(|&digit| Argument::from(digit));
    Argument::list(shown.chain((digits.len() > SHOWN).then(|| "…".into())))
}
