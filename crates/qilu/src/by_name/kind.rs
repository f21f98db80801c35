//! The games by name.

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use game_core::{Message, SyntaxError, text};

use super::family::Erased;
use crate::{GameKind, Verdict};

impl GameKind {
    /// Every kind of Qilu's own in this build. Each game's default rules come first.
    pub fn all() -> impl Iterator<Item = Self> {
        let mut all = Vec::<Self>::new();
        for kind in Self::entries().into_iter().flat_map(|(_, kind)| kind.erased().family.kinds()) {
            all.extend(all.iter().all(|earlier| earlier.name() != kind.name()).then_some(kind));
        }
        all.into_iter()
    }

    /// Each family's name, with its default rules.
    #[cfg(feature = "record")]
    pub(crate) fn families() -> Vec<(&'static str, Self)> {
        let mut entries = Self::entries();
        entries.dedup_by_key(|&mut (family, _)| family);
        entries
    }

    /// The name of the family, if it is one of Qilu's.
    fn own_family(self) -> Option<&'static str> {
        let is_entry = |(_, kind): &(_, Self)| kind.erased().game() == self.erased().game();
        Self::entries().into_iter().find(is_entry).map(|(family, _)| family)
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
        Self::host::<P>(rules)
    }

    /// The kind among `kinds` that has this name or alias. `parse` looks among [`all`](Self::all).
    pub fn find(name: &str, kinds: impl IntoIterator<Item = Self>) -> Result<Self, SyntaxError> {
        let (name, kinds) = (text::tidy("game", name)?, Vec::from_iter(kinds));
        let fits = |kind: &Self| kind.erased().family.is_named(kind.erased().rules, &name);
        kinds.iter().copied().find(fits).ok_or_else(|| {
            let names: Vec<_> = kinds.iter().map(|kind| kind.name()).collect();
            SyntaxError::not_among("game", &name, &names)
        })
    }

    /// The same game under each of its rules.
    pub fn variants(self) -> impl Iterator<Item = Self> {
        let kinds = match self.own_family() {
            Some(family) => Self::all().filter(|kind| kind.own_family() == Some(family)).collect(),
            None => self.erased().family.kinds(),
        };
        kinds.into_iter()
    }

    /// The stable name.
    pub fn name(self) -> &'static str {
        let Erased { family, rules } = self.erased();
        family.name(rules)
    }

    /// The game, whatever its rules: `chess`, `draughts`, `chaigou` or `shuqi`. A game of your own
    /// goes by the name of its first rules.
    pub fn family(self) -> &'static str {
        self.own_family().unwrap_or_else(|| self.erased().family.kinds()[0].name())
    }

    /// What people call it.
    pub fn title(self) -> Message {
        let Erased { family, rules } = self.erased();
        family.title(rules)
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
        self.erased().family.term(name).unwrap_or_else(|| Message::text(name))
    }

    /// The outcome with this winner, or a draw, and this ending's code.
    pub fn verdict(self, winner: Option<&str>, reason: &str) -> Result<Verdict, SyntaxError> {
        self.erased().family.verdict(winner, reason)
    }

    /// The words for an outcome of the game.
    pub fn describe(self, verdict: Verdict) -> Message {
        self.erased().family.describe(verdict).unwrap_or_else(|| Message::text(verdict))
    }

    /// How many [numbered starts](crate::AnyGame::from_number) there are: 960 in Chess960, else 1.
    pub fn start_count(self) -> u32 {
        let Erased { family, rules } = self.erased();
        family.start_count(rules)
    }

    /// [Cuts a pasted list](record::Format::split_moves) into its moves.
    #[cfg(feature = "record")]
    pub fn split_moves(self, text: &str) -> Result<Vec<alloc::string::String>, record::Fault> {
        self.erased().family.format().split_moves(text)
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
