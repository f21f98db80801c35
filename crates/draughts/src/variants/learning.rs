//! Planes and actions. Black sees the board turned by 180°.

use alloc::vec::Vec;

use game_core::{Color, Observable, Planes, Symmetric};

use super::{Move, Position, Square, Tally};

const KING_MOVES: usize = 4;
const ENDING: usize = 5;

impl Observable for Position {
    fn plane_shape(&self) -> [usize; 3] {
        [ENDING + 1, self.board().height().into(), self.board().width().into()]
    }

    fn write_planes(&self, tally: &Tally, viewer: Color, planes: &mut Planes<'_>) {
        let [_, height, width] = self.plane_shape();
        let cell = |square: Square| match (viewer, square.rank().into(), square.file().into()) {
            (Color::White, rank, file) => (rank, file),
            (Color::Black, rank, file) => (height - 1 - rank, width - 1 - file),
        };
        let sets = [self.men(viewer), self.kings(viewer), self.men(!viewer), self.kings(!viewer)];
        for (plane, set) in sets.into_iter().enumerate() {
            self.board().squares(set).for_each(|square| planes.set(plane, cell(square), 1.0));
        }
        let ending = tally.lone_king.max(tally.long_diagonal).max(tally.small_ending);
        planes.fill(KING_MOVES, tally.king_moves as usize, 100);
        planes.fill(ENDING, ending.unwrap_or(0) as usize, 100);
    }

    /// The move indices, and a spare action for each square.
    fn action_count(&self) -> usize {
        self.move_index_count() + self.squares()
    }

    /// A move's action is its index as the mover sees it. Of the captures that share one, the first
    /// keeps it, and each other takes a spare action.
    fn for_each_action(&self, moves: &[Move], mut visit: impl FnMut(usize, Move)) {
        // Only a capture of several pieces can share its ends with another move.
        if moves.len() > 1 && moves.iter().any(|mv| mv.captured().has_many()) {
            self.actions_of_captures(moves).for_each(|(action, mv)| visit(action, mv));
        } else {
            moves.iter().for_each(|&mv| visit(self.seen_index(mv), mv));
        }
    }
}

impl Position {
    fn squares(&self) -> usize {
        self.board().all().len() as usize
    }

    /// A square's number from 0, as the mover sees the board. Turning it reverses the numbers.
    #[inline]
    fn seen_number(&self, square: Square) -> usize {
        let number = usize::from(self.variant.label(square).number());
        if self.turn == Color::White { number - 1 } else { self.squares() - number }
    }

    #[inline]
    fn seen_index(&self, mv: Move) -> usize {
        self.seen_number(mv.from()) * self.squares() + self.seen_number(mv.to())
    }

    /// In the order of `moves`. They are ranked by index, and then by the pieces that they take.
    fn actions_of_captures(&self, moves: &[Move]) -> impl Iterator<Item = (usize, Move)> {
        let taken = |mv: Move| -> u128 {
            self.board().squares(mv.captured()).map(|square| 1 << self.seen_number(square)).sum()
        };
        let rank = |(place, &mv)| (self.seen_index(mv), taken(mv), place);
        let mut ranked: Vec<_> = moves.iter().enumerate().map(rank).collect();
        ranked.sort_unstable();

        // Should the spare actions run out, the indices that no move has here serve as well.
        let is_unused = |index: &usize| ranked.binary_search_by_key(index, |it| it.0).is_err();
        let indices = self.move_index_count();
        let mut spare = (indices..self.action_count()).chain((0..indices).filter(is_unused));

        let (mut actions, mut before) = (alloc::vec![None; moves.len()], None);
        for &(index, _, place) in &ranked {
            actions[place] = if before == Some(index) { spare.next() } else { Some(index) };
            before = Some(index);
        }
        actions.into_iter().zip(moves).filter_map(|(action, &mv)| Some((action?, mv)))
    }
}
