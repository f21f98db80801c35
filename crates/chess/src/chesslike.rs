//! What chess and its variants share.

use game_core::Position as _;

use crate::{Bitboard, Move, Position, Refusal};

/// How a variant bends the moves of chess, for the generator and the judge.
#[derive(Clone, Copy)]
pub(crate) struct Laws {
    /// The squares on which the mover's king cannot be attacked.
    pub sanctuary: Bitboard,
    pub doubles_from_first_rank: bool,
}

impl Laws {
    pub const CHESS: Self = Self { sanctuary: Bitboard::EMPTY, doubles_from_first_rank: false };
}

/// A position of chess or of a variant, as the notation, the clicks and the remarks see it.
pub(crate) trait Chesslike {
    /// Its board, turn and rights. Whether a move is legal is not for this to say.
    fn chess(&self) -> &Position;

    fn judge(&self, mv: Move) -> Result<(), Refusal>;

    fn allows(&self, mv: Move) -> bool {
        self.judge(mv).is_ok()
    }

    fn checkers(&self) -> Bitboard;

    /// The `+` or `#` of the move that led here.
    fn sign(&self) -> Option<char>;

    fn sign_after(&self, mv: Move) -> Option<char>;
}

impl Chesslike for Position {
    fn chess(&self) -> &Position {
        self
    }

    fn judge(&self, mv: Move) -> Result<(), Refusal> {
        self.judge_under(Laws::CHESS, mv)
    }

    fn allows(&self, mv: Move) -> bool {
        self.is_legal(mv)
    }

    fn checkers(&self) -> Bitboard {
        self.checkers()
    }

    fn sign(&self) -> Option<char> {
        self.is_check().then(|| if self.has_moves() { '+' } else { '#' })
    }

    fn sign_after(&self, mv: Move) -> Option<char> {
        self.after_unchecked(mv).sign()
    }
}
