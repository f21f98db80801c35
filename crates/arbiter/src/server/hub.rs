//! The engine's side of Hub.

use std::{io, time::Duration};

use qilu::{AnyGame, GameKind, Message, game_core::Coded};

use super::{
    MOST_HASH, MOST_LINES, USUAL_HASH, VERSION,
    session::{Dialect, Session, Signal, switch},
};
use crate::{
    SearchInfo, SearchLimits,
    wire::hub::{self, Line},
};

const USUAL_TIME: Duration = Duration::from_secs(1);

pub fn serve(session: Session<'_>) -> io::Result<()> {
    // The `level` lines since the last search add up. Without any, the earlier ones hold.
    let (mut level, mut last_level) = (None, None);
    session.run(&mut |session, line| {
        let line = Line::read(line);
        match &*line.command {
            "hub" => session.wire.send(&greeting(session.server.kind)),
            "init" => session.wire.send("ready"),
            "set-param" => set(session, &line)?,
            "new-game" => session.server.new_game(),
            "pos" => session.set_position(line.get("pos"), &line.words("moves")),
            "level" => level = Some(hub::read_level(&line, level.take().unwrap_or_default())),
            "go" => {
                last_level = level.take().or(last_level.take());
                let move_time = line.get("analyze").is_none().then_some(USUAL_TIME);
                let usual = SearchLimits { move_time, ..Default::default() };
                session.go(last_level.clone().unwrap_or(usual), line.get("ponder").is_some());
            }
            _ => {}
        }
        Ok(())
    })
}

pub struct Hub;

impl Dialect for Hub {
    fn signal(&self, word: &str) -> Option<Signal> {
        Some(match word {
            "ping" => Signal::Ping("pong"),
            "go" => Signal::Go,
            "ponder-hit" => Signal::PonderHit,
            "stop" => Signal::Stop,
            "quit" => Signal::Quit,
            _ => return None,
        })
    }

    fn info(
        &self,
        game: &AnyGame,
        rank: Option<usize>,
        info: SearchInfo,
        elapsed: Duration,
    ) -> String {
        hub::write_info(rank, &SearchInfo { line: rewritten(game, &info.line), ..info }, elapsed)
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
        param("multipv", "1", "int").with("min", 1).with("max", MOST_LINES),
        Line::new("wait"),
    ];
    lines.map(|line| line.to_string()).join("\n")
}

/// The protocol has unknown parameters ignored.
fn set(session: &mut Session<'_>, line: &Line) -> Result<(), Message> {
    let (kind, value) = (session.server.kind, line.get("value").unwrap_or_default());
    match line.get("name") {
        Some(name @ "hash") => session.set_hash(name, value)?,
        Some(name @ "multipv") => session.set_lines(name, value)?,
        Some(name @ "quiescence") => session.server.computer.set_quiescence(switch(name, value)?),
        Some("variant") => {
            let by_scan = kind.variants().find(|&variant| hub::variant_name(variant) == value);
            let chosen = by_scan.map_or_else(|| GameKind::find(value, kind.variants()), Ok);
            session.set_rules(chosen.map_err(|error| error.to_message())?);
        }
        _ => {}
    }
    Ok(())
}
