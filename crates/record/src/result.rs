//! How a record says that its game ended.

use game_core::{Ending, Game, GameOutcome, Named, Outcome, text::excerpt};

use crate::{Fault, Format, GameResult, Item, Line, Place, Record, Report, Syntax, messages};
use crate::{closing, report::ResultOf, tagged::words};

pub const TERMINATION_TAG: &str = "Termination";
/// PGN's few terminations cannot tell every end apart, so this tag adds the code.
pub const ENDING_TAG: &str = "Ending";

/// Both sides forfeit.
const NO_POINTS: &str = "0-0";

/// The result after the moves and the Result tag, in that order, unless they say nothing.
pub fn stated(record: &Record) -> impl Iterator<Item = (&str, Place)> {
    let tag = record.find_tag("Result").map(|tag| (tag.value().trim(), tag.place()));
    let ending = record.result.as_ref().map(|result| (result.as_str(), result.place()));
    [ending, tag].into_iter().flatten().filter(|(text, _)| !["*", "?", ""].contains(text))
}

/// The winner that a result names on any scale or in Chinese, which is `None` in a draw.
pub fn winner_of<P: Format>(result: &str, rules: P::Rules) -> Option<Option<P::Side>> {
    let mut result = words::fold(result);
    if result.contains(' ') {
        result = result.replace(' ', "").into();
    }
    if let Some(name) = words::named_winner(&result) {
        let side = P::CHINESE_SIDES.iter().position(|&side| side == name)?;
        return Some(Some(P::Side::ALL[side]));
    }
    let share = points(&result)?;
    let mut winners = P::Side::ALL.iter().copied().map(Some).chain([None]);
    winners.find(|&winner| points(P::result_text(rules, winner)) == Some(share))
}

/// The winner of the [stated result](Record::stated_result).
pub fn stated_winner<P: Format>(record: &Record, rules: P::Rules) -> Option<Option<P::Side>> {
    winner_of::<P>(record.stated_result()?, rules)
}

/// How the game of a replayed record ended.
pub fn of_replay<P: Format>(record: &Record, report: &Report<P>) -> Option<ResultOf<P>> {
    let rules = report.position().map_or_else(P::Rules::default, P::rules);
    let game = report.game.as_ref().filter(|_| report.sound_plies == report.plies);
    // Nothing that follows the end by a rule can change it, but games are played past a draw.
    let ended = game.and_then(Game::outcome);
    let is_overruled = || record.tag(ENDING_TAG).is_some() && record.stated_result().is_some();
    let drawn = || report.outcome().filter(|_| report.is_whole && !is_overruled());
    let on_board = ended.or_else(drawn).filter(|it| !is_analysis::<P>(record, rules, it.winner));
    on_board.map(GameResult::from).or_else(|| as_stated::<P>(record, rules))
}

/// Whether an end on the board is only analysis: the record states another, and
/// [marks](crate::Tree::pin_result) the move that this is for.
fn is_analysis<P: Format>(record: &Record, rules: P::Rules, winner: Option<P::Side>) -> bool {
    fn has_mark(line: &Line) -> bool {
        line.items.iter().any(|item| match item {
            Item::Comment(comment) => comment.contains("[%last played]"),
            Item::Variation(variation) => has_mark(variation),
            _ => false,
        })
    }
    stated_winner::<P>(record, rules).is_some_and(|stated| stated != winner)
        && has_mark(&record.line)
}

/// The end that the result, the tags and the last words give.
pub fn as_stated<P: Format>(record: &Record, rules: P::Rules) -> Option<ResultOf<P>> {
    let kept = || winner_of::<P>(kept(record, "[%unplayed ").next()?, rules);
    let Some(winner) = stated_winner::<P>(record, rules).or_else(kept) else {
        return in_words::<P>(record).map(|(_, result)| result);
    };
    let worded = || in_words::<P>(record).filter(|(_, it)| it.winner == winner)?.1.reason;
    let reason =
        coded::<P>(record).or_else(|| termination::<P>(record, winner, None)).or_else(worded);
    Some(GameResult { winner, reason })
}

/// The end that the tags give to `game`, which is the main line. A bare result gives none.
pub fn declared<P: Format>(record: &Record, game: &Game<P>) -> Option<GameOutcome<P>> {
    let winner = stated_winner::<P>(record, game.position().rules())?;
    let open = || termination(record, winner, Some(game)).filter(|_| game.outcome().is_none());
    Some(Outcome { winner, reason: coded::<P>(record).or_else(open)? })
}

fn coded<P: Format>(record: &Record) -> Option<Ending<P::Reason>> {
    Ending::from_code(record.tag(ENDING_TAG)?).ok()
}

/// Only the `game`, with its history, can tell a claimed draw from an agreed one.
fn termination<P: Format>(
    record: &Record,
    winner: Option<P::Side>,
    game: Option<&Game<P>>,
) -> Option<Ending<P::Reason>> {
    // Some sites write a sentence, such as "Ann won on time".
    let termination = record.tag(TERMINATION_TAG)?.trim().to_ascii_lowercase();
    let ends_in = |word: &&str| {
        termination.strip_suffix(word).is_some_and(|rest| rest.is_empty() || rest.ends_with(' '))
    };
    let says = |words: &[&str]| words.iter().any(ends_in);
    let claim = |game: &Game<P>| game.claims().first().copied().map(Ending::Rules);
    Some(match winner {
        _ if says(&["time forfeit", "on time", "timeout vs insufficient material"]) => {
            Ending::Timeout
        }
        _ if says(&["adjudication"]) => Ending::Adjudication,
        Some(_) if says(&["abandoned", "rules infraction", "forfeit"]) => Ending::Forfeit,
        Some(_) if says(&["normal", "resignation"]) => Ending::Resignation,
        None if says(&["agreement"]) => Ending::Agreement,
        None if says(&["normal"]) => claim(game?).unwrap_or(Ending::Agreement),
        None if says(&["repetition", "50-move rule"]) => claim(game?)?,
        _ => return None,
    })
}

/// The last comment that ends the game, or the last of those that say why.
fn in_words<P: Format>(record: &Record) -> Option<(&str, ResultOf<P>)> {
    let results =
        record.last_comments().filter_map(|it| Some((it, closing::result::<P>(record, it)?)));
    results.min_by_key(|(_, result)| result.reason.is_none())
}

/// What a [proofread](crate::Tree::proofread) tree wrote in a command after its last move, the last first.
pub fn kept<'a>(record: &'a Record, command: &'a str) -> impl Iterator<Item = &'a str> {
    record.last_comments().flat_map(move |comment| {
        let operands =
            comment.rmatch_indices(command).map(move |(at, _)| &comment[at + command.len()..]);
        operands.filter_map(|rest| Some(rest.split_once(']')?.0))
    })
}

/// A result that is no usual one, or that contradicts the Result tag or the board.
pub fn odd_result<P: Format>(record: &Record, report: &Report<P>) -> Option<Fault> {
    let rules = report.position().map_or_else(P::Rules::default, P::rules);
    let (said, winner) = (stated(record).collect::<Vec<_>>(), |text| winner_of::<P>(text, rules));
    let outcome = report
        .outcome()
        .filter(|it| report.is_whole && !is_analysis::<P>(record, rules, it.winner));
    let Some(&(text, place)) = said.first() else {
        let message = match (in_words::<P>(record), report.result) {
            (Some((words, said)), _) => {
                let outcome = outcome.filter(|it| it.winner != said.winner)?;
                messages::result_against_board(excerpt(words), outcome.to_message())
            }
            (None, None) => messages::nobody_named(excerpt(
                record.last_comments().find(|it| closing::is_giving_up(it))?,
            )),
            (None, Some(_)) => return None,
        };
        let place = record.line.moves().last().map_or(record.place, |last| last.place());
        return Some(record.finding(place, "odd-result", message).at_ply(report.plies + 1));
    };
    let against_board = outcome.and_then(|outcome| {
        let is_wrong = |text| winner(text).is_some_and(|named| named != outcome.winner);
        let (text, _) = said.iter().find(|(text, _)| is_wrong(text))?;
        Some(messages::result_against_board(excerpt(text), outcome.to_message()))
    });
    let message = match said.get(1) {
        _ if winner(text).is_none() && text != NO_POINTS => messages::unusual_result(excerpt(text)),
        Some((tagged, _)) if against_board.is_none() && winner(tagged) != winner(text) => {
            messages::result_against_tag(excerpt(text), excerpt(tagged))
        }
        _ => against_board.or_else(|| {
            let gives_up = |it| closing::result::<P>(record, it).filter(|it| it.reason.is_some());
            let named = |it| winner(it).or_else(|| Some(gives_up(it)?.winner));
            let other = record
                .last_comments()
                .find(|it| named(it).is_some_and(|it| Some(it) != winner(text)))?;
            Some(messages::second_result(excerpt(text), excerpt(other)))
        })?,
    };
    Some(record.finding(place, "odd-result", message).at_ply(report.plies + 1))
}

/// A PlyCount tag that the moves contradict, which is how a lost last move shows.
pub fn odd_ply_count(record: &Record, plies: usize) -> Option<Fault> {
    let tag = record.find_tag("PlyCount")?;
    let stated = tag.value().trim().parse::<usize>().ok()?;
    let notice =
        || record.finding(tag.place(), "odd-ply-count", messages::ply_count(stated, plies));
    (stated != plies).then(|| notice().at_ply(plies + 1))
}

/// The first-named side's share of two points.
fn points(result: &str) -> Option<u8> {
    match words::result(result, Syntax::Pdn)? {
        "1-0" | "2-0" => Some(2),
        "1/2-1/2" | "1-1" => Some(1),
        "0-1" | "0-2" => Some(0),
        _ => None,
    }
}
