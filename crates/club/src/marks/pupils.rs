//! The players' names, as the top of a record gives them.

use qilu::{
    game_core::text::fold_char,
    record::{Item, Record},
    shuqi::Side,
};

use crate::roster::tidy;

const RED: [&str; 4] = ["红方", "红棋", "red", "white"];
const GREEN: [&str; 4] = ["绿方", "绿棋", "green", "black"];
const ALONE: [&str; 6] = ["姓名", "学生", "选手", "name", "pupil", "player"];

/// From a tag, or from words such as `红方：甲` before the first move.
pub fn name(record: &Record, side: Side, is_alone: bool) -> Option<String> {
    let own = if side == Side::Red { &RED } else { &GREEN };
    let labels = || own.iter().chain(ALONE.iter().filter(|_| is_alone));
    let comments = record.line.items.iter().map_while(|item| match item {
        Item::Comment(text) => Some(text.as_str()),
        _ => None,
    });
    let lines = record.tag("Title").into_iter().chain(comments);
    let written = lines.flat_map(|line| labels().filter_map(|label| after_label(line, label)));
    let tagged = labels().filter_map(|label| record.tag(label));
    tagged.chain(written).map(tidy).find(|name| !["", "?"].contains(&name.as_str()))
}

/// What follows `label:`, up to a comma or the next label.
fn after_label<'a>(line: &'a str, label: &str) -> Option<&'a str> {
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
