//! Planes and actions. Black sees the board turned by 180°.

use alloc::{vec, vec::Vec};
use core::hint::select_unpredictable;

use boardgeom::{PointSet, Set128};
use game_core::{Color, Observable, Planes};

use crate::board::{Place, Places};
use crate::movegen::Pieces;
use crate::{Move, Names, Position, Tally};

const KING_MOVES: usize = 4;
const ENDING: usize = 5;

impl Observable for Position {
    #[inline]
    fn plane_shape(&self) -> [usize; 3] {
        [ENDING + 1, self.geometry().height().into(), self.geometry().width().into()]
    }

    #[inline]
    fn write_planes(&self, tally: &Tally, viewer: Color, planes: &mut Planes<'_>) {
        let [_, height, width] = self.plane_shape();
        let (places, Pieces { own, enemy, kings }) = (self.geometry().places(), self.sets());
        let opponents = if viewer == self.turn { enemy } else { own };
        // Turning the board reverses the order of its cells.
        let (first, stride) =
            if viewer == Color::Black { (height * width - 1, -1) } else { (0, 1) };
        // A word at a time, since few boards reach into the second.
        for shift in [0, 64] {
            let word = |set: Set128| PointSet((set.0 >> shift) as u64);
            let (opponents, kings) = (word(opponents), word(kings));
            for bit in word(own | enemy) {
                let Place { file, rank, .. } = places[usize::from(shift + bit)];
                let cell = isize::from(rank) * width as isize + isize::from(file);
                let plane =
                    2 * usize::from(opponents.contains(bit)) + usize::from(kings.contains(bit));
                planes.set(plane, (0, first.wrapping_add_signed(stride * cell)), 1.0);
            }
        }
        let ending = tally.lone_king.max(tally.long_diagonal).max(tally.small_ending);
        planes.fill(KING_MOVES, tally.king_moves as usize, 100);
        planes.fill(ENDING, ending.unwrap_or(0) as usize, 100);
    }

    fn action_count(&self) -> usize {
        Numbering::new(self).action_count()
    }

    #[inline]
    fn for_each_action(&self, moves: &[Move], visit: impl FnMut(usize, Move)) {
        Numbering::new(self).for_each_action(moves, visit);
    }
}

/// The numbers of squares and moves, as the mover sees the board.
#[derive(Clone, Copy)]
struct Numbering {
    places: &'static Places,
    squares: usize,
    /// Whether the mover's numbers run against those from the top left.
    is_reversed: bool,
}

impl Numbering {
    #[inline]
    fn new(position: &Position) -> Self {
        let board = position.geometry();
        let is_reversed =
            (position.row().names == Names::FromBottomRight) != (position.turn == Color::Black);
        let area = usize::from(board.width() * board.height());
        let squares = if board.is_full() { area } else { area / 2 };
        Self { places: board.places(), squares, is_reversed }
    }

    /// The move indices, and a spare action for each square.
    fn action_count(self) -> usize {
        self.squares * self.squares + self.squares
    }

    /// A move's action is its index. Of the captures that share one, the first keeps it, and each
    /// other takes a spare action.
    #[inline]
    fn for_each_action(self, moves: &[Move], mut visit: impl FnMut(usize, Move)) {
        // Only a capture of several pieces can share its ends with another move.
        if matches!(moves, [first, _, ..] if first.is_capture())
            && moves.iter().any(|&mv| mv.captured().has_many())
        {
            let actions = self.share_out(moves);
            for (action, &mv) in actions.into_iter().zip(moves) {
                action.into_iter().for_each(|action| visit(action, mv));
            }
        } else {
            moves.iter().for_each(|&mv| visit(self.index(mv), mv));
        }
    }

    /// From 0.
    #[inline(always)]
    fn number(self, bit: u8) -> usize {
        let number = usize::from(self.places[usize::from(bit)].number);
        select_unpredictable(self.is_reversed, self.squares - number, number - 1)
    }

    #[inline(always)]
    fn index(self, mv: Move) -> usize {
        let (from, to, _) = mv.step();
        self.number(from) * self.squares + self.number(to)
    }

    /// The action of each move. They are ranked by index, and then by the pieces that they take.
    fn share_out(self, moves: &[Move]) -> Vec<Option<usize>> {
        let taken =
            |mv: Move| -> u128 { mv.captured().iter().map(|bit| 1 << self.number(bit)).sum() };
        let rank = |(place, &mv)| (self.index(mv), taken(mv), place);
        let mut ranked: Vec<_> = moves.iter().enumerate().map(rank).collect();
        ranked.sort_unstable();

        // Should the spare actions run out, the indices that no move has here serve as well.
        let is_unused = |index: &usize| ranked.binary_search_by_key(index, |it| it.0).is_err();
        let indices = self.squares * self.squares;
        let mut spare = (indices..self.action_count()).chain((0..indices).filter(is_unused));

        let (mut actions, mut before) = (vec![None; moves.len()], None);
        for &(index, _, place) in &ranked {
            actions[place] = if before == Some(index) { spare.next() } else { Some(index) };
            before = Some(index);
        }
        actions
    }
}
