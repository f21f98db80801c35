//! The games of a file, as its bytes come.
//!
//! The library pulls bytes, from a reader that must stay on one thread. Python pushes them, from any
//! thread. So the reader has a thread of its own, which works only while a caller waits for it.

use std::cell::RefCell;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Mutex, PoisonError};
use std::thread;

use pyo3::{IntoPyObjectExt, prelude::*, types::PyDict};
use qilu::record::{Bookmark, Place};
use qilu::records::{self, AnyRecord, Indexed, OpenError, Settings};

use crate::data::{Object, make};
use crate::{error::Result, record::Record};

/// What `qilu.read` and `qilu.index` feed.
#[pyclass(module = "qilu._core")]
pub struct Reader {
    chunks: Sender<Vec<u8>>,
    /// The mutex only makes it `Sync`.
    news: Mutex<Receiver<(Vec<Found>, Need)>>,
    /// It is raised once the games before it have been handed over.
    failure: Option<OpenError>,
}

enum Found {
    Game(AnyRecord),
    Header(Indexed),
}

enum Need {
    /// More bytes: the next ones, or those at an offset.
    Bytes(Option<u64>),
    Nothing(Option<OpenError>),
}

/// The games that a chunk completed, whether more can follow, and where the file must then be.
type Harvest<'py> = (Vec<Object<'py>>, bool, Option<u64>);

#[pymethods]
impl Reader {
    /// `options` is `ReadOptions` as JSON, and `at` the `Header` to start from.
    #[new]
    fn new(
        options: &str,
        extension: Option<String>,
        is_index: bool,
        at: Option<Object<'_>>,
    ) -> Result<Self> {
        let mut settings = crate::record::settings(options)?;
        settings.extension = extension;
        let at = at.as_ref().map(bookmark).transpose()?;

        let ((chunks, incoming), (outgoing, news)) = (channel(), channel());
        let read = move || {
            let found = RefCell::default();
            let (chunk, offset) = (None, None);
            let pipe = Pipe { chunks: incoming, news: &outgoing, found: &found, chunk, offset };
            let failure = gather(pipe, &settings, is_index, at).err();
            outgoing.send((found.take(), Need::Nothing(failure))).ok();
        };
        thread::Builder::new().spawn(read).map_err(PyErr::from)?;
        Ok(Self { chunks, news: Mutex::new(news), failure: None })
    }

    /// Takes the next bytes. None are the end.
    fn feed<'py>(&mut self, py: Python<'py>, chunk: &[u8]) -> PyResult<Harvest<'py>> {
        self.chunks.send(chunk.into()).ok();
        let news = self.news.get_mut().unwrap_or_else(PoisonError::into_inner);
        let (found, need) = py.detach(move || news.recv()).unwrap_or((vec![], Need::Nothing(None)));
        let convert = |found| match found {
            Found::Game(record) => Record(record).into_bound_py_any(py),
            Found::Header(indexed) => header(py, indexed),
        };
        let found = found.into_iter().map(convert).collect::<PyResult<_>>()?;
        Ok(match need {
            Need::Bytes(offset) => (found, true, offset),
            Need::Nothing(failure) => {
                self.failure = failure;
                (found, false, None)
            }
        })
    }

    /// Raises what ended the file early, if anything did.
    fn finish(&mut self) -> Result<()> {
        self.failure.take().map_or(Ok(()), |error| Err(error.into()))
    }
}

fn header(py: Python<'_>, Indexed { bookmark, tags, .. }: Indexed) -> PyResult<Object<'_>> {
    let dict = PyDict::new(py);
    for (name, value) in tags {
        if !dict.contains(&name)? {
            dict.set_item(name, value)?;
        }
    }
    let Bookmark { index, offset, place: Place { line, column }, encoding, .. } = bookmark;
    make(py, "Header", (index, dict, offset, line, column, encoding.map(|it| it.to_string())))
}

fn bookmark(header: &Object<'_>) -> Result<Bookmark> {
    let number = |name| header.getattr(name)?.extract::<u32>().map(|it| it as usize);
    let mut bookmark = Bookmark::default();
    (bookmark.index, bookmark.offset) = (number("index")?, header.getattr("offset")?.extract()?);
    bookmark.place = Place { line: number("line")?, column: number("column")? };
    let encoding: Option<String> = header.getattr("encoding")?.extract()?;
    bookmark.encoding = encoding.map(|label| label.parse()).transpose()?;
    Ok(bookmark)
}

fn gather(
    pipe: Pipe<'_>,
    settings: &Settings,
    is_index: bool,
    at: Option<Bookmark>,
) -> std::result::Result<(), OpenError> {
    let found = pipe.found;
    let keep = |it| found.borrow_mut().push(it);
    if is_index {
        return Ok(
            records::index(pipe, settings)?.try_for_each(|it| it.map(Found::Header).map(keep))?
        );
    }
    let mut games = match at {
        Some(bookmark) => records::read_from(pipe, settings, &bookmark)?,
        None => records::read(pipe, settings)?,
    };
    Ok(games.try_for_each(|it| it.map(Found::Game).map(keep))?)
}

/// The bytes that are fed, on the reader's thread. The first chunk comes unasked.
struct Pipe<'a> {
    chunks: Receiver<Vec<u8>>,
    news: &'a Sender<(Vec<Found>, Need)>,
    /// It is sent with the next request, since waking the caller costs more than reading a game.
    found: &'a RefCell<Vec<Found>>,
    /// An empty one is the end.
    chunk: Option<io::Cursor<Vec<u8>>>,
    /// Where the next chunk must come from, after a seek.
    offset: Option<u64>,
}

impl Pipe<'_> {
    /// A caller that has gone ends the file.
    fn receive(&self) -> io::Cursor<Vec<u8>> {
        io::Cursor::new(self.chunks.recv().unwrap_or_default())
    }
}

impl Read for Pipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            if let Some(chunk) = &mut self.chunk {
                if self.offset.is_none() {
                    let length = chunk.read(buffer)?;
                    if length > 0 || buffer.is_empty() || chunk.get_ref().is_empty() {
                        return Ok(length);
                    }
                }
                self.news.send((self.found.take(), Need::Bytes(self.offset.take()))).ok();
            }
            self.chunk = Some(self.receive());
        }
    }
}

impl Seek for Pipe<'_> {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        let SeekFrom::Start(offset) = place else { return Err(io::ErrorKind::Unsupported.into()) };
        self.offset = Some(offset);
        Ok(offset)
    }
}
