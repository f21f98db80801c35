//! The pieces, as the side to move sees them.

use crate::geometry::Bits;

/// A move's origin, its destination, and the pieces that it takes.
pub type Step<Set> = (u8, u8, Set);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pieces<Set> {
    pub own: Set,
    pub enemy: Set,
    /// Of both sides.
    pub kings: Set,
}

impl<Set> Pieces<Set> {
    #[inline(always)]
    pub fn map<Other>(self, change: impl Fn(Set) -> Other) -> Pieces<Other> {
        Pieces { own: change(self.own), enemy: change(self.enemy), kings: change(self.kings) }
    }
}

impl<Set: Bits> Pieces<Set> {
    /// What the other side sees after a move, which `crowns` the piece if it is a man.
    #[inline(always)]
    pub fn after(self, (from, to, captured): Step<Set>, crowns: bool) -> Self {
        let new_king = Set::single(to).only_if(self.kings.contains(from) | crowns);
        Self {
            own: self.enemy - captured,
            enemy: self.own.without(from).with(to),
            kings: (self.kings.without(from) - captured) | new_king,
        }
    }
}
