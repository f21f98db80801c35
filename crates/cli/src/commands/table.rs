use std::{io::Write, path::PathBuf};

use qilu::{
    chaigou::{Position, Rules, Side},
    chaigou_table::{self as table, MAX_VILLAGERS, Value},
    prelude::*,
};

use super::{Failure, Outcome, Status};
use crate::{
    language::tell,
    position::{GameArgs, PositionArgs},
    progress::Progress,
    say,
};

/// Solve Chaigou, and look positions up in the solution
#[derive(Debug, clap::Subcommand)]
pub enum Table {
    /// Build the table on all cores, or go on with a build that was interrupted
    Build {
        /// The table's folder
        dir: PathBuf,

        /// Solve the positions with up to this many villagers
        #[arg(long, value_name = "N", default_value_t = MAX_VILLAGERS)]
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
    },
}

impl Table {
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        match self {
            Self::Build { dir, villagers } => {
                let progress = Progress::new(tell(&say::solving()));
                table::build(dir, *villagers, |now| progress.set(now.done, now.total))?;
                drop(progress);
                write_totals(&table::Table::open(dir)?, *villagers, out)?;
            }
            Self::Probe { dir, position, all } => {
                let game = GameArgs { game: Rules::Revised.into(), position: position.clone() }
                    .with_history()?;
                let game = game.typed::<Position>().expect("the rules are Chaigou's");
                probe(&table::Table::open(dir)?, game.position(), *all, out)?;
            }
        }
        Ok(Status::Fine)
    }
}

fn write_totals(table: &table::Table, most: u8, out: &mut dyn Write) -> Result<(), Failure> {
    writeln!(out, "{}\n{}", tell(&say::turns()), tell(&say::winners()))?;
    for villagers in 1..=most {
        let totals = table.totals(villagers)?;
        let wins = Side::ALL
            .iter()
            .flat_map(|&turn| Side::ALL.iter().map(move |&winner| totals.wins(turn, winner)));
        writeln!(
            out,
            "{villagers:9}{}",
            wins.map(|count| format!("{count:14}")).collect::<String>()
        )?;
    }
    Ok(())
}

fn probe(
    table: &table::Table,
    position: &Position,
    all: bool,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let found = table.probe(position)?;
    let moves: Vec<(_, Value)> = if all { table.moves(position)? } else { Vec::new() };
    match found.best_move {
        Some(best) => writeln!(out, "{} {}", found.value, position.write_move(best))?,
        None => writeln!(out, "{}", found.value)?,
    }
    Ok(moves
        .iter()
        .try_for_each(|&(mv, value)| writeln!(out, "{} {value}", position.write_move(mv)))?)
}

impl From<table::Error> for Failure {
    fn from(error: table::Error) -> Self {
        Self::Unreadable(error.to_message())
    }
}
