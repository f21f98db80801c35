//! Building tables, one material after another.

use std::{
    fs::{self, File, TryLockError},
    path::Path,
    sync::Arc,
};

use rayon::prelude::*;

use super::{file, materials};
use crate::{Endgame, Error, Material, Scope, Table, Tables, solver, tables::in_order};

/// The tasks that each thread gets between two reports of progress.
const TASKS_FOR_A_THREAD: usize = 32;

/// How far a [`build`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The work that is done. It never falls, and ends at `total`.
    pub done: u64,
    /// The work of the whole build.
    pub total: u64,
}

/// Solves every ending up to a [size](Material::size), and writes the tables into `folder`. Those
/// of [`Scope::Rules`] include the ones in theory.
///
/// The work runs on rayon's current pool. Files that are whole are kept, so an interrupted build
/// resumes and a damaged table is repaired. `progress` and `should_stop` are called on the caller's
/// thread.
pub fn build<P: Endgame>(
    folder: impl AsRef<Path>,
    rules: P::Rules,
    size: u8,
    scope: Scope,
    mut progress: impl FnMut(Progress),
    mut should_stop: impl FnMut() -> bool,
) -> Result<(), Error> {
    if materials::<P>(rules, size, scope)?.is_empty() {
        return Err(Error::Size { size });
    }
    let mut wanted = Vec::new();
    for size in 1..=size {
        wanted.extend(materials::<P>(rules, size, Scope::Theory)?);
        wanted.extend(materials::<P>(rules, size, scope)?);
    }
    wanted.iter().try_for_each(|&material| Error::check_size(material))?;
    let (folder, order) = (folder.as_ref(), in_order(&wanted));
    let _lock = lock(folder)?;

    let (mut done, total) = (0, order.iter().map(|material| 2 * material.indices()).sum());
    for material in order {
        let mut report = |more| {
            progress(Progress { done: done + more, total });
            if should_stop() { Err(Error::Interrupted) } else { Ok(()) }
        };
        report(0)?;
        match file::load(folder, material) {
            Ok(Some(_)) => {}
            Ok(None) | Err(Error::Damaged { .. } | Error::Version { .. }) => {
                file::write(folder, material, &solve(folder, material, &mut report)?)?;
            }
            Err(error) => return Err(error),
        }
        report(2 * material.indices())?;
        done += 2 * material.indices();
    }
    Ok(())
}

fn solve<M: Material>(
    folder: &Path,
    material: M,
    report: &mut dyn FnMut(u64) -> Result<(), Error>,
) -> Result<Table, Error> {
    let mut exits = Tables { folder: folder.into(), tables: Vec::new() };
    for exit in material.exits() {
        exits.tables.extend(file::load(folder, exit)?.map(|table| (exit, Arc::new(table))));
    }
    let (mut agenda, work) = solver::start(material, exits);
    loop {
        let tasks = agenda.take(TASKS_FOR_A_THREAD * rayon::current_num_threads());
        if tasks.is_empty() {
            return Ok(work.finish());
        }
        let found: Vec<_> = tasks.into_par_iter().map(|task| work.run(task)).collect();
        found.into_iter().try_for_each(|found| found.map(|found| agenda.add(found)))?;
        report(agenda.progress())?;
    }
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
