use std::io::Write;

use arbiter::diff::suite;
use qilu::GameKind;
use serde_json::json;

use super::{Outcome, Status};
use crate::arguments::GameName;

/// Export the tricky positions as JSON lines, with their moves, perft counts and rules
#[derive(Debug, clap::Args)]
pub struct Suite {
    /// The game [default: all]
    #[arg(value_parser = GameName)]
    game: Option<GameKind>,
}

impl Suite {
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        let kinds = GameKind::all().filter(|&kind| self.game.is_none_or(|wanted| wanted == kind));
        for case in kinds.flat_map(suite::cases) {
            writeln!(out, "{}", json!(case.answers()))?;
        }
        Ok(Status::Fine)
    }
}
