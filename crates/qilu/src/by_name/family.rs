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
use crate::{AnyGame, Error, GameKind, Verdict};

/// A game that is not one of Qilu's, with its rules.
#[derive(Clone, Copy)]
pub struct OtherKind {
    family: &'static dyn Family,
    /// The place of the rules in their `ALL`.
    rules: usize,
}

impl OtherKind {
    pub(crate) fn new<P: Complete>(rules: P::Rules) -> Self {
        let rules = P::Rules::ALL.iter().position(|&listed| listed == rules).unwrap_or_default();
        Self { family: &Of::<P>(PhantomData), rules }
    }

    pub(crate) fn erased(self) -> Erased<'static> {
        Erased { family: self.family, rules: self.family.listed(self.rules) }
    }

    fn identity(self) -> (TypeId, usize) {
        (self.erased().game(), self.rules)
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
        f.write_str(self.family.name(self.erased().rules))
    }
}

/// Any kind, with its type erased.
#[derive(Clone, Copy)]
pub(crate) struct Erased<'a> {
    pub family: &'static dyn Family,
    pub rules: &'a dyn Any,
}

impl<'a> Erased<'a> {
    #[allow(dead_code, reason = "a build may have no game")]
    pub fn new<P: Complete>(rules: &'a P::Rules) -> Self {
        Self { family: &Of::<P>(PhantomData), rules }
    }

    /// What tells one type of position from another.
    pub fn game(self) -> TypeId {
        (self.family as &dyn Any).type_id()
    }
}

/// The rules of `P` as those of `Q`, if the two are one game.
#[allow(dead_code, reason = "a build may have no game")]
pub(crate) fn rules_as<P: Position, Q: Position>(rules: P::Rules) -> Option<Q::Rules> {
    let rules = (&rules as &dyn Any).downcast_ref().copied();
    rules.filter(|_| TypeId::of::<P>() == TypeId::of::<Q>())
}

pub(crate) fn typed<P: Position>(rules: &dyn Any) -> P::Rules {
    *rules.downcast_ref().expect("a kind pairs a family with its own rules")
}

/// `rules` are always those of the family's game.
pub(crate) trait Family: Any + Send + Sync + RefUnwindSafe {
    fn kinds(&self) -> Vec<GameKind>;
    fn listed(&self, place: usize) -> &'static dyn Any;
    fn name(&self, rules: &dyn Any) -> &'static str;
    fn is_named(&self, rules: &dyn Any, name: &str) -> bool;
    fn title(&self, rules: &dyn Any) -> Message;
    fn term(&self, name: &str) -> Option<Message>;
    fn verdict(&self, winner: Option<&str>, reason: &str) -> Result<Verdict, SyntaxError>;
    fn describe(&self, verdict: Verdict) -> Option<Message>;
    fn start(&self, rules: &dyn Any) -> AnyGame;
    fn start_count(&self, rules: &dyn Any) -> u32;
    fn numbered_start(&self, rules: &dyn Any, number: u32) -> Option<AnyGame>;

    fn read_start(
        &self,
        rules: &dyn Any,
        text: &str,
        waive: &mut dyn FnMut(&'static str) -> bool,
    ) -> Result<AnyGame, Error>;

    #[cfg(feature = "record")]
    fn format(&self) -> &'static dyn super::records::AnyFormat;
}

pub(crate) struct Of<P>(pub PhantomData<fn() -> P>);

/// The typed outcome that a verdict names.
pub(crate) fn outcome_of<P: Position>(
    verdict: Verdict,
) -> Result<game_core::GameOutcome<P>, SyntaxError> {
    outcome_named::<P>(verdict.winner, verdict.reason)
}

fn outcome_named<P: Position>(
    winner: Option<&str>,
    reason: &str,
) -> Result<game_core::GameOutcome<P>, SyntaxError> {
    let winner = winner.map(Named::from_name).transpose()?;
    Ok(Outcome { winner, reason: Ending::from_code(reason)? })
}

impl<P: Complete> Family for Of<P> {
    fn kinds(&self) -> Vec<GameKind> {
        P::Rules::ALL.iter().copied().map(GameKind::host::<P>).collect()
    }

    fn listed(&self, place: usize) -> &'static dyn Any {
        &P::Rules::ALL[place]
    }

    fn name(&self, rules: &dyn Any) -> &'static str {
        typed::<P>(rules).name()
    }

    fn is_named(&self, rules: &dyn Any, name: &str) -> bool {
        self.name(rules).eq_ignore_ascii_case(name)
            || P::Rules::from_name(name) == Ok(typed::<P>(rules))
    }

    fn title(&self, rules: &dyn Any) -> Message {
        typed::<P>(rules).to_message()
    }

    fn term(&self, name: &str) -> Option<Message> {
        let side = P::Side::from_name(name).map(|side| side.to_message());
        let kind = side.or_else(|_| P::Kind::from_name(name).map(|kind| kind.to_message()));
        kind.or_else(|_| Ending::<P::Reason>::from_code(name).map(|end| end.to_message())).ok()
    }

    fn verdict(&self, winner: Option<&str>, reason: &str) -> Result<Verdict, SyntaxError> {
        outcome_named::<P>(winner, reason).map(Verdict::from)
    }

    fn describe(&self, verdict: Verdict) -> Option<Message> {
        outcome_of::<P>(verdict).ok().map(|outcome| outcome.to_message())
    }

    fn start(&self, rules: &dyn Any) -> AnyGame {
        AnyGame::host(Game::new(P::initial(typed::<P>(rules))))
    }

    fn start_count(&self, rules: &dyn Any) -> u32 {
        P::start_count(typed::<P>(rules))
    }

    fn numbered_start(&self, rules: &dyn Any, number: u32) -> Option<AnyGame> {
        P::numbered_start(typed::<P>(rules), number).map(Game::new).map(AnyGame::host)
    }

    fn read_start(
        &self,
        rules: &dyn Any,
        text: &str,
        waive: &mut dyn FnMut(&'static str) -> bool,
    ) -> Result<AnyGame, Error> {
        let start = P::read_position_waiving(typed::<P>(rules), text, |it| waive(it.code()))?;
        Ok(AnyGame::host(Game::new(start)))
    }

    #[cfg(feature = "record")]
    fn format(&self) -> &'static dyn super::records::AnyFormat {
        &Self(PhantomData)
    }
}
