//! What the search needs to know of a game besides its rules.

use alloc::vec::Vec;

use game_core::History;

/// A game whose unfinished positions can be judged.
///
/// ```
/// use search::Evaluate;
///
/// // White is a queen up, and the value is the mover's.
/// let white_to_move: chess::Position = "4k3/8/8/8/8/8/8/3QK3 w".parse()?;
/// let black_to_move: chess::Position = "4k3/8/8/8/8/8/8/3QK3 b".parse()?;
/// assert!(white_to_move.evaluate() > 500);
/// assert!(black_to_move.evaluate() < -500);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Evaluate: History {
    /// Whether to score a position that has stood before as a draw.
    const REPETITION_DRAWS: bool = true;

    /// The evaluation at which a game is as good as decided. The default is a rook in chess.
    const DECISIVE_LEAD: i32 = 500;

    /// How good the position is for the side to move, from -100,000 to 100,000. A pawn or a man is
    /// worth about 100. By default all positions are level, so the search sees only wins and losses.
    fn evaluate(&self) -> i32 {
        0
    }

    /// The move-ordering score of a legal move. The highest is tried first.
    fn order_score(&self, _mv: Self::Move) -> i32 {
        0
    }

    /// The legal moves that change the evaluation so much that they are followed past the depth
    /// limit, as captures do.
    fn forcing_moves(&self) -> Self::MoveList {
        Self::MoveList::default()
    }

    /// Whether every legal move is forcing, so that the mover cannot rest on the evaluation.
    fn is_forced(&self) -> bool {
        false
    }

    /// Where the mover plays alone, a line to the best end, for [`Searcher::plan`](crate::Searcher::plan).
    /// `should_stop` may be asked whether to settle for a longer one.
    fn plan(&self, _seed: u64, _should_stop: &mut dyn FnMut() -> bool) -> Option<Vec<Self::Move>> {
        None
    }
}

/// What a [`Searcher`](crate::Searcher::with_evaluator) judges positions with. Any function of a
/// position is one.
pub trait Evaluator<P> {
    /// The value of a position, on the scale of [`Evaluate::evaluate`].
    fn value(&mut self, position: &P) -> i32;
}

impl<P, F: FnMut(&P) -> i32> Evaluator<P> for F {
    fn value(&mut self, position: &P) -> i32 {
        self(position)
    }
}

/// The game's own [evaluation](Evaluate::evaluate).
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct BuiltIn;

impl<P: Evaluate> Evaluator<P> for BuiltIn {
    fn value(&mut self, position: &P) -> i32 {
        position.evaluate()
    }
}
