//! Tables on disk: a folder with a file for each material.

mod build;
mod file;
mod header;

use std::{path::Path, sync::Arc};

pub use build::{Progress, build};
pub use file::TableFile;

use crate::{Endgame, Error, MAX_INDICES, Material, Scope, Tables};

impl<M: Material> Tables<M> {
    /// Opens the tables of these rules in `folder`, and checks the header and the length of each
    /// file. A probe reads and checks only the blocks that it needs.
    pub fn open<P: Endgame<Material = M>>(
        folder: impl AsRef<Path>,
        rules: P::Rules,
    ) -> Result<Self, Error> {
        let mut tables = Self { folder: folder.as_ref().into(), tables: Vec::new() };
        for size in 1..=u8::MAX {
            for scope in [Scope::Theory, Scope::Rules] {
                for material in materials::<P>(rules, size, scope)? {
                    if material.indices() <= MAX_INDICES / 2
                        && !tables.has(material)
                        && let Some(table) = file::open(&tables.folder, material)?
                    {
                        tables.tables.push((material, Arc::new(table)));
                    }
                }
            }
        }
        if tables.tables.is_empty() {
            return Err(Error::NoTable { folder: tables.folder });
        }
        Ok(tables)
    }
}

fn materials<P: Endgame>(
    rules: P::Rules,
    size: u8,
    scope: Scope,
) -> Result<Vec<P::Material>, Error> {
    P::materials(rules, size, scope).map_err(|needs| Error::Unsolved { needs })
}
