//! Endings, and the counts that lead to a draw.

use alloc::vec::Vec;

use game_core::{Game, History, Past};

use crate::{Move, Position, counters::KingRun, variants};

/// Why a game ends, or why a draw can be claimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// The side to move has no piece left. It loses, except in antidraughts.
    NoPieces,
    /// The side to move has pieces but no move. It loses, except in antidraughts.
    Blocked,
    /// A position stands for the third time.
    Repetition,
    /// Only kings have moved, and nothing was taken, for too long.
    KingMoves,
    /// Three pieces or more have not beaten a lone king in time.
    LoneKing,
    /// A lone king has held the long diagonal against three pieces for five moves.
    LongDiagonal,
    /// An ending with very few pieces has lasted too long.
    SmallEnding,
    /// Both sides have kings, and nothing was taken or crowned for too long.
    UnchangedMaterial,
    /// A position stands for the fourth time.
    FourfoldRepetition,
    /// Each side has one piece left.
    OnePieceEach,
    /// A side has crowned a man, and wins.
    FirstKing,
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
    FourfoldRepetition => "fourfold-repetition": "fourfold repetition", "四次重复";
    OnePieceEach => "one-piece-each": "each side has one piece left", "双方各剩一子";
    FirstKing => "first-king": "a man was crowned", "率先升王";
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
    /// Since a draw's condition on the long diagonal was met.
    pub long_diagonal: Option<u32>,
    /// For [`Reason::SmallEnding`].
    pub small_ending: Option<u32>,
    /// By side.
    pub(crate) king_runs: [KingRun; 2],
}

impl History for Position {
    type Tally = Tally;

    fn first_tally(&self) -> Tally {
        self.widen().first_tally()
    }

    fn restart_of(game: &Game<Self>) -> Self {
        let (now, start) = (game.position(), game.start().widen());
        Self { counters: now.widen().counters_of(game.tally(), &start, game.moves().len()), ..*now }
    }

    fn repeats(&self, other: &Self) -> bool {
        *self == Self { counters: self.counters, ..*other }
    }

    fn next_tally(&self, tally: &Tally, mv: Move, after: &Self) -> Tally {
        self.widen().next_tally(tally, mv.into(), &after.widen())
    }

    fn automatic_draw_in(game: &impl Past<Self>) -> Option<Reason> {
        variants::Position::automatic_draw_in(&Widened::new(game))
    }

    fn claimable_draws_in(game: &impl Past<Self>) -> Vec<Reason> {
        variants::Position::claimable_draws_in(&Widened::new(game))
    }

    fn foreseen_draws_in(game: &impl Past<Self>) -> Vec<Reason> {
        variants::Position::foreseen_draws_in(&Widened::new(game))
    }
}

/// A game as the rules of all variants see it.
struct Widened<'a, G> {
    game: &'a G,
    position: variants::Position,
}

impl<'a, G: Past<Position>> Widened<'a, G> {
    fn new(game: &'a G) -> Self {
        Self { game, position: game.position().widen() }
    }
}

impl<G: Past<Position>> Past<variants::Position> for Widened<'_, G> {
    fn position(&self) -> &variants::Position {
        &self.position
    }

    fn tally(&self) -> &Tally {
        self.game.tally()
    }

    fn occurrences(&self, position: &variants::Position) -> usize {
        self.game.occurrences(&Position::narrow(self.game.position().rules, position))
    }

    fn repetitions(&self) -> usize {
        self.game.repetitions()
    }
}
