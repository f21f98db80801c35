//! The arguments that several commands share.

use std::{ffi::OsStr, path::Path, time::Duration};

use clap::{
    Arg, Args, Command,
    builder::{PossibleValue, RangedI64ValueParser, TypedValueParser},
};
use qilu::{
    AnyGame, GameKind,
    game_core::text::excerpt,
    record::Encoding,
    records,
    search::{Limits, MAX_DEPTH},
};

use crate::failure::Failure;

/// A game and a position in it.
#[derive(Debug, Args)]
pub struct GameArgs {
    /// The game and its rules (`draughts` is `international`)
    #[arg(value_parser = GameName)]
    pub game: GameKind,

    #[command(flatten)]
    pub position: PositionArgs,
}

/// A position, as a start and moves from it.
#[derive(Clone, Debug, Args)]
pub struct PositionArgs {
    /// The position to start from, or `solo` for the Shuqi solitaire [default: the start]
    #[arg(long, short, value_name = "TEXT", allow_hyphen_values = true)]
    position: Option<String>,

    /// Moves to play first, parted by spaces, in any notation that the game reads
    #[arg(long, short, value_name = "M1 M2 …")]
    moves: Option<String>,

    /// One more move, which may hold spaces; can be repeated
    #[arg(long = "move", value_name = "MOVE")]
    more_moves: Vec<String>,

    /// Accept a position that no game could reach, if moves can be generated from it
    #[arg(long)]
    lenient: bool,
}

impl GameArgs {
    /// The game after its moves.
    pub fn with_history(&self) -> Result<AnyGame, Failure> {
        self.play(|_| {})
    }

    /// The position after the moves, each judged by the rules of its position alone.
    pub fn without_history(&self) -> Result<AnyGame, Failure> {
        self.play(|game| game.forget_history())
    }

    fn play(&self, before_move: impl Fn(&mut AnyGame)) -> Result<AnyGame, Failure> {
        let PositionArgs { position, moves, more_moves, lenient } = &self.position;
        let mut game = match position {
            None => AnyGame::new(self.game),
            Some(text) => AnyGame::from_position_waiving(self.game, text, |_| *lenient)
                .map_err(|error| Failure::from(error).at("--position"))?,
        };
        // In the other games a comma can stand inside a move.
        let commas_part = matches!(game, AnyGame::Chess(_) | AnyGame::Chaigou(_));
        let parts = |it: char| it.is_whitespace() || commas_part && matches!(it, ',' | '，');
        let listed = moves.iter().flat_map(|moves| moves.split(parts));
        let texts = listed.map(bare_move).filter(|text| !["", "e.p.", "ep"].contains(text));
        for (index, text) in texts.chain(more_moves.iter().map(String::as_str)).enumerate() {
            before_move(&mut game);
            let place = || format!("move {} (`{}`)", index + 1, excerpt(text));
            game.play(text).map_err(|error| Failure::from(error).at(place()))?;
        }
        Ok(game)
    }
}

/// A word of a pasted list, without its quotes, its move number and a comma after it.
fn bare_move(word: &str) -> &str {
    let word = word.trim_matches(['"', '\'', '“', '”', '‘', '’', ',', '，', '\u{feff}']);
    let after_number = word.trim_start_matches(|character: char| character.is_ascii_digit());
    let dots = ['.', '…', '．', '、'];
    if after_number.starts_with(dots) { after_number.trim_start_matches(dots) } else { word }
}

/// How long the computer thinks.
#[derive(Debug, Args)]
pub struct ThinkingArgs {
    /// Search this many plies deep
    #[arg(long, short, value_name = "N", value_parser = depth_from(1))]
    depth: Option<u8>,

    /// Search for this long [default: 1, unless --depth is given]
    #[arg(long, short, value_name = "S", value_parser = seconds)]
    seconds: Option<Duration>,

    /// Chooses among equally good moves
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
}

impl ThinkingArgs {
    pub fn limits(&self) -> Limits {
        match (self.depth, self.seconds) {
            (Some(depth), Some(time)) => Limits::depth(depth).with_time(time),
            (Some(depth), None) => Limits::depth(depth),
            (None, time) => Limits::time(time.unwrap_or(Duration::from_secs(1))),
        }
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

    /// utf-8, utf-16le, utf-16be, windows-1252, windows-1251, gb18030 or big5 [default: detected]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

impl RecordArgs {
    pub fn settings(&self, path: &Path) -> records::Settings {
        let mut settings = records::Settings::default();
        settings.kind = self.game;
        settings.extension = path.extension().and_then(OsStr::to_str).map(String::from);
        settings.position = self.position.clone();
        settings.encoding = self.encoding;
        settings.repair = self.repair;
        settings
    }
}

impl From<records::OpenError> for Failure {
    fn from(error: records::OpenError) -> Self {
        match error {
            records::OpenError::Position(error) => Self::from(error).at("--position"),
            records::OpenError::Unrecognised => {
                Self::unreadable(format!("{error}; name the game with --game"))
            }
            _ => Self::unreadable(error),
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
        str::parse::<GameKind>.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(GameKind::all().map(|kind| PossibleValue::new(kind.name()))))
    }
}

pub fn depth_from(least: u8) -> RangedI64ValueParser<u8> {
    RangedI64ValueParser::new().range(i64::from(least)..=i64::from(MAX_DEPTH))
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time =
        text.trim().parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.ok_or("expected a number of seconds, such as 0.5")
}
