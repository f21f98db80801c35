//! Which engine an entrant is, so that the games of two are never pooled.

use std::{
    collections::BTreeSet,
    env,
    fs::File,
    io::{self, BufRead, BufReader},
    path::{Path, PathBuf},
    time::SystemTime,
};

use qilu::{AnyTree, Message, game_core::text::printable};

use crate::{Entrant, Launch, messages, process::words_of};

/// By side, the tags for an entrant's name, for what its engine calls itself, and for its files.
const NAME_TAGS: [&str; 2] = ["White", "Black"];
pub const ENGINE_TAGS: [&str; 2] = ["WhiteEngine", "BlackEngine"];
pub const PROGRAM_TAGS: [&str; 2] = ["WhiteProgram", "BlackProgram"];

/// Stands for the checksum of a word that names no file of the program.
const NO_FILE: &str = "-";

#[derive(Debug)]
pub struct Identity {
    name: String,
    /// For the program, each argument and each option's value: the file that it names, if any.
    /// Stored games depend on the order.
    parts: Vec<Part>,
    /// What the engine called itself in the games of earlier runs.
    earlier_names: BTreeSet<String>,
    /// Whether an earlier game does not say which program played it.
    pub is_unproven: bool,
}

#[derive(Debug)]
struct Part {
    path: PathBuf,
    stamp: Option<(u64, SystemTime)>,
    checksum: Option<String>,
}

impl Identity {
    pub fn of(entrant: &Entrant) -> Self {
        let Launch { command, folder, options, .. } = &entrant.launch;
        let words = words_of(command, folder.as_deref());
        let folder = folder.as_deref().unwrap_or(Path::new("."));
        let start = std::path::absolute(folder).unwrap_or_else(|_| folder.into());
        let find = |word: &str| which::which_in(word, env::var_os("PATH"), &start).ok();
        let program = words.first().map(|word| find(word).unwrap_or(folder.join(word)));
        // A script or a network is as much the engine as the program that loads it.
        let arguments = words.iter().skip(1).map(|word| match word.split_once('=') {
            Some((flag, value)) if flag.starts_with('-') => folder.join(value),
            // The engine may stand behind a launcher, as in `nice engine`.
            _ => Some(folder.join(word))
                .filter(|it| it.exists())
                .or_else(|| find(word))
                .unwrap_or(folder.join(word)),
        });
        let values = options.iter().map(|(_, value)| folder.join(value));
        // As in `sh -c './engine 2>log'`.
        let scripts = words.iter().skip(1).filter(|word| word.contains(' '));
        let inner = scripts.flat_map(|script| script.split([' ', ';', '\'', '"']));
        let inner = inner.filter(|word| word.contains('/'));
        let inner = inner.map(|word| find(word).unwrap_or_default());
        let paths = program.into_iter().chain(arguments).chain(values).chain(inner);
        Self {
            name: printable(&entrant.name).into(),
            parts: paths.map(Part::read).collect(),
            earlier_names: BTreeSet::new(),
            is_unproven: false,
        }
    }

    /// The value of its tag. A file that has changed since the start is taken for the engine's
    /// output, such as a log, and is left out. The program itself stays.
    pub fn checksums(&self) -> Option<String> {
        let of = |(index, part): (usize, &Part)| {
            part.checksum
                .clone()
                .filter(|_| index == 0 || part.is_unchanged())
                .unwrap_or(NO_FILE.into())
        };
        let all = self.parts.iter().enumerate().map(of).collect::<Vec<_>>().join(" ");
        Some(all.trim_end_matches([' ', '-']).to_owned()).filter(|all| !all.is_empty())
    }

    /// Whether the file at `path` is one of its own.
    pub fn uses(&self, path: &Path) -> bool {
        let path = path.canonicalize().ok();
        path.is_some() && self.parts.iter().any(|part| part.path.canonicalize().ok() == path)
    }

    /// Accepts a stored game in which it had `side`, unless another engine played that.
    pub fn recognise(&mut self, game: &AnyTree, side: usize) -> Result<(), Message> {
        if let Some(name) = game.tag(NAME_TAGS[side]).filter(|it| it.trim() != self.name.trim()) {
            return Err(messages::other_name(name, self.name.as_str()));
        }
        let stored = game.tag(PROGRAM_TAGS[side]);
        self.is_unproven |= stored.is_none() && self.checksums().is_some();
        for (stored, part) in stored.unwrap_or_default().split_whitespace().zip(&self.parts) {
            if stored != NO_FILE && Some(stored) != part.checksum.as_deref() {
                return Err(messages::other_program(part.name()).at(self.name.as_str()));
            }
        }
        self.earlier_names.extend(game.tag(ENGINE_TAGS[side]).map(|name| name.trim().into()));
        Ok(())
    }

    /// Refuses to start the program again once it has been replaced.
    pub fn ensure_same_program(&self) -> Result<(), Message> {
        let is_replaced =
            |part: &&Part| !part.is_unchanged() && checksum_of(&part.path).ok() != part.checksum;
        self.parts
            .first()
            .filter(is_replaced)
            .map_or(Ok(()), |it| Err(messages::other_program(it.name())))
    }

    /// Refuses an engine that calls itself otherwise than in the earlier games.
    pub fn ensure_same_name(&self, name: &str) -> Result<(), Message> {
        match self.earlier_names.first() {
            Some(earlier) if !self.earlier_names.contains(name.trim()) => {
                Err(messages::other_name(earlier.as_str(), name))
            }
            _ => Ok(()),
        }
    }
}

impl Part {
    fn read(path: PathBuf) -> Self {
        let stamp = stamp_of(&path);
        Self { checksum: stamp.and_then(|_| checksum_of(&path).ok()), stamp, path }
    }

    fn is_unchanged(&self) -> bool {
        stamp_of(&self.path) == self.stamp
    }

    fn name(&self) -> String {
        printable(&self.path.to_string_lossy()).into()
    }
}

/// The length and the time of a plain file.
fn stamp_of(path: &Path) -> Option<(u64, SystemTime)> {
    let metadata = path.metadata().ok().filter(|metadata| metadata.is_file())?;
    Some((metadata.len(), metadata.modified().ok()?))
}

fn checksum_of(path: &Path) -> io::Result<String> {
    let mut file = BufReader::with_capacity(1 << 16, File::open(path)?);
    let mut hasher = crc32fast::Hasher::new();
    while let bytes @ [_, ..] = file.fill_buf()? {
        hasher.update(bytes);
        let length = bytes.len();
        file.consume(length);
    }
    Ok(format!("{:08x}", hasher.finalize()))
}
