//! A move as one number.
//!
//! Its bitboard would not fit, so moves are counted instead: board by board, on each by the set
//! of pieces taken, then by origin, then by destination. The sets are in the order of their size,
//! and those of one size in the order of the combinatorial number system.

use boardgeom::Set128;
use game_core::hash_words;

use super::{Board, Move};

/// More would not leave room for the other boards.
const MOST_TAKEN_ON_FULL_BOARD: u32 = 16;

/// The number of each board's first move. After the last come the numbers of no move.
static FIRST: [u64; Board::COUNT as usize + 1] = {
    let (mut first, mut id) = ([0; Board::COUNT as usize + 1], 0);
    while let Some(board) = Board::from_id(id) {
        let sets = smaller_sets(board, most_taken(board) + 1);
        first[id as usize + 1] = first[id as usize] + sets * squares(board) * squares(board);
        id += 1;
    }
    first
};

impl game_core::Move for Move {
    type Packed = u64;

    fn pack(self) -> u64 {
        let (board, (from, to, captured)) = (self.board(), self.step());
        if captured.len() > most_taken(board) {
            let spare = FIRST[usize::from(Board::COUNT)];
            let hash = hash_words([captured.0 as u64, from.into(), to.into(), board.id().into()]);
            return spare + hash % (u64::MAX - spare);
        }
        let places = captured.iter().map(|bit| place_in(board.geometry().jumpable, bit));
        let among_equals: u64 = places.zip(1..).map(|(place, count)| choose(place, count)).sum();
        let set = smaller_sets(board, captured.len()) + among_equals;
        let [from, to] = [from, to].map(|bit| u64::from(place_in(board.all(), bit)));
        FIRST[usize::from(board.id())] + (set * squares(board) + from) * squares(board) + to
    }

    fn unpack(packed: u64) -> Option<Self> {
        let board = Board::from_id(FIRST.partition_point(|&first| first <= packed) as u8 - 1)?;
        let (number, squares) = (packed - FIRST[usize::from(board.id())], squares(board));
        let square = |place| board.all().iter().nth((place % squares) as usize);
        let (jumpable, mut set) = (board.geometry().jumpable, number / squares / squares);
        let mut count = 0;
        while let Some(later) = set.checked_sub(choose(jumpable.len(), count)) {
            (set, count) = (later, count + 1);
        }
        let mut captured = Set128::EMPTY;
        for (place, bit) in jumpable.iter().enumerate().rev() {
            let Some(rest) = set.checked_sub(choose(place as u32, count)) else { continue };
            (set, count, captured) = (rest, count - 1, captured.with(bit));
        }
        Some(Self::from_step(board, (square(number / squares)?, square(number)?, captured)))
    }
}

const fn squares(board: Board) -> u64 {
    board.all().len() as u64
}

const fn most_taken(board: Board) -> u32 {
    if board.is_full() { MOST_TAKEN_ON_FULL_BOARD } else { board.geometry().jumpable.len() }
}

/// How many sets of fewer than `size` pieces can be taken.
const fn smaller_sets(board: Board, size: u32) -> u64 {
    let squares = board.geometry().jumpable.len() as u64;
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
