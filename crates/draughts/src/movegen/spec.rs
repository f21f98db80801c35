//! A variant's rules as the generator sees them: chosen at compile time, or at run time.

use core::marker::PhantomData;

use game_core::{Color, Named};

use super::crowded::CrowdedSearch;
use crate::geometry::{Layout, Lines, Masks};
use crate::{Board, Goal, Movement, Row, Rules};

/// The bitboards of a [`Spec`].
pub type Set<S> = <<S as Spec>::Lines as Lines>::Set;

/// A variant's board and movement, and the side to move.
pub trait Spec: Copy {
    type Lines: CrowdedSearch;
    const SIDE: Color;

    /// Whether the movement is known to be [plain](Movement::is_plain), on at most 10 × 10.
    const IS_PLAIN: bool;

    fn board(self) -> Board;
    fn masks(self) -> &'static Masks;
    fn movement(self) -> &'static Movement;
    fn goal(self) -> Goal;
}

const fn side(is_white: bool) -> Color {
    if is_white { Color::White } else { Color::Black }
}

/// Any row, read at run time.
#[derive(Clone, Copy)]
pub struct Dynamic<L, const WHITE: bool>(pub &'static Row, pub PhantomData<L>);

impl<L: CrowdedSearch, const WHITE: bool> Spec for Dynamic<L, WHITE> {
    type Lines = L;
    const SIDE: Color = side(WHITE);
    const IS_PLAIN: bool = false;

    #[inline(always)]
    fn board(self) -> Board {
        self.0.board
    }

    #[inline(always)]
    fn masks(self) -> &'static Masks {
        self.0.board.masks()
    }

    #[inline(always)]
    fn movement(self) -> &'static Movement {
        &self.0.movement
    }

    #[inline(always)]
    fn goal(self) -> Goal {
        self.0.goal
    }
}

/// The row at a place in [`Rules::ALL`], as constants.
#[derive(Clone, Copy)]
pub struct Fixed<L, const PLACE: usize, const WHITE: bool>(pub PhantomData<L>);

impl<L, const PLACE: usize, const WHITE: bool> Fixed<L, PLACE, WHITE> {
    const ROW: Row = *Rules::ALL[PLACE].row();
}

impl<L: CrowdedSearch, const PLACE: usize, const WHITE: bool> Spec for Fixed<L, PLACE, WHITE> {
    type Lines = L;
    const SIDE: Color = side(WHITE);
    const IS_PLAIN: bool = Self::ROW.movement.is_plain() && matches!(L::LAYOUT, Layout::Dark);

    #[inline(always)]
    fn board(self) -> Board {
        const { Self::ROW.board }
    }

    #[inline(always)]
    fn masks(self) -> &'static Masks {
        &const { *Self::ROW.board.masks() }
    }

    #[inline(always)]
    fn movement(self) -> &'static Movement {
        &const { Self::ROW.movement }
    }

    #[inline(always)]
    fn goal(self) -> Goal {
        const { Self::ROW.goal }
    }
}
