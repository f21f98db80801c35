//! Why a position cannot be probed.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use game_core::{Argument, Coded, Message};

use crate::messages;

game_core::coded! {
    /// Why tables cannot be opened or probed. A code is its variant's name in kebab case, unless it
    /// is given.
    #[derive(Clone, Debug, thiserror::Error)]
    #[error("{}", self.to_message())]
    pub enum Error {
        Io { path: PathBuf, cause: Arc<io::Error> } =>
            Message::from(&**cause).at(name(path)), code = "io";
        NoTable { folder: PathBuf } => messages::no_table(name(folder));
        /// `missing-table`
        Missing { file: String, folder: PathBuf } => messages::missing(file, name(folder));
        /// `damaged-table`
        Damaged { path: PathBuf, cause: Message } => messages::damaged(name(path), cause);
        /// `unsolved-position`: no Syzygy table can hold the position.
        Unsolved { needs: Message } => messages::unsolved(needs);
    }
}

impl Error {
    /// Names the file in an error from reading it, and tells [`damage`] from other failures.
    pub(crate) fn reading(path: &Path, error: io::Error) -> Self {
        let path = path.into();
        match error.downcast() {
            Ok(cause) => Self::Damaged { path, cause },
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                Self::Damaged { path, cause: messages::cut_short() }
            }
            Err(error) => Self::Io { path, cause: error.into() },
        }
    }
}

/// The error for bytes that no sound table has.
pub(crate) fn damage(cause: Message) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause)
}

pub(crate) fn ensure(is_sound: bool, cause: impl FnOnce() -> Message) -> io::Result<()> {
    if is_sound { Ok(()) } else { Err(damage(cause())) }
}

fn name(path: &Path) -> Argument {
    Argument::shown(path.display())
}
