//! The games of one round.

use qilu::{
    game_core::{Ending, Outcome, names},
    shuqi::{
        Side,
        referee::{OFFENCES_TO_LOSE, match_points},
    },
};
use serde::{Deserialize, Serialize};

names! {
    /// How a game ended, for one of its players.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    #[non_exhaustive]
    pub enum Finish, "result" in "club.finish" {
        /// 3 points.
        Win => "win" | "胜": "win", "胜";
        /// 1 point.
        Draw => "draw" | "和" | "平": "draw", "和";
        /// No points.
        Loss => "loss" | "负": "loss", "负";
        /// The player did not come, or left.
        Forfeit => "forfeit" | "弃权": "forfeit", "弃权";
        /// The opponent forfeits: 3 points.
        Walkover => "walkover" | "对方弃权": "walkover", "对方弃权";
        /// Both forfeit, and neither scores.
        BothForfeit => "both-forfeit" | "双方弃权": "both forfeit", "双方弃权";
    }
}

impl Finish {
    /// The same for the first player (0), and the other side of it for the second (1).
    pub(crate) fn seen_from(self, seat: usize) -> Self {
        match self {
            _ if seat == 0 => self,
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
            Self::Forfeit => Self::Walkover,
            Self::Walkover => Self::Forfeit,
            Self::Draw | Self::BothForfeit => self,
        }
    }

    pub(super) fn points(self) -> u32 {
        let (winner, reason) = match self {
            Self::Win | Self::Walkover => (Some(Side::Red), Ending::Adjudication),
            Self::Loss | Self::Forfeit => (Some(Side::Green), Ending::Adjudication),
            Self::Draw => (None, Ending::Adjudication),
            Self::BothForfeit => (None, Ending::Forfeit),
        };
        match_points(Outcome { winner, reason }, Side::Red)
    }
}

/// One game of a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    /// Their places among the [names](super::Tournament::names). The first has the game's first side.
    pub players: [usize; 2],
    pub(super) result: Option<Finish>,
    pub(super) offences: [u32; 2],
}

impl Pairing {
    pub(super) fn new(players: [usize; 2]) -> Self {
        Self { players, result: None, offences: [0; 2] }
    }

    /// The result for the first player. Three penalty points lose, whatever was entered.
    pub fn result(&self) -> Option<Finish> {
        match self.offences.map(|count| count >= OFFENCES_TO_LOSE) {
            [true, true] => Some(Finish::BothForfeit),
            [true, false] => Some(Finish::Loss),
            [false, true] => Some(Finish::Win),
            [false, false] => self.result,
        }
    }

    /// Each player's penalty points.
    pub fn penalties(&self) -> [f32; 2] {
        self.offences.map(|count| count as f32 / 2.0)
    }

    pub(super) fn seat_of(&self, player: usize) -> Option<usize> {
        self.players.iter().position(|&seated| seated == player)
    }
}

/// The games that are played at one time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Round {
    /// The games, by table.
    pub pairings: Vec<Pairing>,
    /// The player without an opponent, who gets a win's points once the round has a result.
    pub bye: Option<usize>,
}

impl Round {
    /// Whether every game has its result.
    pub fn is_complete(&self) -> bool {
        self.pairings.iter().all(|pairing| pairing.result().is_some())
    }

    pub(super) fn has_entries(&self) -> bool {
        self.pairings.iter().any(|pairing| pairing.result.is_some() || pairing.offences != [0; 2])
    }

    /// A forfeit can be known before its round begins.
    pub(super) fn has_begun(&self) -> bool {
        let is_played =
            |it: &Pairing| matches!(it.result(), Some(Finish::Win | Finish::Draw | Finish::Loss));
        self.is_complete() || self.pairings.iter().any(is_played)
    }

    /// Gives up what a player who leaves still had before them.
    pub(super) fn forfeit(&mut self, player: usize, has_left: impl Fn(usize) -> bool) {
        let is_to_come = !self.has_begun();
        self.bye = self.bye.filter(|&bye| bye != player || !is_to_come);
        for pairing in &mut self.pairings {
            let Some(seat) = pairing.seat_of(player) else { continue };
            pairing.result = match pairing.result().map(|it| it.seen_from(seat)) {
                None => Some(Finish::Forfeit.seen_from(seat)),
                Some(Finish::Walkover) if is_to_come && has_left(pairing.players[1 - seat]) => {
                    Some(Finish::BothForfeit)
                }
                Some(_) => pairing.result,
            };
        }
    }
}
