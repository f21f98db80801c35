//! An engine in a tournament.

use std::time::Duration;

use qilu::{GameKind, Message, prelude::*};

use crate::{
    Clock, Error, Launch, Protocol, SearchLimits, TimeControl, client::ensure_fits_dxp, messages,
};

/// An engine in a tournament, with its limits. It needs at least one, and stops at the first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entrant {
    /// Its name in the records.
    pub name: String,
    /// How it is started.
    pub launch: Launch,
    /// Its time for a game.
    pub time_control: Option<TimeControl>,
    /// Its time for each move.
    pub move_time: Option<Duration>,
    /// Its depth for each move, in plies.
    pub depth: Option<u32>,
    /// Its positions for each move.
    pub nodes: Option<u64>,
}

impl Entrant {
    /// An entrant that has no limit yet.
    pub fn new(name: impl Into<String>, launch: Launch) -> Self {
        Self {
            name: name.into(),
            launch,
            time_control: None,
            move_time: None,
            depth: None,
            nodes: None,
        }
    }

    pub(super) fn clock(&self) -> Option<Clock> {
        self.time_control.map(Clock::new)
    }

    pub(super) fn limits(&self, clock: Option<Clock>) -> SearchLimits {
        let Self { move_time, depth, nodes, .. } = *self;
        SearchLimits { clock, other_clock: None, move_time, depth, nodes }
    }

    pub(super) fn named(&self, message: Message) -> Message {
        message.at(self.name.clone())
    }

    pub(super) fn validate(&self, kind: GameKind) -> Result<(), Error> {
        let limits = self.limits(self.clock());
        let fault = match self.launch.validate(kind) {
            Err(error) => error.to_message(),
            Ok(_) if limits.is_endless() => messages::no_limit(),
            Ok(Protocol::Dxp) if limits.clock_alone().is_none() => messages::needs_clock(),
            Ok(Protocol::Dxp) if let Some(Err(error)) = limits.clock.map(ensure_fits_dxp) => {
                error.to_message()
            }
            Ok(_) => return Ok(()),
        };
        Err(Error::Setup(self.named(fault)))
    }

    /// The settings that decide how it plays. How long it is waited for may change on resuming.
    pub(super) fn checksum(&self, kind: GameKind) -> String {
        let Launch { command, folder, protocol, address, options, .. } = &self.launch;
        let fields = [
            Some(command.clone()),
            folder.as_ref().map(|folder| folder.to_string_lossy().into()),
            Some(protocol.unwrap_or(Protocol::usual(kind)).name().into()),
            address.clone(),
            self.time_control.map(|control| control.to_string()),
            self.move_time.map(|time| time.as_nanos().to_string()),
            self.depth.map(|depth| depth.to_string()),
            self.nodes.map(|nodes| nodes.to_string()),
        ];
        let options = options.iter().map(|(name, value)| format!("{name}={value}"));
        fields
            .into_iter()
            .map(Option::unwrap_or_default)
            .chain(options)
            .collect::<Vec<_>>()
            .join("\t")
    }
}
