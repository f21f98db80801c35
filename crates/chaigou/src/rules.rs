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

game_core::names!(Rules, "Chaigou rule set" in "chaigou.rules" {
    Revised => "chaigou" | "revised": "Chaigou", "豺狗棋";
    Classic => "chaigou-classic" | "classic": "Chaigou, classic", "豺狗棋（传统）";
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

game_core::names!(Side, "side" in "chaigou.side" {
    Jackals => "jackals": "jackals", "豺狗";
    Villagers => "villagers": "villagers", "村民";
});

/// A kind of piece. Each side has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Role {
    Jackal,
    Villager,
}

game_core::names!(Role, "piece" in "chaigou.piece" {
    Jackal => "jackal": "jackal", "豺狗";
    Villager => "villager": "villager", "村民";
});

impl Side {
    pub(crate) const fn role(self) -> Role {
        match self {
            Self::Jackals => Role::Jackal,
            Self::Villagers => Role::Villager,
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
