//! Horde: White has 36 pawns and no king, and loses with its last piece.

use game_core::{
    Color::{self, Black, White},
    Outcome, Position as _,
};

use super::{Position, UNEVEN, Variant, usual_standing};
use crate::{
    Bitboard, Board, Piece, Reason, Role, Setup, Square,
    regions::{DARK_SQUARES, RANKS},
    variant::Ending,
};

pub const HORDE: Variant =
    Variant { start, doubles_from_first_rank: true, goal, cannot_win, standing, ..UNEVEN };

fn start(setup: &mut Setup) {
    let vanguard = [Square::B5, Square::C5, Square::F5, Square::G5].map(Square::to_set);
    setup.board.clear(setup.board.by_color(White));
    for squares in RANKS[..4].iter().chain(&vanguard) {
        setup.board.toggle(Piece { color: White, role: Role::Pawn }, *squares);
    }
}

fn goal(position: &Position) -> Option<Ending> {
    position.pieces(White).is_empty().then_some(Outcome::win(Black, Reason::NoPieces))
}

/// The start counts as level.
fn standing(position: &Position, color: Color) -> i32 {
    usual_standing(position, color) + if color == White { 300 } else { 0 }
}

fn cannot_win(position: &Position, color: Color) -> bool {
    (color == White && !can_mate(position.board())) || is_fortress(position)
}

/// Whether every move of Black's stalemates White.
fn is_fortress(position: &Position) -> bool {
    let stalemates = |&mv: &_| {
        let after = position.after_unchecked(mv);
        after.pieces(White).any() && !after.has_moves()
    };
    position.turn() == Black
        && position.has_moves()
        && position.legal_moves().iter().all(stalemates)
}

/// Black's pieces, which may hem their own king in. A pawn can become any of the others.
struct Blockers {
    all: u32,
    pawns: u32,
    knights: u32,
    rooks: u32,
    /// Bishops on the colour of White's bishops, and on the other.
    same: u32,
    other: u32,
}

/// Whether White's pieces can mate with Black's help.
fn can_mate(board: &Board) -> bool {
    let own = |role| board.pieces(White, role).len();
    let bishops = board.pieces(White, Role::Bishop);
    let shade = if bishops.intersects(DARK_SQUARES) { DARK_SQUARES } else { !DARK_SQUARES };
    let count = |role, squares: Bitboard| (board.pieces(Black, role) & squares).len();
    let [pawns, knights, rooks, queens] =
        [Role::Pawn, Role::Knight, Role::Rook, Role::Queen].map(|role| count(role, Bitboard::FULL));
    let (same, other) = (count(Role::Bishop, shade), count(Role::Bishop, !shade));
    let all = pawns + knights + rooks + queens + same + other;
    let blockers = Blockers { all, pawns, knights, rooks, same, other };

    // A third bishop of one colour covers nothing more.
    let bishops = [shade, !shade].map(|it| (bishops & it).len().min(2));
    match (own(Role::Pawn), own(Role::Queen), own(Role::Rook), own(Role::Knight), bishops) {
        (0, 0, 0, 0, [0, 0]) => false,
        (1, 0, 0, 0, [0, 0]) => blockers.help_queen() || blockers.help_knight(),
        (0, 1, 0, 0, [0, 0]) => blockers.help_queen(),
        (0, 0, 1, 0, [0, 0]) => blockers.help_rook(),
        (0, 0, 0, 1, [0, 0]) => blockers.help_knight(),
        (0, 0, 0, 0, [1, 0]) => pawns + other >= 2,
        (0, 0, 0, 0, [2, 0]) => pawns + other + knights >= 2,
        (0, 0, 0, 0, [1, 1]) => pawns + same + other > 0 || (knights > 0 && rooks + queens > 0),
        (0, 0, 0, 1, [1, 0]) => pawns + other > 0 || all - same >= 2,
        (0, 0, 0, 2, [0, 0]) => pawns + knights + same + other > 0,
        (0, 0, 1, 0, [1, 0]) => all > same,
        // Black needs a move to spare.
        (0, 0, 0, 1, [2, 0]) => all > 0,
        _ => true,
    }
}

impl Blockers {
    /// The king's way out of the corner is shut by a piece that cannot take the queen.
    fn help_queen(&self) -> bool {
        self.pawns + self.rooks > 0 || self.same.max(self.other) >= 2
    }

    /// Two pieces shut the next line, and neither can step into the check.
    fn help_rook(&self) -> bool {
        self.pawns + self.rooks.min(1) + self.knights.min(1) >= 2
    }

    /// Three pieces smother the king, and none can take the knight.
    fn help_knight(&self) -> bool {
        let bishops = self.same + self.other;
        let fitting = self.pawns + self.knights + self.rooks.min(1) + bishops.min(1);
        let is_varied = [self.same, self.other].iter().all(|&it| it < 2 || self.all - it >= 2);
        self.all >= 3 && fitting >= 2 && is_varied
    }
}
