//! A tournament: its players, its rounds and their results.

mod round;
mod round_robin;
mod standings;
mod storage;
mod swiss;
mod tables;

use qilu::{
    GameKind,
    game_core::{Rng, names, text::excerpt},
    shuqi::referee::OFFENCES_TO_LOSE,
};
use serde::{Deserialize, Serialize};

pub use self::round::{Finish, Pairing, Round};
pub use self::standings::Standing;
use crate::{
    Error, messages,
    roster::{check_name, key, tidy},
};

names! {
    /// Who meets whom.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
    #[serde(rename_all = "kebab-case")]
    #[non_exhaustive]
    pub enum System, "system" in "club.system" {
        /// Everyone meets everyone once. All the rounds are paired at the start.
        RoundRobin => "round-robin" | "单循环": "round robin", "单循环";
        /// Each round pairs those with the nearest points who have not met.
        Swiss => "swiss" | "瑞士制": "Swiss", "瑞士制（积分编排）";
    }
}

/// A tournament by the course's rules. Rounds count from 1, and a player is named in any case or
/// spacing. A refusal leaves it as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    title: String,
    kind: GameKind,
    system: System,
    seed: u32,
    players: Vec<Player>,
    rounds: Vec<Round>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Player {
    name: String,
    withdrawn: bool,
}

impl Tournament {
    /// The most players in a round robin.
    pub const MAX_ROUND_ROBIN: usize = 64;
    /// The most rounds.
    pub const MAX_ROUNDS: usize = 64;

    /// A tournament with no round paired yet. `seed` draws the lots for the pairings.
    pub fn new(
        title: &str,
        kind: GameKind,
        system: System,
        names: &[impl AsRef<str>],
        seed: u32,
    ) -> Result<Self, Error> {
        let (players, rounds) = (Vec::new(), Vec::new());
        let mut tournament = Self { title: tidy(title), kind, system, seed, players, rounds };
        names.iter().try_for_each(|name| tournament.add(name.as_ref()))?;
        if names.len() < 2 {
            Err(Error::Names(messages::too_few_players()))
        } else {
            Ok(tournament)
        }
    }

    /// Its title, which may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The game that is played.
    pub fn kind(&self) -> GameKind {
        self.kind
    }

    /// Who meets whom.
    pub fn system(&self) -> System {
        self.system
    }

    /// The names, in the order of entry. Rounds give players by their places here.
    pub fn names(&self) -> Vec<&str> {
        self.players.iter().map(|player| player.name.as_str()).collect()
    }

    /// The rounds that have been paired.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The first round that lacks a result.
    pub fn open_round(&self) -> Option<usize> {
        self.rounds.iter().position(|round| !round.is_complete()).map(|index| index + 1)
    }

    /// Pairs the next Swiss round, or all of a round robin.
    pub fn pair(&mut self) -> Result<(), Error> {
        let mut order: Vec<_> =
            (0..self.players.len()).filter(|&it| !self.players[it].withdrawn).collect();
        Rng::new(self.seed.into()).shuffle(&mut order);
        let rounds = match (self.system, self.open_round()) {
            _ if order.len() < 2 => Err(messages::too_few_players()),
            (System::RoundRobin, _) if self.rounds.is_empty() => Ok(round_robin::rounds(&order)),
            (System::RoundRobin, _) => Err(messages::all_paired()),
            (System::Swiss, Some(round)) => Err(messages::round_is_open(round)),
            _ if self.rounds.len() >= Self::MAX_ROUNDS => Err(messages::all_paired()),
            _ => {
                swiss::round(self, order).map(|round| vec![round]).ok_or_else(messages::no_pairing)
            }
        };
        self.rounds.extend(rounds.map_err(Error::Request)?);
        Ok(())
    }

    /// Takes back the last pairing, if nothing has been entered for it.
    pub fn unpair(&mut self) -> Result<(), Error> {
        let last = self
            .rounds
            .len()
            .checked_sub(1)
            .ok_or_else(|| Error::Request(messages::no_round(1, 0)))?;
        let first = if self.system == System::Swiss { last } else { 0 };
        if let Some(index) = self.rounds[first..].iter().position(Round::has_entries) {
            return Err(Error::Request(messages::round_has_results(first + index + 1)));
        }
        self.rounds.truncate(first);
        Ok(())
    }

    /// Enters, changes or clears the result of a player's game, as that player sees it.
    pub fn set_result(
        &mut self,
        round: usize,
        name: &str,
        finish: Option<Finish>,
    ) -> Result<(), Error> {
        let (pairing, seat) = self.seat(round, name)?;
        pairing.result = finish.map(|it| it.seen_from(seat));
        Ok(())
    }

    /// Sets a player's penalty points in a round: halves from 0 to 3. Three lose the game.
    pub fn set_penalty(&mut self, round: usize, name: &str, points: f32) -> Result<(), Error> {
        let offences = (0..=OFFENCES_TO_LOSE).find(|&it| it as f32 == points * 2.0);
        let offences = offences.ok_or_else(|| Error::Request(messages::penalty_points()))?;
        let (pairing, seat) = self.seat(round, name)?;
        pairing.offences[seat] = offences;
        Ok(())
    }

    /// Pairs a player no more. The games that are still to be played count as forfeits.
    pub fn withdraw(&mut self, name: &str) -> Result<(), Error> {
        let player = self.find(name)?;
        self.players[player].withdrawn = true;
        for round in &mut self.rounds {
            round.forfeit(player, |other| self.players[other].withdrawn);
        }
        Ok(())
    }

    /// Lets a player come back, or join late. Nobody joins a round robin once it is paired.
    pub fn enter(&mut self, name: &str) -> Result<(), Error> {
        match self.find(name) {
            Ok(player) if self.players[player].withdrawn => self.players[player].withdrawn = false,
            Err(_) if self.system == System::RoundRobin && !self.rounds.is_empty() => {
                return Err(Error::Request(messages::late_for_round_robin()));
            }
            _ => self.add(name)?,
        }
        Ok(())
    }

    fn add(&mut self, name: &str) -> Result<(), Error> {
        let name = tidy(name);
        check_name(&name, self.players.len()).map_err(Error::Names)?;
        if self.find(&name).is_ok() {
            return Err(Error::Names(messages::same_name(excerpt(&name))));
        }
        if self.system == System::RoundRobin && self.players.len() >= Self::MAX_ROUND_ROBIN {
            return Err(Error::Names(messages::large_round_robin(Self::MAX_ROUND_ROBIN)));
        }
        self.players.push(Player { name, withdrawn: false });
        Ok(())
    }

    fn find(&self, name: &str) -> Result<usize, Error> {
        let wanted = key(name);
        let found = self.players.iter().position(|player| key(&player.name) == wanted);
        found.ok_or_else(|| Error::Request(messages::no_such_player(excerpt(name))))
    }

    /// A player's game, and 0 or 1 for the side.
    fn seat(&mut self, round: usize, name: &str) -> Result<(&mut Pairing, usize), Error> {
        let (player, count) = (self.find(name)?, self.rounds.len());
        let games = self.rounds.get_mut(round.wrapping_sub(1));
        let games = games.ok_or_else(|| Error::Request(messages::no_round(round, count)))?;
        let seat =
            games.pairings.iter_mut().find_map(|it| it.seat_of(player).map(|seat| (it, seat)));
        seat.ok_or_else(|| Error::Request(messages::no_game_in_round(excerpt(name), round)))
    }
}
