//! The engine's side of UCI.

use std::time::Duration;

use qilu::{
    AnyGame, GameKind, Message, chess,
    game_core::text::{excerpt, printable},
};

use super::{
    MOST_HASH, USUAL_HASH, VERSION,
    session::{Command, Dialect, Go, Signal, hash, switch},
};
use crate::{SearchInfo, messages, wire::uci};

pub struct Uci;

impl Dialect for Uci {
    const SIGNALS: [(&str, Signal); 5] = [
        ("isready", Signal::Ping("readyok")),
        ("go", Signal::Go),
        ("ponderhit", Signal::PonderHit),
        ("stop", Signal::Stop),
        ("quit", Signal::Quit),
    ];

    fn read(&mut self, line: &str, kind: GameKind, game: Option<&AnyGame>) -> Option<Command> {
        let words: Vec<_> = line.split_whitespace().collect();
        Some(match *words.first()? {
            "uci" => Command::Answer(greeting(kind)),
            "setoption" => {
                set(&uci::between(&words, "name", "value"), &uci::between(&words, "value", ""))?
            }
            "ucinewgame" => Command::NewGame,
            "position" => {
                let is_usual = words.get(1) == Some(&"startpos");
                let moves = words.iter().skip_while(|word| **word != "moves").skip(1);
                Command::Position {
                    start: (!is_usual).then(|| uci::between(&words, "fen", "moves")),
                    moves: moves.map(|&word| word.into()).collect(),
                }
            }
            "go" => Command::Go(Go {
                limits: uci::read_go(&words, game.is_some_and(|game| game.turn() == "white")),
                candidates: uci::search_moves(&words),
                is_pondering: words.contains(&"ponder"),
            }),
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

fn set(name: &str, value: &str) -> Option<Command> {
    let rules = |is_960| if is_960 { chess::Rules::Chess960 } else { chess::Rules::default() };
    Some(match &*name.to_ascii_lowercase() {
        "hash" => hash(name, value),
        "ponder" => return None,
        "quiescence" => switch(name, value, Command::Quiescence),
        "uci_chess960" => switch(name, value, |is_960| Command::Rules(rules(is_960).into())),
        _ => Command::Refuse(messages::no_such_option(
            excerpt(name),
            "Hash, Ponder, Quiescence, UCI_Chess960",
        )),
    })
}
