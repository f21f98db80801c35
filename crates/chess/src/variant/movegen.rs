//! Chess's generator under a variant's laws, with the moves that the variant bars or adds.

use core::{convert::Infallible, ops::ControlFlow::Continue};

use arrayvec::ArrayVec;
use game_core::{Color, ListWriter, Named, Position as _, cpu::accelerated};

use super::{KingSafety, Position, Variant, refusal::BACK_RANKS};
use crate::{
    Bitboard, Move, Promotion, Role, Selection, Square, attacks,
    castling::Castling,
    chesslike::Laws,
    movegen::{
        Axes, Checks, Count, Moves, PawnStep, Sink, generate_under, list::List, sinks::Unbroken,
    },
};

/// The moves of a position.
///
/// With `n` pieces a side has at most `27n` moves on the board, and at most 16 to each of the other
/// `64 - n` squares, with 96 more by choices of promotion and 2 by castling. It has at most five
/// drops on each of those squares. All that never passes 892, and the generator needs room for
/// eight more.
pub type MoveList = ArrayVec<Move, CAPACITY>;

const CAPACITY: usize = 900;

/// Lists all the moves, or the captures, as if the goal were not reached.
pub fn list_but_for_goal(position: &Position, wanted: Selection) -> MoveList {
    ListWriter::new_list(
        #[inline(always)]
        |writer| {
            let mut list = List { rules: position.chess.rules, writer };
            generate(position, position.chess.turn, wanted, &mut list);
        },
    )
}

#[inline(always)]
pub fn list(position: &Position, wanted: Selection) -> MoveList {
    const NONE: Selection = Selection::CAPTURES.with_origins(Bitboard::EMPTY);
    list_but_for_goal(position, if position.goal().is_some() { NONE } else { wanted })
}

#[inline(always)]
pub fn count(position: &Position) -> usize {
    if position.goal().is_some() { 0 } else { count_but_for_goal(position) }
}

#[inline(never)]
pub fn count_but_for_goal(position: &Position) -> usize {
    let is_plain = position.variant.is_as_safe_as_chess();
    accelerated(
        #[inline(always)]
        || {
            let mut count = Count(0);
            match position.chess.turn {
                Color::White if is_plain => count_plain(position, Color::White, &mut count),
                Color::Black if is_plain => count_plain(position, Color::Black, &mut count),
                us => generate(position, us, Selection::ALL, &mut count),
            }
            count.0 as usize
        },
    )
}

/// What [`generate`] comes to where moves are as safe as in chess.
#[inline(always)]
fn count_plain(position: &Position, us: Color, count: &mut Count) {
    let Variant { doubles_from_first_rank, has_drops, .. } = *position.variant;
    let laws = Laws { doubles_from_first_rank, ..Laws::CHESS };
    let Continue(answers) = generate_under(laws, &position.chess, us, Selection::ALL, count);
    if has_drops {
        Sieve { position, is_needed: false, checks: None, sink: count }.drops(us, answers);
    }
}

/// Where only a goal sets the moves apart from chess's, chess counts them, which is quicker.
pub fn count_replies(parent: &Position) -> u64 {
    let variant = parent.variant;
    let moves = parent.legal_moves();
    let is_chess = variant.is_as_safe_as_chess()
        && !(variant.has_drops || variant.doubles_from_first_rank || moves.is_empty());
    let mut replies = if is_chess { parent.chess.count_replies() } else { 0 };
    for &mv in &moves {
        let mut child = *parent;
        match parent.chess.turn {
            Color::White => child.make(Color::White, mv),
            Color::Black => child.make(Color::Black, mv),
        }
        match (is_chess, child.goal().is_some()) {
            (false, false) => replies += count_but_for_goal(&child) as u64,
            (true, true) => replies -= parent.chess.after_unchecked(mv).count_moves() as u64,
            _ => {}
        }
    }
    replies
}

/// A sink for the moves that chess does not have.
trait Collector: Sink<Break = Infallible> {
    fn length(&self) -> usize;
    fn push(&mut self, mv: Move);
    fn drops(&mut self, on_a1: Move, targets: Bitboard);
}

impl Collector for Count {
    #[inline(always)]
    fn length(&self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    fn push(&mut self, _: Move) {
        self.0 += 1;
    }

    #[inline(always)]
    fn drops(&mut self, _: Move, targets: Bitboard) {
        self.0 += targets.len();
    }
}

impl Collector for List<'_, '_, CAPACITY> {
    #[inline(always)]
    fn length(&self) -> usize {
        self.writer.length()
    }

    #[inline(always)]
    fn push(&mut self, mv: Move) {
        self.writer.append([mv], 1);
    }

    #[inline(always)]
    fn drops(&mut self, on_a1: Move, targets: Bitboard) {
        List::drops(self, on_a1, targets);
    }
}

/// `wanted` is all the moves, or the captures.
#[inline(always)]
fn generate(position: &Position, us: Color, wanted: Selection, sink: &mut impl Collector) {
    let (variant, board) = (position.variant, position.board());
    let mut round = if variant.has_two_rounds() {
        Selection::CAPTURES.with_origins(wanted.origins)
    } else {
        wanted
    };
    loop {
        let mut sieve = Sieve::new(position, round, sink);
        let laws = position.laws(round.captures);
        let Continue(answers) = generate_under(laws, &position.chess, us, round, &mut sieve);
        for king in Square::all_in(board.pieces(us, Role::King).without_first() & round.origins) {
            let Continue(()) =
                sieve.piece(Role::King, king, attacks::king(king) & round.targets(board, us));
        }
        if round.others && variant.has_drops {
            sieve.drops(us, answers);
        }
        if round.others || !wanted.others || (variant.must_capture && sink.length() > 0) {
            return;
        }
        round = Selection::QUIET;
    }
}

/// Passes on the moves whose [effects](Position::judge_effects) are allowed.
struct Sieve<'a, S> {
    position: &'a Position,
    /// Whether any may be refused.
    is_needed: bool,
    /// Where the only refusal is of a check, this finds it for whole sets.
    checks: Option<Checks<'a, ()>>,
    sink: &'a mut S,
}

impl<'a, S: Collector> Sieve<'a, S> {
    #[inline(always)]
    fn new(position: &'a Position, round: Selection, sink: &'a mut S) -> Self {
        let (variant, chess) = (position.variant, &position.chess);
        let bars_checks =
            variant.king_safety == KingSafety::Both && chess.board.has_king(!chess.turn);
        let is_needed = bars_checks || (variant.blast.is_some() && round.captures);
        let checks = (bars_checks && variant.blast.is_none()).then(|| Checks::new(chess, ()));
        Self { position, is_needed, checks, sink }
    }

    #[inline(always)]
    fn allowed(&self, role: Role, from: Square, mut targets: Bitboard) -> Bitboard {
        match &self.checks {
            _ if !self.is_needed => {}
            Some(checks) => targets -= checks.squares(role, from),
            None => {
                for to in Square::all_in(targets) {
                    if !is_allowed(self.position, Move::new(from, to)) {
                        targets -= to.to_set();
                    }
                }
            }
        }
        targets
    }

    #[inline(always)]
    fn offer(&mut self, mv: Move) {
        if !self.is_needed || is_allowed(self.position, mv) {
            self.sink.push(mv);
        }
    }

    #[inline(always)]
    fn one_by_one(&mut self) -> impl Sink<Break = Infallible> {
        let rules = self.position.chess.rules;
        let visit = |mv| {
            self.offer(mv);
            Continue(())
        };
        Moves { rules, visit }
    }

    #[inline(always)]
    fn drops(&mut self, us: Color, answers: Bitboard) {
        let squares = answers - self.position.board().occupied();
        for &role in Role::ALL.iter().filter(|&&role| self.position.pocket(us, role) > 0) {
            let targets = if role == Role::Pawn { squares - BACK_RANKS } else { squares };
            if self.is_needed {
                Square::all_in(targets)
                    .filter_map(|to| Move::dropping(role, to))
                    .for_each(|mv| self.offer(mv));
            } else if let Some(on_a1) = Move::dropping(role, Square::A1) {
                self.sink.drops(on_a1, targets);
            }
        }
    }
}

#[inline(never)]
fn is_allowed(position: &Position, mv: Move) -> bool {
    position.judge_effects(mv).is_ok()
}

impl<S: Collector> Sink for Sieve<'_, S> {
    type Break = Infallible;

    #[inline(always)]
    fn piece(&mut self, role: Role, from: Square, targets: Bitboard) -> Unbroken {
        self.sink.piece(role, from, self.allowed(role, from, targets))
    }

    #[inline(always)]
    fn slider(&mut self, axes: Axes, role: Role, from: Square, targets: Bitboard) -> Unbroken {
        self.sink.slider(axes, role, from, self.allowed(role, from, targets))
    }

    #[inline(always)]
    fn pawns(&mut self, step: PawnStep, targets: Bitboard) -> Unbroken {
        if self.is_needed {
            self.one_by_one().pawns(step, targets)
        } else {
            self.sink.pawns(step, targets)
        }
    }

    #[inline(always)]
    fn pushes(&mut self, offset: i32, singles: Bitboard, doubles: Bitboard) -> Unbroken {
        match self.is_needed {
            true => self.one_by_one().pushes(offset, singles, doubles),
            false => self.sink.pushes(offset, singles, doubles),
        }
    }

    #[inline(always)]
    fn promotions(&mut self, step: PawnStep, targets: Bitboard) -> Unbroken {
        if self.position.variant.king_safety == KingSafety::Neither {
            for to in Square::all_in(targets) {
                self.offer(Move::promoting(to.offset(-step.offset), to, Promotion::King));
            }
        }
        self.one_by_one().promotions(step, targets)
    }

    #[inline(always)]
    fn en_passant(&mut self, takers: Bitboard, target: Square) -> Unbroken {
        self.one_by_one().en_passant(takers, target)
    }

    #[inline(always)]
    fn castling(&mut self, castling: Castling) -> Unbroken {
        self.one_by_one().castling(castling)
    }
}
