//! Why a table cannot be built or read.

use std::{
    io,
    path::{Path, PathBuf},
};

use game_core::{Argument, Coded, Message};

use crate::{MAX_VILLAGERS, file::VERSION, messages};

game_core::coded! {
    /// Why a table cannot be built, opened or probed. A code is its variant's name in kebab case,
    /// unless it is given.
    #[derive(Debug, thiserror::Error)]
    #[error("{}", self.to_message())]
    pub enum Error {
        Io { path: PathBuf, cause: io::Error } => Message::from(cause).at(name(path)), code = "io";
        NoTable { folder: PathBuf } => messages::no_table(name(folder));
        MissingLayer { path: PathBuf, villagers: u8 } =>
            messages::missing_layer(name(path), villagers);
        /// `damaged-table`
        Damaged { path: PathBuf, cause: Message } => messages::damaged(name(path), cause);
        /// `table-version`
        Version { path: PathBuf, found: u16 } => messages::version(name(path), found, VERSION);
        /// `table-busy`
        Busy { folder: PathBuf } => messages::busy(name(folder));
        VillagerCount { villagers: u8 } => messages::villager_count(MAX_VILLAGERS, villagers);
        /// `unsolved-position`
        Unsolved { needs: Message } => messages::unsolved(needs);
    }
}

impl Error {
    pub(crate) fn io(path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Io { path: path.into(), cause }
    }

    pub(crate) fn damaged(path: &Path, cause: Message) -> Self {
        Self::Damaged { path: path.into(), cause }
    }
}

fn name(path: &Path) -> Argument {
    Argument::shown(path.display())
}
