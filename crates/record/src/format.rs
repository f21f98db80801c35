//! What a game adds to the tree: its file format and its rules.

use std::{
    borrow::Cow,
    io::{self, Read},
    sync::Arc,
};

use game_core::{Game, GameError, History, Message, Named, Notation, Remark, Side};

use crate::{Conversion, Fault, Opening, Reader, Record, Report, ScoreSheet, Source, Syntax, Tag};
use crate::{convert, replay};

/// What the caller knows about records that may not say it themselves.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options<P: Notation> {
    /// The rules, for a record that names none.
    pub rules: Option<P::Rules>,
    /// The start, for a record that sets up none.
    pub start: Option<P>,
    /// Whether to mend what the later moves settle, and go on. Each repair is still a fault.
    pub repair: bool,
    /// Whether to report only a notice, and no fault, for a set-up that no game could reach, for a
    /// line that is no tag, and for a gap in the move numbers.
    pub lenient: bool,
    /// The language of the pieces' letters, among [`Format::LETTERS`], for a record that names
    /// none. Without it, the moves decide.
    pub letters: Option<&'static str>,
    /// The language of the letters that a conversion writes, if it is not the usual one.
    pub output_letters: Option<&'static str>,
    /// Whether a check may leave out [`Report::movers`], and the moves of [`Report::game`], which then
    /// holds only the last position. That is faster, and the rest of the report is the same.
    pub brief: bool,
}

impl<P: Notation> Default for Options<P> {
    fn default() -> Self {
        Self {
            rules: None,
            start: None,
            repair: false,
            lenient: false,
            letters: None,
            output_letters: None,
            brief: false,
        }
    }
}

impl<P: Notation> Options<P> {
    /// Sets [`rules`](Self::rules).
    #[must_use]
    pub fn with_rules(self, rules: P::Rules) -> Self {
        Self { rules: Some(rules), ..self }
    }

    /// Sets [`start`](Self::start).
    #[must_use]
    pub fn with_start(self, start: P) -> Self {
        Self { start: Some(start), ..self }
    }

    /// Sets [`repair`](Self::repair).
    #[must_use]
    pub fn with_repair(self, repair: bool) -> Self {
        Self { repair, ..self }
    }

    /// The caller's rules, else those of the caller's start.
    pub fn given_rules(&self) -> Option<P::Rules> {
        self.rules.or(self.start.as_ref().map(P::rules))
    }
}

/// A move of a record, as its game took it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Played<M> {
    /// The move.
    pub mv: M,
    /// What is wrong with its text, and yet leaves no doubt of the move.
    pub faults: Vec<Remark>,
    /// What is odd about it.
    pub notices: Vec<Remark>,
    /// The text as it should have been, if it has faults.
    pub corrected: Option<String>,
    /// Whether the text says more than the move, which only the record's own notation can hold.
    pub says_more: bool,
}

impl<M> Played<M> {
    /// A move with nothing to add.
    pub fn new(mv: M) -> Self {
        Self { mv, faults: Vec::new(), notices: Vec::new(), corrected: None, says_more: false }
    }
}

/// A game whose records can be read, checked and written.
///
/// Every item has a default, which keeps any moves that are single words in the frame of PGN.
///
/// ```
/// use chess::{Position, Style};
/// use record::{Format, Options, Source};
///
/// let record = Position::records(Source::new(&b"1. e4 e5 2. Nf3 *"[..])).next().unwrap()?;
/// let options = Options::default();
/// assert_eq!(Position::check(&record, &options).plies, 3);
///
/// let long = Position::convert(&record, &options, Style::Long)?;
/// assert!(Position::write(&long, &options)?.contains("2. Ng1-f3"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Format: History + Notation {
    /// The extension that the game's files have, if it is theirs alone.
    const EXTENSION: Option<&'static str> = None;

    /// The languages whose letters for the pieces can be read and written, by their tags.
    const LETTERS: &'static [&'static str] = &[];

    /// The sides as a result in Chinese names them: `白` in `白胜`.
    const CHINESE_SIDES: [&'static str; 2] = ["白", "黑"];

    /// How to read the game's handwritten score sheets, if they are among its records.
    const SCORE_SHEET: Option<&'static dyn ScoreSheet<Self>> = None;

    /// The extension of the files that can hold this record, where the game has several.
    fn extension_of(_record: &Record) -> Option<&'static str> {
        Self::EXTENSION
    }

    /// The games of a file, one at a time.
    fn records(source: Source<impl Read>) -> impl Iterator<Item = io::Result<Record>> {
        Reader::new(source, Syntax::Pgn)
    }

    /// The syntax of a file, if its [`records`](Self::records) are a [`Reader`]'s, each
    /// [linked](Self::link) in turn. Several threads can then build them.
    ///
    /// It may [peek](Source::peek), but an encoding that is guessed by then takes no later
    /// [hint](Source::expecting).
    fn syntax_of(_source: &mut Source<impl Read>) -> Option<Syntax> {
        None
    }

    /// Completes the next record of a file. `last` is what the games before it have left for a
    /// [sibling](Record::sibling), and starts as `None`.
    fn link(_record: &mut Record, _last: &mut Option<Arc<Record>>) {}

    /// A record as text. Several such texts, one after another, make a file.
    fn write(record: &Record, options: &Options<Self>) -> Result<String, Fault> {
        crate::write(record, Syntax::Pgn, crate::start_of(record, options)?.first_ply())
    }

    /// The notation that this game's records are usually written in.
    fn record_style() -> Self::Style {
        Self::Style::default()
    }

    /// The rules of a record: those that it names, else those `given`, else the best evidence.
    fn rules_of(record: &Record, given: Option<Self::Rules>) -> Result<Self::Rules, Fault> {
        Ok(record.named_rules(Record::RULES_TAG)?.or(given).unwrap_or_default())
    }

    /// The tags that tell a reader the rules and, unless it is the usual one, this start.
    fn start_tags(&self) -> Vec<Tag> {
        let is_set_up = *self != Self::initial(self.rules());
        let start = is_set_up.then(|| Tag::new(Record::POSITION_TAG, self.to_string()));
        let rules = Tag::new(Record::RULES_TAG, self.rules().name());
        [rules].into_iter().chain(start).flatten().collect()
    }

    /// The plies that a record counts before this start: 0 where it opens with `1.`, and 1 with `1...`.
    fn first_ply(&self) -> u64 {
        u64::from(self.turn() != Self::initial(self.rules()).turn())
    }

    /// How a result is written. `None` is a draw.
    fn result_text(_rules: Self::Rules, winner: Option<Self::Side>) -> &'static str {
        winner.map_or("1/2-1/2", |winner| ["1-0", "0-1"][winner.index()])
    }

    /// If `text` is a null move, the position after it or why there can be none.
    fn read_null_move(&self, _text: &str) -> Option<Result<Self, Self::Refusal>> {
        None
    }

    /// The whole text of a set-up that follows this position, and may leave some of it as it is.
    fn complete_set_up<'a>(&self, text: &'a str) -> Cow<'a, str> {
        text.into()
    }

    /// The position that a replay starts from, with what had to be assumed.
    fn opening(record: &Record, options: &Options<Self>) -> Result<Opening<Self>, Fault> {
        Opening::read(record, options, |_| false)
    }

    /// Makes a record that starts here, and whose moves are now in `style`, fit its format's rules
    /// for export. Its start and its result are stated already.
    fn export(&self, _record: &mut Record, _style: Self::Style, _options: &Options<Self>) {}

    /// Plays one move of a record.
    #[inline]
    fn play_recorded(
        game: &mut Game<Self>,
        text: &str,
    ) -> Result<Played<Self::Move>, GameError<Self>> {
        game.play_text(text).map(Played::new)
    }

    /// The quick way through a sound record: plays a move on the position alone.
    ///
    /// It gives the move only if this position has no outcome, and
    /// [`play_recorded`](Self::play_recorded) would have nothing to add. After `None` the position
    /// is dropped, and the record is replayed with a [`Game`]. A game that bans moves for their
    /// history keeps this default.
    ///
    /// [`opening`](Self::opening) and [`link`](Self::link) are not shown the moves of a
    /// [`BareGame`](crate::BareGame). So this also refuses a text that would leave a sibling, or
    /// change an opening that has no [spelling](Opening::with_spelling).
    #[inline]
    fn play_unremarkable(&mut self, _text: &str) -> Option<Self::Move> {
        None
    }

    /// Whether a text that [`play_unremarkable`](Self::play_unremarkable) played here is just what
    /// [`record_style`](Self::record_style) writes. Saying so spares a conversion from writing it.
    #[inline]
    fn is_exact(&self, _text: &str, _mv: Self::Move, _after: &Self) -> bool {
        false
    }

    /// The likely cause, where `text` is at fault as the next move of `game`, a game of `record`.
    fn advice(_record: &Record, _game: &Game<Self>, _text: &str) -> Option<Message> {
        None
    }

    /// Replays a record, variations included. A line stops at the first move that cannot be
    /// played, and the line around it goes on.
    fn check(record: &Record, options: &Options<Self>) -> Report<Self> {
        replay::walk(record, None, options, options.brief, None).report
    }

    /// The same record with every move rewritten in `style`, or its first fault. What a player
    /// wrote beside a move is kept: as a comment, if `style` cannot hold it.
    fn convert(
        record: &Record,
        options: &Options<Self>,
        style: Self::Style,
    ) -> Result<Conversion, Fault> {
        convert::convert(record, None, options, style)
    }
}
