//! What a host decides before a game starts.

/// Which draws a [`Game`](crate::Game) applies.
///
/// A position without moves, such as stalemate, ends the game under every policy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum DrawPolicy {
    /// As the rules say: some draws are automatic, and others wait for a claim.
    #[default]
    Official,
    /// A draw that waits for a claim ends the game as soon as it stands. This suits self-play.
    Automatic,
    /// No draw is automatic and none can be claimed. The players can still agree one.
    None,
}

crate::names!(DrawPolicy, "draw policy" {
    Official => "official",
    Automatic => "automatic",
    None => "none",
});
#[cfg(feature = "serde")]
crate::serde_by_name!(DrawPolicy);

/// A game's draw policy and ply limit. The default is the official draws and no limit.
///
/// ```
/// use game_core::{DrawPolicy, Settings};
///
/// let self_play = Settings::default().with_draws(DrawPolicy::Automatic).with_ply_limit(400);
/// assert_eq!(self_play.ply_limit(), Some(400));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[doc(alias = "GameSettings")]
pub struct Settings {
    pub(super) draws: DrawPolicy,
    pub(super) ply_limit: Option<usize>,
    pub(super) calls_time: bool,
}

impl Settings {
    /// No draws and no limit, so that any legal moves can be replayed.
    pub(super) const UNLIMITED: Self =
        Self { draws: DrawPolicy::None, ply_limit: None, calls_time: false };

    /// Sets the draw policy.
    #[must_use]
    pub const fn with_draws(self, draws: DrawPolicy) -> Self {
        Self { draws, ..self }
    }

    /// Draws the game after `plies` plies, unless the last of them decides it.
    #[must_use]
    pub const fn with_ply_limit(self, plies: usize) -> Self {
        Self { ply_limit: Some(plies), calls_time: false, ..self }
    }

    /// A ply limit at which time is [called](crate::Game::call_time), so that the score decides. A
    /// game without that rule is drawn there.
    #[must_use]
    pub const fn with_time_call(self, plies: usize) -> Self {
        Self { ply_limit: Some(plies), calls_time: true, ..self }
    }

    /// Whether time is called at the ply limit.
    pub const fn calls_time(self) -> bool {
        self.calls_time
    }

    /// The draw policy.
    pub const fn draws(self) -> DrawPolicy {
        self.draws
    }

    /// The ply limit.
    pub const fn ply_limit(self) -> Option<usize> {
        self.ply_limit
    }
}
