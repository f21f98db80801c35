//! Arrows and rings, over the pieces.

use std::fmt::{self, Formatter};

use super::{Svg, text};
use crate::{Paint, scene::Place};

const BOW: f32 = 105.0;

impl Svg<'_> {
    pub(super) fn marks(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let place = |spot: usize| self.at(self.diagram.scene.spots[spot].place);
        writeln!(f, r#"<g class="marks" pointer-events="none">"#)?;
        self.diagram.passed.iter().try_for_each(|&spot| ring(f, place(spot), Paint::BLUE))?;
        for (path, paint) in &self.diagram.paths {
            let paint = paint.unwrap_or(Paint::BLUE);
            let legs = || path.windows(2).map(|leg| (place(leg[0]), place(leg[1])));
            let is_chain = path.len() > 2;
            // A jump bows, so that it hides neither what it jumps nor its own way back.
            let is_straight = self.diagram.passed.is_empty() && !is_chain;
            let hidden = |bow| legs().map(|leg| self.pieces_beside(leg, bow)).sum::<usize>();
            let side = if hidden(-BOW) < hidden(BOW) { -BOW } else { BOW };
            let bow = if is_straight { 0.0 } else { side };
            let crests: Vec<_> = legs()
                .map(|(from, to)| arrow(f, from, to, bow, paint))
                .collect::<Result<_, _>>()?;
            for (index, (x, y)) in crests.into_iter().enumerate().filter(|_| is_chain) {
                write!(
                    f,
                    r##"<circle cx="{x:.0}" cy="{y:.0}" r="17" fill="{paint}" stroke="#fff" stroke-width="2"/>"##
                )?;
                text(f, (x, y), 23.0, "#fff", &(index + 1).to_string())?;
            }
        }
        writeln!(f, "</g>")
    }

    /// The pieces that stand along a leg, on the side to which it would bow.
    fn pieces_beside(&self, (from, to): (Place, Place), bow: f32) -> usize {
        let (ahead, length) = (direction(from, to), (to.0 - from.0).hypot(to.1 - from.1));
        let is_beside = |(x, y): Place| {
            let along = |way: Place| (x - from.0) * way.0 + (y - from.1) * way.1;
            (0.0..length).contains(&along(ahead))
                && (0.1..1.0).contains(&(along(across(ahead)) / bow))
        };
        let pieces = self.diagram.scene.spots.iter().filter(|spot| spot.figure.is_some());
        pieces.filter(|spot| is_beside(self.at(spot.place))).count()
    }
}

fn ring(f: &mut Formatter<'_>, (x, y): Place, paint: Paint) -> fmt::Result {
    writeln!(
        f,
        r#"<circle cx="{x}" cy="{y}" r="44" fill="none" stroke="{paint}" stroke-width="5"/>"#
    )
}

/// Draws an arrow whose control point lies `bow` to one side, and gives its middle.
fn arrow(
    f: &mut Formatter<'_>,
    from: Place,
    to: Place,
    bow: f32,
    paint: Paint,
) -> Result<Place, fmt::Error> {
    if from == to {
        return ring(f, from, paint).map(|()| from);
    }
    let middle = ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0);
    let control = moved(middle, across(direction(from, to)), bow);
    let heading = direction(control, to);
    let (start, tip) = (moved(from, direction(from, control), 28.0), moved(to, heading, -10.0));
    let neck = moved(tip, heading, -32.0);
    let [left, right] = [19.0, -19.0].map(|side| moved(neck, across(heading), side));
    let [start, via, neck, tip, left, right] =
        [start, control, neck, tip, left, right].map(|(x, y)| format!("{x:.0} {y:.0}"));
    writeln!(
        f,
        r#"<g opacity=".85"><path fill="none" stroke="{paint}" stroke-width="11" d="M{start}Q{via} {neck}"/><path fill="{paint}" d="M{tip}L{left}L{right}z"/></g>"#
    )?;
    Ok(moved(middle, across(direction(from, to)), bow * 0.58))
}

fn direction(from: Place, to: Place) -> Place {
    let (x, y) = (to.0 - from.0, to.1 - from.1);
    (x / x.hypot(y), y / x.hypot(y))
}

fn across((x, y): Place) -> Place {
    (y, -x)
}

fn moved(place: Place, direction: Place, distance: f32) -> Place {
    (place.0 + direction.0 * distance, place.1 + direction.1 * distance)
}
