//! The arguments that several commands share.

use std::{
    ffi::OsStr,
    num::NonZero,
    path::{Path, PathBuf},
    str::FromStr,
    time::Duration,
};

use clap::{
    Arg, Args, Command,
    builder::{PossibleValue, PossibleValuesParser, TypedValueParser},
};
use qilu::{
    AnyGame, Computer, GameKind, Language, Message, Table,
    expr_solver::Level,
    game_core::{Argument, Coded},
    record::Encoding,
    records::{self, ReadOptions},
    search::{Analysis, MAX_DEPTH, SearchLimits},
    shuqi::{self, Lesson},
};

use crate::{
    failure::{Failure, Result, warn},
    messages,
};

/// How long the computer thinks.
#[derive(Debug, Args)]
pub struct ThinkingArgs {
    /// Search this many plies deep
    #[arg(long, short, value_name = "N", value_parser = depth_from(1))]
    depth: Option<u8>,

    /// Search for this long [default: 1, unless --depth is given]
    #[arg(long, short, value_name = "S", value_parser = seconds)]
    seconds: Option<Duration>,

    #[command(flatten)]
    pub computer: ComputerArgs,
}

/// Who the computer is.
#[derive(Debug, Args)]
pub struct ComputerArgs {
    /// Chooses among equally good moves
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Play the endings in this folder perfectly: those from `table build`, or Syzygy's in chess
    #[arg(long, value_name = "DIR")]
    table: Option<PathBuf>,
}

impl ComputerArgs {
    pub fn at(&self, game: &AnyGame) -> Result<Computer> {
        let mut computer = Computer::new(self.seed);
        let Some(folder) = &self.table else { return Ok(computer) };
        let table = Table::open(folder, game.kind())?;
        if !table.covers(game) {
            warn(&messages::beyond_table());
        }
        computer.set_table(table);
        Ok(computer)
    }
}

impl ThinkingArgs {
    /// Only a damaged table fails.
    pub fn search(
        &self,
        computer: &mut Computer,
        game: &AnyGame,
        lines: usize,
    ) -> Result<Option<Analysis<Vec<String>>>> {
        if self.seconds.is_none() {
            // Nobody waits on a clock, so solving an ending need not come out of the search's time.
            Table::small(game, || false)?;
        }
        let limits = SearchLimits::new(self.depth.map(u64::from), None, self.seconds);
        let found =
            computer.analyse(game, &[], limits.to_limits()?.with_lines(lines), || false, |_| {});
        Ok(found.map_err(|it| it.to_message())?)
    }
}

/// What is known about files of records.
#[derive(Debug, Args)]
pub struct RecordArgs {
    /// The game, and the rules of a record that names none [default: told by the moves]
    #[arg(long, short, value_parser = GameName)]
    game: Option<GameKind>,

    /// The start of a record that sets up none, or `solo` for the Shuqi solitaire
    #[arg(long, short, value_name = "TEXT", allow_hyphen_values = true)]
    position: Option<String>,

    /// Mend what the later moves settle (an ambiguous capture, a misprinted route), and go on
    #[arg(long)]
    repair: bool,

    /// Only warn of an impossible set-up, a broken tag or a gap in the move numbers
    #[arg(long)]
    lenient: bool,

    /// The language of the pieces' letters in chess [default: told by the moves]
    #[arg(long, value_name = "LANGUAGE", value_parser = letters(), ignore_case = true)]
    letters: Option<&'static str>,

    #[command(flatten)]
    text: EncodingArgs,
}

/// How a file's bytes are text.
#[derive(Clone, Copy, Debug, Args)]
pub struct EncodingArgs {
    /// The file's encoding, by any standard label such as gbk or windows-1250 [default: guessed]
    #[arg(long, value_name = "LABEL", value_parser = parsed::<Encoding>)]
    pub encoding: Option<Encoding>,
}

impl RecordArgs {
    pub fn settings(&self, path: &Path) -> Result<records::Settings> {
        let options = ReadOptions {
            game: self.game.map(|kind| kind.name().into()),
            position: self.position.clone(),
            encoding: self.text.encoding.map(|encoding| encoding.to_string()),
            letters: self.letters.map(String::from),
            repair: self.repair,
            lenient: self.lenient,
        };
        let mut settings = options.settings()?;
        settings.extension = path.extension().and_then(OsStr::to_str).map(String::from);
        Ok(settings)
    }
}

impl From<records::OpenError> for Failure {
    fn from(error: records::OpenError) -> Self {
        match error {
            records::OpenError::Position(error) => Self::from(error).at("--position"),
            records::OpenError::Unrecognised => {
                Self::Unreadable(messages::name_the_game(error.to_message()))
            }
            _ => Self::Unreadable(error.to_message()),
        }
    }
}

/// Reads a game's name as the library does, and lists the names in help and completions.
#[derive(Clone)]
pub struct GameName;

impl TypedValueParser for GameName {
    type Value = GameKind;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<GameKind, clap::Error> {
        parsed::<GameKind>.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(GameKind::all().map(|kind| PossibleValue::new(kind.name()))))
    }
}

pub fn letters() -> impl TypedValueParser<Value = &'static str> {
    PossibleValuesParser::new(records::letters())
        .map(|name| records::letters().find(|it| it.eq_ignore_ascii_case(&name)).unwrap_or("en"))
}

/// A parser of the whole numbers in a range.
pub fn between<T>(least: T, most: T) -> impl Fn(&str) -> Result<T, Message> + Clone
where
    T: Copy + PartialOrd + FromStr + Into<Argument>,
{
    move |text| {
        let number = text.parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| messages::number_between(least, most))
    }
}

pub fn threads() -> impl TypedValueParser<Value = u16> {
    between(0, 1024)
}

pub fn depth_from(least: u8) -> impl TypedValueParser<Value = u8> {
    between(least, MAX_DEPTH)
}

pub fn seconds(text: &str) -> Result<Duration, Message> {
    let time =
        text.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or_else(messages::seconds)
}

pub fn language(tag: &str) -> Result<Language, Message> {
    Language::from_locale(tag).ok_or_else(messages::language)
}

pub fn shuqi_level(text: &str) -> Result<shuqi::Rules, Message> {
    let rules = text.parse::<Level>().ok().and_then(shuqi::Rules::from_level);
    rules.or_else(|| text.parse().ok()).ok_or_else(messages::shuqi_levels)
}

pub fn lesson(name: &str) -> Result<&'static Lesson, Message> {
    Lesson::named(name)
        .ok_or_else(|| messages::lessons(Argument::list(Lesson::ALL.iter().map(Lesson::name))))
}

/// Reads a value as the library does, keeping its error as a message to translate.
pub fn parsed<T: FromStr<Err: Coded>>(text: &str) -> Result<T, Message> {
    text.parse().map_err(|error: T::Err| error.to_message())
}

/// A bare port is one of loopback.
pub fn address(text: &str) -> String {
    let on_loopback = |port: u16| format!("{}:{port}", arbiter::DXP_ADDRESS.ip());
    text.trim().parse().map_or_else(|_| text.trim().into(), on_loopback)
}

pub fn pair(text: &str) -> Result<(String, String), Message> {
    let (name, value) = text.split_once('=').ok_or_else(messages::name_and_value)?;
    Ok((name.trim().into(), value.trim().into()))
}

pub fn positive<T: TryFrom<u64>>(text: &str) -> Result<T, Message> {
    let number = text.trim().parse::<NonZero<u64>>().ok();
    number.and_then(|number| number.get().try_into().ok()).ok_or_else(messages::positive_number)
}
