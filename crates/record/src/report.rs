//! What a check of a record found.

use game_core::{DrawPolicy, Ending, Game, GameOutcome, History, Outcome, Settings};

use crate::Fault;

/// The result of replaying a record.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report<P: History> {
    /// The main line as far as it is legal, from its last null move or set-up. `None` if the start
    /// could not be read. It applies no draws, since real games play on past them.
    pub game: Option<Game<P>>,
    /// The main line's legal plies, null moves included.
    pub plies: usize,
    /// What breaks a rule or cannot be read, in the order of the file.
    pub faults: Vec<Fault>,
    /// What is odd but happens in real games.
    pub notices: Vec<Fault>,
}

impl<P: History> Report<P> {
    /// The report on a record that starts at `start`, before any move.
    pub fn new(start: P) -> Self {
        Self { game: Some(without_draws(start)), plies: 0, faults: Vec::new(), notices: Vec::new() }
    }

    /// The report on a record whose start cannot be read.
    pub fn unplayable(fault: Fault) -> Self {
        Self { game: None, plies: 0, faults: vec![fault], notices: Vec::new() }
    }

    /// The position after the legal plies.
    pub fn position(&self) -> Option<&P> {
        self.game.as_ref().map(Game::position)
    }

    /// The outcome there by the official rules. A result that the record only states is not one.
    pub fn outcome(&self) -> Option<GameOutcome<P>> {
        let game = self.game.as_ref()?;
        game.automatic_draw().map(|draw| Outcome::draw(Ending::Rules(draw))).or(game.outcome())
    }
}

pub(crate) fn without_draws<P: History>(start: P) -> Game<P> {
    Game::with_settings(start, Settings::default().with_draws(DrawPolicy::None))
}
