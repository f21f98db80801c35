//! A diagram as lines of text.

use std::collections::BTreeMap;

use crate::{Diagram, Ink, Spot};

/// The columns of text between two neighbours in a row, and so the width of a cell.
const PITCH: usize = 4;

pub fn draw(diagram: &Diagram, is_colored: bool) -> String {
    let scene = &diagram.scene;
    let (low, high) = scene.bounds();
    let column = |x: f32| ((x - low.0) * PITCH as f32).round() as usize;
    let row = |y: f32| ((high.1 - y) * 100.0).round() as i64;

    let mut rows: BTreeMap<i64, BTreeMap<usize, String>> = BTreeMap::new();
    for (index, spot) in scene.spots.iter().enumerate() {
        let cell = cell(spot, brackets(diagram, index), is_colored);
        rows.entry(row(spot.place.1)).or_default().insert(column(spot.place.0), cell);
    }
    for tally in &scene.tallies {
        let checks = format!("  {}", "+".repeat(tally.count.into()));
        rows.entry(row(tally.y)).or_default().insert(column(high.0 + 1.0), checks);
    }
    if !scene.columns.is_empty() {
        let names = scene.columns.iter().map(|(x, name)| (column(*x), format!(" {name:>2} ")));
        rows.insert(row(low.1) + 1, names.collect());
    }
    let mut lines = Vec::new();
    for (key, cells) in &rows {
        let name = scene.rows.iter().find(|(y, _)| row(*y) == *key).map_or("", |(_, name)| name);
        lines.push(line(name, cells));
    }
    for (path, _) in diagram.paths.iter().filter(|(path, _)| !path.is_empty()) {
        let names: Vec<_> = path.iter().map(|&stop| scene.spots[stop].name.as_str()).collect();
        lines.push(names.join(" → "));
    }
    lines.iter().chain(&diagram.captions).flat_map(|line| [line, "\n"]).collect()
}

fn line(name: &str, cells: &BTreeMap<usize, String>) -> String {
    let (mut line, mut width) = (format!("{name:>2} "), 0);
    for (&column, cell) in cells {
        line += &" ".repeat(column.saturating_sub(width));
        line += cell;
        width = column + PITCH;
    }
    line.trim_end().into()
}

fn brackets(diagram: &Diagram, spot: usize) -> [char; 2] {
    if diagram.paths.iter().any(|(path, _)| path.first() == Some(&spot)) {
        ['(', ')']
    } else if diagram.paths.iter().any(|(path, _)| path.contains(&spot))
        || diagram.highlights.iter().any(|it| it.0 == spot)
    {
        ['[', ']']
    } else if diagram.passed.contains(&spot) {
        ['<', '>']
    } else {
        [' ', ' ']
    }
}

fn cell(spot: &Spot, [open, close]: [char; 2], is_colored: bool) -> String {
    let (text, style) = match (spot.piece(), spot.count, spot.number) {
        (Some(figure), Some(count @ 2..), _) => {
            (format!("{count}{}", figure.letters), style(figure.ink))
        }
        (Some(figure), ..) => (figure.letters.clone(), style(figure.ink)),
        (None, Some(_), _) => ("-".into(), "2"),
        (None, None, Some(number)) => (number.to_string(), "2"),
        (None, None, None) => (".".into(), "2"),
    };
    if is_colored {
        format!("{open}\x1b[{style}m{text:>2}\x1b[0m{close}")
    } else {
        format!("{open}{text:>2}{close}")
    }
}

/// White and black would vanish on one terminal background or the other.
fn style(ink: Ink) -> &'static str {
    match ink {
        Ink::White => "1",
        Ink::Black => "1;34",
        Ink::Red => "1;31",
        Ink::Green => "1;32",
    }
}
