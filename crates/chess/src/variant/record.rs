//! PGN with a `Variant` tag.

use alloc::{
    string::{String, ToString},
    sync::Arc,
    vec::Vec,
};
use std::io::{self, Read};

use game_core::{Coded, GameError, Message, Named, Position as _};
use record::{Fault, Format, Opening, Options, Played, Record, Source, Syntax, Tag};

use super::{Game, Position, Rules, Setup, messages, notation::Parts};
use crate::{
    Move, Refusal, Style,
    record::{letters, pgn},
};

/// Other programs know a variant only by its usual name, so its Chess960 form takes a second tag.
const CHESS960_TAG: &str = "Chess960";

/// What other sites and programs call them.
const OTHER_NAMES: [(&str, Rules); 9] = [
    ("zh", Rules::Crazyhouse),
    ("house", Rules::Crazyhouse),
    ("atom", Rules::Atomic),
    ("anti", Rules::Antichess),
    ("giveaway", Rules::Antichess),
    ("3check", Rules::ThreeCheck),
    ("koth", Rules::KingOfTheHill),
    ("racing", Rules::RacingKings),
    ("race", Rules::RacingKings),
];

impl Rules {
    /// The variant that a record names or, if it names no rules, that the pockets or the checks in
    /// its FEN show. A file may mix such games with those of chess.
    pub fn shown_by(record: &Record) -> Option<Self> {
        named_rules(record, None).ok()?.or_else(|| shown_by_fen(record))
    }
}

fn named_rules(record: &Record, given: Option<Rules>) -> Result<Option<Rules>, Fault> {
    let has_tag = record.tag(CHESS960_TAG).is_some_and(|it| it.trim() == "1");
    pgn::named_rules(record, |name| {
        let stem = pgn::CHESS960_NAMES.iter().find_map(|end| name.strip_suffix(end));
        let names = [Some(name), stem, name.strip_suffix("chess")];
        let rules = names.into_iter().flatten().find_map(|name| find(name, given))?;
        Some(rules.with_chess960(true).filter(|_| has_tag || stem.is_some()).unwrap_or(rules))
    })
}

fn find(name: &str, given: Option<Rules>) -> Option<Rules> {
    let is_named = |rules: &Rules| rules.name().chars().filter(|&it| it != '-').eq(name.chars());
    let other = || OTHER_NAMES.iter().find(|(other, _)| *other == name).map(|&(_, rules)| rules);
    Rules::ALL.iter().copied().chain(given).find(is_named).or_else(other)
}

/// A ninth rank that is empty shows nothing, since it may be a slip in a FEN of chess.
fn shown_by_fen(record: &Record) -> Option<Rules> {
    let fen = record.tag(Record::POSITION_TAG)?;
    let parts = Parts::of(fen);
    let rules = match (parts.pockets, parts.checks) {
        (Some(pockets), _) if !pockets.is_empty() || fen.contains("[]") => Rules::Crazyhouse,
        (None, Some(_)) => Rules::ThreeCheck,
        _ => return None,
    };
    Setup::read(rules, fen).is_ok().then_some(rules)
}

impl Format for Position {
    const EXTENSION: Option<&'static str> = crate::Position::EXTENSION;

    const LETTERS: &'static [&'static str] = crate::Position::LETTERS;

    fn extension_of(record: &Record) -> Option<&'static str> {
        crate::Position::extension_of(record)
    }

    fn records(source: Source<impl Read>) -> impl Iterator<Item = io::Result<Record>> {
        crate::Position::records(source)
    }

    fn syntax_of(source: &mut Source<impl Read>) -> Option<Syntax> {
        crate::Position::syntax_of(source)
    }

    fn link(record: &mut Record, last: &mut Option<Arc<Record>>) {
        crate::Position::link(record, last);
    }

    fn write(record: &Record, options: &Options<Self>) -> Result<String, Fault> {
        pgn::write(record, options)
    }

    fn first_ply(&self) -> u64 {
        self.chess.first_ply()
    }

    fn record_style() -> Style {
        Style::San
    }

    fn rules_of(record: &Record, given: Option<Rules>) -> Result<Rules, Fault> {
        let named = named_rules(record, given)?;
        Ok(named.or(given).or_else(|| shown_by_fen(record)).unwrap_or_default())
    }

    fn start_tags(&self) -> Vec<Tag> {
        let usual = self.rules().with_chess960(false).unwrap_or(self.rules());
        let mut tags = Vec::from_iter(Tag::new("Variant", usual.to_message().to_string()));
        tags.extend(Tag::new(CHESS960_TAG, "1").ok().filter(|_| usual != self.rules()));
        tags.extend(pgn::set_up_tags(self, *self != Self::initial(usual)));
        tags
    }

    fn read_null_move(&self, text: &str) -> Option<Result<Self, Refusal>> {
        pgn::is_null_move(text).then(|| self.after_null_move())
    }

    fn opening(record: &Record, options: &Options<Self>) -> Result<Opening<Self>, Fault> {
        let mut opening = pgn::set_up(record, options)?;
        let (given, rules) = (options.given_rules(), opening.start.rules());
        if named_rules(record, given)?.or(given).is_none() && shown_by_fen(record).is_some() {
            let cause = messages::variant_inferred(rules.to_message());
            opening.notices.push(record.finding(record.place, "variant-inferred", cause));
        } else if Self::rules_of(record, given)? != rules {
            opening.notices.push(pgn::chess960_inferred(record));
        }
        letters::apply(opening, record, options)
    }

    fn export(&self, record: &mut Record, style: Style, options: &Options<Self>) {
        if !self.variant.is_chess960 {
            record.remove_tag(CHESS960_TAG);
        }
        if named_rules(record, Some(self.rules())) == Ok(None) {
            self.start_tags().into_iter().for_each(|tag| record.set_tag(tag));
        }
        pgn::export(record, style, options.output_letters);
    }

    fn play_recorded(game: &mut Game, text: &str) -> Result<Played<Move>, GameError<Self>> {
        pgn::play_recorded(game, text)
    }

    fn advice(_: &Record, game: &Game, text: &str) -> Option<Message> {
        letters::advice(game.position(), text)
    }
}
