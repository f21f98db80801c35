mod saved;
mod session;
mod words;

use std::path::{Path, PathBuf};

use qilu::{
    AnyGame,
    game_core::SyntaxError,
    record::{Decoded, MAX_GAME_BYTES, Source},
};
use session::other_side;

use super::{Console, Failure, Result};
use crate::{
    arguments::ThinkingArgs,
    files::{self, ForceArgs, Input},
    language::{self, tell},
    messages,
    position::{Cursor, GameArgs},
};

/// Play a game in the terminal, against a person or the computer
#[derive(Debug, clap::Args)]
#[command(after_help = messages::play_help().render(language::chosen()))]
pub struct Play {
    #[command(flatten)]
    game: GameArgs,

    /// The computer's side, `both` or `none` [default: the side that is not to move]
    #[arg(long, short, value_name = "SIDE")]
    computer: Option<String>,

    /// Go on with a game that `save` or `export` wrote
    #[arg(long, value_name = "FILE", conflicts_with_all = ["position", "record", "lesson", "first", "moves", "more_moves"])]
    resume: Option<PathBuf>,

    #[command(flatten)]
    thinking: ThinkingArgs,

    #[command(flatten)]
    force: ForceArgs,
}

impl Play {
    pub fn run(&self, out: &mut Console) -> Result {
        let cursor = match &self.resume {
            Some(path) => self.load(path).map_err(|failure| failure.at(files::name(path)))?,
            None => self.game.cursor()?,
        };
        session::run(self, cursor, out)
    }

    fn load(&self, path: &Path) -> Result<Cursor> {
        let bytes = Input::open(path)?.0.read_up_to(MAX_GAME_BYTES)?;
        if !saved::is_json(&bytes) {
            return self.game.read_record(path, &bytes[..]).map_err(|failure| match failure {
                Failure::Unreadable(cause) => Failure::Unreadable(messages::not_saved(cause)),
                other => other,
            });
        }
        let source = Source::with_encoding(&bytes[..], self.game.position.text.encoding);
        let Decoded { text, notices, .. } = source.decode().map_err(Failure::input)?;
        files::warn_of(path, &notices);
        let cursor = saved::read(text.trim_end()).map_err(messages::not_saved)?;
        if cursor.game.kind().family() != self.game.game.family() {
            return Err(messages::other_game(cursor.game.kind().title()).into());
        }
        Ok(cursor)
    }

    fn computer_sides(&self, game: &AnyGame) -> Result<Vec<&'static str>, SyntaxError> {
        let [first, second] = game.sides();
        let wanted = self.computer.as_deref().map(str::to_ascii_lowercase);
        Ok(match wanted.as_deref() {
            None => vec![other_side(game, game.turn())],
            Some("none") => vec![],
            Some("both") => vec![first, second],
            Some(name) => {
                let is_named = |&side: &&str| side == name || tell(&game.kind().term(side)) == name;
                let unknown =
                    || SyntaxError::not_among("--computer", name, &[first, second, "both", "none"]);
                vec![game.sides().into_iter().find(is_named).ok_or_else(unknown)?]
            }
        })
    }
}
