//! Where each piece could ever go.
//!
//! At first every piece is taken to be fixed. Each then spreads over the squares that the fixed
//! ones leave it, and one that can move or be taken is fixed no more, until nothing changes. Turns,
//! pins and passing obstacles are ignored, so a region may be too large, but never too small.

use alloc::vec::Vec;

use super::steps::{flood, jumps, neighbours, steps};
use crate::{
    Bitboard, Color, Piece, Position, Role, Square, attacks, castling::Castling, regions::back_rank,
};

/// A piece, and all that it might ever do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Unit {
    pub piece: Piece,
    start: Bitboard,
    /// Where it might stand as what it is.
    pub region: Bitboard,
    /// Where a pawn might stand once it has promoted.
    pub promoted: Bitboard,
    /// What it might attack.
    pub attacks: Bitboard,
}

/// All that one side might ever do.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Army {
    /// Where its king might stand while the game goes on.
    pub king: Bitboard,
    /// Where its king might step to, even if that ends the game.
    king_targets: Bitboard,
    /// The squares that it always attacks.
    pub guards: Bitboard,
    /// The squares on which it might take.
    threats: Bitboard,
    /// The squares on which it might be taken.
    prey: Bitboard,
    /// Whether more than its king might move.
    is_mobile: bool,
}

/// What holds in every position that can follow from one.
pub(super) struct Reach {
    pub units: Vec<Unit>,
    pub armies: [Army; 2],
    /// The pieces that never move and are never taken.
    pub fixed: Bitboard,
    /// Where the pawns start that never take and are never taken. No pawn gets past one by pushes.
    barriers: Bitboard,
}

impl Reach {
    /// `None` if the position might have a castling or an en passant capture that is not covered.
    pub fn of(position: &Position) -> Option<Self> {
        if position.en_passant.is_some() {
            return None;
        }
        let board = position.board();
        let unit = |(square, piece): (Square, Piece)| {
            let (start, none) = (square.to_set(), Bitboard::EMPTY);
            Unit { piece, start, region: start, promoted: none, attacks: none }
        };
        let mut reach = Self {
            units: board.iter().map(unit).collect(),
            armies: [Color::White, Color::Black]
                .map(|color| Army { king: board.pieces(color, Role::King), ..Army::default() }),
            fixed: board.occupied(),
            barriers: board.pawns,
        };
        while reach.widen(position) {}
        let is_blocked = |rook: Square| {
            let color = if rook.rank() == 0 { Color::White } else { Color::Black };
            Castling { king: position.king(color), rook }.way().intersects(reach.fixed)
        };
        Square::all_in(position.castling_rooks).all(is_blocked).then_some(reach)
    }

    /// Lets every piece spread, and says whether that changed anything.
    fn widen(&mut self, position: &Position) -> bool {
        let before = (self.armies, self.fixed, self.barriers);
        for color in [Color::White, Color::Black] {
            let fixed = self.units.iter().filter(|it| it.start.intersects(self.fixed));
            self.armies[color as usize].guards = fixed
                .filter(|it| it.piece.color == color)
                .fold(Bitboard::EMPTY, |all, it| all | steps(it.piece, it.start));
        }
        for index in 0..self.units.len() {
            let mut unit = self.units[index];
            let Piece { color, role } = unit.piece;
            match role {
                Role::King => self.spread_king(&mut unit, position.pieces(color)),
                Role::Pawn => self.spread_pawn(&mut unit, position.pieces(!color)),
                _ => unit.region = flood(unit.region, |at| steps(unit.piece, at) - self.fixed),
            }
            unit.attacks = steps(unit.piece, unit.region) | promoted_steps(unit.promoted);
            self.take_note_of(&unit);
            self.units[index] = unit;
        }
        before != (self.armies, self.fixed, self.barriers)
    }

    fn spread_king(&mut self, king: &mut Unit, friends: Bitboard) {
        let enemy = self.armies[!king.piece.color as usize];
        let open = enemy.leaving_it_a_move() - enemy.guards;
        king.region = flood(king.region, |at| neighbours(at) & (open - self.fixed));
        let army = &mut self.armies[king.piece.color as usize];
        army.king = king.region;
        army.king_targets = neighbours(king.region) - enemy.guards - (self.fixed & friends);
        army.threats |= neighbours(king.region) & open;
        if army.king_targets.any() {
            self.fixed -= king.start;
        }
    }

    /// A double step passes a square of the region, so a capture en passant needs no rule here.
    fn spread_pawn(&mut self, pawn: &mut Unit, enemies: Bitboard) {
        let (piece, color) = (pawn.piece, pawn.piece.color);
        let captures = |at| steps(piece, at) & self.armies[!color as usize].prey;
        let pushes = |at| attacks::pawn_shifts(color).forward.apply(at) - self.fixed;
        pawn.region = flood(pawn.region, |at| pushes(at) - (self.barriers & enemies));
        if captures(pawn.region).any() {
            pawn.region = flood(pawn.region, |at| pushes(at) | captures(at));
            self.barriers -= pawn.start;
        }
        let promotions = (pawn.region - pawn.start) & back_rank(!color);
        pawn.promoted = flood(pawn.promoted | promotions, |at| promoted_steps(at) - self.fixed);
    }

    fn take_note_of(&mut self, unit: &Unit) {
        let (color, moves) = (unit.piece.color, unit.region != unit.start);
        if unit.piece.role == Role::King {
            return;
        }
        if moves {
            self.fixed -= unit.start;
        }
        if unit.region.intersects(self.armies[!color as usize].threats) {
            self.fixed -= unit.start;
            self.barriers -= unit.start;
        }
        let army = &mut self.armies[color as usize];
        army.threats |= unit.attacks;
        army.prey |= unit.region | unit.promoted;
        army.is_mobile |= moves;
    }
}

impl Army {
    /// Where the other king can go without ending the game, by leaving this side no move.
    fn leaving_it_a_move(&self) -> Bitboard {
        // One king cannot keep another from every step in a region this large.
        if self.is_mobile || self.king.len() > 16 {
            return Bitboard::FULL;
        }
        let mut squares = Bitboard::EMPTY;
        for from in Square::all_in(self.king) {
            for to in Square::all_in(attacks::king(from) & self.king_targets) {
                squares |= !(attacks::king(from) | attacks::king(to));
            }
        }
        squares
    }
}

/// A queen and a knight do all that a promoted pawn can.
fn promoted_steps(from: Bitboard) -> Bitboard {
    neighbours(from) | jumps(from)
}
