//! What each result earns.

use qilu::{
    GameKind, Message,
    game_core::{Ending, Outcome},
    shuqi::{Side, referee::match_points},
};

use super::Finish;
use crate::{Error, messages};

/// The points for a win, a draw and a loss. A bye and a walkover earn a win's, and a forfeit none.
/// The default is that of the Shuqi course: 3, 1 and 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scoring {
    halves: [u32; 3],
}

impl Default for Scoring {
    fn default() -> Self {
        let earned =
            |winner| match_points(Outcome { winner, reason: Ending::Adjudication }, Side::Red);
        Self { halves: [Some(Side::Red), None, Some(Side::Green)].map(|it| 2 * earned(it)) }
    }
}

impl Scoring {
    /// The most points for one game.
    pub const MAX_POINTS: u32 = 10;

    /// From the points for a win, a draw and a loss, which go in halves. A win earns more than a loss,
    /// and a draw neither more than the one nor less than the other.
    pub fn new(points: [f32; 3]) -> Result<Self, Error> {
        match points.map(|it| (0..=2 * Self::MAX_POINTS).find(|&halves| halves as f32 == it * 2.0))
        {
            [Some(win), Some(draw), Some(loss)] if win > loss && (loss..=win).contains(&draw) => {
                Ok(Self { halves: [win, draw, loss] })
            }
            [Some(_), Some(_), Some(_)] => Err(Error::Request(messages::points_out_of_order())),
            _ => Err(Error::Request(messages::points_in_halves(Self::MAX_POINTS))),
        }
    }

    /// What a game's players are used to. Chess has 1, ½ and 0. So has draughts, except where its
    /// records write a win as `2-0`. Any other game has the default.
    pub fn usual(kind: GameKind) -> Self {
        match kind {
            GameKind::Draughts(rules) if rules.row().wins_score_two => Self { halves: [4, 2, 0] },
            GameKind::Chess(_) | GameKind::ChessVariant(_) | GameKind::Draughts(_) => {
                Self { halves: [2, 1, 0] }
            }
            _ => Self::default(),
        }
    }

    /// The points for a win, a draw and a loss.
    pub fn points(self) -> [f32; 3] {
        self.halves.map(|halves| halves as f32 / 2.0)
    }

    /// What a [`Standing`](super::Standing) counts in: half points if any result earns a half, and
    /// else whole ones.
    pub fn unit(self) -> f32 {
        self.halves_in_unit() as f32 / 2.0
    }

    /// Says what each result earns.
    pub fn to_message(self) -> Message {
        let [win, draw, loss] = self.points().map(|it| it.to_string());
        messages::scoring(win, draw, loss)
    }

    /// In [units](Self::unit).
    pub(super) fn earned(self, finish: Finish) -> u32 {
        let [win, draw, loss] = self.halves;
        let halves = match finish {
            Finish::Win | Finish::Walkover => win,
            Finish::Draw => draw,
            Finish::Loss => loss,
            Finish::Forfeit | Finish::BothForfeit => 0,
        };
        halves / self.halves_in_unit()
    }

    fn halves_in_unit(self) -> u32 {
        if self.halves.iter().all(|it| it.is_multiple_of(2)) { 2 } else { 1 }
    }
}
