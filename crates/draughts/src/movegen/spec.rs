//! What the generator knows of a variant, and when it learns it.

use core::marker::PhantomData;

use boardgeom::Set64;
use game_core::{Color, Named};

use super::{Generator, Set, found::Found, short::Search};
use crate::Rules;
use crate::geometry::{Diagonals, EightWays, Form, Geometry, Lines};
use crate::variants::{Movement, Row, Variant};

/// A variant's board and movement, and the side to move.
pub trait Spec: Copy {
    type Lines: Lines;
    const SIDE: Color;
    const FORM: Form = Self::Lines::FORM;

    fn geometry(self) -> &'static Geometry;
    fn movement(self) -> &'static Movement;

    /// Hands `found` every finished capture, until it is swamped.
    #[inline(always)]
    fn search(generator: Generator<Self>, found: &mut impl Found<Set<Self>>) {
        generator.search(found);
    }

    /// Lets a man that is crowned as it lands go on, and says whether it is.
    #[inline(always)]
    fn go_on_crowned(_: &mut Search<impl Found<Set<Self>>, Self>, _: u8, _: Set<Self>) -> bool {
        false
    }
}

const fn side(is_white: bool) -> Color {
    if is_white { Color::White } else { Color::Black }
}

/// Any row, read as the moves are generated.
#[derive(Clone, Copy)]
pub struct Driven<L, const WHITE: bool> {
    row: &'static Row,
    lines: PhantomData<L>,
}

impl<L, const WHITE: bool> Driven<L, WHITE> {
    #[inline(always)]
    pub fn new(row: &'static Row) -> Self {
        Self { row, lines: PhantomData }
    }
}

impl<L: Lines, const WHITE: bool> Spec for Driven<L, WHITE> {
    type Lines = L;
    const SIDE: Color = side(WHITE);

    #[inline(always)]
    fn geometry(self) -> &'static Geometry {
        self.row.board.geometry()
    }

    #[inline(always)]
    fn movement(self) -> &'static Movement {
        &self.row.movement
    }
}

/// The board and movement of Frisian draughts, as constants. Its many captures repay that.
#[derive(Clone, Copy)]
pub struct Frisian<const WHITE: bool>;

impl<const WHITE: bool> Spec for Frisian<WHITE> {
    type Lines = EightWays;
    const SIDE: Color = side(WHITE);
    const FORM: Form = Form::Frisian;

    #[inline(always)]
    fn geometry(self) -> &'static Geometry {
        &const { Geometry::new(Variant::FRISIAN.board()) }
    }

    #[inline(always)]
    fn movement(self) -> &'static Movement {
        &const { Variant::FRISIAN.row().movement }
    }
}

/// The board and movement of one of the [`Rules`], as constants. This is the fast path.
#[derive(Clone, Copy)]
pub struct Compiled<const RULES: usize, const WHITE: bool>;

impl<const RULES: usize, const WHITE: bool> Compiled<RULES, WHITE> {
    const ROW: &Row = Rules::ALL[RULES].variant().row();
    const GEOMETRY: Geometry = Geometry::new(Self::ROW.board);
    const MOVEMENT: Movement = Self::ROW.movement;
}

impl<const RULES: usize, const WHITE: bool> Spec for Compiled<RULES, WHITE> {
    type Lines = Diagonals;
    const SIDE: Color = side(WHITE);

    #[inline(always)]
    fn geometry(self) -> &'static Geometry {
        &Self::GEOMETRY
    }

    #[inline(always)]
    fn movement(self) -> &'static Movement {
        &Self::MOVEMENT
    }

    #[inline(always)]
    fn search(generator: Generator<Self>, found: &mut impl Found<Set<Self>>) {
        const { assert!(Self::MOVEMENT.is_plain()) };
        generator.search_diagonals(found);
    }

    #[inline(always)]
    fn go_on_crowned(
        search: &mut Search<impl Found<Set64>, Self>,
        at: u8,
        captured: Set64,
    ) -> bool {
        search.go_on_crowned(at, captured)
    }
}
