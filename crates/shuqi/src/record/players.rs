//! The players' names, as the top of a record gives them.

use alloc::{string::String, vec::Vec};

use game_core::text::{fold_char, is_invisible};
use record::{Record, closing};

use super::remarks::heading;
use crate::{Position, Side};

const RED: [&str; 4] = ["红方", "红棋", "red", "white"];
const GREEN: [&str; 4] = ["绿方", "绿棋", "green", "black"];
const ALONE: [&str; 6] = ["姓名", "学生", "选手", "name", "pupil", "player"];

impl Position {
    /// Who played a record of the solitaire: Red, or whoever words such as `姓名：甲` name.
    pub fn solitaire_player(record: &Record) -> Option<String> {
        of_side(record, Side::Red).or_else(|| alone(record))
    }
}

/// From a tag, or from words such as `红方：甲` before the first move.
pub(super) fn of_side(record: &Record, side: Side) -> Option<String> {
    labelled(record, if side == Side::Red { &RED } else { &GREEN })
}

/// From words such as `姓名：甲`, which give no side.
pub(super) fn alone(record: &Record) -> Option<String> {
    labelled(record, &ALONE)
}

/// Whether a line names a player, as the top of a record does. `红方：120分` does not.
pub(super) fn is_named_in(line: &str) -> bool {
    let is_name = |name: &str| name.trim().starts_with(char::is_alphabetic);
    let mut labels = RED.iter().chain(&GREEN).chain(&ALONE);
    labels.any(|label| after_label(line, label).is_some_and(is_name))
        && !closing::is_giving_up(line)
}

fn labelled(record: &Record, labels: &[&str]) -> Option<String> {
    let tidy = |name: &str| {
        name.replace(is_invisible, "").split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let written =
        heading(record).flat_map(|line| labels.iter().filter_map(|it| after_label(line, it)));
    let tagged = labels.iter().filter_map(|label| record.tag(label));
    tagged.chain(written).map(tidy).find(|name| !["", "?"].contains(&name.as_str()))
}

/// What follows `label:`, up to a comma or the next label.
fn after_label<'a>(line: &'a str, label: &str) -> Option<&'a str> {
    const MOST_BYTES: usize = 1000;
    let line = &line[..line.floor_char_boundary(MOST_BYTES)];
    let is_colon = |it: char| fold_char(it) == ':';
    let (at, colon) = line.match_indices(is_colon).find(|&(at, _)| {
        let before = line[..at].trim_end().to_ascii_lowercase();
        let rest =
            before.trim_end_matches("姓名").strip_suffix(label).or(before.strip_suffix(label));
        rest.is_some_and(|rest| !rest.ends_with(|it: char| it.is_ascii_alphabetic()))
    })?;
    let rest = line[at + colon.len()..].split(|it| ",;|".contains(fold_char(it))).next()?;
    let Some((both, _)) = rest.split_once(is_colon) else { return Some(rest) };
    let both = both.trim_end().trim_end_matches("姓名");
    let known =
        RED.iter().chain(&GREEN).filter(|it| !it.is_ascii()).find_map(|it| both.strip_suffix(it));
    known.or_else(|| Some(both.rsplit_once(char::is_whitespace)?.0))
}
