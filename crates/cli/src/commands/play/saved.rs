//! What `save` writes: the game, which has the draw offer, and its record, which has the words.

use qilu::{AnyGame, Language, Message, records};
use serde_json::{Value, json};

use crate::{
    failure::{Failure, Result},
    language, messages,
    position::Cursor,
};

pub fn write(game: &AnyGame, record: &str) -> Result<String> {
    let game =
        serde_json::to_value(game).map_err(|error| Failure::Refused(Message::text(error)))?;
    Ok(format!("{:#}", json!({ "game": game, "record": record })))
}

/// A saved game starts with a bracket and a quote, where a record has a tag's bare name.
pub fn is_json(bytes: &[u8]) -> bool {
    // These are the bytes of a byte order mark, and the high ones of UTF-16.
    let is_padding = |byte: &u8| b"\xef\xbb\xbf\xfe\xff\0".contains(byte);
    let mut start = bytes.iter().filter(|byte| !byte.is_ascii_whitespace() && !is_padding(byte));
    matches!((start.next(), start.next()), (Some(b'[' | b'{'), Some(b'"')))
}

pub fn read(text: &str) -> Result<Cursor, Message> {
    let mut saved: Value = serde_json::from_str(text)
        .map_err(|it| detailed(messages::bad_json(it.line(), it.column()), &it))?;
    let damaged = |error| detailed(messages::bad_game(), &error);
    // The first release stored the game alone.
    let Some(game) = saved.get_mut("game").map(Value::take) else {
        return serde_json::from_str(text).map(Cursor::after).map_err(damaged);
    };
    let game: AnyGame = serde_json::from_value(game).map_err(damaged)?;
    let Some(record) = saved.get("record") else { return Ok(Cursor::after(game)) };
    record.as_str().and_then(|record| cursor(game, record)).ok_or_else(messages::other_record)
}

/// The family of the game, if the text is a saved one.
pub fn family(text: &str) -> Option<&'static str> {
    read(text.trim_start_matches('\u{feff}')).ok().map(|cursor| cursor.game.kind().family())
}

/// `serde` has more to say, but only in English.
fn detailed(cause: Message, error: &serde_json::Error) -> Message {
    if language::chosen() == Language::English { Message::text(error) } else { cause }
}

/// The cursor at the end of a record, if that is the record of this game.
fn cursor(game: AnyGame, record: &str) -> Option<Cursor> {
    let mut settings = records::Settings::default();
    (settings.kind, settings.lenient) = (Some(game.kind()), true);
    let tree = records::read(record.as_bytes(), &settings).ok()?.next()?.ok()?.salvage().0?;
    let moves = |game: &AnyGame| (game.name(), game.start(), game.history("plain").ok());
    let node = tree.end();
    (moves(&tree.game(node)) == moves(&game)).then_some(Cursor { tree, node, game, is_whole: true })
}
