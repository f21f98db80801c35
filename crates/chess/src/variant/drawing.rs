//! The board and its moves, for a diagram.

use diagram::{Drawable, Scene, Trace};

use super::Position;
use crate::Move;

impl Drawable for Position {
    fn scene(&self) -> Scene {
        self.chess.scene()
    }

    fn trace(&self, mv: Move) -> Trace {
        self.chess.trace(mv)
    }
}
