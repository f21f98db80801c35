//! How a record names its squares: the notation field of its `GameType`.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use game_core::{Color, Position as _, text::fold_char};
use record::{Item, Line, Record, Tag, Text};

use super::{
    playstrategy,
    variant::{game_type, read_game_type},
};
use crate::{Label, Names, Position, Role, Rules, Style, notation::split_role};

const TAG: &str = "GameType";

/// Names that start from some corner, as it differs from the usual one.
#[derive(Clone, Copy)]
pub struct Naming {
    variant: Rules,
    is_numeric: bool,
    flips_rows: bool,
    flips_columns: bool,
    /// Whether a position says `W` for Black, and `B` for White.
    swaps_sides: bool,
}

impl Naming {
    pub fn usual(variant: Rules) -> Self {
        let is_numeric = variant.row().names.are_numbers();
        Self { variant, is_numeric, flips_rows: false, flips_columns: false, swaps_sides: false }
    }

    /// What the tag states, or the record's site uses, if it starts from another corner than the
    /// usual one.
    pub fn unusual(record: &Record, variant: Rules) -> Option<(Option<&Tag>, Self)> {
        let tag = record.find_tag(TAG);
        let naming = match tag {
            Some(tag) => Self::stated(tag.value(), variant)?,
            None => playstrategy::is_its(record).then(|| Self::from_first_player(variant))?,
        };
        (naming.flips_rows || naming.flips_columns).then_some((tag, naming))
    }

    /// Files and ranks of a board with a playing square at a1, where the side that starts stands,
    /// and is called White.
    fn from_first_player(variant: Rules) -> Self {
        let is_turned = variant.row().first_to_move == Color::Black;
        Self {
            variant,
            is_numeric: false,
            flips_rows: is_turned,
            flips_columns: is_turned != variant.board().is_mirrored(),
            swaps_sides: is_turned,
        }
    }

    fn stated(value: &str, variant: Rules) -> Option<Self> {
        let mut fields = value.split([',', '，']).map(str::trim).skip(4);
        let (is_numeric, corner) = match fields.next()?.to_ascii_uppercase().as_bytes() {
            &[kind @ (b'N' | b'A'), corner @ b'0'..=b'3'] => (kind == b'N', corner - b'0'),
            _ => return None,
        };
        // A corner's low bit says right, and its high bit top. A board that is inverted against the
        // variant's is its mirror image.
        let is_mirror_image = fields.next().is_some_and(|is_inverted| {
            !variant.board().is_full() && (is_inverted == "1") != variant.board().is_mirrored()
        });
        let flips = corner ^ usual_corner(variant, is_numeric) ^ u8::from(is_mirror_image);
        Some(Self {
            variant,
            is_numeric,
            flips_rows: flips & 2 != 0,
            flips_columns: flips & 1 != 0,
            swaps_sides: false,
        })
    }

    /// A move or a FEN with the usual names.
    pub fn as_usual(self, text: &str) -> String {
        let board = self.variant.board();
        let (width, height) = (board.width(), board.height());
        let in_row = board.all().len() as u8 / height;
        let flip = |value, count: u8, flips| if flips { count - 1 - value } else { value };
        rename(text, self, |name| match name.as_bytes() {
            [b'0'..=b'9', ..] if self.is_numeric => {
                let index = number(self.variant, name)? - 1;
                let row = flip(index / in_row, height, self.flips_rows);
                Some(
                    (row * in_row + flip(index % in_row, in_row, self.flips_columns) + 1)
                        .to_string(),
                )
            }
            [file @ b'a'..=b'l', ..] if !self.is_numeric => {
                let (file, rank) = (file - b'a', name[1..].parse::<u8>().ok()?.checked_sub(1)?);
                (file < width && rank < height).then(|| {
                    let file = char::from(b'a' + flip(file, width, self.flips_columns));
                    format!("{file}{}", flip(rank, height, self.flips_rows) + 1)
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
        set_tag(&mut usual, TAG, &game_type_tag(self.variant, None).unwrap_or_default());
        usual
    }
}

/// The value of a variant's `GameType`. It is in full if it has to say whether the names are
/// numbers, or that the other side starts.
pub fn game_type_tag(variant: Rules, is_numeric: Option<bool>) -> Option<String> {
    let (id, row) = (game_type(variant)?, variant.row());
    if is_numeric.is_none() && variant != Rules::POOL_WITH_WHITE_FIRST {
        return Some(id.to_string());
    }
    let is_numeric = is_numeric.unwrap_or(row.names.are_numbers());
    let side = if row.first_to_move == Color::White { 'W' } else { 'B' };
    let (kind, corner) = (if is_numeric { 'N' } else { 'A' }, usual_corner(variant, is_numeric));
    let (width, height) = (row.board.width(), row.board.height());
    Some(format!(
        "{id},{side},{width},{height},{kind}{corner},{}",
        u8::from(row.board.is_mirrored())
    ))
}

/// Makes the `GameType` and the positions agree with moves that have the usual names, in a style.
pub fn export(record: &mut Record, start: &Position, style: Style) {
    let (variant, is_numeric) = (start.rules(), style.is_numeric(start.row().names));
    let usual = Naming::usual(variant);
    let is_stated = record.tag(TAG).is_some_and(|value| Naming::stated(value, variant).is_some());
    let in_full = (is_stated || is_numeric != usual.is_numeric).then_some(is_numeric);
    match game_type_tag(variant, in_full) {
        Some(value) => set_tag(record, TAG, &value),
        // A type that a name overruled could read as another variant's, once it is cut.
        None if record.tag(TAG).is_some_and(|value| read_game_type(value).is_none()) => {
            record.remove_tag(TAG);
        }
        // Its kin's number stays, but the corner that it stated no longer holds.
        None if is_stated => {
            let id = record.tag(TAG).and_then(|value| value.split([',', '，']).next());
            set_tag(record, TAG, &String::from(id.unwrap_or_default()));
        }
        None => {}
    }
    if record.tag("FEN").is_some_and(|fen| !fen.trim().is_empty()) {
        set_tag(record, "FEN", &start.to_string());
    }
    // Other readers would take a square of the k-file for a king.
    let keeps_numbers = usual.is_numeric && variant.board().width() > 10;
    let names = variant.row().names.as_numbers(is_numeric || keeps_numbers);
    let label =
        |name: &str| Some(Label { square: variant.read_square(name).ok()?, names }.to_string());
    respell_positions(record, &|fen| rename(fen, usual, label));
}

/// The corner of square 1, or of a1, as the side that starts sees it.
fn usual_corner(variant: Rules, is_numeric: bool) -> u8 {
    let for_white = match variant.row().names.as_numbers(is_numeric) {
        Names::FilesAndRanks => 0,
        Names::FromBottomRight => 1,
        Names::FromTopLeft => 2,
    };
    if variant.row().first_to_move == Color::White { for_white } else { 3 - for_white }
}

/// The number of a square, if it is one.
fn number(variant: Rules, name: &str) -> Option<u8> {
    name.parse()
        .ok()
        .filter(|&number| (1..=variant.board().all().len()).contains(&u32::from(number)))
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
fn rename(text: &str, naming: Naming, new_name: impl Fn(&str) -> Option<String>) -> String {
    let text: String = text.trim().chars().map(fold_char).collect();
    let mut fields = text.split(':');
    let side = fields.next().unwrap_or_default();
    if !matches!(side.trim(), "W" | "w" | "B" | "b" | "?") {
        return rename_words(&text.to_ascii_lowercase(), &new_name);
    }
    let side_of = |letter: &str| match (naming.swaps_sides, letter.trim()) {
        (true, "W" | "w") => "B".into(),
        (true, "B" | "b") => "W".into(),
        _ => String::from(letter),
    };
    let list = |field: &str| match field.trim().split_at_checked(1) {
        Some((color @ ("W" | "w" | "B" | "b"), items)) => {
            let items: Vec<_> = items.split(',').map(|item| without_range(item, naming)).collect();
            format!("{}{}", side_of(color), rename_words(&items.join(","), &new_name))
        }
        // Each king's run is one digit, and then a square.
        Some(("+", runs)) => {
            let run = |run: &str| {
                let (moves, king) = run.split_at_checked(1).unwrap_or((run, ""));
                format!("+{moves}{}", rename_words(king, &new_name))
            };
            runs.split('+').map(run).collect()
        }
        _ => field.into(),
    };
    [side_of(side)].into_iter().chain(fields.map(list)).collect::<Vec<_>>().join(":")
}

/// `K1-3` as `K1,K2,K3`, since other names need not run on.
fn without_range(item: &str, naming: Naming) -> String {
    let has_k_file = !naming.is_numeric && naming.variant.board().width() > 10;
    let (role, squares) = split_role(item.trim(), has_k_file);
    let king = if role == Role::King { "K" } else { "" };
    let number = |name: &str| number(naming.variant, name.trim_end_matches('.'));
    match squares.split_once('-').and_then(|(first, last)| Some(number(first)?..=number(last)?)) {
        Some(range) if !range.is_empty() => {
            range.map(|it| format!("{king}{it}")).collect::<Vec<_>>().join(",")
        }
        _ => format!("{king}{squares}"),
    }
}

fn rename_words(mut text: &str, new_name: &impl Fn(&str) -> Option<String>) -> String {
    let mut renamed = String::new();
    while let Some(first) = text.chars().next() {
        let letters = usize::from(matches!(first, 'a'..='l'));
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
