//! PDN files.

mod naming;
mod variant;

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use std::io::{self, Read};

use game_core::{Color, GameError, Named, Notation, Position as _, Remark};
use record::{Fault, Format, Opening, Options, Played, Reader, Record, Source, Syntax, Tag};

use self::naming::Naming;
use crate::{Game, Move, Position, Rules, Style, say};

/// Draughts records are PDN 3.0.
///
/// The variant is the one that the `GameType` tag names, else the caller's, else the one that the
/// moves fit best. If they fit several, a check goes on only where those end in one position,
/// and says so in a notice.
impl Format for Position {
    const EXTENSION: Option<&'static str> = Some("pdn");

    fn records(source: Source<impl Read>) -> impl Iterator<Item = io::Result<Record>> {
        let mut link = variant::link_siblings();
        Reader::new(source, Syntax::Pdn).map(move |record| record.map(&mut link))
    }

    fn write(record: &Record, options: &Options<Self>) -> Result<String, Fault> {
        // A record is written as it was read, even if its start is at fault.
        let start = Self::opening(record, options).ok().map(|opening| opening.start);
        let ply_of = |fen: &str| {
            let set_up =
                start.and_then(|it| Self::read_position_waiving(it.rules, fen, |_| true).ok());
            set_up.as_ref().map_or(0, first_ply)
        };
        record::write_numbered(record, Syntax::Pdn, start.as_ref().map_or(0, first_ply), ply_of)
    }

    fn record_style() -> Style {
        Style::Pdn
    }

    fn rules_of(record: &Record, given: Option<Rules>) -> Result<Rules, Fault> {
        let (rules, doubt) = variant::of(record, given)?;
        doubt.map_or(Ok(rules), Err)
    }

    fn start_tags(&self) -> Vec<Tag> {
        let is_cbd = self.rules == Rules::BrazilianCbd;
        let tags = [
            variant::game_type(self.rules).map(|id| Tag::new("GameType", id)),
            is_cbd.then(|| Tag::new("Variant", self.rules.name())),
            (*self != Self::initial(self.rules)).then(|| Tag::new("FEN", self.to_string())),
        ];
        tags.into_iter().flatten().flatten().collect()
    }

    /// The side that starts is named first.
    fn result_text(rules: Rules, winner: Option<Color>) -> &'static str {
        let [win, draw, loss] = match rules {
            Rules::International => ["2-0", "1-1", "0-2"],
            _ => ["1-0", "1/2-1/2", "0-1"],
        };
        winner.map_or(draw, |winner| if winner == rules.first_to_move() { win } else { loss })
    }

    fn opening(record: &Record, options: &Options<Self>) -> Result<Opening<Self>, Fault> {
        let (rules, mut doubt) = variant_of(record, options)?;
        let options = options.clone().with_rules(rules);
        if let Some((tag, naming)) = Naming::unusual(record, rules) {
            // Some sites state a notation that they do not use, so the moves have the last word.
            let reach = |record: &Record| {
                let report = record::replay(record, &options);
                (report.game.is_some(), report.plies)
            };
            let renamed = naming.put_as_usual(record);
            if reach(&renamed) >= reach(&Naming::usual(rules).put_as_usual(record)) {
                return Ok(set_up(&renamed, &options)?.with_spelling(move |it| naming.as_usual(it)));
            }
            doubt = Some(record.finding(tag.place(), "odd-tag", say::wrong_notation()));
        }
        let mut opening = set_up(record, &options)?;
        opening.notices.extend(doubt);
        Ok(opening)
    }

    /// Real records mix up the signs, but one that is not true may be all that shows a misprint.
    fn play_recorded(game: &mut Game, text: &str) -> Result<Played<Move>, GameError<Self>> {
        let mut played = Played::new(game.play_text(text)?);
        let untrue = match played.mv.is_capture() {
            true => text.contains('-').then(say::unmarked_capture),
            false => text.contains(['x', 'X', '×', ':', '*']).then(say::no_capture_made),
        };
        played.notices.extend(untrue.map(|cause| Remark::saying("odd-sign", cause)));
        Ok(played)
    }

    fn export(&self, record: &mut Record, style: Style, _: &Options<Self>) {
        naming::export(record, self, style.is_numeric(self.rules));
    }
}

/// The variant, with the notice of a guess.
fn variant_of(
    record: &Record,
    options: &Options<Position>,
) -> Result<(Rules, Option<Fault>), Fault> {
    variant::of(record, options.rules.or(options.start.map(|start| start.rules)))
}

/// The opening of a record whose squares are named as usual. A FEN may have `?` for the side to
/// move, which the first move then shows.
fn set_up(record: &Record, options: &Options<Position>) -> Result<Opening<Position>, Fault> {
    let mut opening = Opening::read(record, options, |_| false)?;
    if let Some(fen) = record.tag("FEN").and_then(|fen| fen.trim_start().strip_prefix('?'))
        && let Some(first) = record.line.moves().next()
    {
        let rules = opening.start.rules;
        let with_side =
            |side| Position::read_position_waiving(rules, &format!("{side}{fen}"), |_| true);
        let mut starts = ['W', 'B'].into_iter().flat_map(with_side);
        opening.start =
            starts.find(|start| start.read_move(first.as_str()).is_ok()).unwrap_or(opening.start);
    }
    Ok(opening)
}

fn first_ply(start: &Position) -> u64 {
    2 * u64::from(start.first_move_number() - 1)
        + u64::from(start.turn != start.rules.first_to_move())
}
