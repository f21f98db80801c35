//! What a game tells a diagram.

use game_core::Position;

use crate::Scene;

/// A game whose positions and moves can be drawn.
///
/// ```
/// use diagram::Drawable;
/// use draughts::{Position, prelude::*};
///
/// let position: Position = "W:W32:B19,28".parse()?;
/// assert_eq!(position.scene().spots.len(), 50);
///
/// let trace = position.trace(position.read_move("32x14")?);
/// assert_eq!(trace.stops, ["32", "23", "14"]);
/// assert_eq!(trace.passed, ["28", "19"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Drawable: Position {
    /// The board with its pieces.
    fn scene(&self) -> Scene;

    /// The way that a legal move goes. By default a diagram does not show it.
    fn trace(&self, _mv: Self::Move) -> Trace {
        Trace::default()
    }
}

/// The way that a move goes, by the names of its points. A pass has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// The origin, and each point that the piece lands on.
    pub stops: Vec<String>,
    /// The pieces that it captures or jumps.
    pub passed: Vec<String>,
    /// Nothing, or a line for each leg, such as its equation.
    pub notes: Vec<String>,
}

impl Trace {
    /// A trace without notes.
    pub fn new<T: ToString>(
        stops: impl IntoIterator<Item = T>,
        passed: impl IntoIterator<Item = T>,
    ) -> Self {
        let name = |point: T| point.to_string();
        let stops = stops.into_iter().map(name).collect();
        Self { stops, passed: passed.into_iter().map(name).collect(), notes: Vec::new() }
    }
}
