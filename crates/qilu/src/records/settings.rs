//! What the caller knows about a file.

use std::string::String;

use record::Encoding;

use crate::GameKind;

/// What the caller knows about a file of records. Start from the default, and set what is known.
#[derive(Clone, Debug, Default)]
#[doc(alias = "ReadSettings")]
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
    /// Whether to [report only a notice](record::Options::lenient) for a flaw that leaves the moves clear.
    pub lenient: bool,
    /// The language of the pieces' letters, among [`letters`](super::letters), for a record that
    /// names none. Without it, the moves decide.
    pub letters: Option<&'static str>,
    /// The language of the letters that a conversion writes, if it is not English.
    pub output_letters: Option<&'static str>,
    /// Whether a check may [leave the moves out](record::Options::brief) of its report's game, for speed.
    pub brief: bool,
}
