//! A modest evaluation for each game.

#[cfg(feature = "chaigou")]
mod chaigou;
#[cfg(feature = "chess")]
mod chess;
#[cfg(feature = "draughts")]
mod draughts;
#[cfg(feature = "shuqi")]
mod shuqi;
