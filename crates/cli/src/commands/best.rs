use qilu::Message;

use super::{Console, Failure, Result, show::state};
use crate::{
    arguments::{ThinkingArgs, between},
    messages,
    position::GameArgs,
};

/// Search for a good move, and print it on the last line
#[derive(Debug, clap::Args)]
pub struct Best {
    #[command(flatten)]
    game: GameArgs,

    #[command(flatten)]
    thinking: ThinkingArgs,

    /// Also print the best lines of this many moves, with their scores
    #[arg(long, value_name = "N", value_parser = between::<u16>(1, 256))]
    multipv: Option<u16>,

    /// The notation of the move
    #[arg(long, short, value_name = "NAME", default_value = "plain")]
    notation: String,
}

impl Best {
    pub fn run(&self, out: &mut Console) -> Result {
        let game = self.game.with_history()?;
        let mut computer = self.thinking.computer.at(&game)?;
        let found =
            self.thinking.search(&mut computer, &game, self.multipv.map_or(1, usize::from))?;
        let found = found.ok_or_else(|| Failure::Refused(state(&game)))?;
        let text = game.write_move(&found.best[0], &self.notation)?;
        let (side, score) = (game.kind().term(game.turn()), found.score.to_message());
        out.say(messages::analysis(found.depth, found.nodes, side, score))?;
        for (line, score) in found.lines().filter(|_| self.multipv.is_some()) {
            let mut ahead = game.clone();
            line.iter().try_for_each(|text| ahead.play(text).map(drop))?;
            let written = ahead.history(&self.notation)?.split_off(game.plies());
            out.say(Message::text(written.join(" ")).at(score.to_message()))?;
        }
        out.print(text)
    }
}
