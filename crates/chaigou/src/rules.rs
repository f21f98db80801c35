//! The two rule sets and the two sides.

use core::ops::Not;

game_core::names! {
    /// A rule set.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Rules, "Chaigou rule set" in "chaigou.rules" {
        /// The classic moves, with the bans on following and chasing. The last villager cannot be
        /// captured, and may not step so that a jackal faces it.
        #[default]
        Revised => "chaigou" | "revised": "Chaigou", "豺狗棋";
        /// Steps and captures, with no bans.
        Classic => "chaigou-classic" | "classic": "Chaigou, classic", "豺狗棋（传统）";
    }
}

game_core::names! {
    /// A side, and so a kind of piece.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Side, "side" in "chaigou.side" {
        /// The three hunters, who move first.
        #[doc(alias = "豺狗")]
        Jackals => "jackals": "jackals", "豺狗";
        /// The crowd.
        #[doc(alias = "村民")]
        Villagers => "villagers": "villagers", "村民";
    }
}

game_core::names! {
    /// A kind of piece. Each side has one.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[allow(missing_docs)]
    pub enum Role, "piece" in "chaigou.piece" {
        Jackal => "jackal": "jackal", "豺狗";
        Villager => "villager": "villager", "村民";
    }
}

impl Side {
    /// The kind of its pieces.
    pub const fn role(self) -> Role {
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
