//! How a record says that the referee called time.

use game_core::Named;
use record::Record;

use super::entries::folded;
use crate::Reason;

const WORDS: [&str; 9] = [
    "时间到",
    "时间已到",
    "限时终局",
    "到时终局",
    "time call",
    "time-call",
    "time was called",
    "time is up",
    "time's up",
];

/// By its `Ending` tag, or in words after its last move.
pub(super) fn is_stated(record: &Record) -> bool {
    match record.tag("Ending") {
        Some(code) => Reason::from_name(code) == Ok(Reason::TimeCall),
        None => record.last_comments().any(calls_time),
    }
}

/// Only a whole clause counts, so that "before time was called" does not.
pub(super) fn calls_time(comment: &str) -> bool {
    let comment = folded(comment).to_ascii_lowercase();
    comment.split([',', '.', ':', ';', '!', '(', ')', '。', '、']).any(|clause| {
        let clause = clause.trim().trim_start_matches("比赛").trim_end_matches('了');
        let goes_on = |word: &str| !word.is_ascii() && clause.starts_with(&[word, " "].concat());
        clause == "time" || WORDS.iter().any(|&word| clause == word || goes_on(word))
    })
}
