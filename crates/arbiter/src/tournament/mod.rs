//! A match, a gauntlet or a round robin.

mod adjudication;
mod entrant;
mod game;
mod identity;
mod inbox;
mod journal;
mod run;
mod schedule;
mod standings;

use std::{collections::HashSet, path::PathBuf};

pub use adjudication::{Adjudication, Streak};
pub use entrant::Entrant;
use qilu::{AnyTree, Message, Verdict};
pub use standings::Standings;

use crate::{Error, Openings, Sprt, messages};

/// Games between engines. Set what differs from [`new`](Self::new), and [`run`](Self::run) it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tournament {
    /// The game, and where its games start.
    pub openings: Openings,
    /// Two engines or more.
    pub entrants: Vec<Entrant>,
    /// Whether only the first engine meets every other. If not, each does.
    pub is_gauntlet: bool,
    /// The most games of each pairing. Every two share an opening.
    pub games: u32,
    /// How many games are played at once.
    pub concurrency: usize,
    /// Draws the openings.
    pub seed: u64,
    /// When the referee ends a game.
    pub adjudication: Adjudication,
    /// A test that ends a match of two engines.
    pub sprt: Option<Sprt>,
    /// The file that each game is added to as it ends. If it holds games of this tournament, they are
    /// counted and not played again; if it holds others, or an engine's name or files have changed,
    /// it is refused. `games`, `concurrency` and `sprt` may differ from the earlier run's.
    pub output: Option<PathBuf>,
}

/// What happens in a tournament.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// Something that the user should know, such as that the tournament resumes.
    Notice(&'a Message),
    /// A game has been written and counted.
    Game(&'a Finished),
}

/// A game that has ended.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finished {
    /// The entrants' places, in the order of the sides.
    pub engines: [usize; 2],
    /// The record, with its tags, clocks and evaluations.
    pub tree: AnyTree,
    /// How it ended.
    pub verdict: Verdict,
    /// Why the referee ended it, if the rules did not.
    pub ruling: Option<Ruling>,
}

/// What an engine did wrong, or the ground of an adjudication.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ruling {
    /// `illegal-move`, `overstepped` or the code of an [`Error`]; `by-score`, `by-table` or `by-length`.
    pub code: &'static str,
    /// The place of the entrant that is at fault.
    pub culprit: Option<usize>,
    /// The same in words, with the rule that a move breaks.
    pub message: Message,
}

impl Tournament {
    /// Two games for each pairing, one at a time, with the seed 0 and no file.
    pub fn new(openings: Openings, entrants: Vec<Entrant>) -> Self {
        Self {
            openings,
            entrants,
            is_gauntlet: false,
            games: 2,
            concurrency: 1,
            seed: 0,
            adjudication: Adjudication::default(),
            sprt: None,
            output: None,
        }
    }

    /// The games of all pairings, unless the test ends it sooner.
    pub fn total_games(&self) -> u64 {
        self.pairings().len() as u64 * u64::from(self.games)
    }

    fn pairings(&self) -> Vec<[usize; 2]> {
        let engines = self.entrants.len();
        let firsts = 0..if self.is_gauntlet { 1 } else { engines };
        firsts.flat_map(|first| (first + 1..engines).map(move |second| [first, second])).collect()
    }

    fn validate(&self) -> Result<(), Error> {
        self.entrants.iter().try_for_each(|entrant| entrant.validate(self.openings.kind()))?;
        for entrant in &self.entrants {
            let protocol = entrant.launch.validate(self.openings.kind())?;
            self.openings.ensure_told_by(protocol).map_err(|it| Error::Setup(entrant.named(it)))?;
        }
        let mut taken = HashSet::new();
        let mut addresses = self.entrants.iter().filter_map(|it| it.launch.fixed_address());
        let shared = addresses.find(|it| self.concurrency > 1 || !taken.insert(it.clone()));
        let fault = match (self.entrants.len(), shared) {
            (0 | 1, _) => messages::too_few(),
            (3.., _) if self.sprt.is_some() => messages::sprt_of_two(),
            (_, Some(address)) => messages::shared_address(address),
            _ => return Ok(()),
        };
        Err(Error::Setup(fault))
    }

    /// The `Event` tag, by which a tournament knows its own games. Stored files depend on its value.
    fn event(&self) -> String {
        let kind = self.openings.kind();
        let mut parts: Vec<_> = self.entrants.iter().map(|it| it.checksum(kind)).collect();
        parts.extend([self.openings.checksum(), self.adjudication.checksum()]);
        parts.push(format!("{} {}", self.pairings().len(), self.seed));
        format!("Qilu match {:08x}", crc32fast::hash(parts.join("\n").as_bytes()))
    }
}
