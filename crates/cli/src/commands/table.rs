use std::{io::Write, path::PathBuf};

use qilu::{
    AnyGame, DrawPolicy, GameKind, Message,
    tablebase::{Probe, Value},
};

use super::{Console, Result};
use crate::{
    arguments::{GameName, between, parsed},
    language::tell,
    messages,
    position::{GameArgs, PositionArgs},
    progress::Progress,
};

const ALL_VILLAGERS: u8 = 15;

/// Solve endings, and look positions up in the tables
#[derive(Debug, clap::Subcommand)]
pub enum Table {
    /// Build the tables on all cores, or go on with a build that was interrupted
    Build {
        #[command(flatten)]
        tables: TableArgs,

        /// Solve the draughts endings with up to this many pieces
        #[arg(long, value_name = "N", conflicts_with = "villagers")]
        pieces: Option<u8>,

        /// Solve Chaigou with up to this many villagers [default: 15]
        #[arg(long, value_name = "N", value_parser = between(1, ALL_VILLAGERS))]
        villagers: Option<u8>,
    },
    /// Print who wins, or `draw`, and a best move
    Probe {
        #[command(flatten)]
        tables: TableArgs,

        #[command(flatten)]
        position: PositionArgs,

        /// Give every move's value too
        #[arg(long)]
        all: bool,

        /// The notation of the move
        #[arg(long, short, value_name = "NAME", default_value = "plain")]
        notation: String,
    },
}

#[derive(Debug, clap::Args)]
pub struct TableArgs {
    /// The tables' folder; in chess, that of Syzygy's files
    dir: PathBuf,

    /// The game and its rules
    #[arg(long, short, default_value = "chaigou", value_parser = GameName)]
    game: GameKind,

    /// `none` for the values in theory, without draw rules or bans
    #[arg(long, value_name = "RULES", default_value = "official", value_parser = parsed::<DrawPolicy>)]
    draws: DrawPolicy,
}

impl Table {
    pub fn run(&self, out: &mut Console) -> Result {
        match self {
            Self::Build { tables, pieces, villagers } => {
                let size = match (tables.game.family(), *pieces, *villagers) {
                    ("chaigou", None, size) => size.unwrap_or(ALL_VILLAGERS),
                    ("chaigou", ..) => return Err(messages::size_option("--villagers").into()),
                    ("draughts", None, _) => return Err(messages::size_option("--pieces").into()),
                    (_, size, _) => size.unwrap_or_default(),
                };
                tables.build(size, out)
            }
            Self::Probe { tables, position, all, notation } => {
                let mut game =
                    GameArgs { game: tables.game, position: position.clone() }.with_history()?;
                game.set_settings(game.settings().with_draws(tables.draws));
                probe(&qilu::Table::open(&tables.dir, game.kind())?, &game, *all, notation, out)
            }
        }
    }
}

impl TableArgs {
    fn build(&self, size: u8, out: &mut Console) -> Result {
        let progress = Progress::new(tell(&messages::solving()));
        let table = qilu::Table::build(
            &self.dir,
            self.game,
            size,
            self.draws.into(),
            |now| progress.set(now.done, now.total),
            || false,
        )?;
        drop(progress);
        let headings = tell(&messages::table_headings());
        let mut rows = vec![headings.split('|').map(String::from).collect::<Vec<_>>()];
        for qilu::FileTotals { file, turn, totals, .. } in table.totals() {
            let counts = [totals.wins, totals.draws, totals.losses].map(|count| count.to_string());
            let longest = totals.longest_win.map(|plies| plies.to_string());
            rows.push([file, turn.into()].into_iter().chain(counts).chain(longest).collect());
        }
        Ok(rows.iter().try_for_each(|row| writeln!(out, "{}", row.join("\t")))?)
    }
}

fn probe(
    table: &qilu::Table,
    game: &AnyGame,
    all: bool,
    notation: &str,
    out: &mut Console,
) -> Result {
    let found = table.probe(game)?;
    let word = |value| qilu::Table::winner(game, value).unwrap_or("draw");
    let Some(best) = found.best.first() else {
        out.print(word(found.value))?;
        let outcome = game.outcome().map(|outcome| game.kind().describe(outcome));
        return out.say_all(outcome.map(messages::is_over));
    };
    let best = game.write_move(best, notation)?;
    writeln!(out, "{} {best}", word(found.value))?;
    let mut moves = Vec::new();
    for text in game.legal_moves().into_iter().filter(|_| all) {
        let value = table.probe_among(game, std::slice::from_ref(&text), || false)?.value;
        moves.push((value, game.write_move(&text, notation)?));
    }
    moves.sort_by_key(|(value, text)| (std::cmp::Reverse(*value), *text != best));
    moves.into_iter().try_for_each(|(value, text)| writeln!(out, "{text} {}", word(value)))?;
    out.say(in_words(table, game, &found, best))
}

fn in_words(table: &qilu::Table, game: &AnyGame, found: &Probe<String>, best: String) -> Message {
    let term = |side| game.kind().term(side);
    let result = match (qilu::Table::winner(game, found.value), found.value) {
        (Some(side), Value::Win(plies) | Value::Loss(plies)) => match table.counts_to_the_end() {
            true => messages::table_win(term(side), plies),
            false => messages::table_progress(term(side), plies),
        },
        _ => messages::table_draw(),
    };
    let is_theory = game.settings().draws() == DrawPolicy::None;
    let doubt =
        if found.is_exact || is_theory { Message::text("") } else { messages::table_doubt() };
    messages::table_probe(term(game.turn()), result, best, doubt)
}
