//! WDL and DTZ. A file leaves out what a look at the moves can supply, so a probe takes that look.

use chess::{Move, Position, Role, prelude::*};

use crate::{Error, Tables, Wdl, error::damage, messages, table::Kind, tables::check_solved};

/// The plies that the fifty-move rule allows.
pub const LIMIT: u32 = 100;

/// A result, and its distance to a zeroing move (a capture or a pawn move) or to mate.
#[derive(Clone, Copy)]
pub struct Dtz {
    pub wdl: Wdl,
    pub plies: u32,
    /// Whether the distance may be one ply more.
    pub is_rounded: bool,
}

impl Dtz {
    /// Of a zeroing move with this result.
    pub fn zeroing(wdl: Wdl) -> Self {
        Self { wdl, plies: if wdl.is_cursed() { LIMIT + 1 } else { 1 }, is_rounded: false }
    }
}

impl Tables {
    /// The result for the side to move, as if the halfmove clock were at zero. It needs no DTZ files.
    pub fn wdl(&self, position: &Position) -> Result<Wdl, Error> {
        check_solved(position)?;
        Ok(self.resolve_captures(position)?.0)
    }

    /// The distance to zeroing, as other Syzygy probers give it: 0 for a draw, and else the `plies`
    /// of a [`Value`](crate::Value), negative if the side to move loses. A side that is mated has -1.
    /// It ignores the halfmove clock.
    pub fn dtz(&self, position: &Position) -> Result<i32, Error> {
        check_solved(position)?;
        let Dtz { wdl, plies, .. } = self.distance(position)?;
        Ok((wdl as i32).signum() * plies.max(1) as i32)
    }

    /// The result, and whether a capture settles the distance, which the DTZ table then lacks.
    fn resolve_captures(&self, position: &Position) -> Result<(Wdl, bool), Error> {
        if position.board().occupied().len() == 2 {
            return Ok((Wdl::Draw, false));
        }
        let stored = self.read(position, Kind::Wdl, |table| table.wdl(position))?;
        let (mut ordinary, mut en_passant, mut has_quiet_move) = (None, None, false);
        for mv in position.legal_moves() {
            let Some((square, _)) = position.captured_by(mv) else {
                has_quiet_move = true;
                continue;
            };
            let wdl = -self.resolve_captures(&position.after_unchecked(mv))?.0;
            if wdl == Wdl::Win {
                return Ok((wdl, true));
            }
            let best = if square == mv.to() { &mut ordinary } else { &mut en_passant };
            *best = Some(wdl).max(*best);
        }
        Ok(match ordinary.max(en_passant) {
            Some(best) if !has_quiet_move => (best, true),
            Some(best) if best >= stored => {
                (best, best > Wdl::Draw || en_passant > ordinary.max(Some(stored)))
            }
            _ => (stored, false),
        })
    }

    pub(crate) fn distance(&self, position: &Position) -> Result<Dtz, Error> {
        let (wdl, by_capture) = self.resolve_captures(position)?;
        if wdl == Wdl::Draw || !position.has_moves() {
            return Ok(Dtz { wdl, plies: 0, is_rounded: false });
        }
        if by_capture || (wdl > Wdl::Draw && self.pawn_push_reaches(position, wdl)?) {
            return Ok(Dtz::zeroing(wdl));
        }
        match self.read(position, Kind::Dtz, |table| table.dtz(position, wdl))? {
            Some(stored) => Ok(stored),
            None => self.distance_by_moves(position, wdl),
        }
    }

    fn pawn_push_reaches(&self, position: &Position, wdl: Wdl) -> Result<bool, Error> {
        for mv in position.legal_moves() {
            let is_push = is_zeroing(position, mv) && position.captured_by(mv).is_none();
            if is_push && -self.wdl(&position.after_unchecked(mv))? == wdl {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The distance for the side that the table does not store, from those of the side that it does.
    fn distance_by_moves(&self, position: &Position, wdl: Wdl) -> Result<Dtz, Error> {
        let (mut distances, mut is_rounded) = (Vec::new(), false);
        for child in quiet_children(position) {
            let reply = self.distance(&child)?;
            if (reply.wdl as i8).signum() == -(wdl as i8).signum() {
                distances.push(reply.plies + 1);
                is_rounded |= reply.is_rounded;
            }
        }
        let plies = if wdl > Wdl::Draw {
            distances.into_iter().min()
        } else {
            distances.into_iter().chain([Dtz::zeroing(wdl).plies]).max()
        };
        self.read(position, Kind::Wdl, |_| {
            Ok(Dtz {
                wdl,
                plies: plies.ok_or_else(|| damage(messages::contradiction()))?,
                is_rounded,
            })
        })
    }
}

pub fn is_zeroing(position: &Position, mv: Move) -> bool {
    mv.from().is_in(position.board().by_role(Role::Pawn)) || position.captured_by(mv).is_some()
}

/// The positions after the moves that are not zeroing.
pub fn quiet_children(position: &Position) -> impl Iterator<Item = Position> {
    let moves = position.legal_moves().into_iter().filter(|&mv| !is_zeroing(position, mv));
    moves.map(|mv| position.after_unchecked(mv))
}
