//! Where a replay starts, and how it takes the record's text.

use std::{borrow::Cow, fmt};

use game_core::{Coded, Notation, message_of};

use crate::{Fault, Format, Options, Record, messages};

/// The position that a record starts from: its own set-up, else the caller's, else the usual one.
pub fn start_of<P: Format>(record: &Record, options: &Options<P>) -> Result<P, Fault> {
    Opening::read(record, options, |_| false).map(|opening| opening.start)
}

type Spelling = Box<dyn Fn(&str) -> String>;

/// The start of a replay. See [`Format::opening`].
#[non_exhaustive]
pub struct Opening<P> {
    /// The position.
    pub start: P,
    /// What had to be assumed.
    pub notices: Vec<Fault>,
    spelling: Option<Spelling>,
}

impl<P: Format> Opening<P> {
    /// The opening at [`start_of`], with a notice for each fault of its set-up that `waive` or
    /// [`Options::lenient`] lets pass.
    pub fn read(
        record: &Record,
        options: &Options<P>,
        waive: impl Fn(&<P as Notation>::Fault) -> bool,
    ) -> Result<Self, Fault> {
        let (rules, mut notices) = (P::rules_of(record, options.given_rules())?, Vec::new());
        let start = match record.stated_tag(Record::POSITION_TAG) {
            Some(tag) => {
                let finding = |code, cause| record.finding(tag.place(), code, cause);
                let waive = |fault: &P::Fault| {
                    notices.push(finding(fault.code(), messages::waived(message_of(fault))));
                    options.lenient || waive(fault)
                };
                let text = P::initial(rules).complete_set_up(tag.value());
                P::read_position_waiving(rules, &text, waive)
                    .map_err(|error| finding(error.code(), error.to_message()))?
            }
            None => {
                let start = options.start.clone().filter(|start| start.rules() == rules);
                if let Some(tag) = record.find_tag("SetUp")
                    && tag.value().trim() == "1"
                    && start.is_none()
                {
                    let cause = messages::no_position(Record::POSITION_TAG);
                    notices.push(record.finding(tag.place(), "odd-tag", cause));
                }
                start.unwrap_or_else(|| P::initial(rules))
            }
        };
        Ok(Self { start, notices, spelling: None })
    }
}

impl<P> Opening<P> {
    /// Has each move and each later set-up of the record rewritten before it is read, as when the
    /// record has another language's letters. Faults still quote what was written.
    #[must_use]
    pub fn with_spelling(self, to_standard: impl Fn(&str) -> String + 'static) -> Self {
        Self { spelling: Some(Box::new(to_standard)), ..self }
    }

    pub(crate) fn has_spelling(&self) -> bool {
        self.spelling.is_some()
    }

    #[inline]
    pub(crate) fn standard<'a>(&self, text: &'a str) -> Cow<'a, str> {
        self.spelling.as_ref().map_or(Cow::Borrowed(text), |respell| respell(text).into())
    }
}

impl<P: fmt::Debug> fmt::Debug for Opening<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { start, notices, .. } = self;
        f.debug_struct("Opening")
            .field("start", start)
            .field("notices", notices)
            .finish_non_exhaustive()
    }
}
