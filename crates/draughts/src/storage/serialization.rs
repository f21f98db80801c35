//! `serde`.
//!
//! A binary format holds a move in the short form as its packed number, and any other as its text.
//! postcard and bincode do not say which they hold, but a text starts with its length, and a
//! number that small is hardly ever a move.

use alloc::{string::ToString, vec::Vec};
use core::{any::type_name, fmt, ops::Range};

use game_core::{Move as _, Named, Position as _, serialization};
use serde::de::{DeserializeSeed, Error, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use super::packing::{meant_short_move, short_move, short_number};
use crate::{Move, Position, Rules};

game_core::serde_by_name!(crate::Reason, crate::Style);

/// The variant that a reader will find: by its name, or in a binary format by its place.
fn listed<S: Serializer>(rules: Rules, serializer: &S) -> Result<Rules, S::Error> {
    let advice = "a row of your own cannot be found by its name: store the position's text";
    let is_found = |it: &Rules| it.place().is_some() || serializer.is_human_readable();
    Rules::from_name(rules.name()).ok().filter(is_found).ok_or_else(|| ser::Error::custom(advice))
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialization::write_name(&listed(*self, &serializer)?, serializer)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        serialization::read_name(deserializer)
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let named =
            Self::new(listed(self.rules(), &serializer)?, self.sets(), self.turn, self.counters);
        serialization::write_position(&named.with_king_runs(self.king_runs()), serializer)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        serialization::read_position(deserializer)
    }
}

/// The lengths that a move's text can have in the long form.
const TEXT_LENGTHS: Range<u64> = 9..256;

/// Whether a number is both such a length and a move, which is then a king's move to square 1.
/// These are never written, but stored data has them.
fn is_ambiguous(number: u64) -> bool {
    TEXT_LENGTHS.contains(&number) && meant_short_move(number).is_some()
}

/// Inverts the bits of a number that could pass for a length.
fn unlike_length(number: u64) -> u64 {
    if TEXT_LENGTHS.contains(&number) { !number } else { number }
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            return serializer.collect_str(self);
        }
        if self.is_short() {
            return serializer.serialize_u64(unlike_length(short_number(*self)));
        }
        let mut text = self.to_string();
        text.extend(is_ambiguous(text.len() as u64).then_some(' '));
        serializer.serialize_str(&text)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        MoveReader { is_move: &|_| true }.deserialize(deserializer)
    }
}

/// Reads a move in either form.
struct MoveReader<'a> {
    /// Whether an [ambiguous](is_ambiguous) number is a move.
    is_move: &'a dyn Fn(u64) -> bool,
}

impl<'de> DeserializeSeed<'de> for MoveReader<'_> {
    type Value = Move;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Move, D::Error> {
        // Asked for a tuple, postcard and bincode hand over their fields one by one, and MessagePack
        // gives what it holds. CBOR's libraries refuse, and serde cannot tell them from the first two.
        let is_cbor = ["cbor", "ciborium"].iter().any(|name| type_name::<D>().contains(name));
        match deserializer.is_human_readable() || is_cbor {
            true => deserializer.deserialize_any(self),
            false => deserializer.deserialize_tuple(TEXT_LENGTHS.end as usize, self),
        }
    }
}

impl<'de> Visitor<'de> for MoveReader<'_> {
    type Value = Move;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a move's text, or the number that stands for it")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Move, E> {
        text.parse().map_err(E::custom)
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Move, E> {
        short_move(number.min(!number))
            .ok_or_else(|| E::custom(format_args!("{number} is no move")))
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Move, E> {
        let negative = |_| E::invalid_type(Unexpected::Signed(number), &self);
        u64::try_from(number).map_err(negative).and_then(|number| self.visit_u64(number))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Move, A::Error> {
        let cut_short = || Error::invalid_length(0, &self);
        let number: u64 = fields.next_element()?.ok_or_else(cut_short)?;
        if !TEXT_LENGTHS.contains(&number) || is_ambiguous(number) && (self.is_move)(number) {
            return self.visit_u64(number);
        }
        let bytes = (0..number).map(|_| fields.next_element()?.ok_or_else(cut_short));
        let bytes = bytes.collect::<Result<Vec<u8>, _>>()?;
        self.visit_str(str::from_utf8(&bytes).map_err(Error::custom)?)
    }
}

/// Reads the moves of a game from `start`. Where any is ambiguous, all are in the form of the first.
pub fn read_moves<'de, D: Deserializer<'de>>(
    start: &Position,
    deserializer: D,
) -> Result<Vec<Move>, D::Error> {
    deserializer.deserialize_seq(ListReader(start))
}

struct ListReader<'a>(&'a Position);

impl<'de> Visitor<'de> for ListReader<'_> {
    type Value = Vec<Move>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of moves")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<Move>, A::Error> {
        let mut moves = Vec::<Move>::new();
        loop {
            let is_move = &|number| match moves.first() {
                Some(first) => first.is_short(),
                None => self.0.legal_moves().iter().any(|mv| mv.pack() == number),
            };
            let Some(mv) = items.next_element_seed(MoveReader { is_move })? else {
                return Ok(moves);
            };
            moves.push(mv);
        }
    }
}
