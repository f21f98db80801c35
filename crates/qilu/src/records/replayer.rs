//! The work on records that needs the type of their game.

use std::{boxed::Box, io::Read, string::String, sync::Arc, vec::Vec};

use game_core::{MoveError, Named, SyntaxError};
use record::{Fault, Options, Proofread, Record, Source, Text, Tree};

use super::{Converted, Games, Report, Settings};
use crate::{AnyGame, AnyTree, Error, GameKind, Verdict, erase::erase, playable::Playable};

/// What a game's records are like, whatever their rules.
pub(crate) struct FormatFacts {
    pub extension: Option<&'static str>,
    pub letters: &'static [&'static str],
    pub has_score_sheets: bool,
    pub unstated_starts: &'static [&'static str],
    pub notation: &'static str,
    /// The place of a notation among the game's.
    pub style: fn(Option<&str>) -> Result<usize, SyntaxError>,
    pub split_moves: fn(&str) -> Result<Vec<String>, Fault>,
    pub records: for<'a> fn(Source<Box<dyn Read + 'a>>) -> Games<'a, Record>,
}

impl FormatFacts {
    pub fn of<P: Playable>() -> Self {
        Self {
            extension: P::EXTENSION,
            letters: P::LETTERS,
            has_score_sheets: P::SCORE_SHEET.is_some(),
            unstated_starts: P::SCORE_SHEET.map_or(&[], |sheet| sheet.unstated_starts()),
            notation: P::record_style().name(),
            style: |notation| {
                let style = notation.map_or(Ok(P::record_style()), Named::from_name)?;
                Ok(P::Style::ALL.iter().position(|&listed| listed == style).unwrap_or_default())
            },
            split_moves: P::split_moves,
            records: |source| Box::new(P::records(source)),
        }
    }
}

/// A game's [`Options`]. The records of a file share one.
#[derive(Clone, Debug)]
pub(crate) struct Replayer(Arc<dyn ErasedOptions>);

impl Replayer {
    pub fn new<P: Playable>(rules: P::Rules, settings: &Settings) -> Result<Self, Error> {
        Ok(Self(Arc::new(settings.options::<P>(rules)?)))
    }
}

erase!(
    #[handle(Replayer)]
    impl<P: Playable> ErasedOptions for Options<P> {
        pub fn format(&self, record: &Record) -> &'static str {
            P::extension_of(record)
                .unwrap_or_else(|| GameKind::erase::<P>(Default::default()).family())
        }

        /// How many words of the main line's start have the form of this game's moves, legal or not.
        pub fn well_formed_moves(&self, record: &Record) -> usize {
            const MOST: usize = 40;
            let starts: Vec<_> = P::Rules::ALL.iter().map(|&rules| P::initial(rules)).collect();
            let has_form = |text: &&Text| {
                starts
                    .iter()
                    .any(|it| !matches!(it.read_move(text.as_str()), Err(MoveError::Malformed(_))))
            };
            record.line.moves().take(MOST).filter(has_form).count()
        }

        pub fn names_its_game(&self, record: &Record) -> bool {
            let stated = |name: &str| record.tag(name).filter(|it| !["", "?"].contains(&it.trim()));
            let rules_tag = P::initial(Default::default()).start_tags().into_iter().next();
            let has_rules = rules_tag.is_some_and(|tag| stated(tag.name()).is_some());
            let is_position = |text| {
                P::Rules::ALL
                    .iter()
                    .any(|&rules| P::read_position_waiving(rules, text, |_| true).is_ok())
            };
            has_rules && P::rules_of(record, None).is_ok()
                || stated(Record::POSITION_TAG).is_some_and(is_position)
        }

        pub fn check(&self, record: &Record) -> Report {
            by_name(record, P::check(record, self))
        }

        pub fn to_tree(&self, record: &Record) -> Result<AnyTree, Fault> {
            Tree::from_record(record, self).map(AnyTree::erase)
        }

        pub fn salvage(&self, record: &Record) -> (Option<AnyTree>, Report) {
            let (tree, report) = Tree::salvage(record, self);
            (tree.map(AnyTree::erase), by_name(record, report))
        }

        pub fn salvage_with_text(&self, record: &Record) -> Result<(AnyTree, Report), Fault> {
            let (tree, report) = Tree::salvage_with_text(record, self)?;
            Ok((AnyTree::erase(tree), by_name(record, report)))
        }

        pub fn proofread(&self, record: &Record) -> Result<Proofread<AnyTree>, Fault> {
            Ok(Tree::proofread(record, self)?.map(AnyTree::erase))
        }

        pub fn convert(&self, record: &Record, style: usize) -> Result<Converted, Fault> {
            let done = P::convert(record, self, P::Style::ALL[style])?;
            let (text, format) = (P::write(&done, self)?, self.format(&done));
            Ok(Converted { text, format, repairs: done.repairs, notices: done.notices })
        }

        pub fn repairing(&self) -> Replayer {
            Replayer(Arc::new(self.clone().with_repair(true)))
        }

        pub fn at_unstated_starts(&self) -> Vec<Replayer> {
            let at = |text: &&str| {
                let start = P::read_position(self.rules.unwrap_or_default(), text).ok()?;
                Some(Replayer(Arc::new(self.clone().with_start(start))))
            };
            let starts = FormatFacts::of::<P>().unstated_starts;
            starts.iter().filter(|_| self.start.is_none()).filter_map(at).collect()
        }
    }
);

fn by_name<P: Playable>(record: &Record, report: record::Report<P>) -> Report {
    Report {
        index: record.index,
        outcome: report.outcome().map(Verdict::from),
        game: report.game.map(AnyGame::erase),
        plies: report.plies,
        sound_plies: report.sound_plies,
        is_whole: report.is_whole,
        movers: report.movers.into_iter().map(Named::name).collect(),
        result: report.result.map(record::GameResult::by_name),
        faults: report.faults,
        notices: report.notices,
    }
}
