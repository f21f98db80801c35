//! An engine in a tournament.

use std::time::Duration;

use qilu::{Clock, GameKind, Message, TimeControl, game_core::Stage, prelude::*};

use crate::{Error, Launch, Protocol, SearchLimits, client::ensure_fits_dxp, messages};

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
    /// Whether it [thinks in its opponent's time](crate::Engine::ponder).
    pub ponders: bool,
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
            ponders: false,
        }
    }

    pub(super) fn clock(&self) -> Option<Clock> {
        self.time_control.map(|control| Clock::new(control).with_margin(self.launch.margin))
    }

    /// The limits of a move, by its own clock and its opponent's.
    pub(super) fn limits(&self, clocks: [Option<&Clock>; 2]) -> SearchLimits {
        let Self { move_time, depth, nodes, .. } = *self;
        let [clock, other_clock] = clocks.map(|clock| clock.map(Into::into));
        SearchLimits { clock, other_clock, move_time, depth, nodes, ..SearchLimits::default() }
    }

    pub(super) fn named(&self, message: Message) -> Message {
        message.at(self.name.clone())
    }

    pub(super) fn validate(&self, kind: GameKind) -> Result<(), Error> {
        let limits = self.limits([self.clock().as_ref(), None]);
        let fault = match self.launch.validate(kind) {
            Err(error) => error.to_message(),
            Ok(_) if limits.is_endless() => messages::no_limit(),
            Ok(Protocol::Dxp) if self.ponders => messages::no_dxp_pondering(),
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
            self.time_control
                .map(|it| Vec::from_iter(it.stages().iter().map(stage_checksum)).join(",")),
            self.move_time.map(|time| time.as_nanos().to_string()),
            self.depth.map(|depth| depth.to_string()),
            self.nodes.map(|nodes| nodes.to_string()),
        ];
        let options = options.iter().map(|(name, value)| format!("{name}={value}"));
        fields
            .into_iter()
            .map(Option::unwrap_or_default)
            .chain(options)
            .chain(self.ponders.then(|| "ponders".into()))
            .collect::<Vec<_>>()
            .join("\t")
    }
}

/// Stored files depend on this text, with its seconds as floats.
fn stage_checksum(stage: &Stage) -> String {
    let extra =
        |sign, time: Duration| (!time.is_zero()).then(|| format!("{sign}{}", time.as_secs_f64()));
    let parts = [
        stage.moves.map(|moves| format!("{moves}/")),
        Some(stage.base.as_secs_f64().to_string()),
        extra('+', stage.increment),
        extra('d', stage.delay),
    ];
    parts.into_iter().flatten().collect()
}
