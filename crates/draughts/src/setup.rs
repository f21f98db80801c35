//! A position that has not been validated.

use alloc::vec::Vec;

use game_core::{Coded, Color, Message, PositionError};

use crate::counters::Counters;
use crate::widening::Narrow;
use crate::{Label, Piece, Position, Rules, Square, variants};

/// One thing that makes a position impossible.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub enum Fault {
    /// `off-board`
    OffBoard { square: Square },
    /// `doubled-square`
    DoubledSquare { square: Label },
    /// `uncrowned-man`, which may be waived.
    UncrownedMan { side: Color, square: Label },
    /// `too-many-pieces`, which may be waived.
    TooManyPieces { side: Color, count: u32, most: u32 },
    /// `empty-board`, which may be waived.
    EmptyBoard,
}

impl Coded for Fault {
    fn code(&self) -> &'static str {
        variants::Fault::from(self.clone()).code()
    }

    fn to_message(&self) -> Message {
        variants::Fault::from(self.clone()).to_message()
    }
}

impl game_core::Fault for Fault {
    fn is_waivable(&self) -> bool {
        variants::Fault::from(self.clone()).is_waivable()
    }
}

/// Pieces set out in any way, as in a board editor.
///
/// ```
/// use draughts::{BoardSize, Color, Piece, Role, Rules, Setup, Square};
///
/// let mut setup = Setup::empty(Rules::International);
/// for (name, color, role) in [("46", Color::White, Role::King), ("18", Color::Black, Role::Man)] {
///     setup.pieces.push((Square::read(BoardSize::Ten, name)?, Piece { color, role }));
/// }
/// assert_eq!(setup.validate()?.to_string(), "W:WK46:B18");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The variant.
    pub rules: Rules,
    /// The side to move.
    pub turn: Color,
    /// The pieces, in any order.
    pub pieces: Vec<(Square, Piece)>,
    pub(crate) counters: Counters,
}

impl Setup {
    /// An empty board, with the variant's first side to move.
    pub const fn empty(rules: Rules) -> Self {
        Self { rules, turn: rules.first_to_move(), pieces: Vec::new(), counters: Counters::NONE }
    }

    /// The position, or every fault that it has.
    pub fn validate(&self) -> Result<Position, PositionError<Fault>> {
        self.validate_waiving(|_| false)
    }

    /// As [`validate`](Self::validate), offering `waive` each fault that move generation survives.
    ///
    /// ```
    /// # use draughts::{BoardSize, Color, Fault, Piece, Role, Rules, Setup, Square};
    /// let mut setup = Setup::empty(Rules::International);
    /// let man = Piece { color: Color::White, role: Role::Man };
    /// setup.pieces.push((Square::read(BoardSize::Ten, "1")?, man)); // It should be a king there.
    ///
    /// assert!(setup.validate().is_err());
    /// setup.validate_waiving(|fault| matches!(fault, Fault::UncrownedMan { .. }))?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn validate_waiving(
        &self,
        waive: impl FnMut(&Fault) -> bool,
    ) -> Result<Position, PositionError<Fault>> {
        let Self { rules, turn, counters, .. } = *self;
        let pieces = self.pieces.iter().map(|&(square, piece)| (square.into(), piece)).collect();
        let setup =
            variants::Setup { turn, pieces, counters, ..variants::Setup::empty(rules.variant()) };
        Position::validated(rules, &setup, waive)
    }
}

impl Position {
    pub(crate) fn validated(
        rules: Rules,
        setup: &variants::Setup,
        waive: impl FnMut(&Fault) -> bool,
    ) -> Result<Self, PositionError<Fault>> {
        let (position, faults) = setup.examine();
        PositionError::check(faults.into_iter().map(Narrow::narrow).collect(), waive)?;
        Ok(Self::narrow(rules, &position))
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        let squares = position.board().squares(position.board().all());
        let pieces = squares.filter_map(|square| Some((square, position.piece_at(square)?)));
        let Position { rules, turn, counters, .. } = *position;
        Self { rules, turn, pieces: pieces.collect(), counters }
    }
}
