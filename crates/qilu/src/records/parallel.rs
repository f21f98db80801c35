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
use std::{boxed::Box, cell::Cell, iter, num::NonZero, rc::Rc, thread, vec::Vec};

use pariter::IteratorExt;
use record::Fault;

use super::{AnyRecord, Converted, Games, OpenError, Report, Settings};

/// Reading is serial, so more threads would only wait, each with its memory.
const MOST_BY_DEFAULT: usize = 8;

/// A thread takes the games of about this much input at a time.
const BATCH_BYTES: usize = 64 << 10;

/// Replays the games of a file.
pub fn check<'a>(
    reader: impl Read + 'a,
    settings: &Settings,
    threads: usize,
) -> Result<Games<'a, Report>, OpenError> {
    // It is not generic, so the work is compiled here, once.
    fn inner<'a>(
        reader: Counted<'a>,
        settings: &Settings,
        threads: usize,
    ) -> Result<Games<'a, Report>, OpenError> {
        let bytes = Rc::clone(&reader.1);
        Ok(map(super::read(reader, settings)?, bytes, threads, AnyRecord::check))
    }
    inner(Counted(Box::new(reader), Rc::default()), settings, threads)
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
        reader: Counted<'a>,
        settings: &Settings,
        notation: Option<&str>,
        threads: usize,
    ) -> Result<Games<'a, Result<Converted, Fault>>, OpenError> {
        let bytes = Rc::clone(&reader.1);
        let (records, style) = super::read_for(notation, reader, settings)?;
        Ok(map(records, bytes, threads, move |record| record.convert(style)))
    }
    inner(Counted(Box::new(reader), Rc::default()), settings, notation, threads)
}

/// `bytes` counts the input that `records` reads.
fn map<'a, T: Send + 'static>(
    records: Games<'a, AnyRecord>,
    bytes: Rc<Cell<usize>>,
    threads: usize,
    work: impl Fn(&AnyRecord) -> T + Copy + Send + 'static,
) -> Games<'a, T> {
    let cores = || thread::available_parallelism().map_or(1, NonZero::get).min(MOST_BY_DEFAULT);
    let threads = NonZero::new(threads).map_or_else(cores, NonZero::get);
    let work = move |record: io::Result<AnyRecord>| Ok(work(&record?));
    if threads == 1 {
        return Box::new(records.map(work));
    }
    let mut records = records.fuse();
    let batches = iter::from_fn(move || {
        bytes.set(0);
        let next = || (bytes.get() < BATCH_BYTES).then(|| records.next())?;
        Some(Vec::from_iter(iter::from_fn(next))).filter(|batch| !batch.is_empty())
    });
    let work = move |batch: Vec<_>| Vec::from_iter(batch.into_iter().map(work));
    Box::new(batches.parallel_map_custom(|map| map.threads(threads), work).flatten())
}

struct Counted<'a>(Box<dyn Read + 'a>, Rc<Cell<usize>>);

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|count| self.1.update(|sum| sum + count))
    }
}
