//! A folder of tables.

use std::{
    collections::HashMap,
    fmt, io,
    path::{Path, PathBuf},
    sync::OnceLock,
};

use chess::{Color, Position, Role, Rules, prelude::*, regions::back_rank};
use walkdir::WalkDir;

use crate::{
    Error, MAX_PIECES,
    material::Material,
    messages,
    table::{Kind, Table},
};

/// The Syzygy tables in a folder. Each file is opened and verified when it is first needed.
pub struct Tables {
    folder: PathBuf,
    files: HashMap<(Material, Kind), LazyTable>,
    most_pieces: u32,
}

struct LazyTable {
    path: PathBuf,
    /// An error is kept too, since finding it may have taken a read of the whole file.
    table: OnceLock<Result<Table, Error>>,
}

impl Tables {
    /// Lists the tables in a folder and in its immediate subfolders. There must be at least one.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self, Error> {
        let folder = folder.as_ref();
        // The walk passes over what it cannot read, but the folder itself must be readable.
        folder.read_dir().map_err(|error| Error::reading(folder, error))?;
        let walk = WalkDir::new(folder).max_depth(2).follow_links(true).sort_by_file_name();
        let files: HashMap<_, _> = (walk.into_iter().flatten())
            .filter(|entry| entry.file_type().is_file())
            .filter_map(|entry| {
                let key = identify(entry.path())?;
                Some((key, LazyTable { path: entry.into_path(), table: OnceLock::new() }))
            })
            .collect();
        let most_pieces = files.keys().map(|(material, _)| material.len()).max();
        let most_pieces = most_pieces.ok_or_else(|| Error::NoTable { folder: folder.into() })?;
        Ok(Self { folder: folder.into(), files, most_pieces })
    }

    /// The pieces of the largest table.
    pub fn most_pieces(&self) -> u32 {
        self.most_pieces
    }

    /// Whether the WDL table of the position's material is here, and nobody may castle. Bare kings
    /// need no table. A probe can still find another file missing, or one damaged.
    pub fn covers(&self, position: &Position) -> bool {
        let material = Material::from(position).normalized();
        can_hold(position)
            && (material.len() == 2 || self.files.contains_key(&(material, Kind::Wdl)))
    }

    /// Reads from a position's table.
    pub(crate) fn read<T>(
        &self,
        position: &Position,
        kind: Kind,
        read: impl FnOnce(&Table) -> io::Result<T>,
    ) -> Result<T, Error> {
        let material = Material::from(position).normalized();
        let LazyTable { path, table } = self.files.get(&(material, kind)).ok_or_else(|| {
            let file = format!("{material}.{}", kind.extension());
            Error::Missing { file, folder: self.folder.clone() }
        })?;
        let named = |error| Error::reading(path, error);
        let table = table.get_or_init(|| Table::open(path, material, kind).map_err(named));
        read(table.as_ref().map_err(Error::clone)?).map_err(named)
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tables").field("folder", &self.folder).finish_non_exhaustive()
    }
}

fn identify(path: &Path) -> Option<(Material, Kind)> {
    let extension = path.extension()?;
    let kind =
        Kind::ALL.into_iter().find(|kind| extension.eq_ignore_ascii_case(kind.extension()))?;
    Some((Material::from_name(path.file_stem()?.to_str()?)?, kind))
}

/// Whether some table could hold the position: one of few pieces, in which nobody may castle.
pub fn can_hold(position: &Position) -> bool {
    check_solved(position).is_ok()
}

/// Refuses a position that no table can hold.
pub(crate) fn check_solved(position: &Position) -> Result<(), Error> {
    let board = position.board();
    let back_ranks = back_rank(Color::White) | back_rank(Color::Black);
    let needs = if !matches!(position.rules(), Rules::Standard | Rules::Chess960) {
        messages::standard_rules()
    } else if position.lacks_a_king() {
        messages::both_kings()
    } else if board.occupied().len() > MAX_PIECES {
        messages::few_pieces(MAX_PIECES)
    } else if position.castling_rooks().any() {
        messages::no_castling()
    } else if board.by_role(Role::Pawn).intersects(back_ranks) {
        messages::no_stranded_pawn()
    } else {
        return Ok(());
    };
    Err(Error::Unsolved { needs })
}
