//! How pieces move and capture.

use crate::Priority;

/// How a variant's pieces move and capture.
///
/// In all of them a man steps forwards, or on a [full](crate::Board::full) board sideways too.
/// Capturing is compulsory and must be finished, and the origin is free during a capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Movement {
    /// Whether a man may capture backwards.
    pub men_capture_backwards: bool,
    /// Whether a man may take a king.
    pub men_capture_kings: bool,
    /// Whether pieces on the dark squares also capture along ranks and files, as in Frisian
    /// draughts. The board is then at most 10 × 10.
    pub captures_eight_ways: bool,
    /// Whether a man that touches the last row during a capture goes on as a king. Captures are
    /// then along diagonals only. Otherwise a man is crowned where its move ends.
    pub crowns_in_passing: bool,
    /// How far a king goes.
    pub kings: Kings,
    /// When taken pieces leave the board.
    pub lifting: Lifting,
    /// Which of several captures must be made.
    pub priority: Priority,
}

impl Movement {
    /// Whether it has only the options that tell International, Russian and English draughts apart.
    pub(crate) const fn is_plain(&self) -> bool {
        self.men_capture_kings
            && !self.captures_eight_ways
            && matches!(self.kings, Kings::Step | Kings::Fly)
            && matches!(self.lifting, Lifting::AtEnd)
            && matches!(self.priority.criteria(), [] | [crate::Criterion::MostPieces])
    }
}

/// How far a king goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kings {
    /// One step, or one jump over a neighbour.
    Step,
    /// Any distance. After a jump it lands on any free square beyond, but where it can go on if
    /// there is such a square.
    Fly,
    /// Any distance, but it lands directly behind each piece that it takes.
    FlyAndHalt,
    /// As [`Fly`](Self::Fly), but if its last victim is a king it stops directly behind it.
    FlyAndHaltBehindKing,
}

impl Kings {
    /// Whether a king moves, and reaches a victim, at any distance.
    #[inline(always)]
    pub const fn fly(self) -> bool {
        !matches!(self, Self::Step)
    }
}

/// When taken pieces leave the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Lifting {
    /// When the move ends. Until then they block, and cannot be jumped again.
    AtEnd,
    /// As they are jumped.
    AtOnce,
    /// As they are jumped, but a capture may not turn straight back.
    AtOnceWithoutTurningBack,
}
