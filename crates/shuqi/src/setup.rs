//! Positions that have not been validated.

use alloc::vec::Vec;

use game_core::{Coded, PositionError};

use crate::{Digit, Piece, Point, Position, Rules, Side, messages};

/// Any arrangement of pieces, to be [validated](Self::validate). The default is the start.
///
/// ```
/// use shuqi::{Piece, Rules, Setup};
///
/// assert_eq!(Setup::default().validate(Rules::Standard), Ok(shuqi::Position::default()));
///
/// let mut setup = Setup::empty();
/// setup.set("e1".parse()?, Piece::from_symbol('7'));
/// setup.set("e2".parse()?, Piece::from_symbol('7'));
/// let error = setup.validate(Rules::Standard).unwrap_err();
/// assert_eq!(error.to_string(), "impossible position: red 7 stands on both e1 and e2");
/// # Ok::<(), game_core::SyntaxError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    board: [Option<Piece>; Point::COUNT],
    /// The side to move or, after a call of stop, the caller.
    pub turn: Side,
    /// Whether stop has been called.
    pub stopped: bool,
}

impl Setup {
    /// An empty board, with Red to move.
    pub const fn empty() -> Self {
        Self { board: [None; Point::COUNT], turn: Side::Red, stopped: false }
    }

    /// The piece on a point.
    pub fn get(&self, point: Point) -> Option<Piece> {
        self.board[point.index()]
    }

    /// Puts a piece on a point, or clears it.
    pub fn set(&mut self, point: Point, piece: Option<Piece>) {
        self.board[point.index()] = piece;
    }

    /// Each piece with its point, from `a1` on.
    pub fn occupied_points(&self) -> impl Iterator<Item = (Point, Piece)> {
        Point::all().filter_map(|point| Some((point, self.get(point)?)))
    }

    /// Everything that makes this arrangement impossible.
    fn faults(&self) -> Vec<Fault> {
        let mut faults = Vec::new();
        let mut seen = [[None; 10]; 2];
        for (second, piece) in self.occupied_points() {
            let first = *seen[piece.side as usize][piece.digit.index()].get_or_insert(second);
            faults.extend((first != second).then_some(Fault::RepeatedPiece {
                piece,
                first,
                second,
            }));
        }
        if self.turn == Side::Green
            && self.occupied_points().all(|(_, piece)| piece.side == Side::Red)
        {
            faults.push(Fault::GreenInSolitaire);
        }
        let has_arrived = |digit: Digit| {
            seen[self.turn as usize][digit.index()]
                .is_some_and(|point| point.camp() == Some(!self.turn))
        };
        if self.stopped && !Digit::all().all(has_arrived) {
            faults.push(Fault::EarlyStop { side: self.turn });
        }
        faults
    }

    /// The position, if it has no fault.
    pub fn validate(&self, rules: Rules) -> Result<Position, PositionError<Fault>> {
        self.validate_waiving(rules, |_| false)
    }

    /// The position, if `waive` accepts each of its faults that move generation survives.
    pub fn validate_waiving(
        &self,
        rules: Rules,
        waive: impl FnMut(&Fault) -> bool,
    ) -> Result<Position, PositionError<Fault>> {
        PositionError::check(self.faults(), waive)?;
        Ok(Position::assemble(rules, self.occupied_points(), self.turn, self.stopped))
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::from(&Position::default())
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        let mut setup = Self { turn: position.turn, stopped: position.stopped, ..Self::empty() };
        position.occupied_points().for_each(|(point, piece)| setup.set(point, Some(piece)));
        setup
    }
}

game_core::coded! {
    /// What makes a position impossible. A code is its variant's name in kebab case.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
    #[error("{}", self.to_message())]
    pub enum Fault {
        /// A side has a digit twice.
        RepeatedPiece {
            /// The piece.
            piece: Piece,
            /// Where it first stands.
            first: Point,
            /// Where it stands again.
            second: Point,
        } => messages::repeated_piece(piece, first, second);
        /// Green is to move and has no piece. If this is waived, Green passes once.
        GreenInSolitaire => messages::green_in_solitaire();
        /// Stop was called without the right to. It can be waived.
        EarlyStop {
            /// The caller.
            side: Side,
        } => messages::early_stop(side);
    }
}

impl game_core::Fault for Fault {
    fn is_waivable(&self) -> bool {
        !matches!(self, Self::RepeatedPiece { .. })
    }
}
