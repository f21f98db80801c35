//! The players' names, as the top of a record gives them.

use alloc::{string::String, vec::Vec};

use game_core::text::{fold_char, is_invisible};
use record::{Record, closing};

use super::remarks::heading;
use crate::{Position, Side};

const RED: [&str; 4] = ["红方", "红棋", "red", "white"];
const GREEN: [&str; 4] = ["绿方", "绿棋", "green", "black"];
const ALONE: [&str; 6] = ["姓名", "学生", "选手", "name", "pupil", "player"];
const OPPONENT: [&str; 2] = ["对手", "opponent"];

/// A line is searched for names this far.
const MOST_BYTES: usize = 1000;

impl Position {
    /// Who played a record of the solitaire: Red, or whoever words such as `姓名：甲` name.
    pub fn solitaire_player(record: &Record) -> Option<String> {
        let names = || Some(without_sides(record).join("、")).filter(|it| !it.is_empty());
        of_side(record, Side::Red).or_else(names)
    }
}

/// From a tag, or from words such as `红方：甲` before the first move.
pub(super) fn of_side(record: &Record, side: Side) -> Option<String> {
    let named = |side| labelled(record, labels_of(side)).next();
    named(side).or_else(|| labelled(record, &OPPONENT).next().filter(|_| named(!side).is_some()))
}

/// The name that one line gives to a side.
pub(super) fn in_line(line: &str, side: Side) -> Option<String> {
    labels_of(side).iter().find_map(|label| after_label(line, label)).map(tidy)
}

/// The first few names after words such as `姓名：` and `对手：`, if no side is named.
pub(super) fn without_sides(record: &Record) -> Vec<String> {
    const MOST_NAMES: usize = 4;
    let mut names = Vec::new();
    if labelled(record, &RED).chain(labelled(record, &GREEN)).next().is_some() {
        return names;
    }
    for list in labelled(record, &ALONE).chain(labelled(record, &OPPONENT)) {
        let joints = [" and ", " vs ", " VS ", " vs. ", " 对 ", " 和 "];
        let list = joints.iter().fold(list, |list, joint| list.replace(joint, "、"));
        let has_commas = list.split(['，', ',']).all(is_chinese_name);
        let is_joint = |it| ['、', '&'].contains(&it) || has_commas && fold_char(it) == ',';
        for name in list.split(is_joint).map(tidy) {
            if !["", "无"].contains(&name.as_str())
                && names.len() < MOST_NAMES
                && !names.contains(&name)
            {
                names.push(name);
            }
        }
    }
    names
}

fn labels_of(side: Side) -> &'static [&'static str] {
    if side == Side::Red { &RED } else { &GREEN }
}

/// Whether a line names a player, as the top of a record does. `红方：120分` does not.
pub(super) fn is_named_in(line: &str) -> bool {
    let is_name = |name: &str| name.trim().starts_with(char::is_alphabetic);
    let mut labels = RED.iter().chain(&GREEN).chain(&ALONE);
    labels.any(|label| after_label(line, label).is_some_and(is_name))
        && !closing::is_giving_up(line)
}

fn labelled<'a>(record: &'a Record, labels: &'a [&str]) -> impl Iterator<Item = String> + 'a {
    // A label may come twice on a line.
    let parts =
        heading(record).flat_map(|line| [Some(line), line.split_once([':', '：']).map(|it| it.1)]);
    let written =
        parts.flatten().flat_map(|line| labels.iter().filter_map(|it| after_label(line, it)));
    let tagged = labels.iter().filter_map(|label| record.tag(label));
    tagged.chain(written).map(tidy).filter(|name| !["", "?"].contains(&name.as_str()))
}

fn tidy(name: &str) -> String {
    name.replace(is_invisible, "").split_whitespace().collect::<Vec<_>>().join(" ")
}

fn after_label<'a>(line: &'a str, label: &str) -> Option<&'a str> {
    let line = &line[..line.floor_char_boundary(MOST_BYTES)];
    after_cell(line, label).or_else(|| after_colon(line, label))
}

/// The cell after that of the label, in a row of labels and names such as `红方,甲,绿方,乙`.
fn after_cell<'a>(line: &'a str, label: &str) -> Option<&'a str> {
    let is =
        |cell: &str, label: &str| cell.trim_end_matches([':', '：']).eq_ignore_ascii_case(label);
    let labels = || RED.iter().chain(&GREEN).chain(&ALONE).chain(&OPPONENT);
    let cells = line.split([',', ';', '\t', '|']).map(|it| it.trim_matches('"'));
    let cells: Vec<_> = cells.filter(|it| !it.is_empty()).collect();
    let pairs = cells.chunks_exact(2).take_while(|pair| {
        labels().any(|it| is(pair[0], it))
            && !labels().any(|it| is(pair[1], it))
            && pair[1].starts_with(char::is_alphabetic)
            && !closing::is_closing(pair[1])
    });
    pairs.filter(|pair| is(pair[0], label)).map(|pair| pair[1]).next()
}

/// Two or three characters, and no class or group.
fn is_chinese_name(text: &str) -> bool {
    let name = text.trim();
    (2..=3).contains(&name.chars().count())
        && name.chars().all(|it| it.is_alphabetic() && !it.is_ascii())
        && !name.ends_with(['班', '级', '组'])
}

/// What follows `label:`, up to the next label, or to a comma that does not part two names.
fn after_colon<'a>(line: &'a str, label: &str) -> Option<&'a str> {
    let is_colon = |it: char| fold_char(it) == ':';
    let (at, colon) = line.match_indices(is_colon).find(|&(at, _)| {
        let before = line[..at].trim_end().to_ascii_lowercase();
        let rest =
            before.trim_end_matches("姓名").strip_suffix(label).or(before.strip_suffix(label));
        rest.is_some_and(|rest| !rest.ends_with(|it: char| it.is_ascii_alphabetic()))
    })?;
    let rest = &line[at + colon.len()..];
    if label == "选手" && rest.split(['，', ',']).all(is_chinese_name) {
        return Some(rest);
    }
    let rest = rest.split(|it| ",;|".contains(fold_char(it))).next()?;
    let Some((both, _)) = rest.split_once(is_colon) else { return Some(rest) };
    let both = both.trim_end().trim_end_matches("姓名");
    let known =
        RED.iter().chain(&GREEN).filter(|it| !it.is_ascii()).find_map(|it| both.strip_suffix(it));
    known.or_else(|| Some(both.rsplit_once(char::is_whitespace)?.0))
}
