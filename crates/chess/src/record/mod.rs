//! PGN, and suites of EPD.

pub(crate) mod letters;
pub(crate) mod pgn;
mod suite;

use alloc::{string::String, sync::Arc, vec::Vec};
use std::io::{self, Read};

use game_core::{Color, GameError, Message, Notation, Position as _};
use record::{Fault, Format, Opening, Options, Played, Reader, Record, Source, Syntax, Tag};

use crate::notation::usual;
use crate::{Board, Game, Move, Position, Refusal, Role, Rules, Setup, Style, regions::back_rank};

impl Format for Position {
    const EXTENSION: Option<&'static str> = Some("pgn");

    const LETTERS: &'static [&'static str] = &letters::LANGUAGES;

    fn extension_of(record: &Record) -> Option<&'static str> {
        if suite::is_line(record) { Some("epd") } else { Self::EXTENSION }
    }

    fn records(mut source: Source<impl Read>) -> impl Iterator<Item = io::Result<Record>> {
        let (mut epd, mut pgn) = match Self::syntax_of(&mut source) {
            Some(syntax) => (None, Some(Reader::new(source, syntax))),
            None => (Some(suite::records(source.lines())), None),
        };
        let mut last = None;
        std::iter::from_fn(move || {
            let mut record = pgn.as_mut().map_or_else(|| epd.as_mut()?.next(), Iterator::next)?;
            record.iter_mut().for_each(|record| Self::link(record, &mut last));
            Some(record)
        })
    }

    fn syntax_of(source: &mut Source<impl Read>) -> Option<Syntax> {
        (!suite::opens(source.peek())).then_some(Syntax::Pgn)
    }

    fn link(record: &mut Record, last: &mut Option<Arc<Record>>) {
        letters::link_sibling(record, last);
    }

    fn write(record: &Record, options: &Options<Self>) -> Result<String, Fault> {
        pgn::write(record, options)
    }

    fn first_ply(&self) -> u64 {
        2 * u64::from(self.fullmoves - 1) + u64::from(self.turn == Color::Black)
    }

    fn record_style() -> Style {
        Style::San
    }

    fn rules_of(record: &Record, given: Option<Rules>) -> Result<Rules, Fault> {
        let unnamed = || if shows_chess960(record) { Some(Rules::Chess960) } else { given };
        Ok(named_rules(record)?.or_else(unnamed).unwrap_or_default())
    }

    fn start_tags(&self) -> Vec<Tag> {
        let mut tags = Vec::new();
        if self.rules == Rules::Chess960 {
            tags.extend(Tag::new("Variant", "Chess960"));
        }
        tags.extend(pgn::set_up_tags(self, *self != Self::default()));
        tags
    }

    fn read_null_move(&self, text: &str) -> Option<Result<Self, Refusal>> {
        pgn::is_null_move(text).then(|| self.after_null_move())
    }

    fn opening(record: &Record, options: &Options<Self>) -> Result<Opening<Self>, Fault> {
        let mut opening = pgn::set_up(record, options)?;
        if named_rules(record)?.or(options.given_rules()).unwrap_or_default() != opening.start.rules
        {
            opening.notices.push(pgn::chess960_inferred(record));
        }
        letters::apply(opening, record, options)
    }

    fn export(&self, record: &mut Record, style: Style, options: &Options<Self>) {
        if self.rules == Rules::Chess960 && named_rules(record) == Ok(None) {
            self.start_tags().into_iter().for_each(|tag| record.set_tag(tag));
        }
        pgn::export(record, style, options.output_letters);
    }

    #[inline]
    fn play_recorded(game: &mut Game, text: &str) -> Result<Played<Move>, GameError<Self>> {
        pgn::play_recorded(game, text)
    }

    #[inline(always)]
    fn play_unremarkable(&mut self, text: &str) -> Option<Move> {
        let Board { pawns, straight, .. } = self.board;
        // A position in which a move can be read is neither mate nor stalemate.
        let may_be_drawn = (pawns | straight).is_empty() || self.halfmoves >= 150;
        if may_be_drawn && self.outcome().is_some() {
            return None;
        }
        let Some(mv) = usual::play(self, text) else { return play_unusual(self, text) };
        (!text.ends_with('+') || self.is_check()).then_some(mv)
    }

    #[inline(always)]
    fn is_exact(&self, text: &str, mv: Move, after: &Self) -> bool {
        usual::is_exact(self, text, mv, after)
    }

    fn advice(_: &Record, game: &Game, text: &str) -> Option<Message> {
        letters::advice(game.position(), text)
    }
}

fn play_unusual(position: &mut Position, text: &str) -> Option<Move> {
    if letters::has_foreign(text) {
        return None;
    }
    let pieces = position.board.occupied().len();
    let mv = position.play_text(text).ok()?;
    pgn::untrue_sign(text, pieces, position).is_none().then_some(mv)
}

fn named_rules(record: &Record) -> Result<Option<Rules>, Fault> {
    pgn::named_rules(record, |name| match name {
        "standard" | "normal" | "chess" | "classical" => Some(Rules::Standard),
        _ => pgn::CHESS960_NAMES.contains(&name).then_some(Rules::Chess960),
    })
}

/// Whether the set-up has castling rights that only Chess960 allows, and that are not just stale:
/// they are given by file, or no piece has left its first rank.
fn shows_chess960(record: &Record) -> bool {
    let Some(fen) = record.tag(Record::POSITION_TAG) else { return false };
    let Ok(setup) = fen.parse::<Setup>() else { return false };
    let is_sound = |rules| setup.sound_castling_rooks(rules) == setup.castling_rooks;
    let is_by_file = fen
        .split_whitespace()
        .nth(2)
        .is_some_and(|field| field.contains(|it| !"KQkq".contains(it)));
    let officers = setup.board.occupied() - setup.board.by_role(Role::Pawn);
    let is_array = officers == back_rank(Color::White) | back_rank(Color::Black);
    (is_by_file || is_array) && is_sound(Rules::Chess960) && !is_sound(Rules::Standard)
}
