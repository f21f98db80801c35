//! Arithmetic as people type it.

/// The ASCII character that a full-width, circled or typographic one stands for.
pub(crate) fn plain(character: char) -> char {
    let shifted = |first: char, to: char| {
        char::from_u32(character as u32 - first as u32 + to as u32).unwrap_or(character)
    };
    match character {
        '！'..='～' => shifted('！', '!'),
        '①'..='⑨' => shifted('①', '1'),
        '⓪' | '◎' | '〇' | '○' => '0',
        '−' | '–' | '—' | '―' | '‐' | '‑' | '﹣' => '-',
        '×' | '✕' | '✖' | '·' | '⋅' | '∗' => '*',
        '÷' | '⁄' | '∕' => '/',
        '\u{3000}' | '\u{a0}' | '\u{feff}' | '\u{200b}' => ' ',
        _ => character,
    }
}
