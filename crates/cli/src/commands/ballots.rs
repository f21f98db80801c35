use std::{io::Write, path::PathBuf};

use arbiter::Openings;
use qilu::draughts::Rules::{Brazilian, BrazilianCbd, English, International, Russian};
use qilu::{AnyGame, GameKind, draughts, game_core::text::printable, prelude::*};

use super::{Console, Result};
use crate::{
    arguments::{EncodingArgs, GameName, depth_from},
    files, messages,
};

const MAX_FILE_BYTES: usize = 16 << 20;

/// List the balloted openings of draughts, or draw one by lot: a name, a tab and the position
#[derive(Debug, clap::Args)]
pub struct Ballots {
    /// The game and its rules (`draughts` is `international`)
    #[arg(value_parser = GameName)]
    game: GameKind,

    /// A table of openings, with a name and moves or a position on each line, or in JSON
    file: Option<PathBuf>,

    /// Without a table, take every position after this many plies
    #[arg(long, value_name = "N", default_value_t = 3, conflicts_with = "file", value_parser = depth_from(1))]
    plies: u8,

    /// Draw one opening; the same seed draws the same one
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    text: EncodingArgs,
}

impl Ballots {
    pub fn run(&self, out: &mut Console) -> Result {
        let table = match (self.game, &self.file) {
            (GameKind::Draughts(rules), None) => draughts::Ballots::all(rules, self.plies.into()),
            // The other variants' files are drawn as a match draws them, and a seed keeps its draw.
            (GameKind::Draughts(rules), Some(path))
                if matches!(
                    rules,
                    International | Brazilian | Russian | English | BrazilianCbd
                ) && let Some(text) = self.lines_in(path)? =>
            {
                draughts::Ballots::read(rules, &text)
            }
            (kind @ GameKind::Draughts(_), Some(path)) => {
                let openings = Openings::read(kind, path, usize::MAX, self.text.encoding)?;
                files::warn_of(path, &openings.notices);
                return self.of_match(&openings, out);
            }
            _ => return Err(messages::ballots_are_for_draughts().into()),
        };
        let place = self.file.as_deref().map_or("--plies".into(), files::name);
        let table = table.map_err(|error| error.to_message().at(place))?;
        let chosen =
            self.seed.map_or(table.openings(), |seed| std::slice::from_ref(table.draw(seed)));
        chosen
            .iter()
            .try_for_each(|it| out.print(format!("{}\t{}", printable(&it.name), it.position)))
    }

    /// The other forms and variants that a match takes its openings in. They keep no names.
    fn of_match(&self, openings: &Openings, out: &mut Console) -> Result {
        let count = if self.seed.is_some() { 1 } else { openings.listed() };
        for game in openings.draw(self.seed.unwrap_or_default()).take(count) {
            let game: AnyGame = game?;
            writeln!(out, "{}\t{}", game.history("plain")?.join(" "), game.position())?;
        }
        Ok(())
    }

    /// The text of a file, unless it is JSON or records.
    fn lines_in(&self, path: &std::path::Path) -> Result<Option<String>> {
        let decoded = files::read_text(path, MAX_FILE_BYTES, self.text.encoding)?;
        if decoded.text.trim_start().starts_with(['{', '[']) {
            return Ok(None);
        }
        files::warn_of(path, &decoded.notices);
        Ok(Some(decoded.text))
    }
}
