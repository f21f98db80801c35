//! What the rules may ask of a game's past.

use crate::{Game, History};

/// A game as its draws and bans see it. [`Game`] is one, and [`Wrapped`] makes one of a game
/// around it.
///
/// ```
/// use game_core::{History, Past};
///
/// /// A house rule: the first repetition draws.
/// fn is_drawn<P: History>(past: &impl Past<P>) -> bool {
///     past.repetitions() >= 2
/// }
///
/// let mut game = chess::Game::default();
/// for text in ["Nf3", "Nf6", "Ng1", "Ng8"] {
///     assert!(!is_drawn(&game));
///     game.play_text(text)?;
/// }
/// assert!(is_drawn(&game));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Past<P: History> {
    /// The position now.
    fn position(&self) -> &P;

    /// The running counters.
    fn tally(&self) -> &P::Tally;

    /// How often `position` has stood.
    fn occurrences(&self, position: &P) -> usize;

    /// How often the present position has stood, counting this time.
    fn repetitions(&self) -> usize;
}

impl<P: History> Past<P> for Game<P> {
    fn position(&self) -> &P {
        self.position()
    }

    fn tally(&self) -> &P::Tally {
        self.tally()
    }

    fn occurrences(&self, position: &P) -> usize {
        self.occurrences(position)
    }

    fn repetitions(&self) -> usize {
        self.repetitions()
    }
}

/// A game made of another, such as chess with one more way to win. It keeps that game's tally.
///
/// Its [`History`] can hand each question on, as in
/// `chess::Position::automatic_draw_in(&Wrapped::new(past))`.
pub trait Wrapper: History {
    /// The game inside.
    type Inner: History<Tally = Self::Tally>;

    /// The position inside.
    fn inner(&self) -> &Self::Inner;

    /// This position with another inside it.
    #[must_use]
    fn with_inner(&self, inner: Self::Inner) -> Self;
}

/// The past of a [`Wrapper`], as the game inside it sees it.
pub struct Wrapped<'a, W>(&'a dyn Past<W>);

impl<'a, W: Wrapper> Wrapped<'a, W> {
    /// A view of `past`. Nothing is copied.
    pub fn new(past: &'a impl Past<W>) -> Self {
        Self(past)
    }
}

impl<W: Wrapper> core::fmt::Debug for Wrapped<'_, W> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_tuple("Wrapped").field(self.0.position()).finish()
    }
}

impl<W: Wrapper> Past<W::Inner> for Wrapped<'_, W> {
    fn position(&self) -> &W::Inner {
        self.0.position().inner()
    }

    fn tally(&self) -> &W::Tally {
        self.0.tally()
    }

    fn occurrences(&self, position: &W::Inner) -> usize {
        self.0.occurrences(&self.0.position().with_inner(position.clone()))
    }

    fn repetitions(&self) -> usize {
        self.0.repetitions()
    }
}
