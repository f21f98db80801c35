//! Writing sets of moves into a list, with no loop over their squares.
//!
//! The end of such a loop cannot be predicted. Instead, the targets within a [`Pattern`] of eight
//! squares index a table, eight moves are written at once, and those that are wanted are kept.

use core::{array, convert::Infallible, ops::ControlFlow::Continue};

use game_core::ListWriter;

use super::{Axes, Moves, PawnStep, Sink, generate_for_mover, sinks::Unbroken};
use crate::{
    Bitboard, Move, MoveList, Position, Role, Rules, Selection, Square, castling::Castling,
    moves::LIST_CAPACITY,
};

/// The selection comes from a closure, so that a constant one is still a constant where it is used.
#[inline(always)]
pub fn listed(position: &Position, wanted: impl Fn() -> Selection) -> MoveList {
    ListWriter::new_list(
        #[inline(always)]
        |writer| {
            let mut list = List { rules: position.rules, writer };
            let Continue(()) = generate_for_mover(position, wanted(), &mut list);
        },
    )
}

/// Eight squares, as offsets from an anchor.
#[derive(Clone, Copy)]
struct Pattern {
    squares: u64,
    /// Multiplying by it gives each subset of `squares` a top byte of its own.
    gather: u64,
    /// For each such byte, what each offset in its subset adds to a packed move.
    steps: &'static [[u16; 8]; 256],
}

/// `stride` is what one square of an offset adds to a packed move.
const fn steps(squares: u64, gather: u64, stride: u16) -> [[u16; 8]; 256] {
    let (mut steps, mut is_taken) = ([[0; 8]; 256], [false; 256]);
    let mut subset = squares;
    while subset != 0 {
        let index = (subset.wrapping_mul(gather) >> 56) as usize;
        assert!(!is_taken[index], "two subsets share an index");
        is_taken[index] = true;
        let (mut rest, mut place) = (subset, 0);
        while rest != 0 {
            steps[index][place] = stride * rest.trailing_zeros() as u16;
            (rest, place) = (rest & (rest - 1), place + 1);
        }
        subset = (subset - 1) & squares;
    }
    steps
}

macro_rules! pattern {
    ($squares:expr, $gather:expr, $stride:expr) => {{
        static STEPS: [[u16; 8]; 256] = steps($squares, $gather, $stride);
        Pattern { squares: $squares, gather: $gather, steps: &STEPS }
    }};
}

const A_FILE: u64 = crate::regions::FILES[0].0;
const TO: u16 = 64;
const FROM_AND_TO: u16 = 65;

const RANK: Pattern = pattern!(0xff, 1 << 56, TO);
const FILE: Pattern = pattern!(A_FILE, 0x0102_0408_1020_4080, TO);
const RISING: Pattern = pattern!(0x8040_2010_0804_0201, A_FILE, TO);
const FALLING: Pattern = pattern!(0x0102_0408_1020_4080 >> 7, A_FILE << 7, TO);
const KNIGHT: Pattern = pattern!(0x0a_1100_110a, 0x1004_0001_0100_0000, TO);
const KING: Pattern = pattern!(0x07_0507, 0x2002_4400_0000_0000, TO);
const PAWNS: Pattern = pattern!(0xff, 1 << 56, FROM_AND_TO);

/// The anchors of each square's rising and falling diagonal. A short diagonal's pattern runs off
/// the board's side onto squares of the other colour, where the piece has no target.
static DIAGONAL_ANCHORS: [[u8; 2]; 64] = {
    const fn least(left: u8, right: u8) -> u8 {
        if left < right { left } else { right }
    }
    let (mut anchors, mut square) = ([[0; 2]; 64], 0);
    while square < 64 {
        let (file, rank) = (square % 8, square / 8);
        anchors[square as usize] =
            [square - 9 * least(file, rank), square - 7 * least(7 - file, rank)];
        square += 1;
    }
    anchors
};

/// Appends the moves to a list.
pub struct List<'a, 'b, const CAPACITY: usize = LIST_CAPACITY> {
    pub rules: Rules,
    pub writer: &'a mut ListWriter<'b, Move, CAPACITY>,
}

impl<const CAPACITY: usize> List<'_, '_, CAPACITY> {
    /// Appends a move for each of the `targets` in the pattern. One to the anchor packs as `first`.
    #[inline(always)]
    fn spread(&mut self, pattern: Pattern, targets: u64, first: i32) {
        let subset = targets & pattern.squares;
        let steps = &pattern.steps[(subset.wrapping_mul(pattern.gather) >> 56) as usize];
        let moves: [_; 8] = array::from_fn(|place| Move(steps[place].wrapping_add(first as u16)));
        self.writer.append(moves, subset.count_ones() as usize);
    }

    /// The moves of a slider along the line that begins at `anchor`.
    #[inline(always)]
    fn along(&mut self, line: Pattern, anchor: u8, from: Square, targets: Bitboard) {
        let first = i32::from(from.index()) + 64 * i32::from(anchor);
        self.spread(line, targets.0 >> anchor, first);
    }

    /// The moves of a piece that stands at the offset `centre` of its pattern.
    #[inline(always)]
    fn around(&mut self, leaps: Pattern, centre: i32, from: Square, targets: Bitboard) {
        let (from, anchor) = (i32::from(from.index()), i32::from(from.index()) - centre);
        self.spread(leaps, targets.0.rotate_right(anchor as u32), from + 64 * anchor);
    }

    #[inline(always)]
    fn pawns_to_rank(&mut self, rank: i32, offset: i32, targets: Bitboard) {
        self.spread(PAWNS, targets.0 >> (8 * rank), 65 * 8 * rank - offset);
    }

    /// Appends a drop on each of the `targets`. The one on a1 is `first`.
    #[cfg(feature = "variants")]
    #[inline(always)]
    pub fn drops(&mut self, first: Move, targets: Bitboard) {
        for rank in 0..8 {
            self.pawns_to_rank(rank, -i32::from(first.0), targets);
        }
    }

    /// For the rare kinds of move.
    #[inline(always)]
    fn one_by_one(&mut self) -> impl Sink<Break = Infallible> {
        let visit = |mv| {
            self.writer.append([mv], 1);
            Continue(())
        };
        Moves { rules: self.rules, visit }
    }
}

impl<const CAPACITY: usize> Sink for List<'_, '_, CAPACITY> {
    type Break = Infallible;

    #[inline(always)]
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard) -> Unbroken {
        match role {
            Role::Knight => self.around(KNIGHT, 18, from, targets),
            Role::King => self.around(KING, 9, from, targets),
            _ => self.one_by_one().piece(role, from, targets)?,
        }
        Continue(())
    }

    #[inline(always)]
    fn slider(&mut self, axes: Axes, _: Role, from: Square, targets: Bitboard) -> Unbroken {
        match axes {
            Axes::Diagonal => {
                let [rising, falling] = DIAGONAL_ANCHORS[from.slot()];
                self.along(RISING, rising, from, targets);
                self.along(FALLING, falling, from, targets);
            }
            Axes::Straight => {
                self.along(RANK, 8 * from.rank(), from, targets);
                self.along(FILE, from.file(), from, targets);
            }
        }
        Continue(())
    }

    #[inline(always)]
    fn pawns(&mut self, step: PawnStep, targets: Bitboard) -> Unbroken {
        // There is seldom more than one capture each way.
        let to = Square::first_of(targets);
        self.writer.append([Move::new(to.offset(-step.offset), to)], targets.any().into());
        self.one_by_one().pawns(step, targets.without_first())
    }

    #[inline(always)]
    fn pushes(&mut self, offset: i32, singles: Bitboard, doubles: Bitboard) -> Unbroken {
        if (singles | doubles).is_empty() {
            return Continue(());
        }
        // A pawn on its first rank is a fault that can be waived.
        let own_rank = |rank| if offset > 0 { rank } else { 7 - rank };
        for rank in 1..7 {
            self.pawns_to_rank(own_rank(rank), offset, singles);
        }
        self.pawns_to_rank(own_rank(3), 2 * offset, doubles);
        Continue(())
    }

    #[inline(always)]
    fn promotions(&mut self, step: PawnStep, targets: Bitboard) -> Unbroken {
        self.one_by_one().promotions(step, targets)
    }

    #[inline(always)]
    fn en_passant(&mut self, takers: Bitboard, target: Square) -> Unbroken {
        self.one_by_one().en_passant(takers, target)
    }

    #[inline(always)]
    fn castling(&mut self, castling: Castling) -> Unbroken {
        self.one_by_one().castling(castling)
    }
}
