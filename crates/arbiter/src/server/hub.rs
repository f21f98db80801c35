//! The engine's side of Hub.

use std::time::Duration;

use qilu::{AnyGame, GameKind, Message, game_core::Coded};

use super::{
    MOST_HASH, USUAL_HASH, VERSION,
    session::{Command, Dialect, Go, Signal, hash, switch},
};
use crate::{
    SearchInfo, SearchLimits,
    wire::hub::{self, Line},
};

const USUAL_TIME: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Hub {
    /// From the `level` lines since the last search, which add up.
    level: Option<SearchLimits>,
    last_level: Option<SearchLimits>,
}

impl Dialect for Hub {
    const SIGNALS: [(&str, Signal); 5] = [
        ("ping", Signal::Ping("pong")),
        ("go", Signal::Go),
        ("ponder-hit", Signal::PonderHit),
        ("stop", Signal::Stop),
        ("quit", Signal::Quit),
    ];

    fn read(&mut self, line: &str, kind: GameKind, _: Option<&AnyGame>) -> Option<Command> {
        let line = Line::read(line);
        Some(match &*line.command {
            "hub" => Command::Answer(greeting(kind)),
            "init" => Command::Answer("ready".into()),
            "set-param" => set(kind, line.get("name")?, line.get("value").unwrap_or_default())?,
            "new-game" => Command::NewGame,
            "pos" => Command::Position {
                start: line.get("pos").map(String::from),
                moves: line.words("moves"),
            },
            "level" => {
                self.level = Some(hub::read_level(&line, self.level.unwrap_or_default()));
                return None;
            }
            "go" => {
                self.last_level = self.level.take().or(self.last_level);
                let usual = SearchLimits { move_time: Some(USUAL_TIME), ..SearchLimits::default() };
                let usual =
                    if line.get("analyze").is_some() { SearchLimits::default() } else { usual };
                let limits = self.last_level.unwrap_or(usual);
                Command::Go(Go {
                    limits,
                    candidates: Vec::new(),
                    is_pondering: line.get("ponder").is_some(),
                })
            }
            _ => return None,
        })
    }

    fn info(&self, game: &AnyGame, info: SearchInfo, elapsed: Duration) -> String {
        hub::write_info(&SearchInfo { line: rewritten(game, &info.line), ..info }, elapsed)
    }

    fn done(&self, found: Option<(&AnyGame, &[String])>) -> String {
        let line = found.map(|(game, line)| rewritten(game, line)).unwrap_or_default();
        Line::new("done")
            .with_some("move", line.first())
            .with_some("ponder", line.get(1))
            .to_string()
    }

    fn refusal(&self, cause: &Message) -> String {
        Line::new("error").with("message", cause).to_string()
    }
}

fn rewritten(game: &AnyGame, line: &[String]) -> Vec<String> {
    let (notation, mut game) = (hub::notation(game), game.clone());
    let rewrite = |text: &String| {
        let rewritten = game.write_move(text, notation).ok()?;
        game.play(text).ok().map(|_| rewritten)
    };
    line.iter().map_while(rewrite).collect()
}

fn greeting(kind: GameKind) -> String {
    let param = |name, value: &str, kind| {
        Line::new("param").with("name", name).with("value", value).with("type", kind)
    };
    let variants: Vec<_> = kind.variants().map(hub::variant_name).collect();
    let lines = [
        Line::new("id").with("name", "Qilu").with("version", VERSION),
        param("variant", hub::variant_name(kind), "enum").with("values", variants.join(" ")),
        param("quiescence", "true", "bool"),
        param("hash", &USUAL_HASH.to_string(), "int").with("min", 1).with("max", MOST_HASH),
        Line::new("wait"),
    ];
    lines.map(|line| line.to_string()).join("\n")
}

/// The protocol has unknown parameters ignored.
fn set(kind: GameKind, name: &str, value: &str) -> Option<Command> {
    match name {
        "hash" => Some(hash(name, value)),
        "quiescence" => Some(switch(name, value, Command::Quiescence)),
        "variant" => {
            let by_scan = kind.variants().find(|&variant| hub::variant_name(variant) == value);
            let chosen = by_scan.map_or_else(|| GameKind::find(value, kind.variants()), Ok);
            Some(chosen.map_or_else(|error| Command::Refuse(error.to_message()), Command::Rules))
        }
        _ => None,
    }
}
