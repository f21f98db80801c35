//! The kind of a user's own game.

use alloc::boxed::Box;
use core::{
    any::TypeId,
    fmt,
    hash::{Hash, Hasher},
};

use game_core::Named;

use super::erased::{ErasedKind, Typed};
use crate::playable::Playable;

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
