//! The rules that draw a game.

use game_core::Color;

use crate::{Position, Reason, Tally, movegen::Pieces};

/// A rule that draws a game. A number is of moves by each side, and a win on the last stands.
///
/// A side "with a king" has at least one, and a "lone king" is its side's only piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each rule says what its fields are")]
pub enum Draw {
    /// A position stands for the third time.
    Threefold,
    /// A position stands for the fourth time.
    Fourfold,
    /// Only kings move, and nothing is taken.
    KingMoves(u8),
    /// One or two pieces, with a king, face a lone king.
    SmallEnding(u8),
    /// As [`SmallEnding`](Self::SmallEnding), or two kings face two pieces with a king. The count
    /// goes on from that of [`LongDiagonal`](Self::LongDiagonal).
    SmallEndingOrTwoEach(u8),
    /// Three pieces, with a king, face a lone king that stays on the long diagonal.
    LongDiagonal(u8),
    /// As [`LongDiagonal`](Self::LongDiagonal), while it has the diagonal to itself.
    LongDiagonalAlone(u8),
    /// Three pieces, with a king, face a lone king. A capture leaves the count running.
    ThreeAgainstKing(u8),
    /// From `fewest` to `most` kings, and no man, face a lone king, since the last crowning or
    /// capture.
    KingsAgainstKing { fewest: u8, most: u8, moves: u8 },
    /// Three kings face a lone king, since one of the three first stood on the long diagonal.
    ThreeKingsOnLongDiagonal(u8),
    /// Both sides have a king, there are from `fewest` to `most` pieces, and none is taken or
    /// crowned.
    UnchangedMaterial { fewest: u8, most: u8, moves: u8 },
    /// Each side has one piece.
    OnePieceEach,
}

impl Draw {
    /// Runs this rule's count into `new`, if its ending is on the board.
    pub(crate) fn count(self, position: &Position, old: &Tally, new: &mut Tally) {
        let run = |count: &mut Option<u32>, before: Option<u32>, runs: bool| {
            *count = count.or(runs.then(|| before.map_or(0, |plies| plies.saturating_add(1))));
        };
        let Some(strong) = position.side_facing_lone_king() else {
            let is_listed = matches!(self, Self::SmallEndingOrTwoEach(_)) && position.is_two_each();
            return run(&mut new.small_ending, old.small_ending.or(old.long_diagonal), is_listed);
        };
        let (pieces, kings) = (position.pieces(strong).len(), position.kings(strong).len());
        let is_on_diagonal =
            |side| position.pieces(side).intersects(position.geometry().masks().long_diagonal);
        match self {
            Self::SmallEnding(_) => run(&mut new.small_ending, old.small_ending, pieces <= 2),
            Self::SmallEndingOrTwoEach(_) => {
                run(&mut new.small_ending, old.small_ending.or(old.long_diagonal), pieces <= 2);
            }
            Self::LongDiagonal(_) => {
                let runs = pieces == 3 && is_on_diagonal(!strong);
                run(&mut new.long_diagonal, old.long_diagonal, runs);
            }
            Self::LongDiagonalAlone(_) => {
                let is_alone = is_on_diagonal(!strong) && !is_on_diagonal(strong);
                run(&mut new.long_diagonal, old.long_diagonal, pieces == 3 && is_alone);
            }
            Self::ThreeKingsOnLongDiagonal(_) => {
                let has_held = is_on_diagonal(strong) || old.long_diagonal.is_some();
                let runs = pieces == 3 && kings == 3 && has_held;
                run(&mut new.long_diagonal, old.long_diagonal, runs);
            }
            Self::ThreeAgainstKing(_) => {
                let runs = pieces == 3 || (pieces < 3 && old.lone_king.is_some());
                run(&mut new.lone_king, old.lone_king, runs);
            }
            Self::KingsAgainstKing { fewest, most, .. }
                if position.has_kings_only(fewest, most) =>
            {
                let count = if most <= 2 { &mut new.small_ending } else { &mut new.lone_king };
                *count = Some(new.unchanged_material);
            }
            Self::KingsAgainstKing { .. }
            | Self::Threefold
            | Self::Fourfold
            | Self::KingMoves(_)
            | Self::UnchangedMaterial { .. }
            | Self::OnePieceEach => {}
        }
    }

    /// Whether this is a draw by unchanged material, and that material is on the board.
    pub(crate) fn times_material(self, position: &Position) -> bool {
        let Self::UnchangedMaterial { fewest, most, .. } = self else { return false };
        let Pieces { own, enemy, kings } = position.sets();
        own.intersects(kings)
            && enemy.intersects(kings)
            && (fewest.into()..=most.into()).contains(&(own | enemy).len())
    }

    /// The rule's reason, if its condition holds.
    #[inline(always)]
    pub(crate) fn judge(
        self,
        position: &Position,
        tally: &Tally,
        repetitions: usize,
    ) -> Option<Reason> {
        let lasted = |plies: Option<u32>, moves: u8| {
            plies.is_some_and(|plies| plies >= 2 * u32::from(moves))
        };
        let is_stale = |moves| lasted(Some(tally.unchanged_material), moves);
        let (reason, holds) = match self {
            Self::Threefold => (Reason::Repetition, repetitions >= 3),
            Self::Fourfold => (Reason::FourfoldRepetition, repetitions >= 4),
            Self::KingMoves(moves) => (Reason::KingMoves, lasted(Some(tally.king_moves), moves)),
            Self::SmallEnding(moves) | Self::SmallEndingOrTwoEach(moves) => {
                (Reason::SmallEnding, lasted(tally.small_ending, moves))
            }
            Self::LongDiagonal(moves) | Self::LongDiagonalAlone(moves) => {
                (Reason::LongDiagonal, lasted(tally.long_diagonal, moves))
            }
            Self::ThreeKingsOnLongDiagonal(moves) => {
                (Reason::LoneKing, lasted(tally.long_diagonal, moves))
            }
            Self::ThreeAgainstKing(moves) => (Reason::LoneKing, lasted(tally.lone_king, moves)),
            Self::KingsAgainstKing { fewest, most, moves } => {
                let reason = if most <= 2 { Reason::SmallEnding } else { Reason::LoneKing };
                (reason, is_stale(moves) && position.has_kings_only(fewest, most))
            }
            Self::UnchangedMaterial { moves, .. } => {
                (Reason::UnchangedMaterial, is_stale(moves) && self.times_material(position))
            }
            Self::OnePieceEach => {
                let Pieces { own, enemy, .. } = position.sets();
                (Reason::OnePieceEach, own.len() == 1 && enemy.len() == 1)
            }
        };
        holds.then_some(reason)
    }
}

impl Position {
    /// The side, with a king, whose opponent has a lone king.
    pub(crate) fn side_facing_lone_king(&self) -> Option<Color> {
        let Pieces { own, enemy, kings } = self.sets();
        let (white, black) = if self.turn == Color::White { (own, enemy) } else { (enemy, own) };
        if (white.has_many() && black.has_many())
            || !(own.intersects(kings) && enemy.intersects(kings))
        {
            return None;
        }
        Some(if black.has_many() { Color::Black } else { Color::White })
    }

    /// Whether so many kings, and no man, face a lone king.
    pub(crate) fn has_kings_only(&self, fewest: u8, most: u8) -> bool {
        self.side_facing_lone_king().is_some_and(|side| {
            self.men(side).is_empty()
                && (fewest.into()..=most.into()).contains(&self.kings(side).len())
        })
    }

    pub(crate) fn is_two_each(&self) -> bool {
        self.sets().kings.len() >= 3 && self.sets().own.len() == 2 && self.sets().enemy.len() == 2
    }
}
