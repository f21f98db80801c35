//! The move generator, which works on the edges between neighbouring points.
//!
//! Every move ends by crossing an edge, and a side has at most one move that ends across each. So
//! the moves along one axis are one bitboard, in which an edge takes the bit of its upper end.
//!
//! The small board is kept twice in a word, the second time with files and ranks exchanged. One
//! shift then serves both axes, and all the moves of a position are one bitboard.

use core::ops::ControlFlow;

use boardgeom::{PointSet, Set64};

use crate::board::STRIDE;
use crate::{BoardSize, Move, Point, Position, Rules, Side};

/// The bit at which the small board's second copy starts.
const COPY: u8 = 32;

/// Evaluates `$body` with the [`Generator`] for a position's board and side to move.
macro_rules! with_generator {
    ($position:expr, |$generator:ident| $body:expr) => {
        with_generator!(
            $position, $generator, $body,
            Five Jackals true true, Five Villagers true false,
            Six Jackals false true, Six Villagers false false
        )
    };
    ($position:expr, $generator:ident, $body:expr, $($board:ident $side:ident $small:tt $jackals:tt),+) => {
        match ($position.board, $position.turn) {$(
            (BoardSize::$board, Side::$side) => {
                let $generator = $crate::movegen::Generator::<$small, $jackals>::new($position);
                $body
            }
        )+}
    };
}
pub(crate) use with_generator;

impl BoardSize {
    /// A point in the generator's form: with its copy on the small board, and nothing if off it.
    #[inline(always)]
    pub(crate) const fn spread(self, point: Point) -> Set64 {
        const SMALL: [Set64; 64] = {
            let mut table = [Set64::EMPTY; 64];
            let mut points = BoardSize::Five.all();
            while let Some(bit) = points.pop_first() {
                let copy = COPY + Point(bit).file() * STRIDE + Point(bit).rank();
                table[bit as usize] = Set64::single(bit).with(copy);
            }
            table
        };
        match self {
            Self::Five => SMALL[point.0 as usize % 64],
            Self::Six => Set64::single(point.0),
        }
    }
}

/// The edges that join bits `stride` apart.
struct Axis {
    stride: u32,
    edges: Set64,
    /// The origin and destination of the move that ends across an edge: a step, a capture of the
    /// lower end, or a capture of the upper end. The fourth place only rounds the size.
    ends: [[Set64; 4]; 64],
}

impl Axis {
    const fn new(board: BoardSize, stride: u8) -> Self {
        let mut axis =
            Self { stride: stride as u32, edges: Set64::EMPTY, ends: [[Set64::EMPTY; 4]; 64] };
        let mut points = board.all();
        while let Some(lower) = points.pop_first() {
            if stride == 1 {
                axis.add(board, lower, boardgeom::square::EAST);
            }
            if stride == STRIDE || matches!(board, BoardSize::Five) {
                axis.add(board, lower, boardgeom::square::NORTH);
            }
        }
        axis
    }

    const fn add(&mut self, board: BoardSize, lower: u8, up: boardgeom::Step) {
        const fn spread(board: BoardSize, bit: Option<u8>) -> Set64 {
            if let Some(bit) = bit { board.spread(Point(bit)) } else { Set64::EMPTY }
        }
        let Some(upper) = board.layout().step(lower, up) else { return };
        let (low, high) = (spread(board, Some(lower)), spread(board, Some(upper)));
        let below = spread(board, board.layout().step(lower, up.opposite()));
        let above = spread(board, board.layout().step(upper, up));
        // A file of the small board is a row of its copy, which holds the point's higher bit.
        let edge = if up.y == 0 { upper } else { high.last().unwrap() };
        self.edges = self.edges.with(edge);
        self.ends[edge as usize] =
            [low.union(high), low.union(above), below.union(high), Set64::EMPTY];
    }
}

const SMALL_AXES: &[Axis] = &[Axis::new(BoardSize::Five, 1)];
const LARGE_AXES: &[Axis] = &[Axis::new(BoardSize::Six, 1), Axis::new(BoardSize::Six, STRIDE)];

/// A position whose board and side to move are known at compile time.
#[derive(Clone, Copy)]
pub struct Generator<const SMALL: bool, const JACKALS: bool> {
    jackals: Set64,
    villagers: Set64,
    rules: Rules,
}

impl<const SMALL: bool, const JACKALS: bool> Generator<SMALL, JACKALS> {
    const BOARD: BoardSize = if SMALL { BoardSize::Five } else { BoardSize::Six };
    const SIDE: Side = if JACKALS { Side::Jackals } else { Side::Villagers };
    const AXES: &[Axis] = if SMALL { SMALL_AXES } else { LARGE_AXES };

    #[inline(always)]
    pub fn new(position: &Position) -> Self {
        Self { jackals: position.jackals, villagers: position.villagers, rules: position.rules }
    }

    #[inline(always)]
    pub fn count(self) -> usize {
        let mut count = 0;
        for axis in Self::AXES {
            count += self.crossed(axis).len() as usize;
        }
        count
    }

    /// Hands `visit` each move and the position after it. The compiler drops whichever goes unused.
    #[inline(always)]
    pub fn generate<B>(
        self,
        mut visit: impl FnMut(Move, &Position) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        for axis in Self::AXES {
            for edge in self.crossed(axis) {
                let (mv, child) = self.cross(axis, edge);
                visit(mv, &child)?;
            }
        }
        ControlFlow::Continue(())
    }

    /// The edges that the legal moves end across.
    #[inline(always)]
    fn crossed(self, axis: &Axis) -> Set64 {
        let has_crowd = match SMALL {
            true => PointSet(self.villagers.0 as u32).has_many(),
            false => self.villagers.has_many(),
        };
        if has_crowd {
            self.crossed_without_bans(axis)
        } else {
            Self::crossed_at_the_end(self.jackals, self.villagers, self.rules, axis)
        }
    }

    /// Each set here is named for what stands at an edge's lower or upper end. Those that depend
    /// on the jackals alone stay the same while a caller tries the villagers' moves.
    #[inline(always)]
    fn crossed_without_bans(self, &Axis { stride, edges, .. }: &Axis) -> Set64 {
        let (jackal_above, jackal_below) = (self.jackals & edges, self.jackals << stride & edges);
        let (villager_above, villager_below) = (self.villagers, self.villagers << stride);
        if !JACKALS {
            return (villager_above ^ villager_below) & (edges - jackal_above - jackal_below);
        }
        let (step_up, step_down) = (jackal_below - jackal_above, jackal_above - jackal_below);
        let (leap_up, leap_down) = (step_up << stride & edges, step_down >> stride & edges);
        ((step_up | leap_down & villager_below) - villager_above)
            | ((step_down | leap_up & villager_above) - villager_below)
    }

    /// For one villager or none. The fields come one by one so that they stay in registers.
    #[cold]
    #[inline(never)]
    fn crossed_at_the_end(jackals: Set64, villagers: Set64, rules: Rules, axis: &Axis) -> Set64 {
        let generator = Self { jackals, villagers, rules };
        let edges = generator.crossed_without_bans(axis);
        match rules {
            _ if villagers.is_empty() => Set64::EMPTY,
            Rules::Classic => edges,
            // Only a capture ends across one of the villager's edges.
            Rules::Revised if JACKALS => edges - villagers - (villagers << axis.stride),
            Rules::Revised => {
                edges.iter().filter(|&edge| !generator.is_faced(axis, edge)).collect()
            }
        }
    }

    /// Whether the last villager could be taken after its step across `edge`.
    #[inline(always)]
    fn is_faced(self, axis: &Axis, edge: u8) -> bool {
        let next = Generator::<SMALL, true>::new(&self.cross(axis, edge).1);
        Self::AXES.iter().any(|axis| {
            next.crossed_without_bans(axis)
                .intersects(next.villagers | next.villagers << axis.stride)
        })
    }

    /// The move that ends across `edge`, and the position after it.
    #[inline(always)]
    fn cross(self, axis: &Axis, edge: u8) -> (Move, Position) {
        let Self { jackals, villagers, rules } = self;
        let from_lower_end = (villagers << axis.stride >> edge.into()).0;
        let victim = match axis.stride {
            1 => from_lower_end & 3,
            _ => from_lower_end & 1 | (villagers.0 >> edge & 1) << 1,
        };
        let ends = axis.ends[usize::from(edge) % 64][if JACKALS { victim as usize } else { 0 }];
        let movers = if JACKALS { jackals } else { villagers };
        let [from, to] = [ends & movers, ends - movers].map(|end| end.0.trailing_zeros() as u8);
        let (jackals, villagers) =
            if JACKALS { (jackals ^ ends, villagers - ends) } else { (jackals, villagers ^ ends) };
        let child = Position { jackals, villagers, board: Self::BOARD, turn: !Self::SIDE, rules };
        (Move::new(Point(from), Point(to)), child)
    }
}
