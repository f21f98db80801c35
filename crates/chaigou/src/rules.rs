//! The two rule sets and the two sides.

use core::ops::Not;

/// A rule set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// The classic moves, with the bans on following and chasing. The last villager cannot be
    /// captured, and may not step so that a jackal faces it.
    #[default]
    Revised,
    /// Steps and captures, with no bans.
    Classic,
}

game_core::names!(Rules, "Chaigou rule set" {
    Revised => "chaigou" | "revised",
    Classic => "chaigou-classic" | "classic",
});

/// A side, and so a kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// The three hunters, who move first.
    #[doc(alias = "豺狗")]
    Jackals,
    /// The crowd.
    #[doc(alias = "村民")]
    Villagers,
}

game_core::names!(Side, "side" { Jackals => "jackals", Villagers => "villagers" });

impl Side {
    pub(crate) const fn piece_name(self) -> &'static str {
        match self {
            Self::Jackals => "jackal",
            Self::Villagers => "villager",
        }
    }
}

impl game_core::Side for Side {}

impl Not for Side {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        match self {
            Self::Jackals => Self::Villagers,
            Self::Villagers => Self::Jackals,
        }
    }
}
