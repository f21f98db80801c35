use std::{io::Write, path::PathBuf};

use qilu::chess::{Budget, Color, Position, Rules, Winnability};
use qilu::{Message, prelude::*};
use serde_json::json;

use super::{Console, Failure, Result};
use crate::{arguments::EncodingArgs, files, messages};

const MAX_FILE_BYTES: usize = 64 << 20;

/// Say whether each side can still mate, for a chess position on each line
#[derive(Debug, clap::Args)]
pub struct Winnable {
    /// A file with a FEN on each line; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,

    /// Write a line of JSON for each position
    #[arg(long)]
    json: bool,

    /// Accept a position that no game could reach, if moves can be generated from it
    #[arg(long)]
    lenient: bool,

    #[command(flatten)]
    text: EncodingArgs,
}

impl Winnable {
    pub fn run(&self, out: &mut Console) -> Result {
        let decoded = files::read_text(&self.file, MAX_FILE_BYTES, self.text.encoding)?;
        files::warn_of(&self.file, &decoded.notices);
        let lines = (1_usize..).zip(decoded.text.lines().map(str::trim));
        for (number, line) in lines.filter(|(_, it)| !it.is_empty() && !it.starts_with('#')) {
            match self.read(line) {
                Ok(position) => self.answer(&position, out)?,
                Err(failure) => {
                    out.report(failure.at(messages::line(number)).at(files::name(&self.file)));
                }
            }
        }
        Ok(())
    }

    /// A position is one of Chess960 only if its castling rights need that.
    fn read(&self, fen: &str) -> Result<Position> {
        Position::read_position(Rules::Standard, fen)
            .or_else(|_| Position::read_position(Rules::Chess960, fen))
            .or_else(|_| Position::read_position_waiving(Rules::Standard, fen, |_| self.lenient))
            .map_err(|error| Failure::from(qilu::Error::from(error)))
    }

    fn answer(&self, position: &Position, out: &mut Console) -> Result {
        let [white, black] =
            [Color::White, Color::Black].map(|side| position.winnability(side, Budget::Large));
        if self.json {
            let (position, white, black) = (position.to_string(), white.to_bool(), black.to_bool());
            out.print(json!({ "position": position, "white": white, "black": black }))?;
        } else {
            out.print(position)?;
            out.say(in_words(position, Color::White, &white))?;
            out.say(in_words(position, Color::Black, &black))?;
        }
        // The next answer may take a while.
        Ok(out.flush()?)
    }
}

fn in_words(position: &Position, side: Color, answer: &Winnability) -> Message {
    match answer {
        Winnability::Yes(line) if line.is_empty() => messages::has_mated(side),
        Winnability::Yes(line) => {
            let mut position = *position;
            let write = |&mv| {
                let text = position.write_move_as(mv, qilu::chess::Style::San);
                position.play_unchecked(mv);
                text
            };
            messages::can_mate(side, line.iter().map(write).collect::<Vec<_>>().join(" "))
        }
        Winnability::No => messages::cannot_mate(side),
        Winnability::Unknown => messages::mate_unknown(side),
    }
}
