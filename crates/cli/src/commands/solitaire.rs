use std::{
    io::Write,
    time::{Duration, Instant},
};

use qilu::{
    prelude::*,
    shuqi::{self, Position, Rules, Style},
};

use super::{Console, Result};
use crate::{
    arguments::{seconds, shuqi_level},
    language::tell,
    messages,
    progress::Progress,
};

/// Search for the shortest Shuqi solitaire, and print its plain moves on the last line
#[derive(Debug, clap::Args)]
pub struct Solitaire {
    /// grade1, standard, grade3 or grade4
    #[arg(long, short, value_name = "L", default_value = "standard", value_parser = shuqi_level)]
    level: Rules,

    /// Search for this long, or until there is a first line
    #[arg(long, short, value_name = "S", default_value = "20", value_parser = seconds)]
    seconds: Duration,

    /// Stop at the first line of at most this many moves
    #[arg(long, value_name = "MOVES", default_value_t = 0, hide_default_value = true)]
    enough: usize,

    /// Another seed finds other lines
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

impl Solitaire {
    pub fn run(&self, out: &mut Console) -> Result {
        let line = self.search();
        out.say(messages::solitaire(line.len(), self.level.level().name()))?;
        let mut position = Position::solitaire(self.level);
        for (number, &mv) in (1..).zip(&line) {
            writeln!(out, "{number}、{}", position.write_move_as(mv, Style::Spoken))?;
            position.play_unchecked(mv);
        }
        let plain: Vec<_> = line.iter().map(ToString::to_string).collect();
        out.print(plain.join(" "))
    }

    fn search(&self) -> Vec<shuqi::Move> {
        let (start, progress) = (Instant::now(), Progress::new(tell(&messages::searching())));
        let is_time_up = || {
            progress.set(start.elapsed().as_millis() as u64, self.seconds.as_millis() as u64);
            start.elapsed() >= self.seconds
        };
        let mut search = shuqi::Solitaire::new(self.level, self.seed);
        loop {
            match search.best() {
                Some(line) if line.len() <= self.enough || is_time_up() => return line.to_vec(),
                Some(_) => search.improve(is_time_up),
                None => search.improve(|| false),
            };
        }
    }
}
