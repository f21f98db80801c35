//! The games by name.

mod erased;
pub(crate) mod list;

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

pub use erased::OtherKind;
use game_core::{Message, SyntaxError, text};

use crate::{GameKind, Verdict};

impl GameKind {
    /// Every kind of Qilu's own in this build. Each game's default rules come first.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::families().into_iter().flat_map(Self::variants)
    }

    /// The kind of any [`Playable`](crate::Playable) game, Qilu's or your own, under these rules.
    ///
    /// ```
    /// use qilu::{GameKind, chess};
    ///
    /// let kind = GameKind::of::<chess::Position>(chess::Rules::Chess960);
    /// assert_eq!(GameKind::find("CHESS960", kind.variants())?, kind);
    /// # Ok::<(), qilu::Error>(())
    /// ```
    #[cfg(all(feature = "diagram", feature = "record", feature = "search"))]
    pub fn of<P: crate::Playable>(rules: P::Rules) -> Self {
        Self::erase::<P>(rules)
    }

    /// The kind among `kinds` that has this name or alias. `parse` looks among [`all`](Self::all).
    pub fn find(name: &str, kinds: impl IntoIterator<Item = Self>) -> Result<Self, SyntaxError> {
        let (name, kinds) = (text::tidy("game", name)?, Vec::from_iter(kinds));
        let fits = |kind: &Self| {
            let mut names =
                [kind.name()].into_iter().chain(kind.erased().aliases().iter().copied());
            names.any(|known| known.eq_ignore_ascii_case(&name))
        };
        kinds.iter().copied().find(fits).ok_or_else(|| {
            let names: Vec<_> = kinds.iter().map(|kind| kind.name()).collect();
            SyntaxError::not_among("game", &name, &names)
        })
    }

    /// The same game under each of its rules.
    pub fn variants(self) -> impl Iterator<Item = Self> {
        self.erased().variants().into_iter()
    }

    /// The stable name.
    pub fn name(self) -> &'static str {
        self.erased().name()
    }

    /// What people call it.
    pub fn title(self) -> Message {
        self.erased().title()
    }

    /// The words for the name of one of the game's sides, kinds of piece or endings.
    ///
    /// ```
    /// let kind: qilu::GameKind = "draughts".parse()?;
    /// assert_eq!(kind.term("blocked").key(), "draughts.ending.blocked");
    /// assert_eq!(kind.term("blocked").to_string(), "no move is left");
    /// # Ok::<(), qilu::Error>(())
    /// ```
    pub fn term(self, name: &str) -> Message {
        self.erased().term(name).unwrap_or_else(|| Message::text(name))
    }

    /// The outcome with this winner, or a draw, and this ending's code.
    pub fn verdict(self, winner: Option<&str>, reason: &str) -> Result<Verdict, SyntaxError> {
        self.erased().outcome(winner, reason).map(|(verdict, _)| verdict)
    }

    /// The words for an outcome of the game.
    pub fn describe(self, verdict: Verdict) -> Message {
        let outcome = self.erased().outcome(verdict.winner, verdict.reason);
        outcome.map_or_else(|_| Message::text(verdict), |(_, words)| words)
    }

    /// How many [numbered starts](crate::AnyGame::from_number) there are: 960 in Chess960, else 1.
    pub fn start_count(self) -> u32 {
        self.erased().start_count()
    }

    /// The evaluation at which a game is [as good as decided](search::Evaluate::DECISIVE_LEAD).
    #[cfg(feature = "search")]
    pub fn decisive_lead(self) -> i32 {
        self.erased().decisive_lead()
    }

    /// Whether its records are [score sheets](record::ScoreSheet), which number each ply.
    #[cfg(feature = "record")]
    pub fn has_score_sheets(self) -> bool {
        self.erased().format().has_score_sheets
    }

    /// [Cuts a pasted list](record::Format::split_moves) into its moves.
    #[cfg(feature = "record")]
    pub fn split_moves(self, text: &str) -> Result<Vec<alloc::string::String>, record::Fault> {
        (self.erased().format().split_moves)(text)
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for GameKind {
    type Err = SyntaxError;

    fn from_str(name: &str) -> Result<Self, SyntaxError> {
        Self::find(name, Self::all())
    }
}
