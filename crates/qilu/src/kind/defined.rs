//! Variants of draughts that are defined at run time, and found again by their names.

use std::{
    boxed::Box,
    string::String,
    sync::{Mutex, MutexGuard, PoisonError},
    vec::Vec,
};

use draughts::{Board, Criterion, Draw, Goal, Kings, Lifting, Names, Priority, Row, Rules};
use game_core::{Named, SyntaxError};

use crate::{Error, GameKind, messages};

/// A variant of draughts as plain data: the changes to a variant that exists. Each field is that of
/// [`Row`] or its [`Movement`](draughts::Movement), with the values named in kebab case.
///
/// ```
/// let mut small = qilu::DraughtsVariant::default();
/// small.name = "small".into();
/// (small.width, small.height, small.rows_of_men) = (Some(6), Some(6), Some(2));
/// small.draws = Some(vec!["threefold".into(), "king-moves 10".into()]);
/// small.define()?;
/// assert_eq!(qilu::AnyGame::new("small".parse()?).pieces().len(), 12);
/// # Ok::<(), qilu::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields, rename_all = "camelCase"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct DraughtsVariant {
    /// Up to 40 small letters, digits and hyphens.
    pub name: String,
    /// The built-in variant that the rest is taken from. By default it is `international`.
    pub base: Option<String>,
    /// `dark`, `mirrored` or `full`.
    pub board: Option<String>,
    /// The number of files.
    pub width: Option<u8>,
    /// The number of ranks.
    pub height: Option<u8>,
    /// The rows that each side's men fill at the start.
    pub rows_of_men: Option<u8>,
    /// The rows that are left empty behind them.
    pub empty_back_rows: Option<u8>,
    /// `white` or `black`.
    pub first_to_move: Option<String>,
    /// Whether men capture backwards.
    pub men_capture_backwards: Option<bool>,
    /// Whether men capture kings.
    pub men_capture_kings: Option<bool>,
    /// Whether captures also run along files and ranks, as in Frisian.
    pub captures_eight_ways: Option<bool>,
    /// Whether a man is crowned in the middle of a capture, as in Russian.
    pub crowns_in_passing: Option<bool>,
    /// `step`, `fly`, `fly-and-halt` or `fly-and-halt-behind-king`.
    pub kings: Option<String>,
    /// When captured pieces leave: `at-end`, `at-once` or `at-once-without-turning-back`.
    pub lifting: Option<String>,
    /// Which capture must be made, by `most-pieces`, `greatest-value`, `by-king`, `most-kings` and
    /// `kings-earliest` in any order. With none, the choice is free.
    pub priority: Option<Vec<String>>,
    /// `last-to-move`, `first-without-move` or `first-king`.
    pub goal: Option<String>,
    /// How many quiet moves running one king may make while its side has a man. 0 is no limit.
    pub longest_king_run: Option<u8>,
    /// Each draw with its numbers, as in `threefold`, `king-moves 25` or `unchanged-material 4 5 30`.
    pub draws: Option<Vec<String>>,
    /// Whether a draw waits for a claim.
    pub draws_are_claimed: Option<bool>,
    /// How squares are named: `files-and-ranks`, `from-top-left` or `from-bottom-right`.
    pub names: Option<String>,
}

static DEFINED: Mutex<Vec<(DraughtsVariant, GameKind)>> = Mutex::new(Vec::new());

fn defined() -> MutexGuard<'static, Vec<(DraughtsVariant, GameKind)>> {
    DEFINED.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn kinds() -> Vec<GameKind> {
    defined().iter().map(|(_, kind)| *kind).collect()
}

impl DraughtsVariant {
    /// Makes the variant known by its name for the rest of this process. The same definition may be
    /// given again. Another under a name that is in use is refused as `name-taken`.
    pub fn define(&self) -> Result<GameKind, Error> {
        let is_fit = |it: u8| it.is_ascii_lowercase() || it.is_ascii_digit() || it == b'-';
        if !(1..=40).contains(&self.name.len()) || !self.name.bytes().all(is_fit) {
            Err(SyntaxError::expecting("name", &self.name, messages::a_variant_name()))?;
        }
        let mut defined = defined();
        let known = defined.iter().find(|(known, _)| known.name == self.name);
        if let Some((_, kind)) = known.filter(|(known, _)| known == self) {
            return Ok(*kind);
        }
        if known.is_some() || GameKind::find(&self.name, GameKind::all()).is_ok() {
            return Err(Error::refused("name-taken", messages::name_in_use(&self.name)));
        }
        let rules = Rules::new(Box::leak(Box::new(self.row()?))).map_err(Error::caused_by)?;
        rules.register();
        let kind = rules.into();
        defined.push((self.clone(), kind));
        Ok(kind)
    }

    /// The definition that made a kind, if one did.
    pub fn of(kind: GameKind) -> Option<Self> {
        defined().iter().find(|(_, known)| *known == kind).map(|(variant, _)| variant.clone())
    }

    fn row(&self) -> Result<Row, Error> {
        let base = self.base.as_deref().map_or(Ok(Rules::default()), str::parse)?;
        // A stored definition must stand alone.
        if !Rules::ALL.contains(&base) {
            let names = Vec::from_iter(Rules::ALL.iter().map(|rules| rules.name()));
            Err(SyntaxError::not_among("game", base.name(), &names))?;
        }
        let mut row = *base.row();
        row.board = self.board(row.board)?;
        set(&mut row.rows_of_men, self.rows_of_men);
        set(&mut row.empty_back_rows, self.empty_back_rows);
        set(&mut row.first_to_move, self.first_to_move.as_deref().map(str::parse).transpose()?);
        set(&mut row.longest_king_run, self.longest_king_run.map(|it| (it > 0).then_some(it)));
        set(&mut row.draws_are_claimed, self.draws_are_claimed);
        set(&mut row.goal, choose(&self.goal, GOALS)?);
        set(&mut row.names, choose(&self.names, NAMES)?);

        let movement = &mut row.movement;
        set(&mut movement.men_capture_backwards, self.men_capture_backwards);
        set(&mut movement.men_capture_kings, self.men_capture_kings);
        set(&mut movement.captures_eight_ways, self.captures_eight_ways);
        set(&mut movement.crowns_in_passing, self.crowns_in_passing);
        set(&mut movement.kings, choose(&self.kings, KINGS)?);
        set(&mut movement.lifting, choose(&self.lifting, LIFTINGS)?);
        if let Some(names) = &self.priority {
            let criteria: Result<Vec<_>, _> = names.iter().map(|it| find(it, CRITERIA)).collect();
            movement.priority = Priority::new(criteria?.leak());
        }
        if let Some(draws) = &self.draws {
            row.draws = draws.iter().map(|it| read_draw(it)).collect::<Result<Vec<_>, _>>()?.leak();
        }
        row.name = self.name.clone().leak();
        Ok(row)
    }

    fn board(&self, base: Board) -> Result<Board, Error> {
        let shape = if base.is_full() { 2 } else { usize::from(base.is_mirrored()) };
        let make = choose(&self.board, BOARDS)?.unwrap_or(BOARDS[shape].1);
        let width = self.width.unwrap_or(base.width());
        let height = self.height.unwrap_or(base.height());
        let unfit = || Error::refused("no-such-board", messages::no_such_board(width, height));
        make(width, height).ok_or_else(unfit)
    }
}

type Choices<T> = &'static [(&'static str, T)];

const BOARDS: Choices<fn(u8, u8) -> Option<Board>> =
    &[("dark", Board::dark), ("mirrored", Board::mirrored), ("full", Board::full)];
const GOALS: Choices<Goal> = &[
    ("last-to-move", Goal::LastToMove),
    ("first-without-move", Goal::FirstWithoutMove),
    ("first-king", Goal::FirstKing),
];
const NAMES: Choices<Names> = &[
    ("files-and-ranks", Names::FilesAndRanks),
    ("from-top-left", Names::FromTopLeft),
    ("from-bottom-right", Names::FromBottomRight),
];
const KINGS: Choices<Kings> = &[
    ("step", Kings::Step),
    ("fly", Kings::Fly),
    ("fly-and-halt", Kings::FlyAndHalt),
    ("fly-and-halt-behind-king", Kings::FlyAndHaltBehindKing),
];
const LIFTINGS: Choices<Lifting> = &[
    ("at-end", Lifting::AtEnd),
    ("at-once", Lifting::AtOnce),
    ("at-once-without-turning-back", Lifting::AtOnceWithoutTurningBack),
];
const CRITERIA: Choices<Criterion> = &[
    ("most-pieces", Criterion::MostPieces),
    ("greatest-value", Criterion::GreatestValue),
    ("by-king", Criterion::ByKing),
    ("most-kings", Criterion::MostKings),
    ("kings-earliest", Criterion::KingsEarliest),
];
/// Each `N` stands for a number.
const DRAWS: Choices<fn(&[u8]) -> Draw> = &[
    ("threefold", |_| Draw::Threefold),
    ("fourfold", |_| Draw::Fourfold),
    ("one-piece-each", |_| Draw::OnePieceEach),
    ("king-moves N", |n| Draw::KingMoves(n[0])),
    ("small-ending N", |n| Draw::SmallEnding(n[0])),
    ("small-ending-or-two-each N", |n| Draw::SmallEndingOrTwoEach(n[0])),
    ("long-diagonal N", |n| Draw::LongDiagonal(n[0])),
    ("long-diagonal-alone N", |n| Draw::LongDiagonalAlone(n[0])),
    ("three-against-king N", |n| Draw::ThreeAgainstKing(n[0])),
    ("three-kings-on-long-diagonal N", |n| Draw::ThreeKingsOnLongDiagonal(n[0])),
    ("kings-against-king N N N", |n| Draw::KingsAgainstKing {
        fewest: n[0],
        most: n[1],
        moves: n[2],
    }),
    ("unchanged-material N N N", |n| Draw::UnchangedMaterial {
        fewest: n[0],
        most: n[1],
        moves: n[2],
    }),
];

fn read_draw(text: &str) -> Result<Draw, SyntaxError> {
    let (name, rest) = text.split_once(' ').unwrap_or((text, ""));
    let numbers: Option<Vec<u8>> = rest.split_whitespace().map(|it| it.parse().ok()).collect();
    let read = |it: Vec<u8>| {
        find(&[name, &" N".repeat(it.len())].concat(), DRAWS).ok().map(|make| make(&it))
    };
    numbers.and_then(read).ok_or_else(|| not_among(text, DRAWS))
}

fn set<T>(field: &mut T, value: Option<T>) {
    value.into_iter().for_each(|value| *field = value);
}

fn choose<T: Copy>(name: &Option<String>, all: Choices<T>) -> Result<Option<T>, SyntaxError> {
    name.as_deref().map(|name| find(name, all)).transpose()
}

fn find<T: Copy>(name: &str, all: Choices<T>) -> Result<T, SyntaxError> {
    all.iter().find(|it| it.0 == name).map(|it| it.1).ok_or_else(|| not_among(name, all))
}

fn not_among<T>(name: &str, all: Choices<T>) -> SyntaxError {
    SyntaxError::not_among("rules", name, &Vec::from_iter(all.iter().map(|it| it.0)))
}
