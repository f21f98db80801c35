//! A diagram as SVG.

mod beside;
mod figures;
mod marks;
mod surface;

use std::fmt::{self, Display, Formatter};

use crate::{Diagram, Paint, Spot, Surface, scene::Place};

/// The distance between neighbours, in SVG units.
const UNIT: f32 = 100.0;
const CAPTION_SIZE: f32 = 32.0;
const CAPTION_PITCH: f32 = 46.0;
const DARK_TEXT: &str = "#4a3826";

pub struct Svg<'a> {
    diagram: &'a Diagram,
    /// The scene's place at the picture's upper left corner.
    origin: Place,
    width: f32,
    /// The height without the captions.
    board_height: f32,
    /// From the outermost points to the edge of the board's frame, in units of the scene.
    margin: f32,
}

impl<'a> Svg<'a> {
    pub fn new(diagram: &'a Diagram) -> Self {
        let (low, high) = diagram.scene.bounds();
        let margin = if diagram.scene.surface == Surface::Squares { 0.92 } else { 1.0 };
        // A row of pockets takes the place of a margin's outer edge.
        let above = |spot: &Spot| spot.place.1 - high.1 + 0.6;
        let end_margin = diagram.scene.spots.iter().map(above).fold(margin, f32::max);
        Self {
            diagram,
            origin: (low.0 - margin, high.1 + end_margin),
            width: ((high.0 - low.0 + 2.0 * margin) * UNIT).round(),
            board_height: ((high.1 - low.1 + 2.0 * end_margin) * UNIT).round(),
            margin,
        }
    }

    /// Where a place of the scene lies in the picture.
    fn at(&self, (x, y): Place) -> Place {
        (((x - self.origin.0) * UNIT).round(), ((self.origin.1 - y) * UNIT).round())
    }

    fn spot(&self, f: &mut Formatter<'_>, spot: &Spot, highlight: Option<Paint>) -> fmt::Result {
        let (x, y) = self.at(spot.place);
        write!(f, r#"<g data-point="{}""#, escape(&spot.name))?;
        if let Some(figure) = spot.piece() {
            write!(f, r#" data-piece="{}""#, escape(&figure.name))?;
        }
        if let Some(count) = spot.count {
            write!(f, r#" data-count="{count}""#)?;
        }
        write!(f, r#" transform="translate({x} {y})">"#)?;
        surface::point(f, self.diagram.scene.surface, spot, highlight)?;
        match (&spot.figure, spot.count) {
            (Some(figure), Some(count)) => beside::pocket(f, figure, count)?,
            (Some(figure), None) => figures::draw(f, figure)?,
            (None, _) => {}
        }
        surface::corner_number(f, self.diagram.scene.surface, spot)?;
        writeln!(f, "</g>")
    }

    fn captions(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (index, caption) in self.diagram.captions.iter().enumerate() {
            // A long line shrinks to fit. Characters beyond ASCII are taken to be square.
            let ems: f32 = caption.chars().map(|c| if c.is_ascii() { 0.62 } else { 1.0 }).sum();
            let size = CAPTION_SIZE.min((self.width - UNIT / 2.0) / ems);
            let y = self.board_height + (index as f32 + 0.3) * CAPTION_PITCH;
            text(f, (self.width / 2.0, y), size, DARK_TEXT, caption)?;
            writeln!(f)?;
        }
        Ok(())
    }
}

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (diagram, width) = (self.diagram, self.width);
        let height = self.board_height + diagram.captions.len() as f32 * CAPTION_PITCH;
        let scale = diagram.width.map_or(0.45, |pixels| pixels as f32 / width);
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{}" height="{}" font-family="sans-serif" text-anchor="middle" stroke-linejoin="round" stroke-linecap="round">"#,
            (width * scale).round(),
            (height * scale).round(),
        )?;
        writeln!(f, r##"<rect width="{width}" height="{height}" rx="20" fill="#f6e9d0"/>"##)?;
        self.surface(f)?;
        self.trays(f)?;
        self.tallies(f)?;
        for (index, spot) in diagram.scene.spots.iter().enumerate() {
            let highlight = diagram.highlights.iter().rfind(|it| it.0 == index);
            self.spot(f, spot, highlight.map(|it| it.1.unwrap_or(Paint::HIGHLIGHT)))?;
        }
        self.marks(f)?;
        self.captions(f)?;
        writeln!(f, "</svg>")
    }
}

/// Text centred on a place.
fn text(f: &mut Formatter<'_>, (x, y): Place, size: f32, fill: &str, text: &str) -> fmt::Result {
    let (y, text) = (y + 0.36 * size, escape(text));
    write!(f, r#"<text x="{x:.0}" y="{y:.0}" font-size="{size:.1}" fill="{fill}">{text}</text>"#)
}

/// Escapes untrusted text for an element or a quoted attribute of SVG or HTML.
pub fn escape(text: &str) -> String {
    html_escape::encode_quoted_attribute(&game_core::text::printable(text)).into()
}
