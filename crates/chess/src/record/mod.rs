//! PGN, and suites of EPD.

mod letters;
mod suite;

use alloc::{
    string::{String, ToString},
    sync::Arc,
    vec::Vec,
};
use std::io::{self, Read};

use game_core::{Color, GameError, Message, Notation, Position as _, Remark, text::excerpt};
use record::{Fault, Format, Opening, Options, Played, Reader, Record, Source, Syntax, Tag};

use crate::notation::usual;
use crate::{
    Board, Game, Move, Position, Refusal, Role, Rules, Setup, Style, messages, regions::back_rank,
};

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
        match set_up(record, options).map(|opening| opening.start) {
            Ok(start) if let Some(line) = suite::write(record, start) => Ok(line),
            Ok(start) => record::write(record, Syntax::Pgn, start.first_ply()),
            // Only the numbers of moves need the start.
            Err(_) if record.line.all_moves().next().is_none() => {
                record::write(record, Syntax::Pgn, 0)
            }
            Err(fault) => Err(fault),
        }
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
        if *self != Self::default() {
            tags.extend(Tag::new("SetUp", "1"));
            tags.extend(Tag::new("FEN", self.to_string()));
        }
        tags
    }

    fn read_null_move(&self, text: &str) -> Option<Result<Self, Refusal>> {
        matches!(text, "--" | "Z0" | "0000" | "@@@@").then(|| self.after_null_move())
    }

    fn opening(record: &Record, options: &Options<Self>) -> Result<Opening<Self>, Fault> {
        let mut opening = set_up(record, options)?;
        if named_rules(record)?.or(options.given_rules()).unwrap_or_default() != opening.start.rules
        {
            let notice =
                record.finding(record.place, "variant-inferred", messages::chess960_inferred());
            opening.notices.push(notice);
        }
        letters::apply(opening, record, options)
    }

    fn export(&self, record: &mut Record, style: Style, options: &Options<Self>) {
        if self.rules == Rules::Chess960 && named_rules(record) == Ok(None) {
            self.start_tags().into_iter().for_each(|tag| record.set_tag(tag));
        }
        record::put_roster_first(record);
        let has_letters = matches!(style, Style::San | Style::Long);
        letters::export(record, options.output_letters.filter(|_| has_letters));
    }

    #[inline]
    fn play_recorded(game: &mut Game, text: &str) -> Result<Played<Move>, GameError<Self>> {
        let pieces = game.position().board.occupied().len();
        let mut played = Played::new(game.play_text(text)?);
        let untrue = untrue_sign(text, pieces, game.position());
        played.notices.extend(untrue.map(|untrue| Remark::new("odd-sign", untrue)));
        Ok(played)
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
    untrue_sign(text, pieces, position).is_none().then_some(mv)
}

/// A sign of check or of a capture that is not true may be all that shows a misprint. `pieces`
/// stood on the board before the move.
#[inline]
fn untrue_sign(text: &str, pieces: u32, after: &Position) -> Option<Message> {
    Some(match text.as_bytes() {
        [b'A' | b'C' | b'D' | b'F'..=b'H', b'x', b'a'..=b'h', ..] => messages::capital_pawn(),
        [.., b'+'] if !after.is_check() => messages::no_check(),
        [.., b'#'] if !after.is_check() || after.has_moves() => messages::no_mate(),
        bytes if after.board.occupied().len() == pieces && bytes.contains(&b'x') => {
            messages::no_capture_made()
        }
        _ => return None,
    })
}

/// The start. Editors often leave rights in a set-up that its pieces cannot have.
fn set_up(record: &Record, options: &Options<Position>) -> Result<Opening<Position>, Fault> {
    use crate::Fault::{BadCastlingRight, BadEnPassant};
    Opening::read(record, options, |it| matches!(it, BadCastlingRight { .. } | BadEnPassant { .. }))
}

fn named_rules(record: &Record) -> Result<Option<Rules>, Fault> {
    let Some(tag) = record.find_tag("Variant") else { return Ok(None) };
    match tag.value().to_ascii_lowercase().replace([' ', '-'], "").as_str() {
        "" | "?" | "fromposition" => Ok(None),
        "standard" | "normal" | "chess" | "classical" => Ok(Some(Rules::Standard)),
        "chess960" | "960" | "fischerandom" | "fischerrandom" | "frc" | "freestyle" => {
            Ok(Some(Rules::Chess960))
        }
        _ => {
            let message = messages::unknown_variant(excerpt(tag.value()));
            Err(record.finding(tag.place(), "unknown-variant", message))
        }
    }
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
