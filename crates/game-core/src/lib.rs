//! One trait for board-game rules.
