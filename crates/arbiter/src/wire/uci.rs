//! UCI: a command, then words of which some name the next.

use std::time::Duration;

use qilu::{GameKind, chess, search::Score};

use super::{
    SearchOutput,
    option::{Declared, Values},
};
use crate::{SearchInfo, SearchLimits, TimeLeft};

/// The word after `name`, as a number.
fn number<T: std::str::FromStr>(words: &[&str], name: &str) -> Option<T> {
    words.windows(2).find(|pair| pair[0] == name)?[1].parse().ok()
}

/// The words after `name`, up to the first that is not `is_wanted`.
pub fn after(words: &[&str], name: &str, is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
    let after = words.iter().skip_while(|word| **word != name).skip(1);
    after.take_while(|word| is_wanted(word)).map(|&word| word.into()).collect()
}

/// The text after `from`, up to `until`.
pub fn between(words: &[&str], from: &str, until: &str) -> String {
    after(words, from, |word| word != until).join(" ")
}

/// Whether a text starts as a move or a drop does.
pub fn starts_with_move(text: &str) -> bool {
    matches!(text.as_bytes(), [b'a'..=b'h', b'1'..=b'8', ..] | [_, b'@', b'a'..=b'h', ..])
}

/// The value of `UCI_Variant` for a game of chess.
pub fn variant_name(kind: GameKind) -> &'static str {
    if let GameKind::ChessVariant(rules) = kind { rules.uci_name() } else { "chess" }
}

/// The value of `UCI_Chess960`.
pub fn is_chess960(kind: GameKind) -> bool {
    match kind {
        GameKind::ChessVariant(rules) => rules.is_chess960(),
        _ => kind == chess::Rules::Chess960.into(),
    }
}

/// What an `option` line declares.
pub fn read_option(words: &[&str]) -> Declared {
    let rest = &words[words.iter().position(|word| *word == "type").unwrap_or(words.len())..];
    let values = match rest.get(1).copied() {
        Some("check") => Values::Switch,
        Some("spin") => Values::Whole(number(rest, "min"), number(rest, "max")),
        Some("combo") => {
            let choices = rest.split(|word| *word == "var").skip(1);
            let choice =
                |words: &[&str]| Some(words.split(|it| *it == "default").next()?.join(" "));
            Values::Choice(choices.filter_map(choice).collect())
        }
        Some("button") => Values::Button,
        _ => Values::Any,
    };
    Declared { name: between(words, "name", "type"), values }
}

/// The moves of `limits` must be in UCI's form.
pub fn write_go(limits: &SearchLimits, is_white: bool, is_pondering: bool) -> String {
    // Some engines take no time at all for no limit.
    let millis = |time: Duration| time.as_millis().max(1);
    let mut clocks = [limits.clock, limits.clock.and(limits.other_clock.or(limits.clock))];
    clocks.rotate_left(usize::from(!is_white));
    let [white, black] = clocks;
    let increment = |clock: Option<TimeLeft>| clock.map(|clock| clock.increment.as_millis());
    let numbers = [
        ("wtime", white.map(|clock| millis(clock.left))),
        ("btime", black.map(|clock| millis(clock.left))),
        ("winc", increment(white)),
        ("binc", increment(black)),
        ("movestogo", limits.clock.and_then(|clock| clock.moves_to_go).map(u128::from)),
        ("movetime", limits.move_time.map(millis)),
        ("depth", limits.depth.map(u128::from)),
        ("nodes", limits.nodes.map(u128::from)),
    ];
    let mut words = vec!["go".to_owned()];
    words.extend(is_pondering.then(|| "ponder".into()));
    words.extend(limits.is_endless().then(|| "infinite".into()));
    words.extend(numbers.iter().filter_map(|(name, value)| Some(format!("{name} {}", (*value)?))));
    // Some engines take all that follows it for moves.
    words.extend(limits.moves.first().map(|_| format!("searchmoves {}", limits.moves.join(" "))));
    words.join(" ")
}

pub fn read_go(words: &[&str], is_white: bool) -> SearchLimits {
    // A clock that has run out may be negative.
    let time = |name: &str| number(words, name).map(|it: f64| Duration::from_millis(it as u64));
    let sides = if is_white { ['w', 'b'] } else { ['b', 'w'] };
    let [clock, other_clock] = sides.map(|side| {
        Some(TimeLeft {
            left: time(&format!("{side}time"))?,
            increment: time(&format!("{side}inc")).unwrap_or_default(),
            moves_to_go: number(words, "movestogo").filter(|&moves| moves > 0),
        })
    });
    let for_mate = number(words, "mate").map(|moves: u32| moves.saturating_mul(2));
    let (depth, nodes) = (number(words, "depth").or(for_mate), number(words, "nodes"));
    let endless = SearchLimits { moves: search_moves(words), ..SearchLimits::default() };
    if words.contains(&"infinite") {
        return endless;
    }
    SearchLimits { clock, other_clock, move_time: time("movetime"), depth, nodes, ..endless }
}

/// `rank` is given if there are several lines.
pub fn write_info(rank: Option<usize>, info: &SearchInfo, elapsed: Duration) -> String {
    let score = info.score.map(|score| match score {
        Score::WinIn(plies) => format!(" score mate {}", plies.div_ceil(2)),
        Score::LossIn(plies) => format!(" score mate {}", -i64::from(plies.div_ceil(2))),
        Score::Estimate(value) => format!(" score cp {value}"),
    });
    format!(
        "info depth {}{}{} nodes {} time {}{}{}",
        info.depth.unwrap_or(0),
        rank.map(|rank| format!(" multipv {rank}")).unwrap_or_default(),
        score.unwrap_or_default(),
        info.nodes.unwrap_or(0),
        elapsed.as_millis(),
        if info.line.is_empty() { "" } else { " pv " },
        info.line.join(" ")
    )
}

pub fn read_output(line: &str) -> Option<SearchOutput> {
    Some(match &line.split_whitespace().collect::<Vec<_>>()[..] {
        ["info", words @ ..] => SearchOutput::Info {
            info: read_info(words)?,
            rank: number(words, "multipv").unwrap_or(1),
        },
        ["bestmove", words @ ..] => SearchOutput::Best {
            best: words.first().copied().unwrap_or_default().into(),
            ponder: after(words, "ponder", starts_with_move).into_iter().next(),
        },
        _ => return None,
    })
}

/// What an `info` line says, if it gives an exact score.
fn read_info(words: &[&str]) -> Option<SearchInfo> {
    let words = words.split(|word| *word == "string").next()?;
    if words.iter().any(|word| ["lowerbound", "upperbound"].contains(word)) {
        return None;
    }
    let mate = number(words, "mate").map(|moves: i16| match u32::from(moves.unsigned_abs()) * 2 {
        plies if moves > 0 => Score::WinIn(plies - 1),
        plies => Score::LossIn(plies),
    });
    let chances = after(words, "wdl", |_| true).into_iter().take(3).map_while(|it| it.parse().ok());
    Some(SearchInfo {
        wdl: Vec::from_iter(chances).try_into().ok(),
        score: Some(mate.or(number(words, "cp").map(Score::Estimate))?),
        depth: number(words, "depth"),
        nodes: number(words, "nodes"),
        line: after(words, "pv", starts_with_move),
    })
}

/// The words after `searchmoves`, whether they are moves or not.
fn search_moves(words: &[&str]) -> Vec<String> {
    const OTHERS: &str =
        "ponder wtime btime winc binc movestogo depth nodes mate movetime infinite";
    after(words, "searchmoves", |word| OTHERS.split(' ').all(|it| it != word))
}
