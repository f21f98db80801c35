//! An engine that speaks Hub.

use std::time::Duration;

use qilu::{GameKind, game_core::text::excerpt};

use super::{
    GiveUp, Launch, Question, Reply,
    pipe::{Pipe, SearchOutput},
    tidy_name,
};
use crate::{
    Error, Protocol, messages,
    wire::{
        ensure_run_is_told,
        hub::{self, GameText, Line},
        option,
    },
};

/// How long the first `ping` is waited for. The simplest engines never answer one.
const FIRST_PING_TIME: Duration = Duration::from_millis(500);

#[derive(Debug)]
pub struct Hub {
    pipe: Pipe,
    pub name: Option<String>,
    answers_ping: bool,
}

impl Hub {
    pub fn start(launch: &Launch, kind: GameKind, give_up: GiveUp<'_>) -> Result<Self, Error> {
        let (mut pipe, mut listed, mut variants) = (Pipe::start(launch)?, Vec::new(), Vec::new());
        let mut own_name = None;
        pipe.ask("hub", give_up, |line| {
            let line = Line::read(line);
            if let Some(name) = line.get("name").filter(|_| line.command == "id") {
                own_name =
                    Some(tidy_name(&format!("{name} {}", line.get("version").unwrap_or(""))));
            }
            listed.extend(hub::read_param(&line));
            if line.command == "param" && line.get("name") == Some("variant") {
                variants = line.words("values");
            }
            line.command == "wait"
        })?;
        let set = |name: &str, value: &str| {
            Line::new("set-param").with("name", name).with("value", value)
        };
        let is_chosen = launch.options.iter().any(|(name, _)| name.eq_ignore_ascii_case("variant"));
        if !is_chosen && !variants.is_empty() {
            let names = [hub::variant_name(kind), kind.name()].into_iter();
            let name = names
                .chain(hub::equivalent_name(kind))
                .find(|name| variants.iter().any(|it| it == name));
            let unknown = || {
                Error::Setup(messages::no_such_variant(
                    kind.title(),
                    "variant",
                    variants.join(", "),
                ))
            };
            pipe.send(&set("variant", name.ok_or_else(unknown)?).to_string());
        }
        for (name, value) in &launch.options {
            let [name, value] = option::spelled(&listed, name, value).map_err(Error::Setup)?;
            pipe.send(&set(&name, &value).to_string());
        }
        let mut refusal = None;
        pipe.ask("init", give_up, |line| {
            refusal = complaint(&Line::read(line));
            refusal.is_some() || Line::read(line).command == "ready"
        })?;
        if let Some(words) = refusal {
            return Err(Error::Setup(words));
        }
        let is_answer = |line: &str| ["pong", "error"].contains(&&*Line::read(line).command);
        let answers_ping = match pipe.ask_within(FIRST_PING_TIME, "ping", give_up, is_answer) {
            Err(Error::Timeout(_)) => false,
            answer => answer.map(|last| last == "pong")?,
        };
        Ok(Self { pipe, name: own_name, answers_ping })
    }

    pub fn new_game(&mut self, give_up: GiveUp<'_>) -> Result<(), Error> {
        self.pipe.send("new-game");
        match self.answers_ping {
            true => self.pipe.ask("ping", give_up, |line| line == "pong"),
            false => self.pipe.skip_unread(give_up),
        }
    }

    pub(super) fn think(&mut self, question: Question<'_>) -> Result<Reply, Error> {
        ensure_run_is_told(Protocol::Hub, question.game).map_err(Error::Setup)?;
        let GameText { start, moves } = hub::game_text(question.game)?;
        let moves = (!moves.is_empty()).then(|| moves.join(" "));
        let position = Line::new("pos").with("pos", start).with_some("moves", moves);
        let level = hub::write_level(question.limits);
        let manner = if question.limits.is_endless() { "analyze" } else { "think" };
        self.pipe.think(&format!("{position}\n{level}\ngo {manner}"), question, |line| {
            let line = Line::read(line);
            match &*line.command {
                "info" => Ok(hub::read_info(&line).map(SearchOutput::Info)),
                "done" => Ok(Some(SearchOutput::Best(line.get("move").unwrap_or_default().into()))),
                _ => complaint(&line).map_or(Ok(None), |words| Err(Error::Protocol(words))),
            }
        })
    }
}

fn complaint(line: &Line) -> Option<qilu::Message> {
    (line.command == "error")
        .then(|| messages::complaint(excerpt(line.get("message").unwrap_or_default())))
}
