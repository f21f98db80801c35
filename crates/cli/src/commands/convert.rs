use std::{
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use qilu::{
    game_core::{Coded, text::printable},
    record::Fault,
    records::{Converted, parallel},
};

use super::{Failure, Outcome, Status};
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
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        let mut written = Written::default();
        let Some(path) = &self.output else {
            return self.convert_all(out, io::stdout().is_terminal(), &mut written);
        };
        self.force.outputs([]).save_conversion(path, &self.files, |file| {
            match self.convert_all(file, false, &mut written)? {
                Status::Fine => Ok(written),
                _ => Err(Failure::Refused(messages::not_written(files::name(path)))),
            }
        })?;
        Ok(Status::Fine)
    }

    fn convert_all(
        &self,
        out: &mut dyn Write,
        is_terminal: bool,
        written: &mut Written,
    ) -> Outcome {
        self.files.iter().try_fold(Status::Fine, |worst, path| {
            let status = self.convert_file(path, out, is_terminal, written);
            Ok(worst.max(status.map_err(|failure| failure.at(files::name(path)))?))
        })
    }

    fn convert_file(
        &self,
        path: &Path,
        out: &mut dyn Write,
        is_terminal: bool,
        written: &mut Written,
    ) -> Outcome {
        let ((input, progress), mut status) = (Input::open(path)?, None);
        let report =
            |message: qilu::Message| progress.suspend(|| warn(&message.at(files::name(path))));
        let mut settings = self.records.settings(path);
        settings.output_letters = self.to_letters;
        for game in
            parallel::convert(input, &settings, self.notation.as_deref(), self.threads.into())?
        {
            match game.map_err(Failure::input)? {
                Ok(Converted { text, repairs, notices, format, .. }) => {
                    let (first, _) = *written.first.get_or_insert_with(|| (format, text.clone()));
                    written.count += 1;
                    if format != first {
                        return Err(Failure::Unreadable(messages::mixed_formats(format, first)));
                    }
                    if notices.iter().any(Fault::loses_text)
                        && !written.cut.iter().any(|it| it == path)
                    {
                        written.cut.push(path.into());
                    }
                    for fault in repairs {
                        report(messages::repaired(fault.to_message()));
                    }
                    for notice in notices {
                        report(messages::notice(notice.to_message(), notice.kind));
                    }
                    if is_terminal {
                        // A file keeps every character of a comment. A terminal would obey some.
                        progress.suspend(|| {
                            text.lines().try_for_each(|it| writeln!(out, "{}", printable(it)))?;
                            out.flush()
                        })?;
                    } else {
                        out.write_all(text.as_bytes())?;
                    }
                }
                Err(fault) => {
                    report(fault.to_message());
                    status = Some(Status::Refused.note());
                }
            }
            status = status.or(Some(Status::Fine));
        }
        status.ok_or_else(|| Failure::Unreadable(messages::no_game()))
    }
}
