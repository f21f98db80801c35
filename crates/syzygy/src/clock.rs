//! The values of positions and moves, with the halfmove clock taken into account.

use std::{cmp::Reverse, collections::HashMap};

use chess::{Board, Color, Move, Position, Role, prelude::*};

use crate::{
    Error, FiftyMoves, Tables, Value, Wdl,
    probe::{Dtz, LIMIT, is_zeroing, quiet_children},
    tables::check_solved,
};

/// The most positions that one call searches.
const BUDGET: u32 = 100_000;

impl Tables {
    /// The result for the side to move.
    pub fn value(&self, position: &Position, rule: FiftyMoves) -> Result<Value, Error> {
        check_solved(position)?;
        let dtz = unrounded(position, self.distance(position)?);
        let in_time = Race::new(self, rule, &mut || false).is_in_time(position, dtz)?;
        Ok(value(dtz.wdl, dtz.plies, in_time))
    }

    /// Every legal move with its value for the side that plays it, the best first. A value's
    /// distance includes the move.
    ///
    /// Always playing the first move turns a [`Value::Win`] into mate. A mate comes before other
    /// moves of its value, and then the greatest promotions and captures.
    pub fn moves(
        &self,
        position: &Position,
        rule: FiftyMoves,
    ) -> Result<Vec<(Move, Value)>, Error> {
        self.moves_until(position, rule, &mut || false)
    }

    /// The same. The search at the edge of the clock gives up if `should_stop` says so.
    pub(crate) fn moves_until(
        &self,
        position: &Position,
        rule: FiftyMoves,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Vec<(Move, Value)>, Error> {
        // This finds the faults of the position's own table, even if every move leaves that table.
        self.wdl(position)?;
        let mut race = Race::new(self, rule, should_stop);
        let valued =
            position.legal_moves().into_iter().map(|mv| Ok((mv, race.play(position, mv)?)));
        let mut moves: Vec<_> = valued.collect::<Result<_, Error>>()?;
        moves.sort_by_cached_key(|&(mv, value)| {
            let child = position.after_unchecked(mv);
            let captured = position.captured_by(mv).map(|(_, role)| role);
            Reverse((value, child.is_check() && !child.has_moves(), mv.promotion(), captured))
        });
        Ok(moves)
    }
}

/// Undoes the rounding where the loser has no zeroing move that still loses: no pawn, and no capture
/// that leaves enough to mate with. The last ply is then the winner's, which fixes the parity.
fn unrounded(position: &Position, dtz: Dtz) -> Dtz {
    let (board, is_winning) = (position.board(), dtz.wdl == Wdl::Win);
    let loser = if is_winning { !position.turn() } else { position.turn() };
    let army = board.by_color(!loser) & !board.by_role(Role::King);
    let is_light = army.is_subset(board.by_role(Role::Knight) | board.by_role(Role::Bishop));
    let needs_all =
        army.len() == 1 || (army.len() == 2 && is_light && board.by_color(loser).len() == 1);
    if !dtz.is_rounded || dtz.wdl.is_cursed() || !needs_all || board.pieces(loser, Role::Pawn).any()
    {
        return dtz;
    }
    let is_short = (dtz.plies % 2 == 1) != is_winning;
    Dtz { plies: dtz.plies + u32::from(is_short), is_rounded: false, ..dtz }
}

fn value(wdl: Wdl, plies: u32, in_time: Option<bool>) -> Value {
    match (wdl, in_time) {
        (Wdl::Draw, _) | (_, Some(false)) => Value::Draw,
        (Wdl::Win | Wdl::CursedWin, Some(true)) => Value::Win { plies },
        (Wdl::Win | Wdl::CursedWin, None) => Value::MaybeWin { plies },
        (Wdl::Loss | Wdl::BlessedLoss, Some(true)) => Value::Loss { plies },
        (Wdl::Loss | Wdl::BlessedLoss, None) => Value::MaybeLoss { plies },
    }
}

/// Finds out whether the winner beats the clock. An answer of `None` means that the budget ran out.
struct Race<'a> {
    tables: &'a Tables,
    rule: FiftyMoves,
    budget: u32,
    should_stop: &'a mut dyn FnMut() -> bool,
    /// The answers so far, by position and plies left.
    known: HashMap<(Board, Color, u32), bool>,
}

impl<'a> Race<'a> {
    fn new(tables: &'a Tables, rule: FiftyMoves, should_stop: &'a mut dyn FnMut() -> bool) -> Self {
        Self { tables, rule, budget: BUDGET, should_stop, known: HashMap::new() }
    }

    fn play(&mut self, position: &Position, mv: Move) -> Result<Value, Error> {
        let child = position.after_unchecked(mv);
        if is_zeroing(position, mv) {
            let Dtz { wdl, plies, .. } = Dtz::zeroing(-self.tables.wdl(&child)?);
            let in_time = self.rule == FiftyMoves::Ignored || !wdl.is_cursed();
            return Ok(value(wdl, plies, Some(in_time)));
        }
        let reply = unrounded(&child, self.tables.distance(&child)?);
        Ok(value(-reply.wdl, reply.plies + 1, self.is_in_time(&child, reply)?))
    }

    fn is_in_time(&mut self, position: &Position, dtz: Dtz) -> Result<Option<bool>, Error> {
        match (self.rule, u32::from(position.halfmove_clock())) {
            (FiftyMoves::Ignored, _) => Ok(Some(true)),
            (FiftyMoves::Counted, 0) => Ok(Some(!dtz.wdl.is_cursed())),
            (FiftyMoves::Counted, clock) => {
                self.zeroes_within(position, dtz, LIMIT.saturating_sub(clock))
            }
        }
    }

    /// Whether the winner can force a mate or a winning zeroing move in `left` plies.
    ///
    /// Only a rounded distance of exactly `left` leaves that open, so the search keeps to the
    /// lines of best play.
    fn zeroes_within(
        &mut self,
        position: &Position,
        dtz: Dtz,
        left: u32,
    ) -> Result<Option<bool>, Error> {
        if dtz.plies != left || !dtz.is_rounded || dtz.wdl.is_cursed() {
            return Ok(Some(dtz.plies <= left && !dtz.wdl.is_cursed()));
        }
        // The winner looks for a move that is in time, and the loser for one that is not.
        let wanted = dtz.wdl == Wdl::Win;
        for child in quiet_children(position) {
            let key = (*child.board(), child.turn(), left - 1);
            let in_time = match self.known.get(&key) {
                Some(&known) => known,
                None if self.budget == 0 || (self.should_stop)() => return Ok(None),
                None => {
                    self.budget -= 1;
                    let reply = self.tables.distance(&child)?;
                    if reply.wdl != -dtz.wdl {
                        continue;
                    }
                    let Some(found) = self.zeroes_within(&child, reply, left - 1)? else {
                        return Ok(None);
                    };
                    self.known.insert(key, found);
                    found
                }
            };
            if in_time == wanted {
                return Ok(Some(wanted));
            }
        }
        Ok(Some(!wanted))
    }
}
