//! The values of one material.

use std::fmt;

use crate::{Error, Value};

/// How the positions of one material stand for one side to move. Mirror images count apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Totals {
    /// The positions that this side wins.
    pub wins: u64,
    /// Those that are drawn.
    pub draws: u64,
    /// Those that it loses.
    pub losses: u64,
    /// The plies of its longest win. Files of format 1 do not say.
    pub longest_win: Option<u16>,
}

impl Totals {
    #[inline]
    pub(crate) fn add(&mut self, value: Value, positions: u64) {
        match value {
            Value::Loss(_) => self.losses += positions,
            Value::Draw => self.draws += positions,
            Value::Win(plies) => {
                self.wins += positions;
                self.longest_win = self.longest_win.max(Some(plies));
            }
        }
    }
}

/// The values of one material, in memory or in a file.
pub struct Table {
    pub(crate) totals: [Totals; 2],
    pub(crate) codes: Codes,
}

pub(crate) enum Codes {
    Narrow(Vec<u8>),
    Wide(Vec<u16>),
    #[cfg(feature = "files")]
    File(crate::folder::TableFile),
}

impl Table {
    /// The totals with the first side to move, and with the second.
    pub fn totals(&self) -> [Totals; 2] {
        self.totals
    }

    /// The value at an index. It panics if the table stores no such index.
    #[inline]
    pub fn get(&self, index: u32) -> Result<Value, Error> {
        Ok(Value::from_code(match &self.codes {
            Codes::Narrow(codes) => codes[index as usize].into(),
            Codes::Wide(codes) => codes[index as usize],
            #[cfg(feature = "files")]
            Codes::File(file) => file.code(index as usize)?,
        }))
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Table").field("totals", &self.totals).finish_non_exhaustive()
    }
}
