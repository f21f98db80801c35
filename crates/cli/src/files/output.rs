//! What a command may replace. Every file that one writes is asked for here, except a match's,
//! which is only added to.

use std::{
    collections::BTreeSet,
    fs::{self, File},
    io::{Read, Write},
    path::{self, Path, PathBuf},
};

use qilu::{
    Message,
    record::Fault,
    records::{self, AnyRecord},
};
use same_file::Handle;

use super::{draft, name};
use crate::{
    failure::{Failure, Result},
    language, messages,
};

#[derive(Clone, Copy, Debug, clap::Args)]
pub struct ForceArgs {
    /// Replace a file even if it is of another kind, an input or another output
    #[arg(long)]
    force: bool,
}

/// What an output holds. It replaces only a file of the same kind.
#[derive(Clone, Copy)]
pub enum Kind<'a> {
    Records(Records<'a>),
    /// A text, such as a saved game or a worksheet, with the test that recognises one.
    Text(&'a dyn Fn(&str) -> bool),
    /// A table with these headings.
    Sheet(&'a club::Sheet),
    /// What suits any file that is no other output and no input, such as its own conversion.
    Any,
    /// A tournament's first state, which is no match for any other.
    NewTournament,
}

/// Games that are written. They replace no more games than they are.
#[derive(Clone, Copy)]
pub struct Records<'a> {
    /// Their [format](AnyRecord::format).
    pub format: &'a str,
    pub count: usize,
    /// Where several files are joined, the first game. The old file must start with it too, since
    /// `-o class/*.txt` names one that was meant as an input.
    pub first: Option<&'a str>,
}

impl<'a> Records<'a> {
    pub fn new(format: &'a str, count: usize) -> Self {
        Self { format, count, first: None }
    }
}

/// What a conversion has written so far.
#[derive(Default)]
pub struct Written {
    /// The format and the text of the first game.
    pub first: Option<(&'static str, String)>,
    pub count: usize,
    /// The inputs of which something was left out.
    pub cut: BTreeSet<PathBuf>,
    /// Whether a game could not be converted.
    pub has_faults: bool,
}

/// The files of one command.
#[derive(Clone)]
pub struct Outputs {
    force: bool,
    /// Those that are read, and not written back whole.
    inputs: Vec<PathBuf>,
    claimed: Vec<PathBuf>,
}

/// A file that may be replaced.
pub struct Output<'a>(&'a Path);

impl ForceArgs {
    pub fn outputs<'a>(self, inputs: impl IntoIterator<Item = &'a PathBuf>) -> Outputs {
        let inputs = inputs.into_iter().cloned().collect();
        Outputs { force: self.force, inputs, claimed: Vec::new() }
    }
}

impl Outputs {
    /// Refuses a path whose file would be lost.
    pub fn claim<'a>(&mut self, path: &'a Path, kind: Kind) -> Result<Output<'a>> {
        if let Some(cause) = (!self.force).then(|| self.objection(path, kind)).flatten() {
            return Err(messages::not_replaced(name(path), cause).into());
        }
        self.claimed.push(path.into());
        Ok(Output(path))
    }

    /// The same, if there is a path.
    pub fn claim_any<'a>(
        &mut self,
        path: &'a Option<PathBuf>,
        kind: Kind,
    ) -> Result<Option<Output<'a>>> {
        path.as_deref().map(|path| self.claim(path, kind)).transpose()
    }

    /// Saves a workbook if the name ends in `.xlsx`, and else CSV.
    pub fn save_sheet(&mut self, path: &Path, sheet: &club::Sheet) -> Result {
        let output = self.claim(path, Kind::Sheet(sheet))?;
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let write = match extension.to_str() {
            Some("xlsx") => club::Sheet::to_workbook,
            Some("csv" | "txt" | "") => club::Sheet::to_csv,
            _ => return Err(messages::sheet_formats().at(name(path)).into()),
        };
        output.save(write(sheet, language::chosen()))
    }

    /// Saves what `write` makes of `inputs`, once that has shown what it is.
    pub fn save_conversion(
        mut self,
        path: &Path,
        inputs: &[PathBuf],
        write: impl FnOnce(&mut dyn Write) -> Result<Written>,
    ) -> Result {
        let is_in_place =
            inputs.iter().any(|it| same_file::is_same_file(it, path).unwrap_or(false));
        draft::replace(path, |file| {
            let Written { first, count, cut, .. } = write(file)?;
            let (format, first) = first.unwrap_or_default();
            let first = Some(&*first).filter(|_| inputs.len() > 1 && !is_in_place);
            self.inputs.extend(cut);
            match is_in_place {
                true => self.claim(path, Kind::Any),
                false => self.claim(path, Kind::Records(Records { format, count, first })),
            }
            .map(drop)
        })
    }

    fn objection(&self, path: &Path, kind: Kind) -> Option<Message> {
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return None;
        }
        let handle = Handle::from_path(path).ok();
        let is_at = |other: &PathBuf| match (&handle, other == "-") {
            (Some(handle), true) => Handle::stdin().is_ok_and(|it| it == *handle),
            (Some(handle), false) => Handle::from_path(other).is_ok_and(|it| it == *handle),
            (None, _) => future_place(path) == future_place(other),
        };
        let is_redirected = handle.is_some() && handle == Handle::stdout().ok();
        if self.claimed.iter().any(is_at) || is_redirected && !path.starts_with("/dev") {
            return Some(messages::is_other_output());
        }
        old.filter(|old| old.len() > 0)?;
        if self.inputs.iter().any(is_at) {
            return Some(messages::is_input());
        }
        File::open(path).map_or_else(|error| Some((&error).into()), |file| kind.objection(file))
    }
}

/// Where a file would be made, whatever way its path takes.
fn future_place(path: &Path) -> Option<PathBuf> {
    let path = path::absolute(path).ok()?;
    let folder = path.parent().map(|folder| folder.canonicalize().unwrap_or(folder.into()))?;
    let ignores_case = cfg!(any(windows, target_os = "macos"));
    let file = path.file_name()?;
    Some(if ignores_case { folder.join(file.to_ascii_lowercase()) } else { folder.join(file) })
}

impl Kind<'_> {
    fn objection(self, old: File) -> Option<Message> {
        const MOST_BYTES: u64 = 16 << 20;
        let bytes = || {
            let mut bytes = Vec::new();
            (&old).take(MOST_BYTES).read_to_end(&mut bytes).map_or(Vec::new(), |_| bytes)
        };
        let is_same = match self {
            Self::Records(records) => return records.objection(&old),
            Self::Text(is_one) => is_one(&String::from_utf8_lossy(&bytes())),
            Self::Any => true,
            Self::Sheet(sheet) => sheet.has_headings_of(&bytes()),
            Self::NewTournament => return Some(messages::is_there_already()),
        };
        (!is_same).then(messages::is_other_kind)
    }
}

impl Records<'_> {
    fn objection(self, old: &File) -> Option<Message> {
        let mut games = games_in(old);
        let Some(first) = games.next().filter(|it| it.format() == self.format && is_game(it))
        else {
            return Some(messages::is_other_kind());
        };
        let end = |game: AnyRecord| game.check().game.map(|it| (it.plies(), it.position()));
        let own_first = self.first.and_then(|text| games_in(text.as_bytes()).next());
        if own_first.is_some_and(|own| end(own) != end(first)) {
            return Some(messages::has_other_games());
        }
        games.nth(self.count.saturating_sub(1)).map(|_| messages::has_more_games())
    }
}

fn games_in<'a>(file: impl Read + 'a) -> impl Iterator<Item = AnyRecord> + 'a {
    records::read(file, &Default::default()).into_iter().flatten().map_while(Result::ok)
}

/// Any text can be tried as a record, but only a game has tags or legal moves.
fn is_game(record: &AnyRecord) -> bool {
    let report = record.check();
    let is_readable = !report.faults.iter().any(Fault::is_unreadable);
    report.plies > 0 || is_readable && !record.record().tags.is_empty()
}

impl Output<'_> {
    pub fn save(&self, bytes: impl AsRef<[u8]>) -> Result {
        draft::replace(self.0, |file| Ok(file.write_all(bytes.as_ref())?))
    }
}

/// Changes a file that is written back whole, while no other command can.
pub fn change<T>(
    path: &Path,
    limit: usize,
    change: impl FnOnce(&[u8]) -> Result<(String, T)>,
) -> Result<T> {
    let (locked, mut bytes) = (draft::lock(path, false)?, Vec::new());
    let read = (&locked).take(limit as u64 + 1).read_to_end(&mut bytes);
    read.map_err(|error| Failure::input(error).at(name(path)))?;
    let (text, value) = change(&bytes)?;
    Output(path).save(text).map(|()| value)
}
