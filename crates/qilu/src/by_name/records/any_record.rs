//! A game's records, with its type erased.

use std::{
    any::Any, boxed::Box, cmp::Reverse, fmt::Debug, io::Read, string::String, sync::Arc, vec::Vec,
};

use game_core::{MoveError, Named, SyntaxError};
use record::{Fault, Options, Proofread, Record, Text, Tree};

use super::{Converted, Games, Report, Settings, bench::Bench};
use crate::by_name::{
    family::{Of, typed},
    hosted::Complete,
};
use crate::{AnyGame, AnyTree, Error, GameKind, Verdict};

/// One game of a file, as it was written, with the rules to judge it by.
#[derive(Clone, Debug)]
pub struct AnyRecord {
    record: Record,
    judge: Arc<dyn Judge>,
}

impl AnyRecord {
    /// The tags and the text of the moves.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// `pgn`, `epd` or `pdn`, or the game's name where it has a format of its own. One file holds
    /// only one format.
    pub fn format(&self) -> &'static str {
        self.judge.format(&self.record)
    }

    /// Replays it, variations included.
    pub fn check(&self) -> Report {
        self.judge.check(&self.record)
    }

    /// The annotated game, or its [first fault](Tree::from_record).
    pub fn to_tree(&self) -> Result<AnyTree, Fault> {
        self.judge.to_tree(&self.record)
    }

    /// [As much of it as is legal](Tree::salvage), with the report on it.
    pub fn salvage(&self) -> (Option<AnyTree>, Report) {
        self.judge.salvage(&self.record)
    }

    /// All of it, [with each fault at its move](Tree::proofread).
    pub fn proofread(&self) -> Result<Proofread<AnyTree>, Fault> {
        self.judge.proofread(&self.record)
    }

    /// The same record from a start that such records leave unsaid, as the course's Shuqi solitaires
    /// do, if it goes further from there. A start that the record or the caller gave stays.
    pub fn with_unstated_start(&self) -> Option<Self> {
        let judges = self.judge.at_unstated_starts();
        let reach = judges.first().map(|_| self.check().plies)?;
        (reach < self.record.line.moves().count()).then_some(())?;
        let reaches = judges.into_iter().map(|judge| (judge.check(&self.record).plies, judge));
        let (plies, judge) = reaches.min_by_key(|&(plies, _)| Reverse(plies))?;
        (plies > reach).then(|| Self { record: self.record.clone(), judge })
    }

    /// The same record, as a file of `kind`'s game would give it under other settings.
    pub(super) fn judged(&self, kind: GameKind, settings: &Settings) -> Result<Self, Error> {
        let kind = kind.erased();
        let judge = kind.family.format().bench(kind.rules, settings)?.judge_of(&self.record);
        Ok(Self { record: self.record.clone(), judge })
    }

    /// The same record, to be mended as it is replayed.
    pub(super) fn repairing(&self) -> Self {
        Self { record: self.record.clone(), judge: self.judge.repairing() }
    }

    /// How many words of the main line's start have the form of this game's moves, legal or not.
    pub(super) fn well_formed_moves(&self) -> usize {
        self.judge.well_formed_moves(&self.record)
    }

    pub(super) fn names_its_game(&self) -> bool {
        self.judge.names_its_game(&self.record)
    }

    pub(super) fn convert(&self, style: usize) -> Result<Converted, Fault> {
        self.judge.convert(&self.record, style)
    }
}

/// A style is its place in the game's list of notations, and so are rules in theirs.
pub(crate) trait AnyFormat {
    fn extension(&self) -> Option<&'static str>;
    fn letters(&self) -> &'static [&'static str];
    fn unstated_starts(&self) -> &'static [&'static str];
    fn notation(&self) -> &'static str;
    fn style(&self, notation: Option<&str>) -> Result<usize, SyntaxError>;
    fn split_moves(&self, text: &str) -> Result<Vec<String>, Fault>;
    fn bench(&self, rules: &dyn Any, settings: &Settings) -> Result<Bench, Error>;

    fn read<'a>(
        &self,
        rules: &dyn Any,
        reader: Box<dyn Read + 'a>,
        settings: &Settings,
    ) -> Result<Games<'a, AnyRecord>, Error>;

    /// The judge of records that state their own rules.
    fn judge_of_stated(&self, settings: &Settings) -> Result<Arc<dyn Judge>, Error>;
}

impl<P: Complete> AnyFormat for Of<P> {
    fn extension(&self) -> Option<&'static str> {
        P::EXTENSION
    }

    fn letters(&self) -> &'static [&'static str] {
        P::LETTERS
    }

    fn unstated_starts(&self) -> &'static [&'static str] {
        P::SCORE_SHEET.map_or(&[], |sheet| sheet.unstated_starts())
    }

    fn notation(&self) -> &'static str {
        P::record_style().name()
    }

    fn style(&self, notation: Option<&str>) -> Result<usize, SyntaxError> {
        let style = notation.map_or(Ok(P::record_style()), Named::from_name)?;
        Ok(P::Style::ALL.iter().position(|&listed| listed == style).unwrap_or_default())
    }

    fn split_moves(&self, text: &str) -> Result<Vec<String>, Fault> {
        P::split_moves(text)
    }

    fn bench(&self, rules: &dyn Any, settings: &Settings) -> Result<Bench, Error> {
        let rules = typed::<P>(rules);
        Bench::new(GameKind::host::<P>(rules), Arc::new(settings.options::<P>(rules)?), settings)
    }

    fn read<'a>(
        &self,
        rules: &dyn Any,
        reader: Box<dyn Read + 'a>,
        settings: &Settings,
    ) -> Result<Games<'a, AnyRecord>, Error> {
        let bench = self.bench(rules, settings)?;
        let with_judge = move |record| AnyRecord { judge: bench.judge_of(&record), record };
        Ok(Box::new(P::records(settings.source(reader)).map(move |it| it.map(&with_judge))))
    }

    fn judge_of_stated(&self, settings: &Settings) -> Result<Arc<dyn Judge>, Error> {
        let settings = Settings { kind: None, position: None, ..settings.clone() };
        Ok(Arc::new(settings.options::<P>(Default::default())?))
    }
}

pub(crate) trait Judge: Debug + Send + Sync {
    fn format(&self, record: &Record) -> &'static str;
    fn well_formed_moves(&self, record: &Record) -> usize;
    fn names_its_game(&self, record: &Record) -> bool;
    /// The name of a record's rules, without a guess from its moves.
    fn rules_of(&self, record: &Record, asks_sibling: bool) -> Option<&'static str>;
    fn check(&self, record: &Record) -> Report;
    fn to_tree(&self, record: &Record) -> Result<AnyTree, Fault>;
    fn salvage(&self, record: &Record) -> (Option<AnyTree>, Report);
    fn proofread(&self, record: &Record) -> Result<Proofread<AnyTree>, Fault>;
    fn repairing(&self) -> Arc<dyn Judge>;
    fn at_unstated_starts(&self) -> Vec<Arc<dyn Judge>>;
    fn convert(&self, record: &Record, style: usize) -> Result<Converted, Fault>;
}

impl<P: Complete> Judge for Options<P> {
    fn format(&self, record: &Record) -> &'static str {
        P::extension_of(record).unwrap_or_else(|| GameKind::host::<P>(Default::default()).family())
    }

    fn well_formed_moves(&self, record: &Record) -> usize {
        const MOST: usize = 40;
        let starts: Vec<_> = P::Rules::ALL.iter().map(|&rules| P::initial(rules)).collect();
        let has_form = |text: &&Text| {
            starts
                .iter()
                .any(|it| !matches!(it.read_move(text.as_str()), Err(MoveError::Malformed(_))))
        };
        record.line.moves().take(MOST).filter(has_form).count()
    }

    fn names_its_game(&self, record: &Record) -> bool {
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

    fn rules_of(&self, record: &Record, asks_sibling: bool) -> Option<&'static str> {
        let of_sibling = || {
            P::rules_of(record.sibling.as_ref().filter(|_| asks_sibling)?, Some(Default::default()))
                .ok()
        };
        // A default would hide that a tag names nothing known.
        let is_named = |tag| record.tag(tag).is_some_and(|it| !["", "?"].contains(&it.trim()));
        let default = || (!is_named("Variant") && !is_named("GameType")).then(Default::default);
        P::rules_of(record, self.rules.or_else(of_sibling).or_else(default)).ok().map(Named::name)
    }

    fn check(&self, record: &Record) -> Report {
        by_name(record, P::check(record, self))
    }

    fn to_tree(&self, record: &Record) -> Result<AnyTree, Fault> {
        Tree::from_record(record, self).map(AnyTree::host)
    }

    fn salvage(&self, record: &Record) -> (Option<AnyTree>, Report) {
        let (tree, report) = Tree::salvage(record, self);
        (tree.map(AnyTree::host), by_name(record, report))
    }

    fn proofread(&self, record: &Record) -> Result<Proofread<AnyTree>, Fault> {
        Ok(Tree::proofread(record, self)?.map(AnyTree::host))
    }

    fn repairing(&self) -> Arc<dyn Judge> {
        Arc::new(self.clone().with_repair(true))
    }

    fn at_unstated_starts(&self) -> Vec<Arc<dyn Judge>> {
        let judge = |text: &&str| {
            let (mut options, rules) = (self.clone(), self.rules.unwrap_or_default());
            options.start = Some(P::read_position_waiving(rules, text, |_| false).ok()?);
            Some(Arc::new(options) as Arc<dyn Judge>)
        };
        Of::<P>(Default::default())
            .unstated_starts()
            .iter()
            .filter(|_| self.start.is_none())
            .filter_map(judge)
            .collect()
    }

    fn convert(&self, record: &Record, style: usize) -> Result<Converted, Fault> {
        let done = P::convert(record, self, P::Style::ALL[style])?;
        let text = P::write(&done.record, self)?;
        Ok(Converted {
            text,
            format: self.format(&done.record),
            repairs: done.repairs,
            notices: done.notices,
        })
    }
}

fn by_name<P: Complete>(record: &Record, report: record::Report<P>) -> Report {
    Report {
        index: record.index,
        outcome: report.outcome().map(Verdict::from),
        game: report.game.map(AnyGame::host),
        plies: report.plies,
        sound_plies: report.sound_plies,
        is_whole: report.is_whole,
        movers: report.movers.into_iter().map(Named::name).collect(),
        result: report.result.map(record::GameResult::by_name),
        faults: report.faults,
        notices: report.notices,
    }
}
