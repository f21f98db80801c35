//! A batch as `serde` stores it: whole, so that it goes on just as it would have.

#![cfg_attr(not(feature = "serde"), allow(dead_code))]

use std::vec::Vec;

use crate::AnyGame;

const FORMAT: u8 = 1;

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Stored {
    format: u8,
    threads: usize,
    starts: Vec<AnyGame>,
    lanes: Vec<StoredLane>,
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct StoredLane {
    pub game: AnyGame,
    /// The state of its random numbers.
    pub random: u64,
    pub finished: Option<AnyGame>,
    /// Whether the last step finished that game.
    pub has_just_ended: bool,
}

impl Stored {
    pub fn new(starts: Vec<AnyGame>, lanes: Vec<StoredLane>) -> Self {
        Self { format: FORMAT, threads: 0, starts, lanes }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for super::Batch {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored { threads: self.threads, ..self.lanes.store() }.serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for super::Batch {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        use serde::de::Error;

        let Stored { format, threads, starts, lanes } = Stored::deserialize(deserializer)?;
        if format != FORMAT {
            return Err(Error::custom(format_args!(
                "batch format {format}: only {FORMAT} is known"
            )));
        }
        let restore = || {
            let as_played = |start: &AnyGame| crate::kind::list::with_own_game!(start, game: P => super::lanes::as_played(game).into());
            let starts = starts.iter().map(as_played).collect::<Result<Vec<_>, _>>()?;
            let mut batch = Self::new(&starts, lanes.len(), 0)?.with_threads(threads);
            let mut lanes = lanes.iter().enumerate();
            lanes.try_for_each(|(index, lane)| batch.lanes.restore(index, lane)).map(|()| batch)
        };
        restore().map_err(Error::custom)
    }
}
