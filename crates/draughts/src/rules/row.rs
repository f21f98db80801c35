//! A variant as a row of data.

use boardgeom::Set128;
use game_core::{Coded, Color};

use crate::{Board, Draw, Movement, Names, Square, messages};

/// The definition of a variant: one row of the table of rules.
///
/// To make your own, copy the nearest row, change it, and give it to [`Rules::new`](crate::Rules::new).
///
/// ```
/// use draughts::{Board, Position, Row, Rules, prelude::*};
///
/// static SMALL: Row = {
///     let mut row = *Rules::Frisian.row();
///     row.name = "small-frisian";
///     row.board = Board::dark(6, 6).unwrap();
///     row.rows_of_men = 2;
///     row
/// };
///
/// let start = Position::initial(Rules::new(&SMALL)?);
/// assert_eq!(start.to_string(), "W:W13,14,15,16,17,18:B1,2,3,4,5,6");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(alias = "VariantDefinition")]
#[non_exhaustive]
pub struct Row {
    /// The stable name.
    pub name: &'static str,
    /// The board.
    pub board: Board,
    /// The rows that each side's men fill at the start.
    pub rows_of_men: u8,
    /// The rows that are left empty behind them.
    pub empty_back_rows: u8,
    /// The side that starts.
    pub first_to_move: Color,
    /// How pieces move and capture.
    pub movement: Movement,
    /// How the game is won.
    pub goal: Goal,
    /// How many quiet moves running one king may make while its side has a man, if it is limited.
    pub longest_king_run: Option<u8>,
    /// The draws. Of several that come at once, the first is given.
    pub draws: &'static [Draw],
    /// Whether a draw waits for a claim. Otherwise it is automatic.
    pub draws_are_claimed: bool,
    /// How players name the squares.
    pub names: Names,
    /// The number in PDN's `GameType` tag, its own or its nearest kin's. It is written only where
    /// other programs would play the same moves by it.
    pub game_type: Option<u8>,
    /// What PDN writes between a capture's squares: `x`, `:` or `-`.
    pub capture_sign: char,
    /// Whether PDN writes a win as `2-0`, and not as `1-0`.
    pub wins_score_two: bool,
}

impl Row {
    /// Where a side's men start.
    pub(crate) fn start(&self, side: Color) -> Set128 {
        let is_filled = |square: &Square| {
            let (rank, last) = (square.rank(), self.board.height() - 1);
            let from_back = if side == Color::White { rank } else { last - rank };
            from_back.wrapping_sub(self.empty_back_rows) < self.rows_of_men
        };
        self.board.squares(self.board.all()).filter(is_filled).map(Square::index).collect()
    }

    /// The men that each side starts with.
    pub(crate) fn men(&self) -> u32 {
        self.board.all().len() / u32::from(self.board.height()) * u32::from(self.rows_of_men)
    }
}

/// How a game is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// The side with no move loses.
    LastToMove,
    /// The side with no move wins.
    FirstWithoutMove,
    /// The first king wins, and then there are no moves. Before that, the side with no move loses.
    FirstKing,
}

game_core::coded! {
    /// Why a [`Row`] makes no game. A code is its variant's name in kebab case.
    #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
    #[error("{}", self.to_message())]
    pub enum RowError {
        /// The name is that of a built-in variant, so records would be misread.
        NameTaken => messages::name_taken();
        /// There are none, or they reach beyond the middle of the board.
        MenDoNotFit => messages::men_do_not_fit();
        /// Such captures need the dark squares of at most 10 × 10.
        EightWaysUnfit => messages::eight_ways_unfit();
        /// Off the diagonals, a move's squares would not show whether it crowns.
        CrowningUnfit => messages::crowning_unfit();
        /// The capture sign is none that PDN has.
        UnknownSign => messages::unknown_sign();
    }
}
