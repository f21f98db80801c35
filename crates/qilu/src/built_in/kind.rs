//! The games by name.

use alloc::{format, vec::Vec};
use core::{fmt, str::FromStr};

use game_core::{Named, SyntaxError, text};

/// A game with its rules. It is read from a name such as `chess960` or `shuqi-grade3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameKind {
    /// Chess or Chess960.
    #[cfg(feature = "chess")]
    Chess(chess::Rules),
    /// A variant of draughts.
    #[cfg(feature = "draughts")]
    Draughts(draughts::Rules),
    /// Chaigou, classic or revised.
    #[cfg(feature = "chaigou")]
    Chaigou(chaigou::Rules),
    /// Shuqi at some level.
    #[cfg(feature = "shuqi")]
    Shuqi(shuqi::Rules),
}

impl GameKind {
    /// Every kind in this build. Each game's default rules come first.
    pub fn all() -> impl Iterator<Item = Self> {
        let mut kinds = Vec::new();
        #[cfg(feature = "chess")]
        kinds.extend(chess::Rules::ALL.iter().copied().map(Self::Chess));
        #[cfg(feature = "draughts")]
        kinds.extend(draughts::Rules::ALL.iter().copied().map(Self::Draughts));
        #[cfg(feature = "chaigou")]
        kinds.extend(chaigou::Rules::ALL.iter().copied().map(Self::Chaigou));
        #[cfg(feature = "shuqi")]
        kinds.extend(shuqi::Rules::ALL.iter().copied().map(Self::Shuqi));
        kinds.into_iter()
    }

    /// The stable name.
    pub fn name(self) -> &'static str {
        for_its_game!(Self, self, |rules| rules.name())
    }

    /// The game, whatever its rules: `chess`, `draughts`, `chaigou` or `shuqi`.
    pub fn family(self) -> &'static str {
        match self {
            #[cfg(feature = "chess")]
            Self::Chess(_) => "chess",
            #[cfg(feature = "draughts")]
            Self::Draughts(_) => "draughts",
            #[cfg(feature = "chaigou")]
            Self::Chaigou(_) => "chaigou",
            #[cfg(feature = "shuqi")]
            Self::Shuqi(_) => "shuqi",
        }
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
        let name = text::tidy("game", name)?;
        let fits = |kind: &Self| {
            for_its_game!(Self, *kind, |rules| Named::from_name(&name)
                .is_ok_and(|named| rules.eq(&named)))
        };
        Self::all().find(fits).ok_or_else(|| {
            let names: Vec<_> = Self::all().map(Self::name).collect();
            SyntaxError::new("game", &name, format!("one of {}", names.join(", ")))
        })
    }
}
