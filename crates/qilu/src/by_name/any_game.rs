//! A game in play, chosen at run time.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::{
    any::Any,
    ops::{Deref, DerefMut},
};

use game_core::{Effects, Entry, Game, History, Message, Placed, Settings, SyntaxError};

use super::family::Erased;
use crate::{AnyGame, DynGame, Error, GameKind, messages};

impl AnyGame {
    /// A game from the usual start.
    pub fn new(kind: GameKind) -> Self {
        let Erased { family, rules } = kind.erased();
        family.start(rules)
    }

    /// A game from a numbered start.
    ///
    /// ```
    /// let game = qilu::AnyGame::from_number("chess960".parse()?, 0)?;
    /// assert!(game.position().starts_with("bbqnnrkr/"));
    /// # Ok::<(), qilu::Error>(())
    /// ```
    pub fn from_number(kind: GameKind, number: u32) -> Result<Self, Error> {
        let Erased { family, rules } = kind.erased();
        family.numbered_start(rules, number).ok_or_else(|| {
            let expected = messages::no_such_start(kind.start_count().saturating_sub(1));
            SyntaxError::expecting("number", &number.to_string(), expected).into()
        })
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
        let Erased { family, rules } = kind.erased();
        family.read_start(rules, text, &mut waive)
    }

    /// Any [`Playable`](crate::Playable) game, Qilu's or your own.
    #[cfg(all(feature = "diagram", feature = "record", feature = "search"))]
    pub fn of<P: crate::Playable>(game: Game<P>) -> Self {
        Self::host(game)
    }

    /// The typed game, if it is one of `P`.
    pub fn typed<P: History>(&self) -> Option<&Game<P>> {
        (self.hosted() as &dyn Any).downcast_ref()
    }

    /// A new game from the present position, with a draw policy and a ply limit of your choice.
    /// The draw clock runs on. To keep the moves too, use [`set_settings`](DynGame::set_settings).
    #[must_use]
    pub fn restarted(&self, settings: Settings) -> Self {
        self.hosted().restarted(settings)
    }

    /// The game and its rules.
    pub fn kind(&self) -> GameKind {
        self.hosted().kind()
    }

    /// Every piece, with its point.
    pub fn pieces(&self) -> Vec<Placed> {
        self.hosted().pieces()
    }

    /// What a move that can be played now does on the board.
    ///
    /// ```
    /// let game = qilu::AnyGame::from_position("chess".parse()?, "7k/8/8/3pP3/8/8/8/K7 w - d6")?;
    /// let effects = game.effects("exd6")?;
    /// assert_eq!((&*effects.moved[0].to, &*effects.removed[0].point), ("d6", "d5"));
    /// # Ok::<(), qilu::Error>(())
    /// ```
    pub fn effects(&self, text: &str) -> Result<Effects, Error> {
        self.hosted().effects(text)
    }

    /// Where the piece on a point can end a move now.
    pub fn destinations(&self, point: &str) -> Result<Vec<String>, Error> {
        self.hosted().destinations(point)
    }

    /// What the side to move [calls a point](game_core::Tabletop::local_name), if not by its name.
    ///
    /// ```
    /// let game = qilu::AnyGame::new("shuqi".parse()?);
    /// assert_eq!(game.local_name("h8")?.unwrap().to_string(), "(4.8)");
    /// # Ok::<(), qilu::Error>(())
    /// ```
    pub fn local_name(&self, point: &str) -> Result<Option<Message>, Error> {
        self.hosted().local_name(point)
    }

    /// The entry after one more [click](Game::click), or the rule that the click breaks.
    ///
    /// ```
    /// let game = qilu::AnyGame::from_position("draughts".parse()?, "W:W32:B28,19")?;
    /// let lifted = game.click(&[], "32")?;
    /// let hopped = game.click(&lifted.clicks, "23")?;
    /// assert_eq!((&*hopped.jumped[0], &*hopped.targets[0]), ("28", "14"));
    /// assert_eq!(game.click(&hopped.clicks, "14")?.moves, ["32x14"]);
    /// # Ok::<(), qilu::Error>(())
    /// ```
    pub fn click(&self, earlier: &[String], point: &str) -> Result<Entry, Error> {
        self.hosted().click(earlier, point)
    }

    /// What sets a move apart from the others with the same clicks, as the piece of a promotion.
    pub fn choice(&self, text: &str) -> Result<Message, Error> {
        self.hosted().choice(text)
    }

    /// The point of the mover's king, if it is in check.
    pub fn point_in_check(&self) -> Option<String> {
        self.hosted().point_in_check()
    }

    /// The scores, in the order of the [sides](DynGame::sides), in a game that keeps them.
    pub fn scores(&self) -> Option<[u32; 2]> {
        self.hosted().scores()
    }

    /// Whether the first side plays alone, as in Shuqi's solitaire.
    pub fn is_played_alone(&self) -> bool {
        self.hosted().is_played_alone()
    }

    /// The [`divide`](DynGame::divide) counts, [on many threads](crate::parallel::divide).
    #[cfg(feature = "parallel")]
    pub fn parallel_divide(
        &self,
        depth: u8,
        progress: impl Fn(usize, usize) + Sync,
    ) -> Vec<(String, u64)> {
        self.hosted().parallel_divide(depth, &progress)
    }

    /// The best move found within `limits`, or before `should_stop` says so. `seed` chooses among
    /// equals. A finished game has none. A [`Computer`](crate::Computer) remembers between moves.
    ///
    /// ```
    /// let game = qilu::AnyGame::from_position("chess".parse()?, "k7/8/1K6/8/8/8/8/7R w")?;
    /// assert_eq!(game.search(qilu::search::Limits::depth(2), 0, || false).unwrap().best, "h1h8");
    /// # Ok::<(), qilu::Error>(())
    /// ```
    #[cfg(feature = "search")]
    pub fn search(
        &self,
        limits: search::Limits,
        seed: u64,
        should_stop: impl FnMut() -> bool,
    ) -> Option<search::Analysis<String>> {
        // Only a table or a candidate can fail, and there is neither.
        let found = crate::Computer::new(seed).analyse(self, &[], limits, should_stop, |_| {});
        Some(found.ok()??.map(|mut line| line.swap_remove(0)))
    }

    /// The diagram of the present position.
    #[cfg(feature = "diagram")]
    pub fn diagram(&self) -> diagram::Diagram {
        self.hosted().diagram()
    }

    /// The way that a move would go, for [`Diagram::trace`](diagram::Diagram::trace). A spoken
    /// Shuqi move goes by the route and the equations that were spoken.
    #[cfg(feature = "diagram")]
    pub fn trace(&self, text: &str) -> Result<diagram::Trace, Error> {
        self.hosted().trace(text)
    }

    /// The way that the last move went.
    #[cfg(feature = "diagram")]
    pub fn last_trace(&self) -> Option<diagram::Trace> {
        self.hosted().last_trace()
    }

    /// The name of the notation that this game's records are written in.
    #[cfg(feature = "record")]
    pub fn record_notation(&self) -> &'static str {
        self.kind().erased().family.format().notation()
    }

    /// The game as the text of a record: PGN, PDN, or the form of Shuqi or Chaigou.
    #[cfg(feature = "record")]
    pub fn write_record(&self) -> Result<String, record::Fault> {
        self.hosted().to_tree().write()
    }
}

impl Deref for AnyGame {
    type Target = dyn DynGame;

    fn deref(&self) -> &Self::Target {
        self.hosted()
    }
}

impl DerefMut for AnyGame {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.hosted_mut()
    }
}
