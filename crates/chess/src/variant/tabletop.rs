//! The board and the pockets as data.

use alloc::vec::Vec;
use core::{fmt, str::FromStr};

use game_core::{Message, MoveEffects, PlacedPiece, Position as _, SyntaxError, Tabletop, text};

use super::{Position, Rules, Setup, messages};
use crate::{
    Bitboard, Move, Piece, Refusal, Role, Square,
    tabletop::{attempt, placed},
};

/// Where a piece can be. A drop is a click on a pocket, and then on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Point {
    /// A square of the board.
    Square(Square),
    /// The place for such pieces in their side's pocket. It is named by their letter in FEN: `N@`
    /// for White's knights and `n@` for Black's.
    Pocket(Piece),
}

impl From<Square> for Point {
    fn from(square: Square) -> Self {
        Self::Square(square)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Square(square) => square.fmt(f),
            Self::Pocket(piece) => write!(f, "{}@", piece.letter()),
        }
    }
}

impl FromStr for Point {
    type Err = SyntaxError;

    fn from_str(name: &str) -> Result<Self, SyntaxError> {
        let name = text::tidy("point", name)?;
        let point = match *name.as_bytes() {
            [letter, b'@'] => Piece::from_letter(letter.into()).map(Self::Pocket),
            _ => name.parse().ok().map(Self::Square),
        };
        point.ok_or_else(|| SyntaxError::expecting("point", &name, messages::a_point()))
    }
}

impl Position {
    /// The squares that a legal move empties, if it explodes.
    pub(super) fn blown_up_by(&self, mv: Move) -> Option<Bitboard> {
        self.variant.blast.and(self.captured_by(mv))?;
        Some(self.board().occupied() - self.after_unchecked(mv).board().occupied())
    }

    fn own(&self, role: Role) -> Piece {
        Piece { color: self.turn(), role }
    }
}

impl Tabletop for Position {
    type Point = Point;
    type Kind = Role;

    /// Those on the board. For the others, see [`pocket`](Position::pocket).
    fn placed_pieces(&self) -> Vec<PlacedPiece<Self>> {
        self.board().iter().map(|(square, piece)| placed(square, piece)).collect()
    }

    fn placed_on(&self, point: Point) -> Option<PlacedPiece<Self>> {
        let piece = match point {
            Point::Square(square) => self.piece_at(square),
            Point::Pocket(piece) => Some(piece).filter(|it| self.pocket(it.color, it.role) > 0),
        };
        Some(placed(point, piece?))
    }

    fn read_point(&self, name: &str) -> Result<Point, SyntaxError> {
        name.parse()
    }

    /// A drop adds its piece, and an explosion removes the capturer with the rest.
    fn effects(&self, mv: Move) -> MoveEffects<Self> {
        let mut effects = MoveEffects::<Self>::default();
        if let Some(role) = mv.dropped() {
            effects.added.push(placed(mv.to(), self.own(role)));
        } else if let Some(squares) = self.blown_up_by(mv) {
            effects
                .removed
                .extend(Square::all_in(squares).filter_map(|it| self.placed_on(it.into())));
        } else {
            effects = self.chess.effects_on_points(mv);
        }
        effects
    }

    fn clicks(&self, mv: Move) -> Vec<Vec<Point>> {
        let from = mv.dropped().map_or(mv.from().into(), |role| Point::Pocket(self.own(role)));
        [[from, mv.to().into()].into()].into()
    }

    fn attempt(&self, clicks: &[Point]) -> Result<Option<Move>, Refusal> {
        Ok(match *clicks {
            [Point::Square(from)] => attempt(self, &[from]),
            [Point::Square(from), Point::Square(to)] => attempt(self, &[from, to]),
            [Point::Pocket(piece), Point::Square(to)] if piece.color == self.turn() => {
                Move::dropping(piece.role, to)
            }
            _ => None,
        })
    }

    fn choice(&self, mv: Move) -> Message {
        self.chess.choice(mv)
    }

    fn point_in_check(&self) -> Option<Point> {
        self.is_check().then(|| self.chess.king(self.turn()).into())
    }

    fn start_count(rules: Rules) -> u32 {
        crate::Position::start_count(rules.variant().castling_rules())
    }

    fn numbered_start(rules: Rules, number: u32) -> Option<Self> {
        let array = crate::Position::numbered_start(rules.variant().castling_rules(), number)?;
        Some(Setup::from(rules.variant().start_from((&array).into())).assume_valid(rules))
    }
}
