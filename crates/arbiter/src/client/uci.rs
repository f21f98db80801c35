//! A chess engine.

use qilu::{AnyGame, GameKind};

use super::{
    Client, GiveUp, Launch, Question, Reply,
    pipe::{Heard, Pipe},
    tidy_name,
};
use crate::{
    Error,
    wire::{Story, option, uci},
};

#[derive(Debug)]
pub struct Uci {
    pipe: Pipe,
    name: Option<String>,
    /// The position that `startpos` stands for, which is all that the simplest engines read.
    usual_start: String,
}

impl Uci {
    pub fn start(launch: &Launch, kind: GameKind, give_up: GiveUp<'_>) -> Result<Self, Error> {
        let (mut pipe, mut listed, mut name) = (Pipe::start(launch)?, Vec::new(), None);
        pipe.ask("uci", give_up, |line| {
            let words: Vec<_> = line.split_whitespace().collect();
            match words[..] {
                ["option", ..] => listed.push(uci::read_option(&words)),
                ["id", "name", ..] => name = Some(tidy_name(&words[2..].join(" "))),
                _ => {}
            }
            line == "uciok"
        })?;
        let variant = (kind.name() == "chess960").then_some(("UCI_Chess960", "true"));
        let options = launch.options.iter().map(|(name, value)| (&**name, &**value));
        for (name, value) in variant.into_iter().chain(options) {
            let [name, value] = option::spelled(&listed, name, value).map_err(Error::Setup)?;
            pipe.send(format!("setoption name {name} value {value}").trim_end_matches(" value "));
        }
        pipe.ask("isready", give_up, |line| line == "readyok")?;
        Ok(Self { pipe, name, usual_start: AnyGame::new(kind).start() })
    }
}

impl Client for Uci {
    fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }
    fn new_game(&mut self, give_up: GiveUp<'_>) -> Result<(), Error> {
        self.pipe.ask("ucinewgame\nisready", give_up, |line| line == "readyok")
    }

    fn think(&mut self, question: Question<'_>) -> Result<Reply, Error> {
        let Story { start, moves } = Story::plain(question.game)?;
        let start =
            if start == self.usual_start { "startpos".into() } else { format!("fen {start}") };
        let moves =
            if moves.is_empty() { String::new() } else { format!(" moves {}", moves.join(" ")) };
        let go = uci::write_go(question.budget, question.game.turn() == "white");
        self.pipe.think(&format!("position {start}{moves}\n{go}"), question, |line| {
            Ok(match &line.split_whitespace().collect::<Vec<_>>()[..] {
                ["info", words @ ..] => uci::read_info(words).map(Heard::Thought),
                ["bestmove", words @ ..] => {
                    Some(Heard::Best(words.first().copied().unwrap_or_default().into()))
                }
                _ => None,
            })
        })
    }
}
