//! Why a move is illegal.

use game_core::{Coded, Message};

use crate::{Move, Point, Position, Side, messages};

/// The rule or the ban that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
#[doc(alias = "IllegalMove")]
pub enum Refusal {
    /// `no-villagers`
    NoVillagers,
    /// `off-board`
    OffBoard { point: Point },
    /// `no-piece`
    NoPiece { point: Point },
    /// `opponents-piece`
    OpponentsPiece { point: Point, turn: Side },
    /// `not-in-line`
    NotInLine { from: Point, to: Point },
    /// `too-far`
    TooFar { from: Point, to: Point },
    /// `occupied`
    Occupied { point: Point },
    /// `path-blocked`
    PathBlocked { point: Point },
    /// `nothing-to-capture`
    NothingToCapture { point: Point },
    /// `last-villager-captured`: ban 6.
    LastVillagerCaptured { villager: Point },
    /// `last-villager-faced`: ban 6.
    LastVillagerFaced { to: Point, jackal: Point },
    /// `following`: ban 2.
    Following { villager: Point, jackal: Point },
    /// `following-repeats`: ban 3.
    FollowingRepeats { villager: Point, jackal: Point },
    /// `chasing-repeats`: ban 5.
    ChasingRepeats { jackal: Point, villager: Point },
    /// `wrong-piece`: the text names the other kind of piece.
    WrongPiece { point: Point, named: Side },
    /// `wrong-direction`: the text's word, arrow or capture sign contradicts its points.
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

    fn to_message(&self) -> Message {
        match *self {
            Self::NoVillagers => messages::no_villagers(),
            Self::OffBoard { point } => messages::off_board(point),
            Self::NoPiece { point } => messages::no_piece(point),
            Self::OpponentsPiece { point, turn } => messages::opponents_piece(point, turn),
            Self::NotInLine { from, to } => messages::not_in_line(from, to),
            Self::TooFar { from, to } => messages::too_far(from, to),
            Self::Occupied { point } => messages::occupied(point),
            Self::PathBlocked { point } => messages::path_blocked(point),
            Self::NothingToCapture { point } => messages::nothing_to_capture(point),
            Self::LastVillagerCaptured { villager } => messages::last_villager_captured(villager),
            Self::LastVillagerFaced { to, jackal } => messages::last_villager_faced(to, jackal),
            Self::Following { villager, jackal } => messages::following(villager, jackal),
            Self::FollowingRepeats { villager, jackal } => {
                messages::following_repeats(villager, jackal)
            }
            Self::ChasingRepeats { jackal, villager } => {
                messages::chasing_repeats(jackal, villager)
            }
            Self::WrongPiece { point, named } => {
                messages::wrong_piece(point, named.role(), (!named).role())
            }
            Self::WrongDirection { mv, written, expected } => {
                messages::wrong_direction(mv, written, expected)
            }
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
