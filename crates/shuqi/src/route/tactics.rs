//! The course's tactics (打击技巧), as patterns in a route.

use alloc::vec::Vec;

use game_core::Named;

use super::{Leg, Route};

game_core::names! {
    /// A named way to use a chain. A leg *returns* if it goes straight back along the one before.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Tactic, "tactic" in "shuqi.tactic" {
        /// 前跟: the second leg returns over just the pieces of the first, and it is no feint.
        FollowFirst => "follow-first": "follow first", "前跟";
        /// 后跟: a third or later leg returns over just the pieces of the leg before.
        FollowLater => "follow-later": "follow later", "后跟";
        /// 得寸进尺: a leg returns over just the pieces of the leg before, and the next returns over
        /// those and more.
        InchToFoot => "inch-to-foot": "inch to foot", "得寸进尺";
        /// 以退为进: the second leg returns over the pieces of the first and more, so that it passes
        /// the origin.
        RetreatToAdvance => "retreat-to-advance": "retreat to advance", "以退为进";
        /// 声东击西: the second leg returns to the origin, and the third leaves along another line.
        Feint => "feint": "feint", "声东击西";
        /// 节外生枝: a leg returns over only some pieces of the leg before, and the next leaves along
        /// another line.
        Branch => "branch": "branch", "节外生枝";
        /// 左右逢源: one route shows both 以退为进 and 节外生枝.
        BothWays => "both-ways": "both ways", "左右逢源";
    }
}

impl Tactic {
    /// The course's name.
    pub const fn chinese(self) -> &'static str {
        match self {
            Self::FollowFirst => "前跟",
            Self::FollowLater => "后跟",
            Self::InchToFoot => "得寸进尺",
            Self::RetreatToAdvance => "以退为进",
            Self::Feint => "声东击西",
            Self::Branch => "节外生枝",
            Self::BothWays => "左右逢源",
        }
    }

    fn is_in(self, legs: &[Leg]) -> bool {
        use Turn::{Away, BackOverFewer, BackOverMore, BackOverSame};
        let turns: Vec<_> = legs.windows(2).map(|pair| Turn::between(&pair[0], &pair[1])).collect();
        let has = |pattern: [Turn; 2]| turns.windows(2).any(|pair| pair == pattern);
        match self {
            Self::FollowFirst => turns.starts_with(&[BackOverSame]) && !Self::Feint.is_in(legs),
            Self::FollowLater => turns.iter().skip(1).any(|&turn| turn == BackOverSame),
            Self::InchToFoot => has([BackOverSame, BackOverMore]),
            Self::RetreatToAdvance => turns.starts_with(&[BackOverMore]),
            Self::Feint => {
                turns.starts_with(&[BackOverSame, Away]) && legs[1].to() == legs[0].from()
            }
            Self::Branch => has([BackOverFewer, Away]),
            Self::BothWays => Self::RetreatToAdvance.is_in(legs) && Self::Branch.is_in(legs),
        }
    }
}

/// How one leg follows another.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Turn {
    Onward,
    Away,
    BackOverFewer,
    BackOverSame,
    BackOverMore,
}

impl Turn {
    fn between(before: &Leg, after: &Leg) -> Self {
        if after.direction() == before.direction() {
            return Self::Onward;
        }
        if after.direction() != before.direction().opposite() {
            return Self::Away;
        }
        match after.digits().len().cmp(&before.digits().len()) {
            core::cmp::Ordering::Less => Self::BackOverFewer,
            core::cmp::Ordering::Equal => Self::BackOverSame,
            core::cmp::Ordering::Greater => Self::BackOverMore,
        }
    }
}

impl Route {
    /// The tactics that it shows.
    pub fn tactics(&self) -> Vec<Tactic> {
        Tactic::ALL.iter().copied().filter(|tactic| tactic.is_in(&self.legs)).collect()
    }
}
