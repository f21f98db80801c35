//! How a record names its squares: the notation field of its `GameType`.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use game_core::{Color, Position as _, text::fold_char};
use record::{Item, Line, Record, Tag, Text};

use super::variant::game_type;
use crate::{BoardSize, Label, Position, Rules, Square};

const TAG: &str = "GameType";

/// Names that start from some corner, as it differs from the usual one.
#[derive(Clone, Copy)]
pub struct Naming {
    rules: Rules,
    is_numeric: bool,
    flips_rows: bool,
    flips_columns: bool,
}

impl Naming {
    pub fn usual(rules: Rules) -> Self {
        Self { rules, is_numeric: rules.numbers_squares(), flips_rows: false, flips_columns: false }
    }

    /// What the tag states, if it starts from another corner than the usual one.
    pub fn unusual(record: &Record, rules: Rules) -> Option<(&Tag, Self)> {
        let tag = record.find_tag(TAG)?;
        Some((
            tag,
            Self::stated(tag.value(), rules).filter(|it| it.flips_rows || it.flips_columns)?,
        ))
    }

    fn stated(value: &str, rules: Rules) -> Option<Self> {
        let mut fields = value.split([',', '，']).map(str::trim).skip(4);
        let (is_numeric, corner) = match fields.next()?.to_ascii_uppercase().as_bytes() {
            &[kind @ (b'N' | b'A'), corner @ b'0'..=b'3'] => (kind == b'N', corner - b'0'),
            _ => return None,
        };
        // A corner's low bit says right, and its high bit top. An inverted board is a mirror image.
        let flips = corner ^ usual_corner(rules, is_numeric) ^ u8::from(fields.next() == Some("1"));
        Some(Self { rules, is_numeric, flips_rows: flips & 2 != 0, flips_columns: flips & 1 != 0 })
    }

    /// A move or a FEN with the usual names.
    pub fn as_usual(self, text: &str) -> String {
        let board = self.rules.board();
        let (width, half) = (board.width(), board.width() / 2);
        let flip = |value, count: u8, flips| if flips { count - 1 - value } else { value };
        rename(text, board, |name| match name.as_bytes() {
            [b'0'..=b'9', ..] if self.is_numeric => {
                let index = Square::from_number(board, name.parse().ok()?)?.number() - 1;
                let row = flip(index / half, width, self.flips_rows);
                Some((row * half + flip(index % half, half, self.flips_columns) + 1).to_string())
            }
            [file @ b'a'..=b'j', ..] if !self.is_numeric => {
                let (file, rank) = (file - b'a', name[1..].parse::<u8>().ok()?.checked_sub(1)?);
                (file < width && rank < width).then(|| {
                    let file = char::from(b'a' + flip(file, width, self.flips_columns));
                    format!("{file}{}", flip(rank, width, self.flips_rows) + 1)
                })
            }
            _ => None,
        })
    }

    /// A copy of a record with the usual names, and a `GameType` that says no more than its variant.
    pub fn put_as_usual(self, record: &Record) -> Record {
        let mut usual = record.clone();
        usual.line.respell(&|text| self.as_usual(text));
        respell_positions(&mut usual, &|text| self.as_usual(text));
        set_tag(&mut usual, TAG, game_type(self.rules).unwrap_or_default());
        usual
    }
}

/// Makes the `GameType` and the positions agree with moves that have the usual names, as numbers
/// or not.
pub fn export(record: &mut Record, start: &Position, is_numeric: bool) {
    let (rules, board) = (start.rules(), start.board());
    let Some(id) = game_type(rules) else { return };
    let stated = record.tag(TAG).and_then(|value| Naming::stated(value, rules));
    if stated.is_some() || is_numeric != rules.numbers_squares() {
        let side = if rules.first_to_move() == Color::White { 'W' } else { 'B' };
        let (kind, corner) = (if is_numeric { 'N' } else { 'A' }, usual_corner(rules, is_numeric));
        set_tag(record, TAG, &format!("{id},{side},{0},{0},{kind}{corner},0", board.width()));
    } else {
        set_tag(record, TAG, id);
    }
    if record.tag("FEN").is_some_and(|fen| !fen.trim().is_empty()) {
        set_tag(record, "FEN", &start.to_string());
    }
    let label =
        |name: &str| Some(Label::new(Square::read(board, name).ok()?, is_numeric).to_string());
    respell_positions(record, &|fen| rename(fen, board, label));
}

/// The corner of square 1, or of a1, as the side that starts sees it.
fn usual_corner(rules: Rules, is_numeric: bool) -> u8 {
    let for_white = if is_numeric { 2 } else { 0 };
    if rules.first_to_move() == Color::White { for_white } else { 3 - for_white }
}

fn set_tag(record: &mut Record, name: &str, value: &str) {
    let place = record.find_tag(name).map_or(record.place, Tag::place);
    Tag::new(name, Text::new(value, place)).into_iter().for_each(|tag| record.set_tag(tag));
}

fn respell_positions(record: &mut Record, change: &impl Fn(&str) -> String) {
    fn set_ups(line: &mut Line, change: &impl Fn(&str) -> String) {
        for item in &mut line.items {
            match item {
                Item::SetUp(text) => *text = Text::new(change(text.as_str()), text.place()),
                Item::Variation(variation) => set_ups(variation, change),
                _ => {}
            }
        }
    }
    set_ups(&mut record.line, change);
    if let Some(fen) = record.tag("FEN").map(change) {
        set_tag(record, "FEN", &fen);
    }
}

/// A move or a FEN with each square's name replaced. What `new_name` does not know stays.
fn rename(text: &str, board: BoardSize, new_name: impl Fn(&str) -> Option<String>) -> String {
    let text: String = text.trim().chars().map(fold_char).collect();
    let mut fields = text.split(':');
    let side = fields.next().unwrap_or_default();
    if !matches!(side.trim(), "W" | "w" | "B" | "b" | "?") {
        return rename_words(&text.to_ascii_lowercase(), &new_name);
    }
    let list = |field: &str| match field.trim().split_at_checked(1) {
        Some((color @ ("W" | "w" | "B" | "b"), items)) => {
            let items: Vec<_> = items.split(',').map(|item| without_range(item, board)).collect();
            format!("{color}{}", rename_words(&items.join(","), &new_name))
        }
        _ => field.into(),
    };
    [side.into()].into_iter().chain(fields.map(list)).collect::<Vec<_>>().join(":")
}

/// `K1-3` as `K1,K2,K3`, since other names need not run on.
fn without_range(item: &str, board: BoardSize) -> String {
    let numbers = item.trim().trim_start_matches(['K', 'k']);
    let king = if numbers.len() < item.trim().len() { "K" } else { "" };
    let number = |name: &str| {
        Some(Square::from_number(board, name.trim_end_matches('.').parse().ok()?)?.number())
    };
    match numbers.split_once('-').and_then(|(first, last)| Some(number(first)?..=number(last)?)) {
        Some(range) if !range.is_empty() => {
            range.map(|it| format!("{king}{it}")).collect::<Vec<_>>().join(",")
        }
        _ => item.into(),
    }
}

fn rename_words(mut text: &str, new_name: &impl Fn(&str) -> Option<String>) -> String {
    let mut renamed = String::new();
    while let Some(first) = text.chars().next() {
        let letters = usize::from(matches!(first, 'a'..='j'));
        let digits = text[letters..].bytes().take(2).take_while(u8::is_ascii_digit).count();
        let (word, rest) =
            text.split_at(if digits > 0 { letters + digits } else { first.len_utf8() });
        renamed += new_name(word).as_deref().unwrap_or(word);
        // Two names that stood together may now have other lengths.
        renamed.extend(
            (digits > 0 && rest.starts_with(|it: char| it.is_ascii_digit())).then_some('-'),
        );
        text = rest;
    }
    renamed
}
