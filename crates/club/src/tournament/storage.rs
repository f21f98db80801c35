//! A tournament as JSON.

use std::collections::BTreeSet;

use qilu::{game_core::Coded, record::Source, shuqi::referee::OFFENCES_TO_LOSE};
use serde::{Deserialize, Serialize};

use super::{Player, Round, System, Tournament};
use crate::{Error, messages};

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Saved {
    format: u32,
    title: String,
    game: String,
    system: System,
    seed: u32,
    players: Vec<Player>,
    rounds: Vec<Round>,
}

/// What every format will have.
#[derive(Deserialize)]
struct Version {
    format: u32,
}

impl Tournament {
    /// The most bytes in a saved tournament.
    pub const MAX_BYTES: usize = 8 << 20;

    /// The tournament as JSON, which every later release opens.
    pub fn to_json(&self) -> String {
        let Self { title, kind, system, seed, players, rounds } = self.clone();
        let game = kind.name().into();
        let saved = Saved { format: FORMAT, title, game, system, seed, players, rounds };
        serde_json::to_string_pretty(&saved).expect("it has only names and numbers") + "\n"
    }

    /// Opens what [`to_json`](Self::to_json) wrote, in whatever encoding an editor has left it.
    pub fn from_json(bytes: &[u8]) -> Result<Self, Error> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(Error::Saved(messages::long_list(Self::MAX_BYTES)));
        }
        let decoded = Source::new(bytes).decode();
        let text = decoded.map_err(|_| Error::Saved(messages::not_saved(1, 1)))?.text;
        let malformed =
            |it: serde_json::Error| Error::Saved(messages::not_saved(it.line(), it.column()));
        let Version { format } = serde_json::from_str(&text).map_err(malformed)?;
        if format != FORMAT {
            return Err(Error::Saved(messages::other_format(format, FORMAT)));
        }
        let Saved { title, game, system, seed, players, rounds, .. } =
            serde_json::from_str(&text).map_err(malformed)?;
        let kind = game.parse().map_err(|it| Error::Saved(qilu::Error::from(it).to_message()))?;
        let names: Vec<_> = players.iter().map(|player| &player.name).collect();
        let empty = Self::new(&title, kind, system, &names, seed)
            .map_err(|it| Error::Saved(it.to_message()))?;
        let is_damaged =
            |(index, round)| index >= Self::MAX_ROUNDS || !is_sound(round, players.len());
        match rounds.iter().enumerate().position(is_damaged) {
            Some(index) => Err(Error::Saved(messages::damaged_round(index + 1))),
            None => Ok(Self { players, rounds, ..empty }),
        }
    }
}

/// Whether it seats only known players, and each once.
fn is_sound(round: &Round, players: usize) -> bool {
    let mut seen = BTreeSet::new();
    let mut seated = round.pairings.iter().flat_map(|pairing| pairing.players).chain(round.bye);
    seated.all(|player| player < players && seen.insert(player))
        && round.pairings.iter().flat_map(|it| it.offences).all(|count| count <= OFFENCES_TO_LOSE)
}
