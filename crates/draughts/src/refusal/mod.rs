//! Why a move is illegal.

mod diagnosis;

use alloc::string::String;

use game_core::{Coded, Color};

use crate::{Criterion, Label, Move, messages};

game_core::coded! {
    /// The rule that a move breaks. A code is its variant's name in kebab case. Where another
    /// capture is compulsory, `capture` is such a one, and `text` its plain form.
    ///
    /// ```
    /// use draughts::{Criterion, Game, Position, Refusal, Rules, prelude::*};
    ///
    /// let mut game = Game::new(Position::read_position(Rules::Czech, "W:Wa3,Kh2:Bb4,f4")?);
    /// let error = game.play_text("a3xc5").unwrap_err();
    /// let Some(Refusal::Outranked { by, text, .. }) = error.refusal() else { panic!() };
    /// assert!(*by == Criterion::ByKing && text.starts_with("h2x"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
    #[error("{}", self.to_message())]
    #[doc(alias = "IllegalMove")]
    pub enum Refusal {
        WrongBoard => messages::wrong_board();
        NoPiece { square: Label } => messages::no_piece(square);
        OpponentsPiece { square: Label, turn: Color } => messages::opponents_piece(square, turn);
        /// A piece was picked up that cannot move.
        Immobile { square: Label } => messages::immobile(square);
        Occupied { square: Label } => messages::occupied(square);
        NotDiagonal { from: Label, to: Label } => messages::not_diagonal(from, to);
        ManMovesBackwards { square: Label } => messages::man_moves_backwards(square);
        ManCapturesBackwards { square: Label } => messages::man_captures_backwards(square);
        TooFar { square: Label } => messages::too_far(square);
        PathBlocked { square: Label } => messages::path_blocked(square);
        CaptureRequired { capture: Move, text: String } => messages::capture_required(text);
        /// The majority rule.
        LongerCapture { taken: u32, capture: Move, text: String } =>
            messages::longer_capture(taken, text, capture.captured().len());
        /// The piece could go on, from here or from another landing square.
        UnfinishedCapture { square: Label, capture: Move, text: String } =>
            messages::unfinished_capture(square, text);
        NoSuchCapture { from: Label, to: Label } => messages::no_such_capture(from, to);
        /// `more-valuable-capture`, `king-must-capture`, `more-kings` or `earlier-king`: any priority
        /// but the majority rule.
        Outranked { by: Criterion, capture: Move, text: String } => match by {
            Criterion::MostPieces => messages::capture_required(text),
            Criterion::GreatestValue => messages::more_valuable_capture(text),
            Criterion::ByKing => messages::king_must_capture(text),
            Criterion::MostKings => messages::more_kings(text),
            Criterion::KingsEarliest => messages::earlier_king(text),
        };
        /// On a full board.
        NotStraight { from: Label, to: Label } => messages::not_straight(from, to);
        ManCapturesKing { square: Label } => messages::man_captures_king(square);
        TurnsBack { square: Label } => messages::turns_back(square);
        /// The king had to land directly behind its victim.
        LandsTooFar { square: Label } => messages::lands_too_far(square);
        /// A [`Game`](crate::Game)'s ban on one more quiet move by the same king.
        KingRun { square: Label, moves: u32 } => messages::king_run(square, moves);
        /// The first king has won.
        AlreadyCrowned => messages::already_crowned();
    }
}
