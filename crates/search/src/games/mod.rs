//! A modest evaluation for each game.

#[cfg(feature = "chess")]
mod chess;
#[cfg(feature = "draughts")]
mod draughts;
#[cfg(feature = "shuqi")]
mod shuqi;
