//! What the `serde_*` macros expand to. Only the macros are public API.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::{
    fmt::{self, Display},
    iter,
    marker::PhantomData,
    str::FromStr,
};

pub use serde;
use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, SeqAccess, Unexpected, Visitor},
};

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

/// A value as it was written.
///
/// `flatten` and tagged or untagged enums pass data through a buffer that claims to be readable,
/// whatever the format is. So a readable format may hold the compact form too.
enum Form<C> {
    Text(String),
    Compact(C),
}

/// A compact form, from whichever of these a format calls it.
trait CompactForm: Sized {
    const EXPECTED: &str;

    fn from_number(_number: u64) -> Option<Self> {
        None
    }

    fn from_bytes(_bytes: Vec<u8>) -> Option<Self> {
        None
    }
}

impl CompactForm for u64 {
    const EXPECTED: &str = "a string, or the number that stands for it";

    fn from_number(number: u64) -> Option<Self> {
        Some(number)
    }
}

impl CompactForm for Vec<u8> {
    const EXPECTED: &str = "a string, or the bytes that stand for it";

    fn from_bytes(bytes: Vec<u8>) -> Option<Self> {
        Some(bytes)
    }
}

impl<C: CompactForm> Form<C> {
    /// A binary format need not describe itself, so it is asked for `B`, the type that was written.
    fn read<'de, B, D>(deserializer: D) -> Result<Self, D::Error>
    where
        B: Deserialize<'de> + Into<C>,
        D: Deserializer<'de>,
    {
        if deserializer.is_human_readable() {
            deserializer.deserialize_any(AnyForm(PhantomData))
        } else {
            B::deserialize(deserializer).map(|compact| Self::Compact(compact.into()))
        }
    }
}

impl<'de> Deserialize<'de> for Form<Vec<u8>> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::read::<Vec<u8>, D>(deserializer)
    }
}

struct AnyForm<C>(PhantomData<C>);

impl<C: CompactForm> AnyForm<C> {
    fn compact<E: Error>(self, compact: Option<C>, found: Unexpected<'_>) -> Result<Form<C>, E> {
        compact.map(Form::Compact).ok_or_else(|| E::invalid_type(found, &self))
    }
}

impl<'de, C: CompactForm> Visitor<'de> for AnyForm<C> {
    type Value = Form<C>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(C::EXPECTED)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Form<C>, E> {
        Ok(Form::Text(text.into()))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Form<C>, E> {
        self.compact(C::from_number(number), Unexpected::Unsigned(number))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Form<C>, E> {
        self.compact(number.try_into().ok().and_then(C::from_number), Unexpected::Signed(number))
    }

    fn visit_bytes<E: Error>(self, bytes: &[u8]) -> Result<Form<C>, E> {
        self.compact(C::from_bytes(bytes.into()), Unexpected::Bytes(bytes))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Form<C>, A::Error> {
        let bytes = iter::from_fn(|| items.next_element::<u8>().transpose());
        self.compact(C::from_bytes(bytes.collect::<Result<_, _>>()?), Unexpected::Seq)
    }
}

pub fn write_name<T: Named, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    if serializer.is_human_readable() {
        return serializer.serialize_str(value.name());
    }
    let place = T::ALL.iter().position(|listed| listed == value).and_then(|n| n.try_into().ok());
    serializer.serialize_u8(place.ok_or_else(|| serde::ser::Error::custom("unlisted value"))?)
}

pub fn read_name<'de, T: Named, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    let place = match Form::<u64>::read::<u8, D>(deserializer)? {
        Form::Text(name) => return T::from_name(&name).map_err(Error::custom),
        Form::Compact(place) => place,
    };
    let value = usize::try_from(place).ok().and_then(|place| T::ALL.get(place)).copied();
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
    let packed = match Form::<u64>::read::<M::Packed, D>(deserializer)? {
        Form::Text(text) => return text.parse().map_err(Error::custom),
        Form::Compact(packed) => packed,
    };
    let mv = packed.try_into().ok().and_then(M::unpack);
    mv.ok_or_else(|| Error::custom(format_args!("{packed} is no move")))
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
    let stored = StoredPosition::<P::Rules, Form<Vec<u8>>>::deserialize(deserializer)?;
    let position = match stored.position {
        Form::Text(text) => P::read_position_waiving(stored.rules.0, &text, |_| true),
        Form::Compact(bytes) => P::from_bytes(stored.rules.0, &bytes),
    };
    position.map_err(Error::custom)
}
