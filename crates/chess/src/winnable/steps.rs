//! Single steps of whole sets of pieces.

use boardgeom::PointSet;

use crate::{Bitboard, Board, Color, Piece, Role, attacks, regions::FILES};

/// What such pieces on `from` attack, however full the board is.
#[inline]
pub(super) fn steps(piece: Piece, from: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => attacks::pawn_shifts(piece.color).forward.apply(sideways(from)),
        Role::Knight => jumps(from),
        Role::Bishop => lengthways(sideways(from), 1),
        Role::Rook => sideways(from) | lengthways(from, 1),
        Role::Queen | Role::King => neighbours(from),
    }
}

/// What a side's pawns attack.
#[inline]
pub(super) fn pawn_steps(board: &Board, color: Color) -> Bitboard {
    steps(Piece { color, role: Role::Pawn }, board.pieces(color, Role::Pawn))
}

/// A king's steps.
#[inline]
pub(super) fn neighbours(from: Bitboard) -> Bitboard {
    sideways(from) | lengthways(from | sideways(from), 1)
}

/// A knight's steps.
#[inline]
pub(super) fn jumps(from: Bitboard) -> Bitboard {
    let two_files = (from - FILES[6] - FILES[7]).0 << 2 | (from - FILES[0] - FILES[1]).0 >> 2;
    lengthways(sideways(from), 2) | lengthways(PointSet(two_files), 1)
}

/// `region`, with all that any number of steps lead to.
pub(super) fn flood(mut region: Bitboard, step: impl Fn(Bitboard) -> Bitboard) -> Bitboard {
    loop {
        let wider = region | step(region);
        if wider == region {
            return region;
        }
        region = wider;
    }
}

/// Where a king could walk if only the pawns were on the board, and stood still.
pub(super) fn kings_room(board: &Board, color: Color) -> Bitboard {
    let guarded = pawn_steps(board, !color);
    flood(board.pieces(color, Role::King), |at| neighbours(at) - board.pawns - guarded)
}

#[inline]
fn sideways(from: Bitboard) -> Bitboard {
    PointSet((from - FILES[7]).0 << 1 | (from - FILES[0]).0 >> 1)
}

#[inline]
fn lengthways(from: Bitboard, ranks: u32) -> Bitboard {
    PointSet(from.0 << (8 * ranks) | from.0 >> (8 * ranks))
}
