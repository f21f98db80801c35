use super::{Console, Result};
use crate::{failure::warn, messages, position::GameArgs};

/// List the legal moves, one on a line
#[derive(Debug, clap::Args)]
pub struct Moves {
    #[command(flatten)]
    game: GameArgs,

    /// The notation, such as `san` in chess or `spoken` in Shuqi; a wrong name lists them all
    #[arg(long, short, value_name = "NAME", default_value = "plain")]
    notation: String,
}

impl Moves {
    pub fn run(&self, out: &mut Console) -> Result {
        let mut game = self.game.with_history()?;
        if let Some(outcome) = game.outcome() {
            warn(&messages::game_over(game.kind().describe(outcome)));
        }
        // Other generators list the moves of a position that is drawn by its material or its clock.
        if game.position_outcome().is_some() {
            game.forget_history();
        }
        game.legal_moves_as(&self.notation)?.iter().try_for_each(|text| out.print(text))
    }
}
