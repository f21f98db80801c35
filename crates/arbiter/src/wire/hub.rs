//! Hub 2: `command name=value name="a value" flag`.

use std::{fmt, str::FromStr, time::Duration};

use qilu::{AnyGame, Error, GameKind, draughts, game_core::text, search::Score};

use super::{
    SearchOutput,
    option::{Declared, Values},
};
use crate::{SearchInfo, SearchLimits, TimeLeft};

/// A score is in men. A win in sight is this many hundredths, less one for each ply.
const WIN: u32 = 10_000;
const MOST_ESTIMATED: u32 = 9_000;

#[derive(Debug)]
pub struct Line {
    pub command: String,
    pairs: Vec<(String, String)>,
}

impl Line {
    pub fn new(command: &str) -> Self {
        Self { command: command.into(), pairs: Vec::new() }
    }

    /// Any text is a line, as the protocol has unknown words ignored.
    pub fn read(text: &str) -> Self {
        let (command, mut rest) = next_word(text);
        let mut line = Self::new(command);
        while !rest.is_empty() {
            let (name, after) = next_word(rest);
            let (value, after) = after.strip_prefix('=').map_or(("", after), next_word);
            line.pairs.push((name.into(), value.into()));
            rest = after;
        }
        line
    }

    pub fn with(mut self, name: &str, value: impl fmt::Display) -> Self {
        // The protocol has no way to escape these.
        self.pairs.push((name.into(), text::printable(&value.to_string()).replace('"', "'")));
        self
    }

    pub fn with_some(self, name: &str, value: Option<impl fmt::Display>) -> Self {
        value.into_iter().fold(self, |line, value| line.with(name, value))
    }

    /// A flag has an empty value.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.pairs.iter().find(|pair| pair.0 == name).map(|pair| &*pair.1)
    }

    pub fn words(&self, name: &str) -> Vec<String> {
        self.get(name).unwrap_or_default().split_whitespace().map(String::from).collect()
    }

    fn number<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name)?.parse().ok()
    }
}

/// A word or a quotation, and what follows it.
fn next_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    let (word, rest) = match text.strip_prefix('"') {
        Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
        None => text.split_at(text.find(ends_word).unwrap_or(text.len())),
    };
    (word, rest.trim_start())
}

fn ends_word(letter: char) -> bool {
    letter == '=' || letter.is_whitespace()
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.command)?;
        self.pairs.iter().try_for_each(|(name, value)| {
            let quote = if value.is_empty() || value.contains(ends_word) { "\"" } else { "" };
            write!(f, " {name}={quote}{value}{quote}")
        })
    }
}

/// The value of the parameter `variant`: Scan's name where it has one.
pub fn variant_name(kind: GameKind) -> &'static str {
    match kind.name() {
        "international" => "normal",
        "breakthrough" => "bt",
        "antidraughts" => "losing",
        name => name,
    }
}

/// Another variant with the same moves, for an engine that does not offer `kind`. Only the start or
/// the draws differ, and those are the referee's.
pub fn equivalent_name(kind: GameKind) -> Option<&'static str> {
    match kind.name() {
        "frysk" => Some("frisian"),
        "brazilian-cbd" => Some("brazilian"),
        "portuguese" => Some("spanish"),
        _ => None,
    }
}

/// What a line declares, if it is a `param`.
pub fn read_param(line: &Line) -> Option<Declared> {
    let name = line.get("name").filter(|_| line.command == "param")?.into();
    let values = match line.get("type") {
        Some("bool") => Values::Switch,
        Some("int") => Values::Whole(line.number("min"), line.number("max")),
        Some("real") => Values::Real(line.number("min"), line.number("max")),
        Some("enum") => Values::Choice(line.words("values")),
        _ => Values::Any,
    };
    Some(Declared { name, values })
}

pub fn notation(game: &AnyGame) -> &'static str {
    if game.notations().contains(&"hub") { "hub" } else { "plain" }
}

/// A game's start and its moves: in Hub's own text in draughts, and in ours elsewhere.
#[derive(Debug)]
pub struct GameText {
    pub start: String,
    pub moves: Vec<String>,
}

pub fn game_text(game: &AnyGame) -> Result<GameText, Error> {
    let start = game.typed::<draughts::Position>().map(|game| game.start().to_hub());
    Ok(GameText {
        start: start.unwrap_or_else(|| game.start()),
        moves: game.history(notation(game))?,
    })
}

/// Hub adds the increment before the move, so it is not part of the time that is sent.
pub fn write_level(limits: &SearchLimits) -> String {
    if limits.is_endless() {
        return "level infinite".into();
    }
    let shown = |time: Duration| format!("{:.3}", time.as_secs_f64());
    let increment = limits.clock.map(|clock| clock.increment.min(clock.left));
    Line::new("level")
        .with_some("moves", limits.clock.and_then(|clock| clock.moves_to_go))
        .with_some("time", limits.clock.map(|it| shown(it.left.saturating_sub(it.increment))))
        .with_some("inc", increment.filter(|it| !it.is_zero()).map(shown))
        .with_some("move-time", limits.move_time.map(shown))
        .with_some("depth", limits.depth)
        .with_some("nodes", limits.nodes)
        .to_string()
}

/// Adds the limits of a `level` line to `earlier`.
pub fn read_level(line: &Line, earlier: SearchLimits) -> SearchLimits {
    if line.get("infinite").is_some() {
        return SearchLimits::default();
    }
    let seconds = |name| Duration::try_from_secs_f64(line.number(name)?).ok();
    let time = |name| line.get(name).map(|_| seconds(name).unwrap_or_default());
    let increment = time("inc").unwrap_or_default();
    let clock = time("time").map(|left| TimeLeft {
        left: left.saturating_add(increment),
        increment,
        moves_to_go: line.number("moves").filter(|&moves| moves > 0),
    });
    SearchLimits {
        clock: clock.or(earlier.clock),
        move_time: time("move-time").or(earlier.move_time),
        depth: line.number("depth").or(earlier.depth),
        nodes: line.number("nodes").or(earlier.nodes),
        ..earlier
    }
}

/// `rank` is given if there are several lines.
pub fn write_info(rank: Option<usize>, info: &SearchInfo, elapsed: Duration) -> String {
    let hundredths = info.score.map(|score| match score {
        Score::WinIn(plies) => f64::from(WIN.saturating_sub(plies)),
        Score::LossIn(plies) => -f64::from(WIN.saturating_sub(plies)),
        Score::Estimate(it) => {
            f64::from(it).clamp(-f64::from(MOST_ESTIMATED), MOST_ESTIMATED.into())
        }
    });
    Line::new("info")
        .with_some("depth", info.depth)
        .with_some("multipv", rank)
        .with_some("score", hundredths.map(|it| format!("{:.2}", it / 100.0)))
        .with_some("nodes", info.nodes)
        .with("time", format!("{:.3}", elapsed.as_secs_f64()))
        .with("pv", info.line.join(" "))
        .to_string()
}

pub fn read_output(line: &Line) -> Option<SearchOutput> {
    Some(match &*line.command {
        "info" => {
            SearchOutput::Info { info: read_info(line)?, rank: line.number("multipv").unwrap_or(1) }
        }
        "done" => SearchOutput::Best {
            best: line.get("move").unwrap_or_default().into(),
            ponder: line.get("ponder").map(Into::into),
        },
        _ => return None,
    })
}

/// What an `info` line says, if it gives a score.
fn read_info(line: &Line) -> Option<SearchInfo> {
    let men: f64 = line.number("score").filter(|men: &f64| men.is_finite())?;
    let hundredths = (men * 100.0).round() as i32;
    let score = match WIN.checked_sub(hundredths.unsigned_abs()) {
        Some(plies) if plies < WIN - MOST_ESTIMATED && men > 0.0 => Score::WinIn(plies),
        Some(plies) if plies < WIN - MOST_ESTIMATED => Score::LossIn(plies),
        _ => Score::Estimate(hundredths),
    };
    let (depth, nodes) = (line.number("depth"), line.number("nodes"));
    Some(SearchInfo { score: Some(score), wdl: None, depth, nodes, line: line.words("pv") })
}
