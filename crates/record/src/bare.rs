//! Checking and converting a bare game straight from its text.
//!
//! Building a record's moves takes a third of the time of checking them. This is only a short cut:
//! it gives up on a game with any fault or notice, whose whole record must then be built.

use crate::{
    Conversion, Format, GameText, Options, Record, Report, convert::convert, replay::walk,
};

/// A game of PGN with tags and without annotations, whose moves are still text.
///
/// It stands for a record that has no [sibling](Record::sibling), and that leaves none.
///
/// ```
/// use record::{Options, Reader, Source, Syntax};
///
/// let mut reader = Reader::new(Source::new(&b"[White \"Ann\"]\n1. e4 e5 *"[..]), Syntax::Pgn);
/// let game = reader.next_game()?.unwrap();
/// let report = game.to_bare().unwrap().check::<chess::Position>(&Options::default());
/// assert_eq!(report.unwrap().plies, 2);
/// # Ok::<(), std::io::Error>(())
/// ```
#[derive(Debug)]
pub struct BareGame<'a> {
    /// The tags and the result.
    pub(crate) frame: Record,
    pub(crate) text: &'a GameText<'a>,
    pub(crate) plies: usize,
}

impl BareGame<'_> {
    /// The game's index in its file, from 0.
    pub fn index(&self) -> usize {
        self.frame.index
    }

    /// What a [brief](Options::brief) [`Format::check`] gives, if that has no fault and no notice.
    pub fn check<P: Format>(&self, options: &Options<P>) -> Option<Report<P>> {
        let report = walk(&self.frame, Some(self), options, true, None).report;
        (report.is_whole && report.faults.is_empty() && report.notices.is_empty()).then_some(report)
    }

    /// What [`Format::write`] makes of [`Format::convert`], if that has no fault and no notice.
    pub fn convert<P: Format>(&self, options: &Options<P>, style: P::Style) -> Option<String> {
        let Conversion { mut record, repairs, notices } =
            convert(&self.frame, Some(self), options, style).ok()?;
        if record.line.moves().count() != self.plies || !repairs.is_empty() || !notices.is_empty() {
            return None;
        }
        // Nothing can be misread among tags that were read plainly, and moves in their usual form.
        let is_usual = style == P::record_style() && options.output_letters.is_none();
        record.reads_back = is_usual && record.line.items.len() == self.plies;
        P::write(&record, options).ok()
    }
}
