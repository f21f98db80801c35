//! Boards as SVG.

use qilu::diagram::{Diagram, Trace};

use crate::error::Result;

/// What a caller may add to a board.
#[derive(Default)]
pub struct Picture {
    pub trace: Option<Trace>,
    pub highlights: Vec<String>,
    pub arrows: Vec<(String, String)>,
    pub is_flipped: bool,
}

impl Picture {
    pub fn draw(&self, mut diagram: Diagram) -> Result<String> {
        self.trace.iter().try_for_each(|trace| diagram.trace(trace))?;
        self.highlights.iter().try_for_each(|point| diagram.highlight(point))?;
        self.arrows.iter().try_for_each(|(from, to)| diagram.arrow(from, to))?;
        if self.is_flipped {
            diagram.flip();
        }
        Ok(diagram.to_svg())
    }
}
