//! Building a table, layer by layer.

use std::{
    fs::{self, File, TryLockError},
    path::Path,
};

use crate::file::{self, Layer};
use crate::{Error, MAX_VILLAGERS, index::layer_len, solve::solve};

/// How far a [`build`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The number of villagers that is being solved, or checked if its file is there.
    pub villagers: u8,
    /// The table's entries that are settled. It never falls, and ends at `total`.
    pub done: u64,
    /// The entries in the whole build.
    pub total: u64,
}

/// Solves every position with up to `villagers` villagers, and writes the table into `folder`.
///
/// The work runs on rayon's current pool. Files that are whole are kept, so an interrupted build
/// resumes and a damaged table is repaired. `progress` is called on the caller's thread.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// let mut percent = 0;
/// chaigou_table::build(&folder, 2, |progress| percent = 100 * progress.done / progress.total)?;
/// assert_eq!(percent, 100);
/// assert!(folder.path().join("villagers-02.cgt").exists());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn build(
    folder: impl AsRef<Path>,
    villagers: u8,
    mut progress: impl FnMut(Progress),
) -> Result<(), Error> {
    if !(1..=MAX_VILLAGERS).contains(&villagers) {
        return Err(Error::VillagerCount { villagers });
    }
    let folder = folder.as_ref();
    let _lock = lock(folder)?;
    let entries_up_to = |villagers| (1..=villagers).map(|layer| layer_len(layer) as u64).sum();
    let total = entries_up_to(villagers);

    let mut below = Vec::new();
    for villagers in 1..=villagers {
        let before: u64 = entries_up_to(villagers - 1);
        let mut report =
            |done: usize| progress(Progress { villagers, done: before + done as u64, total });
        report(0);
        let stored = Layer::open(folder, villagers);
        below = match stored.and_then(|layer| layer.as_ref().map(Layer::values).transpose()) {
            Ok(Some(values)) => values,
            Ok(None) | Err(Error::Damaged { .. } | Error::Version { .. }) => {
                let (values, totals) = solve(villagers, &below, &mut report);
                file::write(folder, villagers, &values, totals)?;
                values
            }
            Err(error) => return Err(error),
        };
        report(below.len());
    }
    Ok(())
}

/// Keeps other builds out of the folder. The system lets go however the process ends.
fn lock(folder: &Path) -> Result<File, Error> {
    fs::create_dir_all(folder).map_err(Error::io(folder))?;
    let path = folder.join("build.lock");
    let file = File::create(&path).map_err(Error::io(&path))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Error::Busy { folder: folder.into() }),
        Err(TryLockError::Error(cause)) => Err(Error::Io { path, cause }),
    }
}
