//! The words that end a game: `绿方认输`, `Red forfeits` and their like.

use game_core::{Ending, Named, Side};

use crate::{Format, GameResult, Record, tagged::words};

/// Anything longer is a commentary.
const MOST_BYTES: usize = 200;

/// An unknown name is no longer than this, in Chinese.
const MOST_NAME_CHARACTERS: usize = 3;

/// What a clause says of its subject.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Verb {
    Resigns,
    Forfeits,
    LosesOnTime,
    Loses,
    WinsByResignation,
    WinsByForfeit,
    WinsOnTime,
    Wins,
}

/// Of two words that end alike, the longer comes first.
const VERBS: [(Verb, &[&str]); 8] = [
    (
        Verb::Resigns,
        &["中盘认输", "认输", "認輸", "投降", "认负", "resigns", "resigned", "gives up"],
    ),
    (
        Verb::Forfeits,
        &[
            "弃权判负",
            "迟到判负",
            "迟到弃权",
            "中途弃权",
            "弃权负",
            "弃权",
            "棄權",
            "弃赛",
            "退赛",
            "forfeits",
            "forfeited",
        ],
    ),
    (
        Verb::LosesOnTime,
        &["超时判负", "超时负", "loses on time", "lost on time", "forfeits on time"],
    ),
    (Verb::Loses, &["被判负", "判负", "负", "負", "输", "輸", "loses", "lost"]),
    (Verb::WinsByResignation, &["wins by resignation", "won by resignation"]),
    (Verb::WinsByForfeit, &["wins by forfeit", "won by forfeit"]),
    (Verb::WinsOnTime, &["wins on time", "won on time"]),
    (Verb::Wins, &["获胜", "獲勝", "胜利", "胜出", "胜", "勝", "赢", "贏", "wins", "won"]),
];

impl Verb {
    fn result<S: Side, R>(self, subject: S) -> GameResult<S, Ending<R>> {
        let (winner, reason) = match self {
            Self::Resigns => (subject.opponent(), Some(Ending::Resignation)),
            Self::Forfeits => (subject.opponent(), Some(Ending::Forfeit)),
            Self::LosesOnTime => (subject.opponent(), Some(Ending::Timeout)),
            Self::Loses => (subject.opponent(), None),
            Self::WinsByResignation => (subject, Some(Ending::Resignation)),
            Self::WinsByForfeit => (subject, Some(Ending::Forfeit)),
            Self::WinsOnTime => (subject, Some(Ending::Timeout)),
            Self::Wins => (subject, None),
        };
        GameResult { winner: Some(winner), reason }
    }
}

/// The clauses that end in such a verb, each with the words before it.
fn clauses(text: &str) -> Vec<(String, Verb)> {
    if text.len() > MOST_BYTES || text.starts_with("[%") && text.find(']') == Some(text.len() - 1) {
        return Vec::new();
    }
    let read = |clause: &str| {
        let clause = clause.trim().trim_end_matches(['了', '啦']);
        let mut words =
            VERBS.iter().flat_map(|&(verb, words)| words.iter().map(move |it| (verb, it)));
        let (subject, verb) =
            words.find_map(|(verb, word)| Some((clause.strip_suffix(word)?, verb)))?;
        let subject = subject.trim_start_matches("结果").trim_start_matches("result");
        Some((subject.trim_matches([' ', ':']).into(), verb))
    };
    let text = words::fold(text).to_lowercase();
    text.split([',', '.', ';', '!', '(', ')', '[', ']', '。', '、']).filter_map(read).collect()
}

/// Whether some words say that somebody gave up.
pub fn is_giving_up(text: &str) -> bool {
    let is_name = |subject: &str| match subject.is_ascii() {
        true => subject.split(' ').count() <= 2,
        false => subject.chars().count() <= MOST_NAME_CHARACTERS,
    };
    let gives_up = |verb| matches!(verb, Verb::Resigns | Verb::Forfeits | Verb::LosesOnTime);
    clauses(text).iter().any(|(subject, verb)| gives_up(*verb) && is_name(subject))
}

/// Whether some words have the form of a game's end, whoever they name.
pub fn is_closing(text: &str) -> bool {
    !clauses(text).is_empty()
}

/// The result that a comment of a record gives, by the name of a side or of its player.
pub(crate) fn result<P: Format>(
    record: &Record,
    comment: &str,
) -> Option<GameResult<P::Side, Ending<P::Reason>>> {
    // In a game that is marked as unfinished, "White wins" is an annotator's opinion.
    let is_unfinished = record.result.as_ref().is_some_and(|it| it.as_str() == "*");
    let is_opinion =
        |verb| is_unfinished && comment.is_ascii() && matches!(verb, Verb::Wins | Verb::Loses);
    let said = clauses(comment).into_iter().filter(|&(_, verb)| !is_opinion(verb));
    let results = said.filter_map(|(subject, verb)| {
        let last = subject.rsplit([' ', ':']).next().filter(|it| !it.is_ascii());
        let side = side_called::<P>(record, &subject).or_else(|| side_called::<P>(record, last?));
        Some(verb.result(side?))
    });
    results.min_by_key(|result| result.reason.is_none())
}

fn side_called<P: Format>(record: &Record, subject: &str) -> Option<P::Side> {
    let subject = subject.trim_start_matches("the ").replace(' ', "");
    let is_called = |side: &P::Side| {
        let chinese = P::CHINESE_SIDES[side.index()];
        let player =
            P::player(record, *side).map(|it| words::fold(&it).to_lowercase().replace(' ', ""));
        let after = subject.strip_prefix(chinese).map(|rest| rest.trim_start_matches(['方', '棋']));
        subject == side.name()
            || after == Some("")
            || player.is_some_and(|name| name == subject || after == Some(&name))
    };
    let mut sides = P::Side::ALL.iter().copied().filter(is_called);
    sides.next().filter(|_| sides.next().is_none())
}
