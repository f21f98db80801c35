mod entrants;
mod report;

use std::{cell::OnceCell, path::PathBuf, str::FromStr, time::Duration};

use arbiter::{EloScale, Openings, Sprt, Streak, Tournament};
use clap::ArgMatches;
use entrants::Entrants;
use qilu::{GameKind, Message, game_core::Coded};
use report::Report;

use super::{Console, Result, Status};
use crate::{
    arguments::{EncodingArgs, GameName, between, parsed},
    failure::warn,
    files, interrupt, messages,
};

const TIME_TO_STOP: Duration = Duration::from_secs(5);

/// Play engines against each other, and tell which is stronger
#[derive(Debug, clap::Args)]
pub struct Match {
    /// The game and its rules (`draughts` is `international`)
    #[arg(value_parser = GameName)]
    game: GameKind,

    #[command(flatten)]
    entrants: Entrants,

    /// The games of each pairing; every two share an opening [default: 2, or until --sprt decides]
    #[arg(long, value_name = "N", value_parser = between(1, u32::MAX))]
    games: Option<u32>,

    /// Let only the first engine meet all others
    #[arg(long)]
    gauntlet: bool,

    /// How many games are played at once
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = between::<u16>(1, 1024))]
    concurrency: u16,

    /// Openings from EPD, records, ballots, a Polyglot book, or a position or moves on each line
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,

    #[command(flatten)]
    text: EncodingArgs,

    /// Keep this many plies of each opening; without --openings, play this many at random
    #[arg(long, value_name = "N", value_parser = between::<u16>(0, 1000))]
    opening_plies: Option<u16>,

    /// Draws the openings
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Stop once the first engine is shown to lead by ELO0 or by ELO1; the error rates default to 0.05
    #[arg(long, value_name = "ELO0,ELO1[,ALPHA,BETA]", value_parser = sprt, allow_hyphen_values = true)]
    sprt: Option<Sprt>,

    /// What ELO0 and ELO1 measure: logistic Elo, or normalised as in fastchess [default: logistic]
    #[arg(long, value_name = "SCALE", value_parser = scale, requires = "sprt")]
    sprt_scale: Option<EloScale>,

    /// Give the win when both engines have seen a lead of SCORE hundredths for MOVES moves
    #[arg(long, value_name = "SCORE,MOVES", value_parser = |text: &str| numbers::<u32, 2>(text, "600,3"))]
    win: Option<[u32; 2]>,

    /// Draw a game of at least PLIES when both have stayed within SCORE for MOVES moves
    #[arg(long, value_name = "SCORE,MOVES,PLIES", value_parser = |text: &str| numbers::<u32, 3>(text, "10,8,80"))]
    draw: Option<[u32; 3]>,

    /// End a game this many plies after its opening: by its score in Shuqi, else as a draw [default: 1000]
    #[arg(long, value_name = "N", value_parser = between::<u16>(1, 10_000))]
    max_plies: Option<u16>,

    /// Decide games by the endgame tables in this folder
    #[arg(long, value_name = "DIR")]
    table: Option<PathBuf>,

    /// Add each game to this file, and go on from the games of this match that it holds
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Write each game, and then the result, as a line of JSON
    #[arg(long)]
    json: bool,
}

impl Match {
    pub fn run(&self, matches: &ArgMatches, out: &mut Console) -> Result {
        let tournament = self.tournament(matches)?;
        interrupt::watch(TIME_TO_STOP);
        let mut report = Report::new(&tournament, self.json, out);
        let failure = OnceCell::new();
        let standings = tournament.run(
            || interrupt::is_asked() || failure.get().is_some(),
            |event, standings| {
                if let Err(error) = report.tell(event, standings) {
                    failure.get_or_init(|| error);
                }
            },
        )?;
        failure.into_inner().map_or_else(|| report.finish(&standings), Err)?;
        if interrupt::is_asked() {
            warn(&messages::match_interrupted());
            out.note(Status::Interrupted);
        }
        Ok(())
    }

    fn tournament(&self, matches: &ArgMatches) -> Result<Tournament> {
        let (entrants, plies) = (self.entrants.list(matches)?, self.opening_plies.map(usize::from));
        let openings = match &self.openings {
            Some(path) => {
                let plies = plies.unwrap_or(usize::MAX);
                let openings = Openings::read(self.game, path, plies, self.text.encoding)?;
                files::warn_of(path, &openings.notices);
                openings
            }
            None => Openings::random(self.game, plies.unwrap_or(0)),
        };
        let mut tournament = Tournament::new(openings, entrants);
        tournament.is_gauntlet = self.gauntlet;
        tournament.games = self.games.or(self.sprt.map(|_| u32::MAX)).unwrap_or(tournament.games);
        tournament.concurrency = self.concurrency.into();
        tournament.seed = self.seed;
        let streak = |score, moves: u32| Streak { score, moves: moves as usize };
        let table =
            self.table.as_ref().map(|folder| qilu::Table::open(folder, self.game)).transpose()?;
        let rules = &mut tournament.adjudication;
        rules.max_plies = self.max_plies.map_or(rules.max_plies, usize::from);
        rules.win = self.win.map(|[score, moves]| streak(score, moves));
        rules.draw = self.draw.map(|[score, moves, plies]| (streak(score, moves), plies as usize));
        rules.table = table;
        let scale = self.sprt_scale.unwrap_or(EloScale::Logistic);
        tournament.sprt = self.sprt.map(|sprt| sprt.on_scale(scale)).transpose()?;
        tournament.output = self.output.clone();
        Ok(tournament)
    }
}

fn numbers<T: FromStr, const N: usize>(text: &str, example: &str) -> Result<[T; N], Message> {
    let numbers: Option<Vec<T>> =
        text.split([',', '，']).map(|it| it.trim().parse().ok()).collect();
    numbers
        .and_then(|numbers| numbers.try_into().ok())
        .ok_or_else(|| messages::numbers_like(example))
}

fn scale(text: &str) -> Result<EloScale, Message> {
    if text.eq_ignore_ascii_case("normalized") { Ok(EloScale::Normalised) } else { parsed(text) }
}

fn sprt(text: &str) -> Result<Sprt, Message> {
    let usual_rates = |_| numbers(text, "0,5").map(|[elo0, elo1]| [elo0, elo1, 0.05, 0.05]);
    let [elo0, elo1, alpha, beta] = numbers(text, "").or_else(usual_rates)?;
    Sprt::new(elo0, elo1, alpha, beta).map_err(|error| error.to_message())
}
