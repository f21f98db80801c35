//! One thread reads games, a pool works on them in batches, and the caller gets them in order.

use std::{
    boxed::Box,
    cell::RefCell,
    io::{self, Read},
    iter, mem,
    panic::{self, AssertUnwindSafe},
    rc::Rc,
    sync::mpsc::{Receiver, SyncSender, sync_channel},
    thread,
    vec::Vec,
};

use rayon::ThreadPool;

use super::{AnyRecord, Games, OpenError};

/// A batch also ends whenever more input is needed, so long games come in smaller ones.
const BATCH_GAMES: usize = 256;

/// How many batches may be under way for each thread.
const BATCHES_AHEAD: usize = 2;

/// What a batch will come to. Their queue keeps the order, and its length bounds the memory.
type Promise<T> = Receiver<thread::Result<Vec<io::Result<T>>>>;

/// Has `open` turn the input into games and the work to do on each, and gives the results.
///
/// The games are opened on the thread that reads them, since their iterator cannot be sent.
pub fn start<T: Send + 'static, W: Fn(&AnyRecord) -> T + Copy + Send + 'static>(
    reader: impl Read + Send + 'static,
    pool: ThreadPool,
    open: impl FnOnce(Box<dyn Read>) -> Result<(Games<'static, AnyRecord>, W), OpenError>
    + Send
    + 'static,
) -> Result<Games<'static, T>, OpenError> {
    let (queue, promises) = sync_channel(pool.current_num_threads() * BATCHES_AHEAD);
    let (opened, is_open) = sync_channel(1);
    let reading = thread::Builder::new().spawn(move || {
        let batcher = Rc::new(RefCell::new(Batcher { games: Vec::new(), work: None, pool, queue }));
        let (games, work) = open(Box::new(Input { reader, batcher: batcher.clone() }))?;
        batcher.borrow_mut().work = Some(work);
        let _ = opened.send(());
        for game in games {
            batcher.borrow_mut().add(game)?;
        }
        Ok(batcher.borrow_mut().hand_out()?)
    })?;

    let join = |reading: thread::JoinHandle<Result<(), OpenError>>| resume(reading.join());
    if is_open.recv().is_err() {
        return join(reading).map(|()| Box::new(iter::empty()) as _);
    }
    let batches = promises.into_iter().flat_map(|promise: Promise<T>| promise.recv().map(resume));
    // A panic of the reader must not pass for the end of the file.
    let end = iter::once(reading).filter_map(move |reading| join(reading).ok().and(None));
    Ok(Box::new(batches.flatten().chain(end)))
}

fn resume<T>(result: thread::Result<T>) -> T {
    result.unwrap_or_else(|payload| panic::resume_unwind(payload))
}

struct Batcher<T, W> {
    games: Vec<io::Result<AnyRecord>>,
    /// It is known once the file is open.
    work: Option<W>,
    pool: ThreadPool,
    queue: SyncSender<Promise<T>>,
}

impl<T: Send + 'static, W: Fn(&AnyRecord) -> T + Copy + Send + 'static> Batcher<T, W> {
    fn add(&mut self, game: io::Result<AnyRecord>) -> io::Result<()> {
        self.games.push(game);
        if self.games.len() < BATCH_GAMES { Ok(()) } else { self.hand_out() }
    }

    /// Waits for room in the queue. An error says that nobody wants the results any more.
    fn hand_out(&mut self) -> io::Result<()> {
        let Some(work) = self.work.filter(|_| !self.games.is_empty()) else { return Ok(()) };
        let (games, (done, promise)) = (mem::take(&mut self.games), sync_channel(1));
        self.queue.send(promise).map_err(|_| io::ErrorKind::BrokenPipe)?;
        self.pool.spawn_fifo(move || {
            let results = || games.into_iter().map(|game| Ok(work(&game?))).collect();
            let _ = done.send(panic::catch_unwind(AssertUnwindSafe(results)));
        });
        Ok(())
    }
}

/// Input that may take long to come, and so hands out the games at hand before it is read.
struct Input<R, T, W> {
    reader: R,
    batcher: Rc<RefCell<Batcher<T, W>>>,
}

impl<R: Read, T: Send + 'static, W> Read for Input<R, T, W>
where
    W: Fn(&AnyRecord) -> T + Copy + Send + 'static,
{
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.batcher.borrow_mut().hand_out()?;
        self.reader.read(buffer)
    }
}
