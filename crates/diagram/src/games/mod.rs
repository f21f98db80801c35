//! The scene of each game.

#[cfg(feature = "chess")]
mod chess;
#[cfg(feature = "draughts")]
mod draughts;
#[cfg(feature = "shuqi")]
mod shuqi;
