//! Who judges a review's positions: Qilu's own search, or an engine.

use std::{path::PathBuf, time::Duration};

use arbiter::{Engine, Launch, Protocol};
use club::{Opinion, Review};
use qilu::{AnyGame, Message, search::SearchLimits};

use crate::{
    arguments::{ComputerArgs, depth_from, pair, parsed, positive, seconds},
    failure::{Failure, Result},
    interrupt, messages,
    progress::Progress,
};

const ENGINE_TIME: Duration = Duration::from_millis(500);

#[derive(Debug, clap::Args)]
pub struct JudgeArgs {
    /// Search this many plies deep
    #[arg(long, short, value_name = "N", value_parser = depth_from(1))]
    depth: Option<u8>,

    /// Search this many positions for each move
    #[arg(long, value_name = "N", value_parser = positive::<u64>)]
    nodes: Option<u64>,

    /// Search each position for this long [default: a short search, the same on every machine, or 0.5
    /// with --engine]
    #[arg(long, short, value_name = "S", value_parser = seconds)]
    seconds: Option<Duration>,

    #[command(flatten)]
    computer: ComputerArgs,

    /// Ask this engine: a path, or words as a shell would split them
    #[arg(long, short, value_name = "COMMAND", conflicts_with_all = ["seed", "table"])]
    engine: Option<String>,

    /// The folder that the engine runs in
    #[arg(long, value_name = "DIR", requires = "engine")]
    engine_dir: Option<PathBuf>,

    /// An option for the engine
    #[arg(long, value_name = "NAME=VALUE", value_parser = pair, requires = "engine")]
    option: Vec<(String, String)>,

    /// uci or hub [default: uci in chess, else hub]
    #[arg(long, value_name = "NAME", value_parser = parsed::<Protocol>, requires = "engine")]
    protocol: Option<Protocol>,
}

impl JudgeArgs {
    /// Is called once, before any game is judged.
    pub fn prepare(&self) {
        if self.engine.is_some() {
            interrupt::watch(Duration::ZERO);
        }
    }

    /// Judges every position of the game from `start`, and names the engine, if one did so.
    pub fn judge(
        &self,
        review: &mut Review,
        start: &AnyGame,
        progress: &Progress,
    ) -> Result<Option<Message>> {
        let mut judge_all = |advance: &mut dyn FnMut(&mut Review) -> Result<bool>| -> Result {
            while advance(review)? {
                let (done, total) = review.progress();
                progress.set(done as u64, total as u64);
            }
            Ok(())
        };
        let is_unlimited = self.depth.is_none() && self.nodes.is_none() && self.seconds.is_none();
        let Some(command) = &self.engine else {
            let mut computer = self.computer.at(start)?;
            let nodes = self.nodes.or(is_unlimited.then_some(Review::USUAL_NODES));
            let limits =
                SearchLimits::new(self.depth.map(u64::from), nodes, self.seconds).to_limits()?;
            return judge_all(&mut |review| Ok(review.advance(&mut computer, limits)?))
                .map(|()| None);
        };
        let mut limits = arbiter::SearchLimits::default();
        (limits.depth, limits.nodes) = (self.depth.map(u32::from), self.nodes);
        limits.move_time = self.seconds.or(is_unlimited.then_some(ENGINE_TIME));
        limits.is_analysis = true;
        let mut engine = Engine::start(&self.launch(command), start.kind(), &mut || false)?;
        let mut has_scored = false;
        judge_all(&mut |review| {
            review.advance_with(|game| {
                let info = engine.play(game, &limits)?.lines.into_iter().next().unwrap_or_default();
                has_scored |= info.score.is_some();
                Ok::<_, Failure>(Opinion { line: info.line, score: info.score })
            })
        })?;
        if !has_scored {
            return Err(messages::no_scores().into());
        }
        Ok(Some(messages::judged_by(engine.name().unwrap_or(command))))
    }

    fn launch(&self, command: &str) -> Launch {
        let mut launch = Launch::new(command);
        (launch.folder, launch.protocol) = (self.engine_dir.clone(), self.protocol);
        launch.options = self.option.clone();
        // Nobody loses on time here, and a deep search may be slow.
        (launch.margin, launch.patience) = (launch.patience, launch.patience * 10);
        launch
    }
}
