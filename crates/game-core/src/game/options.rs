//! The options of a new game, as a user gives them.

use alloc::string::String;

use super::{DrawPolicy, Settings};
use crate::{Message, messages};

/// The options of a new game, which the command, Python and JavaScript share.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields, rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct GameOptions {
    /// The starting position, as FEN or as the game's own position text.
    pub position: Option<String>,
    /// One of the numbered starts, as in Chess960, instead of a position.
    pub number: Option<u32>,
    /// Accepts a position that no game could reach, if moves can be generated from it.
    pub lenient: bool,
    /// `official` lets some draws wait for a claim, and `automatic` does not.
    pub draws: DrawPolicy,
    /// The game is drawn after this many plies.
    pub ply_limit: Option<usize>,
    /// Instead of a ply limit: after this many plies the score decides, if the game keeps one.
    pub time_call: Option<usize>,
}

impl GameOptions {
    /// The game's settings, unless two of the options exclude each other.
    ///
    /// ```
    /// let options = game_core::GameOptions { time_call: Some(400), ..Default::default() };
    /// assert!(options.settings()?.calls_time());
    /// # Ok::<(), game_core::Message>(())
    /// ```
    pub fn settings(&self) -> Result<Settings, Message> {
        if self.position.is_some() && self.number.is_some() {
            return Err(messages::position_and_number());
        }
        let settings = Settings::default().with_draws(self.draws);
        match (self.ply_limit, self.time_call) {
            (None, None) => Ok(settings),
            (Some(plies), None) => Ok(settings.with_ply_limit(plies)),
            (None, Some(plies)) => Ok(settings.with_time_call(plies)),
            (Some(_), Some(_)) => Err(messages::ply_limit_and_time_call()),
        }
    }
}
