//! The symbols of annotation glyphs.

use super::words::fold;

/// Each number with its symbols: those of books and ChessBase, and those that Scid writes.
#[rustfmt::skip]
const SYMBOLS: &[(u16, &str)] = &[
    (1, "!"), (2, "?"), (3, "!! ‼"), (4, "?? ⁇"), (5, "!? ⁉"), (6, "?! ⁈"), (7, "□ forced"),
    (9, "worst"), (10, "= =/="), (12, "↹"), (13, "∞ ~"), (14, "+= +/= ⩲"), (15, "=+ =/+ ⩱"),
    (16, "+/- ±"), (17, "-/+ ∓"), (18, "+-"), (19, "-+"), (20, "+-- ++-"), (21, "--+ -++"),
    (22, "⨀ ⊙ ʘ"), (24, "◯"), (26, "○ ◯◯"), (28, "◯◯◯"), (31, "↺"), (32, "⟳ ↻ ↻↻"), (33, "↺↺"),
    (34, "↻↻↻"), (35, "↺↺↺"), (36, "↑"), (37, "↓"), (38, "⇑"), (39, "⇓"), (40, "→ ->"), (41, "←"),
    (42, "&/-"), (43, "&/+"), (44, "=/∞ ∞/= =∞ =/~ ⯹ =/&"), (46, "+/&"), (47, "-/&"), (48, "⊞"),
    (50, "⊞⊞"), (52, "⊞⊞⊞"), (54, "⟩"), (56, "⟫"), (58, "⋙"), (60, "⟨"), (62, "⟪"), (64, "⋘"),
    (92, "↗"), (93, "↖"), (96, "⇈"), (97, "⇊"), (132, "⇆ ⇄ <=> ⇄⇄"), (133, "⇆⇆"), (134, "⇄⇄⇄"),
    (135, "⇆⇆⇆"), (137, "⊖"), (138, "⊕ ⨁ ⊕⊕"), (139, "⊖⊖"), (140, "Δ ∆ △"), (141, "∇"), (142, "⌓"),
    (143, "≤ <="), (144, "R"), (145, "RR"), (146, "N TN"), (147, "×"), (148, "⊥"), (149, "⟺"),
    (150, "⇗"), (151, "◫"), (153, "◨"), (154, "⊶"), (190, "ǁ"), (191, "⡁"), (192, "⚯"), (193, "⚮"),
    (201, "D"), (210, "—"), (212, "⚨"), (214, "⌊"), (215, "⌋"),
];

/// The one symbol that holds a space.
pub const QUIET: &str = "=, quiet";

/// The number of an annotation glyph, written as `$14` or as a symbol.
pub fn number(word: &str) -> Option<u16> {
    static TABLE: std::sync::LazyLock<std::collections::HashMap<&str, u16>> =
        std::sync::LazyLock::new(|| {
            let pairs = SYMBOLS.iter().flat_map(|&(n, all)| all.split(' ').map(move |it| (it, n)));
            pairs.chain([(QUIET, 11)]).collect()
        });
    let folded = fold(word);
    match folded.strip_prefix('$') {
        Some(digits) => digits.parse().ok().filter(|_| !digits.starts_with('+')),
        // Each move of draughts is asked.
        None if word.starts_with(|it: char| it.is_ascii_digit()) => None,
        None => TABLE.get(word).or_else(|| TABLE.get(&*folded)).copied(),
    }
}

#[cfg(test)]
mod tests {
    use crate::{Item, Reader, Source, Syntax};

    #[test]
    fn each_symbol_is_read_after_a_move() {
        for &(number, symbols) in super::SYMBOLS {
            for symbol in symbols.split(' ') {
                let text = format!("1. e4 {symbol} e5 {} *", super::QUIET);
                let mut games = Reader::new(Source::new(text.as_bytes()), Syntax::Pgn);
                let [e4, e5] = ["e4", "e5"].map(|mv| Item::Move(mv.into()));
                let items = games.next().unwrap().unwrap().line.items;
                assert_eq!(items, [e4, Item::Glyph(number), e5, Item::Glyph(11)], "{symbol}");
            }
        }
    }
}
