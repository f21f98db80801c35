//! A move as one number.
//!
//! A move in the short form has its origin's bit in bits 0 to 5, the bitboard of the pieces taken in
//! bits 6 to 47, its destination's bit in bits 48 to 53, and bit 54 set on 8 × 8. No piece on an edge
//! can be taken, so the bits of the outer rows are free for the two squares.
//!
//! On other boards the bitboard would not fit, so moves in the long form are counted: board by board,
//! on each by the set of pieces taken, then by origin, then by destination. The sets are in the order
//! of their size, and those of one size in the order of the combinatorial number system.
//!
//! Some numbers read both ways. [`is_meant_as_short`] settles which is meant, and a move in the long form
//! that would lose by it is moved beyond the counted ones.

use boardgeom::{PointSet, Set128};
use game_core::{Color, Position as _, hash_words};

use crate::counters::Counters;
use crate::movegen::Pieces;
use crate::moves::{EIGHT, TEN};
use crate::{Board, Move, Position, Rules};

const SQUARE_MASK: u64 = 0x3f;
const TO_SHIFT: u32 = 48;
const SMALL_BOARD: u64 = 1 << 54;
const CAPTURED_MASK: u64 = (1 << TO_SHIFT) - 1 - SQUARE_MASK;

/// More would not leave room for the other boards.
const MOST_TAKEN_ON_FULL_BOARD: u32 = 16;

/// The number of each board's first move. After the last come the spare numbers.
static FIRST: [u64; Board::COUNT as usize + 1] = {
    let (mut first, mut id) = ([0; Board::COUNT as usize + 1], 0);
    while let Some(board) = Board::from_id(id) {
        let sets = smaller_sets(board, most_taken(board) + 1);
        first[id as usize + 1] = first[id as usize] + sets * squares(board) * squares(board);
        id += 1;
    }
    first
};

const SPARE: u64 = FIRST[Board::COUNT as usize];

impl game_core::Move for Move {
    type Packed = u64;

    #[inline]
    fn pack(self) -> u64 {
        if self.is_short() {
            let packed = short_number(self);
            if is_meant_as_short(packed, self) {
                return packed;
            }
        }
        let packed = long_number(self);
        if meant_short_move(packed).is_some() { SPARE + packed } else { packed }
    }

    #[inline]
    fn unpack(packed: u64) -> Option<Self> {
        match packed.checked_sub(SPARE) {
            None => meant_short_move(packed).or_else(|| long_move(packed)),
            Some(moved) => meant_short_move(moved).and_then(|_| long_move(moved)),
        }
    }
}

/// For a move in the short form.
#[inline]
pub(super) fn short_number(mv: Move) -> u64 {
    let (from, to, captured) = mv.step();
    let board = if mv.board() == EIGHT { SMALL_BOARD } else { 0 };
    u64::from(from) | captured.0 as u64 | u64::from(to) << TO_SHIFT | board
}

#[inline]
pub(super) fn short_move(packed: u64) -> Option<Move> {
    let board = if packed & SMALL_BOARD == 0 { TEN } else { EIGHT };
    let [from, to] = [packed, packed >> TO_SHIFT].map(|bits| (bits & SQUARE_MASK) as u8);
    let captured = PointSet(u128::from(packed & CAPTURED_MASK));
    let fits = packed < 2 * SMALL_BOARD
        && Set128::single(from).with(to).is_subset(board.all())
        && captured.is_subset(board.masks().interior);
    fits.then_some(Move::from_step(board, (from, to, captured), true))
}

/// The move in the short form that a number means, where it could be of either form.
#[inline]
pub(super) fn meant_short_move(packed: u64) -> Option<Move> {
    short_move(packed).filter(|&mv| is_meant_as_short(packed, mv))
}

/// Ordinary moves in the long form have numbers below 2⁴⁸, and the huge captures above that read
/// as captures of many pieces. Those numbers mean a short move only if it can be legal somewhere.
#[inline]
fn is_meant_as_short(packed: u64, mv: Move) -> bool {
    (packed >> TO_SHIFT != 0 && mv.captured().len() <= 5) || is_possible(mv)
}

/// Whether a flying king could make the move, with only its victims on the board.
#[cold]
fn is_possible(mv: Move) -> bool {
    let rules = if mv.board() == TEN { Rules::International } else { Rules::Brazilian };
    let king = mv.from().to_set();
    let pieces = Pieces { own: king, enemy: mv.captured() - king, kings: king };
    Position::new(rules, pieces, Color::White, Counters::NONE).is_legal(mv)
}

fn long_number(mv: Move) -> u64 {
    let (board, (from, to, captured)) = (mv.board(), mv.step());
    if captured.len() > most_taken(board) {
        let hash = hash_words([captured.0 as u64, from.into(), to.into(), board.id().into()]);
        return SPARE + hash % (u64::MAX - SPARE);
    }
    let places = captured.iter().map(|bit| place_in(board.masks().jumpable, bit));
    let among_equals: u64 = places.zip(1..).map(|(place, count)| choose(place, count)).sum();
    let set = smaller_sets(board, captured.len()) + among_equals;
    let [from, to] = [from, to].map(|bit| u64::from(place_in(board.all(), bit)));
    FIRST[usize::from(board.id())] + (set * squares(board) + from) * squares(board) + to
}

fn long_move(packed: u64) -> Option<Move> {
    let board = Board::from_id(FIRST.partition_point(|&first| first <= packed) as u8 - 1)?;
    let (number, squares) = (packed - FIRST[usize::from(board.id())], squares(board));
    let square = |place| board.all().iter().nth((place % squares) as usize);
    let (jumpable, mut set) = (board.masks().jumpable, number / squares / squares);
    let mut count = 0;
    while let Some(later) = set.checked_sub(choose(jumpable.len(), count)) {
        (set, count) = (later, count + 1);
    }
    let mut captured = Set128::EMPTY;
    for (place, bit) in jumpable.iter().enumerate().rev() {
        let Some(rest) = set.checked_sub(choose(place as u32, count)) else { continue };
        (set, count, captured) = (rest, count - 1, captured.with(bit));
    }
    Some(Move::from_step(board, (square(number / squares)?, square(number)?, captured), false))
}

const fn squares(board: Board) -> u64 {
    board.all().len() as u64
}

const fn most_taken(board: Board) -> u32 {
    if board.is_full() { MOST_TAKEN_ON_FULL_BOARD } else { board.masks().jumpable.len() }
}

/// How many sets of fewer than `size` pieces can be taken.
const fn smaller_sets(board: Board, size: u32) -> u64 {
    let squares = board.masks().jumpable.len() as u64;
    let (mut sets, mut of_count, mut count) = (0, 1, 0);
    while count < size as u64 {
        sets += of_count;
        (of_count, count) = (of_count * squares.saturating_sub(count) / (count + 1), count + 1);
    }
    sets
}

const fn choose(from: u32, count: u32) -> u64 {
    let (mut ways, mut chosen) = (1, 0);
    while chosen < count {
        ways = ways * from.saturating_sub(chosen) as u64 / (chosen as u64 + 1);
        chosen += 1;
    }
    ways
}

fn place_in(set: Set128, bit: u8) -> u32 {
    (set.0 & ((1 << bit) - 1)).count_ones()
}
