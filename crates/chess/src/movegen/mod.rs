//! Legal moves, straight from check and pin masks.
//!
//! There is one generator. It hands whole sets of moves to a [`Sink`], which counts them, lists
//! them or plays them. Everything is inlined into one copy for each side and sink, so the side is a
//! constant throughout.

mod count;
mod sinks;

use core::ops::ControlFlow::{self, Continue};

pub(crate) use count::count_moves;
use game_core::Color;
pub(crate) use sinks::{Children, Moves};

use crate::{
    Bitboard, Board, Position, Role, Square, attacks,
    castling::Castling,
    play::en_passant_takers,
    regions::{FILES, back_rank, own_rank},
};

/// Which moves are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    All,
    Captures,
    Quiet,
}

/// How a set of pawns moves. Each pawn started `offset` squares before its target.
#[derive(Clone, Copy)]
pub(crate) struct PawnStep {
    pub offset: i32,
    pub is_capture: bool,
}

/// What is done with the moves.
pub(crate) trait Sink {
    type Break;

    fn piece(&mut self, role: Role, from: Square, targets: Bitboard) -> ControlFlow<Self::Break>;
    fn pawns(&mut self, step: PawnStep, targets: Bitboard) -> ControlFlow<Self::Break>;
    fn promotions(&mut self, step: PawnStep, targets: Bitboard) -> ControlFlow<Self::Break>;
    fn en_passant(&mut self, takers: Bitboard, target: Square) -> ControlFlow<Self::Break>;
    fn castling(&mut self, castling: Castling) -> ControlFlow<Self::Break>;

    /// Single and double pushes. They never share a target.
    #[inline(always)]
    fn pushes(
        &mut self,
        offset: i32,
        singles: Bitboard,
        doubles: Bitboard,
    ) -> ControlFlow<Self::Break> {
        self.pawns(PawnStep { offset, is_capture: false }, singles)?;
        self.pawns(PawnStep { offset: 2 * offset, is_capture: false }, doubles)
    }
}

/// What bears on one king.
#[derive(Clone, Copy)]
pub(crate) struct Threats {
    pub checkers: Bitboard,
    /// The pieces, of either side, that alone shield the king from a slider.
    pub shields: Bitboard,
}

impl Threats {
    #[inline(always)]
    pub fn against(board: &Board, us: Color, king: Square) -> Self {
        let (theirs, around) = (board.by_color(!us), attacks::around(king));
        let leapers =
            (attacks::knight(king) & board.knights) | (attacks::pawn(us, king) & board.pawns);
        let sliders = (around.diagonals & board.diagonal) | (around.straights & board.straight);
        let (mut checkers, mut shields) = (leapers & theirs, Bitboard::EMPTY);
        for slider in Square::all_in(sliders & theirs) {
            let blockers = attacks::between(king, slider) & board.occupied();
            if blockers.is_empty() {
                checkers |= slider.to_set();
            } else if !blockers.has_many() {
                shields |= blockers;
            }
        }
        Self { checkers, shields }
    }
}

/// Generates for `us`, who must be the side to move.
#[inline(always)]
pub(crate) fn generate<S: Sink>(
    position: &Position,
    us: Color,
    wanted: Wanted,
    sink: &mut S,
) -> ControlFlow<S::Break> {
    let board = &position.board;
    let king = board.king(us);
    let Threats { checkers, shields } = Threats::against(board, us, king);
    let mut targets = match wanted {
        Wanted::All => !board.by_color(us),
        Wanted::Captures => board.by_color(!us),
        Wanted::Quiet => !board.occupied(),
    };

    let steps = attacks::king(king) & targets;
    if steps.any() {
        sink.piece(Role::King, king, steps - guarded_around(board, us, king))?;
    }
    if checkers.has_many() {
        targets = Bitboard::EMPTY;
    } else if checkers.any() {
        targets &= attacks::between(king, Square::first_of(checkers)) | checkers;
    } else if wanted != Wanted::Captures {
        castlings(position, us, king, sink)?;
    }
    if let Some(target) = position.en_passant.filter(|_| wanted != Wanted::Quiet) {
        sink.en_passant(en_passant_takers(*board, us, target), target)?;
    }

    let limits = Limits { king, targets, pinned: shields & board.by_color(us) };
    pawns(board, us, limits, sink)?;
    pieces(board, us, limits, sink)
}

/// What confines every piece but the king.
#[derive(Clone, Copy)]
struct Limits {
    king: Square,
    targets: Bitboard,
    pinned: Bitboard,
}

/// The squares next to the king that the enemy attacks. Only pieces that could reach one are tried.
#[inline(always)]
fn guarded_around(board: &Board, us: Color, king: Square) -> Bitboard {
    let (theirs, around) = (board.by_color(!us), attacks::around(king));
    // The king hides nothing from a slider: it cannot step back along the line.
    let occupied = board.occupied() ^ king.to_set();
    let (shifts, pawns) = (attacks::pawn_shifts(!us), board.pawns & theirs);
    let mut guarded = shifts.rising.apply(pawns) | shifts.falling.apply(pawns);
    guarded |= attacks::king(board.king(!us));
    for from in Square::all_in(board.knights & theirs & around.near_knights) {
        guarded |= attacks::knight(from);
    }
    for from in Square::all_in(board.diagonal & theirs & around.near_diagonals) {
        guarded |= attacks::bishop(from, occupied);
    }
    for from in Square::all_in(board.straight & theirs & around.near_straights) {
        guarded |= attacks::rook(from, occupied);
    }
    guarded
}

#[inline(always)]
fn castlings<S: Sink>(
    position: &Position,
    us: Color,
    king: Square,
    sink: &mut S,
) -> ControlFlow<S::Break> {
    let (rights, occupied) = (position.castling_rooks & back_rank(us), position.board.occupied());
    if rights.is_empty() {
        return Continue(());
    }
    // Mostly the king cannot even see its rooks.
    for rook in Square::all_in(rights & attacks::rook(king, occupied)) {
        let castling = Castling { king, rook };
        if !castling.way().intersects(occupied) && position.attack_on_path(castling).is_none() {
            sink.castling(castling)?;
        }
    }
    Continue(())
}

#[inline(always)]
fn pawns<S: Sink>(board: &Board, us: Color, limits: Limits, sink: &mut S) -> ControlFlow<S::Break> {
    let Limits { king, targets, pinned } = limits;
    let (shifts, pawns) = (attacks::pawn_shifts(us), board.pieces(us, Role::Pawn));
    let (mut pushers, mut risers, mut fallers) = (pawns, pawns, pawns);
    if pawns.intersects(pinned) {
        // A pinned pawn keeps the one move that runs along its pin.
        pushers -= pinned - FILES[usize::from(king.file())];
        risers -= pinned - attacks::around(king).rising;
        fallers -= pinned - attacks::around(king).falling;
    }

    let (empty, victims) = (!board.occupied(), board.by_color(!us) & targets);
    let advanced = shifts.forward.apply_unmasked(pushers) & empty;
    let doubles = shifts.forward.apply_unmasked(advanced & own_rank(us, 2)) & empty & targets;
    let mut singles = advanced & targets;
    let mut rising = shifts.rising.apply(risers) & victims;
    let mut falling = shifts.falling.apply(fallers) & victims;

    let push = PawnStep { offset: shifts.forward.offset(), is_capture: false };
    let rise = PawnStep { offset: shifts.rising.offset(), is_capture: true };
    let fall = PawnStep { offset: shifts.falling.offset(), is_capture: true };
    if pawns.intersects(own_rank(us, 6)) {
        let last = back_rank(!us);
        for (step, reached) in [(push, singles), (rise, rising), (fall, falling)] {
            sink.promotions(step, reached & last)?;
        }
        (singles, rising, falling) = (singles - last, rising - last, falling - last);
    }
    sink.pawns(rise, rising)?;
    sink.pawns(fall, falling)?;
    sink.pushes(push.offset, singles, doubles)
}

#[inline(always)]
fn pieces<S: Sink>(
    board: &Board,
    us: Color,
    limits: Limits,
    sink: &mut S,
) -> ControlFlow<S::Break> {
    let Limits { king, targets, pinned } = limits;
    let (free, occupied) = (board.by_color(us) - pinned, board.occupied());
    for from in Square::all_in(board.knights & free) {
        sink.piece(Role::Knight, from, attacks::knight(from) & targets)?;
    }
    // A queen comes twice, once for each way of moving.
    for from in Square::all_in(board.diagonal & free) {
        let role = if from.is_in(board.straight) { Role::Queen } else { Role::Bishop };
        sink.piece(role, from, attacks::bishop(from, occupied) & targets)?;
    }
    for from in Square::all_in(board.straight & free) {
        let role = if from.is_in(board.diagonal) { Role::Queen } else { Role::Rook };
        sink.piece(role, from, attacks::rook(from, occupied) & targets)?;
    }
    if pinned.any() {
        let around = attacks::around(king);
        let sliders = (board.diagonal & around.diagonals) | (board.straight & around.straights);
        for from in Square::all_in(sliders & pinned) {
            let reach = attacks::bishop(from, occupied) | attacks::rook(from, occupied);
            sink.piece(board.role_on(from), from, reach & attacks::line(king, from) & targets)?;
        }
    }
    Continue(())
}
