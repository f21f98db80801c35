//! How far each draw rule has counted, and how long a win may take before one of them matters.

use game_core::Position as _;
use smallvec::SmallVec;
use tablebase::Scope;

use crate::{Draw, Position, Row, Rules, Tally};

/// For each rule, 0 if it is not counting, or else one more than its count.
pub struct Counts(SmallVec<[u16; 8]>);

impl Counts {
    pub fn new(position: &Position, tally: &Tally) -> Self {
        let count = |(count, _): (Option<u32>, _)| count.map_or(0, |it| it.min(9_999) as u16 + 1);
        Self(
            position
                .row()
                .draws
                .iter()
                .filter_map(|it| it.clock(position, tally))
                .map(count)
                .collect(),
        )
    }

    /// Whether no rule is nearer to a draw than in `other`.
    pub fn are_within(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(own, other)| own <= other)
    }
}

/// The plies within which no count can draw the game, leaving out those that the tables allow for.
pub fn horizon(position: &Position, tally: &Tally, scope: Scope) -> u32 {
    let row = position.row();
    // A test shows that best play wins each of International's endings in time, from its start.
    let is_in_time = position.rules() == Rules::International;
    let is_ruled = scope == Scope::Rules && row.has_ruled_tables();
    let plies_left = |draw: &Draw| match draw.clock(position, tally)? {
        (None, _) if is_in_time || is_ruled && draw.is_in_ruled_tables(row) => None,
        (count, moves) => Some((2 * u32::from(moves)).saturating_sub(count.unwrap_or(0))),
    };
    row.draws.iter().filter_map(plies_left).min().unwrap_or(u32::MAX)
}

/// The plies within which the game must end or a piece be taken, or else a count draws it.
pub fn deadline(position: &Position, tally: &Tally) -> u32 {
    let draws = position.row().draws;
    let has_men = position.forces().iter().any(|force| force.men > 0);
    let restarts = |draw: &Draw| matches!(draw, Draw::KingsAgainstKing { most: ..=2, .. });
    let plies_left = |draw: &Draw| {
        let runs_on = match draw {
            Draw::SmallEnding(_) | Draw::SmallEndingOrTwoEach(_) => {
                tally.small_ending.is_some() && !(has_men && draws.iter().any(restarts))
            }
            Draw::LongDiagonal(_) | Draw::LongDiagonalAlone(_) => false,
            _ => !has_men,
        };
        let (count, moves) = draw.clock(position, tally).filter(|_| runs_on)?;
        Some((2 * u32::from(moves)).saturating_sub(count?))
    };
    draws.iter().filter_map(plies_left).min().unwrap_or(u32::MAX)
}

impl Draw {
    /// The plies that the rule has counted, if it is counting, and its limit in moves. A repetition
    /// has neither.
    fn clock(self, position: &Position, tally: &Tally) -> Option<(Option<u32>, u8)> {
        let unchanged = |is_timed: bool| is_timed.then_some(tally.unchanged_material);
        Some(match self {
            Self::Threefold | Self::Fourfold => return None,
            Self::KingMoves(moves) => (Some(tally.king_moves), moves),
            // A small ending may take over the count of the long diagonal.
            Self::SmallEnding(moves) | Self::SmallEndingOrTwoEach(moves) => {
                (tally.small_ending.or(tally.long_diagonal), moves)
            }
            Self::LongDiagonal(moves)
            | Self::LongDiagonalAlone(moves)
            | Self::ThreeKingsOnLongDiagonal(moves) => (tally.long_diagonal, moves),
            Self::ThreeAgainstKing(moves) => (tally.lone_king, moves),
            Self::KingsAgainstKing { fewest, most, moves } => {
                (unchanged(position.has_kings_only(fewest, most)), moves)
            }
            Self::UnchangedMaterial { moves, .. } => {
                (unchanged(self.times_material(position)), moves)
            }
            Self::OnePieceEach => {
                (position.forces().iter().all(|it| it.len() == 1).then_some(0), 0)
            }
        })
    }

    /// Whether the rule counts only in materials that [are searched](super::Material::is_searched).
    #[inline]
    pub(super) fn is_in_ruled_tables(self, row: &Row) -> bool {
        match self {
            Self::OnePieceEach | Self::KingsAgainstKing { most: ..=2, .. } => true,
            Self::SmallEnding(_) => row.longest_king_run.is_none(),
            _ => false,
        }
    }
}
