//! A position that has not been validated.

use alloc::vec::Vec;

use boardgeom::Set64;
use game_core::{Coded, Color, Named, PositionError};

use crate::{Label, Piece, Position, Role, Rules, Square};

/// One thing that makes a position impossible.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message shows what its fields mean")]
pub enum Fault {
    /// `off-board`
    #[error("{square} is a square of the other board")]
    OffBoard { square: Square },
    /// `doubled-square`
    #[error("square {square} is given more than once")]
    DoubledSquare { square: Label },
    /// `uncrowned-man`, which may be waived.
    #[error("the {side} man on {square} stands on its crowning row")]
    UncrownedMan { side: Color, square: Label },
    /// `too-many-pieces`, which may be waived.
    #[error("{side} has {count} pieces, but starts with {most}")]
    TooManyPieces { side: Color, count: u32, most: u32 },
    /// `empty-board`, which may be waived.
    #[error("neither side has a piece")]
    EmptyBoard,
}

impl Coded for Fault {
    fn code(&self) -> &'static str {
        match self {
            Self::OffBoard { .. } => "off-board",
            Self::DoubledSquare { .. } => "doubled-square",
            Self::UncrownedMan { .. } => "uncrowned-man",
            Self::TooManyPieces { .. } => "too-many-pieces",
            Self::EmptyBoard => "empty-board",
        }
    }
}

impl game_core::Fault for Fault {
    fn is_waivable(&self) -> bool {
        !matches!(self, Self::OffBoard { .. } | Self::DoubledSquare { .. })
    }
}

/// Pieces set out in any way, as in a board editor.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The variant.
    pub rules: Rules,
    /// The side to move.
    pub turn: Color,
    /// The pieces, in any order.
    pub pieces: Vec<(Square, Piece)>,
}

impl Setup {
    /// An empty board, with the variant's first side to move.
    pub const fn empty(rules: Rules) -> Self {
        Self { rules, turn: rules.first_to_move(), pieces: Vec::new() }
    }

    /// The position, or every fault that it has.
    pub fn validate(&self) -> Result<Position, PositionError<Fault>> {
        self.validate_waiving(|_| false)
    }

    /// As [`validate`](Self::validate), offering `waive` each fault that move generation survives.
    pub fn validate_waiving(
        &self,
        waive: impl FnMut(&Fault) -> bool,
    ) -> Result<Position, PositionError<Fault>> {
        let Self { rules, turn, .. } = *self;
        let (board, mut faults) = (rules.board(), Vec::new());
        let [mut own, mut enemy, mut kings, mut doubled] = [Set64::EMPTY; 4];
        for &(square, piece) in &self.pieces {
            let place = square.to_set();
            if square.board() != board {
                faults.push(Fault::OffBoard { square });
            } else if place.intersects(own | enemy) {
                doubled |= place;
            } else {
                *(if piece.color == turn { &mut own } else { &mut enemy }) |= place;
                kings |= if piece.role == Role::King { place } else { Set64::EMPTY };
            }
        }
        let labels = |set| board.squares(set).map(|square| rules.label(square));
        faults.extend(labels(doubled).map(|square| Fault::DoubledSquare { square }));

        let position = Position { own, enemy, kings, rules, turn };
        for &side in Color::ALL {
            let uncrowned = position.men(side) & board.geometry().crowning_row[side as usize];
            faults.extend(labels(uncrowned).map(|square| Fault::UncrownedMan { side, square }));
            let (count, most) = (position.pieces(side).len(), board.geometry().start[0].len());
            if count > most {
                faults.push(Fault::TooManyPieces { side, count, most });
            }
        }
        if self.pieces.is_empty() {
            faults.push(Fault::EmptyBoard);
        }
        PositionError::check(faults, waive).map(|()| position)
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        let squares = position.board().squares(Set64::FULL);
        let pieces = squares.filter_map(|square| Some((square, position.piece_at(square)?)));
        Self { rules: position.rules, turn: position.turn, pieces: pieces.collect() }
    }
}
