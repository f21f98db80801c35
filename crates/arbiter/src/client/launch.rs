//! How an engine is started.

use std::{path::PathBuf, time::Duration};

use qilu::{GameKind, game_core::text::printable};

use super::dxp_port;
use crate::{Error, Protocol, messages};

/// How to start an engine.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Launch {
    /// A path, or words as a shell would split them. For DXP, `{port}` in it stands for a free
    /// port, and it may be empty if the engine is running.
    pub command: String,
    /// The folder to run it in, where a relative path in the command starts too.
    pub folder: Option<PathBuf>,
    /// Its protocol, if not the game's [usual](Protocol::usual) one.
    pub protocol: Option<Protocol>,
    /// Where a DXP engine listens, as `HOST:PORT`, if not at [`DXP_ADDRESS`](crate::DXP_ADDRESS).
    pub address: Option<String>,
    /// Names and values. If the engine lists its options, they must be among them, and of the
    /// type and in the range that it declares.
    pub options: Vec<(String, String)>,
    /// How long it may take to get ready, or over a move that has no time limit. It starts at 60 s.
    pub patience: Duration,
    /// How far it may overstep a time limit. It starts at 0.1 s.
    pub margin: Duration,
}

impl Launch {
    /// The usual way to start `command`.
    pub fn new(command: impl Into<String>) -> Self {
        Self {
            command: command.into(),
            folder: None,
            protocol: None,
            address: None,
            options: Vec::new(),
            patience: Duration::from_secs(60),
            margin: Duration::from_millis(100),
        }
    }

    /// Finds what can be known to be wrong before the engine runs.
    pub(crate) fn validate(&self, kind: GameKind) -> Result<Protocol, Error> {
        let protocol = self.protocol.unwrap_or(Protocol::usual(kind));
        protocol.ensure_carries(kind)?;
        ensure_plain(&self.options)?;
        let fault = match protocol {
            _ if let Some(folder) = self.folder.as_ref().filter(|folder| !folder.is_dir()) => {
                messages::no_folder(folder.to_string_lossy().into_owned())
            }
            Protocol::Dxp if !self.options.is_empty() => messages::no_dxp_options(),
            Protocol::Dxp
                if self.address.is_some() && self.command.contains(dxp_port::PLACEHOLDER) =>
            {
                messages::address_and_port()
            }
            Protocol::Uci | Protocol::Hub if self.address.is_some() => messages::no_address(),
            _ => return Ok(protocol),
        };
        Err(Error::Setup(fault))
    }

    /// The one place at which every engine that is started so would answer.
    pub(crate) fn fixed_address(&self) -> Option<String> {
        let is_fixed =
            self.protocol == Some(Protocol::Dxp) && !self.command.contains(dxp_port::PLACEHOLDER);
        is_fixed.then(|| self.address.clone().unwrap_or_else(|| crate::DXP_ADDRESS.to_string()))
    }
}

/// Refuses an option that could pass for more than that in a protocol's line.
pub fn ensure_plain(options: &[(String, String)]) -> Result<(), Error> {
    let is_plain = |text: &str| printable(text) == text && !text.contains('"');
    match options.iter().find(|(name, value)| !is_plain(name) || !is_plain(value)) {
        Some((name, _)) => Err(Error::Setup(messages::odd_option(printable(name).into_owned()))),
        None => Ok(()),
    }
}
