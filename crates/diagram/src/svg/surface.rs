//! The board under the pieces.

use std::fmt::{self, Formatter};

use super::{DARK_TEXT, Svg, UNIT, figures::Palette, text};
use crate::{Paint, Spot, Surface};

const LINE: &str = "#a98a5f";

impl Svg<'_> {
    pub(super) fn surface(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let scene = &self.diagram.scene;
        match scene.surface {
            Surface::Squares => self.squares(f)?,
            Surface::Lines => self.lines(f)?,
        }
        let (inset, bottom) = (22.0, self.at((0.0, scene.bounds().0.1 - self.margin)).1);
        for (x, name) in &scene.columns {
            text(f, (self.at((*x, 0.0)).0, bottom - inset), 26.0, DARK_TEXT, name)?;
        }
        for (y, name) in &scene.rows {
            text(f, (inset, self.at((0.0, *y)).1), 26.0, DARK_TEXT, name)?;
        }
        writeln!(f)
    }

    fn squares(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (low, high) = self.diagram.scene.bounds();
        let (files, ranks) = (high.0 - low.0 + 1.0, high.1 - low.1 + 1.0);
        let ((x, y), width, height) =
            (self.at((low.0 - 0.5, high.1 + 0.5)), files * UNIT, ranks * UNIT);
        let rect = format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}""#);
        writeln!(f, r##"{rect} fill="#f0dcb8"/>"##)?;
        write!(f, r##"<path fill="#b3835a" d=""##)?;
        // The near left square is dark, unless play is on the other colour alone.
        let is_odd = |spot: &Spot| (spot.place.0 - low.0 + spot.place.1 - low.1) as u8 % 2 == 1;
        let indent = u8::from(self.diagram.scene.board().all(is_odd));
        for rank in 0..ranks as u8 {
            for file in ((rank + indent) % 2..files as u8).step_by(2) {
                let (x, y) = (x + f32::from(file) * UNIT, y + height - f32::from(rank) * UNIT);
                write!(f, "M{x} {y}v-{UNIT}h{UNIT}v{UNIT}z")?;
            }
        }
        writeln!(f, r#""/>{rect} fill="none" stroke="{DARK_TEXT}" stroke-width="4"/>"#)
    }

    fn lines(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, r#"<path stroke="{LINE}" stroke-width="3" d=""#)?;
        let spots: Vec<_> = self.diagram.scene.board().collect();
        for (index, from) in spots.iter().enumerate() {
            for to in &spots[..index] {
                let length = (from.place.0 - to.place.0).hypot(from.place.1 - to.place.1);
                if (length - 1.0).abs() < 0.01 {
                    let (from, to) = (self.at(from.place), self.at(to.place));
                    write!(f, "M{} {}L{} {}", from.0, from.1, to.0, to.1)?;
                }
            }
        }
        writeln!(f, r#""/>"#)
    }
}

/// One point, around the origin. Its first shape covers it, so that all of it can be clicked.
pub fn point(
    f: &mut Formatter<'_>,
    surface: Surface,
    spot: &Spot,
    highlight: Option<Paint>,
) -> fmt::Result {
    let fill = match highlight {
        Some(paint) => &format!(r#"fill="{paint}" fill-opacity=".65""#),
        None => r#"fill-opacity="0""#,
    };
    if surface == Surface::Squares {
        return write!(f, r#"<rect x="-50" y="-50" width="100" height="100" {fill}/>"#);
    }
    write!(f, r#"<circle r="50" {fill}/>"#)?;
    let Some(Palette { body, tint, .. }) = spot.camp.map(Palette::of) else {
        return write!(f, r#"<circle r="9" fill="{LINE}"/>"#);
    };
    write!(f, r#"<circle r="29" fill="{tint}" stroke="{body}" stroke-width="3"/>"#)?;
    spot.number.map_or(Ok(()), |number| text(f, (0.0, 0.0), 32.0, body, &number.to_string()))
}

/// A point's number, where a piece does not hide it.
pub fn corner_number(f: &mut Formatter<'_>, surface: Surface, spot: &Spot) -> fmt::Result {
    let Some(number) = spot.number.map(|number| number.to_string()) else { return Ok(()) };
    match (surface, spot.camp.map(Palette::of), &spot.figure) {
        (Surface::Squares, ..) => text(f, (-36.0, -39.0), 19.0, "#fff", &number),
        // A piece in the far camp scores by the number under it.
        (_, Some(Palette { body, tint, .. }), Some(figure)) if spot.camp != Some(figure.ink) => {
            write!(
                f,
                r#"<circle cx="31" cy="30" r="15" fill="{tint}" stroke="{body}" stroke-width="2"/>"#
            )?;
            text(f, (31.0, 30.0), 21.0, body, &number)
        }
        _ => Ok(()),
    }
}
