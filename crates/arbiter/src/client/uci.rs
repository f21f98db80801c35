//! A chess engine.

use qilu::{AnyGame, GameKind};

use super::{
    GiveUp, Launch,
    pipe::{Dialect, Pipe},
    tidy_name,
};
use crate::{
    Error, SearchLimits,
    diff::{Counts, Query, move_and_count},
    messages,
    wire::{option::Values, uci},
};

const DIALECT: Dialect = Dialect {
    write_option: |name, value| {
        format!("setoption name {name} value {value}").trim_end_matches(" value ").into()
    },
    write_position: |game| {
        // `startpos` is all that the simplest engines read.
        let start = match game.start() {
            usual if usual == AnyGame::new(game.kind()).start() => "startpos".into(),
            start => format!("fen {start}"),
        };
        Ok(write_position(&start, &game.history("plain")?))
    },
    write_go: |game, limits, is_pondering| {
        let moves = limits.moves.iter().map(|text| game.write_move(text, "plain"));
        let limits = SearchLimits { moves: moves.collect::<Result<_, _>>()?, ..limits.clone() };
        Ok(uci::write_go(&limits, game.turn() == "white", is_pondering))
    },
    ponder_hit: "ponderhit",
    read: |line| Ok(uci::read_output(line)),
};

pub fn start(launch: &Launch, kind: GameKind, give_up: GiveUp<'_>) -> Result<Pipe, Error> {
    const SHOW_WDL: &str = "UCI_ShowWDL";
    let (mut pipe, mut declared, mut name) = (Pipe::start(launch, &DIALECT)?, Vec::new(), None);
    pipe.ask("uci", give_up, |line| {
        let words: Vec<_> = line.split_whitespace().collect();
        match words[..] {
            ["option", ..] => declared.push(uci::read_option(&words)),
            ["id", "name", ..] => name = Some(tidy_name(&words[2..].join(" "))),
            _ => {}
        }
        line == "uciok"
    })?;
    (pipe.name, pipe.declared, pipe.ping) = (name, declared, Some(["isready", "readyok"]));
    let own = [
        variant_option(launch, kind, &pipe)?,
        uci::is_chess960(kind).then_some(("UCI_Chess960", "true")),
        matches!(pipe.option(SHOW_WDL), Some(Values::Switch)).then_some((SHOW_WDL, "true")),
    ];
    let options = launch.options.iter().map(|(name, value)| (&**name, &**value));
    for (name, value) in own.into_iter().flatten().chain(options) {
        pipe.set_option(name, value)?;
    }
    pipe.wait_until_ready(give_up)?;
    Ok(pipe)
}

pub fn divide(pipe: &mut Pipe, query: Query<'_>) -> Result<Counts, Error> {
    pipe.send(&write_position(&format!("fen {}", query.position), query.moves));
    pipe.wait_until_ready(&mut || false)?;
    let (mut counts, mut error) = (Counts::new(), None);
    pipe.ask(&format!("go perft {}", query.depth), &mut || false, |line| {
        // Engines print other lines too.
        let is_move = uci::starts_with_move(line);
        if is_move && let Some(count) = move_and_count(line) {
            counts.push(count);
        } else if is_move {
            error = Some(Error::output(messages::move_and_count(), line));
        } else if line.starts_with("bestmove") {
            error = Some(Error::output(messages::perft_answer(), line));
        }
        error.is_some() || line.to_ascii_lowercase().starts_with("nodes")
    })?;
    error.map_or(Ok(counts), Err)
}

/// The option that chooses the game, unless the user has set it. An engine that is not told of a
/// variant would play chess.
fn variant_option(
    launch: &Launch,
    kind: GameKind,
    pipe: &Pipe,
) -> Result<Option<(&'static str, &'static str)>, Error> {
    const OPTION: &str = "UCI_Variant";
    let name = uci::variant_name(kind);
    let refusal = match pipe.option(OPTION) {
        _ if launch.options.iter().any(|(it, _)| it.eq_ignore_ascii_case(OPTION)) => {
            return Ok(None);
        }
        Some(Values::Choice(names)) if !names.iter().any(|it| it.eq_ignore_ascii_case(name)) => {
            messages::no_such_variant(kind.title(), OPTION, names.join(", "))
        }
        Some(_) => return Ok(Some((OPTION, name))),
        None => messages::no_variants(kind.title()),
    };
    if name == "chess" { Ok(None) } else { Err(Error::Setup(refusal)) }
}

fn write_position(start: &str, moves: &[String]) -> String {
    match moves {
        [] => format!("position {start}"),
        _ => format!("position {start} moves {}", moves.join(" ")),
    }
}
