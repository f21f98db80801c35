//! What the `serde_*` macros expand to. Only the macros are public API.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt::Display, str::FromStr};

pub use serde;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{Compact, Move, Named};

#[doc(hidden)]
#[macro_export]
macro_rules! serde_with_functions {
    ($type:ty, $write:ident, $read:ident) => {
        impl $crate::serialization::serde::Serialize for $type {
            fn serialize<S: $crate::serialization::serde::Serializer>(
                &self,
                serializer: S,
            ) -> ::core::result::Result<S::Ok, S::Error> {
                $crate::serialization::$write(self, serializer)
            }
        }

        impl<'de> $crate::serialization::serde::Deserialize<'de> for $type {
            fn deserialize<D: $crate::serialization::serde::Deserializer<'de>>(
                deserializer: D,
            ) -> ::core::result::Result<Self, D::Error> {
                $crate::serialization::$read(deserializer)
            }
        }
    };
}

/// Implements `serde` for [`Named`](crate::Named) types: the name in readable formats, and the
/// place in `ALL` in binary ones.
#[macro_export]
macro_rules! serde_by_name {
    ($($type:ty),+ $(,)?) => {
        $($crate::serde_with_functions!($type, write_name, read_name);)+
    };
}

/// Implements `serde` for a [`Move`](crate::Move): its `Display` and `FromStr` text in readable
/// formats, and the packed integer in binary ones.
#[macro_export]
macro_rules! serde_for_move {
    ($type:ty) => {
        $crate::serde_with_functions!($type, write_move, read_move);
    };
}

/// Implements `serde` for a [`Compact`](crate::Compact) position: its rules, with its text in
/// readable formats and its bytes in binary ones. Both are validated on the way in.
#[macro_export]
macro_rules! serde_for_position {
    ($type:ty) => {
        $crate::serde_with_functions!($type, write_position, read_position);
    };
}

pub fn write_name<T: Named, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        return serializer.serialize_str(value.name());
    }
    let place = T::ALL.iter().position(|listed| listed == value).and_then(|n| n.try_into().ok());
    serializer.serialize_u8(place.ok_or_else(|| serde::ser::Error::custom("unlisted value"))?)
}

pub fn read_name<'de, T: Named, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    if deserializer.is_human_readable() {
        return T::from_name(&String::deserialize(deserializer)?).map_err(Error::custom);
    }
    let place = u8::deserialize(deserializer)?;
    let value = T::ALL.get(usize::from(place)).copied();
    value.ok_or_else(|| Error::custom(format_args!("no {} has the number {place}", T::KIND)))
}

pub fn write_move<M, S: Serializer>(mv: &M, serializer: S) -> Result<S::Ok, S::Error>
where
    M: Move<Packed: Serialize> + Display,
{
    if serializer.is_human_readable() {
        serializer.collect_str(mv)
    } else {
        mv.pack().serialize(serializer)
    }
}

pub fn read_move<'de, M, D: Deserializer<'de>>(deserializer: D) -> Result<M, D::Error>
where
    M: Move<Packed: Deserialize<'de>> + FromStr<Err: Display>,
{
    if deserializer.is_human_readable() {
        return String::deserialize(deserializer)?.parse().map_err(Error::custom);
    }
    let packed = M::Packed::deserialize(deserializer)?;
    M::unpack(packed).ok_or_else(|| Error::custom(format_args!("{} is no move", packed.into())))
}

/// Lends `serde` to any [`Named`] type, so that generic code needs no further bounds.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub(crate) struct ByName<T: Named>(
    #[serde(serialize_with = "write_name", deserialize_with = "read_name")] pub T,
);

#[derive(Serialize, Deserialize)]
#[serde(
    rename = "Position",
    bound(serialize = "B: Serialize", deserialize = "B: Deserialize<'de>")
)]
struct StoredPosition<R: Named, B> {
    rules: ByName<R>,
    position: B,
}

pub fn write_position<P: Compact, S: Serializer>(
    position: &P,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let rules = ByName(position.rules());
    if serializer.is_human_readable() {
        StoredPosition { rules, position: position.to_string() }.serialize(serializer)
    } else {
        StoredPosition { rules, position: position.to_bytes() }.serialize(serializer)
    }
}

pub fn read_position<'de, P: Compact, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<P, D::Error> {
    let position = if deserializer.is_human_readable() {
        let stored = StoredPosition::<P::Rules, String>::deserialize(deserializer)?;
        P::read_position_waiving(stored.rules.0, &stored.position, |_| true)
    } else {
        let stored = StoredPosition::<P::Rules, Vec<u8>>::deserialize(deserializer)?;
        P::from_bytes(stored.rules.0, &stored.position)
    };
    position.map_err(Error::custom)
}
