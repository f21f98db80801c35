//! Why a move is illegal.

use game_core::Coded;

use crate::{Move, Point, Position, Side, messages};

game_core::coded! {
    /// The rule or the ban that a move breaks. A code is its variant's name in kebab case.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
    #[error("{}", self.to_message())]
    #[doc(alias = "IllegalMove")]
    pub enum Refusal {
        NoVillagers => messages::no_villagers();
        OffBoard { point: Point } => messages::off_board(point);
        NoPiece { point: Point } => messages::no_piece(point);
        OpponentsPiece { point: Point, turn: Side } => messages::opponents_piece(point, turn);
        NotInLine { from: Point, to: Point } => messages::not_in_line(from, to);
        TooFar { from: Point, to: Point } => messages::too_far(from, to);
        Occupied { point: Point } => messages::occupied(point);
        PathBlocked { point: Point } => messages::path_blocked(point);
        NothingToCapture { point: Point } => messages::nothing_to_capture(point);
        /// Ban 6.
        LastVillagerCaptured { villager: Point } => messages::last_villager_captured(villager);
        /// Ban 6.
        LastVillagerFaced { to: Point, jackal: Point } => messages::last_villager_faced(to, jackal);
        /// Ban 2.
        Following { villager: Point, jackal: Point } => messages::following(villager, jackal);
        /// Ban 3.
        FollowingRepeats { villager: Point, jackal: Point } =>
            messages::following_repeats(villager, jackal);
        /// Ban 5.
        ChasingRepeats { jackal: Point, villager: Point } =>
            messages::chasing_repeats(jackal, villager);
        /// The text names the other kind of piece.
        WrongPiece { point: Point, named: Side } =>
            messages::wrong_piece(point, named.role(), (!*named).role());
        /// The text's word, arrow or capture sign contradicts its points.
        WrongDirection { mv: Move, written: char, expected: char } =>
            messages::wrong_direction(mv, written, expected);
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
