//! The pieces, each drawn around the origin.

use std::fmt::{self, Formatter};

use super::text;
use crate::{Figure, Ink, Shape};

#[derive(Clone, Copy)]
pub struct Palette {
    pub body: &'static str,
    pub outline: &'static str,
    /// What stands out on the body.
    pub detail: &'static str,
    /// A pale shade, for a camp.
    pub tint: &'static str,
}

impl Palette {
    /// Red is much lighter than green, for those who cannot tell the two hues apart.
    pub fn of(ink: Ink) -> Self {
        let [body, outline, detail, tint] = match ink {
            Ink::White => ["#fffdf6", "#2b2420", "#2b2420", "#d8d2c4"],
            Ink::Black => ["#38322f", "#141110", "#efe6d4", "#d8d2c4"],
            Ink::Red => ["#dd4632", "#8c2114", "#fff", "#fbded4"],
            Ink::Green => ["#14603f", "#083522", "#fff", "#d7ebd6"],
        };
        Self { body, outline, detail, tint }
    }
}

const BASE: &str = "M-23 26h46a4 4 0 0 1 4 4v6h-54v-6a4 4 0 0 1 4-4z";
const CROWN: &str = "M-17 13l-5-23 12 9 10-16 10 16 12-9-5 23z";

pub fn draw(f: &mut Formatter<'_>, figure: &Figure) -> fmt::Result {
    let Palette { body, outline, detail, .. } = Palette::of(figure.ink);
    let paint = format!(r#"fill="{body}" stroke="{outline}" stroke-width="3""#);
    let stroke = format!(r#"fill="none" stroke="{detail}" stroke-width="3""#);
    if let Some((parts, details)) = chessman(figure.shape) {
        write!(f, "<g {paint}>")?;
        parts.iter().chain([&BASE]).try_for_each(|part| write!(f, r#"<path d="{part}"/>"#))?;
        return write!(f, r#"<path {stroke} d="M-16 26h32{details}"/></g>"#);
    }
    write!(f, r#"<circle r="38" {paint}/><circle r="30" {stroke} opacity=".3"/>"#)?;
    match figure.shape {
        Shape::CrownedDisc => {
            write!(f, r##"<path fill="#e9b12b" stroke="{outline}" stroke-width="2" d="{CROWN}"/>"##)
        }
        Shape::LetteredDisc(letter) => {
            let size = if letter.is_ascii() { 44.0 } else { 38.0 };
            write!(f, r#"<g font-weight="bold">"#)?;
            text(f, (0.0, 0.0), size, detail, &letter.to_string())?;
            write!(f, "</g>")
        }
        _ => Ok(()),
    }
}

/// A chessman's parts above its base, the hindmost first, and the strokes drawn on them.
fn chessman(shape: Shape) -> Option<(&'static [&'static str], &'static str)> {
    Some(match shape {
        Shape::Disc | Shape::CrownedDisc | Shape::LetteredDisc(_) => return None,
        Shape::Pawn => (
            &[
                "M-6-2c0 12-5 21-12 28h36c-7-7-12-16-12-28z",
                "M0-30a12 12 0 1 0 .1 0z",
                "M-11-7h22a3 3 0 0 1 0 7h-22a3 3 0 0 1 0-7z",
            ],
            "",
        ),
        Shape::Knight => (
            &[
                "M-18 26c0-14 16-18 17-31-5 4-10 4-14 9-3 4-8 4-12 0-4-3-3-7 0-11 5-7 7-14 14-19v-11l9 7c20 0 31 22 26 56z",
            ],
            "M-12-17l1-1M6-20c8 7 11 20 10 34",
        ),
        Shape::Bishop => (
            &[
                "M-8 13l-9 13h34l-9-13z",
                "M0-30c14 11 20 24 11 38h-22c-9-14-3-27 11-38z",
                "M0-40a5 5 0 1 0 .1 0z",
                "M-13 8h26a3 3 0 0 1 0 6h-26a3 3 0 0 1 0-6z",
            ],
            "M5-16l-6 11",
        ),
        Shape::Rook => (
            &["M-17 26l4-38h26l4 38z", "M-22-33h10v8h7v-8h10v8h7v-8h10v15l-9 6h-26l-9-6z"],
            "M-10-12h20",
        ),
        Shape::Queen => (
            &[
                "M-19 26l-14-43 17 20-1-30 11 27 6-31 6 31 11-27-1 30 17-20-14 43z",
                "M-33-23a4.5 4.5 0 1 0 .1 0zM-17-34a4.5 4.5 0 1 0 .1 0zM0-39a4.5 4.5 0 1 0 .1 0zM17-34a4.5 4.5 0 1 0 .1 0zM33-23a4.5 4.5 0 1 0 .1 0z",
            ],
            "M-17 16q17-5 34 0",
        ),
        Shape::King => (
            &[
                "M-3-42h6v6h6v6h-6v12h-6v-12h-6v-6h6z",
                "M0 4c-10-12-9-25 0-25s10 13 0 25z",
                "M-18 26c-4-14-17-21-13-33 4-11 23-11 31 6 8-17 27-17 31-6 4 12-9 19-13 33z",
            ],
            "M0 1v11M-17 16q17-5 34 0",
        ),
    })
}
