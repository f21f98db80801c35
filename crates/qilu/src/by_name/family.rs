//! What is asked of a game before there is a position, with its type erased.

use alloc::vec::Vec;
use core::{
    any::{Any, TypeId},
    fmt,
    hash::{Hash, Hasher},
    marker::PhantomData,
    panic::RefUnwindSafe,
};

use game_core::{Coded, Ending, Game, Message, Named, Outcome, Position, SyntaxError};

use super::hosted::Complete;
use crate::{AnyGame, Error, Verdict};

/// A game that is not one of Qilu's, with its rules.
#[derive(Clone, Copy)]
pub struct OtherKind {
    pub(crate) family: &'static dyn Family,
    /// The place of the rules in their `ALL`.
    pub(crate) rules: usize,
}

impl OtherKind {
    pub(crate) fn new<P: Complete>(rules: P::Rules) -> Self {
        let rules = P::Rules::ALL.iter().position(|&listed| listed == rules).unwrap_or_default();
        Self { family: &Of::<P>(PhantomData), rules }
    }

    /// The rules, if the game is `P`.
    pub(crate) fn rules_of<P: Position>(self) -> Option<P::Rules> {
        (self.identity().0 == TypeId::of::<Of<P>>()).then(|| P::Rules::ALL[self.rules])
    }

    pub(crate) fn identity(self) -> (TypeId, usize) {
        ((self.family as &dyn Any).type_id(), self.rules)
    }
}

impl PartialEq for OtherKind {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for OtherKind {}

impl Hash for OtherKind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl fmt::Debug for OtherKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.family.names()[self.rules])
    }
}

/// `rules` is always a place in [`names`](Self::names).
pub(crate) trait Family: Any + Send + Sync + RefUnwindSafe {
    fn names(&self) -> Vec<&'static str>;
    fn rules_named(&self, name: &str) -> Option<usize>;
    fn title(&self, rules: usize) -> Message;
    fn term(&self, name: &str) -> Option<Message>;
    fn describe(&self, verdict: Verdict) -> Option<Message>;
    fn start(&self, rules: usize) -> AnyGame;
    fn start_count(&self, rules: usize) -> u32;
    fn numbered_start(&self, rules: usize, number: u32) -> Option<AnyGame>;

    fn read_start(
        &self,
        rules: usize,
        text: &str,
        waive: &mut dyn FnMut(&'static str) -> bool,
    ) -> Result<AnyGame, Error>;

    #[cfg(feature = "record")]
    fn format(&self) -> &'static dyn super::records::AnyFormat;
}

pub(crate) struct Of<P>(PhantomData<fn() -> P>);

/// The typed outcome that a verdict names.
pub(crate) fn outcome_of<P: Position>(
    verdict: Verdict,
) -> Result<game_core::GameOutcome<P>, SyntaxError> {
    let winner = verdict.winner.map(Named::from_name).transpose()?;
    Ok(Outcome { winner, reason: Ending::from_code(verdict.reason)? })
}

impl<P: Complete> Family for Of<P> {
    fn names(&self) -> Vec<&'static str> {
        P::Rules::ALL.iter().map(|rules| rules.name()).collect()
    }

    fn rules_named(&self, name: &str) -> Option<usize> {
        P::Rules::from_name(name).ok().map(|rules| OtherKind::new::<P>(rules).rules)
    }

    fn title(&self, rules: usize) -> Message {
        P::Rules::ALL[rules].to_message()
    }

    fn term(&self, name: &str) -> Option<Message> {
        let side = P::Side::from_name(name).map(|side| side.to_message());
        let kind = side.or_else(|_| P::Kind::from_name(name).map(|kind| kind.to_message()));
        kind.or_else(|_| Ending::<P::Reason>::from_code(name).map(|end| end.to_message())).ok()
    }

    fn describe(&self, verdict: Verdict) -> Option<Message> {
        outcome_of::<P>(verdict).ok().map(|outcome| outcome.to_message())
    }

    fn start(&self, rules: usize) -> AnyGame {
        AnyGame::host(Game::new(P::initial(P::Rules::ALL[rules])))
    }

    fn start_count(&self, rules: usize) -> u32 {
        P::start_count(P::Rules::ALL[rules])
    }

    fn numbered_start(&self, rules: usize, number: u32) -> Option<AnyGame> {
        P::numbered_start(P::Rules::ALL[rules], number).map(Game::new).map(AnyGame::host)
    }

    fn read_start(
        &self,
        rules: usize,
        text: &str,
        waive: &mut dyn FnMut(&'static str) -> bool,
    ) -> Result<AnyGame, Error> {
        let start = P::read_position_waiving(P::Rules::ALL[rules], text, |it| waive(it.code()))?;
        Ok(AnyGame::host(Game::new(start)))
    }

    #[cfg(feature = "record")]
    fn format(&self) -> &'static dyn super::records::AnyFormat {
        &Self(PhantomData)
    }
}
