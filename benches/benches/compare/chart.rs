//! The ratios as bars, on a logarithmic scale.

use crate::{Row, times};

const LEFT: f64 = 420.0;
const PER_DOUBLING: f64 = 62.0;
const PITCH: f64 = 24.0;
const TOP: f64 = 56.0;

/// Rows against a yardstick or Qilu itself are left out, since their ratio is no speed-up.
pub fn draw(rows: &[Row]) -> String {
    let has_peer = |row: &&Row| !row.comparison.is_yardstick && !row.peers[0].0.starts_with("qilu");
    let rows: Vec<_> = rows.iter().filter(has_peer).collect();
    let x = |ratio: f64| (LEFT + PER_DOUBLING * ratio.log2()).round();
    let doublings = rows.iter().map(|row| row.ratio().log2().ceil() as i32).max().unwrap_or(1);
    let (width, bottom) = (x(2_f64.powi(doublings)) + 70.0, TOP + PITCH * rows.len() as f64);
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{0}" font-family="sans-serif" font-size="13">
<rect width="{width}" height="{0}" fill="#fff"/>
<text x="12" y="22" font-size="15" font-weight="bold">Qilu's speed as a multiple of the fastest peer's</text>
<text x="12" y="42" fill="#555">One thread, one run.</text>
"##,
        bottom + 28.0
    );
    for ratio in (0..=doublings).map(|power| 2_f64.powi(power)) {
        let (x, y) = (x(ratio), bottom + 18.0);
        svg += &format!(
            r##"<path d="M{x} {TOP}V{bottom}" stroke="#ddd"/><text x="{x}" y="{y}" text-anchor="middle" fill="#555">{ratio} ×</text>
"##
        );
    }
    for (index, row) in rows.iter().enumerate() {
        let (y, end) = (TOP + PITCH * (index as f64 + 0.5), x(row.ratio()));
        svg += &format!(
            r##"<text x="{}" y="{y}" dy="4" text-anchor="end">{} <tspan fill="#777">({})</tspan></text><path d="M{LEFT} {y}H{end}" stroke="#1b62d6" stroke-width="16"/><text x="{}" y="{y}" dy="4">{}</text>
"##,
            LEFT - 8.0,
            row.comparison.work,
            row.peers[0].0,
            end.max(LEFT) + 6.0,
            times(row.ratio()),
        );
    }
    svg + "</svg>\n"
}
