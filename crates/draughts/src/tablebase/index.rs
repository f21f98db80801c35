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

/// The squares that the pieces of a digit may stand on, and how many pieces they are.
#[inline]
pub fn group(material: Material, digit: usize) -> (Set128, u8) {
    let (board, force) = (material.rules.board(), material.forces[digit % 2]);
    match digit < KINGS {
        true => (board.all() - board.masks().crowning_row[digit], force.men),
        false => (board.all(), force.kings),
    }
}

/// How many values each digit has.
#[inline]
pub fn radices(material: Material) -> [u32; 6] {
    core::array::from_fn(|digit| match digit.checked_sub(RUN) {
        None => {
            let (squares, count) = group(material, digit);
            CHOOSE.get(usize::from(count)).map_or(u32::MAX, |ways| ways[squares.len() as usize])
        }
        Some(side) => {
            let longest = material.longest_run(side).unwrap_or(0);
            1 + u32::from(material.forces[side].kings) * u32::from(longest)
        }
    })
}

/// The digit of some pieces.
#[inline]
pub fn rank(board: Board, digit: usize, pieces: Set128) -> u32 {
    // White's men never stand on the first row of bits.
    let first = 1 + if digit == MEN { board.crowning_squares(Color::White).len() } else { 0 };
    let number = |bit: u8| usize::from(board.places()[usize::from(bit)].number) - first as usize;
    pieces.iter().zip(&CHOOSE[1..]).map(|(bit, ways)| ways[number(bit)]).sum()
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
    let digit = |digit: usize| {
        let side = sides[digit % 2];
        match digit - digit % 2 {
            MEN => rank(board, digit, seen(position.men(side))),
            KINGS => rank(board, digit, seen(position.kings(side))),
            _ => material.longest_run(digit % 2).map_or(0, |longest| {
                let KingRun { king, moves } = position.king_runs()[side as usize];
                let king = if is_turned { ends as u8 - king } else { king };
                run_digit(seen(position.kings(side)), KingRun { king, moves }, longest)
            }),
        }
    };
    let turn = u32::from(position.turn != sides[0]);
    (0..).zip(radices(material)).fold(turn, |index, (place, radix)| index * radix + digit(place))
}
