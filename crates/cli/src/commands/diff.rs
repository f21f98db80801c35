use std::{io::Write, time::Duration};

use arbiter::{
    Launch,
    diff::{self, Engine, Script, suite},
};
use serde_json::json;

use super::{Console, Failure, Result, Status};
use crate::{
    arguments::{depth_from, seconds},
    interrupt, messages,
    position::GameArgs,
};

const DEFAULT_DEPTH: u8 = 3;

/// Find where another move generator first disagrees with this one
#[derive(Debug, clap::Args)]
pub struct Diff {
    #[command(flatten)]
    game: GameArgs,

    /// The generator. It is run as COMMAND DEPTH POSITION [MOVES], and prints `move count` lines,
    /// a blank line and the total, as `qilu perft --divide` does
    #[arg(long, short, value_name = "COMMAND")]
    engine: String,

    /// Drive a chess engine's `go perft` instead
    #[arg(long)]
    uci: bool,

    /// How many plies to compare [default: 3, or each case's own]
    #[arg(long, short, value_name = "N", value_parser = depth_from(1))]
    depth: Option<u8>,

    /// Compare on the game's built-in tricky positions
    #[arg(long, conflicts_with_all = ["position", "record", "moves", "more_moves"])]
    suite: bool,

    /// The seconds that the generator may take over one answer
    #[arg(long, value_name = "S", default_value = "20", value_parser = seconds)]
    timeout: Duration,

    /// Write each difference as a line of JSON
    #[arg(long)]
    json: bool,
}

impl Diff {
    pub fn run(&self, out: &mut Console) -> Result {
        let game = self.game.without_history()?;
        interrupt::watch(Duration::ZERO);
        let mut engine: Box<dyn Engine> = match (self.uci, game.kind().family()) {
            (false, _) => Box::new(Script::new(&self.engine, self.timeout)),
            (true, "chess") => {
                let mut launch = Launch::new(&self.engine);
                launch.patience = self.timeout;
                Box::new(arbiter::Engine::start(&launch, game.kind(), &mut || false)?)
            }
            (true, _) => return Err(messages::uci_is_for_chess().into()),
        };
        let cases = match self.suite {
            true => suite::cases(game.kind()).map(|it| (it.game, it.depth, it.rule)).collect(),
            false => vec![(game, DEFAULT_DEPTH, "")],
        };
        for (game, usual_depth, rule) in cases {
            let depth = self.depth.unwrap_or(usual_depth);
            let difference = diff::compare(&game, &mut *engine, depth)
                .map_err(|it| Failure::from(it).at(messages::from_position(game.position())))?;
            if difference.is_some() {
                out.note(Status::Refused);
            }
            match difference {
                None if self.json => {}
                None => out.say(messages::agree(depth, rule))?,
                Some(difference) if self.json => out.print(json!(difference))?,
                Some(difference) => {
                    out.say(messages::differ(rule))?;
                    out.say_all(difference.to_messages())?;
                }
            }
            out.flush()?;
        }
        Ok(())
    }
}
