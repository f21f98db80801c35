//! A valid position, and playing in it.

use core::ops::ControlFlow;

use boardgeom::Set128;
use game_core::hash_words;

use crate::movegen::Turns;
use crate::{Digit, Move, MoveList, Outcome, Piece, Point, Reason, Refusal, Rules, Side};

/// The place of a piece that is not on the board. It is part of the hash and of the stored form.
pub(crate) const ABSENT: u8 = u8::MAX;

/// The pieces, the level and the side to move, in 64 bytes.
///
/// Moves are generated and played through [`game_core::Position`], and text is read through
/// [`game_core::Notation`].
///
/// ```
/// use shuqi::{Position, Rules, Side, prelude::*};
///
/// let mut position = Position::initial(Rules::Standard);
/// assert_eq!(position.legal_moves().len(), 20);
/// position.play_text("a1-e8")?; // The 0 jumps 8, 7 and 1, as 8 - 7 - 1 = 0.
/// assert_eq!(position.turn(), Side::Green);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) occupied: [Set128; 2],
    /// By side and digit, the index of the piece's point.
    pub(crate) places: [[u8; 10]; 2],
    pub(crate) rules: Rules,
    /// After a call of stop, the caller.
    pub(crate) turn: Side,
    pub(crate) stopped: bool,
}

const _: () = assert!(size_of::<Position>() <= 64 && size_of::<Move>() <= 4);

impl Position {
    /// The start of the solitaire: Red's ten pieces alone. Its position text is also `solo`.
    ///
    /// ```
    /// # use shuqi::{Position, Rules, Side, prelude::*};
    /// let mut position = Position::solitaire(Rules::Standard);
    /// position.play_text("d4-e8")?;
    /// assert_eq!(position.turn(), Side::Red);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solitaire(rules: Rules) -> Self {
        Self::assemble(rules, starting_pieces(Side::Red), Side::Red, false)
    }

    /// The caller sees to it that no piece and no point comes twice.
    pub(crate) fn assemble(
        rules: Rules,
        pieces: impl Iterator<Item = (Point, Piece)>,
        turn: Side,
        stopped: bool,
    ) -> Self {
        let mut position =
            Self { occupied: [Set128::EMPTY; 2], places: [[ABSENT; 10]; 2], rules, turn, stopped };
        for (point, Piece { side, digit }) in pieces {
            position.occupied[side as usize] |= Set128::single(point.0);
            position.places[side as usize][digit.index()] = point.0;
        }
        position
    }

    /// The piece on a point.
    ///
    /// ```
    /// # use shuqi::{Position, Side};
    /// let piece = Position::default().piece_at("d1".parse()?).unwrap();
    /// assert_eq!((piece.side, piece.digit.get()), (Side::Red, 4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn piece_at(&self, point: Point) -> Option<Piece> {
        let side = [Side::Red, Side::Green]
            .into_iter()
            .find(|&side| self.pieces(side).contains(point.0))?;
        // Just one digit is on the point, and a sum finds it without a branch.
        let places = (0..).zip(self.places[side as usize]);
        let digit = places.map(|(digit, place)| if place == point.0 { digit } else { 0 }).sum();
        Some(Piece { side, digit: Digit(digit) })
    }

    /// Where a piece stands, if it is on the board.
    ///
    /// ```
    /// # use shuqi::{Digit, Piece, Position, Side};
    /// let zero = Piece { side: Side::Green, digit: Digit::new(0).unwrap() };
    /// assert_eq!(Position::default().point_of(zero), Some("o1".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn point_of(&self, piece: Piece) -> Option<Point> {
        Point::from_index(self.places[piece.side as usize][piece.digit.index()].into())
    }

    /// Each piece with its point: Red's from 0 to 9, then Green's.
    pub fn occupied_points(&self) -> impl Iterator<Item = (Point, Piece)> {
        let pieces = [Side::Red, Side::Green]
            .into_iter()
            .flat_map(|side| Digit::all().map(move |digit| Piece { side, digit }));
        pieces.filter_map(|piece| Some((self.point_of(piece)?, piece)))
    }

    /// The points of a side's pieces, by [`Point::index`].
    #[inline]
    pub fn pieces(&self, side: Side) -> Set128 {
        self.occupied[side as usize]
    }

    /// Whether Green has no piece, so that Red moves every turn.
    #[inline]
    pub fn is_solitaire(&self) -> bool {
        self.pieces(Side::Green).is_empty()
    }

    /// The side that has called stop, if one has.
    pub fn stopped_by(&self) -> Option<Side> {
        self.stopped.then_some(self.turn)
    }

    #[inline]
    pub(crate) fn all_points(&self) -> Set128 {
        self.occupied[0] | self.occupied[1]
    }
}

fn starting_pieces(side: Side) -> impl Iterator<Item = (Point, Piece)> {
    Digit::all().map(move |digit| (Point::in_camp(side, digit), Piece { side, digit }))
}

game_core::std_traits_for_position!(Position);

impl game_core::Position for Position {
    type Side = Side;
    type Move = Move;
    type MoveList = MoveList;
    type Rules = Rules;
    type Reason = Reason;
    type Refusal = Refusal;

    fn initial(rules: Rules) -> Self {
        let pieces = [Side::Red, Side::Green].into_iter().flat_map(starting_pieces);
        Self::assemble(rules, pieces, Side::Red, false)
    }

    #[inline]
    fn rules(&self) -> Rules {
        self.rules
    }

    #[inline]
    fn turn(&self) -> Side {
        self.turn
    }

    #[inline]
    fn for_each_move<B>(&self, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        Turns::of(self).try_for_each(visit)
    }

    #[inline]
    fn legal_moves(&self) -> MoveList {
        Turns::of(self).to_list()
    }

    #[inline]
    fn count_moves(&self) -> usize {
        Turns::of(self).count()
    }

    #[inline]
    fn has_moves(&self) -> bool {
        !self.stopped
    }

    fn check_move(&self, mv: Move) -> Result<(), Refusal> {
        self.verify(mv).map_err(|refusal| self.diagnose(refusal))
    }

    fn is_legal(&self, mv: Move) -> bool {
        self.verify(mv).is_ok()
    }

    #[inline]
    fn play_unchecked(&mut self, mv: Move) {
        let mover = self.turn as usize;
        if let Move::Piece { from, to, .. } = mv {
            self.occupied[mover] ^= Set128::single(from.0).with(to.0);
            self.places[mover] =
                self.places[mover].map(|place| if place == from.0 { to.0 } else { place });
        }
        if mv.calls_stop() {
            self.stopped = true;
        } else {
            self.turn = if self.is_solitaire() { Side::Red } else { !self.turn };
        }
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        self.stopped.then(|| Outcome { winner: self.leader(), reason: Reason::Stop })
    }

    #[inline]
    fn hash64(&self) -> u64 {
        let mut bytes = [[0; 8]; 3];
        let (places, state) = bytes.as_flattened_mut().split_at_mut(20);
        places.copy_from_slice(self.places.as_flattened());
        state.copy_from_slice(&[self.turn as u8, self.stopped.into(), self.rules as u8, 0]);
        hash_words(bytes.map(u64::from_le_bytes))
    }
}
