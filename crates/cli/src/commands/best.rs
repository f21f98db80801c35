use std::io::Write;

use super::{Failure, Outcome, Status, show::state};
use crate::arguments::{GameArgs, ThinkingArgs};

/// Search for a good move, and print it on the last line
#[derive(Debug, clap::Args)]
pub struct Best {
    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    thinking: ThinkingArgs,

    /// The notation of the move
    #[arg(long, short, value_name = "NAME", default_value = "plain")]
    notation: String,
}

impl Best {
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        let game = self.game.with_history()?;
        let found = game.search(self.thinking.limits(), self.thinking.seed, || false);
        let found = found.ok_or_else(|| Failure::refused(state(&game)))?;
        let text = game.write_move(&found.best, &self.notation)?;
        writeln!(
            out,
            "depth {}, {} positions, for {}: {}",
            found.depth,
            found.nodes,
            game.turn(),
            found.score
        )?;
        writeln!(out, "{text}")?;
        Ok(Status::Fine)
    }
}
