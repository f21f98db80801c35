//! A chess engine.

use qilu::{AnyGame, GameKind};

use super::{
    GiveUp, Launch, Question, Reply,
    pipe::{Pipe, SearchOutput},
    tidy_name,
};
use crate::{
    Error,
    diff::{Counts, Query, move_and_count},
    messages,
    wire::{
        option::{self, Declared, Values},
        uci,
    },
};

#[derive(Debug)]
pub struct Uci {
    pipe: Pipe,
    pub name: Option<String>,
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
        let variant = variant_option(launch, kind, &listed)?;
        let chess960 = uci::is_chess960(kind).then_some(("UCI_Chess960", "true"));
        let options = launch.options.iter().map(|(name, value)| (&**name, &**value));
        for (name, value) in variant.into_iter().chain(chess960).chain(options) {
            let [name, value] = option::spelled(&listed, name, value).map_err(Error::Setup)?;
            pipe.send(format!("setoption name {name} value {value}").trim_end_matches(" value "));
        }
        pipe.ask("isready", give_up, |line| line == "readyok")?;
        Ok(Self { pipe, name, usual_start: AnyGame::new(kind).start() })
    }

    pub fn new_game(&mut self, give_up: GiveUp<'_>) -> Result<(), Error> {
        self.pipe.ask("ucinewgame\nisready", give_up, |line| line == "readyok")
    }

    pub(super) fn think(&mut self, question: Question<'_>) -> Result<Reply, Error> {
        let (start, moves) = (question.game.start(), question.game.history("plain")?);
        let start =
            if start == self.usual_start { "startpos".into() } else { format!("fen {start}") };
        let position = write_position(&start, &moves);
        let go = uci::write_go(question.limits, question.game.turn() == "white");
        self.pipe.think(&format!("{position}\n{go}"), question, |line| {
            Ok(match &line.split_whitespace().collect::<Vec<_>>()[..] {
                ["info", words @ ..] => uci::read_info(words).map(SearchOutput::Info),
                ["bestmove", words @ ..] => {
                    Some(SearchOutput::Best(words.first().copied().unwrap_or_default().into()))
                }
                _ => None,
            })
        })
    }

    pub fn divide(&mut self, query: Query<'_>) -> Result<Counts, Error> {
        let position = write_position(&format!("fen {}", query.position), query.moves);
        self.pipe.ask(&format!("{position}\nisready"), &mut || false, |line| line == "readyok")?;
        let (mut counts, mut error) = (Counts::new(), None);
        self.pipe.ask(&format!("go perft {}", query.depth), &mut || false, |line| {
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
}

/// The option that chooses the game, unless the user has set it. An engine that is not told of a
/// variant would play chess.
fn variant_option(
    launch: &Launch,
    kind: GameKind,
    listed: &[Declared],
) -> Result<Option<(&'static str, &'static str)>, Error> {
    const OPTION: &str = "UCI_Variant";
    let name = uci::variant_name(kind);
    let values = listed.iter().find(|it| it.name.eq_ignore_ascii_case(OPTION)).map(|it| &it.values);
    let refusal = match values {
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
