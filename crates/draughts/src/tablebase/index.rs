//! Where a position stands in its table.
//!
//! An index is a number with a digit for the side to move, one for each side's men and each side's
//! kings, and one for each side's run. A set of pieces has its rank among all such sets, ascending
//! as numbers. Pieces may then share a square, and that index stands for no position.

use boardgeom::{PointSet, Set128};
use game_core::Color;
use tablebase::choose;

use super::{MOST_PIECES, Material};
use crate::{Board, Position, counters::KingRun, geometry::Layout};

/// The place among the digits of White's men, kings and run. Black's come next.
pub const MEN: usize = 0;
pub const KINGS: usize = 2;
pub const RUN: usize = 4;

/// `CHOOSE[count][squares]`, or `u32::MAX` if it is more.
static CHOOSE: [[u32; Layout::BITS as usize]; MOST_PIECES as usize] = {
    let (mut table, mut place) = ([[0; Layout::BITS as usize]; MOST_PIECES as usize], 0);
    while place < Layout::BITS as usize * MOST_PIECES as usize {
        let (count, squares) = (place / Layout::BITS as usize, place % Layout::BITS as usize);
        let ways = choose(squares as u32, count as u32);
        table[count][squares] = if ways > u32::MAX as u64 { u32::MAX } else { ways as u32 };
        place += 1;
    }
    table
};

/// How many pieces a digit stands for.
#[inline]
pub fn count(material: Material, digit: usize) -> u8 {
    let force = material.forces[digit % 2];
    if digit < KINGS { force.men } else { force.kings }
}

/// How many values each digit has.
#[inline]
pub fn radices(material: Material) -> [u32; 6] {
    let board = material.rules.board();
    let sets = |digit: usize, rows: u8| {
        let ways = CHOOSE.get(usize::from(count(material, digit)));
        ways.map_or(u32::MAX, |ways| ways[usize::from(rows * row_len(board))])
    };
    let runs = |side: usize| {
        let longest = material.longest_run(side).unwrap_or(0);
        1 + u32::from(material.forces[side].kings) * u32::from(longest)
    };
    let (all, uncrowned) = (board.height(), board.height() - 1);
    [
        sets(MEN, uncrowned),
        sets(MEN + 1, uncrowned),
        sets(KINGS, all),
        sets(KINGS + 1, all),
        runs(0),
        runs(1),
    ]
}

/// The digit of some pieces.
#[inline]
pub fn rank(board: Board, digit: usize, pieces: Set128) -> u32 {
    pieces
        .iter()
        .zip(&CHOOSE[1..])
        .map(|(bit, ways)| ways[usize::from(number(board, digit, bit))])
        .sum()
}

/// A square's place among those that the pieces of a digit may stand on.
#[inline]
pub fn number(board: Board, digit: usize, bit: u8) -> u8 {
    // White's men never stand on the first row.
    let skipped = if digit == MEN { row_len(board) } else { 0 };
    board.places()[usize::from(bit)].number - 1 - skipped
}

#[inline]
fn row_len(board: Board) -> u8 {
    if board.is_full() { board.width() } else { board.width() / 2 }
}

/// The ranks of some pieces and one more, wherever that stands.
pub struct Ranks {
    others: [u8; MOST_PIECES as usize],
    /// What the others add, by how many of them lie below the one.
    parts: [u32; MOST_PIECES as usize],
}

impl Ranks {
    #[inline]
    pub fn new(others: impl Iterator<Item = u8>) -> Self {
        let mut ranks = Self { others: [u8::MAX; _], parts: [0; _] };
        for (place, number) in others.enumerate() {
            ranks.others[place] = number;
            for (below, part) in ranks.parts.iter_mut().enumerate() {
                *part += CHOOSE[place + 1 + usize::from(below <= place)][usize::from(number)];
            }
        }
        ranks
    }

    #[inline]
    pub fn with(&self, number: u8) -> u32 {
        let below = self.others.iter().filter(|&&other| other < number).count();
        self.parts[below] + CHOOSE[below + 1][usize::from(number)]
    }
}

/// The digit of a run: 0 for none, and then each length for each of the `kings`.
#[inline]
pub fn run_digit(kings: Set128, run: KingRun, longest: u8) -> u32 {
    let earlier_kings = || (kings & PointSet((1 << run.king) - 1)).len();
    if run.moves == 0 { 0 } else { earlier_kings() * u32::from(longest) + u32::from(run.moves) }
}

/// The run that has a digit.
pub fn run_of(kings: Set128, digit: u32, longest: u8) -> KingRun {
    let Some(digit) = digit.checked_sub(1) else { return KingRun::default() };
    let king = kings.iter().nth((digit / u32::from(longest)) as usize).unwrap_or_default();
    KingRun { king, moves: (digit % u32::from(longest)) as u8 + 1 }
}

pub fn index(position: &Position, material: Material) -> u32 {
    let ([white, black], board) = (position.forces(), position.geometry());
    let is_turned = white.is_weaker_than(black);
    // Turning the board reverses the order of its bits.
    let ends = board.all().0.trailing_zeros() + board.all().0.ilog2();
    let seen = |set: Set128| match is_turned {
        true => PointSet(set.0.reverse_bits() >> (127 - ends)),
        false => set,
    };
    let sides = if is_turned { [Color::Black, Color::White] } else { [Color::White, Color::Black] };
    let mut digits = [0; 6];
    for (place, side) in sides.into_iter().enumerate() {
        let kings = seen(position.kings(side));
        digits[MEN + place] = rank(board, MEN + place, seen(position.men(side)));
        digits[KINGS + place] = rank(board, KINGS + place, kings);
        if let Some(longest) = material.longest_run(place) {
            let KingRun { king, moves } = position.king_runs()[side as usize];
            let king = if is_turned { ends as u8 - king } else { king };
            digits[RUN + place] = run_digit(kings, KingRun { king, moves }, longest);
        }
    }
    let turn = u32::from(position.turn != sides[0]);
    digits
        .into_iter()
        .zip(radices(material))
        .fold(turn, |index, (digit, radix)| index * radix + digit)
}
