//! A position and its pieces.

use core::ops::ControlFlow;

use boardgeom::Set64;
use game_core::{Outcome, hash_words};

use crate::movegen::with_generator;
use crate::{BoardSize, Move, MoveList, Point, Reason, Refusal, Rules, Side};

/// A valid position: the rules, the board, the pieces and the side to move.
///
/// Its moves come from the [`Position`](game_core::Position) trait, and its text from `Display`
/// and [`Notation`](game_core::Notation).
///
/// ```
/// use chaigou::{Position, Side, prelude::*};
///
/// let mut position: Position = "vvvvv/vvvvv/vvvvv/5/1jjj1 j".parse()?;
/// position.play_text("c1xc3")?;
/// assert_eq!(position.piece_at("c3".parse()?), Some(Side::Jackals));
/// assert_eq!(position.to_string(), "vvvvv/vvvvv/vvjvv/5/1j1j1 v");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// Both sets are in the generator's form: see [`BoardSize::spread`].
    pub(crate) jackals: Set64,
    pub(crate) villagers: Set64,
    pub(crate) board: BoardSize,
    pub(crate) turn: Side,
    pub(crate) rules: Rules,
}

impl Position {
    /// The position with these bitboards, which lie on the board and apart.
    pub(crate) fn from_sets(rules: Rules, board: BoardSize, turn: Side, sets: [Set64; 2]) -> Self {
        let spread = |set| board.points(set).fold(Set64::EMPTY, |all, at| all | board.spread(at));
        let [jackals, villagers] = sets.map(spread);
        Self { jackals, villagers, board, turn, rules }
    }

    /// The size of the board, with its points and lines.
    #[inline]
    pub const fn geometry(&self) -> BoardSize {
        self.board
    }

    /// A side's pieces. [`BoardSize::points`] lists them.
    ///
    /// ```
    /// # use chaigou::{Position, Side};
    /// let position = Position::default();
    /// let jackals = position.geometry().points(position.pieces(Side::Jackals));
    /// assert!(jackals.map(|point| point.to_string()).eq(["b1", "c1", "d1"]));
    /// assert_eq!(position.pieces(Side::Villagers).len(), 15);
    /// ```
    #[inline]
    pub const fn pieces(&self, side: Side) -> Set64 {
        let spread = match side {
            Side::Jackals => self.jackals,
            Side::Villagers => self.villagers,
        };
        spread.intersection(self.board.all())
    }

    /// The points without a piece.
    #[inline]
    pub fn empty(&self) -> Set64 {
        self.board.all() - self.jackals - self.villagers
    }

    /// Whose piece stands on a point.
    #[inline]
    pub fn piece_at(&self, point: Point) -> Option<Side> {
        let sides = [Side::Jackals, Side::Villagers];
        sides.into_iter().find(|&side| self.pieces(side).contains(point.index()))
    }

    /// Whether one villager is left, and the rules forbid its capture.
    pub(crate) fn shields_last_villager(&self) -> bool {
        self.rules == Rules::Revised && self.pieces(Side::Villagers).len() == 1
    }

    /// The position after a move that is taken to be legal.
    #[inline]
    pub(crate) fn moved(&self, mv: Move) -> Self {
        let ends = self.board.spread(mv.from()) | self.board.spread(mv.to());
        let (jackals, villagers) = match self.turn {
            Side::Jackals => (self.jackals ^ ends, self.villagers - ends),
            Side::Villagers => (self.jackals, self.villagers ^ ends),
        };
        Self { jackals, villagers, turn: !self.turn, ..*self }
    }
}

impl game_core::Position for Position {
    type Side = Side;
    type Move = Move;
    type MoveList = MoveList;
    type Rules = Rules;
    type Reason = Reason;
    type Refusal = Refusal;

    fn initial(rules: Rules) -> Self {
        const START: [Set64; 2] = {
            let board = BoardSize::Five.layout();
            let jackals = board.row(0).difference(board.column(0)).difference(board.column(4));
            [jackals, board.row(2).union(board.row(3)).union(board.row(4))]
        };
        Self::from_sets(rules, BoardSize::Five, Side::Jackals, START)
    }

    #[inline]
    fn rules(&self) -> Rules {
        self.rules
    }

    #[inline]
    fn turn(&self) -> Side {
        self.turn
    }

    #[inline(always)]
    fn for_each_move<B>(&self, mut visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        with_generator!(self, |generator| generator.generate(|mv, _| visit(mv)))
    }

    #[inline(always)]
    fn try_for_each_child<B>(
        &self,
        visit: impl FnMut(Move, &Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        with_generator!(self, |generator| generator.generate(visit))
    }

    #[inline]
    fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        self.for_each_child(
            #[inline(always)]
            |mv, _| moves.push(mv),
        );
        moves
    }

    #[inline(always)]
    fn count_moves(&self) -> usize {
        with_generator!(self, |generator| generator.count())
    }

    #[inline]
    fn has_moves(&self) -> bool {
        self.count_moves() > 0
    }

    fn check_move(&self, mv: Move) -> Result<(), Refusal> {
        self.refusal(mv).map_or(Ok(()), Err)
    }

    #[inline]
    fn play_unchecked(&mut self, mv: Move) {
        *self = self.moved(mv);
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome<Side, Reason>> {
        (!self.has_moves()).then(|| match self.turn {
            _ if self.villagers.is_empty() => Outcome::win(Side::Jackals, Reason::NoVillagers),
            Side::Jackals => Outcome::win(Side::Villagers, Reason::JackalsTrapped),
            Side::Villagers => Outcome::win(Side::Jackals, Reason::VillagersTrapped),
        })
    }

    #[inline]
    fn hash64(&self) -> u64 {
        let state = (self.rules as u64) << 2 | (self.board as u64) << 1 | self.turn as u64;
        hash_words([self.pieces(Side::Jackals).0 | state << 48, self.pieces(Side::Villagers).0])
    }
}

game_core::std_traits_for_position!(Position);
