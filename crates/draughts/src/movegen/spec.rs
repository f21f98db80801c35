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
    /// The same for the other side.
    type Next: Spec<Lines = Self::Lines>;
    const SIDE: Color;

    /// Whether the rules are constants.
    const IS_FIXED: bool;

    /// Whether the movement is known to be [plain](Movement::is_plain), on at most 10 × 10.
    const IS_PLAIN: bool;

    fn next(self) -> Self::Next;
    fn board(self) -> Board;
    fn masks(self) -> &'static Masks;
    fn movement(self) -> &'static Movement;
    fn goal(self) -> Goal;
}

/// The side to move, as a type.
pub trait Turn: Copy {
    type Next: Turn;
    const SIDE: Color;
}

#[derive(Clone, Copy)]
pub enum White {}

impl Turn for White {
    type Next = Black;
    const SIDE: Color = Color::White;
}

#[derive(Clone, Copy)]
pub enum Black {}

impl Turn for Black {
    type Next = White;
    const SIDE: Color = Color::Black;
}

/// Any row, read at run time.
#[derive(Clone, Copy)]
pub struct Dynamic<L, T>(pub &'static Row, pub PhantomData<(L, T)>);

impl<L: CrowdedSearch, T: Turn> Spec for Dynamic<L, T> {
    type Lines = L;
    type Next = Dynamic<L, T::Next>;
    const SIDE: Color = T::SIDE;
    const IS_FIXED: bool = false;
    const IS_PLAIN: bool = false;

    #[inline(always)]
    fn next(self) -> Self::Next {
        Dynamic(self.0, PhantomData)
    }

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
pub struct Fixed<L, const PLACE: usize, T>(pub PhantomData<(L, T)>);

impl<L, const PLACE: usize, T> Fixed<L, PLACE, T> {
    const ROW: Row = *Rules::ALL[PLACE].row();
}

impl<L: CrowdedSearch, const PLACE: usize, T: Turn> Spec for Fixed<L, PLACE, T> {
    type Lines = L;
    type Next = Fixed<L, PLACE, T::Next>;
    const SIDE: Color = T::SIDE;
    const IS_FIXED: bool = true;
    const IS_PLAIN: bool = Self::ROW.movement.is_plain() && matches!(L::LAYOUT, Layout::Dark);

    #[inline(always)]
    fn next(self) -> Self::Next {
        Fixed(PhantomData)
    }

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
