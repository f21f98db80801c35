//! A game is stored as its start and its moves, and replayed on the way in.

use alloc::{borrow::Cow, string::String};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Ending, Game, GameOutcome, Settings};
use crate::{Coded, History, Named, Outcome, Side, serialization::ByName};

const FORMAT: u8 = 1;

type StoredOutcome<S, R> = Outcome<ByName<S>, Ending<R>>;

impl<R: Named> Serialize for Ending<R> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl<'de, R: Named> Deserialize<'de> for Ending<R> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        use Ending::*;
        let code = String::deserialize(deserializer)?;
        let shared = [Resignation, Agreement, Timeout, Forfeit, Adjudication, PlyLimit];
        match shared.into_iter().find(|ending| ending.code() == code) {
            Some(ending) => Ok(ending),
            None => R::from_name(&code).map(Rules).map_err(Error::custom),
        }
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
}

impl<P: History<Move: Serialize> + Serialize> Serialize for Game<P> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            format: FORMAT,
            start: self.start().clone(),
            moves: Cow::Borrowed(self.moves()),
            settings: self.settings,
            declared: self
                .declared
                .map(|Outcome { winner, reason }| Outcome { winner: winner.map(ByName), reason }),
            draw_offer: self.draw_offer.map(ByName),
            take_backs_used: self.take_backs_used,
        };
        stored.serialize(serializer)
    }
}

impl<'de, P: History<Move: Deserialize<'de>> + Deserialize<'de>> Deserialize<'de> for Game<P> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::<P>::deserialize(deserializer)?;
        if stored.format != FORMAT {
            let found = stored.format;
            return Err(Error::custom(format_args!("game format {found}: only {FORMAT} is known")));
        }
        let mut game = Self::with_settings(stored.start, stored.settings);
        for (index, &mv) in stored.moves.iter().enumerate() {
            let ply = index + 1;
            game.play(mv).map_err(|error| Error::custom(format_args!("ply {ply}: {error}")))?;
        }
        game.draw_offer = stored.draw_offer.map(|side| side.0);
        game.take_backs_used = stored.take_backs_used;
        if let Some(Outcome { winner, reason }) = stored.declared {
            let outcome = Outcome { winner: winner.map(|side| side.0), reason };
            if !game.could_be_declared(outcome) {
                return Err(Error::custom(format_args!("the game cannot end in {outcome} here")));
            }
            game.declare(outcome.winner, reason).map_err(Error::custom)?;
        }
        Ok(game)
    }
}

impl<P: History> Game<P> {
    fn could_be_declared(&self, Outcome { winner, reason }: GameOutcome<P>) -> bool {
        let can_win = |side: P::Side| self.position().can_win(side);
        match (reason, winner) {
            (Ending::Rules(reason), None) => self.claims().contains(&reason),
            (Ending::Resignation | Ending::Timeout, Some(winner)) => can_win(winner),
            (Ending::Resignation | Ending::Timeout, None) => {
                P::Side::ALL.iter().any(|side| !can_win(side.opponent()))
            }
            (Ending::Agreement, None) => P::may_agree_draw(self),
            (Ending::Forfeit, Some(_)) | (Ending::Adjudication, _) => true,
            _ => false,
        }
    }
}
