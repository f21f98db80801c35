//! Whole games, numbered as in the course.

mod check;
mod entries;
mod gap;
mod lesson;
mod numbering;
mod players;
mod read;
mod remarks;
mod repair;
mod sheet;
mod time_call;
mod write;

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use std::io::{self, Read};

use game_core::{GameError, Message, Named, Position as _};
use record::{Fault, Format, Opening, Options, Played, Record, ScoreSheet, Source, Tag};

use crate::{Game, Move, Position, Rules, Side, Style, spoken::Utterance};

const TITLE_TAG: &str = "Title";
/// Holds the place of the move that an empty cell of a score sheet leaves out.
const MISSING_MOVE: &str = "--";
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

/// A record is a title, if it has one, and moves in any notation, numbered or not. Tags may stand
/// on top as in PGN: `Variant` names the rules and `FEN` holds a start, such as `solo`.
impl Format for Position {
    const CHINESE_SIDES: [&'static str; 2] = ["红", "绿"];

    const SCORE_SHEET: Option<&'static dyn ScoreSheet<Self>> = Some(&Handwritten);

    fn records(source: Source<impl Read>) -> impl Iterator<Item = io::Result<Record>> {
        read::records(source.expecting(record::Hint::Chinese).lines())
    }

    fn write(record: &Record, _: &Options<Self>) -> Result<String, Fault> {
        let text = write::write(record)?;
        record::ensure_reads_back(record, Self::records(Source::of_text(&text)))?;
        Ok(text)
    }

    fn record_style() -> Style {
        Style::Spoken
    }

    /// With none named or given, the lowest level from `shuqi` up that allows the equations.
    fn rules_of(record: &Record, given: Option<Rules>) -> Result<Rules, Fault> {
        Ok(record
            .named_rules(Record::RULES_TAG)?
            .or(given)
            .unwrap_or_else(|| check::evident_rules(record)))
    }

    fn start_tags(&self) -> Vec<Tag> {
        let mut tags = Vec::from_iter(Tag::new(Record::RULES_TAG, self.rules.name()));
        if *self == Self::solitaire(self.rules) {
            tags.extend(Tag::new(Record::POSITION_TAG, "solo"));
        } else if *self != Self::initial(self.rules) {
            tags.extend(Tag::new(Record::POSITION_TAG, self.to_string()));
        }
        tags
    }

    fn opening(record: &Record, options: &Options<Self>) -> Result<Opening<Self>, Fault> {
        check::opening(record, options)
    }

    /// Even the usual start is stated, where a remark would make a reader take another.
    fn export(&self, record: &mut Record, _: Style, _: &Options<Self>) {
        let misleads = check::announces_green(record) || check::announces_solitaire(record);
        if misleads && record.tag(Record::POSITION_TAG).is_none() {
            record.tags.extend(Tag::new(Record::POSITION_TAG, self.to_string()));
        }
    }

    /// A false equation is reported and play goes on, since the route still says what was played.
    fn play_recorded(game: &mut Game, text: &str) -> Result<Played<Move>, GameError<Self>> {
        let reading = game.position().hear_text(text).map_err(GameError::Move)?;
        game.play(reading.mv)?;
        Ok(check::played(&reading, None))
    }

    fn advice(record: &Record, game: &Game, text: &str) -> Option<Message> {
        check::advice(record, game, text)
    }
}

struct Handwritten;

impl ScoreSheet<Position> for Handwritten {
    /// The course prints its solitaires and its ending without their starts.
    fn unstated_starts(&self) -> &'static [&'static str] {
        &["solo", crate::lessons::ZERO_NINE]
    }

    fn player(&self, record: &Record, side: Side) -> Option<String> {
        players::of_side(record, side)
    }

    fn split_moves(&self, text: &str) -> Vec<String> {
        let mut depth = 0_usize;
        let is_main = |line: &&str| {
            let was_inside = depth > 0;
            depth = (depth + usize::from(*line == "(")).saturating_sub(usize::from(*line == ")"));
            !(was_inside || depth > 0 || line.starts_with(['#', '$']))
        };
        let lines = text.lines().map(str::trim).filter(is_main).map(|line| {
            let (moves, last) = line.rsplit_once(' ').unwrap_or(("", line));
            if RESULTS.contains(&last) { moves } else { line }
        });
        lines.flat_map(entries::of_list).map(|entry| entry.text.into()).collect()
    }

    fn skip_missing_move(&self, position: &Position, text: &str) -> Option<Position> {
        let is_missing =
            text == MISSING_MOVE && !position.is_solitaire() && position.stopped_by().is_none();
        is_missing.then(|| Position { turn: !position.turn, ..*position })
    }

    /// The side that the text names, or after a call of stop the one that did not call.
    fn mover_of(&self, position: &Position, text: &str) -> Side {
        match position.utterance(text) {
            _ if position.is_solitaire() => Side::Red,
            Ok(Utterance::Spoken(speech)) if let Some(side) = speech.side => side,
            _ => position.stopped_by().map_or(position.turn, |side| !side),
        }
    }

    fn repair_line(&self, start: &Position, texts: &[&str]) -> Vec<Played<Move>> {
        repair::repair_line(*start, texts)
    }

    fn ends_at_time_call(&self, record: &Record) -> bool {
        time_call::is_stated(record)
    }
}
