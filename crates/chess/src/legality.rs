//! Whether one move is legal, without the reason. `judge` finds that.
//!
//! Nothing foretells which piece a stored move is for, so ordinary moves take one path that does
//! not branch on it. They leave alone the large tables of sliding attacks, which may be cold.

use core::hint::{cold_path, select_unpredictable};

use game_core::Color;

use crate::{
    Bitboard, Board, Move, Position, Role, Square, attacks,
    chesslike::Chesslike,
    regions::{back_rank, own_rank},
};

/// Where a piece can move or capture on an empty board, by its side, its code and its square.
/// Promotions are left out.
static REACH: [[[Bitboard; 64]; 8]; 2] = [reach(Color::White), reach(Color::Black)];

const fn reach(color: Color) -> [[Bitboard; 64]; 8] {
    let (forward, mut table) = (attacks::pawn_shifts(color).forward, [[Bitboard::EMPTY; 64]; 8]);
    let mut index = 0;
    while index < 8 * 64 {
        let (code, from) = (index / 64, Square::wrapping(index as u8));
        let around = attacks::around(from);
        table[code][from.slot()] = match Board::ROLES_BY_CODE[code] {
            Role::Pawn if from.is_in(own_rank(color, 6)) => Bitboard::EMPTY,
            Role::Pawn => {
                let single = forward.apply(from.to_set());
                let double = forward.apply(single.intersection(own_rank(color, 2)));
                single.union(double).union(attacks::pawn(color, from))
            }
            Role::Knight => attacks::knight(from),
            Role::Bishop => around.diagonals,
            Role::Rook => around.straights,
            Role::Queen => around.diagonals.union(around.straights),
            Role::King => attacks::king(from),
        };
        index += 1;
    }
    table
}

impl Position {
    #[inline(always)]
    pub(crate) fn allows_for(&self, us: Color, mv: Move) -> bool {
        let (from, to, board) = (mv.from(), mv.to(), &self.board);
        let (ours, occupied) = (board.by_color(us), board.occupied());
        if !from.is_in(ours) {
            return false;
        }
        let reach = REACH[us as usize][board.code_on(from)][from.slot()] - ours;
        // A pawn changes its file if it captures, and only then.
        let is_misstep =
            from.is_in(board.pawns) & ((from.file() == to.file()) == to.is_in(occupied));
        let king = board.king(us);
        if !to.is_in(reach) | is_misstep | !mv.is_plain() {
            let may_castle = from == king && to.is_in(back_rank(us));
            let may_be_special = may_castle | !mv.is_plain() | (Some(to) == self.en_passant);
            return may_be_special && self.allows_special(mv);
        }
        let king = select_unpredictable(from == king, to, king);
        let (enemies, blockers) =
            (board.by_color(!us) - to.to_set(), (occupied - from.to_set()) | to.to_set());
        !attacks::between(from, to).intersects(occupied)
            && (is_safe(board, us, king, enemies, blockers) || is_kingless(board, us))
    }

    /// Castling, promotion and en passant are rare enough to go to the judge.
    #[cold]
    fn allows_special(&self, mv: Move) -> bool {
        self.judge(mv).is_ok()
    }
}

/// For where a king seems to be attacked. One that is not there was looked for on a1.
#[inline(always)]
pub fn is_kingless(board: &Board, us: Color) -> bool {
    cold_path();
    !board.has_king(us)
}

/// Whether none of `enemies` attacks a king of `us` on `king`.
#[inline(always)]
pub fn is_safe(
    board: &Board,
    us: Color,
    king: Square,
    enemies: Bitboard,
    blockers: Bitboard,
) -> bool {
    let leapers = (attacks::pawn(us, king) & board.pawns)
        | (attacks::knight(king) & board.knights)
        | (attacks::king(king) & board.by_role(Role::King));
    let around = attacks::around(king);
    let mut sliders =
        enemies & ((around.diagonals & board.diagonal) | (around.straights & board.straight));
    let mut is_attacked = leapers.intersects(enemies);
    // Mostly one slider or none is in line, and the first round takes no branch for either.
    loop {
        is_attacked |=
            sliders.any() & !attacks::between(king, Square::first_of(sliders)).intersects(blockers);
        sliders = sliders.without_first();
        if sliders.is_empty() {
            return !is_attacked;
        }
    }
}
