//! The value of a position, and of a game.

use game_core::{DrawPolicy, Game, History, Position};

use crate::{Endgame, Error, Material, Scope, Tables, Value};

/// What the tables say of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Probe<M> {
    /// The result of best play.
    pub value: Value,
    /// Moves that keep the value, the best first. A finished game has none.
    pub best: Vec<M>,
    /// Whether the game's draws and bans are known not to change the result.
    pub is_exact: bool,
}

impl<M> Probe<M> {
    /// The best of some moves with their values, of which there must be one.
    pub fn best_of(moves: Vec<(M, Value)>, is_exact: bool) -> Self {
        let value = moves.iter().map(|&(_, value)| value).max().expect("there is a move");
        let best = moves.into_iter().filter(|&(_, other)| other == value).map(|(mv, _)| mv);
        Self { value, best: best.collect(), is_exact }
    }

    /// The value of a game that has ended.
    pub fn of_finished<P: History<Move = M>>(game: &Game<P>) -> Option<Self> {
        let value = finished(game.position(), game.outcome()?.winner);
        Some(Self { value, best: Vec::new(), is_exact: true })
    }

    /// The same, but a draw if the side to move would lose and can claim one instead.
    #[must_use]
    pub fn or_claimed<P: History<Move = M>>(self, game: &Game<P>) -> Self {
        let is_claimed = self.value < Value::Draw && !game.claims().is_empty();
        if is_claimed { Self { value: Value::Draw, is_exact: true, ..self } } else { self }
    }
}

impl Scope {
    /// The rules that a game is played under.
    pub fn of<P: History>(game: &Game<P>) -> Self {
        game.settings().draws().into()
    }
}

/// A game without draws has its values in theory.
impl From<DrawPolicy> for Scope {
    fn from(draws: DrawPolicy) -> Self {
        if draws == DrawPolicy::None { Self::Theory } else { Self::Rules }
    }
}

impl<M: Material> Tables<M> {
    /// The value that the tables hold for a position. It knows nothing of the moves before it, and
    /// under [`Scope::Rules`] only some of the rules: for the others, [`probe`](Self::probe) a game.
    #[inline]
    pub fn value<P: Endgame<Material = M>>(
        &self,
        position: &P,
        scope: Scope,
    ) -> Result<Value, Error> {
        if let Some(outcome) = position.outcome() {
            return Ok(finished(position, outcome.winner));
        }
        let material = position.material(scope).map_err(|needs| Error::Unsolved { needs })?;
        let (table, index) = (self.table(material)?, position.index(material));
        if M::STORES_ONE_SIDE && u64::from(index) >= material.indices() {
            let moves = self.values(position, &position.legal_moves(), scope)?;
            return Ok(Probe::best_of(moves, true).value);
        }
        table.get(index)
    }

    /// Each of `moves`, with the [`value`](Self::value) that the position has if it is played.
    pub fn values<P: Endgame<Material = M>>(
        &self,
        position: &P,
        moves: &[P::Move],
        scope: Scope,
    ) -> Result<Vec<(P::Move, Value)>, Error> {
        let with_value = |&mv: &P::Move| {
            let child = position.after_unchecked(mv);
            let value = self.value(&child, scope)?.before();
            let goes_on = P::COUNTS_TO_THE_END || child.material(scope) == position.material(scope);
            Ok((mv, if goes_on { value } else { value.at(1) }))
        };
        moves.iter().map(with_value).collect()
    }

    /// The value of a game and its best moves, under [its rules](Scope::of), counters and history.
    pub fn probe<P: Endgame<Material = M>>(&self, game: &Game<P>) -> Result<Probe<P::Move>, Error> {
        self.probe_among(game, &[], &mut || false)
    }

    /// The same, if the side to move must choose among `moves`, which are legal, or among all if
    /// there are none. History can call for a search, which gives up on an exact value if
    /// `should_stop` says so.
    pub fn probe_among<P: Endgame<Material = M>>(
        &self,
        game: &Game<P>,
        moves: &[P::Move],
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Probe<P::Move>, Error> {
        let position = game.position();
        if let Some(probe) = Probe::of_finished(game) {
            return Ok(probe);
        }
        let all = game.legal_moves();
        let moves = if moves.is_empty() { &all } else { moves };
        match Scope::of(game) {
            Scope::Rules => P::probe(game, moves, self, should_stop),
            Scope::Theory => {
                let is_exact = P::ALL_MOVES_BANNED.is_none() || !position.has_bans();
                Ok(Probe::best_of(self.values(position, moves, Scope::Theory)?, is_exact))
            }
        }
    }
}

fn finished<P: Position>(position: &P, winner: Option<P::Side>) -> Value {
    match winner {
        Some(side) if side == position.turn() => Value::Win(0),
        Some(_) => Value::Loss(0),
        None => Value::Draw,
    }
}
