use std::io::Write;

use super::{Console, Result};
use crate::{
    arguments::{depth_from, threads},
    position::GameArgs,
    progress::Progress,
};

/// Count the move sequences of a given length, by the rules of the position alone
#[derive(Debug, clap::Args)]
pub struct Perft {
    #[command(flatten)]
    game: GameArgs,

    /// The length, in plies
    #[arg(value_parser = depth_from(0))]
    depth: u8,

    /// Give each first move's count too
    #[arg(long)]
    divide: bool,

    /// The number of threads; 0 is one for each core
    #[arg(long, short, value_name = "N", default_value_t = 1, value_parser = threads())]
    threads: u16,
}

impl Perft {
    pub fn run(&self, out: &mut Console) -> Result {
        let game = self.game.without_history()?;
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(self.threads.into()).use_current_thread();
        let pool = pool.build().map_err(|error| qilu::Message::text(error).at("--threads"))?;
        let mut counts = pool.install(|| {
            let progress = Progress::new("perft");
            qilu::parallel::divide(&game, self.depth, &|done, total| {
                progress.set(done as u64, total as u64)
            })
        });
        if self.divide {
            counts.sort();
            counts.iter().try_for_each(|(text, count)| writeln!(out, "{text} {count}"))?;
            writeln!(out)?;
        }
        let total = counts.iter().map(|(_, count)| count).sum();
        out.print(if self.depth == 0 { game.perft(0) } else { total })
    }
}
