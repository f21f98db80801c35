//! Endings, and each variant's draws. "n moves" are n by each side.

use alloc::vec::Vec;

use game_core::{Color, History, Past, Position as _};

use crate::{Move, Position, Rules};

/// Why a game ends, or why a draw can be claimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The side to move has no piece left, and loses.
    NoPieces,
    /// The side to move has pieces but no move, and loses.
    Blocked,
    /// A position stands for the third time.
    Repetition,
    /// Only kings have moved, and nothing was taken, for too long.
    KingMoves,
    /// Three pieces or more have not beaten a lone king in time.
    LoneKing,
    /// A lone king has held the long diagonal against three pieces for five moves.
    LongDiagonal,
    /// An ending with very few pieces has lasted five moves.
    SmallEnding,
    /// Both sides have kings, and nothing was taken or crowned for too long.
    UnchangedMaterial,
}

game_core::names!(Reason, "reason" in "draughts.ending" {
    NoPieces => "no-pieces": "no pieces are left", "棋子被吃光";
    Blocked => "blocked": "no move is left", "无棋可走";
    Repetition => "threefold-repetition": "threefold repetition", "三次重复";
    KingMoves => "king-moves": "only kings have moved", "只走王的回合数已满";
    LoneKing => "lone-king": "the lone king held out", "单王守和";
    LongDiagonal => "long-diagonal": "the king held the long diagonal", "单王占据大道";
    SmallEnding => "small-ending": "the ending's moves ran out", "残局限着已满";
    UnchangedMaterial => "unchanged-material": "the material has not changed", "子力长期不变";
});

/// The counts that the draw rules keep, in plies. [`Game::tally`](game_core::Game::tally) gives them.
///
/// A count that is `None` is not running, because the ending that it times is not on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Since a man moved or a piece was taken.
    pub king_moves: u32,
    /// Since a piece was taken or crowned.
    pub unchanged_material: u32,
    /// For [`Reason::LoneKing`].
    pub lone_king: Option<u32>,
    /// For [`Reason::LongDiagonal`].
    pub long_diagonal: Option<u32>,
    /// For [`Reason::SmallEnding`].
    pub small_ending: Option<u32>,
}

impl Tally {
    /// Starts, advances or stops the count of each ending.
    fn with_endings_of(self, position: &Position) -> Self {
        let advance = |count: Option<u32>, runs: bool| {
            runs.then(|| count.map_or(0, |plies| plies.saturating_add(1)))
        };
        let is_small = position.is_small_ending();
        let holds_diagonal = position.lone_king_holds_long_diagonal();
        let (mut lone_king, mut long_diagonal, mut small_ending) =
            (self.lone_king, self.long_diagonal, self.small_ending);
        match position.rules {
            Rules::International => {
                // FMJD 6.3: a capture leaves the count running.
                let has_three = position.facing_lone_king().any(|(pieces, _)| pieces == 3);
                lone_king = advance(lone_king, has_three || (is_small && lone_king.is_some()));
            }
            Rules::Russian | Rules::Brazilian => {
                // 7.2.4: kings only, from the last crowning or capture.
                let runs = position
                    .facing_lone_king()
                    .any(|(pieces, kings)| kings >= 3 && kings == pieces);
                lone_king = runs.then_some(self.unchanged_material);
            }
            // CBD: a capture that leads from one listed ending to another does not restart the five.
            Rules::BrazilianCbd => small_ending = small_ending.or(long_diagonal),
            Rules::English => return self,
        }
        long_diagonal = advance(long_diagonal, holds_diagonal);
        small_ending = advance(small_ending, is_small);
        Self { lone_king, long_diagonal, small_ending, ..self }
    }
}

impl Position {
    fn has_lone_king(&self, side: Color) -> bool {
        self.men(side).is_empty() && self.kings(side).len() == 1
    }

    /// The numbers of pieces and of kings of each side that has a king and faces a lone king.
    fn facing_lone_king(&self) -> impl Iterator<Item = (u32, u32)> {
        let sides = [Color::White, Color::Black].into_iter();
        let facing = sides.filter(|&side| self.kings(side).any() && self.has_lone_king(!side));
        facing.map(|side| (self.pieces(side).len(), self.kings(side).len()))
    }

    fn is_small_ending(&self) -> bool {
        let two_against_two = self.own.len() == 2 && self.enemy.len() == 2 && self.kings.len() >= 3;
        self.facing_lone_king().any(|(pieces, _)| pieces <= 2)
            || (self.rules == Rules::BrazilianCbd && two_against_two)
    }

    fn lone_king_holds_long_diagonal(&self) -> bool {
        let diagonal = self.board().geometry().long_diagonal;
        let (lone, three) =
            if self.own.len() == 1 { (self.own, self.enemy) } else { (self.enemy, self.own) };
        // Only the FMJD asks that the king have the diagonal to itself.
        let is_contested = self.rules == Rules::International && three.intersects(diagonal);
        self.facing_lone_king().any(|(pieces, _)| pieces == 3)
            && lone.is_subset(diagonal)
            && !is_contested
    }

    /// Draughts-64 7.2.6.
    fn moves_allowed_with_unchanged_material(&self) -> Option<u32> {
        let applies = matches!(self.rules, Rules::Russian | Rules::Brazilian)
            && self.own.intersects(self.kings)
            && self.enemy.intersects(self.kings);
        match (self.own | self.enemy).len() {
            4 | 5 if applies => Some(30),
            6 | 7 if applies => Some(60),
            _ => None,
        }
    }
}

impl Rules {
    const fn king_moves_allowed(self) -> u32 {
        match self {
            Self::International => 25,
            Self::Russian | Self::Brazilian => 15,
            Self::BrazilianCbd => 20,
            Self::English => 40,
        }
    }

    const fn moves_allowed_against_lone_king(self) -> u32 {
        match self {
            Self::International => 16,
            _ => 15,
        }
    }
}

/// The draws whose conditions hold now.
fn draws(game: &impl Past<Position>) -> impl Iterator<Item = Reason> {
    let (position, tally) = (game.position(), game.tally());
    let rules = position.rules;
    let lasted = |plies: Option<u32>, moves: u32| plies.is_some_and(|plies| plies >= 2 * moves);
    let is_stale = |moves| lasted(Some(tally.unchanged_material), moves);
    [
        (Reason::Repetition, game.repetitions() >= 3),
        (Reason::SmallEnding, lasted(tally.small_ending, 5)),
        (Reason::LongDiagonal, lasted(tally.long_diagonal, 5)),
        (Reason::LoneKing, lasted(tally.lone_king, rules.moves_allowed_against_lone_king())),
        (Reason::KingMoves, lasted(Some(tally.king_moves), rules.king_moves_allowed())),
        (
            Reason::UnchangedMaterial,
            position.moves_allowed_with_unchanged_material().is_some_and(is_stale),
        ),
    ]
    .into_iter()
    .filter_map(|(reason, holds)| holds.then_some(reason))
}

impl History for Position {
    type Tally = Tally;

    fn first_tally(&self) -> Tally {
        let clock = u32::from(self.counters.clock);
        let tally = Tally { king_moves: clock, unchanged_material: clock, ..Tally::default() }
            .with_endings_of(self);
        // The material has stood for as long as the clock has run. The king may be new to the
        // long diagonal.
        let [lone_king, small_ending] =
            [tally.lone_king, tally.small_ending].map(|count| count.and(Some(clock)));
        Tally { lone_king, small_ending, ..tally }
    }

    fn repeats(&self, other: &Self) -> bool {
        *self == Self { counters: self.counters, ..*other }
    }

    fn next_tally(&self, tally: &Tally, mv: Move, after: &Self) -> Tally {
        let count = |plies: u32, goes_on: bool| {
            if goes_on && !mv.is_capture() { plies.saturating_add(1) } else { 0 }
        };
        let king_moves = count(tally.king_moves, self.kings.contains(mv.from().index()));
        let unchanged_material = count(tally.unchanged_material, !self.crowns(mv));
        Tally { king_moves, unchanged_material, ..*tally }.with_endings_of(after)
    }

    fn automatic_draw_in(game: &impl Past<Self>) -> Option<Reason> {
        if game.position().rules == Rules::English { None } else { draws(game).next() }
    }

    /// Only English draughts waits for a claim.
    fn claimable_draws_in(game: &impl Past<Self>) -> Vec<Reason> {
        if game.position().rules == Rules::English { draws(game).collect() } else { Vec::new() }
    }

    /// WCDF: it is enough to show that the next move would repeat a position a third time.
    fn foreseen_draws_in(game: &impl Past<Self>) -> Vec<Reason> {
        let position = game.position();
        let would_repeat = |&mv: &Move| {
            let mut next = *position;
            next.play_unchecked(mv);
            game.occurrences(&next) >= 2
        };
        let holds =
            position.rules == Rules::English && position.legal_moves().iter().any(would_repeat);
        holds.then_some(Reason::Repetition).into_iter().collect()
    }
}
