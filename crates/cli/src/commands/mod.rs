//! A module for each subcommand.

mod ballots;
mod best;
mod check;
mod completions;
mod convert;
mod diff;
mod engine;
mod engine_match;
mod lessons;
mod moves;
mod perft;
mod play;
mod review;
mod show;
mod solitaire;
mod solve;
mod suite;
mod table;
mod tournament;
mod why;
mod winnable;
mod worksheet;

use clap::{ArgMatches, Subcommand};

use crate::{
    console::Console,
    failure::{Failure, Result, Status},
};

#[derive(Debug, Subcommand)]
pub enum Command {
    Moves(moves::Moves),
    Perft(perft::Perft),
    Show(show::Show),
    Why(why::Why),
    Winnable(winnable::Winnable),
    Check(check::Check),
    Convert(convert::Convert),
    Solve(solve::Solve),
    Solitaire(solitaire::Solitaire),
    Best(best::Best),
    Play(play::Play),
    Review(review::Review),
    Lessons(lessons::Lessons),
    Worksheet(worksheet::Worksheet),
    #[command(subcommand)]
    Tournament(tournament::Tournament),
    Ballots(ballots::Ballots),
    Diff(diff::Diff),
    Engine(engine::Engine),
    Match(Box<engine_match::Match>),
    Suite(suite::Suite),
    #[command(subcommand)]
    Table(table::Table),
    Completions(completions::Completions),
}

impl Command {
    /// `matches` are the subcommand's own.
    pub fn run(&self, matches: &ArgMatches, out: &mut Console) -> Result {
        match self {
            Self::Moves(command) => command.run(out),
            Self::Perft(command) => command.run(out),
            Self::Show(command) => command.run(out),
            Self::Why(command) => command.run(out),
            Self::Winnable(command) => command.run(out),
            Self::Check(command) => command.run(out),
            Self::Convert(command) => command.run(out),
            Self::Solve(command) => command.run(out),
            Self::Solitaire(command) => command.run(out),
            Self::Best(command) => command.run(out),
            Self::Play(command) => command.run(out),
            Self::Review(command) => command.run(out),
            Self::Lessons(command) => command.run(out),
            Self::Worksheet(command) => command.run(out),
            Self::Tournament(command) => command.run(out),
            Self::Ballots(command) => command.run(out),
            Self::Diff(command) => command.run(out),
            Self::Engine(command) => command.run(out),
            Self::Match(command) => command.run(matches, out),
            Self::Suite(command) => command.run(out),
            Self::Table(command) => command.run(out),
            Self::Completions(command) => command.run(out),
        }
    }
}
