//! A kind is stored as its name, and a game as a pair: its kind, and the typed game.
//!
//! Names, unlike an enum's indices, do not depend on which games a build has.

use alloc::string::String;
use core::fmt;

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, SeqAccess, Visitor},
};

use crate::{AnyGame, Game, GameKind, kind::list::for_own_game};

impl Serialize for GameKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for GameKind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(Error::custom)
    }
}

impl Serialize for AnyGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let kind = self.kind();
        // A user's own game, or variant, could not be found again by its name.
        let is_found = kind.name().parse() == Ok(kind);
        let written = for_own_game!(kind, P => {
            self.typed::<P>().filter(|_| is_found).map(|game| (kind, game).serialize(serializer))
        });
        let advice =
            "the game's name does not lead to its type: store the typed game, or its record";
        written.flatten().unwrap_or_else(|| Err(serde::ser::Error::custom(advice)))
    }
}

impl<'de> Deserialize<'de> for AnyGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(2, Pair)
    }
}

struct Pair;

impl<'de> Visitor<'de> for Pair {
    type Value = AnyGame;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a pair of a game's name and the game")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut pair: A) -> Result<AnyGame, A::Error> {
        let kind: GameKind = pair.next_element()?.ok_or_else(|| Error::invalid_length(0, &self))?;
        let game = for_own_game!(kind, P => pair.next_element::<Game<P>>()?.map(AnyGame::from));
        let game: AnyGame = Option::flatten(game).ok_or_else(|| Error::invalid_length(1, &self))?;
        if game.kind() != kind {
            return Err(Error::custom(format_args!(
                "a game of {} is stored as {kind}",
                game.kind()
            )));
        }
        Ok(game)
    }
}
