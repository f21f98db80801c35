//! The values of one subset.

use alloc::vec::Vec;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use crate::budget::{Meter, growth};
use crate::{Error, Value};

/// Values in the order they were found, each with the least cost that makes it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Table {
    values: Vec<Value>,
    costs: Vec<u8>,
    index: HashTable<Slot>,
}

/// A value's place. Its tag lets the index grow without a visit to each value.
#[derive(Clone, Copy, Debug)]
struct Slot {
    at: u32,
    tag: u32,
}

#[inline]
fn tag(value: Value) -> u32 {
    let digest = value.digest();
    (digest ^ digest >> 32) as u32
}

/// The index looks at both ends of a hash.
#[inline]
fn hash(tag: u32) -> u64 {
    u64::from(tag).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

const BYTES_PER_VALUE: usize = size_of::<Value>() + size_of::<u8>();

impl Table {
    pub(crate) fn with_capacity(capacity: usize) -> Self {
        Self {
            values: Vec::with_capacity(capacity),
            costs: Vec::with_capacity(capacity),
            index: HashTable::with_capacity(capacity),
        }
    }

    pub(crate) fn values(&self) -> &[Value] {
        &self.values
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Value, u8)> {
        self.values.iter().copied().zip(self.costs.iter().copied())
    }

    pub(crate) fn into_values(self) -> Vec<Value> {
        self.values
    }

    pub(crate) fn bytes(&self) -> usize {
        self.values.capacity() * BYTES_PER_VALUE + self.index.allocation_size()
    }

    /// What no table of as many values can do without.
    pub(crate) fn least_bytes(&self) -> usize {
        self.values.len() * (BYTES_PER_VALUE + size_of::<Slot>())
    }

    #[inline]
    pub(crate) fn cost(&self, value: Value) -> Option<u8> {
        let tag = tag(value);
        self.index
            .find(hash(tag), |slot| slot.tag == tag && self.values[slot.at as usize] == value)
            .map(|slot| self.costs[slot.at as usize])
    }

    /// Fails if the table would outgrow the memory that is left beside `held` bytes.
    #[inline]
    pub(crate) fn insert(
        &mut self,
        value: Value,
        cost: u8,
        meter: &Meter,
        held: usize,
    ) -> Result<(), Error> {
        if self.values.len() == self.values.capacity().min(self.index.capacity()) {
            self.grow(meter, held)?;
        }
        let (values, tag) = (&mut self.values, tag(value));
        let is_value = |slot: &Slot| slot.tag == tag && values[slot.at as usize] == value;
        match self.index.entry(hash(tag), is_value, |slot| hash(slot.tag)) {
            Entry::Occupied(entry) => {
                let least = &mut self.costs[entry.get().at as usize];
                *least = cost.min(*least);
            }
            Entry::Vacant(entry) => {
                let at = u32::try_from(values.len()).map_err(|_| Error::Overflow)?;
                entry.insert(Slot { at, tag });
                values.push(value);
                self.costs.push(cost);
            }
        }
        Ok(())
    }

    #[cold]
    fn grow(&mut self, meter: &Meter, held: usize) -> Result<(), Error> {
        let length = self.values.len();
        if length == self.values.capacity() {
            let more = growth(length);
            meter.fit(held + self.bytes() + more * BYTES_PER_VALUE)?;
            self.values.reserve_exact(more);
            self.costs.reserve_exact(more);
        }
        if length == self.index.capacity() {
            // The old index lives until the new one, of twice the size, is filled.
            meter.fit(held + self.bytes() + 2 * self.index.allocation_size())?;
            self.index.reserve(1, |slot| hash(slot.tag));
        }
        Ok(())
    }
}
