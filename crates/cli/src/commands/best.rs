use super::{Console, Failure, Result, show::state};
use crate::{arguments::ThinkingArgs, messages, position::GameArgs};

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
    pub fn run(&self, out: &mut Console) -> Result {
        let game = self.game.with_history()?;
        let found = self.thinking.search(&mut self.thinking.computer.at(&game)?, &game)?;
        let found = found.ok_or_else(|| Failure::Refused(state(&game)))?;
        let text = game.write_move(&found.best[0], &self.notation)?;
        let (side, score) = (game.kind().term(game.turn()), found.score.to_message());
        out.say(messages::analysis(found.depth, found.nodes, side, score))?;
        out.print(text)
    }
}
