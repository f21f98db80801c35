//! The positions of a game, indexed for repetition.

use alloc::{vec, vec::Vec};

use super::index::Index;
use crate::{History, Outcome};

#[derive(Clone, Debug)]
pub(super) struct Ply<P: History> {
    pub position: P,
    pub tally: P::Tally,
    /// 1 when the position first stands, 2 when it stands again, and so on.
    pub occurrence: usize,
    /// The position's own outcome. Nearly every question to a game needs it.
    pub outcome: Option<Outcome<P::Side, P::Reason>>,
}

#[derive(Clone, Debug)]
pub(super) struct Timeline<P: History> {
    /// The start, and then one for each move.
    plies: Vec<Ply<P>>,
    moves: Vec<P::Move>,
    index: Index,
}

impl<P: History> Timeline<P> {
    pub fn new(position: P) -> Self {
        let mut index = Index::new();
        index.push(position.hash64());
        let (tally, outcome) = (position.first_tally(), position.outcome());
        let start = Ply { position, tally, occurrence: 1, outcome };
        Self { plies: vec![start], moves: Vec::new(), index }
    }

    /// Becomes a copy of `source`, in the room that it has.
    pub fn copy_from(&mut self, source: &Self) {
        self.plies.clone_from(&source.plies);
        self.moves.clone_from(&source.moves);
        self.index.clear();
        self.plies.iter().for_each(|ply| self.index.push(ply.position.hash64()));
    }

    pub fn plies(&self) -> &[Ply<P>] {
        &self.plies
    }

    pub fn moves(&self) -> &[P::Move] {
        &self.moves
    }

    pub fn now(&self) -> &Ply<P> {
        &self.plies[self.moves.len()]
    }

    /// Positions are compared in full, so a hash collision cannot make a repetition.
    #[inline]
    pub fn occurrences(&self, position: &P) -> usize {
        let mut alike = self.index.plies_with(position.hash64()).map(|ply| &self.plies[ply]);
        alike.find(|ply| ply.position.repeats(position)).map_or(0, |ply| ply.occurrence)
    }

    pub fn push(&mut self, mv: P::Move) {
        let before = self.now();
        let mut position = before.position.clone();
        position.play_unchecked(mv);
        let tally = before.position.next_tally(&before.tally, mv, &position);
        let (occurrence, outcome) = (self.occurrences(&position) + 1, position.outcome());
        self.index.push(position.hash64());
        self.plies.push(Ply { position, tally, occurrence, outcome });
        self.moves.push(mv);
    }

    pub fn pop(&mut self) -> Option<P::Move> {
        let mv = self.moves.pop()?;
        self.plies.pop();
        self.index.pop();
        Some(mv)
    }
}
