//! The columns of a table that hold the names.

use qilu::Message;

use super::{Roster, is_number, key};
use crate::{messages, sheet::Row};

const NAME_HEADINGS: [&str; 23] = [
    "参赛选手",
    "参赛者",
    "學生姓名",
    "participant",
    "participantname",
    "nameofpupil",
    "姓名",
    "名字",
    "学生",
    "学生姓名",
    "选手",
    "选手姓名",
    "队员",
    "队名",
    "name",
    "names",
    "fullname",
    "pupil",
    "pupilname",
    "student",
    "studentname",
    "player",
    "playername",
];
const GIVEN_HEADINGS: [&str; 3] = ["firstname", "givenname", "forename"];
const FAMILY_HEADINGS: [&str; 3] = ["lastname", "familyname", "surname"];
const SEXES: [&str; 6] = ["男", "女", "m", "f", "boy", "girl"];

/// If the row has headings, the places of the words of each name in the rows below.
pub fn columns_under(row: &Row) -> Option<Vec<Vec<usize>>> {
    let under = |headings: &[&str]| -> Vec<usize> {
        let is_heading = |cell: &String| {
            let key = key(cell).replace(['_', '-', '*', ':'], "");
            headings.contains(&key.split(['(', '/']).next().unwrap_or_default())
        };
        (0..row.cells.len()).filter(|&at| is_heading(&row.cells[at])).collect()
    };
    let (whole, given, family) =
        (under(&NAME_HEADINGS), under(&GIVEN_HEADINGS), under(&FAMILY_HEADINGS));
    // Of several columns, only those with the same heading continue the list.
    let continues = |&&at: &&usize| key(&row.cells[at]) == key(&row.cells[whole[0]]);
    match (given.first().or(whole.first()), family.first()) {
        (Some(&given), Some(&family)) => Some(vec![vec![given, family]]),
        _ if !whole.is_empty() => {
            Some(whole.iter().filter(continues).map(|&at| vec![at]).collect())
        }
        (given, family) => given.or(family).map(|&at| vec![vec![at]]),
    }
}

/// Without headings: all of a single row, or else the one column of words that are all different.
pub fn columns_of(rows: &[&Row]) -> Result<Vec<Vec<usize>>, Message> {
    let cells = |at: usize| {
        rows.iter().filter_map(move |row| row.cells.get(at)).filter(|it| !it.is_empty())
    };
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    if width > 2 * Roster::MAX_NAMES || rows.len() > 2 * Roster::MAX_NAMES {
        return Err(messages::too_many_names(Roster::MAX_NAMES));
    }
    let is_headed = |at| {
        let numeric: Vec<_> = cells(at).map(|cell| is_number(cell)).collect();
        matches!(&numeric[..], [false, rest @ ..] if !rest.is_empty() && !rest.contains(&false))
    };
    if width > 1 && (0..width).any(is_headed) {
        return Err(messages::which_column());
    }
    let mut columns: Vec<_> = (0..width)
        .filter(|&at| {
            width == 1 || !cells(at).all(|it| is_number(it) || SEXES.contains(&&*key(it)))
        })
        .collect();
    if rows.len() > 1 && columns.len() > 1 {
        let count = |at| cells(at).collect::<std::collections::BTreeSet<_>>().len();
        // A column of classes or of sexes repeats itself. One of names does so at most by mistake.
        columns
            .retain(|&at| count(at) == cells(at).count() || 2 * count(at) > cells(at).count() + 1);
        if !matches!(columns[..], [only] if cells(only).count() == rows.len()) {
            return Err(messages::which_column());
        }
    }
    Ok(columns.into_iter().map(|at| vec![at]).collect())
}
