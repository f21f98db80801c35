//! The positions of a game, indexed for repetition.

use alloc::{collections::BTreeMap, vec, vec::Vec};
use core::iter;

use crate::History;

#[derive(Clone, Debug)]
pub(super) struct Ply<P: History> {
    pub position: P,
    pub tally: P::Tally,
    /// 1 when the position first stands, 2 when it stands again, and so on.
    pub occurrence: usize,
    /// The latest earlier ply whose position has the same hash.
    earlier_with_hash: Option<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Timeline<P: History> {
    /// The start, and then one for each move.
    plies: Vec<Ply<P>>,
    moves: Vec<P::Move>,
    latest_with_hash: BTreeMap<u64, usize>,
}

impl<P: History> Timeline<P> {
    pub fn new(position: P) -> Self {
        let latest_with_hash = BTreeMap::from([(position.hash64(), 0)]);
        let tally = position.first_tally();
        let start = Ply { position, tally, occurrence: 1, earlier_with_hash: None };
        Self { plies: vec![start], moves: Vec::new(), latest_with_hash }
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

    pub fn occurrences(&self, position: &P) -> usize {
        self.occurrences_up_to(self.latest_with_hash.get(&position.hash64()).copied(), position)
    }

    /// Positions are compared in full, so a hash collision cannot make a repetition.
    fn occurrences_up_to(&self, latest: Option<usize>, position: &P) -> usize {
        iter::successors(latest, |&ply| self.plies[ply].earlier_with_hash)
            .map(|ply| &self.plies[ply])
            .find(|ply| ply.position.repeats(position))
            .map_or(0, |ply| ply.occurrence)
    }

    pub fn push(&mut self, mv: P::Move) {
        let before = self.now();
        let mut position = before.position.clone();
        position.play_unchecked(mv);
        let tally = before.position.next_tally(&before.tally, mv, &position);
        let earlier_with_hash = self.latest_with_hash.insert(position.hash64(), self.plies.len());
        let occurrence = self.occurrences_up_to(earlier_with_hash, &position) + 1;
        self.plies.push(Ply { position, tally, occurrence, earlier_with_hash });
        self.moves.push(mv);
    }

    pub fn pop(&mut self) -> Option<P::Move> {
        let mv = self.moves.pop()?;
        let ply = self.plies.pop()?;
        match ply.earlier_with_hash {
            Some(earlier) => self.latest_with_hash.insert(ply.position.hash64(), earlier),
            None => self.latest_with_hash.remove(&ply.position.hash64()),
        };
        Some(mv)
    }
}
