//! PDN files.

mod guess;
mod naming;
mod playstrategy;
mod variant;

use alloc::{
    borrow::Cow,
    format,
    string::{String, ToString},
    sync::Arc,
    vec::Vec,
};
use std::io::{self, Read};

use game_core::{Coded, Color, GameError, Named, Notation, Position as _, Remark};
use record::{Fault, Format, Opening, Options, Played, Reader, Record, Source, Syntax, Tag};

use self::naming::Naming;
use crate::{Game, Move, Position, Rules, Style, messages};

/// Draughts records are PDN 3.0.
///
/// The variant is the one that the `GameType` tag names, else the caller's, else the one
/// among International, English, Russian and Brazilian that the moves fit best. If they fit
/// several, a check goes on only where those end in one position, and says so in a notice.
impl Format for Position {
    const EXTENSION: Option<&'static str> = Some("pdn");

    fn records(source: Source<impl Read>) -> impl Iterator<Item = io::Result<Record>> {
        let mut last = None;
        Reader::new(source, Syntax::Pdn).map(move |mut record| {
            record.iter_mut().for_each(|record| Self::link(record, &mut last));
            record
        })
    }

    fn syntax_of(_: &mut Source<impl Read>) -> Option<Syntax> {
        Some(Syntax::Pdn)
    }

    fn link(record: &mut Record, last: &mut Option<Arc<Record>>) {
        playstrategy::join_hops(record);
        guess::link_sibling(record, last);
    }

    fn write(record: &Record, options: &Options<Self>) -> Result<String, Fault> {
        // A record is written as it was read, even if its start is at fault.
        let start = Self::opening(record, options).ok().map(|opening| opening.start);
        let ply_of = |fen: &str| {
            let set_up =
                start.and_then(|it| Self::read_position_waiving(it.rules(), fen, |_| true).ok());
            set_up.map_or(0, |it| it.first_ply())
        };
        record::write_numbered(record, Syntax::Pdn, start.map_or(0, |it| it.first_ply()), ply_of)
    }

    fn record_style() -> Style {
        Style::Pdn
    }

    fn rules_of(record: &Record, given: Option<Rules>) -> Result<Rules, Fault> {
        let guess = variant::of(record, given)?;
        guess.doubt.map_or(Ok(guess.rules), Err)
    }

    fn start_tags(&self) -> Vec<Tag> {
        let variant = self.rules();
        let is_usual = *self == Self::initial(variant);
        let tags = [
            naming::game_type_tag(variant, None).map(|value| Tag::new("GameType", value)),
            variant::needs_name(variant).then(|| Tag::new("Variant", variant.name())),
            (!is_usual).then(|| Tag::new("FEN", self.to_string())),
        ];
        tags.into_iter().flatten().flatten().collect()
    }

    fn first_ply(&self) -> u64 {
        2 * u64::from(self.first_move_number() - 1)
            + u64::from(self.turn != self.row().first_to_move)
    }

    /// The side that starts is named first.
    fn result_text(rules: Rules, winner: Option<Color>) -> &'static str {
        let row = rules.row();
        let [win, draw, loss] =
            if row.wins_score_two { ["2-0", "1-1", "0-2"] } else { ["1-0", "1/2-1/2", "0-1"] };
        winner.map_or(draw, |winner| if winner == row.first_to_move { win } else { loss })
    }

    fn opening(record: &Record, options: &Options<Self>) -> Result<Opening<Self>, Fault> {
        let guess = variant::of(record, options.given_rules())?;
        let (options, variant) = (options.clone().with_rules(guess.rules), guess.rules);
        let mut doubt = guess.doubt;
        if let Some((tag, naming)) = Naming::unusual(record, variant) {
            // Some sites state a notation that they do not use, so the moves have the last word.
            let reach = |record: &Record| {
                let report = Position::check(record, &options);
                (report.game.is_some(), report.plies)
            };
            let renamed = naming.put_as_usual(record);
            if reach(&renamed) >= reach(&Naming::usual(variant).put_as_usual(record)) {
                return Ok(set_up(&renamed, &options)?.with_spelling(move |it| naming.as_usual(it)));
            }
            doubt = tag
                .map(|it| record.finding(it.place(), "odd-tag", messages::wrong_notation()))
                .or(doubt);
        }
        let opening = set_up(record, &options);
        let mut opening = opening.map_err(|fault| guess::with_fit(fault, guess.notice.as_ref()))?;
        opening.notices.extend(guess.notice.or(doubt));
        Ok(opening)
    }

    /// `B::` only gives the turn, as PDN's null move.
    fn complete_set_up<'a>(&self, text: &'a str) -> Cow<'a, str> {
        match text.trim().trim_end_matches('.').strip_suffix("::") {
            Some(side) => format!("{side}{}", &self.to_string()[1..]).into(),
            None => text.into(),
        }
    }

    fn play_recorded(game: &mut Game, text: &str) -> Result<Played<Move>, GameError<Self>> {
        let variant = game.position().rules();
        let mut played = Played::new(game.play_text(text)?);
        played.notices.extend(untrue_sign(variant, text, played.mv.is_capture()));
        Ok(played)
    }

    fn export(&self, record: &mut Record, style: Style, _: &Options<Self>) {
        naming::export(record, self, style);
    }
}

/// The opening of a record whose squares are named as usual. A FEN may have `?` for the side to
/// move, which the first move then shows.
fn set_up(record: &Record, options: &Options<Position>) -> Result<Opening<Position>, Fault> {
    let mut opening = Opening::read(record, options, |it| it.code() == "stale-king-run")?;
    if let Some(fen) = record.tag("FEN").and_then(|fen| fen.trim_start().strip_prefix('?'))
        && let Some(first) = record.line.moves().next()
    {
        let rules = opening.start.rules();
        let with_side =
            |side| Position::read_position_waiving(rules, &format!("{side}{fen}"), |_| true);
        let mut starts = ['W', 'B'].into_iter().flat_map(with_side);
        opening.start =
            starts.find(|start| start.read_move(first.as_str()).is_ok()).unwrap_or(opening.start);
    }
    Ok(opening)
}

/// Real records mix up the signs, but one that is not true may be all that shows a misprint.
fn untrue_sign(variant: Rules, text: &str, is_capture: bool) -> Option<Remark> {
    let cause = match is_capture {
        true => (text.contains('-') && variant.row().capture_sign != '-')
            .then(messages::unmarked_capture),
        false => text.contains(['x', 'X', '×', ':', '*']).then(messages::no_capture_made),
    };
    Some(Remark::new("odd-sign", cause?))
}
