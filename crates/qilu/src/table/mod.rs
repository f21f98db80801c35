//! The solved endings of a game chosen at run time.

// Only these two games use the generic code.
#![cfg_attr(not(any(feature = "chaigou", feature = "draughts")), allow(unused))]

#[cfg(feature = "table")]
mod chess;
mod own;

use alloc::{string::String, sync::Arc, vec::Vec};
use core::{any::Any, fmt::Debug};
#[cfg(feature = "table")]
use std::path::Path;

use game_core::Game;
use tablebase::{Probe, Scope, Totals, Value};

use crate::{AnyGame, Error, GameKind, messages, playable::Playable};

/// Evaluates an expression in which `P` is the position type of a kind whose endings Qilu solves,
/// and `rules` its rules. Any other kind gives `None`.
macro_rules! for_solved_game {
    ($kind:expr, $P:ident, $rules:pat => $body:expr) => {
        match $kind {
            #[cfg(feature = "chaigou")]
            GameKind::Chaigou($rules) => {
                type $P = chaigou::Position;
                Some($body)
            }
            #[cfg(feature = "draughts")]
            GameKind::Draughts($rules) => {
                type $P = draughts::Position;
                Some($body)
            }
            _ => None,
        }
    };
}

/// Who wins a game's endings, and how: Qilu's own tables in draughts and Chaigou, or Syzygy's in
/// chess. A clone shares the tables.
///
/// ```
/// use qilu::{AnyGame, Table, tablebase::Value};
///
/// let game = AnyGame::from_position("english".parse()?, "W:WK14,K19:BK1")?;
/// let table = Table::small(&game, || false)?.unwrap();
/// assert!(table.covers(&game));
/// assert!(matches!(table.probe(&game)?.value, Value::Win(_)));
/// # Ok::<(), qilu::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Table {
    kind: GameKind,
    source: Arc<dyn Source>,
}

/// The totals of one of a [`Table`]'s files, for one side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FileTotals {
    /// The name of the file.
    pub file: String,
    /// The side to move.
    pub turn: &'static str,
    /// How its positions stand.
    pub totals: Totals,
}

/// The tables of one type of game.
trait Source: Debug + Send + Sync {
    fn size(&self) -> u8;
    fn totals(&self) -> Vec<FileTotals>;
    fn counts_to_the_end(&self) -> bool;
    fn covers(&self, game: &AnyGame) -> bool;
    /// What is stored for a position, whatever its history.
    fn value(&self, position: &dyn Any, scope: Scope) -> Result<Option<Value>, Error>;
    fn probe(
        &self,
        game: &AnyGame,
        candidates: &[String],
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Probe<String>, Error>;
}

impl Table {
    /// Solves, in memory, the small endings that `game` has reached or soon may: in draughts those
    /// of three pieces and of four kings, and in Chaigou those of a few villagers. Each is solved
    /// [once](tablebase::Tables::solve). Far from those, and in other games, there is no table.
    pub fn small(
        game: &AnyGame,
        mut should_stop: impl FnMut() -> bool,
    ) -> Result<Option<Self>, Error> {
        let source =
            for_solved_game!(game.kind(), P, _ => own::small::<P>(game, &mut should_stop)?);
        Ok(source.flatten().map(|source| Self { kind: game.kind(), source }))
    }

    /// Opens a game's tables in a folder.
    #[cfg(feature = "table")]
    pub fn open(folder: impl AsRef<Path>, kind: GameKind) -> Result<Self, Error> {
        let source = match kind {
            GameKind::Chess(_) => Some(chess::open(folder.as_ref())?),
            _ => for_solved_game!(kind, P, rules => own::open::<P>(folder.as_ref(), rules)?),
        };
        Ok(Self { kind, source: source.ok_or_else(|| unsolved(kind))? })
    }

    /// [Builds](tablebase::build) a game's tables in a folder, up to so many pieces in draughts or
    /// villagers in Chaigou.
    #[cfg(feature = "table")]
    pub fn build(
        folder: impl AsRef<Path>,
        kind: GameKind,
        size: u8,
        scope: Scope,
        mut progress: impl FnMut(tablebase::Progress),
        mut should_stop: impl FnMut() -> bool,
    ) -> Result<Self, Error> {
        let (folder, progress): (_, &mut dyn FnMut(_)) = (folder.as_ref(), &mut progress);
        let should_stop: &mut dyn FnMut() -> bool = &mut should_stop;
        let built: Option<Result<(), tablebase::Error>> = for_solved_game!(kind, P, rules => {
            tablebase::build::<P>(folder, rules, size, scope, progress, should_stop)
        });
        built.ok_or_else(|| unsolved(kind))?.map_err(Error::of_table)?;
        Self::open(folder, kind)
    }

    /// The number of pieces, or of villagers, up to which no file is missing. In chess it is that of the
    /// largest file.
    pub fn size(&self) -> u8 {
        self.source.size()
    }

    /// The totals of each of Qilu's own files.
    pub fn totals(&self) -> Vec<FileTotals> {
        self.source.totals()
    }

    /// Whether a distance counts to the end of the game, as in draughts. In Chaigou it counts to the
    /// next capture, and in chess to the next capture or pawn move.
    pub fn counts_to_the_end(&self) -> bool {
        self.source.counts_to_the_end()
    }

    /// Whether the game has come to an ending that the tables should hold. If a file for it is
    /// missing, a probe says so.
    pub fn covers(&self, game: &AnyGame) -> bool {
        game.kind() == self.kind && self.source.covers(game)
    }

    /// The value of a game for the side to move, and its best moves in plain form. It applies the
    /// draws and the bans, with the game's counters and history. Under
    /// [`DrawPolicy::None`](crate::DrawPolicy::None) it gives the value in theory.
    pub fn probe(&self, game: &AnyGame) -> Result<Probe<String>, Error> {
        self.probe_among(game, &[], || false)
    }

    /// The same, if the side to move must choose among `candidates`, or among all moves if there are
    /// none. History can call for a search, which gives up on an exact value if `should_stop` says so.
    pub fn probe_among(
        &self,
        game: &AnyGame,
        candidates: &[String],
        mut should_stop: impl FnMut() -> bool,
    ) -> Result<Probe<String>, Error> {
        if game.kind() != self.kind {
            return Err(Error::of_table(messages::other_games_table(self.kind.title())));
        }
        self.source.probe(game, candidates, &mut should_stop)
    }

    /// The side that wins `game` if it has this value, unless that is a draw.
    pub fn winner(game: &AnyGame, value: Value) -> Option<&'static str> {
        let wins = |&side: &&str| (side == game.turn()) == (value > Value::Draw);
        game.sides().into_iter().find(wins).filter(|_| value != Value::Draw)
    }

    #[cfg_attr(not(feature = "search"), allow(dead_code, reason = "only the computer asks"))]
    pub(crate) fn value(&self, position: &dyn Any, scope: Scope) -> Result<Option<Value>, Error> {
        self.source.value(position, scope)
    }
}

#[cfg(feature = "table")]
fn unsolved(kind: GameKind) -> Error {
    Error::of_table(match kind {
        GameKind::Chess(_) => messages::syzygy_is_not_built(),
        _ => messages::no_tables(kind.title()),
    })
}

/// A probe with its moves as text. The game must be of `P`.
fn probe_as_text<P: Playable>(
    game: &AnyGame,
    candidates: &[String],
    probe: impl FnOnce(&Game<P>, &[P::Move]) -> Result<Probe<P::Move>, Error>,
) -> Result<Probe<String>, Error> {
    let game = game.typed::<P>().expect("the table is of the game's kind");
    let Probe { value, best, is_exact } =
        probe(game, &crate::game::read_candidates(game, candidates)?)?;
    let best = best.into_iter().map(|mv| game.position().write_move(mv)).collect();
    Ok(Probe { value, best, is_exact })
}
