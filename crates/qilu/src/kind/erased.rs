//! What is asked of a game before there is a position.

use alloc::{boxed::Box, vec::Vec};
use core::{
    any::TypeId,
    fmt,
    hash::{Hash, Hasher},
};

use game_core::{Coded, Ending, Game, Message, Named, Position, SyntaxError};

#[cfg(feature = "record")]
use crate::records::{FormatFacts, Replayer, Settings};
use crate::{AnyGame, Error, GameKind, Verdict, playable::Playable, verdict::read_outcome};

/// The rules of a game, with the type of its position.
pub(crate) struct Typed<P: Position>(pub P::Rules);

pub(crate) trait ErasedKind {
    fn variants(&self) -> Vec<GameKind>;
    fn name(&self) -> &'static str;
    fn aliases(&self) -> &'static [&'static str];
    fn title(&self) -> Message;
    fn term(&self, name: &str) -> Option<Message>;
    fn outcome(
        &self,
        winner: Option<&str>,
        reason: &str,
    ) -> Result<(Verdict, Message), SyntaxError>;
    fn start(&self) -> AnyGame;
    fn started_by(&self, side: &str) -> Option<AnyGame>;
    fn start_count(&self) -> u32;
    fn numbered_start(&self, number: u32) -> Option<AnyGame>;
    fn read_start(
        &self,
        text: &str,
        waive: &mut dyn FnMut(&'static str) -> bool,
    ) -> Result<AnyGame, Error>;
    #[cfg(feature = "search")]
    fn decisive_lead(&self) -> i32;
    #[cfg(feature = "record")]
    fn format(&self) -> FormatFacts;
    #[cfg(feature = "record")]
    fn replayer(&self, settings: &Settings) -> Result<Replayer, Error>;
}

impl<P: Playable> ErasedKind for Typed<P> {
    fn variants(&self) -> Vec<GameKind> {
        P::Rules::ALL.iter().copied().map(GameKind::erase::<P>).collect()
    }

    fn name(&self) -> &'static str {
        self.0.name()
    }

    fn aliases(&self) -> &'static [&'static str] {
        self.0.aliases()
    }

    fn title(&self) -> Message {
        self.0.to_message()
    }

    fn term(&self, name: &str) -> Option<Message> {
        let side = P::Side::from_name(name).map(|side| side.to_message());
        let kind = side.or_else(|_| P::Kind::from_name(name).map(|kind| kind.to_message()));
        kind.or_else(|_| Ending::<P::Reason>::from_code(name).map(|end| end.to_message())).ok()
    }

    fn outcome(
        &self,
        winner: Option<&str>,
        reason: &str,
    ) -> Result<(Verdict, Message), SyntaxError> {
        read_outcome::<P>(winner, reason).map(|outcome| (outcome.into(), outcome.to_message()))
    }

    fn start(&self) -> AnyGame {
        AnyGame::erase(Game::new(P::initial(self.0)))
    }

    fn started_by(&self, side: &str) -> Option<AnyGame> {
        P::started_by(self.0, Named::from_name(side).ok()?).map(Game::new).map(AnyGame::erase)
    }

    fn start_count(&self) -> u32 {
        P::start_count(self.0)
    }

    fn numbered_start(&self, number: u32) -> Option<AnyGame> {
        P::numbered_start(self.0, number).map(Game::new).map(AnyGame::erase)
    }

    fn read_start(
        &self,
        text: &str,
        waive: &mut dyn FnMut(&'static str) -> bool,
    ) -> Result<AnyGame, Error> {
        let start = P::read_position_waiving(self.0, text, |fault| waive(fault.code()))?;
        Ok(AnyGame::erase(Game::new(start)))
    }

    #[cfg(feature = "search")]
    fn decisive_lead(&self) -> i32 {
        P::DECISIVE_LEAD
    }

    #[cfg(feature = "record")]
    fn format(&self) -> FormatFacts {
        FormatFacts::of::<P>()
    }

    #[cfg(feature = "record")]
    fn replayer(&self, settings: &Settings) -> Result<Replayer, Error> {
        Replayer::new::<P>(self.0, settings)
    }
}

/// A game that is not one of Qilu's, with its rules.
#[derive(Clone, Copy)]
pub struct OtherKind {
    /// The type of the position, and the place of the rules in their `ALL`.
    identity: (TypeId, usize),
    rules_at: fn(usize) -> Box<dyn ErasedKind>,
}

impl OtherKind {
    pub(super) fn new<P: Playable>(rules: P::Rules) -> Self {
        let place = P::Rules::ALL.iter().position(|&listed| listed == rules).unwrap_or_default();
        Self {
            identity: (TypeId::of::<P>(), place),
            rules_at: |place| Box::new(Typed::<P>(P::Rules::ALL[place])),
        }
    }

    pub(super) fn erased(self) -> Box<dyn ErasedKind> {
        (self.rules_at)(self.identity.1)
    }
}

impl PartialEq for OtherKind {
    fn eq(&self, other: &Self) -> bool {
        self.identity == other.identity
    }
}

impl Eq for OtherKind {}

impl Hash for OtherKind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity.hash(state);
    }
}

impl fmt::Debug for OtherKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.erased().name())
    }
}
