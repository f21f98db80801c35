//! Why a table cannot be built or read.

use std::{
    io,
    path::{Path, PathBuf},
};

use game_core::Coded;

use crate::{MAX_VILLAGERS, file::VERSION};

/// Why a table cannot be built, opened or probed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message shows what its fields mean")]
pub enum Error {
    /// `io`
    #[error("{}: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },
    /// `no-table`
    #[error("{} holds no table: build one there first", folder.display())]
    NoTable { folder: PathBuf },
    /// `missing-layer`
    #[error("{} is missing: build the table up to {villagers} villagers", path.display())]
    MissingLayer { path: PathBuf, villagers: u8 },
    /// `damaged-table`
    #[error("{} is damaged, since {cause}: building the table again repairs it", path.display())]
    Damaged { path: PathBuf, cause: String },
    /// `table-version`
    #[error("{} has format {found}, and only {VERSION} is read: build it again", path.display())]
    Version { path: PathBuf, found: u16 },
    /// `table-busy`
    #[error("another build is running in {}", folder.display())]
    Busy { folder: PathBuf },
    /// `villager-count`
    #[error("a table has 1 to {MAX_VILLAGERS} villagers, not {villagers}")]
    VillagerCount { villagers: u8 },
    /// `unsolved-position`
    #[error("the table holds only positions {needs}")]
    Unsolved { needs: &'static str },
}

impl Error {
    pub(crate) fn io(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Io { path: path.into(), cause }
    }

    pub(crate) fn damaged(path: &Path, cause: impl Into<String>) -> Self {
        Self::Damaged { path: path.into(), cause: cause.into() }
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
}
