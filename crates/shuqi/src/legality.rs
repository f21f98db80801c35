//! Whether a move is legal and, if not, which rule it comes nearest to keeping.

use alloc::vec;

use game_core::Position as _;

use crate::movegen::{self, Turns};
use crate::route::Lifted;
use crate::{Move, Point, Position, Refusal, Route};

impl Position {
    /// Accepts a legal move. It does not look into why there is no route.
    pub(crate) fn verify(&self, mv: Move) -> Result<(), Refusal> {
        let side = self.turn;
        if self.stopped {
            return Err(Refusal::GameOver { caller: side });
        }
        match mv {
            Move::Piece { from, to, .. } => self.check_piece_move(from, to)?,
            Move::Pass if Turns::of(self).moves_a_piece() => {
                return Err(Refusal::CannotPass { side });
            }
            Move::Pass | Move::Stop => {}
        }
        let after = self.after_unchecked(mv);
        if mv.calls_stop() && !after.has_arrived(side) {
            return Err(Refusal::CannotStop {
                side,
                arrived: (after.pieces(side) & (!side).camp()).len(),
            });
        }
        Ok(())
    }

    fn check_piece_move(&self, from: Point, to: Point) -> Result<(), Refusal> {
        let (side, piece) = (self.turn, self.piece_at(from).ok_or(Refusal::NoPiece { from })?);
        if piece.side != side {
            return Err(Refusal::NotYourPiece { from, piece });
        }
        if from == to {
            return Err(Refusal::EndsOnOrigin { from });
        }
        if let Some(piece) = self.piece_at(to) {
            return Err(Refusal::Occupied { to, piece });
        }
        if !movegen::can_reach(self, piece.digit, from, to) {
            return Err(Refusal::NoRoute { from, to });
        }
        if !self.yielding_destinations(from).contains(to.0)
            && !Turns::of(self).of_piece(piece.digit).contains(to.0)
        {
            return Err(Refusal::MustYield {
                side,
                intruders: (self.pieces(!side) & side.camp()).len(),
            });
        }
        Ok(())
    }

    /// Where there is no route, names what is wrong with the one that was most likely meant.
    pub(crate) fn diagnose(&self, refusal: Refusal) -> Refusal {
        let Refusal::NoRoute { from, to } = refusal else { return refusal };
        let Some(piece) = self.piece_at(from) else { return refusal };
        let board = Lifted::new(self, piece);
        let fault = |legs| Route { rules: self.rules, piece, legs }.check().err();
        let before_end = Point::BOARD.between(from.0, to.0).with(to.0);
        let straight = board.jumps(from).filter(|leg| before_end.contains(leg.to().0)).last();
        let one_leg = straight.and_then(|leg| match leg.to() {
            landing if landing == to => fault(vec![leg]),
            landing => Some(Refusal::WrongLanding { to, landing }),
        });
        let two_legs = || {
            board.jumps(from).find_map(|first| {
                let second = board.jumps(first.to()).find(|second| second.to() == to)?;
                fault(vec![first, second])
            })
        };
        one_leg.or_else(two_legs).unwrap_or(refusal)
    }
}
