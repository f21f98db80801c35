use std::{
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use qilu::{
    game_core::{Coded, text::printable},
    record::Fault,
    records::{Converted, parallel},
};

use super::{Console, Failure, Result, Status};
use crate::{
    arguments::{RecordArgs, letters, threads},
    failure::warn,
    files::{self, ForceArgs, Input, Written},
    messages,
};

/// Rewrite records in another notation, as UTF-8, keeping tags, comments and variations
#[derive(Debug, clap::Args)]
pub struct Convert {
    /// The files; `-` is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,

    /// The notation (also --to), such as `chinese` or `spoken` [default: the game's usual one for records]
    #[arg(long, short, alias = "to", value_name = "NAME")]
    notation: Option<String>,

    /// Write chess with the pieces' letters of this language [default: en]
    #[arg(long, value_name = "LANGUAGE", value_parser = letters(), ignore_case = true)]
    to_letters: Option<&'static str>,

    /// Write to this file, and only if every game converts
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    force: ForceArgs,

    #[command(flatten)]
    records: RecordArgs,

    /// The number of threads; 0 is one for each core, up to eight
    #[arg(long, short, value_name = "N", default_value_t = 0, value_parser = threads())]
    threads: u16,
}

impl Convert {
    pub fn run(&self, out: &mut Console) -> Result {
        let mut written = Written::default();
        let Some(path) = &self.output else {
            let result = self.convert_all(out, &mut written);
            if written.has_faults {
                out.note(Status::Refused);
            }
            return result;
        };
        self.force.outputs([]).save_conversion(path, &self.files, |file| {
            self.convert_all(file, &mut written)?;
            if written.has_faults {
                return Err(Failure::Refused(messages::not_written(files::name(path))));
            }
            Ok(written)
        })
    }

    fn convert_all(&self, to: &mut dyn Write, written: &mut Written) -> Result {
        self.files.iter().try_for_each(|path| {
            self.convert_file(path, to, written).map_err(|it| it.at(files::name(path)))
        })
    }

    fn convert_file(&self, path: &Path, to: &mut dyn Write, written: &mut Written) -> Result {
        let (input, progress) = Input::open(path)?;
        let report =
            |message: qilu::Message| progress.suspend(|| warn(&message.at(files::name(path))));
        let is_terminal = self.output.is_none() && io::stdout().is_terminal();
        let mut settings = self.records.settings(path)?;
        settings.output_letters = self.to_letters;
        let (notation, threads) = (self.notation.as_deref(), self.threads.into());
        let mut games = parallel::convert(input, &settings, notation, threads)?.peekable();
        games.peek().ok_or_else(messages::no_game)?;
        for game in games {
            let converted = game.map_err(Failure::input)?.inspect_err(|it| report(it.to_message()));
            let Ok(Converted { text, repairs, notices, format, .. }) = converted else {
                written.has_faults = true;
                continue;
            };
            let (first, _) = *written.first.get_or_insert_with(|| (format, text.clone()));
            written.count += 1;
            if format != first {
                return Err(messages::mixed_formats(format, first).into());
            }
            if notices.iter().any(Fault::loses_text) {
                written.cut.insert(path.into());
            }
            repairs.iter().for_each(|it| report(messages::repaired(it.to_message())));
            notices.iter().for_each(|it| report(messages::notice(it.to_message(), it.kind)));
            if is_terminal {
                // A file keeps every character of a comment. A terminal would obey some.
                progress.suspend(|| {
                    text.lines().try_for_each(|it| writeln!(to, "{}", printable(it)))?;
                    to.flush()
                })?;
            } else {
                to.write_all(text.as_bytes())?;
            }
        }
        Ok(())
    }
}
