//! What the caller knows about a file.

use std::{io::Read, string::String};

use record::{Encoding, Format, Options, Source};

use crate::{Error, GameKind};

/// What the caller knows about a file of records. Start from the default, and set what is known.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// The game, and the rules of a record that names none. Without it, the first moves decide.
    pub kind: Option<GameKind>,
    /// The file name's extension. `pgn` and `pdn` tell the game where the moves do not.
    pub extension: Option<String>,
    /// The start, for a record that sets up none.
    pub position: Option<String>,
    /// The encoding, where it should not be detected.
    pub encoding: Option<Encoding>,
    /// Whether to mend what the later moves settle, and go on. Each repair is still a fault.
    pub repair: bool,
}

impl Settings {
    pub(super) fn source<R: Read>(&self, reader: R) -> Source<R> {
        match self.encoding {
            Some(encoding) => Source::with_encoding(reader, encoding),
            None => Source::new(reader),
        }
    }

    pub(super) fn options<P: Format>(&self, rules: P::Rules) -> Result<Options<P>, Error> {
        let mut options = Options::default().with_repair(self.repair);
        options.rules = self.kind.and(Some(rules));
        options.start =
            self.position.as_ref().map(|text| P::read_position(rules, text)).transpose()?;
        Ok(options)
    }
}
