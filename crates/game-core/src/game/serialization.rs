//! A game is stored as its start and its moves, and replayed on the way in.

use alloc::{borrow::Cow, boxed::Box, string::String, vec::Vec};
use core::{fmt, marker::PhantomData};

use serde::de::{
    DeserializeSeed, Error, MapAccess, SeqAccess, Visitor, value::MapAccessDeserializer,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{DrawPolicy, Ending, Game, Settings};
use crate::{Clock, Coded, History, Named, Outcome, serialization::ByName};

const FORMAT: u8 = 1;
/// The same with clocks, which binary formats cannot leave out unless they are told.
const TIMED_FORMAT: u8 = 2;

type StoredOutcome<S, R> = Outcome<ByName<S>, Ending<R>>;

impl<R: Named> Serialize for Ending<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl<'de, R: Named> Deserialize<'de> for Ending<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_code(&String::deserialize(deserializer)?).map_err(Error::custom)
    }
}

/// Binary formats leave no room for a new field, so the time call is stored with the draw policy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Policy(DrawPolicy, bool);

impl Named for Policy {
    const KIND: &'static str = DrawPolicy::KIND;
    const ALL: &'static [Self] = &[
        Self(DrawPolicy::Official, false),
        Self(DrawPolicy::Automatic, false),
        Self(DrawPolicy::None, false),
        Self(DrawPolicy::Official, true),
        Self(DrawPolicy::Automatic, true),
        Self(DrawPolicy::None, true),
    ];

    fn name(self) -> &'static str {
        match self {
            Self(draws, false) => draws.name(),
            Self(DrawPolicy::Official, true) => "official+time-call",
            Self(DrawPolicy::Automatic, true) => "automatic+time-call",
            Self(DrawPolicy::None, true) => "none+time-call",
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Settings")]
struct StoredSettings {
    draws: ByName<Policy>,
    ply_limit: Option<usize>,
}

impl Serialize for Settings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let draws = ByName(Policy(self.draws, self.calls_time));
        StoredSettings { draws, ply_limit: self.ply_limit }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Settings {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredSettings { draws: ByName(Policy(draws, calls_time)), ply_limit } =
            Deserialize::deserialize(deserializer)?;
        Ok(Self { draws, ply_limit, calls_time: calls_time && ply_limit.is_some() })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(
    rename = "Game",
    bound(
        serialize = "P: Serialize, P::Move: Serialize",
        deserialize = "P: Deserialize<'de>, P::Move: Deserialize<'de>"
    )
)]
struct Stored<'a, P: History> {
    format: u8,
    start: P,
    moves: Cow<'a, [P::Move]>,
    settings: Settings,
    declared: Option<StoredOutcome<P::Side, P::Reason>>,
    draw_offer: Option<ByName<P::Side>>,
    take_backs_used: [u32; 2],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clocks: Option<Box<[Clock; 2]>>,
}

const FIELDS: &[&str] = &[
    "format",
    "start",
    "moves",
    "settings",
    "declared",
    "draw_offer",
    "take_backs_used",
    "clocks",
];

/// Reads a [`Stored`]. A format that does not name its fields gets the start's help with the moves.
struct StoredVisitor<P>(PhantomData<P>);

impl<'de, P: History<Move: Deserialize<'de>> + Deserialize<'de>> Visitor<'de> for StoredVisitor<P> {
    type Value = Stored<'static, P>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a game")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Self::Value, A::Error> {
        Stored::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        let missing = |place: usize| A::Error::missing_field(FIELDS[place]);
        let format = fields.next_element()?.ok_or_else(|| missing(0))?;
        let start: P = fields.next_element()?.ok_or_else(|| missing(1))?;
        Ok(Stored {
            format,
            moves: fields.next_element_seed(MovesFrom(&start))?.ok_or_else(|| missing(2))?.into(),
            start,
            settings: fields.next_element()?.ok_or_else(|| missing(3))?,
            declared: fields.next_element()?.ok_or_else(|| missing(4))?,
            draw_offer: fields.next_element()?.ok_or_else(|| missing(5))?,
            take_backs_used: fields.next_element()?.ok_or_else(|| missing(6))?,
            clocks: match format {
                TIMED_FORMAT => fields.next_element()?.ok_or_else(|| missing(7))?,
                _ => None,
            },
        })
    }
}

struct MovesFrom<'a, P>(&'a P);

impl<'de, P: History<Move: Deserialize<'de>>> DeserializeSeed<'de> for MovesFrom<'_, P> {
    type Value = Vec<P::Move>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        self.0.deserialize_moves(deserializer)
    }
}

impl<P: History<Move: Serialize> + Serialize> Serialize for Game<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            format: if self.clocks.is_some() { TIMED_FORMAT } else { FORMAT },
            start: self.start().clone(),
            moves: Cow::Borrowed(self.moves()),
            settings: self.settings,
            declared: self
                .declared
                .map(|Outcome { winner, reason }| Outcome { winner: winner.map(ByName), reason }),
            draw_offer: self.draw_offer.map(ByName),
            take_backs_used: self.take_backs_used,
            clocks: self.clocks.clone(),
        };
        stored.serialize(serializer)
    }
}

impl<'de, P: History<Move: Deserialize<'de>> + Deserialize<'de>> Deserialize<'de> for Game<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored =
            deserializer.deserialize_struct("Game", FIELDS, StoredVisitor::<P>(PhantomData))?;
        if ![FORMAT, TIMED_FORMAT].contains(&stored.format) {
            let found = stored.format;
            return Err(Error::custom(format_args!("game format {found}: only 1 and 2 are known")));
        }
        // The settings may have changed on the way, so they hold only from the last move on.
        let mut game = Self::with_settings(stored.start, Settings::UNLIMITED);
        for (index, &mv) in stored.moves.iter().enumerate() {
            let ply = index + 1;
            game.play(mv).map_err(|error| Error::custom(format_args!("ply {ply}: {error}")))?;
        }
        game.draw_offer = stored.draw_offer.map(|side| side.0);
        game.take_backs_used = stored.take_backs_used;
        game.clocks = stored.clocks;
        if let Some(Outcome { winner, reason }) = stored.declared {
            let outcome = Outcome { winner: winner.map(|side| side.0), reason };
            game.end_with(outcome).map_err(Error::custom)?;
        }
        game.set_settings(stored.settings);
        Ok(game)
    }
}
