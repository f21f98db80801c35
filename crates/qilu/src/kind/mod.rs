//! The games by name.

#[cfg(all(feature = "draughts", feature = "std"))]
mod defined;
mod erased;
pub(crate) mod list;
mod other;

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

#[cfg(all(feature = "draughts", feature = "std"))]
pub use defined::DraughtsVariant;
use game_core::{SyntaxError, text};
pub use other::OtherKind;

use crate::{Error, GameKind, messages};

impl GameKind {
    /// Every kind of Qilu's own in this build. Each game's default rules come first.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::types().into_iter().flat_map(Self::variants)
    }

    /// Each of Qilu's games, with its default rules.
    #[cfg(feature = "record")]
    pub(crate) fn families() -> impl Iterator<Item = Self> {
        Self::types().into_iter().filter(|kind| !kind.is_chess_variant())
    }

    /// The same game under its default rules.
    #[cfg(feature = "record")]
    pub(crate) fn usual(self) -> Self {
        match self {
            #[cfg(feature = "chess-variants")]
            Self::ChessVariant(_) => chess::Rules::default().into(),
            _ => self.variants().as_slice()[0],
        }
    }

    #[cfg(feature = "record")]
    pub(crate) fn is_chess_variant(self) -> bool {
        self.usual() != self.variants().as_slice()[0]
    }

    pub(crate) fn not_editable(self) -> Error {
        Error::refused("not-editable", messages::not_editable(self.title()))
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

    /// The kind among `kinds` that has this name or alias. `parse` looks among [`all`](Self::all),
    /// and the variants that this process has defined.
    pub fn find(name: &str, kinds: impl IntoIterator<Item = Self>) -> Result<Self, SyntaxError> {
        let (name, kinds) = (text::tidy("game", name)?, Vec::from_iter(kinds));
        let fits = |kind: &Self| {
            let mut names = [kind.name()].into_iter().chain(kind.aliases().iter().copied());
            names.any(|known| known.eq_ignore_ascii_case(&name))
        };
        kinds.iter().copied().find(fits).ok_or_else(|| {
            let names: Vec<_> = kinds.iter().map(|kind| kind.name()).collect();
            SyntaxError::not_among("game", &name, &names)
        })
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
        let kinds = Self::all();
        #[cfg(all(feature = "draughts", feature = "std"))]
        let kinds = kinds.chain(defined::kinds());
        Self::find(name, kinds)
    }
}
