use std::{io::Write, path::PathBuf};

use qilu::{
    Message,
    chaigou::{Position, Rules, Side, Style},
    chaigou_table::{self as table, MAX_VILLAGERS, Value},
    prelude::*,
};

use super::{Console, Failure, Result};
use crate::{
    arguments::{between, parsed},
    language::tell,
    messages,
    position::{GameArgs, PositionArgs},
    progress::Progress,
};

/// Solve Chaigou, and look positions up in the solution
#[derive(Debug, clap::Subcommand)]
pub enum Table {
    /// Build the table on all cores, or go on with a build that was interrupted
    Build {
        /// The table's folder
        dir: PathBuf,

        /// Solve the positions with up to this many villagers
        #[arg(long, value_name = "N", default_value_t = MAX_VILLAGERS, value_parser = between(1, MAX_VILLAGERS))]
        villagers: u8,
    },
    /// Print who wins (`jackals`, `villagers` or `draw`) and a best move, ignoring the history bans
    Probe {
        /// The table's folder
        dir: PathBuf,

        #[command(flatten)]
        position: PositionArgs,

        /// Give every move's value too
        #[arg(long)]
        all: bool,

        /// The notation of the move
        #[arg(long, short, value_name = "NAME", default_value = "plain", value_parser = parsed::<Style>)]
        notation: Style,
    },
}

impl Table {
    pub fn run(&self, out: &mut Console) -> Result {
        match self {
            Self::Build { dir, villagers } => {
                let progress = Progress::new(tell(&messages::solving()));
                table::build(dir, *villagers, |now| progress.set(now.done, now.total))?;
                drop(progress);
                write_totals(&table::Table::open(dir)?, *villagers, out)
            }
            Self::Probe { dir, position, all, notation } => {
                let game = GameArgs { game: Rules::Revised.into(), position: position.clone() };
                let (game, table) = (game.with_history()?, table::Table::open(dir)?);
                let position =
                    game.typed::<Position>().expect("the rules are Chaigou's").position();
                let found = table.probe(position)?;
                let moves: Vec<(_, Value)> = if *all { table.moves(position)? } else { Vec::new() };
                let write = |mv| position.write_move_as(mv, *notation);
                match found.best_move {
                    Some(best) => writeln!(out, "{} {}", found.value, write(best))?,
                    None => out.print(found.value)?,
                }
                moves.iter().try_for_each(|&(mv, value)| writeln!(out, "{} {value}", write(mv)))?;
                out.say(in_words(position, found.value, found.best_move.map(write)))
            }
        }
    }
}

fn write_totals(table: &table::Table, most: u8, out: &mut Console) -> Result {
    out.say_all([messages::turns(), messages::winners()])?;
    for villagers in 1..=most {
        let totals = table.totals(villagers)?;
        let wins = Side::ALL
            .iter()
            .flat_map(|&turn| Side::ALL.iter().map(move |&winner| totals.wins(turn, winner)));
        let counts: String = wins.map(|count| format!("{count:14}")).collect();
        writeln!(out, "{villagers:9}{counts}")?;
    }
    Ok(())
}

fn in_words(position: &Position, value: Value, best: Option<String>) -> Message {
    match (position.outcome(), value.winner()) {
        (Some(outcome), _) => messages::is_over(outcome.to_message()),
        (None, Some(winner)) => {
            messages::table_win(position.turn(), winner, best.unwrap_or_default())
        }
        (None, None) => messages::table_draw(position.turn(), best.unwrap_or_default()),
    }
}

impl From<table::Error> for Failure {
    fn from(error: table::Error) -> Self {
        Self::Unreadable(error.to_message())
    }
}
