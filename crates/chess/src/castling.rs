//! Castling, for any king and rook on the back rank.

use boardgeom::PointSet;

use crate::{Bitboard, Move, Position, Role, Rules, Square, attacks, regions::back_rank};

game_core::names! {
    /// The side of the king on which a rook castles.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Wing, "wing" in "chess.wing" {
        /// Towards the h-file: `O-O`.
        King => "kingside": "kingside", "王翼";
        /// Towards the a-file: `O-O-O`.
        Queen => "queenside": "queenside", "后翼";
    }
}

impl Wing {
    #[inline(always)]
    pub(crate) fn of(king: Square, rook: Square) -> Self {
        if rook > king { Self::King } else { Self::Queen }
    }

    /// Of `rooks`, the one on this wing that is furthest from the king.
    pub(crate) fn outermost(self, king: Square, rooks: Bitboard) -> Option<Square> {
        let mut on_wing = Square::all_in(rooks).filter(|&rook| Self::of(king, rook) == self);
        if self == Self::King { on_wing.next_back() } else { on_wing.next() }
    }
}

/// A king and the rook that it castles with.
#[derive(Clone, Copy)]
pub(crate) struct Castling {
    pub king: Square,
    pub rook: Square,
}

/// The squares of a castling, as a bit for each file.
#[derive(Clone, Copy)]
struct Files {
    king_path: u8,
    way: u8,
}

/// By the king's file and the rook's.
static FILES: [[Files; 8]; 8] = {
    const fn path(from: u8, to: u8) -> u8 {
        attacks::between(Square::wrapping(from), Square::wrapping(to)).with(to).0 as u8
    }
    let mut table = [[Files { king_path: 0, way: 0 }; 8]; 8];
    let mut index = 0;
    while index < 64 {
        let (king, rook) = (index / 8, index % 8);
        let (king_target, rook_target) = if rook > king { (6, 5) } else { (2, 3) };
        let king_path = path(king, king_target);
        let way = (king_path | path(rook, rook_target)) & !(1 << king | 1 << rook);
        table[king as usize][rook as usize] = Files { king_path, way };
        index += 1;
    }
    table
};

impl Castling {
    #[inline(always)]
    pub fn wing(self) -> Wing {
        Wing::of(self.king, self.rook)
    }

    #[inline(always)]
    pub fn king_target(self) -> Square {
        Square::at(if self.wing() == Wing::King { 6 } else { 2 }, self.king.rank())
    }

    #[inline(always)]
    pub fn rook_target(self) -> Square {
        Square::at(if self.wing() == Wing::King { 5 } else { 3 }, self.king.rank())
    }

    #[inline(always)]
    pub fn pieces(self) -> Bitboard {
        self.king.to_set() | self.rook.to_set()
    }

    /// The squares that the king crosses or reaches.
    #[inline(always)]
    pub fn king_path(self) -> Bitboard {
        self.on_own_rank(self.files().king_path)
    }

    /// The squares that must be empty.
    #[inline(always)]
    pub fn way(self) -> Bitboard {
        self.on_own_rank(self.files().way)
    }

    #[inline(always)]
    fn files(self) -> Files {
        FILES[usize::from(self.king.file())][usize::from(self.rook.file())]
    }

    #[inline(always)]
    fn on_own_rank(self, files: u8) -> Bitboard {
        PointSet(u64::from(files) << (8 * self.king.rank()))
    }

    #[inline(always)]
    pub fn to_move(self, rules: Rules) -> Move {
        Move::new(self.king, if rules == Rules::Standard { self.king_target() } else { self.rook })
    }
}

impl Position {
    /// The wing on which `mv` castles, if it is the mover's castling in form, legal or not.
    ///
    /// ```
    /// # use chess::{Position, Wing};
    /// let position: Position = "4k3/8/8/8/8/8/8/R3K2R w KQ".parse()?;
    /// assert_eq!(position.castling_wing("e1c1".parse()?), Some(Wing::Queen));
    /// assert_eq!(position.castling_wing("e1d1".parse()?), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn castling_wing(&self, mv: Move) -> Option<Wing> {
        let is_king = mv.from().is_in(self.board.pieces(self.turn, Role::King));
        is_king.then(|| self.castling_of(mv)).flatten().map(Castling::wing)
    }

    /// The move that castles on `wing`, if the mover still has that right. It may be barred for now.
    ///
    /// ```
    /// # use chess::{Position, Wing, prelude::*};
    /// let position = Position::default();
    /// let castle = position.castling_move(Wing::King).unwrap();
    /// assert_eq!(castle.to_string(), "e1g1");
    /// assert!(!position.is_legal(castle)); // The bishop and the knight are in the way.
    /// ```
    pub fn castling_move(&self, wing: Wing) -> Option<Move> {
        let king = self.board.king(self.turn);
        let rook = wing.outermost(king, self.castling_rooks & back_rank(self.turn))?;
        Some(Castling { king, rook }.to_move(self.rules))
    }

    /// The castling that a move of the mover's king stands for.
    #[inline(always)]
    pub(crate) fn castling_of(&self, mv: Move) -> Option<Castling> {
        let (king, to) = (mv.from(), mv.to());
        if !(king.to_set() | to.to_set()).is_subset(back_rank(self.turn)) {
            return None;
        }
        let rook = match (self.rules, king.file(), to.file()) {
            (Rules::Standard, 4, 6) => to.offset(1),
            (Rules::Standard, 4, 2) => to.offset(-2),
            (Rules::Chess960, ..) if to.is_in(self.board.pieces(self.turn, Role::Rook)) => to,
            _ => return None,
        };
        Some(Castling { king, rook })
    }

    /// The first square of the king's path that is attacked, and its attacker.
    pub(crate) fn attack_on_path(
        &self,
        castling: Castling,
        sanctuary: Bitboard,
    ) -> Option<(Square, Square)> {
        // In Chess960 the rook may be what shields the king's target.
        let crossing = self.board.occupied() - castling.king.to_set();
        let landed = (crossing - castling.rook.to_set()) | castling.rook_target().to_set();
        Square::all_in(castling.king_path() - sanctuary).find_map(|square| {
            let occupied = if square == castling.king_target() { landed } else { crossing };
            let attackers = self.board.attackers_among(square, !self.turn, occupied);
            Some((square, Square::all_in(attackers).next()?))
        })
    }
}
