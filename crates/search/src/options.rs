//! The limits of a search, as a user gives them.

use core::{num::NonZeroU32, time::Duration};

use game_core::Message;

use crate::{Limits, MAX_DEPTH, messages};

/// The limits of a search, which the command, Python and JavaScript share. It stops at the first
/// that it meets. Without any, it takes one second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields, rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct SearchLimits {
    /// The depth in plies, from 1 to 64.
    pub depth: Option<u64>,
    /// The number of positions. Unlike a time, it gives the same move on every machine.
    pub nodes: Option<u64>,
    /// The time in milliseconds.
    pub millis: Option<u64>,
    /// How many lines to give, each with another first move. It is one by default.
    pub multipv: Option<NonZeroU32>,
}

impl SearchLimits {
    /// The limits with the time as a duration.
    pub fn new(depth: Option<u64>, nodes: Option<u64>, time: Option<Duration>) -> Self {
        let millis = time.map(|time| time.as_millis().try_into().unwrap_or(u64::MAX));
        Self { depth, nodes, millis, multipv: None }
    }

    /// The time that the search may take.
    pub fn time(self) -> Option<Duration> {
        let millis = self.millis.or(self.depth.or(self.nodes).is_none().then_some(1000));
        millis.map(Duration::from_millis)
    }

    /// The limits on depth and nodes, for a caller that watches the [time](Self::time) itself. A
    /// depth that is out of range is an error.
    pub fn untimed(self) -> Result<Limits, Message> {
        let depth = self.depth.map_or(Ok(MAX_DEPTH), u8::try_from).ok();
        let depth = depth.filter(|depth| (1..=MAX_DEPTH).contains(depth));
        let limits = Limits::depth(depth.ok_or_else(|| messages::depth_range(MAX_DEPTH))?);
        let lines = self.multipv.map_or(1, |lines| lines.get() as usize);
        Ok(limits.with_nodes(self.nodes.unwrap_or(u64::MAX)).with_lines(lines))
    }

    /// All of the limits.
    #[cfg(feature = "std")]
    pub fn to_limits(self) -> Result<Limits, Message> {
        let limits = self.untimed()?;
        Ok(self.time().map_or(limits, |time| limits.with_time(time)))
    }
}
