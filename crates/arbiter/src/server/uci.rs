//! The engine's side of UCI.

use std::{io, time::Duration};

use qilu::{
    AnyGame, GameKind, Message,
    game_core::text::{excerpt, printable},
};

use super::{
    MOST_HASH, MOST_LINES, USUAL_HASH, VERSION,
    session::{Dialect, Session, Signal, switch},
};
use crate::{SearchInfo, messages, wire::uci};

pub fn serve(session: Session<'_>) -> io::Result<()> {
    // It outlasts a variant that has no Chess960 form.
    let mut wants_chess960 = uci::is_chess960(session.server.kind);
    session.run(&mut |session, line| {
        let words: Vec<_> = line.split_whitespace().collect();
        match words[..] {
            ["uci", ..] => session.wire.send(&greeting(session.server.kind)),
            ["setoption", ..] => set(session, &words, &mut wants_chess960)?,
            ["ucinewgame", ..] => session.server.new_game(),
            ["position", ..] => {
                let is_usual = words.get(1) == Some(&"startpos");
                let start = (!is_usual).then(|| uci::between(&words, "fen", "moves"));
                session.set_position(start.as_deref(), &uci::after(&words, "moves", |_| true));
            }
            ["go", ..] => {
                let is_white = session.game.as_ref().is_some_and(|game| game.turn() == "white");
                session.go(uci::read_go(&words, is_white), words.contains(&"ponder"));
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

    fn info(
        &self,
        _: &AnyGame,
        rank: Option<usize>,
        info: SearchInfo,
        elapsed: Duration,
    ) -> String {
        uci::write_info(rank, &info, elapsed)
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

/// Chess and its variants, each from the usual start and then from Chess960's.
fn kinds() -> impl Iterator<Item = GameKind> {
    GameKind::all().filter(|kind| kind.family() == "chess")
}

fn variant_names() -> Vec<&'static str> {
    kinds().filter(|&kind| !uci::is_chess960(kind)).map(uci::variant_name).collect()
}

fn greeting(kind: GameKind) -> String {
    format!(
        "id name Qilu {VERSION}\n\
         id author the Qilu project\n\
         option name Hash type spin default {USUAL_HASH} min 1 max {MOST_HASH}\n\
         option name MultiPV type spin default 1 min 1 max {MOST_LINES}\n\
         option name Ponder type check default false\n\
         option name Quiescence type check default true\n\
         option name UCI_Chess960 type check default {}\n\
         option name UCI_Variant type combo default {} var {}\n\
         uciok",
        uci::is_chess960(kind),
        uci::variant_name(kind),
        variant_names().join(" var ")
    )
}

fn set(
    session: &mut Session<'_>,
    words: &[&str],
    wants_chess960: &mut bool,
) -> Result<(), Message> {
    const OPTIONS: &str = "Hash, MultiPV, Ponder, Quiescence, UCI_Chess960, UCI_Variant";
    let (name, value) = (&uci::between(words, "name", "value"), &uci::between(words, "value", ""));
    match &*name.to_ascii_lowercase() {
        "hash" => session.set_hash(name, value)?,
        "multipv" => session.set_lines(name, value)?,
        "ponder" => {}
        "quiescence" => session.server.computer.set_quiescence(switch(name, value)?),
        "uci_chess960" => {
            *wants_chess960 = switch(name, value)?;
            session.set_rules(kind_named(uci::variant_name(session.server.kind), *wants_chess960)?);
        }
        "uci_variant" => session.set_rules(kind_named(value, *wants_chess960)?),
        _ => return Err(messages::no_such_option(excerpt(name), OPTIONS)),
    }
    Ok(())
}

/// The game that the two options choose. Where nothing castles, `UCI_Chess960` changes nothing.
fn kind_named(variant: &str, wants_chess960: bool) -> Result<GameKind, Message> {
    let forms = kinds().filter(|&kind| uci::variant_name(kind).eq_ignore_ascii_case(variant));
    forms.min_by_key(|&kind| uci::is_chess960(kind) != wants_chess960).ok_or_else(|| {
        let expected = messages::one_of(variant_names().join(", "));
        messages::bad_value("UCI_Variant", expected, excerpt(variant))
    })
}
