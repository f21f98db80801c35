//! The parts of PGN that chess shares with its variants.

use alloc::string::{String, ToString};

use game_core::{Game, GameError, Message, Remark, text::excerpt};
use record::{Fault, Format, Opening, Options, Played, Record, Syntax, Tag};

use super::{letters, suite};
use crate::{Move, Style, chesslike::Chesslike, messages};

/// As [`named_rules`] hands them on.
pub const CHESS960_NAMES: [&str; 6] =
    ["chess960", "960", "fischerandom", "fischerrandom", "frc", "freestyle"];

/// The rules that `find` has for the `Variant` tag, which it gets in lower case without breaks.
pub fn named_rules<R>(
    record: &Record,
    find: impl FnOnce(&str) -> Option<R>,
) -> Result<Option<R>, Fault> {
    let Some(tag) = record.find_tag("Variant") else { return Ok(None) };
    match tag.value().to_ascii_lowercase().replace([' ', '-', '_'], "").as_str() {
        "" | "?" | "fromposition" => Ok(None),
        name => find(name).map(Some).ok_or_else(|| {
            let message = messages::unknown_variant(excerpt(tag.value()));
            record.finding(tag.place(), "unknown-variant", message)
        }),
    }
}

/// The start. Editors often leave rights in a set-up that its pieces cannot have, and studies
/// leave out the kings.
pub fn set_up<P: Format<Fault = crate::Fault>>(
    record: &Record,
    options: &Options<P>,
) -> Result<Opening<P>, Fault> {
    use crate::Fault::{BadCastlingRight, BadEnPassant, MissingKing};
    Opening::read(record, options, |it| {
        matches!(it, BadCastlingRight { .. } | BadEnPassant { .. } | MissingKing { .. })
    })
}

pub fn set_up_tags(start: &impl ToString, is_needed: bool) -> impl Iterator<Item = Tag> {
    let tags = is_needed.then(|| [Tag::new("SetUp", "1"), Tag::new("FEN", start.to_string())]);
    tags.into_iter().flatten().flatten()
}

pub fn chess960_inferred(record: &Record) -> Fault {
    record.finding(record.place, "variant-inferred", messages::chess960_inferred())
}

pub fn is_null_move(text: &str) -> bool {
    matches!(text, "--" | "Z0" | "0000" | "@@@@")
}

/// The record as PGN, unless it is a line of EPD.
pub fn write<P: Format<Fault = crate::Fault> + Chesslike>(
    record: &Record,
    options: &Options<P>,
) -> Result<String, Fault> {
    match set_up(record, options).map(|opening| opening.start) {
        Ok(start) if let Some(text) = suite::write(record, &start) => Ok(text),
        Ok(start) => record::write(record, Syntax::Pgn, start.first_ply()),
        // Only the numbers of moves need the start.
        Err(_) if record.line.all_moves().next().is_none() => record::write(record, Syntax::Pgn, 0),
        Err(fault) => Err(fault),
    }
}

pub fn export(record: &mut Record, style: Style, language: Option<&str>) {
    record::put_roster_first(record);
    letters::export(record, language.filter(|_| matches!(style, Style::San | Style::Long)));
}

#[inline]
pub fn play_recorded<P: Format<Move = Move> + Chesslike>(
    game: &mut Game<P>,
    text: &str,
) -> Result<Played<Move>, GameError<P>> {
    let pieces = game.position().chess().board.occupied().len();
    let mut played = Played::new(game.play_text(text)?);
    let untrue = untrue_sign(text, pieces, game.position());
    played.notices.extend(untrue.map(|untrue| Remark::new("odd-sign", untrue)));
    Ok(played)
}

/// A sign of check or of a capture that is not true may be all that shows a misprint. `pieces`
/// stood on the board before the move.
#[inline]
pub fn untrue_sign(text: &str, pieces: u32, after: &impl Chesslike) -> Option<Message> {
    Some(match text.as_bytes() {
        [b'A' | b'C' | b'D' | b'F'..=b'H', b'x', b'a'..=b'h', ..] => messages::capital_pawn(),
        [.., b'+'] if after.sign().is_none() => messages::no_check(),
        [.., b'#'] if after.sign() != Some('#') => messages::no_mate(),
        bytes if after.chess().board.occupied().len() == pieces && bytes.contains(&b'x') => {
            messages::no_capture_made()
        }
        _ => return None,
    })
}
