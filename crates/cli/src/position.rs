//! The position that a command works on: from a start or a record, and moves after it.

use std::{
    io::Read,
    path::{Path, PathBuf},
};

use clap::Args;
use qilu::{
    AnyGame, AnyTree, GameKind, GameOptions,
    game_core::{Coded, text::excerpt},
    record::{Fault, NodeId},
    records,
    shuqi::Lesson,
};

use crate::{
    arguments::{EncodingArgs, GameName, lesson},
    failure::{Failure, Result, warn},
    files::{self, Input},
    messages,
};

/// A game and a position in it.
#[derive(Debug, Args)]
pub struct GameArgs {
    /// The game and its rules (`draughts` is `international`)
    #[arg(value_parser = GameName)]
    pub game: GameKind,

    #[command(flatten)]
    pub position: PositionArgs,
}

/// A position, as a start or a record, and moves from it.
#[derive(Clone, Debug, Args)]
pub struct PositionArgs {
    /// The position to start from, or `solo` for the Shuqi solitaire [default: the start]
    #[arg(long, short, value_name = "TEXT", allow_hyphen_values = true)]
    position: Option<String>,

    /// Take the position, with its history, from a record; `-` is standard input
    #[arg(long, value_name = "FILE", group = "line")]
    pub record: Option<PathBuf>,

    /// Take it from one of the Shuqi course's lessons, which `qilu lessons` lists
    #[arg(long, value_name = "NAME", group = "line", conflicts_with = "position", value_parser = lesson)]
    lesson: Option<&'static Lesson>,

    /// The side that starts a game of Shuqi: red or green
    #[arg(long, value_name = "SIDE", conflicts_with_all = ["position", "record", "lesson"])]
    first: Option<String>,

    /// Which game of the record, from 0 [default: 0]
    #[arg(long, value_name = "N", requires = "record")]
    index: Option<usize>,

    /// The position after this many of its plies [default: all]
    #[arg(long, value_name = "N", requires = "line")]
    ply: Option<usize>,

    /// Moves to play first, parted by spaces, in any notation that the game reads
    #[arg(long, short, value_name = "M1 M2 …")]
    moves: Option<String>,

    /// One more move, which may hold spaces; can be repeated
    #[arg(long = "move", value_name = "MOVE")]
    more_moves: Vec<String>,

    /// Accept a position that no game could reach, if moves can be generated from it
    #[arg(long)]
    lenient: bool,

    #[command(flatten)]
    pub text: EncodingArgs,
}

/// A node of an annotated game, and the game there.
pub struct Cursor {
    pub tree: AnyTree,
    pub node: NodeId,
    pub game: AnyGame,
    /// Whether the tree has all of the record that it came from.
    pub is_whole: bool,
}

impl Cursor {
    pub fn at(tree: AnyTree, node: NodeId) -> Self {
        Self { game: tree.game(node), tree, node, is_whole: true }
    }

    pub fn after(game: AnyGame) -> Self {
        let tree = AnyTree::from(&game);
        Self { node: tree.end(), tree, game, is_whole: true }
    }

    pub fn play(&mut self, text: &str) -> Result<(), qilu::Error> {
        self.game.play(text)?;
        self.node = self.tree.play(self.node, text)?;
        // On a board for teaching, a side without pieces passes, so that the lesson goes on.
        let is_stalemate = self.game.outcome().is_some_and(|it| it.reason == "stalemate");
        if is_stalemate && self.game.pieces().iter().all(|it| it.side != self.game.turn()) {
            self.node = self.tree.play(self.node, "--")?;
            self.game = self.tree.game(self.node);
        }
        Ok(())
    }

    /// Forgets a resignation or the like, so that the position can be studied.
    pub fn reopened(mut self) -> Result<Self, qilu::Error> {
        self.tree.set_ending(self.node, None)?;
        Ok(Self { game: self.tree.game(self.node), ..self })
    }

    /// A move in plain form as the record has it here, with its player's route and equations.
    pub fn as_recorded<'a>(&'a self, text: &'a str) -> &'a str {
        let is_it = |&&child: &&NodeId| self.tree.plain_move(child).is_some_and(|it| it == text);
        let recorded = self.tree.children(self.node).iter().find(is_it);
        // A false equation in the record is no fault of the move.
        let recorded = recorded.map(|&child| self.tree.text(child));
        recorded.filter(|recorded| self.game.explain(recorded).is_ok()).unwrap_or(text)
    }
}

impl GameArgs {
    /// The game after its moves, ended as its record says.
    pub fn cursor(&self) -> Result<Cursor> {
        let (mut cursor, moves) = (self.start()?, self.moves()?);
        if !moves.is_empty() {
            cursor = cursor.reopened()?;
        }
        for (index, text) in moves.iter().enumerate() {
            cursor.play(text).map_err(|error| refusal(error, index, text))?;
        }
        Ok(cursor)
    }

    /// The game after its moves, open for more unless the rules end it.
    pub fn with_history(&self) -> Result<AnyGame> {
        Ok(self.cursor()?.reopened()?.game)
    }

    /// The position after the moves, each judged by the rules of its position alone.
    pub fn without_history(&self) -> Result<AnyGame> {
        let mut game = self.start()?.game;
        for (index, text) in self.moves()?.iter().enumerate() {
            game.forget_history();
            game.play(text).map_err(|error| refusal(error, index, text))?;
        }
        Ok(game)
    }

    fn start(&self) -> Result<Cursor> {
        let PositionArgs { position, record, lesson, first, lenient, .. } = &self.position;
        if let Some(lesson) = lesson {
            return self.open_lesson(lesson);
        }
        if let Some(side) = first {
            let game = club::started_by(self.game, side);
            return Ok(Cursor::after(game.map_err(|error| Failure::from(error).at("--first"))?));
        }
        if let Some(path) = record {
            let cursor = Input::open(path).and_then(|(input, _)| self.read_record(path, input));
            return cursor.map_err(|failure| failure.at(files::name(path)));
        }
        let options =
            GameOptions { position: position.clone(), lenient: *lenient, ..GameOptions::default() };
        let game = AnyGame::with_options(self.game, &options);
        let game = game.map_err(|error| Failure::from(error).at("--position"))?;
        let waived = position.as_ref().and_then(|it| AnyGame::from_position(self.game, it).err());
        waived.iter().for_each(|it| warn(&messages::waived(it.to_message()).at("--position")));
        if game.kind() != self.game {
            warn(&messages::other_rules(game.kind().title()).at("--position"));
        }
        Ok(Cursor::after(game))
    }

    /// A lesson brings its own level.
    fn open_lesson(&self, lesson: &Lesson) -> Result<Cursor> {
        let tree = AnyTree::from(lesson.to_tree());
        if tree.kind().family() != self.game.family() {
            return Err(messages::other_game(tree.kind().title()).at("--lesson").into());
        }
        let plies = tree.ply(tree.end());
        let ply = self.position.ply.unwrap_or(plies);
        let node = tree.at_ply(ply).ok_or_else(|| messages::no_such_ply(plies, ply))?;
        Ok(Cursor::at(tree, node))
    }

    fn moves(&self) -> Result<Vec<String>> {
        let listed = self.position.moves.as_ref().map(|list| self.game.split_moves(list));
        let listed = listed.transpose().map_err(|fault| fault.cause().clone().at("--moves"))?;
        let mut moves = listed.unwrap_or_default();
        moves.extend_from_slice(&self.position.more_moves);
        Ok(moves)
    }

    /// A fault in the record is only a warning, if it leaves the position that is asked for.
    pub fn read_record(&self, path: &Path, input: impl Read) -> Result<Cursor> {
        let PositionArgs { position, index, ply, lenient, .. } = &self.position;
        let (mut settings, index) = (records::Settings::default(), index.unwrap_or_default());
        (settings.kind, settings.position) = (Some(self.game), position.clone());
        (settings.encoding, settings.lenient) = (self.position.text.encoding, *lenient);
        let found = files::games(path, input, &settings, Some(index))?.next();
        let record =
            found.ok_or_else(|| messages::no_such_index(index))?.1.map_err(Failure::input)?;
        let (tree, report) = record.salvage();
        let is_whole = report.is_whole && record.record().faults.is_empty();
        let wanted = ply.or(is_whole.then_some(report.plies));
        let found = tree.zip(wanted).and_then(|(tree, ply)| Some((tree.at_ply(ply)?, tree)));
        match (found, report.faults.last()) {
            (Some((node, tree)), _) => {
                files::warn_of_reading(path, &report);
                report.faults.iter().for_each(|it| warn(&it.to_message().at(files::name(path))));
                let is_whole =
                    report.faults.is_empty() && !report.notices.iter().any(Fault::loses_text);
                Ok(Cursor { is_whole, ..Cursor::at(tree, node) })
            }
            (None, Some(fault)) if report.plies == 0 && fault.is_unreadable() => {
                Err(fault.to_message().into())
            }
            (None, Some(fault)) if !is_whole || report.game.is_none() => {
                Err(Failure::Refused(fault.to_message()))
            }
            (None, _) => Err(messages::no_such_ply(report.plies, ply.unwrap_or(0)).into()),
        }
    }
}

fn refusal(error: qilu::Error, index: usize, text: &str) -> Failure {
    Failure::from(error).at(messages::listed_move(index + 1, excerpt(text)))
}
