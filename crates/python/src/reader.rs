//! The games of a file, as its bytes come.
//!
//! The library pulls bytes, from a reader that must stay on one thread. Python pushes them, from any
//! thread. So the reader has a thread of its own, which works only while a caller waits for it.

use std::io::{self, Read};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Mutex, PoisonError};
use std::thread;

use pyo3::{exceptions::PyTypeError, prelude::*};
use qilu::records::{self, AnyRecord, OpenError, ReadOptions, Settings};

use crate::{error::Result, record::Record};

/// What `qilu.read` feeds.
#[pyclass(module = "qilu._core")]
pub struct Reader {
    chunks: Sender<Vec<u8>>,
    /// The mutex only makes it `Sync`.
    news: Mutex<Receiver<News>>,
    /// It is raised once the games before it have been handed over.
    failure: Option<OpenError>,
}

enum News {
    Game(AnyRecord),
    Hunger,
    Failure(OpenError),
}

/// The games that a chunk completed, and whether more can follow.
type Harvest = (Vec<Record>, bool);

#[pymethods]
impl Reader {
    /// `options` is `ReadOptions` as JSON.
    #[new]
    fn new(options: &str, extension: Option<String>) -> Result<Self> {
        let options = serde_json::from_str::<ReadOptions>(options);
        let options = options.map_err(|error| PyTypeError::new_err(error.to_string()))?;
        let mut settings = options.settings()?;
        settings.extension = extension;

        let ((chunks, incoming), (outgoing, news)) = (channel(), channel());
        let pipe = Pipe { chunks: incoming, news: outgoing.clone(), chunk: None };
        let read = move || {
            if let Err(error) = pass_games(pipe, &settings, &outgoing) {
                outgoing.send(News::Failure(error)).ok();
            }
        };
        thread::Builder::new().spawn(read).map_err(PyErr::from)?;
        Ok(Self { chunks, news: Mutex::new(news), failure: None })
    }

    /// Takes the next bytes. None are the end.
    fn feed(&mut self, py: Python<'_>, chunk: &[u8]) -> Harvest {
        self.chunks.send(chunk.into()).ok();
        let news = self.news.get_mut().unwrap_or_else(PoisonError::into_inner);
        let failure = &mut self.failure;
        py.detach(move || {
            let mut games = Vec::new();
            for news in news.iter() {
                match news {
                    News::Game(record) => games.push(Record(record)),
                    News::Hunger => return (games, true),
                    News::Failure(error) => *failure = Some(error),
                }
            }
            (games, false)
        })
    }

    /// Raises what ended the file early, if anything did.
    fn finish(&mut self) -> Result<()> {
        self.failure.take().map_or(Ok(()), |error| Err(error.into()))
    }
}

fn pass_games(
    pipe: Pipe,
    settings: &Settings,
    news: &Sender<News>,
) -> std::result::Result<(), OpenError> {
    for record in records::read(pipe, settings)? {
        news.send(News::Game(record?)).ok();
    }
    Ok(())
}

/// The bytes that are fed, on the reader's thread.
struct Pipe {
    chunks: Receiver<Vec<u8>>,
    news: Sender<News>,
    /// An empty one is the end.
    chunk: Option<io::Cursor<Vec<u8>>>,
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            if let Some(chunk) = &mut self.chunk {
                let length = chunk.read(buffer)?;
                if length > 0 || buffer.is_empty() || chunk.get_ref().is_empty() {
                    return Ok(length);
                }
                self.news.send(News::Hunger).ok();
            }
            self.chunk = Some(io::Cursor::new(self.chunks.recv().unwrap_or_default()));
        }
    }
}
