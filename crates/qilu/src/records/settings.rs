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
    /// Whether to [report only a notice](Options::lenient) for a flaw that leaves the moves clear.
    pub lenient: bool,
    /// The language of the pieces' letters, among [`letters`](super::letters), for a record that
    /// names none. Without it, the moves decide.
    pub letters: Option<&'static str>,
    /// The language of the letters that a conversion writes, if it is not English.
    pub output_letters: Option<&'static str>,
    /// Whether a check may [leave the moves out](Options::brief) of its report's game, for speed.
    pub brief: bool,
}

impl Settings {
    pub(super) fn source<R: Read>(&self, reader: R) -> Source<R> {
        Source::with_encoding(reader, self.encoding)
    }

    pub(super) fn options<P: Format>(&self, rules: P::Rules) -> Result<Options<P>, Error> {
        let mut options = Options::default().with_repair(self.repair).with_lenient(self.lenient);
        (options.letters, options.output_letters) = (self.letters, self.output_letters);
        options.brief = self.brief;
        options.rules = self.kind.and(Some(rules));
        options.start = self
            .position
            .as_ref()
            .map(|text| P::read_position_waiving(rules, text, |_| self.lenient))
            .transpose()?;
        Ok(options)
    }
}
