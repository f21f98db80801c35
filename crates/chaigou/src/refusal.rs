//! Why a move is illegal.

use game_core::Coded;

use crate::{Move, Point, Position, Side};

/// The rule or the ban that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message shows what its fields mean")]
pub enum Refusal {
    /// `no-villagers`
    #[error("no villager is left, so the game is over")]
    NoVillagers,
    /// `off-board`
    #[error("{point} is not on this board")]
    OffBoard { point: Point },
    /// `no-piece`
    #[error("there is no piece on {point}")]
    NoPiece { point: Point },
    /// `opponents-piece`
    #[error("the {turn} are to move, and the piece on {point} is not theirs")]
    OpponentsPiece { point: Point, turn: Side },
    /// `not-in-line`
    #[error("a piece moves along a line, and none leads from {from} to {to}")]
    NotInLine { from: Point, to: Point },
    /// `too-far`
    #[error("a piece moves one step, unless it is a jackal that captures over one empty point")]
    TooFar { from: Point, to: Point },
    /// `occupied`
    #[error("a step ends on an empty point, and {point} is occupied")]
    Occupied { point: Point },
    /// `path-blocked`
    #[error("a jackal captures over an empty point, and {point} is occupied")]
    PathBlocked { point: Point },
    /// `nothing-to-capture`
    #[error("a jackal leaps only to capture, and there is no villager on {point}")]
    NothingToCapture { point: Point },
    /// `last-villager-captured`: ban 6.
    #[error("ban 6: the last villager, on {villager}, cannot be captured, only trapped")]
    LastVillagerCaptured { villager: Point },
    /// `last-villager-faced`: ban 6.
    #[error("ban 6: the last villager may not step to {to}, where the jackal on {jackal} faces it")]
    LastVillagerFaced { to: Point, jackal: Point },
    /// `following`: ban 2.
    #[error(
        "ban 2: the villager on {villager} may not follow (跟著) the jackal on {jackal} \
         on a fourth turn in a row"
    )]
    Following { villager: Point, jackal: Point },
    /// `following-repeats`: ban 3.
    #[error(
        "ban 3: the villager on {villager} may not follow (跟著) the jackal on {jackal} \
         into a position for the third time"
    )]
    FollowingRepeats { villager: Point, jackal: Point },
    /// `chasing-repeats`: ban 5.
    #[error(
        "ban 5: the jackal on {jackal} may not go on chasing (追殺) the villager on {villager} \
         into a position for the third time"
    )]
    ChasingRepeats { jackal: Point, villager: Point },
    /// `wrong-piece`: the text names the other kind of piece.
    #[error("the text names a {}, but the piece on {point} is a {}", named.piece_name(), (!*named).piece_name())]
    WrongPiece { point: Point, named: Side },
    /// `wrong-direction`: the text's word, arrow or capture sign contradicts its points.
    #[error("{mv} is written with {expected}, not with {written}")]
    WrongDirection { mv: Move, written: char, expected: char },
}

impl Coded for Refusal {
    fn code(&self) -> &'static str {
        match self {
            Self::NoVillagers => "no-villagers",
            Self::OffBoard { .. } => "off-board",
            Self::NoPiece { .. } => "no-piece",
            Self::OpponentsPiece { .. } => "opponents-piece",
            Self::NotInLine { .. } => "not-in-line",
            Self::TooFar { .. } => "too-far",
            Self::Occupied { .. } => "occupied",
            Self::PathBlocked { .. } => "path-blocked",
            Self::NothingToCapture { .. } => "nothing-to-capture",
            Self::LastVillagerCaptured { .. } => "last-villager-captured",
            Self::LastVillagerFaced { .. } => "last-villager-faced",
            Self::Following { .. } => "following",
            Self::FollowingRepeats { .. } => "following-repeats",
            Self::ChasingRepeats { .. } => "chasing-repeats",
            Self::WrongPiece { .. } => "wrong-piece",
            Self::WrongDirection { .. } => "wrong-direction",
        }
    }
}

impl Position {
    /// The first rule of the position that `mv` breaks.
    pub(crate) fn refusal(&self, mv: Move) -> Option<Refusal> {
        let (from, to) = (mv.from(), mv.to());
        if let Some(point) = [from, to].into_iter().find(|&point| !self.board.contains(point)) {
            return Some(Refusal::OffBoard { point });
        }
        let is_in_line = from != to && (from.file() == to.file() || from.rank() == to.rank());
        match self.piece_at(from) {
            _ if self.villagers.is_empty() => Some(Refusal::NoVillagers),
            None => Some(Refusal::NoPiece { point: from }),
            Some(side) if side != self.turn => {
                Some(Refusal::OpponentsPiece { point: from, turn: self.turn })
            }
            _ if !is_in_line => Some(Refusal::NotInLine { from, to }),
            _ if from.distance(to) == 1 => self.refusal_of_step(mv),
            Some(Side::Jackals) if mv.is_capture() => self.refusal_of_capture(mv),
            _ => Some(Refusal::TooFar { from, to }),
        }
    }

    fn refusal_of_step(&self, mv: Move) -> Option<Refusal> {
        let to = mv.to();
        if self.piece_at(to).is_some() {
            Some(Refusal::Occupied { point: to })
        } else if self.turn == Side::Villagers && self.shields_last_villager() {
            let (jackal, _) = self.moved(mv).facings().next()?;
            Some(Refusal::LastVillagerFaced { to, jackal })
        } else {
            None
        }
    }

    fn refusal_of_capture(&self, mv: Move) -> Option<Refusal> {
        let (over, to) = (Point(mv.from().index().midpoint(mv.to().index())), mv.to());
        if self.piece_at(to) != Some(Side::Villagers) {
            Some(Refusal::NothingToCapture { point: to })
        } else if self.piece_at(over).is_some() {
            Some(Refusal::PathBlocked { point: over })
        } else {
            self.shields_last_villager().then_some(Refusal::LastVillagerCaptured { villager: to })
        }
    }
}
