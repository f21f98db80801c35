//! A clock is stored as its control and the times of its moves, and run again on the way in.

use alloc::{string::String, vec::Vec};
use core::time::Duration;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Clock, TimeControl};

impl Serialize for TimeControl {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for TimeControl {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Nobody may type a control without any time, but a program can make one.
        let text = String::deserialize(deserializer)?;
        Self::read(&text).map_or_else(|| text.parse().map_err(Error::custom), Ok)
    }
}

/// Times are in nanoseconds.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Clock")]
struct Stored {
    control: TimeControl,
    margin: u64,
    moves: Vec<u64>,
    elapsed: u64,
}

impl Serialize for Clock {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let nanos = |time: Duration| time.as_nanos().try_into().unwrap_or(u64::MAX);
        let stored = Stored {
            control: self.control,
            margin: nanos(self.margin),
            moves: self.moves.iter().map(|it| nanos(it.elapsed)).collect(),
            elapsed: nanos(self.elapsed),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Clock {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { control, margin, moves, elapsed } = Stored::deserialize(deserializer)?;
        let mut clock = Self::new(control).with_margin(Duration::from_nanos(margin));
        for nanos in moves {
            clock.run(Duration::from_nanos(nanos));
            clock.press();
        }
        clock.run(Duration::from_nanos(elapsed));
        Ok(clock)
    }
}
