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
use record::{Batch, Fault, Reader, Record, Source};

use super::{
    AnyRecord, Converted, Games, OpenError, Report, Settings, any_record::Context, read_as,
    recognise,
};
use crate::{Error, GameKind};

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
        Ok(map(kind, Box::new(reader), settings, threads, AnyRecord::check)?)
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
        let style = (kind.format().style)(notation).map_err(OpenError::Notation)?;
        Ok(map(kind, Box::new(reader), settings, threads, move |record| record.convert(style))?)
    }
    inner(Box::new(reader), settings, notation, threads)
}

fn map<'a, T: Send + 'static>(
    kind: GameKind,
    reader: Box<dyn Read + 'a>,
    settings: &Settings,
    threads: usize,
    work: impl Fn(&AnyRecord) -> T + Copy + Send + 'static,
) -> Result<Games<'a, T>, Error> {
    let cores = || thread::available_parallelism().map_or(1, NonZero::get).min(MOST_BY_DEFAULT);
    let threads = NonZero::new(threads).map_or_else(cores, NonZero::get);
    if threads == 1 {
        return Ok(Box::new(read_as(kind, reader, settings)?.map(move |it| Ok(work(&it?)))));
    }
    let (context, format) = (Context::new(kind, settings.clone())?, kind.format());
    let work = move |record| work(&AnyRecord { record, context: context.clone() });
    let bytes = Rc::new(Cell::new(0));
    let reader: Box<dyn Read> = Box::new(Counted(reader, Rc::clone(&bytes)));
    let mut source = Source::with_encoding(reader, settings.encoding);
    Ok(match (format.syntax_of)(source.peek()) {
        Some(syntax) => map_batches(Reader::new(source, syntax), format.link, threads, work),
        None => map_records((format.records)(source), bytes, threads, work),
    })
}

/// What the games so far have left for the next one.
type Sibling = Option<Arc<Record>>;

/// The threads also build the records, and link each batch as if it began its file.
fn map_batches<'a, T: Send + 'static>(
    reader: Reader<Box<dyn Read + 'a>>,
    link: fn(&mut Record, &mut Sibling),
    threads: usize,
    work: impl Fn(Record) -> T + Clone + Send + 'static,
) -> Games<'a, T> {
    let step = move |mut record, last: &mut Sibling| {
        link(&mut record, last);
        work(record)
    };
    let (first_step, mut last) = (step.clone(), None);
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
    fn new(batch: Batch, step: impl Fn(Record, &mut Sibling) -> T) -> Self {
        let mut last = None;
        let results = batch.records().map(|it| (last.clone(), step(it, &mut last))).collect();
        Self { batch, results, last }
    }

    /// Does the first games again, until one has assumed the true sibling.
    fn correct(
        self,
        last: &mut Sibling,
        step: impl Fn(Record, &mut Sibling) -> T,
    ) -> Vec<io::Result<T>> {
        let (mut results, mut records) =
            (self.results.into_iter().peekable(), self.batch.records());
        let mut corrected = Vec::with_capacity(results.len());
        while results.next_if(|(assumed, _)| assumed != last).is_some() {
            corrected.extend(records.next().map(|record| Ok(step(record, last))));
        }
        if results.peek().is_some() {
            *last = self.last;
        }
        corrected.extend(results.map(|(_, result)| Ok(result)));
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
