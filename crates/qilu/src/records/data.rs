//! The options of reading and the result of a check, as plain data.

use std::{string::String, vec::Vec};

use game_core::SyntaxError;
use record::{Fault, GameResult};

use super::{Report, Settings};
use crate::{AnyGame, GameKind, Verdict};

/// The options of reading records, with each value as a user names it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields, rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct ReadOptions {
    /// The rules of a record that names none. Without it, the first moves decide.
    pub game: Option<String>,
    /// The start of a record that sets up none.
    pub position: Option<String>,
    /// The label of the encoding, such as `gbk`. Without it, the encoding is detected.
    pub encoding: Option<String>,
    /// The language of the pieces' letters, such as `de`.
    pub letters: Option<String>,
    /// Corrects a move that the later moves settle, and goes on. Each repair is still a fault.
    pub repair: bool,
    /// Reports only a warning for a flaw that leaves the moves clear.
    pub lenient: bool,
}

impl ReadOptions {
    /// The settings, unless the game, the encoding or the letters are unknown.
    pub fn settings(self) -> Result<Settings, SyntaxError> {
        let known: Vec<_> = super::letters().collect();
        let letters = |tag: String| {
            let found = known.iter().copied().find(|known| known.eq_ignore_ascii_case(&tag));
            found.ok_or_else(|| SyntaxError::not_among("name", &tag, &known))
        };
        Ok(Settings {
            kind: self.game.map(|name| name.parse()).transpose()?,
            position: self.position,
            encoding: self.encoding.map(|label| label.parse()).transpose()?,
            letters: self.letters.map(letters).transpose()?,
            repair: self.repair,
            lenient: self.lenient,
            ..Settings::default()
        })
    }
}

/// What a check of one game found, as the command and JavaScript give it. `O` and `F` are the forms
/// that they give an outcome and a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Summary<O, F> {
    /// The name of the rules, unless the start could not be read.
    pub game: Option<&'static str>,
    /// The number of legal plies in the main line.
    pub plies: usize,
    /// The position after them.
    pub position: Option<String>,
    /// The end that the board shows.
    pub outcome: Option<O>,
    /// How the game ended: on the board, or else as the record states.
    pub result: Option<GameResult>,
    /// What breaks a rule or cannot be read.
    pub faults: Vec<F>,
    /// What is odd, but happens in real games.
    pub notices: Vec<F>,
}

impl Report {
    /// The report as plain data.
    pub fn summary<O, F>(
        &self,
        outcome: impl Fn(GameKind, Verdict) -> O,
        fault: impl Fn(&Fault) -> F,
    ) -> Summary<O, F> {
        let game = self.game.as_ref();
        Summary {
            game: game.map(AnyGame::name),
            plies: self.plies,
            position: game.map(AnyGame::position),
            outcome: game.zip(self.outcome).map(|(game, verdict)| outcome(game.kind(), verdict)),
            result: self.result,
            faults: self.faults.iter().map(&fault).collect(),
            notices: self.notices.iter().map(&fault).collect(),
        }
    }
}
