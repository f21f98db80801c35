//! Generating only some of the legal moves, as a search does in stages.

use core::{
    convert::Infallible,
    ops::ControlFlow::{self, Continue},
};

use game_core::{
    Color::{self, Black, White},
    Position as _,
};

use crate::{
    Bitboard, Board, Move, MoveList, Position,
    movegen::{Checks, Children, Moves, generate, generate_for_mover, listed},
    regions::back_rank,
};

/// Some of the legal moves: those of a kind, from some squares, to some squares.
///
/// The generator spends nothing on the rest. A constant selection is resolved at compile time.
///
/// ```
/// use chess::{Position, Role, Selection, regions::CENTRE_FILES};
///
/// let position = Position::default();
/// let knights = Selection::ALL.with_origins(position.board().by_role(Role::Knight));
/// assert_eq!(position.moves_in(knights).len(), 4);
/// assert_eq!(position.moves_in(Selection::QUIET.with_destinations(CENTRE_FILES)).len(), 4);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Selection {
    pub(crate) origins: Bitboard,
    pub(crate) destinations: Bitboard,
    pub(crate) captures: bool,
    /// Promotions that take nothing.
    pub(crate) promotions: bool,
    /// Moves that neither capture nor promote.
    pub(crate) others: bool,
}

impl Selection {
    /// Every legal move.
    pub const ALL: Self = Self {
        origins: Bitboard::FULL,
        destinations: Bitboard::FULL,
        captures: true,
        promotions: true,
        others: true,
    };

    /// The moves that capture, en passant included.
    pub const CAPTURES: Self = Self { promotions: false, others: false, ..Self::ALL };

    /// All but [`CAPTURES`](Self::CAPTURES).
    pub const QUIET: Self = Self { captures: false, ..Self::ALL };

    /// The moves that change the material, which a quiescence search follows.
    ///
    /// ```
    /// # use chess::{Position, Selection};
    /// let position: Position = "4k3/P7/8/3p4/4P3/8/8/4K3 w".parse()?;
    /// assert_eq!(position.moves_in(Selection::CAPTURES_AND_PROMOTIONS).len(), 1 + 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("tactical", "noisy"))]
    pub const CAPTURES_AND_PROMOTIONS: Self = Self { others: false, ..Self::ALL };

    /// All but [`CAPTURES_AND_PROMOTIONS`](Self::CAPTURES_AND_PROMOTIONS).
    pub const QUIET_WITHOUT_PROMOTIONS: Self = Self { promotions: false, ..Self::QUIET };

    /// Of these moves, those whose [`Move::from`] is in `squares`. Castling is the king's move.
    #[inline(always)]
    #[must_use]
    pub const fn with_origins(self, squares: Bitboard) -> Self {
        Self { origins: self.origins.intersection(squares), ..self }
    }

    /// Of these moves, those whose [`Move::to`] is in `squares`. For en passant that is the empty
    /// square, and for castling in Chess960 it is the rook's.
    #[inline(always)]
    #[must_use]
    pub const fn with_destinations(self, squares: Bitboard) -> Self {
        Self { destinations: self.destinations.intersection(squares), ..self }
    }

    /// Where a piece may go, or a pawn capture.
    #[inline(always)]
    pub(crate) fn targets(self, board: &Board, us: Color) -> Bitboard {
        let barred =
            only_if(!self.captures, board.by_color(!us)) | only_if(!self.others, !board.occupied());
        self.destinations - board.by_color(us) - barred
    }

    /// Where a pawn may be pushed.
    #[inline(always)]
    pub(crate) fn pushes(self, us: Color) -> Bitboard {
        let last = back_rank(!us);
        self.destinations & (only_if(self.promotions, last) | only_if(self.others, !last))
    }
}

#[inline(always)]
fn only_if(is_wanted: bool, squares: Bitboard) -> Bitboard {
    if is_wanted { squares } else { Bitboard::EMPTY }
}

impl Position {
    /// The legal moves in a selection.
    pub fn moves_in(&self, selection: Selection) -> MoveList {
        listed(self, || selection)
    }

    /// [`for_each_move`](game_core::Position::for_each_move) for a selection, as to fill a list of
    /// your own.
    ///
    /// ```
    /// use std::ops::ControlFlow::Break;
    /// # use chess::{Position, Selection, Square};
    ///
    /// let position: Position = "4k3/8/8/3p4/4P3/8/8/4K3 w".parse()?;
    /// let recaptures = Selection::CAPTURES.with_destinations(Square::D5.to_set());
    /// assert_eq!(position.for_each_move_in(recaptures, Break), Break("e4d5".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn for_each_move_in<B>(
        &self,
        selection: Selection,
        visit: impl FnMut(Move) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        generate_for_mover(self, selection, &mut Moves { rules: self.rules, visit })
    }

    /// [`try_for_each_child`](game_core::Position::try_for_each_child) for a selection.
    ///
    /// ```
    /// use std::ops::ControlFlow::{Break, Continue};
    /// # use chess::{Position, Selection};
    ///
    /// let position: Position = "4k3/5p2/8/3p3Q/8/8/8/4K3 w".parse()?;
    /// let with_check = position.try_for_each_child_in(Selection::CAPTURES, |mv, child| {
    ///     if child.is_check() { Break(mv) } else { Continue(()) }
    /// });
    /// assert_eq!(with_check, Break("h5f7".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn try_for_each_child_in<B>(
        &self,
        selection: Selection,
        visit: impl FnMut(Move, &Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let parent = self;
        match self.turn {
            White => generate(self, White, selection, &mut Children { parent, us: White, visit }),
            Black => generate(self, Black, selection, &mut Children { parent, us: Black, visit }),
        }
    }

    /// The legal moves that capture, en passant included.
    ///
    /// ```
    /// # use chess::{Position, prelude::*};
    /// let position: Position = "4k3/8/8/3p4/4P3/8/8/4K3 w".parse()?;
    /// assert_eq!(position.captures()[..], ["e4d5".parse()?]);
    /// assert_eq!(position.quiet_moves().len(), position.count_moves() - 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn captures(&self) -> MoveList {
        self.moves_in(Selection::CAPTURES)
    }

    /// The other legal moves, with castling and with promotions that take nothing.
    pub fn quiet_moves(&self) -> MoveList {
        self.moves_in(Selection::QUIET)
    }

    /// The legal answers to a check. There are none if there is no check.
    ///
    /// ```
    /// # use chess::Position;
    /// let position: Position = "R5k1/5pp1/7p/8/8/8/8/4K3 b".parse()?;
    /// assert_eq!(position.evasions()[..], ["g8h7".parse()?]);
    /// assert!(Position::default().evasions().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn evasions(&self) -> MoveList {
        if self.is_check() { self.legal_moves() } else { MoveList::new() }
    }

    /// The legal moves that give check, and neither capture nor promote. Castling may be one.
    ///
    /// ```
    /// # use chess::Position;
    /// let position: Position = "5k2/8/8/8/8/8/8/4K2R w K".parse()?;
    /// let mut checks: Vec<_> = position.quiet_checks().iter().map(|mv| mv.to_string()).collect();
    /// checks.sort();
    /// assert_eq!(checks, ["e1g1", "h1f1", "h1h8"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn quiet_checks(&self) -> MoveList {
        let mut moves = MoveList::new();
        if !self.board.has_king(!self.turn) {
            return moves;
        }
        let visit = |mv| {
            moves.push(mv);
            Continue::<Infallible>(())
        };
        let sink = Moves { rules: self.rules, visit };
        let quiet = Selection::QUIET_WITHOUT_PROMOTIONS;
        let Continue(()) = generate(self, self.turn, quiet, &mut Checks::new(self, sink));
        moves
    }
}
