//! One record of any game.

use std::{cmp::Reverse, sync::Arc};

use game_core::{Named, SyntaxError};
use record::{Fault, GameResult, Options, Proofread, Record};

use super::{Converted, Report, Settings};
use crate::{AnyGame, AnyTree, Error, GameKind, Verdict, playable::Playable};

/// One game of a file, as it was written, with the rules to judge it by.
#[derive(Clone, Debug)]
pub struct AnyRecord {
    pub(super) record: Record,
    pub(crate) context: Arc<Context>,
}

/// What the records of a file share.
#[derive(Debug)]
pub(crate) struct Context {
    pub kind: GameKind,
    pub settings: Settings,
    /// The position of the settings, which is read once.
    start: Option<AnyGame>,
}

impl Context {
    pub fn new(kind: GameKind, settings: Settings) -> Result<Arc<Self>, Error> {
        let read = |text| AnyGame::from_position_waiving(kind, text, |_| settings.lenient);
        let start = settings.position.as_deref().map(read).transpose()?;
        Ok(Arc::new(Self { kind, settings, start }))
    }

    pub fn options<P: Playable>(&self, rules: P::Rules) -> Options<P> {
        let Context { settings, start, .. } = self;
        let mut options = Options::default().with_repair(settings.repair);
        (options.lenient, options.brief) = (settings.lenient, settings.brief);
        (options.letters, options.output_letters) = (settings.letters, settings.output_letters);
        options.rules = settings.kind.and(Some(rules));
        // It was read for the file's game, which need not be this record's.
        let read_anew = || {
            P::read_position_waiving(rules, settings.position.as_ref()?, |_| settings.lenient).ok()
        };
        let start = start.as_ref().and_then(AnyGame::typed::<P>);
        options.start = start.map(|it| it.start().clone()).or_else(read_anew);
        options
    }
}

impl AnyTree {
    /// Proofreads the tree again, [unplayed moves included](record::Tree::to_full_record), with all
    /// that has been added to it. `kind` is its own, or another of that game's variants.
    ///
    /// ```
    /// let opened = qilu::records::identify(b"[GameType \"21\"] 1. 21-17 {Mine.} *", None)?[0].open()?;
    /// assert_eq!(opened.written.findings.len(), 1);
    ///
    /// let italian = opened.written.tree.proofread("italian".parse()?)?.written;
    /// assert!(italian.findings.is_empty() && italian.tree.write()?.contains("1. 21-17 {Mine.}"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn proofread(&self, kind: GameKind) -> Result<Proofread<Self>, Fault> {
        let settings = Settings { kind: Some(kind), lenient: true, ..Settings::default() };
        let context = Arc::new(Context { kind, settings, start: None });
        if kind == self.kind() {
            return AnyRecord { record: self.to_full_record(false)?, context }.proofread();
        }
        let judged = |is_numeric| -> Result<AnyRecord, Fault> {
            let mut record = self.to_full_record(is_numeric)?;
            [Record::RULES_TAG, "GameType", "Chess960"]
                .into_iter()
                .for_each(|name| record.remove_tag(name));
            Ok(AnyRecord { record, context: context.clone() })
        };
        let reach = |record: &AnyRecord| {
            let report = record.check();
            (report.game.is_some(), report.plies)
        };
        // The record may have had numbers, which were read as the squares of the wrong variant.
        let (own, numeric) = (judged(false)?, judged(true)?);
        let best = if reach(&numeric) > reach(&own) { numeric } else { own };
        best.proofread()
    }
}

impl AnyRecord {
    /// A record as a file of `kind`'s game would give it under these settings.
    pub fn new(record: Record, kind: GameKind, settings: Settings) -> Result<Self, Error> {
        Ok(Self { record, context: Context::new(kind, settings)? })
    }

    /// The game of its file, and the settings that it was read with.
    pub fn source(&self) -> (GameKind, &Settings) {
        (self.context.kind, &self.context.settings)
    }

    /// The tags and the text of the moves.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// `pgn`, `epd` or `pdn`, or the game's name where it has a format of its own. One file holds
    /// only one format.
    pub fn format(&self) -> &'static str {
        self.kind().format_of(&self.record)
    }

    /// Replays it, variations included.
    pub fn check(&self) -> Report {
        self.kind().check(self)
    }

    /// What [`convert`](super::convert) gives for it, unless the game has no such notation.
    pub fn rewrite(&self, notation: Option<&str>) -> Result<Result<Converted, Fault>, SyntaxError> {
        Ok(self.convert((self.kind().format().style)(notation)?))
    }

    /// The annotated game, or its [first fault](record::Tree::from_record).
    pub fn to_tree(&self) -> Result<AnyTree, Fault> {
        self.kind().tree_of(self)
    }

    /// [As much of it as is legal](record::Tree::salvage), with the report on it.
    pub fn salvage(&self) -> (Option<AnyTree>, Report) {
        self.kind().salvage(self)
    }

    /// The same, [with the text that cannot be played](record::Tree::salvage_with_text).
    pub fn salvage_with_text(&self) -> Result<(AnyTree, Report), Fault> {
        self.kind().salvage_with_text(self)
    }

    /// All of it, [with each fault at its move](record::Tree::proofread).
    pub fn proofread(&self) -> Result<Proofread<AnyTree>, Fault> {
        self.kind().proofread(self)
    }

    /// The same record from a start that such records leave unsaid, as the course's Shuqi solitaires
    /// do, if it goes further from there. A start that the record or the caller gave stays.
    pub fn with_unstated_start(&self) -> Option<Self> {
        let (kind, settings) = (self.kind(), &self.context.settings);
        let starts = kind.format().unstated_starts;
        let reach =
            (settings.position.is_none() && !starts.is_empty()).then(|| self.check().plies)?;
        (reach < self.record.line.moves().count()).then_some(())?;
        let from = |&start: &&str| {
            let settings = Settings { position: Some(start.into()), ..settings.clone() };
            self.judged(kind, settings).ok().map(|record| (record.check().plies, record))
        };
        let (plies, record) = starts.iter().filter_map(from).min_by_key(|it| Reverse(it.0))?;
        (plies > reach).then_some(record)
    }

    /// The same record, as a file of `kind`'s game would give it under other settings.
    pub(super) fn judged(&self, kind: GameKind, settings: Settings) -> Result<Self, Error> {
        Self::new(self.record.clone(), kind, settings)
    }

    /// The report on it, if it is mended as it is replayed.
    pub(super) fn check_with_repair(&self) -> Report {
        let Context { kind, settings, start } = &*self.context;
        let settings = Settings { repair: true, ..settings.clone() };
        let context = Arc::new(Context { kind: *kind, settings, start: start.clone() });
        Self { record: self.record.clone(), context }.check()
    }

    pub(super) fn convert(&self, style: usize) -> Result<Converted, Fault> {
        self.kind().convert(self, style)
    }

    pub(super) fn names_its_game(&self) -> bool {
        (self.kind().format().is_named_in)(&self.record)
    }

    /// A kind with the type of its position. The record may name other rules of that type.
    pub(crate) fn kind(&self) -> GameKind {
        // Chess has two types, and one file may hold both.
        #[cfg(feature = "chess-variants")]
        {
            use chess::variant::{Position, Rules};
            use record::Format;
            // The caller's choice of chess yields to a tag, but not to a FEN.
            let is_open = self.context.settings.kind.is_none()
                || self.record.tag(Record::RULES_TAG).is_some();
            match self.context.kind {
                GameKind::Chess(_)
                    if let Some(rules) = Rules::shown_by(&self.record)
                        && is_open =>
                {
                    return rules.into();
                }
                GameKind::ChessVariant(rules)
                    if Position::rules_of(&self.record, Some(rules)).is_err() =>
                {
                    return self.context.kind.usual();
                }
                _ => {}
            }
        }
        self.context.kind
    }
}

impl Report {
    pub(crate) fn new<P: Playable>(index: usize, report: record::Report<P>) -> Self {
        Self {
            index,
            outcome: report.outcome().map(Verdict::from),
            game: report.game.map(AnyGame::erase),
            plies: report.plies,
            sound_plies: report.sound_plies,
            is_whole: report.is_whole,
            movers: report.movers.into_iter().map(Named::name).collect(),
            result: report.result.map(GameResult::by_name),
            faults: report.faults,
            notices: report.notices,
        }
    }
}
