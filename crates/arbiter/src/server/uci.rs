//! The engine's side of UCI.

use std::{io, time::Duration};

use qilu::{
    AnyGame, GameKind, Message, chess,
    game_core::text::{excerpt, printable},
};

use super::{
    MOST_HASH, USUAL_HASH, VERSION,
    session::{Dialect, Session, Signal, switch},
};
use crate::{SearchInfo, messages, wire::uci};

pub fn serve(session: Session<'_>) -> io::Result<()> {
    session.run(&mut |session, line| {
        let words: Vec<_> = line.split_whitespace().collect();
        match words[..] {
            ["uci", ..] => session.wire.send(&greeting(session.server.kind)),
            ["setoption", ..] => set(session, &words)?,
            ["ucinewgame", ..] => session.server.new_game(),
            ["position", ..] => {
                let is_usual = words.get(1) == Some(&"startpos");
                let start = (!is_usual).then(|| uci::between(&words, "fen", "moves"));
                session.set_position(start.as_deref(), &uci::after(&words, "moves", |_| true));
            }
            ["go", ..] => {
                let is_white = session.game.as_ref().is_some_and(|game| game.turn() == "white");
                let limits = uci::read_go(&words, is_white);
                session.go(limits, uci::search_moves(&words), words.contains(&"ponder"));
            }
            _ => {}
        }
        Ok(())
    })
}

pub struct Uci;

impl Dialect for Uci {
    fn signal(&self, word: &str) -> Option<Signal> {
        Some(match word {
            "isready" => Signal::Ping("readyok"),
            "go" => Signal::Go,
            "ponderhit" => Signal::PonderHit,
            "stop" => Signal::Stop,
            "quit" => Signal::Quit,
            _ => return None,
        })
    }

    fn info(&self, _: &AnyGame, info: SearchInfo, elapsed: Duration) -> String {
        uci::write_info(&info, elapsed)
    }

    fn done(&self, found: Option<(&AnyGame, &[String])>) -> String {
        match found.map(|(_, line)| line).unwrap_or_default() {
            [] => "bestmove 0000".into(),
            [best] => format!("bestmove {best}"),
            [best, reply, ..] => format!("bestmove {best} ponder {reply}"),
        }
    }

    fn refusal(&self, cause: &Message) -> String {
        format!("info string {}", printable(&cause.to_string()))
    }
}

fn greeting(kind: GameKind) -> String {
    format!(
        "id name Qilu {VERSION}\n\
         id author the Qilu project\n\
         option name Hash type spin default {USUAL_HASH} min 1 max {MOST_HASH}\n\
         option name Ponder type check default false\n\
         option name Quiescence type check default true\n\
         option name UCI_Chess960 type check default {}\n\
         uciok",
        kind == chess::Rules::Chess960.into()
    )
}

fn set(session: &mut Session<'_>, words: &[&str]) -> Result<(), Message> {
    const OPTIONS: &str = "Hash, Ponder, Quiescence, UCI_Chess960";
    let (name, value) = (&uci::between(words, "name", "value"), &uci::between(words, "value", ""));
    let rules = |is_960| if is_960 { chess::Rules::Chess960 } else { chess::Rules::default() };
    match &*name.to_ascii_lowercase() {
        "hash" => session.set_hash(name, value)?,
        "ponder" => {}
        "quiescence" => session.server.computer.set_quiescence(switch(name, value)?),
        "uci_chess960" => session.set_rules(rules(switch(name, value)?).into()),
        _ => return Err(messages::no_such_option(excerpt(name), OPTIONS)),
    }
    Ok(())
}
