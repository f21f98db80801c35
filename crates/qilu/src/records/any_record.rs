//! One record of any game.

use std::cmp::Reverse;

use record::{Fault, Proofread, Record};

use super::{Converted, Replayer, Report, Settings};
use crate::{AnyTree, Error, GameKind};

/// One game of a file, as it was written, with the rules to judge it by.
#[derive(Clone, Debug)]
pub struct AnyRecord {
    pub(super) record: Record,
    pub(super) replayer: Replayer,
}

impl AnyRecord {
    /// The tags and the text of the moves.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// `pgn`, `epd` or `pdn`, or the game's name where it has a format of its own. One file holds
    /// only one format.
    pub fn format(&self) -> &'static str {
        self.replayer.format(&self.record)
    }

    /// Replays it, variations included.
    pub fn check(&self) -> Report {
        self.replayer.check(&self.record)
    }

    /// The annotated game, or its [first fault](record::Tree::from_record).
    pub fn to_tree(&self) -> Result<AnyTree, Fault> {
        self.replayer.to_tree(&self.record)
    }

    /// [As much of it as is legal](record::Tree::salvage), with the report on it.
    pub fn salvage(&self) -> (Option<AnyTree>, Report) {
        self.replayer.salvage(&self.record)
    }

    /// The same, [with the text that cannot be played](record::Tree::salvage_with_text).
    pub fn salvage_with_text(&self) -> Result<(AnyTree, Report), Fault> {
        self.replayer.salvage_with_text(&self.record)
    }

    /// All of it, [with each fault at its move](record::Tree::proofread).
    pub fn proofread(&self) -> Result<Proofread<AnyTree>, Fault> {
        self.replayer.proofread(&self.record)
    }

    /// The same record from a start that such records leave unsaid, as the course's Shuqi solitaires
    /// do, if it goes further from there. A start that the record or the caller gave stays.
    pub fn with_unstated_start(&self) -> Option<Self> {
        let replayers = self.replayer.at_unstated_starts();
        let reach = replayers.first().map(|_| self.check().plies)?;
        (reach < self.record.line.moves().count()).then_some(())?;
        let reaches = replayers.into_iter().map(|it| (it.check(&self.record).plies, it));
        let (plies, replayer) = reaches.min_by_key(|&(plies, _)| Reverse(plies))?;
        (plies > reach).then(|| self.with(replayer))
    }

    /// The same record, as a file of `kind`'s game would give it under other settings.
    pub(super) fn judged(&self, kind: GameKind, settings: &Settings) -> Result<Self, Error> {
        Ok(self.with(kind.erased().replayer(settings)?))
    }

    /// The same record, to be mended as it is replayed.
    pub(super) fn repairing(&self) -> Self {
        self.with(self.replayer.repairing())
    }

    pub(super) fn convert(&self, style: usize) -> Result<Converted, Fault> {
        self.replayer.convert(&self.record, style)
    }

    pub(super) fn names_its_game(&self) -> bool {
        self.replayer.names_its_game(&self.record)
    }

    fn with(&self, replayer: Replayer) -> Self {
        Self { record: self.record.clone(), replayer }
    }
}
