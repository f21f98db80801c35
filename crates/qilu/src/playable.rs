//! What a game must implement to be chosen by name.

#[cfg(feature = "diagram")]
use diagram::Drawable;
#[cfg(not(feature = "diagram"))]
use game_core::Position as Drawable;
#[cfg(not(feature = "record"))]
use game_core::Position as Format;
#[cfg(not(feature = "search"))]
use game_core::Position as Evaluate;
use game_core::{Explain, Tabletop};
#[cfg(feature = "record")]
use record::Format;
#[cfg(feature = "search")]
use search::Evaluate;

// It is exported only with all three features, so that no feature can break a user's game.
/// A game that can be chosen by name, drawn, searched and recorded: any with these traits.
/// See [`GameKind::of`](crate::GameKind::of), and `examples/new_game.rs`.
pub trait Playable: Tabletop + Explain + Drawable + Evaluate + Format {}

impl<P: Tabletop + Explain + Drawable + Evaluate + Format> Playable for P {}
