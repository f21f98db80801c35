//! Why a table cannot be built or read.

use std::{
    io,
    path::{Path, PathBuf},
};

use game_core::{Argument, Coded, Message};

use crate::{MAX_VILLAGERS, file::VERSION, messages};

/// Why a table cannot be built, opened or probed.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub enum Error {
    /// `io`
    Io { path: PathBuf, cause: io::Error },
    /// `no-table`
    NoTable { folder: PathBuf },
    /// `missing-layer`
    MissingLayer { path: PathBuf, villagers: u8 },
    /// `damaged-table`
    Damaged { path: PathBuf, cause: Message },
    /// `table-version`
    Version { path: PathBuf, found: u16 },
    /// `table-busy`
    Busy { folder: PathBuf },
    /// `villager-count`
    VillagerCount { villagers: u8 },
    /// `unsolved-position`
    Unsolved { needs: Message },
}

impl Error {
    pub(crate) fn io(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Io { path: path.into(), cause }
    }

    pub(crate) fn damaged(path: &Path, cause: Message) -> Self {
        Self::Damaged { path: path.into(), cause }
    }
}

impl Coded for Error {
    fn code(&self) -> &'static str {
        match self {
            Self::Io { .. } => "io",
            Self::NoTable { .. } => "no-table",
            Self::MissingLayer { .. } => "missing-layer",
            Self::Damaged { .. } => "damaged-table",
            Self::Version { .. } => "table-version",
            Self::Busy { .. } => "table-busy",
            Self::VillagerCount { .. } => "villager-count",
            Self::Unsolved { .. } => "unsolved-position",
        }
    }

    fn to_message(&self) -> Message {
        let name = |path: &PathBuf| Argument::shown(path.display());
        match self {
            Self::Io { path, cause } => Message::from(cause).at(name(path)),
            Self::NoTable { folder } => messages::no_table(name(folder)),
            Self::MissingLayer { path, villagers } => {
                messages::missing_layer(name(path), *villagers)
            }
            Self::Damaged { path, cause } => messages::damaged(name(path), cause.clone()),
            Self::Version { path, found } => messages::version(name(path), *found, VERSION),
            Self::Busy { folder } => messages::busy(name(folder)),
            Self::VillagerCount { villagers } => {
                messages::villager_count(MAX_VILLAGERS, *villagers)
            }
            Self::Unsolved { needs } => messages::unsolved(needs.clone()),
        }
    }
}
