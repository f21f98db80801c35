//! A set of tables.

use std::{path::PathBuf, sync::Arc};

use crate::{Error, Material, Table};

/// The tables of some materials: those [in a folder](Self::open), or [in memory](Self::solve).
#[derive(Clone, Debug)]
pub struct Tables<M> {
    /// Where a missing table should have been.
    pub(crate) folder: PathBuf,
    pub(crate) tables: Vec<(M, Arc<Table>)>,
}

impl<M> Default for Tables<M> {
    fn default() -> Self {
        Self { folder: PathBuf::new(), tables: Vec::new() }
    }
}

impl<M: Material> Tables<M> {
    /// The materials that it has.
    pub fn materials(&self) -> impl Iterator<Item = M> {
        self.tables.iter().map(|&(material, _)| material)
    }

    /// Each of them with its table.
    pub fn iter(&self) -> impl Iterator<Item = (M, &Table)> {
        self.tables.iter().map(|(material, table)| (*material, &**table))
    }

    /// Whether it has the table of a material.
    #[inline]
    pub fn has(&self, material: M) -> bool {
        self.find(material).is_some()
    }

    /// The table of a material.
    #[inline]
    pub fn table(&self, material: M) -> Result<&Table, Error> {
        self.find(material).map(Arc::as_ref).ok_or_else(|| Error::MissingLayer {
            path: self.folder.join(material.file_name()),
            size: material.size(),
        })
    }

    #[inline]
    pub(crate) fn find(&self, material: M) -> Option<&Arc<Table>> {
        self.tables.iter().find(|(known, _)| *known == material).map(|(_, table)| table)
    }
}

/// These materials and all that they need, each after its exits.
pub fn in_order<M: Material>(materials: &[M]) -> Vec<M> {
    fn add<M: Material>(material: M, order: &mut Vec<M>) {
        if !order.contains(&material) {
            material.exits().into_iter().for_each(|exit| add(exit, order));
            order.push(material);
        }
    }
    let mut order = Vec::new();
    materials.iter().for_each(|&material| add(material, &mut order));
    order
}
