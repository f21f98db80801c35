//! Where the pieces stand.

use game_core::Color;

use crate::{Bitboard, Piece, Role, Square, attacks};

/// Pieces on squares, in any arrangement. `Display` writes the first field of a FEN.
///
/// ```
/// use chess::{Board, Color, Piece, Role, Square};
///
/// let knight = Piece { color: Color::White, role: Role::Knight };
/// let mut board = Board::default(); // It is empty.
/// board.set(Square::F3, Some(knight));
/// assert_eq!(board.piece_at(Square::F3), Some(knight));
/// assert_eq!(board.pieces(Color::White, Role::Knight), Square::F3.to_set());
/// assert_eq!(board.to_string(), "8/8/8/8/8/5N2/8/8");
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) colors: [Bitboard; 2],
    pub(crate) pawns: Bitboard,
    pub(crate) knights: Bitboard,
    /// Bishops and queens.
    pub(crate) diagonal: Bitboard,
    /// Rooks and queens. A piece that is in none of these four sets is a king.
    pub(crate) straight: Bitboard,
}

impl Board {
    /// The last two codes only round the size.
    pub(crate) const ROLES_BY_CODE: [Role; 8] = {
        use Role::*;
        [King, Bishop, Rook, Queen, Pawn, Knight, King, King]
    };

    /// Every occupied square.
    #[inline(always)]
    pub fn occupied(&self) -> Bitboard {
        self.colors[0] | self.colors[1]
    }

    /// The squares of one side's pieces.
    #[inline(always)]
    pub fn by_color(&self, color: Color) -> Bitboard {
        // An index that is not constant would force a copy of the board out of the registers.
        let [white, black] = self.colors;
        if color == Color::White { white } else { black }
    }

    /// The squares of one kind of piece, of both sides.
    #[inline(always)]
    pub fn by_role(&self, role: Role) -> Bitboard {
        match role {
            Role::Pawn => self.pawns,
            Role::Knight => self.knights,
            Role::Bishop => self.diagonal - self.straight,
            Role::Rook => self.straight - self.diagonal,
            Role::Queen => self.diagonal & self.straight,
            Role::King => {
                self.occupied() - (self.pawns | self.knights | self.diagonal | self.straight)
            }
        }
    }

    /// The squares of one side's pieces of one kind.
    #[inline(always)]
    pub fn pieces(&self, color: Color, role: Role) -> Bitboard {
        self.by_color(color) & self.by_role(role)
    }

    /// The piece on a square.
    #[inline]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = if square.is_in(self.colors[0]) { Color::White } else { Color::Black };
        square.is_in(self.occupied()).then(|| Piece { color, role: self.role_on(square) })
    }

    /// Every piece, from a1 to h8.
    ///
    /// ```
    /// let position: chess::Position = "4k3/8/8/8/8/8/8/R3K3 w".parse()?;
    /// let pieces = position.board().iter().map(|(at, piece)| format!("{}{at}", piece.letter()));
    /// assert!(pieces.eq(["Ra1", "Ke1", "ke8"]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = (Square, Piece)> {
        Square::all_in(self.occupied()).filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// Puts a piece on a square, or with `None` empties it.
    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        self.clear(square.to_set());
        if let Some(piece) = piece {
            self.toggle(piece, square.to_set());
        }
    }

    /// The pieces of `color` that attack a square, pinned or not.
    ///
    /// ```
    /// # use chess::{Color, Position, Square};
    /// let attackers = Position::default().board().attackers(Square::F3, Color::White);
    /// assert!(Square::all_in(attackers).eq([Square::G1, Square::E2, Square::G2]));
    /// ```
    #[inline]
    pub fn attackers(&self, square: Square, color: Color) -> Bitboard {
        self.attackers_among(square, color, self.occupied())
    }

    /// The same, if just the squares in `occupied` were taken. A piece outside it neither attacks
    /// nor blocks, and an empty square inside it blocks.
    ///
    /// ```
    /// # use chess::{Color, Position, Square};
    /// let board = *Position::default().board();
    /// let without_pawn = board.occupied() - Square::D2.to_set();
    /// let attackers = board.attackers_among(Square::D7, Color::White, without_pawn);
    /// assert_eq!(attackers, Square::D1.to_set());
    /// ```
    #[inline(always)]
    pub fn attackers_among(&self, square: Square, color: Color, occupied: Bitboard) -> Bitboard {
        let attackers = (attacks::pawn(!color, square) & self.pawns)
            | (attacks::knight(square) & self.knights)
            | (attacks::king(square) & self.by_role(Role::King))
            | (attacks::bishop(square, occupied) & self.diagonal)
            | (attacks::rook(square, occupied) & self.straight);
        attackers & self.by_color(color) & occupied
    }

    /// The role on a square that is known to be occupied.
    #[inline(always)]
    pub(crate) fn role_on(&self, square: Square) -> Role {
        Self::ROLES_BY_CODE[self.code_on(square)]
    }

    /// That role as an index into [`ROLES_BY_CODE`](Self::ROLES_BY_CODE), found without a branch.
    #[inline(always)]
    pub(crate) fn code_on(&self, square: Square) -> usize {
        let bit = |set: Bitboard| usize::from(square.is_in(set));
        bit(self.diagonal | self.knights)
            + 2 * bit(self.straight)
            + 4 * bit(self.pawns | self.knights)
    }

    /// The pieces that check the king of `color`, if it has one outside the `sanctuary`.
    #[inline(always)]
    pub(crate) fn checkers(&self, color: Color, sanctuary: Bitboard) -> Bitboard {
        let king = Square::all_in(self.pieces(color, Role::King) - sanctuary).next();
        king.map_or(Bitboard::EMPTY, |king| self.attackers(king, !color))
    }

    #[inline(always)]
    pub(crate) fn has_king(&self, color: Color) -> bool {
        self.pieces(color, Role::King).any()
    }

    /// The square of a side's king, or a1 if it has none.
    #[inline(always)]
    pub(crate) fn king(&self, color: Color) -> Square {
        Square::first_of(self.pieces(color, Role::King))
    }

    #[inline(always)]
    pub(crate) fn clear(&mut self, squares: Bitboard) {
        *self = self.map(|set| set - squares);
    }

    /// Adds the piece where it is absent from `squares`, and removes it where it is present.
    #[inline(always)]
    pub(crate) fn toggle(&mut self, piece: Piece, squares: Bitboard) {
        let only_if = |wanted| if wanted { squares } else { Bitboard::EMPTY };
        self.colors[0] ^= only_if(piece.color == Color::White);
        self.colors[1] ^= only_if(piece.color == Color::Black);
        self.pawns ^= only_if(piece.role == Role::Pawn);
        self.knights ^= only_if(piece.role == Role::Knight);
        self.diagonal ^= only_if(matches!(piece.role, Role::Bishop | Role::Queen));
        self.straight ^= only_if(matches!(piece.role, Role::Rook | Role::Queen));
    }

    #[inline(always)]
    pub(crate) fn map(&self, change: impl Fn(Bitboard) -> Bitboard) -> Self {
        Self {
            colors: [change(self.colors[0]), change(self.colors[1])],
            pawns: change(self.pawns),
            knights: change(self.knights),
            diagonal: change(self.diagonal),
            straight: change(self.straight),
        }
    }
}

game_core::debug_as_display!(Board);
