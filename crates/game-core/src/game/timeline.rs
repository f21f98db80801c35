//! The positions of a game, indexed for repetition.

#[cfg(not(target_has_atomic = "ptr"))]
use alloc::rc::Rc as Arc;
#[cfg(target_has_atomic = "ptr")]
use alloc::sync::Arc;
use alloc::{vec, vec::Vec};

use super::index::Index;
use crate::{History, Outcome, Past};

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
pub(super) enum Timeline<P: History> {
    Own(Line<P>),
    /// So many moves of a line that other games may hold too.
    Shared(Arc<Line<P>>, usize),
}

#[derive(Clone, Debug)]
pub(super) struct Line<P: History> {
    /// The start, and then one for each move.
    plies: Vec<Ply<P>>,
    moves: Vec<P::Move>,
    index: Index,
}

/// A timeline with its last ply looked up, once for all the questions that the rules ask.
pub(super) struct Present<'a, P: History> {
    timeline: &'a Timeline<P>,
    pub ply: &'a Ply<P>,
}

impl<P: History> Timeline<P> {
    pub fn new(position: P) -> Self {
        let mut index = Index::new();
        index.push(position.hash64());
        let (tally, outcome) = (position.first_tally(), position.outcome());
        let start = Ply { position, tally, occurrence: 1, outcome };
        Self::Own(Line { plies: vec![start], moves: Vec::new(), index })
    }

    /// Becomes a copy of `source`, in the room that it has.
    pub fn copy_from(&mut self, source: &Self) {
        let (Self::Own(line), Self::Own(source)) = (&mut *self, source) else {
            return *self = source.clone();
        };
        line.plies.clone_from(&source.plies);
        line.moves.clone_from(&source.moves);
        line.index.clear();
        line.plies.iter().for_each(|ply| line.index.push(ply.position.hash64()));
    }

    /// Its first `length` moves, or all if it has fewer, without a copy.
    pub fn share(&mut self, length: usize) -> Self {
        let all = self.moves().len();
        let line = match self.take() {
            Self::Own(line) => Arc::new(line),
            Self::Shared(line, _) => line,
        };
        *self = Self::Shared(line.clone(), all);
        Self::Shared(line, length.min(all))
    }

    #[inline]
    fn line(&self) -> (&Line<P>, usize) {
        match self {
            Self::Own(line) => (line, line.moves.len()),
            Self::Shared(line, length) => (line, *length),
        }
    }

    pub fn plies(&self) -> &[Ply<P>] {
        let (line, length) = self.line();
        &line.plies[..=length]
    }

    pub fn moves(&self) -> &[P::Move] {
        let (line, length) = self.line();
        &line.moves[..length]
    }

    #[inline]
    pub fn now(&self) -> &Ply<P> {
        let (line, length) = self.line();
        &line.plies[length]
    }

    #[inline]
    pub fn present(&self) -> Present<'_, P> {
        Present { timeline: self, ply: self.now() }
    }

    #[inline]
    pub fn occurrences(&self, position: &P) -> usize {
        let (line, length) = self.line();
        line.occurrences(position, position.hash64(), length)
    }

    pub fn push(&mut self, mv: P::Move) {
        match self {
            Self::Own(line) => line.push(mv),
            Self::Shared(line, length) if line.moves.get(*length) == Some(&mv) => *length += 1,
            Self::Shared(..) => self.branch_off(mv),
        }
    }

    pub fn pop(&mut self) -> Option<P::Move> {
        match self {
            Self::Own(line) => line.pop(),
            Self::Shared(line, length) => {
                *length = length.checked_sub(1)?;
                Some(line.moves[*length])
            }
        }
    }

    /// Leaves a shared line, which is copied only if another game still holds it.
    #[cold]
    fn branch_off(&mut self, mv: P::Move) {
        let length = self.moves().len();
        let mut line = match self.take() {
            Self::Own(line) => line,
            Self::Shared(line, _) => Arc::unwrap_or_clone(line),
        };
        while line.moves.len() > length {
            line.pop();
        }
        line.push(mv);
        *self = Self::Own(line);
    }

    fn take(&mut self) -> Self {
        let start = Self::new(self.plies()[0].position.clone());
        core::mem::replace(self, start)
    }
}

impl<P: History> Past<P> for Present<'_, P> {
    fn position(&self) -> &P {
        &self.ply.position
    }

    fn tally(&self) -> &P::Tally {
        &self.ply.tally
    }

    fn occurrences(&self, position: &P) -> usize {
        self.timeline.occurrences(position)
    }

    fn repetitions(&self) -> usize {
        self.ply.occurrence
    }
}

impl<P: History> Line<P> {
    /// Among the first `length` moves. Positions are compared in full, so a hash collision cannot
    /// make a repetition.
    #[inline]
    fn occurrences(&self, position: &P, hash: u64, length: usize) -> usize {
        let alike = self.index.plies_with(hash).filter(|&ply| ply <= length);
        let mut alike = alike.map(|ply| &self.plies[ply]);
        alike.find(|ply| ply.position.repeats(position)).map_or(0, |ply| ply.occurrence)
    }

    #[inline]
    fn push(&mut self, mv: P::Move) {
        let before = &self.plies[self.moves.len()];
        // `after_unchecked` costs one more copy here.
        let mut position = before.position.clone();
        position.play_unchecked(mv);
        let tally = before.position.next_tally(&before.tally, mv, &position);
        let (hash, outcome) = (position.hash64(), position.outcome());
        let occurrence = self.occurrences(&position, hash, usize::MAX) + 1;
        self.index.push(hash);
        self.plies.push(Ply { position, tally, occurrence, outcome });
        self.moves.push(mv);
    }

    fn pop(&mut self) -> Option<P::Move> {
        let mv = self.moves.pop()?;
        self.plies.pop();
        self.index.pop();
        Some(mv)
    }
}
