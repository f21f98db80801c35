//! Why a table cannot be built or read.

use std::{
    io,
    path::{Path, PathBuf},
};

use game_core::{Argument, Coded, Message};

use crate::{MAX_INDICES, Material, messages};

game_core::coded! {
    /// Why a table cannot be built, opened or probed. A code is its variant's name in kebab case,
    /// unless it is given.
    #[derive(Debug, thiserror::Error)]
    #[error("{}", self.to_message())]
    pub enum Error {
        Io { path: PathBuf, cause: io::Error } => Message::from(cause).at(name(path)), code = "io";
        NoTable { folder: PathBuf } => messages::no_table(name(folder));
        MissingLayer { path: PathBuf, size: u8 } => messages::missing_layer(name(path), size);
        /// `damaged-table`
        Damaged { path: PathBuf, cause: Message } => messages::damaged(name(path), cause);
        /// `table-version`
        Version { path: PathBuf, found: u16, known: u16 } =>
            messages::version(name(path), found, known);
        /// `table-busy`
        Busy { folder: PathBuf } => messages::busy(name(folder));
        Interrupted => messages::interrupted();
        /// `table-size`
        Size { size: u8 } => messages::size(size);
        /// `table-too-large`
        TooLarge { file_name: String } => messages::too_large(file_name.as_str(), MAX_INDICES);
        /// `unsolved-position`
        Unsolved { needs: Message } => messages::unsolved(needs);
    }
}

impl Error {
    pub(crate) fn check_size(material: impl Material) -> Result<(), Self> {
        match material.indices() <= MAX_INDICES / 2 {
            true => Ok(()),
            false => Err(Self::TooLarge { file_name: material.file_name() }),
        }
    }

    #[cfg(feature = "files")]
    pub(crate) fn io(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Io { path: path.into(), cause }
    }

    #[cfg(feature = "files")]
    pub(crate) fn damaged(path: &Path, cause: Message) -> Self {
        Self::Damaged { path: path.into(), cause }
    }
}

fn name(path: &Path) -> Argument {
    Argument::shown(path.display())
}
