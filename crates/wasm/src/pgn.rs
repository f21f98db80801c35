//! The tags and the main line of well-formed PGN, for `qilu/chess`.
//!
//! The library's reader mends what it can and keeps every note, and would double this module. This
//! one refuses whatever it would have to guess at.

use qilu::game_core::{Color, SyntaxError};
use qilu::{AnyGame, DrawPolicy, Position, Settings, chess};
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::js::{Result, to_js};

const ROSTER: [&str; 6] = ["Event", "Site", "Date", "Round", "White", "Black"];
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];
const LINE_WIDTH: usize = 79;

type Tags = Vec<(String, String)>;

fn malformed(found: &str, expected: &str) -> SyntaxError {
    SyntaxError::new("PGN", found.split('\n').next().unwrap_or(found), expected)
}

fn value_of<'a>(tags: &'a Tags, name: &str) -> Option<&'a str> {
    tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| &*tag.1)
}

fn is_name(name: &str) -> bool {
    !name.is_empty()
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_+#=:-".contains(&byte))
}

/// A move's number. `00` is castling, and `0000` a null move.
fn number(word: &str) -> Option<u32> {
    word.parse().ok().filter(|_| !word.starts_with('0'))
}

/// Takes a tag off the text, whose bracket is gone.
fn read_tag(text: &mut &str) -> Option<(String, String)> {
    let (name, rest) = text.split_once('"')?;
    let (mut value, mut letters) = (String::new(), rest.chars());
    loop {
        match letters.next()? {
            '"' => break,
            '\\' if letters.as_str().starts_with(['"', '\\']) => value.push(letters.next()?),
            letter => value.push(letter),
        }
    }
    *text = letters.as_str().trim_ascii_start().strip_prefix(']')?;
    is_name(name.trim_ascii()).then(|| (name.trim_ascii().into(), value))
}

/// The first game's tags, and its moves with their numbers.
fn split(mut text: &str) -> Result<(Tags, Vec<&str>)> {
    let (mut tags, mut moves, mut depth) = (Tags::new(), Vec::<&str>::new(), 0_u32);
    while let Some(first) = text.chars().next() {
        let (here, rest) = (text, &text[first.len_utf8()..]);
        text = rest;
        match first {
            '{' => text = rest.split_once('}').ok_or_else(|| malformed(here, "{…}"))?.1,
            ';' | '%' => text = rest.split_once(['\n', '\r']).map_or("", |it| it.1),
            '(' => depth += 1,
            ')' if depth > 0 => depth -= 1,
            _ if depth > 0 => {}
            '[' => match read_tag(&mut text) {
                Some(_) if moves.iter().any(|word| number(word).is_none()) => break,
                Some(tag) if value_of(&tags, &tag.0).is_none() => tags.push(tag),
                Some(_) => Err(malformed(here, "1. e4 …"))?,
                None => Err(malformed(here, "[… \"…\"]"))?,
            },
            '\0'..=' ' | '.' | '…' | '\u{a0}' | '\u{feff}' => {}
            _ => {
                let ends = |letter| {
                    matches!(letter, '\0'..=' ' | '.' | '{' | '(' | ';' | '$' | '…' | '\u{a0}')
                };
                text = &rest[rest.find(ends).unwrap_or(rest.len())..];
                let word = here[..here.len() - text.len()].trim_end_matches(['!', '?']);
                if RESULTS.contains(&word) {
                    if word != "*" && value_of(&tags, "Result").is_none() {
                        tags.push(("Result".into(), word.into()));
                    }
                    break;
                }
                if first != '$' && !word.is_empty() {
                    moves.push(word);
                }
            }
        }
    }
    if depth > 0 || tags.is_empty() && moves.is_empty() {
        Err(malformed(text, if depth > 0 { "(…)" } else { "1. e4 …" }))?;
    }
    Ok((tags, moves))
}

#[wasm_bindgen]
impl Game {
    /// The game as it was played, and its tags.
    pub fn read_record(text: &str, name: Option<String>) -> Result<Vec<JsValue>> {
        let (tags, moves) = split(text)?;
        let variant = value_of(&tags, "Variant").map(str::to_ascii_lowercase);
        let kind = match variant.as_deref() {
            None | Some("" | "?" | "from position") => name.as_deref().unwrap_or("chess"),
            Some("standard" | "normal" | "classical") => "chess",
            Some("chess 960" | "fischerandom") => "chess960",
            Some(variant) => variant,
        };
        let mut game = match value_of(&tags, "FEN").filter(|fen| !fen.is_empty()) {
            // Board editors leave rights that the pieces cannot have.
            Some(fen) => AnyGame::from_position_waiving(kind.parse()?, fen, |code| {
                ["bad-castling-right", "bad-en-passant"].contains(&code)
            })?,
            None => AnyGame::new(kind.parse()?),
        };
        // Real games play on past a draw.
        game.set_settings(Settings::default().with_draws(DrawPolicy::None));
        // The numbers may start anywhere, and must then keep step with the moves.
        let mut offset = None;
        for word in moves {
            let Some(number) = number(word) else {
                game.play(word)?;
                continue;
            };
            let now =
                game.typed::<chess::Position>().expect("one game").position().fullmove_number();
            let expected =
                offset.get_or_insert(number.wrapping_sub(now.into())).wrapping_add(now.into());
            if number != expected {
                Err(malformed(word, &format!("{expected}.")))?;
            }
        }
        game.set_settings(Settings::default());
        Ok(vec![Self(game).into(), to_js(tags)])
    }

    /// `given` has each tag's name, followed by its value.
    pub fn record(&self, given: Vec<String>) -> Result<String> {
        let start = *self.0.typed::<chess::Position>().expect("one game").start();
        let given: Tags = given.as_chunks().0.iter().map(|[a, b]| (a.clone(), b.clone())).collect();
        let result = match self.0.outcome().map(|outcome| outcome.winner) {
            Some(winner) => RESULTS[winner.map_or(2, |side| usize::from(side == "black"))],
            None => value_of(&given, "Result").filter(|it| RESULTS.contains(it)).unwrap_or("*"),
        };
        let (fen, is_960) = (self.0.start(), start.rules() == chess::Rules::Chess960);
        let unknown = |name| if name == "Date" { "????.??.??" } else { "?" };
        let mut tags =
            Vec::from(ROSTER.map(|it| (it, value_of(&given, it).unwrap_or(unknown(it)))));
        tags.push(("Result", result));
        if is_960 {
            tags.push(("Variant", "Chess960"));
        }
        if start != chess::Position::default() {
            tags.extend([("SetUp", "1"), ("FEN", &fen)]);
        }
        for (name, value) in &given {
            if !is_name(name) || value.bytes().any(|it| it < b' ') {
                Err(malformed(name, "[… \"…\"]"))?;
            }
            let is_own = ["SetUp", "FEN", "Variant"].iter().any(|it| it.eq_ignore_ascii_case(name));
            if !is_own && tags.iter().all(|tag| !tag.0.eq_ignore_ascii_case(name)) {
                tags.push((name, value));
            }
        }
        let mut text = String::new();
        for (name, value) in tags {
            let escaped = value
                .chars()
                .flat_map(|it| matches!(it, '"' | '\\').then_some('\\').into_iter().chain([it]));
            text += &format!("[{name} \"{}\"]\n", String::from_iter(escaped));
        }
        let first =
            2 * usize::from(start.fullmove_number()) + usize::from(start.turn() == Color::Black);
        let numbered =
            self.0.history("san")?.into_iter().zip(first..).map(|(san, ply)| match ply % 2 {
                0 => format!("{}. {san}", ply / 2),
                _ if ply == first => format!("{}... {san}", ply / 2),
                _ => san,
            });
        let mut column = LINE_WIDTH;
        for word in numbered.chain([result.into()]) {
            let fits = column + 1 + word.len() <= LINE_WIDTH;
            column = if fits { column + 1 } else { 0 } + word.len();
            text.push(if fits { ' ' } else { '\n' });
            text += &word;
        }
        Ok(text + "\n\n")
    }
}
