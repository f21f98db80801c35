//! A position that has not been validated.

use alloc::vec::Vec;

use boardgeom::Set64;
use game_core::{Coded, PositionError};

use crate::{BoardSize, Point, Position, Rules, Side, messages};

game_core::coded! {
    /// One thing that makes a position impossible. A code is its variant's name in kebab case.
    #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
    #[error("{}", self.to_message())]
    pub enum Fault {
        OffBoard { point: Point } => messages::piece_off_board(point);
        DoubledPoint { point: Point } => messages::doubled_point(point);
        /// It may be waived.
        JackalCount { count: u32 } => messages::jackal_count(count);
        /// It may be waived. The most is three ranks of them.
        TooManyVillagers { count: u32, most: u32 } => messages::too_many_villagers(count, most);
    }
}

impl game_core::Fault for Fault {
    fn is_waivable(&self) -> bool {
        matches!(self, Self::JackalCount { .. } | Self::TooManyVillagers { .. })
    }
}

/// Pieces set out in any way, as in a board editor. The default is the start.
///
/// ```
/// use chaigou::{Fault, Rules, Setup, Side};
///
/// let mut setup = Setup::empty();
/// setup.pieces.push(("c1".parse()?, Side::Jackals));
/// setup.pieces.push(("c5".parse()?, Side::Villagers));
/// let error = setup.validate(Rules::Revised).unwrap_err();
/// assert_eq!(error.faults(), [Fault::JackalCount { count: 1 }]);
/// assert_eq!(setup.validate_waiving(Rules::Revised, |_| true)?.to_string(), "2v2/5/5/5/2j2 j");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The size of the board.
    pub geometry: BoardSize,
    /// The side to move.
    pub turn: Side,
    /// The pieces, in any order.
    pub pieces: Vec<(Point, Side)>,
}

impl Setup {
    /// An empty 5 × 5 board, with the jackals to move.
    pub const fn empty() -> Self {
        Self { geometry: BoardSize::Five, turn: Side::Jackals, pieces: Vec::new() }
    }

    /// The side whose piece is on a point.
    pub fn get(&self, point: Point) -> Option<Side> {
        self.pieces.iter().find(|piece| piece.0 == point).map(|piece| piece.1)
    }

    /// Puts a side's piece on a point, or clears it.
    pub fn set(&mut self, point: Point, side: Option<Side>) {
        self.pieces.retain(|piece| piece.0 != point);
        self.pieces.extend(side.map(|side| (point, side)));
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
        let (mut sets, mut faults) = ([Set64::EMPTY; 2], Vec::new());
        for &(point, side) in &self.pieces {
            if !self.geometry.contains(point) {
                faults.push(Fault::OffBoard { point });
            } else if (sets[0] | sets[1]).contains(point.index()) {
                faults.push(Fault::DoubledPoint { point });
            } else {
                sets[side as usize] |= point.to_set();
            }
        }
        let ([jackals, villagers], most) =
            (sets.map(Set64::len), 3 * u32::from(self.geometry.width()));
        if jackals != 3 {
            faults.push(Fault::JackalCount { count: jackals });
        }
        if villagers > most {
            faults.push(Fault::TooManyVillagers { count: villagers, most });
        }
        PositionError::check(faults, waive)?;
        Ok(Position::from_sets(rules, self.geometry, self.turn, sets))
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::from(&Position::default())
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        let Position { board, turn, .. } = *position;
        let pieces = board.points(board.all()).filter_map(|at| Some((at, position.piece_at(at)?)));
        Self { geometry: board, turn, pieces: pieces.collect() }
    }
}
