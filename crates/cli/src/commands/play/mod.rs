mod session;

use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use qilu::{
    AnyGame,
    game_core::SyntaxError,
    record::{MAX_GAME_BYTES, Source},
};
use session::{HELP, Session, other_side};

use super::{Failure, Outcome, Status};
use crate::{
    arguments::{GameArgs, ThinkingArgs},
    files,
};

/// Play a game in the terminal, against a person or the computer
#[derive(Debug, clap::Args)]
#[command(after_help = HELP)]
pub struct Play {
    #[command(flatten)]
    game: GameArgs,

    /// The computer's side, `both` or `none` [default: the side that is not to move]
    #[arg(long, short, value_name = "SIDE")]
    computer: Option<String>,

    /// Go on with a game that `save` wrote
    #[arg(long, value_name = "FILE", conflicts_with_all = ["position", "moves", "more_moves"])]
    resume: Option<PathBuf>,

    #[command(flatten)]
    thinking: ThinkingArgs,
}

impl Play {
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        let game = match &self.resume {
            Some(path) => self.load(path).map_err(|failure| failure.at(files::name(path)))?,
            None => self.game.with_history()?,
        };
        let computer = self.computer_sides(&game)?;
        writeln!(out, "Type a move, or `help`.")?;
        let mut session = Session { game, computer, thinking: &self.thinking, out };
        session.go_on()?;
        if session.computer.len() < 2 {
            session.converse(&mut io::stdin().lock())?;
        }
        Ok(Status::Fine)
    }

    fn load(&self, path: &Path) -> Result<AnyGame, Failure> {
        let file = File::open(path).map_err(Failure::unreadable)?;
        if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_GAME_BYTES as u64) {
            return Err(Failure::unreadable(format!(
                "it is over the limit of {MAX_GAME_BYTES} bytes"
            )));
        }
        // An editor may have saved it in another encoding.
        let lines = Source::new(file.take(MAX_GAME_BYTES as u64)).lines();
        let json = lines.collect::<Result<Vec<_>, _>>().map_err(Failure::unreadable)?.join("\n");
        let game: AnyGame = serde_json::from_str(&json)
            .map_err(|error| Failure::unreadable(format!("this is not a saved game: {error}")))?;
        if game.kind().family() != self.game.game.family() {
            return Err(Failure::unreadable(format!("this is a game of {}", game.name())));
        }
        Ok(game)
    }

    fn computer_sides(&self, game: &AnyGame) -> Result<Vec<&'static str>, SyntaxError> {
        let [first, second] = game.sides();
        let wanted = self.computer.as_deref().map(str::to_ascii_lowercase);
        Ok(match wanted.as_deref() {
            None => vec![other_side(game, game.turn())],
            Some("none") => vec![],
            Some("both") => vec![first, second],
            Some(name) => {
                let expected = || format!("{first}, {second}, both or none");
                let side = game.sides().into_iter().find(|&side| side == name);
                vec![side.ok_or_else(|| SyntaxError::new("--computer", name, expected()))?]
            }
        })
    }
}
