//! One of Qilu's games, in play.

#[cfg(any(feature = "parallel", feature = "search"))]
use alloc::string::String;
use core::ops::{Deref, DerefMut};

use game_core::{Coded, Game, Notation, Position, Settings};

use super::GameKind;
use crate::{DynGame, Error};

/// One of Qilu's games, chosen at run time. Most of its methods are those of [`DynGame`]. Match on
/// it for the typed game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum AnyGame {
    /// Chess or Chess960.
    #[cfg(feature = "chess")]
    Chess(chess::Game),
    /// A variant of draughts.
    #[cfg(feature = "draughts")]
    Draughts(draughts::Game),
    /// Chaigou, classic or revised.
    #[cfg(feature = "chaigou")]
    Chaigou(chaigou::Game),
    /// Shuqi at some level.
    #[cfg(feature = "shuqi")]
    Shuqi(shuqi::Game),
}

macro_rules! from_game {
    ($feature:literal, $game:ident, $variant:ident) => {
        #[cfg(feature = $feature)]
        impl From<$game::Game> for AnyGame {
            fn from(game: $game::Game) -> Self {
                Self::$variant(game)
            }
        }

        #[cfg(feature = $feature)]
        impl From<$game::Rules> for GameKind {
            fn from(rules: $game::Rules) -> Self {
                Self::$variant(rules)
            }
        }
    };
}

from_game!("chess", chess, Chess);
from_game!("draughts", draughts, Draughts);
from_game!("chaigou", chaigou, Chaigou);
from_game!("shuqi", shuqi, Shuqi);

impl AnyGame {
    /// A game from the usual start.
    pub fn new(kind: GameKind) -> Self {
        for_its_game!(GameKind, kind, |rules, P| Game::new(P::initial(rules)).into())
    }

    /// A game from a position that has no fault.
    pub fn from_position(kind: GameKind, text: &str) -> Result<Self, Error> {
        Self::from_position_waiving(kind, text, |_| false)
    }

    /// A game from a position. `waive` is offered the code of each fault that move generation
    /// survives.
    pub fn from_position_waiving(
        kind: GameKind,
        text: &str,
        mut waive: impl FnMut(&'static str) -> bool,
    ) -> Result<Self, Error> {
        for_its_game!(GameKind, kind, |rules, P| {
            let start = P::read_position_waiving(rules, text, |fault| waive(fault.code()))?;
            Ok(Game::new(start).into())
        })
    }

    /// A new game from the present position, with a draw policy and a ply limit of your choice.
    #[must_use]
    pub fn restarted(&self, settings: Settings) -> Self {
        for_its_game!(Self, self, |game| Game::with_settings(*game.position(), settings).into())
    }

    /// The game and its rules.
    pub fn kind(&self) -> GameKind {
        for_its_game!(Self, self, |game| game.position().rules().into())
    }

    /// The [`divide`](DynGame::divide) counts, [on many threads](crate::parallel::divide).
    #[cfg(feature = "parallel")]
    pub fn parallel_divide(
        &self,
        depth: u8,
        progress: impl Fn(usize, usize) + Sync,
    ) -> alloc::vec::Vec<(String, u64)> {
        for_its_game!(Self, self, |game| {
            let counts = crate::parallel::divide(game.position(), depth, progress).into_iter();
            counts.map(|(mv, count)| (game.position().write_move(mv), count)).collect()
        })
    }

    /// The best move found within `limits`, or before `should_stop` says so. `seed` chooses among
    /// equals. A finished game has none.
    #[cfg(feature = "search")]
    pub fn search(
        &self,
        limits: search::Limits,
        seed: u64,
        should_stop: impl FnMut() -> bool,
    ) -> Option<search::Analysis<String>> {
        for_its_game!(Self, self, |game| {
            let found =
                search::Searcher::with_seed(seed).search_until(game, limits, should_stop)?;
            Some(found.map(|mv| game.position().write_move(mv)))
        })
    }

    /// The diagram of the present position.
    #[cfg(feature = "diagram")]
    pub fn diagram(&self) -> diagram::Diagram {
        for_its_game!(Self, self, |game| diagram::Diagram::of(game.position()))
    }

    /// The way that a move would go, for [`Diagram::trace`](diagram::Diagram::trace). A spoken
    /// Shuqi move goes by the route that was spoken.
    #[cfg(feature = "diagram")]
    pub fn trace(&self, text: &str) -> Result<diagram::Trace, Error> {
        use diagram::Drawable;
        #[cfg(feature = "shuqi")]
        if let Self::Shuqi(game) = self
            && let Ok(reading) = game.position().read_spoken(text)
            && let Some(route) = reading.route()
        {
            return Ok((&route.clone().into_proof()).into());
        }
        for_its_game!(Self, self, |game| Ok(game.position().trace(game.read_move(text)?)))
    }

    /// The way that the last move went.
    #[cfg(feature = "diagram")]
    pub fn last_trace(&self) -> Option<diagram::Trace> {
        use diagram::Drawable;
        for_its_game!(Self, self, |game| {
            Some(game.positions().nth_back(1)?.trace(*game.moves().last()?))
        })
    }

    /// The name of the notation that this game's records are written in.
    #[cfg(feature = "record")]
    pub fn record_notation(&self) -> &'static str {
        use {game_core::Named, record::Format};
        for_its_game!(Self, self, |_, P| P::record_style().name())
    }

    /// The game as the text of a record: PGN, PDN, or the form of Shuqi or Chaigou.
    #[cfg(feature = "record")]
    pub fn write_record(&self) -> Result<alloc::string::String, record::Fault> {
        use record::{Format, Options};
        for_its_game!(Self, self, |game, P| {
            P::write(&P::to_record(game), &Options::default().with_start(*game.start()))
        })
    }
}

impl Deref for AnyGame {
    type Target = dyn DynGame;

    fn deref(&self) -> &Self::Target {
        for_its_game!(Self, self, |game| game)
    }
}

impl DerefMut for AnyGame {
    fn deref_mut(&mut self) -> &mut Self::Target {
        for_its_game!(Self, self, |game| game)
    }
}
