use arbiter::diff::suite;
use qilu::GameKind;
use serde_json::json;

use super::{Console, Result};
use crate::arguments::GameName;

/// Export the tricky positions as JSON lines, with their moves, perft counts and rules
#[derive(Debug, clap::Args)]
pub struct Suite {
    /// The game [default: all]
    #[arg(value_parser = GameName)]
    game: Option<GameKind>,
}

impl Suite {
    pub fn run(&self, out: &mut Console) -> Result {
        let kinds = GameKind::all().filter(|&kind| self.game.is_none_or(|wanted| wanted == kind));
        for case in kinds.flat_map(suite::cases) {
            out.print(json!(case.answers()))?;
        }
        Ok(())
    }
}
