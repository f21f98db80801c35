//! What lies beside the board: pockets, and the checks that remain.

use std::fmt::{self, Formatter};

use super::{DARK_TEXT, Svg, figures, figures::Palette, text};
use crate::{Figure, Tally};

/// The distance between the marks of a tally.
const TALLY_PITCH: f32 = 38.0;

impl Svg<'_> {
    /// The ground under each pocket.
    pub(super) fn trays(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for spot in self.diagram.scene.spots.iter().filter(|spot| spot.count.is_some()) {
            let (x, y) = self.at(spot.place);
            let (x, y) = (x - 48.0, y - 48.0);
            writeln!(
                f,
                r##"<rect x="{x}" y="{y}" width="96" height="96" rx="12" fill="#e2cba2"/>"##
            )?;
        }
        Ok(())
    }

    /// Each tally runs from its side's corner towards the middle.
    pub(super) fn tallies(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (low, high) = self.diagram.scene.bounds();
        for &Tally { y, ink, count } in &self.diagram.scene.tallies {
            let Palette { body, outline, detail, .. } = Palette::of(ink);
            let pitch = if y > (low.1 + high.1) / 2.0 { TALLY_PITCH } else { -TALLY_PITCH };
            let (x, y) = self.at((high.0 + 0.72, y));
            write!(f, r#"<g class="tally">"#)?;
            for index in 0..count {
                let y = y + (f32::from(index) - 0.8) * pitch;
                write!(
                    f,
                    r#"<circle cx="{x}" cy="{y:.0}" r="16" fill="{body}" stroke="{outline}" stroke-width="2"/><path stroke="{detail}" stroke-width="4" d="M{x} {y:.0}m-8 0h16m-8-8v16"/>"#
                )?;
            }
            writeln!(f, "</g>")?;
        }
        Ok(())
    }
}

/// A pocket around the origin: its piece, faint if there is none, and their number if there are several.
pub fn pocket(f: &mut Formatter<'_>, figure: &Figure, count: u8) -> fmt::Result {
    write!(f, r#"<g opacity="{}">"#, if count == 0 { 0.14 } else { 1.0 })?;
    figures::draw(f, figure)?;
    write!(f, "</g>")?;
    if count > 1 {
        write!(f, r#"<g class="count" font-weight="bold">"#)?;
        write!(
            f,
            r##"<circle cx="29" cy="28" r="20" fill="#fff" stroke="{DARK_TEXT}" stroke-width="2"/>"##
        )?;
        text(f, (29.0, 28.0), if count < 10 { 30.0 } else { 24.0 }, DARK_TEXT, &count.to_string())?;
        write!(f, "</g>")?;
    }
    Ok(())
}
