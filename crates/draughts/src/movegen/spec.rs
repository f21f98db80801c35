//! What the generator knows of a variant, and when it learns it.

use core::marker::PhantomData;

use boardgeom::Set64;
use game_core::{Color, Named};

use super::{Generator, Set, found::Found, short::Search, thorough::Thorough};
use crate::geometry::{Diagonals, Geometry};
use crate::variants::{Movement, Row, Variant};

/// A variant's board and movement, and the side to move.
pub trait Spec: Copy {
    type Lines: Thorough;
    const SIDE: Color;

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

impl<L: Thorough, const WHITE: bool> Spec for Driven<L, WHITE> {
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

/// The board and movement of one of [`Variant::ALL`], as constants.
#[derive(Clone, Copy)]
pub struct Fixed<L, const VARIANT: usize, const WHITE: bool>(pub PhantomData<L>);

impl<L: Thorough, const VARIANT: usize, const WHITE: bool> Spec for Fixed<L, VARIANT, WHITE> {
    type Lines = L;
    const SIDE: Color = side(WHITE);

    #[inline(always)]
    fn geometry(self) -> &'static Geometry {
        &const { Geometry::new(Variant::ALL[VARIANT].board()) }
    }

    #[inline(always)]
    fn movement(self) -> &'static Movement {
        &const { Variant::ALL[VARIANT].row().movement }
    }
}

/// The same for one of the [`Rules`](crate::Rules), with the faster search for plain movements.
#[derive(Clone, Copy)]
pub struct Plain<const RULES: usize, const WHITE: bool>;

impl<const RULES: usize, const WHITE: bool> Spec for Plain<RULES, WHITE> {
    type Lines = Diagonals;
    const SIDE: Color = side(WHITE);

    #[inline(always)]
    fn geometry(self) -> &'static Geometry {
        Fixed::<Diagonals, RULES, WHITE>(PhantomData).geometry()
    }

    #[inline(always)]
    fn movement(self) -> &'static Movement {
        Fixed::<Diagonals, RULES, WHITE>(PhantomData).movement()
    }

    #[inline(always)]
    fn search(generator: Generator<Self>, found: &mut impl Found<Set<Self>>) {
        const { assert!(Variant::ALL[RULES].row().movement.is_plain()) };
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
