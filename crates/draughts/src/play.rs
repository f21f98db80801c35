//! Listing, counting and playing a position's moves.

use core::{marker::PhantomData, ops::ControlFlow};

use boardgeom::{Set64, Set128};
use game_core::cpu::Avx2;
use game_core::{Color, Outcome, Position as _, hash_words};

use crate::counters::Counters;
use crate::dispatch::{Form, with_spec};
use crate::geometry::{Bits, Layout, Lines};
use crate::movegen::{Dynamic, Fixed, Generator, Pieces, Set, Spec, Step};
use crate::moves::{EIGHT, MoveBuffer, TEN};
use crate::position::Extension;
use crate::{Goal, Move, MoveList, Position, Reason, Refusal, Rules};

impl Position {
    /// Whether the side to move can capture, and therefore must.
    ///
    /// ```
    /// let position: draughts::Position = "W:W32,50:B28".parse()?;
    /// assert!(position.must_capture());
    /// assert_eq!((position.captures().len(), position.quiet_moves().len()), (1, 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn must_capture(&self) -> bool {
        with_spec!(all self, |spec| self.generator(spec).is_some_and(Generator::can_capture))
    }

    /// The legal captures.
    pub fn captures(&self) -> MoveList {
        if self.must_capture() { self.legal_moves() } else { MoveList::new() }
    }

    /// The legal moves that take nothing. There are none while a capture is possible.
    pub fn quiet_moves(&self) -> MoveList {
        if self.must_capture() { MoveList::new() } else { self.legal_moves() }
    }

    /// Whether a legal move crowns a man.
    ///
    /// ```
    /// # use draughts::{Position, prelude::*};
    /// let position: Position = "W:W6,32:B20".parse()?;
    /// assert!(position.crowns(position.read_move("6-1")?));
    /// assert!(!position.crowns(position.read_move("32-28")?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn crowns(&self, mv: Move) -> bool {
        !self.is_king(mv.from()) && self.would_crown(mv.step())
    }

    /// The position after passing the turn, for null-move pruning or to find a threat. No rule
    /// allows a pass, and it is refused where a capture is compulsory, as it is in check in chess.
    ///
    /// ```
    /// # use draughts::Position;
    /// let position: Position = "W:W28,32,37:B23".parse()?;
    /// assert!(position.after_null_move().is_err()); // White must take on 23.
    ///
    /// let position: Position = "W:W28:B19,23".parse()?;
    /// assert!(position.after_null_move()?.must_capture()); // Black threatens 23x32.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn after_null_move(&self) -> Result<Self, Refusal> {
        if self.is_won_by_crowning() {
            return Err(Refusal::AlreadyCrowned);
        }
        let Pieces { own, enemy, kings } = self.sets();
        let passed = self.with_next(Pieces { own: enemy, enemy: own, kings });
        self.require_capture().map_or(Ok(passed), Err)
    }

    #[inline(always)]
    fn would_crown<Set: Bits>(&self, step: Step<Set>) -> bool {
        // Testing the move first spares a quiet one the arithmetic.
        let in_passing = step.2.any() && self.row().movement.crowns_in_passing;
        self.geometry().masks().crowns(self.turn, in_passing, step)
    }

    #[inline(never)]
    fn play_by_row(&mut self, mv: Move) {
        // One test here spares one for each use of the row and of the high bits.
        assert!(self.extension.is_some(), "only a classic variant lacks the extension");
        let (from, to, captured) = mv.step();
        *self = if self.form.is_wide() {
            self.with_next(self.sets().after(mv.step(), self.would_crown(mv.step())))
        } else {
            let step = (from, to, Set64::narrow(captured));
            self.with_next(self.words.after(step, self.would_crown(step)))
        };
    }

    #[inline(always)]
    fn generator<S: Spec>(&self, spec: S) -> Option<Generator<S>> {
        Generator::unless_over(spec, self.sets().map(Set::<S>::narrow))
    }

    #[inline(always)]
    fn count<S: Spec>(&self, spec: S) -> u32 {
        let Some(generator) = self.generator(spec) else { return 0 };
        generator.count()
    }

    /// Each form has a function of its own, as in [`visit_children`](Self::visit_children). Lanes
    /// hold one word, so a wide board only gets the newer scalar instructions.
    #[inline(never)]
    fn count_replies_as<S: Spec>(&self, spec: S) -> u64 {
        let Some(avx2) = Avx2::detect() else { return self.count_replies_portably(spec) };
        avx2.run(
            #[inline(always)]
            move || {
                let Some(generator) = self.generator(spec) else { return 0 };
                if const { matches!(S::Lines::LAYOUT, Layout::WideDark) } {
                    generator.count_replies()
                } else {
                    generator.count_replies_in_lanes(avx2)
                }
            },
        )
    }

    #[inline(never)]
    fn count_replies_portably<S: Spec>(&self, spec: S) -> u64 {
        self.generator(spec).map_or(0, Generator::count_replies)
    }

    /// For the forms that are not inlined.
    #[inline(never)]
    fn count_replies_by_row(&self) -> u64 {
        let replies = |&mv| u64::from(self.after_unchecked(mv).count_by_row());
        self.legal_moves().iter().map(replies).sum()
    }

    #[inline]
    fn dispatch_children<B>(
        &self,
        visit: impl FnMut(Move, &Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        with_spec!(
            inlined self,
            |FORM, spec| self.visit_children::<_, { FORM as u8 }, B>(spec, visit),
            else self.visit_listed_children(visit)
        )
    }

    /// Each form has a function of its own, so that it does not pay for the others' preparations.
    #[inline(never)]
    fn visit_children<S: Spec, const FORM: u8, B>(
        &self,
        spec: S,
        mut visit: impl FnMut(Move, &Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        // These constants let the compiler choose a child's generator too.
        let form = match const { Form::INLINED[FORM as usize] } {
            Form::Brazilian if self.form == Form::BrazilianCbd => Form::BrazilianCbd,
            form => form,
        };
        let extension = (!S::IS_PLAIN).then_some(Extension::new(self.row()));
        let parent = Self { extension, form, turn: S::SIDE, ..*self };
        let Some(generator) = self.generator(spec) else { return ControlFlow::Continue(()) };
        generator.generate(
            #[inline(always)]
            |step, pieces| visit(move_of(spec, step), &parent.with_next(pieces)),
        )
    }

    /// For the forms that are not inlined.
    #[inline(never)]
    fn visit_listed_children<B>(
        &self,
        mut visit: impl FnMut(Move, &Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.legal_moves().iter().try_for_each(|&mv| visit(mv, &self.after_unchecked(mv)))
    }

    fn outcome_without_moves(&self) -> Outcome<Color, Reason> {
        if self.is_won_by_crowning() {
            let winner = if self.kings(!self.turn).any() { !self.turn } else { self.turn };
            return Outcome::win(winner, Reason::FirstKing);
        }
        let winner = match self.row().goal {
            Goal::LastToMove | Goal::FirstKing => !self.turn,
            Goal::FirstWithoutMove => self.turn,
        };
        let reason = if self.sets().own.is_empty() { Reason::NoPieces } else { Reason::Blocked };
        Outcome::win(winner, reason)
    }

    fn write_moves(&self, moves: &mut MoveBuffer) {
        with_spec!(all self, |spec| self.list_moves(spec, moves));
    }

    fn lists(&self, mv: Move) -> bool {
        let mut moves = MoveBuffer::default();
        self.write_moves(&mut moves);
        moves.as_slice().contains(&mv)
    }

    #[inline(never)]
    fn list_moves<S: Spec>(&self, spec: S, moves: &mut MoveBuffer) {
        let Some(generator) = self.generator(spec) else { return };
        let _ = generator.generate::<()>(
            #[inline(always)]
            |step, _| {
                moves.push(move_of(spec, step));
                ControlFlow::Continue(())
            },
        );
    }

    /// For the forms that are not inlined.
    fn count_by_row(&self) -> u32 {
        with_spec!(outlined self, |spec| self.count(spec))
    }
}

/// The classic variants are those with a plain spec.
#[inline(always)]
fn move_of<S: Spec>(spec: S, (from, to, captured): Step<Set<S>>) -> Move {
    Move::from_step(spec.board(), (from, to, captured.widen()), S::IS_PLAIN)
}

impl game_core::Position for Position {
    type Side = Color;
    type Move = Move;
    type MoveList = MoveList;
    type Rules = Rules;
    type Reason = Reason;
    type Refusal = Refusal;

    fn initial(rules: Rules) -> Self {
        let (row, turn) = (rules.row(), rules.row().first_to_move);
        let pieces = Pieces { own: row.start(turn), enemy: row.start(!turn), kings: Set128::EMPTY };
        Self::new(rules, pieces, turn, Counters::NONE)
    }

    #[inline]
    fn rules(&self) -> Rules {
        Rules::of(self.row())
    }

    #[inline]
    fn turn(&self) -> Color {
        self.turn
    }

    #[inline]
    fn for_each_move<B>(&self, mut visit: impl FnMut(Move) -> ControlFlow<B>) -> ControlFlow<B> {
        if cfg!(debug_assertions) {
            return self.try_for_each_child(|mv, _| visit(mv));
        }
        with_spec!(
            classic self,
            |FORM, spec| self.visit_children::<_, { FORM as u8 }, B>(spec, |mv, _| visit(mv)),
            else self.legal_moves().iter().try_for_each(|&mv| visit(mv))
        )
    }

    #[cfg(not(debug_assertions))]
    #[inline]
    fn try_for_each_child<B>(
        &self,
        visit: impl FnMut(Move, &Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.dispatch_children(visit)
    }

    // A debug build compiles the generator once for all visitors, and not once for each.
    #[cfg(debug_assertions)]
    fn try_for_each_child<B>(
        &self,
        mut visit: impl FnMut(Move, &Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        #[inline(never)]
        fn run(parent: &Position, visit: &mut dyn FnMut(Move, &Position) -> ControlFlow<()>) {
            let _ = parent.dispatch_children(visit);
        }
        let mut result = ControlFlow::Continue(());
        run(self, &mut |mv, child| {
            visit(mv, child).map_break(|it| result = ControlFlow::Break(it))
        });
        result
    }

    fn legal_moves(&self) -> MoveList {
        let mut moves = MoveBuffer::default();
        self.write_moves(&mut moves);
        MoveList::from_slice(moves.as_slice())
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count_moves(&self) -> usize {
        with_spec!(inlined self, |_FORM, spec| self.count(spec), else self.count_by_row()) as usize
    }

    fn count_replies(&self) -> u64 {
        with_spec!(
            inlined self,
            |_FORM, spec| self.count_replies_as(spec),
            else self.count_replies_by_row()
        )
    }

    fn is_legal(&self, mv: Move) -> bool {
        let (from, to, captured) = mv.step();
        if captured.any() {
            return self.sets().own.contains(from) && self.lists(mv);
        }
        mv.board() == self.geometry()
            && with_spec!(all self, |spec| self.generator(spec).is_some_and(|it| it.can_step(from, to)))
    }

    fn has_moves(&self) -> bool {
        with_spec!(all self, |spec| self.generator(spec).is_some_and(Generator::can_move))
    }

    #[inline]
    fn check_move(&self, mv: Move) -> Result<(), Refusal> {
        if self.is_legal(mv) { Ok(()) } else { Err(self.refuse_move(mv)) }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn play_unchecked(&mut self, mv: Move) {
        if !self.form.is_classic() {
            return self.play_by_row(mv);
        }
        let masks = if self.form == Form::International { TEN.masks() } else { EIGHT.masks() };
        let (from, to, captured) = mv.step();
        let step = (from, to, Set64::narrow(captured));
        let crowns = masks.crowns(self.turn, self.form == Form::Russian && mv.is_capture(), step);
        *self = Self { extension: None, ..self.with_next(self.words.after(step, crowns)) };
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome<Color, Reason>> {
        (!self.has_moves()).then(|| self.outcome_without_moves())
    }

    #[inline]
    fn hash64(&self) -> u64 {
        let Pieces { own, enemy, kings } = self.words;
        let rest = match self.extension.map(|it| it.overflow.map(u64::from)) {
            Some(high) => high.own << 41 | high.enemy << 21 | high.kings << 1,
            None => (self.form as u64) << 1,
        };
        hash_words([own.0, enemy.0, kings.0, rest | self.turn as u64])
    }

    #[cfg(feature = "serde")]
    fn deserialize_moves<'de, D: serde::Deserializer<'de>>(
        &self,
        deserializer: D,
    ) -> Result<alloc::vec::Vec<Move>, D::Error> {
        crate::storage::read_moves(self, deserializer)
    }
}
