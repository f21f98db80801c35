//! Proving a claim about a game, with its history.
//!
//! The search plays by the real rules, and ends a line where a table's claim is *firm*: nobody is
//! following, and no position that has stood twice has a lower rank. The table's line then meets no
//! ban, and no draw that matters. Results depend on the path, so none is kept.

use alloc::vec::Vec;

use game_core::{Position as _, Settings};
use tablebase::{Endgame, Error, Scope, Tables, Value};

use super::{Claim, Material};
use crate::{Game, Move, Position, Side};

/// The positions whose moves one probe may try.
const BUDGET: u32 = 2000;
/// The rank where a table does not show its claim.
pub const NO_RANK: u16 = u16::MAX;

/// For each of [`Claim::ALL`], the lowest rank that has stood twice since the last capture.
type Floors = [u16; Claim::ALL.len()];

pub struct Prover<'a> {
    game: Game,
    floors: Floors,
    tables: &'a Tables<Material>,
    budget: u32,
    should_stop: &'a mut dyn FnMut() -> bool,
}

impl<'a> Prover<'a> {
    pub fn new(
        game: &Game,
        tables: &'a Tables<Material>,
        should_stop: &'a mut dyn FnMut() -> bool,
    ) -> Result<Self, Error> {
        let floors = [NO_RANK; _];
        let mut prover = Self { game: game.clone(), floors, tables, budget: BUDGET, should_stop };
        prover.game.set_settings(Settings::default());
        let steps = game.moves().iter().rev().take_while(|mv| !mv.is_capture()).count();
        for position in game.positions().rev().take(steps + 1) {
            if game.occurrences(position) >= 2 {
                prover.avoid(position)?;
            }
        }
        Ok(prover)
    }

    pub fn is_spent(&self) -> bool {
        self.budget == 0
    }

    /// Whether so little is spent that the probes of the next moves can find these proofs again.
    pub fn has_margin(&self) -> bool {
        BUDGET - self.budget <= BUDGET / 4
    }

    /// Whether a claim is shown to hold after `mv`. A line may pass `depth` turns of the other side
    /// on which the tables do not promise it.
    pub fn proves(&mut self, claim: Claim, mv: Move, depth: u16) -> Result<bool, Error> {
        self.after(mv, |it| it.settles(claim)?.map_or_else(|| it.searches(claim, depth), Ok))
    }

    /// The rank that a claim's table gives a position in which the other side is to move.
    pub fn rank(&self, claim: Claim, position: &Position) -> Result<u16, Error> {
        let theory = position.material(Scope::Theory).map_err(|needs| Error::Unsolved { needs })?;
        let material = theory.with(claim);
        if claim != Claim::THEORY && !self.tables.has(material) {
            return Ok(NO_RANK);
        }
        match self.tables.table(material)?.get(position.index(material))? {
            Value::Loss(rank) => Ok(rank),
            _ => Ok(NO_RANK),
        }
    }

    fn searches(&mut self, claim: Claim, depth: u16) -> Result<bool, Error> {
        let chooses = self.game.position().turn() == claim.side();
        let is_free = chooses || self.is_promised(claim)?;
        let Some(depth) = depth.checked_sub((!is_free).into()) else { return Ok(false) };
        self.budget = if (self.should_stop)() { 0 } else { self.budget.saturating_sub(1) };
        if self.is_spent() {
            return Ok(false);
        }
        let mut open = Vec::new();
        for mv in self.game.legal_moves() {
            match self.after(mv, |it| it.settles(claim))? {
                Some(holds) if holds == chooses => return Ok(holds),
                Some(_) => {}
                None => open.push(mv),
            }
        }
        for mv in open {
            if self.after(mv, |it| it.searches(claim, depth))? == chooses {
                return Ok(chooses);
            }
        }
        Ok(!chooses)
    }

    /// Whether a claim holds, if that needs no search.
    fn settles(&self, claim: Claim) -> Result<Option<bool>, Error> {
        if let Some(outcome) = self.game.outcome() {
            let is_hold = matches!(claim, Claim::Hold(_));
            return Ok(Some(outcome.winner.map_or(is_hold, |winner| winner == claim.side())));
        }
        // Only the side that has just moved has tables for this position.
        let mover = !self.game.position().turn();
        let movers = if claim.side() == mover { claim } else { !claim };
        let is_following = mover == Side::Villagers && self.game.tally().is_following();
        Ok((!is_following && self.is_promised(movers)?).then_some(movers == claim))
    }

    /// Whether a claim of the side that has just moved is firm, but for who is following.
    fn is_promised(&self, claim: Claim) -> Result<bool, Error> {
        let rank = self.rank(claim, self.game.position())?;
        match claim {
            Claim::Hold(side) if rank == 0 || rank == NO_RANK => self.is_promised(Claim::Win(side)),
            _ => Ok(rank != NO_RANK && rank <= self.floors[claim.number()]),
        }
    }

    fn after<T>(
        &mut self,
        mv: Move,
        ask: impl FnOnce(&mut Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let floors = self.floors;
        self.game.play_unchecked(mv);
        if mv.is_capture() {
            self.floors = [NO_RANK; _];
        } else if self.game.repetitions() == 2 {
            self.avoid(&self.game.position().clone())?;
        }
        let answer = ask(self);
        self.game.undo();
        self.floors = floors;
        answer
    }

    /// Lowers the floors to the ranks of a position that has stood twice.
    fn avoid(&mut self, position: &Position) -> Result<(), Error> {
        for claim in Claim::ALL {
            let rank = match claim {
                _ if claim.side() != position.turn() => self.rank(claim, position)?,
                // Should the other side repeat it, the game is drawn or that move is banned.
                Claim::Hold(_) => NO_RANK,
                Claim::Win(_) => {
                    let mut moves = position.legal_moves().into_iter();
                    moves.try_fold(NO_RANK, |least, mv| {
                        self.plies_to_win(position, mv).map(|plies| plies.min(least))
                    })?
                }
            };
            self.floors[claim.number()] = rank.min(self.floors[claim.number()]);
        }
        Ok(())
    }

    /// The rank that a move gives a position in the mover's table of wins.
    pub fn plies_to_win(&self, position: &Position, mv: Move) -> Result<u16, Error> {
        Ok(match self.rank(Claim::Win(position.turn()), &position.after_unchecked(mv))? {
            NO_RANK => NO_RANK,
            _ if mv.is_capture() => 1,
            rank => rank + 1,
        })
    }
}
