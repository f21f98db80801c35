//! The values of one subset.

use alloc::vec::Vec;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use crate::Value;

/// Values in the order they were found, each with the least difficulty that makes it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Table {
    values: Vec<Value>,
    difficulties: Vec<u8>,
    index: HashTable<usize>,
}

impl Table {
    pub(crate) fn with_capacity(capacity: usize) -> Self {
        Self {
            values: Vec::with_capacity(capacity),
            difficulties: Vec::with_capacity(capacity),
            index: HashTable::with_capacity(capacity),
        }
    }

    pub(crate) fn values(&self) -> &[Value] {
        &self.values
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Value, u8)> {
        self.values.iter().copied().zip(self.difficulties.iter().copied())
    }

    #[inline]
    pub(crate) fn difficulty(&self, value: Value) -> Option<u8> {
        self.index
            .find(value.digest(), |&at| self.values[at] == value)
            .map(|&at| self.difficulties[at])
    }

    #[inline]
    pub(crate) fn insert(&mut self, value: Value, difficulty: u8) {
        let values = &mut self.values;
        match self.index.entry(value.digest(), |&at| values[at] == value, |&at| values[at].digest())
        {
            Entry::Occupied(entry) => {
                let least = &mut self.difficulties[*entry.get()];
                *least = difficulty.min(*least);
            }
            Entry::Vacant(entry) => {
                entry.insert(values.len());
                values.push(value);
                self.difficulties.push(difficulty);
            }
        }
    }
}
