//! Legal moves, straight from check and pin masks.
//!
//! There is one generator. It hands whole sets of moves to a [`Sink`], which counts them, lists
//! them or plays them. Everything is inlined into one copy for each side and sink, so the side is a
//! constant throughout.

mod checks;
pub(crate) mod list;
mod replies;
pub(crate) mod sinks;

use core::{
    hint::cold_path,
    ops::ControlFlow::{self, Continue},
};

pub(crate) use checks::Checks;
use game_core::Color;
pub(crate) use list::listed;
pub(crate) use replies::count_replies;
pub(crate) use sinks::{Children, Count, Moves};

use crate::{
    Bitboard, Board, Position, Role, Selection, Square, attacks,
    castling::Castling,
    chesslike::Laws,
    play::en_passant_takers,
    regions::{FILES, back_rank, own_rank},
};

/// How a set of pawns moves. Each pawn started `offset` squares before its target.
#[derive(Clone, Copy)]
pub(crate) struct PawnStep {
    pub offset: i32,
    pub is_capture: bool,
}

/// The two lines along which a slider moves.
#[derive(Clone, Copy)]
pub(crate) enum Axes {
    Diagonal,
    Straight,
}

/// What is done with the moves.
pub(crate) trait Sink {
    type Break;

    fn piece(&mut self, role: Role, from: Square, targets: Bitboard) -> ControlFlow<Self::Break>;
    fn pawns(&mut self, step: PawnStep, targets: Bitboard) -> ControlFlow<Self::Break>;
    fn promotions(&mut self, step: PawnStep, targets: Bitboard) -> ControlFlow<Self::Break>;
    fn en_passant(&mut self, takers: Bitboard, target: Square) -> ControlFlow<Self::Break>;
    fn castling(&mut self, castling: Castling) -> ControlFlow<Self::Break>;

    /// A piece whose targets all lie on two `axes`.
    #[inline(always)]
    fn slider(
        &mut self,
        _axes: Axes,
        role: Role,
        from: Square,
        targets: Bitboard,
    ) -> ControlFlow<Self::Break> {
        self.piece(role, from, targets)
    }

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
    pub fn against(board: &Board, us: Color, sanctuary: Bitboard) -> Self {
        if (board.pieces(us, Role::King) - sanctuary).is_empty() {
            cold_path();
            return Self { checkers: Bitboard::EMPTY, shields: Bitboard::EMPTY };
        }
        let king = board.king(us);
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

/// Generates with the side to move as a constant.
#[inline(always)]
pub(crate) fn generate_for_mover<S: Sink>(
    position: &Position,
    wanted: Selection,
    sink: &mut S,
) -> ControlFlow<S::Break> {
    match position.turn {
        Color::White => generate(position, Color::White, wanted, sink),
        Color::Black => generate(position, Color::Black, wanted, sink),
    }
}

/// Generates for `us`, who must be the side to move.
#[inline(always)]
pub(crate) fn generate<S: Sink>(
    position: &Position,
    us: Color,
    wanted: Selection,
    sink: &mut S,
) -> ControlFlow<S::Break> {
    generate_under(Laws::CHESS, position, us, wanted, sink).map_continue(|_| ())
}

/// The same under any laws, for one king at most. It gives the squares on which another piece would
/// answer every check.
#[inline(always)]
pub(crate) fn generate_under<S: Sink>(
    laws: Laws,
    position: &Position,
    us: Color,
    wanted: Selection,
    sink: &mut S,
) -> ControlFlow<S::Break, Bitboard> {
    let (board, sanctuary) = (&position.board, laws.sanctuary);
    let king = board.king(us);
    let Threats { checkers, shields } = Threats::against(board, us, sanctuary);
    let (origins, targets) = (wanted.origins, wanted.targets(board, us));

    if board.pieces(us, Role::King).intersects(origins) {
        let steps = attacks::king(king) & targets;
        let mut rooks = position.castling_rooks & back_rank(us);
        if !wanted.others || checkers.any() {
            rooks = Bitboard::EMPTY;
        } else if rooks.any() {
            // Mostly the king cannot even see its rooks.
            rooks &= attacks::rook(king, board.occupied());
        }
        if (steps | rooks).any() {
            let guarded = match sanctuary {
                Bitboard::FULL => Bitboard::EMPTY,
                _ => guarded_around(board, us, king) - sanctuary,
            };
            sink.piece(Role::King, king, steps - guarded)?;
            for rook in Square::all_in(rooks) {
                let castling = Castling { king, rook };
                let to = castling.to_move(position.rules).to();
                let is_open = match sanctuary {
                    _ if !to.is_in(wanted.destinations) => false,
                    Bitboard::EMPTY => is_open(board, us, castling, guarded),
                    _ => position.judge_castling(sanctuary, castling).is_ok(),
                };
                if is_open {
                    sink.castling(castling)?;
                }
            }
        }
    }
    let mut answers = Bitboard::FULL;
    if checkers.any() {
        cold_path();
        answers = match checkers.has_many() {
            true => Bitboard::EMPTY,
            false => attacks::between(king, Square::first_of(checkers)) | checkers,
        };
    }
    if let Some(target) = position.en_passant
        && wanted.captures
        && target.is_in(wanted.destinations)
    {
        cold_path();
        sink.en_passant(en_passant_takers(*board, us, target, sanctuary) & origins, target)?;
    }

    let movers = board.by_color(us) & origins;
    let limits = Limits { king, movers, pinned: shields & movers, targets: targets & answers };
    pawns(laws, board, us, limits, wanted.pushes(us) & answers, sink)?;
    pieces(board, limits, sink)?;
    Continue(answers)
}

/// What confines every piece but the king.
#[derive(Clone, Copy)]
struct Limits {
    king: Square,
    movers: Bitboard,
    pinned: Bitboard,
    targets: Bitboard,
}

/// The squares next to the king that the enemy attacks. Only pieces that could reach one are tried.
#[inline(always)]
fn guarded_around(board: &Board, us: Color, king: Square) -> Bitboard {
    let (theirs, around) = (board.by_color(!us), attacks::around(king));
    // The king hides nothing from a slider: it cannot step back along the line.
    let occupied = board.occupied() ^ king.to_set();
    let (shifts, pawns) = (attacks::pawn_shifts(!us), board.pawns & theirs);
    let mut guarded = shifts.rising.apply(pawns) | shifts.falling.apply(pawns);
    guarded |= attacks::any_king(board.pieces(!us, Role::King));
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

/// Whether a king that is not in check can castle. `guarded` is from [`guarded_around`].
#[inline(always)]
fn is_open(board: &Board, us: Color, castling: Castling, guarded: Bitboard) -> bool {
    let path = castling.king_path();
    if castling.way().intersects(board.occupied()) || path.intersects(guarded) {
        return false;
    }
    // In Chess960 the rook may be what shields the king's target, however near that is.
    let unsure = (path - attacks::king(castling.king)) | castling.king_target().to_set();
    let occupied = board.occupied() - castling.pieces();
    Square::all_in(unsure).all(|square| board.attackers_among(square, !us, occupied).is_empty())
}

/// Captures end on the targets of `limits`, and pushes on `stops`.
#[inline(always)]
fn pawns<S: Sink>(
    laws: Laws,
    board: &Board,
    us: Color,
    limits: Limits,
    stops: Bitboard,
    sink: &mut S,
) -> ControlFlow<S::Break> {
    let Limits { king, movers, pinned, targets } = limits;
    let (shifts, pawns) = (attacks::pawn_shifts(us), board.pawns & movers);
    let (mut pushers, mut risers, mut fallers) = (pawns, pawns, pawns);
    if pawns.intersects(pinned) {
        cold_path();
        // A pinned pawn keeps the one move that runs along its pin.
        pushers -= pinned - FILES[usize::from(king.file())];
        risers -= pinned - attacks::around(king).rising;
        fallers -= pinned - attacks::around(king).falling;
    }

    let (empty, victims) = (!board.occupied(), board.by_color(!us) & targets);
    let advanced = shifts.forward.apply_unmasked(pushers) & empty;
    let doubles = shifts.forward.apply_unmasked(advanced & own_rank(us, 2)) & empty & stops;
    let mut singles = advanced & stops;
    let mut rising = shifts.rising.apply(risers) & victims;
    let mut falling = shifts.falling.apply(fallers) & victims;

    let push = PawnStep { offset: shifts.forward.offset(), is_capture: false };
    let rise = PawnStep { offset: shifts.rising.offset(), is_capture: true };
    let fall = PawnStep { offset: shifts.falling.offset(), is_capture: true };
    if pawns.intersects(own_rank(us, 6)) {
        cold_path();
        let last = back_rank(!us);
        for (step, reached) in [(push, singles), (rise, rising), (fall, falling)] {
            sink.promotions(step, reached & last)?;
        }
        (singles, rising, falling) = (singles - last, rising - last, falling - last);
    }
    if laws.doubles_from_first_rank {
        let doubles = shifts.forward.apply_unmasked(advanced & own_rank(us, 1)) & empty & stops;
        sink.pawns(PawnStep { offset: 2 * push.offset, ..push }, doubles)?;
    }
    sink.pawns(rise, rising)?;
    sink.pawns(fall, falling)?;
    sink.pushes(push.offset, singles, doubles)
}

#[inline(always)]
fn pieces<S: Sink>(board: &Board, limits: Limits, sink: &mut S) -> ControlFlow<S::Break> {
    let Limits { king, movers, pinned, targets } = limits;
    let (free, occupied) = (movers - pinned, board.occupied());
    for from in Square::all_in(board.knights & free) {
        sink.piece(Role::Knight, from, attacks::knight(from) & targets)?;
    }
    // A queen comes twice, once for each way of moving.
    for from in Square::all_in(board.diagonal & free) {
        let role = if from.is_in(board.straight) { Role::Queen } else { Role::Bishop };
        sink.slider(Axes::Diagonal, role, from, attacks::bishop(from, occupied) & targets)?;
    }
    for from in Square::all_in(board.straight & free) {
        let role = if from.is_in(board.diagonal) { Role::Queen } else { Role::Rook };
        sink.slider(Axes::Straight, role, from, attacks::rook(from, occupied) & targets)?;
    }
    if pinned.any() {
        cold_path();
        let around = attacks::around(king);
        let sliders = (board.diagonal & around.diagonals) | (board.straight & around.straights);
        for from in Square::all_in(sliders & pinned) {
            let reach = attacks::bishop(from, occupied) | attacks::rook(from, occupied);
            sink.piece(board.role_on(from), from, reach & attacks::line(king, from) & targets)?;
        }
    }
    Continue(())
}
