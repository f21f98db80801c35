//! An engine that speaks Hub.

use std::time::Duration;

use qilu::{GameKind, game_core::text::excerpt};

use super::{
    GiveUp, Launch,
    pipe::{Dialect, Pipe},
    tidy_name,
};
use crate::{
    Error, Protocol, messages,
    wire::{
        ensure_run_is_told,
        hub::{self, GameText, Line},
    },
};

/// How long the first `ping` is waited for. The simplest engines never answer one.
const FIRST_PING_TIME: Duration = Duration::from_millis(500);

const DIALECT: Dialect = Dialect {
    write_option: |name, value| {
        Line::new("set-param").with("name", name).with("value", value).to_string()
    },
    write_position: |game| {
        ensure_run_is_told(Protocol::Hub, game).map_err(Error::Setup)?;
        let GameText { start, moves } = hub::game_text(game)?;
        let moves = (!moves.is_empty()).then(|| moves.join(" "));
        Ok(Line::new("pos").with("pos", start).with_some("moves", moves).to_string())
    },
    write_go: |_, limits, is_pondering| {
        let manner = match is_pondering {
            true => "ponder",
            false if limits.is_analysis || limits.is_endless() => "analyze",
            false => "think",
        };
        Ok(format!("{}\ngo {manner}", hub::write_level(limits)))
    },
    ponder_hit: "ponder-hit",
    read: |line| {
        let line = Line::read(line);
        complaint(&line).map_or(Ok(hub::read_output(&line)), |words| Err(Error::Protocol(words)))
    },
};

pub fn start(launch: &Launch, kind: GameKind, give_up: GiveUp<'_>) -> Result<Pipe, Error> {
    let (mut pipe, mut listed) = (Pipe::start(launch, &DIALECT)?, Vec::new());
    let (mut own_name, mut variants) = (None, Vec::new());
    pipe.ask("hub", give_up, |line| {
        let line = Line::read(line);
        if let Some(name) = line.get("name").filter(|_| line.command == "id") {
            own_name = Some(tidy_name(&format!("{name} {}", line.get("version").unwrap_or(""))));
        }
        listed.extend(hub::read_param(&line));
        if line.command == "param" && line.get("name") == Some("variant") {
            variants = line.words("values");
        }
        line.command == "wait"
    })?;
    (pipe.name, pipe.declared) = (own_name, listed);
    let is_chosen = launch.options.iter().any(|(name, _)| name.eq_ignore_ascii_case("variant"));
    if !is_chosen && !variants.is_empty() {
        let names = [hub::variant_name(kind), kind.name()].into_iter();
        let name = names
            .chain(hub::equivalent_name(kind))
            .find(|name| variants.iter().any(|it| it == name));
        let unknown = || {
            Error::Setup(messages::no_such_variant(kind.title(), "variant", variants.join(", ")))
        };
        pipe.set_option("variant", name.ok_or_else(unknown)?)?;
    }
    for (name, value) in &launch.options {
        pipe.set_option(name, value)?;
    }
    init(&mut pipe, give_up)?;
    let is_answer = |line: &str| ["pong", "error"].contains(&&*Line::read(line).command);
    let answers_ping = match pipe.ask_within(FIRST_PING_TIME, "ping", give_up, is_answer) {
        Err(Error::Timeout(_)) => false,
        answer => answer.map(|last| last == "pong")?,
    };
    pipe.ping = answers_ping.then_some(["ping", "pong"]);
    Ok(pipe)
}

/// Has the engine make its tables and load its files, as its options now say.
pub fn init(pipe: &mut Pipe, give_up: GiveUp<'_>) -> Result<(), Error> {
    let mut refusal = None;
    pipe.ask("init", give_up, |line| {
        refusal = complaint(&Line::read(line));
        refusal.is_some() || Line::read(line).command == "ready"
    })?;
    refusal.map_or(Ok(()), |words| Err(Error::Setup(words)))
}

fn complaint(line: &Line) -> Option<qilu::Message> {
    (line.command == "error")
        .then(|| messages::complaint(excerpt(line.get("message").unwrap_or_default())))
}
