//! Counting our moves in four children of one position, a direction at a time.
//!
//! No two pieces reach one square from the same direction, so the moves of all the sliders are the
//! sizes of eight sets.

use game_core::{
    Color,
    cpu::{Avx2, Lanes},
};

use super::sets::{
    FALLING, FILE, RANK, RISING, Slides, king_steps, knight_leaps, lines_through, step,
};
use crate::{
    Bitboard, Position, Role, Square, attacks,
    castling::Castling,
    regions::{back_rank, own_rank},
};

/// Our pieces are those of the parent that are still among `ours`.
pub struct Siblings<'a> {
    avx2: Avx2,
    parent: &'a Position,
    us: Color,
    ours: Lanes,
    theirs: Lanes,
    their_diagonal: Lanes,
    their_straight: Lanes,
    /// The square that a pawn has passed with its double step.
    passed: Lanes,
    /// What they attack, as far as is known yet.
    guarded: Lanes,
    /// Among our pieces, those that are pinned, as far as is known yet.
    pinned: Lanes,
    /// Two neighbours that together shield our king on its rank. En passant would remove both.
    paired: Lanes,
    /// Not zero where the count may be wrong.
    irregular: Lanes,
}

impl<'a> Siblings<'a> {
    /// The positions after four packed moves. Zero is a pass.
    #[inline(always)]
    pub fn new(avx2: Avx2, parent: &'a Position, packed: Lanes, us: Color) -> Self {
        let (board, one) = (&parent.board, !packed.where_zero() & 1);
        let (theirs, king) = (board.by_color(!us), board.king(!us));
        let (from, to) = (one << (packed & 63), one << (packed >> 6 & 63));
        let landed = |set: Bitboard| to & !(from & (set & theirs).0).where_zero();
        let moved = |set: Bitboard| !from & (set & theirs).0 | landed(set);

        let en_passant = parent.en_passant.map_or(Bitboard::EMPTY, Square::to_set);
        let promotes_or_takes_en_passant = landed(board.pawns) & (back_rank(us) | en_passant).0;
        let castles = landed(king.to_set()) & !(attacks::king(king) - theirs).0;
        let pushed_twice = landed(board.pawns & own_rank(us, 6)) & own_rank(us, 4).0;

        let (pawns, captures) = (moved(board.pawns), attacks::pawn_shifts(!us));
        let mut guarded = step(captures.rising, pawns) | step(captures.falling, pawns);
        guarded = guarded | king_steps(moved(king.to_set()));
        if board.knights.intersects(theirs) {
            guarded = guarded | knight_leaps(moved(board.knights));
        }
        Self {
            avx2,
            parent,
            us,
            ours: !to & board.by_color(us).0,
            theirs: !from & theirs.0 | to,
            their_diagonal: moved(board.diagonal),
            their_straight: moved(board.straight),
            passed: step(attacks::pawn_shifts(us).forward, pushed_twice),
            guarded,
            pinned: Lanes::splat(avx2, 0),
            paired: Lanes::splat(avx2, 0),
            irregular: promotes_or_takes_en_passant | castles,
        }
    }

    /// The number of our moves in each child, and a mark on those for which it may be wrong.
    #[inline(always)]
    pub fn count(mut self) -> (Lanes, Lanes) {
        let (board, mut moves) = (&self.parent.board, Lanes::splat(self.avx2, 0));
        if board.straight.any() {
            moves = moves + self.along(RANK, board.straight, self.their_straight);
            moves = moves + self.along(FILE, board.straight, self.their_straight);
        }
        if board.diagonal.any() {
            moves = moves + self.along(RISING, board.diagonal, self.their_diagonal);
            moves = moves + self.along(FALLING, board.diagonal, self.their_diagonal);
        }
        moves = moves + self.king() + self.knights() + self.pawns();
        (moves, self.irregular | self.pinned & self.ours & (board.diagonal | board.straight).0)
    }

    #[inline(always)]
    fn empty(&self) -> Lanes {
        !(self.ours | self.theirs)
    }

    /// Counts our sliders' moves on one axis, and notes what theirs guard and pin on it.
    #[inline(always)]
    fn along(&mut self, axis: usize, sliders: Bitboard, their_sliders: Lanes) -> Lanes {
        let slides = Slides::new(self.avx2, [axis; 4], self.empty());
        let king = self.parent.king(self.us);
        let (line, king) = (lines_through(king)[axis].0, king.to_set().0);
        let (above, below) = (line & !(king | (king - 1)), line & (king - 1));
        // Our king looks outwards with their sliders, in place of those that face away from it.
        let up = slides.up(their_sliders & !above | king);
        let down = slides.down(their_sliders & !below | king);
        self.guarded = self.guarded | up & !above | down & !below;
        self.pinned = self.pinned | up & down & line;
        if axis == RANK {
            self.paired = (up & down >> 1 | down & up << 1) & line;
        }

        let ours = self.ours & sliders.0;
        (slides.up(ours) & !self.ours).count_ones() + (slides.down(ours) & !self.ours).count_ones()
    }

    #[inline(always)]
    fn king(&mut self) -> Lanes {
        let (king, home) = (self.parent.king(self.us), back_rank(self.us));
        self.irregular = self.irregular | self.guarded & king.to_set().0;
        let mut moves = (!(self.ours | self.guarded) & attacks::king(king).0).count_ones();
        for rook in Square::all_in(self.parent.castling_rooks & home) {
            let castling = Castling { king, rook };
            let hindrances = !self.empty() & castling.way().0
                | self.guarded & castling.king_path().0
                | self.theirs & rook.to_set().0;
            moves = moves + (hindrances.where_zero() & 1);
            // In Chess960 the rook may be what shields the king's target.
            self.irregular = self.irregular | self.their_straight & home.0;
        }
        moves
    }

    #[inline(always)]
    fn knights(&self) -> Lanes {
        let mut moves = Lanes::splat(self.avx2, 0);
        for from in Square::all_in(self.parent.board.pieces(self.us, Role::Knight)) {
            let is_stuck = (self.ours & !self.pinned & from.to_set().0).where_zero();
            moves = moves + (!(self.ours | is_stuck) & attacks::knight(from).0).count_ones();
        }
        moves
    }

    #[inline(always)]
    fn pawns(&self) -> Lanes {
        let (us, all) = (self.us, self.parent.board.pieces(self.us, Role::Pawn));
        let (king, shifts) = (self.parent.king(us), attacks::pawn_shifts(us));
        // A pinned pawn keeps the one move that runs along its pin.
        let free = |axis: usize| self.ours & all.0 & !(self.pinned & !lines_through(king)[axis].0);
        let singles = step(shifts.forward, free(FILE)) & self.empty();
        let doubles = step(shifts.forward, singles & own_rank(us, 2).0) & self.empty();
        let captures = |shift, axis| {
            step(shift, free(axis)) & (self.theirs | self.passed & !step(shift, self.paired))
        };
        let (rising, falling) =
            (captures(shifts.rising, RISING), captures(shifts.falling, FALLING));
        // No push ends where a capture does.
        let moves = (singles | doubles | rising).count_ones() + falling.count_ones();
        if !all.intersects(own_rank(us, 6)) {
            return moves;
        }
        let last = back_rank(!us).0;
        let promoting = ((singles | rising) & last).count_ones() + (falling & last).count_ones();
        moves + promoting + promoting + promoting
    }
}
