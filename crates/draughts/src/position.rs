//! A position and its pieces.

use core::{fmt, ops::ControlFlow};

use boardgeom::Set64;
use game_core::{Color, Outcome, hash_words};

use crate::counters::Counters;
use crate::movegen::{Generator, Pieces, Plain, Spec};
use crate::variants;
use crate::widening::Narrow;
use crate::{BoardSize, Move, MoveList, Reason, Refusal, Rules, Square};

/// Evaluates `$body` with the [`Generator`] that is compiled for a position's board, movement and
/// side to move.
macro_rules! with_generator {
    ($position:expr, |$generator:ident| $body:expr) => {
        with_generator!(
            $position, $generator, $body, International, Brazilian | BrazilianCbd, Russian, English
        )
    };
    ($position:expr, $generator:ident, $body:expr, $($rules:ident $(| $alike:ident)?),+) => {
        match ($position.rules, $position.turn) {$(
            (Rules::$rules $(| Rules::$alike)?, Color::White) => {
                let spec = Plain::<{ Rules::$rules as usize }, true>;
                let $generator = Generator::new(spec, $position.pieces);
                $body
            }
            (Rules::$rules $(| Rules::$alike)?, Color::Black) => {
                let spec = Plain::<{ Rules::$rules as usize }, false>;
                let $generator = Generator::new(spec, $position.pieces);
                $body
            }
        )+}
    };
}

/// A man or a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// An uncrowned piece.
    Man,
    /// A crowned piece.
    King,
}

game_core::names!(Role, "piece" in "draughts.piece" {
    Man => "man": "man", "兵";
    King => "king": "king", "王";
});

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Its owner.
    pub color: Color,
    /// Its kind.
    pub role: Role,
}

/// A valid position: the variant, the pieces and the side to move.
///
/// Its moves come from the [`Position`](game_core::Position) trait, and its text, a PDN FEN, from
/// `Display` and [`Notation`](game_core::Notation).
///
/// `parse` reads International draughts. For another variant, use
/// [`read_position`](game_core::Notation::read_position).
///
/// ```
/// use draughts::{Position, Rules, prelude::*};
///
/// let mut position: Position = "W:W32:B19,28,K5".parse()?;
/// position.play_text("32x14")?;
/// assert_eq!(position.to_string(), "B:W14:BK5");
///
/// let russian = Position::read_position(Rules::Russian, "W:Wc3:Bf6")?;
/// assert_eq!(russian.count_moves(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) pieces: Pieces<Set64>,
    pub(crate) rules: Rules,
    pub(crate) turn: Color,
    pub(crate) counters: Counters,
}

impl Position {
    /// The number of the first move of a game that starts here: a FEN's `:F`, or else 1.
    ///
    /// ```
    /// let position: draughts::Position = "W:WK47,45:BK4,6:H12:F60".parse()?;
    /// assert_eq!(position.first_move_number(), 60);
    /// assert_eq!(draughts::Game::new(position).tally().king_moves, 12);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn first_move_number(&self) -> u32 {
        self.counters.earlier_moves as u32 + 1
    }

    /// The board.
    #[inline]
    pub const fn board(&self) -> BoardSize {
        self.rules.board()
    }

    /// A side's men and kings.
    ///
    /// ```
    /// # use draughts::{Color, Position};
    /// let position: Position = "W:W32,K46:B19".parse()?;
    /// let squares = position.board().squares(position.pieces(Color::White));
    /// assert!(squares.map(|square| square.number()).eq([32, 46]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn pieces(&self, side: Color) -> Set64 {
        if side == self.turn { self.pieces.own } else { self.pieces.enemy }
    }

    /// A side's men.
    #[inline]
    pub fn men(&self, side: Color) -> Set64 {
        self.pieces(side) - self.pieces.kings
    }

    /// A side's kings.
    #[inline]
    pub fn kings(&self, side: Color) -> Set64 {
        self.pieces(side) & self.pieces.kings
    }

    /// The dark squares without a piece.
    #[inline]
    pub fn empty(&self) -> Set64 {
        self.board().all() - self.pieces.own - self.pieces.enemy
    }

    /// The piece on a square.
    ///
    /// ```
    /// # use draughts::{Color, Piece, Position, Role, Square};
    /// let position: Position = "W:W32:BK5".parse()?;
    /// let piece = position.piece_at(Square::read(position.board(), "5")?);
    /// assert_eq!(piece, Some(Piece { color: Color::Black, role: Role::King }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let bit = square.index();
        let color = if self.pieces.own.contains(bit) { self.turn } else { !self.turn };
        let role = if self.pieces.kings.contains(bit) { Role::King } else { Role::Man };
        let is_occupied = square.board() == self.board() && !self.empty().contains(bit);
        is_occupied.then_some(Piece { color, role })
    }

    /// Whether the side to move can capture, and therefore must.
    ///
    /// ```
    /// let position: draughts::Position = "W:W32,50:B28".parse()?;
    /// assert!(position.must_capture());
    /// assert_eq!((position.captures().len(), position.quiet_moves().len()), (1, 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn must_capture(&self) -> bool {
        with_generator!(self, |generator| generator.can_capture())
    }

    /// The legal captures.
    pub fn captures(&self) -> MoveList {
        if self.must_capture() { game_core::Position::legal_moves(self) } else { MoveList::new() }
    }

    /// The legal moves that take nothing. There are none while a capture is possible.
    pub fn quiet_moves(&self) -> MoveList {
        if self.must_capture() { MoveList::new() } else { game_core::Position::legal_moves(self) }
    }

    /// Whether a legal move crowns a man.
    ///
    /// ```
    /// # use draughts::{Position, prelude::*};
    /// let position: Position = "W:W6,32:B20".parse()?;
    /// assert!(position.crowns(position.read_move("6-1")?));
    /// assert!(!position.crowns(position.read_move("32-28")?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn crowns(&self, mv: Move) -> bool {
        !self.pieces.kings.contains(mv.from().index()) && self.would_crown(mv)
    }

    #[inline(always)]
    fn would_crown(&self, mv: Move) -> bool {
        self.board().geometry().crowns(self.turn, self.rules.crowns_in_passing(), mv.step())
    }
}

impl<const RULES: usize, const WHITE: bool> Generator<Plain<RULES, WHITE>> {
    const RULES: Rules = <Rules as game_core::Named>::ALL[RULES];

    #[inline(always)]
    fn for_each_move<B>(self, mut visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        self.generate(
            #[inline(always)]
            |step, _| visit(Move::from_step(Self::RULES.board(), step)),
        )
    }

    #[inline(always)]
    fn for_each_child<B>(
        self,
        rules: Rules,
        visit: impl FnMut(Move, &Position) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let Pieces { own, enemy, kings } = self.pieces();
        Self::visit_children(own, enemy, kings, rules == Rules::BrazilianCbd, visit)
    }

    /// In one function, the variants would each pay for the others' preparations.
    #[inline(never)]
    fn visit_children<B>(
        own: Set64,
        enemy: Set64,
        kings: Set64,
        is_cbd: bool,
        mut visit: impl FnMut(Move, &Position) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        // These constants let the compiler choose a child's generator too.
        let is_cbd = Self::RULES == Rules::Brazilian && is_cbd;
        let rules = if is_cbd { Rules::BrazilianCbd } else { Self::RULES };
        let (turn, counters) = (!Plain::<RULES, WHITE>::SIDE, Counters::NONE);
        Self::new(Plain, Pieces { own, enemy, kings }).generate(
            #[inline(always)]
            |step, pieces| {
                let child = Position { pieces, rules, turn, counters };
                visit(Move::from_step(Self::RULES.board(), step), &child)
            },
        )
    }
}

impl game_core::Position for Position {
    type Side = Color;
    type Move = Move;
    type MoveList = MoveList;
    type Rules = Rules;
    type Reason = Reason;
    type Refusal = Refusal;

    fn initial(rules: Rules) -> Self {
        Self::narrow(rules, &variants::Position::initial(rules.variant()))
    }

    #[inline]
    fn rules(&self) -> Rules {
        self.rules
    }

    #[inline]
    fn turn(&self) -> Color {
        self.turn
    }

    #[inline]
    fn for_each_move<B>(&self, visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        with_generator!(self, |generator| generator.for_each_move(visit))
    }

    #[inline]
    fn try_for_each_child<B>(
        &self,
        visit: impl FnMut(Move, &Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        with_generator!(self, |generator| generator.for_each_child(self.rules, visit))
    }

    fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::new();
        let _ = self.for_each_move::<()>(|mv| {
            moves.push(mv);
            ControlFlow::Continue(())
        });
        moves
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count_moves(&self) -> usize {
        with_generator!(self, |generator| generator.count() as usize)
    }

    fn is_legal(&self, mv: Move) -> bool {
        let seek =
            |legal| if legal == mv { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        self.pieces.own.contains(mv.from().index()) && self.for_each_move(seek).is_break()
    }

    fn has_moves(&self) -> bool {
        with_generator!(self, |generator| generator.can_move())
    }

    fn check_move(&self, mv: Move) -> Result<(), Refusal> {
        if self.is_legal(mv) { Ok(()) } else { Err(self.widen().refuse_move(mv.into()).narrow()) }
    }

    #[inline]
    fn play_unchecked(&mut self, mv: Move) {
        let pieces = self.pieces.after(mv.step(), self.would_crown(mv));
        *self = Self { pieces, rules: self.rules, turn: !self.turn, counters: Counters::NONE };
    }

    fn outcome(&self) -> Option<Outcome<Color, Reason>> {
        let reason = if self.pieces.own.is_empty() { Reason::NoPieces } else { Reason::Blocked };
        (!self.has_moves()).then_some(Outcome::win(!self.turn, reason))
    }

    #[inline]
    fn hash64(&self) -> u64 {
        let state = (self.rules as u64) << 1 | self.turn as u64;
        hash_words([self.pieces.own.0, self.pieces.enemy.0, self.pieces.kings.0, state])
    }
}

impl Default for Position {
    fn default() -> Self {
        game_core::Position::initial(Rules::default())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({} {self})", self.rules)
    }
}
