//! The move generator: one piece of code, compiled for each variant and side.
//!
//! Quiet moves and the short captures of men are found for all pieces at once. Only longer
//! captures, and those of kings, need a search.

mod count;
mod found;
mod search;
mod visitor;

use core::ops::ControlFlow;

use boardgeom::Set64;
use found::Groups;
use game_core::{Color, Named};
pub use visitor::Moves;
use visitor::{Children, Visitor};

use crate::geometry::{
    DIRECTIONS, Direction, NORTH_EAST, NORTH_WEST, forwards, opposite, sight, step, step_back,
    step_point,
};
use crate::position::Counters;
use crate::{Move, Position, Rules};

/// Evaluates `$body` with the [`Generator`] for a position's variant and side to move.
macro_rules! with_generator {
    ($position:expr, |$generator:ident| $body:expr) => {
        with_generator!(
            $position, $generator, $body, International Brazilian Russian English BrazilianCbd
        )
    };
    ($position:expr, $generator:ident, $body:expr, $($rules:ident)+) => {
        match ($position.rules, $position.turn) {$(
            (Rules::$rules, Color::White) => {
                let $generator =
                    $crate::movegen::Generator::<{ Rules::$rules as usize }, true>::new($position);
                $body
            }
            (Rules::$rules, Color::Black) => {
                let $generator =
                    $crate::movegen::Generator::<{ Rules::$rules as usize }, false>::new($position);
                $body
            }
        )+}
    };
}
pub(crate) use with_generator;

/// A set for each direction.
type ByDirection = [Set64; 4];

/// A set for each of the two diagonals.
type ByDiagonal = [Set64; 2];

#[inline(always)]
fn union([first, second, third, fourth]: ByDirection) -> Set64 {
    first | second | third | fourth
}

#[inline(always)]
fn each_direction(set: impl Fn(Direction) -> Set64) -> ByDirection {
    [set(0), set(1), set(2), set(3)]
}

/// A position whose variant and side to move are known at compile time.
#[derive(Clone, Copy)]
pub struct Generator<const VARIANT: usize, const WHITE: bool> {
    own: Set64,
    enemy: Set64,
    kings: Set64,
}

impl<const VARIANT: usize, const WHITE: bool> Generator<VARIANT, WHITE> {
    const RULES: Rules = Rules::ALL[VARIANT];
    const SIDE: Color = if WHITE { Color::White } else { Color::Black };
    const SQUARES: Set64 = Self::RULES.board().all();
    const FORWARDS: [Direction; 2] = forwards(Self::SIDE);
    const LAST_ROW: Set64 = Self::RULES.board().geometry().crowning_row[Self::SIDE as usize];
    /// Where a man that lands in a capture may have to go on as a king.
    const CROWNS_IN_PASSING: Set64 =
        if Self::RULES.crowns_in_passing() { Self::LAST_ROW } else { Set64::EMPTY };

    #[inline(always)]
    pub fn new(position: &Position) -> Self {
        Self { own: position.own, enemy: position.enemy, kings: position.kings }
    }

    /// The position again. Its constant fields let the compiler choose a child's generator too.
    #[inline(always)]
    fn position(self) -> Position {
        let Self { own, enemy, kings } = self;
        Position {
            own,
            enemy,
            kings,
            rules: Self::RULES,
            turn: Self::SIDE,
            counters: Counters::NONE,
        }
    }

    #[inline(always)]
    fn empty(self) -> Set64 {
        Self::SQUARES - (self.own | self.enemy)
    }

    #[inline(always)]
    fn men(self) -> Set64 {
        self.own - self.kings
    }

    #[inline(always)]
    fn own_kings(self) -> Set64 {
        self.own & self.kings
    }

    #[inline(always)]
    fn man_captures_towards(direction: Direction) -> bool {
        Self::RULES.men_capture_backwards() || Self::FORWARDS.contains(&direction)
    }

    /// The enemy pieces that a man could jump in each direction, to land on one of `landings`.
    #[inline(always)]
    fn open_to_men(self, landings: Set64) -> ByDirection {
        each_direction(|direction| match Self::man_captures_towards(direction) {
            true => self.enemy & step_back(landings, direction),
            false => Set64::EMPTY,
        })
    }

    /// Those of the `open` pieces that stand next to one of `origins`.
    #[inline(always)]
    fn victims(origins: Set64, open: ByDirection) -> ByDirection {
        each_direction(|direction| step(origins, direction) & open[direction])
    }

    /// The squares in front of these victims.
    #[inline(always)]
    fn takeoffs(victims: ByDirection) -> Set64 {
        union(each_direction(|direction| step_back(victims[direction], direction)))
    }

    /// The squares behind them.
    #[inline(always)]
    fn landings(victims: ByDirection) -> Set64 {
        union(each_direction(|direction| step(victims[direction], direction)))
    }

    /// Whether one of these first jumps may be no more than the start of a capture.
    #[inline(always)]
    fn may_go_on(victims: ByDirection, open: ByDirection) -> bool {
        Self::landings(victims).intersects(Self::takeoffs(open) | Self::CROWNS_IN_PASSING)
    }

    #[inline(always)]
    fn capturing_men(self) -> Set64 {
        self.men() & Self::takeoffs(self.open_to_men(self.empty()))
    }

    /// The squares that a king could move to or jump over, were they empty or an enemy's.
    #[inline(always)]
    fn reach(king: u8, empty: Set64) -> ByDiagonal {
        [NORTH_EAST, NORTH_WEST].map(
            #[inline(always)]
            |along| match Self::RULES.kings_fly() {
                true => sight(king, along, empty),
                false => step(Set64::single(king), along) | step_back(Set64::single(king), along),
            },
        )
    }

    /// The enemy pieces with an empty square on either side, once the piece on `from` is lifted.
    #[inline(always)]
    fn exposed(self, from: u8) -> ByDiagonal {
        let empty = self.empty().with(from);
        let exposed = |along| self.enemy & step(empty, along) & step_back(empty, along);
        [exposed(NORTH_EAST), exposed(NORTH_WEST)]
    }

    /// Where a king could move to, were there no capture.
    #[inline(always)]
    fn king_targets(self, king: u8) -> Set64 {
        let [first, second] = Self::reach(king, self.empty());
        (first | second) & self.empty()
    }

    #[inline(always)]
    fn king_can_capture(self, king: u8) -> bool {
        let (reach, exposed) = (Self::reach(king, self.empty()), self.exposed(king));
        (reach[0] & exposed[0] | reach[1] & exposed[1]).any()
    }

    #[inline(always)]
    fn kings_can_capture(self) -> bool {
        self.own_kings().iter().any(
            #[inline(always)]
            |king| self.king_can_capture(king),
        )
    }

    #[inline]
    pub fn can_capture(self) -> bool {
        self.capturing_men().any() || self.kings_can_capture()
    }

    #[inline]
    pub fn can_step(self) -> bool {
        DIRECTIONS.into_iter().any(|direction| {
            let movers =
                if Self::FORWARDS.contains(&direction) { self.own } else { self.own_kings() };
            step(movers, direction).intersects(self.empty())
        })
    }

    #[inline(always)]
    pub fn for_each_child(self, visit: impl FnMut(Move, &Position)) {
        Self::visit_children(self.own, self.enemy, self.kings, visit);
    }

    /// In one function, the variants would each pay for the others' preparations.
    #[inline(never)]
    fn visit_children(own: Set64, enemy: Set64, kings: Set64, visit: impl FnMut(Move, &Position)) {
        let _ = Self { own, enemy, kings }.generate(Children(visit));
    }

    #[inline(always)]
    pub fn generate<V: Visitor>(self, mut visitor: V) -> ControlFlow<V::Break> {
        let open = self.open_to_men(self.empty());
        let victims = Self::victims(self.men(), open);
        if self.kings_can_capture() || Self::may_go_on(victims, open) {
            self.searched_captures(&mut visitor)
        } else if union(victims).any() {
            self.single_captures(victims, &mut visitor)
        } else {
            self.man_steps(Self::FORWARDS[0], &mut visitor)?;
            self.man_steps(Self::FORWARDS[1], &mut visitor)?;
            self.king_steps(&mut visitor)
        }
    }

    #[inline(always)]
    fn man_steps<V: Visitor>(self, direction: Direction, visitor: &mut V) -> ControlFlow<V::Break> {
        let position = self.position();
        for to in step(self.men(), direction) & self.empty() {
            let (from, target) = (step_point(to, opposite(direction)), Set64::single(to));
            let child = Position {
                own: self.enemy,
                enemy: self.own ^ target ^ step_back(target, direction),
                kings: self.kings | (target & Self::LAST_ROW),
                turn: !Self::SIDE,
                ..position
            };
            visitor.visit(from, to, Set64::EMPTY, &child)?;
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn king_steps<V: Visitor>(self, visitor: &mut V) -> ControlFlow<V::Break> {
        let position = self.position();
        for from in self.own_kings() {
            for to in self.king_targets(from) {
                let ends = Set64::single(from) | Set64::single(to);
                let (enemy, kings) = (self.own ^ ends, self.kings ^ ends);
                let child =
                    Position { own: self.enemy, enemy, kings, turn: !Self::SIDE, ..position };
                visitor.visit(from, to, Set64::EMPTY, &child)?;
            }
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn single_captures<V: Visitor>(
        self,
        victims: ByDirection,
        visitor: &mut V,
    ) -> ControlFlow<V::Break> {
        for from in Self::takeoffs(victims) {
            for victim in union(Self::victims(Set64::single(from), victims)) {
                let (to, captured) = (2 * victim - from, Set64::single(victim));
                visitor.visit(from, to, captured, &self.position().moved(from, to, captured))?;
            }
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn searched_captures<V: Visitor>(self, visitor: &mut V) -> ControlFlow<V::Break> {
        let mut groups = Groups::default();
        self.search(&mut groups);
        for group in groups.as_slice() {
            for to in group.destinations {
                let child = self.position().moved(group.from, to, group.captured);
                visitor.visit(group.from, to, group.captured, &child)?;
            }
        }
        ControlFlow::Continue(())
    }
}
