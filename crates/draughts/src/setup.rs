//! A position that has not been validated.

use alloc::vec::Vec;

use boardgeom::Set128;
use game_core::{Coded, Color, Named, PositionError};

use crate::counters::{Counters, KingRun};
use crate::movegen::Pieces;
use crate::{Label, Piece, Position, Role, Rules, Square, messages};

game_core::coded! {
    /// One thing that makes a position impossible. A code is its variant's name in kebab case.
    #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
    #[error("{}", self.to_message())]
    pub enum Fault {
        OffBoard { square: Square } => messages::off_board(square);
        DoubledSquare { square: Label } => messages::doubled_square(square);
        /// It may be waived.
        UncrownedMan { side: Color, square: Label } => messages::uncrowned_man(side, square);
        /// It may be waived.
        TooManyPieces { side: Color, count: u32, most: u32 } =>
            messages::too_many_pieces(side, count, most);
        /// It may be waived.
        EmptyBoard => messages::empty_board();
        /// It may be waived. The run is then dropped.
        StaleKingRun { side: Color, square: Label } => messages::stale_king_run(side, square);
    }
}

impl game_core::Fault for Fault {
    fn is_waivable(&self) -> bool {
        !matches!(self, Self::OffBoard { .. } | Self::DoubledSquare { .. })
    }
}

/// Pieces set out in any way, as in a board editor. The default is the International start.
///
/// ```
/// use draughts::{Color, Piece, Role, Rules, Setup};
///
/// let mut setup = Setup::empty();
/// for (name, color, role) in [("a1", Color::White, Role::King), ("a5", Color::Black, Role::Man)] {
///     setup.pieces.push((Rules::Turkish.read_square(name)?, Piece { color, role }));
/// }
/// assert_eq!(setup.validate(Rules::Turkish)?.to_string(), "W:WKa1:Ba5");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The side to move.
    pub turn: Color,
    /// The pieces, in any order.
    pub pieces: Vec<(Square, Piece)>,
    pub(crate) counters: Counters,
    /// By side: a king's square, and its moves.
    pub(crate) king_runs: [Option<(Square, u32)>; 2],
}

impl Setup {
    /// An empty board, with White to move.
    pub const fn empty() -> Self {
        Self {
            turn: Color::White,
            pieces: Vec::new(),
            counters: Counters::NONE,
            king_runs: [None; 2],
        }
    }

    /// Puts a piece on a square, or clears it. The run of a king that stood there is forgotten.
    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        self.pieces.retain(|&(taken, _)| taken != square);
        self.pieces.extend(piece.map(|piece| (square, piece)));
        self.king_runs = self.king_runs.map(|run| run.filter(|&(king, _)| king != square));
    }

    /// The plies that count towards a draw, and the number of the move: a FEN's `:H` and `:F`.
    pub fn counters(&self) -> [u16; 2] {
        [self.counters.clock, self.counters.earlier_moves.saturating_add(1)]
    }

    /// Sets those two.
    pub fn set_counters(&mut self, [clock, number]: [u16; 2]) {
        (self.counters.clock, self.counters.earlier_moves) = (clock, number.saturating_sub(1));
    }

    /// The position, or every fault that it has.
    pub fn validate(&self, rules: Rules) -> Result<Position, PositionError<Fault>> {
        self.validate_waiving(rules, |_| false)
    }

    /// As [`validate`](Self::validate), offering `waive` each fault that move generation survives.
    pub fn validate_waiving(
        &self,
        rules: Rules,
        waive: impl FnMut(&Fault) -> bool,
    ) -> Result<Position, PositionError<Fault>> {
        let (position, faults) = self.examine(rules);
        PositionError::check(faults, waive).map(|()| position)
    }

    /// The position of those pieces that can be placed, and the faults.
    pub(crate) fn examine(&self, rules: Rules) -> (Position, Vec<Fault>) {
        let Self { turn, counters, .. } = *self;
        let (board, mut faults) = (rules.board(), Vec::new());
        let [mut own, mut enemy, mut kings, mut doubled] = [Set128::EMPTY; 4];
        for &(square, piece) in &self.pieces {
            let place = square.to_set();
            if square.board() != board {
                faults.push(Fault::OffBoard { square });
            } else if place.intersects(own | enemy) {
                doubled |= place;
            } else {
                *(if piece.color == turn { &mut own } else { &mut enemy }) |= place;
                kings |= if piece.role == Role::King { place } else { Set128::EMPTY };
            }
        }
        let labels = |set| rules.row().names.in_order(board, set).map(|square| rules.label(square));
        faults.extend(labels(doubled).map(|square| Fault::DoubledSquare { square }));

        let position = Position::new(rules, Pieces { own, enemy, kings }, turn, counters);
        let mut runs = KingRun::NONE;
        for &side in Color::ALL {
            if let Some((square, moves)) = self.king_runs[side as usize] {
                let moves = moves.try_into().unwrap_or(u8::MAX);
                runs[side as usize] = KingRun { king: square.index(), moves };
                let king = Some(Piece { color: side, role: Role::King });
                if position.piece_at(square) != king {
                    faults.push(Fault::StaleKingRun { side, square: rules.label(square) });
                }
            }
            let uncrowned = position.men(side) & board.masks().crowning_row[side as usize];
            faults.extend(labels(uncrowned).map(|square| Fault::UncrownedMan { side, square }));
            let (count, most) = (position.pieces(side).len(), rules.row().men());
            if count > most {
                faults.push(Fault::TooManyPieces { side, count, most });
            }
        }
        if self.pieces.is_empty() {
            faults.push(Fault::EmptyBoard);
        }
        (position.with_king_runs(runs), faults)
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::from(&Position::default())
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        let squares = position.geometry().squares(Set128::FULL);
        let pieces = squares.filter_map(|square| Some((square, position.piece_at(square)?)));
        let Position { turn, counters, .. } = *position;
        let king_runs = [Color::White, Color::Black].map(|side| position.king_run(side));
        Self { turn, pieces: pieces.collect(), counters, king_runs }
    }
}
