//! [`check`](super::check) and [`convert`](super::convert) on several threads.
//!
//! The games come in the order of the file. The caller's thread reads a few blocks of 64 KiB ahead,
//! so memory does not grow with the file.
//!
//! `threads` is the number of threads that replay the games: 0 is one for each core, up to eight,
//! and 1 is the caller's alone.
//!
//! ```
//! use qilu::records::{Settings, parallel};
//!
//! let file = "1. e4 e5 *\n\n1. d4 *";
//! let reports = parallel::check(file.as_bytes(), &Settings::default(), 0)?;
//! assert!(reports.map(|report| report.unwrap().plies).eq([2, 1]));
//! # Ok::<(), qilu::records::OpenError>(())
//! ```

use std::io::{self, Read};
use std::{boxed::Box, cell::Cell, iter, num::NonZero, rc::Rc, sync::Arc, thread, vec, vec::Vec};

use pariter::IteratorExt;
use record::{BareGame, Batch, Fault, GameText, Reader, Record, Source};

use super::{
    AnyRecord, Converted, Games, OpenError, Report, Settings, any_record::Context, recognise,
};
use crate::GameKind;

/// One thread cuts the file into games, so more would only wait, each with its memory.
const MOST_BY_DEFAULT: usize = 8;

/// Replays the games of a file.
pub fn check<'a>(
    reader: impl Read + 'a,
    settings: &Settings,
    threads: usize,
) -> Result<Games<'a, Report>, OpenError> {
    // It is not generic, so the work is compiled here, once.
    fn inner<'a>(
        reader: Box<dyn Read + 'a>,
        settings: &Settings,
        threads: usize,
    ) -> Result<Games<'a, Report>, OpenError> {
        let (kind, reader) = recognise::open(reader, settings)?;
        let context = Context::new(kind, settings.clone())?;
        Ok(map(Box::new(reader), context, threads, GameKind::check_bare, AnyRecord::check))
    }
    inner(Box::new(reader), settings, threads)
}

/// Rewrites the games of a file with their moves in `notation`, or in the usual one for records.
/// A game with a fault gives that instead.
pub fn convert<'a>(
    reader: impl Read + 'a,
    settings: &Settings,
    notation: Option<&str>,
    threads: usize,
) -> Result<Games<'a, Result<Converted, Fault>>, OpenError> {
    fn inner<'a>(
        reader: Box<dyn Read + 'a>,
        settings: &Settings,
        notation: Option<&str>,
        threads: usize,
    ) -> Result<Games<'a, Result<Converted, Fault>>, OpenError> {
        let (kind, reader) = recognise::open(reader, settings)?;
        let context = Context::new(kind, settings.clone())?;
        let style = (kind.format().style)(notation).map_err(OpenError::Notation)?;
        let quick = move |kind: GameKind, game: &BareGame<'_>, context: &Context| {
            kind.convert_bare(game, context, style).map(Ok)
        };
        Ok(map(Box::new(reader), context, threads, quick, move |it| it.convert(style)))
    }
    inner(Box::new(reader), settings, notation, threads)
}

/// `quick` does the `work` on a bare game, unless it gives up.
fn map<'a, T: Send + 'static>(
    reader: Box<dyn Read + 'a>,
    context: Arc<Context>,
    threads: usize,
    quick: impl Fn(GameKind, &BareGame<'_>, &Context) -> Option<T> + Copy + Send + 'static,
    work: impl Fn(&AnyRecord) -> T + Copy + Send + 'static,
) -> Games<'a, T> {
    let cores = || thread::available_parallelism().map_or(1, NonZero::get).min(MOST_BY_DEFAULT);
    let threads = NonZero::new(threads).map_or_else(cores, NonZero::get);
    let (kind, format) = (context.kind, context.kind.format());
    let bytes = Rc::new(Cell::new(0));
    let reader: Box<dyn Read> = Box::new(Counted(reader, Rc::clone(&bytes)));
    let mut source = Source::with_encoding(reader, context.settings.encoding);
    let Some(syntax) = (format.syntax_of)(&mut source) else {
        let work = move |record| work(&AnyRecord { record, context: context.clone() });
        return map_records((format.records)(source), bytes, threads, work);
    };
    let step = move |game: &GameText<'_>, last: &mut Sibling| {
        let bare = last.is_none().then(|| game.to_bare()).flatten();
        bare.and_then(|bare| quick(kind, &bare, &context)).unwrap_or_else(|| {
            let mut record = game.to_record();
            (format.link)(&mut record, last);
            work(&AnyRecord { record, context: context.clone() })
        })
    };
    map_texts(Reader::new(source, syntax), threads, step)
}

/// What the games so far have left for the next one.
type Sibling = Option<Arc<Record>>;

/// The threads also build the records, and link each batch as if it began its file.
fn map_texts<'a, T: Send + 'static>(
    mut reader: Reader<Box<dyn Read + 'a>>,
    threads: usize,
    step: impl Fn(&GameText<'_>, &mut Sibling) -> T + Clone + Send + 'static,
) -> Games<'a, T> {
    let (first_step, mut last) = (step.clone(), None);
    if threads == 1 {
        let next = move || Some(reader.next_game().transpose()?.map(|it| step(&it, &mut last)));
        return Box::new(iter::from_fn(next));
    }
    let attempt = move |batch: io::Result<Batch>| Ok(Attempt::new(batch?, &first_step));
    let attempts = reader.batches().parallel_map_custom(|map| map.threads(threads), attempt);
    Box::new(attempts.flat_map(move |attempt| match attempt {
        Ok(attempt) => attempt.correct(&mut last, &step),
        Err(error) => vec![Err(error)],
    }))
}

/// The work on a batch that knew nothing of the games before it.
struct Attempt<T> {
    batch: Batch,
    /// Each game's result, with the sibling that it assumed.
    results: Vec<(Sibling, T)>,
    last: Sibling,
}

impl<T> Attempt<T> {
    fn new(batch: Batch, step: impl Fn(&GameText<'_>, &mut Sibling) -> T) -> Self {
        let mut last = None;
        let results = batch.map(|it| (last.clone(), step(it, &mut last))).collect();
        Self { batch, results, last }
    }

    /// Does the first games again, until one has assumed the true sibling.
    fn correct(
        self,
        last: &mut Sibling,
        step: impl Fn(&GameText<'_>, &mut Sibling) -> T,
    ) -> Vec<io::Result<T>> {
        let (mut results, mut is_in_step) = (self.results.into_iter(), false);
        let correct = |game: &GameText<'_>| {
            let (assumed, result) = results.next()?;
            is_in_step = is_in_step || assumed == *last;
            Some(Ok(if is_in_step { result } else { step(game, last) }))
        };
        let corrected = self.batch.map(correct).map_while(|it| it).collect();
        if is_in_step {
            *last = self.last;
        }
        corrected
    }
}

/// For a format that is read whole on one thread. `bytes` counts the input that `records` reads.
fn map_records<'a, T: Send + 'static>(
    records: Games<'a, Record>,
    bytes: Rc<Cell<usize>>,
    threads: usize,
    work: impl Fn(Record) -> T + Clone + Send + 'static,
) -> Games<'a, T> {
    if threads == 1 {
        return Box::new(records.map(move |record| record.map(&work)));
    }
    let mut records = records.fuse();
    let batches = iter::from_fn(move || {
        bytes.set(0);
        let next = || (bytes.get() < Batch::BYTES).then(|| records.next())?;
        Some(Vec::from_iter(iter::from_fn(next))).filter(|batch| !batch.is_empty())
    });
    let work =
        move |batch: Vec<io::Result<_>>| Vec::from_iter(batch.into_iter().map(|it| it.map(&work)));
    Box::new(batches.parallel_map_custom(|map| map.threads(threads), work).flatten())
}

struct Counted<'a>(Box<dyn Read + 'a>, Rc<Cell<usize>>);

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|count| self.1.update(|sum| sum + count))
    }
}
