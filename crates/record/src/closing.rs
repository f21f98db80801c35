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
    /// In the middle of a game, this may be about one move.
    IsOverTime,
    Loses,
    WinsByResignation,
    WinsByForfeit,
    WinsOnTime,
    Wins,
    AgreesDraw,
}

/// Of two words that end alike, the longer comes first.
const VERBS: [(Verb, &[&str]); 10] = [
    (
        Verb::Resigns,
        &[
            "中盘认输",
            "认输",
            "認輸",
            "投降",
            "认负",
            "resigns",
            "resigned",
            "gives up",
            "gave up",
            "concedes",
            "conceded",
        ],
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
            "放弃比赛",
            "放弃",
            "缺席",
            "缺赛",
            "未到场",
            "犯规判负",
            "违规判负",
            "forfeits",
            "forfeited",
        ],
    ),
    (
        Verb::LosesOnTime,
        &["超时判负", "超时负", "loses on time", "lost on time", "forfeits on time"],
    ),
    (Verb::IsOverTime, &["超时", "超時", "ran out of time"]),
    (Verb::Loses, &["被判负", "判负", "负", "負", "输", "輸", "loses", "lost"]),
    (Verb::WinsByResignation, &["wins by resignation", "won by resignation"]),
    (Verb::WinsByForfeit, &["wins by forfeit", "won by forfeit"]),
    (Verb::WinsOnTime, &["wins on time", "won on time"]),
    (Verb::Wins, &["获胜", "獲勝", "胜利", "胜出", "胜", "勝", "赢", "贏", "wins", "won"]),
    (
        Verb::AgreesDraw,
        &["握手言和", "言和", "议和", "議和", "协议和棋", "draw agreed", "agreed a draw"],
    ),
];

/// These may stand between a name and its verb.
const ADVERBS: [&str; 10] =
    ["主动", "自动", "中途", "因故", "因病", "已经", "已", "被", " has", " have"];

/// These stand before a colon and the winner.
const WINNER_LABELS: [&str; 7] = ["胜者", "胜方", "获胜者", "获胜方", "赢家", "勝者", "winner"];

/// What follows one of these did not happen.
const CONDITIONS: [&str; 20] = [
    "如果",
    "假如",
    "要是",
    "若是",
    "若红",
    "若绿",
    "若白",
    "若黑",
    "否则",
    "不然",
    "本来",
    "只要",
    "一旦",
    "万一",
    "if",
    "unless",
    "otherwise",
    "else",
    "would",
    "threatening",
];

impl Verb {
    fn result<S: Side, R>(self, subject: S) -> GameResult<S, Ending<R>> {
        let (winner, reason) = match self {
            Self::Resigns => (subject.opponent(), Some(Ending::Resignation)),
            Self::Forfeits => (subject.opponent(), Some(Ending::Forfeit)),
            Self::AgreesDraw => {
                return GameResult { winner: None, reason: Some(Ending::Agreement) };
            }
            Self::LosesOnTime | Self::IsOverTime => (subject.opponent(), Some(Ending::Timeout)),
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
        if let Some((label, winner)) = clause.rsplit_once(':')
            && WINNER_LABELS.contains(&label.trim())
        {
            return Some((winner.trim().into(), Verb::Wins));
        }
        let mut words =
            VERBS.iter().flat_map(|&(verb, words)| words.iter().map(move |it| (verb, it)));
        let (subject, verb) =
            words.find_map(|(verb, word)| Some((clause.strip_suffix(word)?, verb)))?;
        let subject = subject.trim_start_matches("结果").trim_start_matches("result");
        let subject = subject.trim_matches([' ', ':']);
        let subject = ADVERBS.iter().fold(subject, |rest, it| rest.trim_end_matches(it));
        let is_of_both = ["", "双方", "雙方", "两人"].contains(&subject);
        (verb != Verb::AgreesDraw || is_of_both).then(|| (subject.into(), verb))
    };
    let text = words::fold(text).to_lowercase();
    let all = || text.split([',', '.', ';', '!', '(', ')', '[', ']', '。', '、']);
    let is_condition = |clause: &str| CONDITIONS.iter().any(|word| has_word(clause, word));
    let (mut is_analysis, mut found) = (all().any(is_condition), Vec::new());
    for clause in all().take_while(|clause| !is_condition(clause)) {
        // Beside a condition or after a move, a bare "Black wins" is a verdict on that line of play.
        let is_fact =
            |(_, verb): &(String, Verb)| !is_analysis || !matches!(verb, Verb::Wins | Verb::Loses);
        found.extend(read(clause).filter(is_fact));
        is_analysis |=
            clause.as_bytes().windows(2).any(|it| matches!(it, [b'a'..=b'o', b'1'..=b'9']));
    }
    found
}

fn has_word(text: &str, word: &str) -> bool {
    match word.is_ascii() {
        true => text.split(|it: char| !it.is_alphabetic()).any(|it| it == word),
        false => text.contains(word),
    }
}

/// Whether some words say that somebody gave up.
pub fn is_giving_up(text: &str) -> bool {
    let is_name = |subject: &str| match subject.is_ascii() {
        true => subject.split(' ').count() <= 2,
        false => {
            subject.chars().count() <= MOST_NAME_CHARACTERS && !subject.contains(['不', '没', '别'])
        }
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
        if verb == Verb::AgreesDraw {
            return Some(verb.result(P::Side::ALL[0]));
        }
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
            record.player::<P>(*side).map(|it| words::fold(&it).to_lowercase().replace(' ', ""));
        let after = subject.strip_prefix(chinese).map(|rest| rest.trim_start_matches(['方', '棋']));
        subject == side.name()
            || after == Some("")
            || player.is_some_and(|name| name == subject || after == Some(&name))
    };
    let mut sides = P::Side::ALL.iter().copied().filter(is_called);
    sides.next().filter(|_| sides.next().is_none())
}
