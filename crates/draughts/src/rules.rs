//! The five variants that fit in one machine word.

use game_core::Color;

use crate::variants::Variant;
use crate::{BoardSize, Label, Square};

/// A variant that the crate's root plays. [`Variant`] has them all.
///
/// ```
/// use draughts::{Position, Rules, prelude::*};
///
/// // The man reaches the last row on d8. Only in Russian draughts does it go on as a king.
/// let fen = "W:Wb6:Bc7,f6";
/// assert!(Position::read_position(Rules::Russian, fen)?.read_move("b6xh4").is_ok());
/// assert!(Position::read_position(Rules::Brazilian, fen)?.read_move("b6xh4").is_err());
///
/// assert_eq!("checkers".parse::<Rules>()?, Rules::English);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// 10 × 10, with flying kings. The capture that takes most is compulsory.
    #[default]
    International,
    /// The international moves on 8 × 8, with the draws of international 64-square events.
    Brazilian,
    /// 8 × 8, with flying kings and a free choice of capture. A man is crowned in mid-capture.
    Russian,
    /// 8 × 8. Men capture forwards only, kings move one step, and Black starts.
    #[doc(alias = "checkers")]
    English,
    /// [`Brazilian`](Self::Brazilian), with the draws of Brazil's own confederation.
    BrazilianCbd,
}

game_core::names!(Rules, "draughts variant" in "draughts.rules" {
    International => "international" | "draughts": "International draughts", "国际跳棋";
    Brazilian => "brazilian": "Brazilian draughts", "巴西跳棋";
    Russian => "russian": "Russian draughts", "俄罗斯跳棋";
    English => "english" | "checkers": "English draughts", "英式跳棋";
    BrazilianCbd => "brazilian-cbd": "Brazilian draughts (CBD)", "巴西跳棋（CBD）";
});

impl Rules {
    /// The same among all variants, with its row of rules.
    #[inline]
    pub const fn variant(self) -> Variant {
        <Variant as game_core::Named>::ALL[self as usize]
    }

    /// The board that the variant is played on.
    #[inline]
    pub const fn board(self) -> BoardSize {
        match self {
            Self::International => BoardSize::Ten,
            Self::Brazilian | Self::Russian | Self::English | Self::BrazilianCbd => {
                BoardSize::Eight
            }
        }
    }

    /// The side that starts.
    pub const fn first_to_move(self) -> Color {
        self.variant().row().first_to_move
    }

    /// Whether a man may capture backwards.
    #[inline]
    pub const fn men_capture_backwards(self) -> bool {
        self.variant().row().movement.men_capture_backwards
    }

    /// Whether a king moves and captures at any distance.
    #[inline]
    pub const fn kings_fly(self) -> bool {
        self.variant().row().movement.kings.fly()
    }

    /// Whether only the captures that take most pieces are legal. A king counts as one piece.
    #[inline]
    pub const fn must_take_most(self) -> bool {
        self.variant().row().movement.priority.counts_pieces()
    }

    /// Whether a man that touches the last row during a capture goes on as a king.
    #[inline]
    pub const fn crowns_in_passing(self) -> bool {
        self.variant().row().movement.crowns_in_passing
    }

    /// A square under the name that this variant's players use.
    pub const fn label(self, square: Square) -> Label {
        Label { square, is_numeric: self.variant().row().names.are_numbers() }
    }
}
