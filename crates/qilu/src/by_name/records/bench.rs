//! Which type of game judges a record, where a family has several.

use std::{sync::Arc, vec::Vec};

use record::Record;

use super::{Settings, any_record::Judge};
use crate::{Error, GameKind};

/// The judges of one file, whose records may state any variant of its family.
pub struct Bench {
    /// That of the kind asked for.
    chief: Arc<dyn Judge>,
    /// Whether the caller named that kind, and it was not just recognised.
    is_given: bool,
    /// The judge of each other name, if the family has several types. The last knows every name.
    others: Vec<(&'static str, Arc<dyn Judge>)>,
}

impl Bench {
    pub fn new(asked: GameKind, chief: Arc<dyn Judge>, settings: &Settings) -> Result<Self, Error> {
        let is_chiefs = |kind: GameKind| kind.erased().game() == asked.erased().game();
        let mut others = Vec::new();
        if !asked.variants().all(is_chiefs) {
            for kind in asked.variants().filter(|kind| kind.name() != asked.name()) {
                let judge = match is_chiefs(kind) {
                    true => chief.clone(),
                    false => kind.erased().family.format().judge_of_stated(settings)?,
                };
                others.push((kind.name(), judge));
            }
        }
        Ok(Self { chief, is_given: settings.kind.is_some(), others })
    }

    pub fn judge_of(&self, record: &Record) -> Arc<dyn Judge> {
        let Some((_, last)) = self.others.last() else { return self.chief.clone() };
        let judge = match last.rules_of(record, !self.is_given) {
            Some(name) => self.others.iter().find(|&&(other, _)| other == name).map(|(_, it)| it),
            // Its refusal lists all that a record could state.
            None => self.chief.rules_of(record, false).is_none().then_some(last),
        };
        judge.unwrap_or(&self.chief).clone()
    }
}
