//! Probing a table.

use std::{
    cmp::Reverse,
    path::{Path, PathBuf},
};

use chaigou::{BoardSize, Move, Position, Rules, Side, prelude::*};

use crate::file::{Layer, file_name};
use crate::{Error, MAX_VILLAGERS, Totals, Value, index::index_of, messages, placement::WIDTH};

/// What the table says of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Probe {
    /// The result under best play.
    pub value: Value,
    /// A move that keeps the value: the winner's quickest, or the loser's slowest. A winner who
    /// always plays it ends the game. A finished game has none.
    pub best_move: Option<Move>,
}

/// A built table. It holds its files open, and reads only the blocks that a probe needs.
///
/// ```
/// use chaigou::{Position, Side};
/// use chaigou_table::Table;
///
/// # let folder = tempfile::tempdir()?;
/// chaigou_table::build(&folder, 2, |_| {})?;
/// let table = Table::open(&folder)?;
/// assert_eq!(table.villagers(), 2);
/// assert_eq!(table.value(&"v3v/5/5/5/1jjj1 j".parse()?)?.winner(), Some(Side::Jackals));
/// assert!(table.value(&Position::default()).is_err()); // The start has fifteen villagers.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Table {
    folder: PathBuf,
    /// For 1 villager and up.
    layers: Vec<Option<Layer>>,
}

impl Table {
    /// Opens the table in `folder`, and checks the header and the length of each of its files.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self, Error> {
        let folder = folder.as_ref().to_path_buf();
        let layers = (1..=MAX_VILLAGERS).map(|villagers| Layer::open(&folder, villagers));
        let layers: Vec<_> = layers.collect::<Result<_, _>>()?;
        if layers.iter().all(Option::is_none) {
            return Err(Error::NoTable { folder });
        }
        Ok(Self { folder, layers })
    }

    /// The number of villagers up to which no file is missing.
    pub fn villagers(&self) -> u8 {
        self.layers.iter().take_while(|layer| layer.is_some()).count() as u8
    }

    /// Whether the table holds this position, and all that can follow from it.
    pub fn covers(&self, position: &Position) -> bool {
        ensure_solved(position).is_ok()
            && position.pieces(Side::Villagers).len() <= self.villagers().into()
    }

    /// How many positions with that many villagers each side wins.
    pub fn totals(&self, villagers: u8) -> Result<Totals, Error> {
        Ok(self.layer(villagers)?.totals)
    }

    /// The value of a position and a best move.
    ///
    /// ```
    /// # use chaigou::{Position, Side, prelude::*};
    /// # let folder = tempfile::tempdir()?;
    /// # chaigou_table::build(&folder, 1, |_| {})?;
    /// let table = chaigou_table::Table::open(&folder)?;
    /// let mut position: Position = "2v2/5/5/5/1jjj1 j".parse()?;
    /// while let Some(mv) = table.probe(&position)?.best_move {
    ///     position.play(mv)?;
    /// }
    /// assert_eq!(position.outcome().unwrap().winner, Some(Side::Jackals));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn probe(&self, position: &Position) -> Result<Probe, Error> {
        let value = self.value(position)?;
        match self.moves(position)?.first() {
            Some(&(_, best)) if best != value => {
                let layer = self.layer(position.pieces(Side::Villagers).len() as u8)?;
                Err(Error::damaged(&layer.path, messages::contradiction()))
            }
            best => Ok(Probe { value, best_move: best.map(|&(mv, _)| mv) }),
        }
    }

    /// The value of a position.
    pub fn value(&self, position: &Position) -> Result<Value, Error> {
        ensure_solved(position)?;
        if let Some(winner) = position.outcome().and_then(|outcome| outcome.winner) {
            return Ok(Value::Win { winner, distance: 0 });
        }
        // Only the villagers' turns are stored, and the jackals look one move ahead.
        if position.turn() == Side::Jackals {
            return Ok(self.moves(position)?[0].1);
        }
        let [jackals, villagers] = [Side::Jackals, Side::Villagers].map(|side| {
            let points = position.geometry().points(position.pieces(side));
            points.map(|point| point.rank() * WIDTH + point.file()).collect::<boardgeom::Set32>()
        });
        let byte = self.layer(villagers.len() as u8)?.byte(index_of(jackals, villagers))?;
        Ok(Value::from_byte(byte))
    }

    /// Every legal move, the best first, with the value that the position has if it is played.
    ///
    /// ```
    /// # use chaigou::Side;
    /// # use chaigou_table::{Table, Value};
    /// # let folder = tempfile::tempdir()?;
    /// # chaigou_table::build(&folder, 2, |_| {})?;
    /// let table = Table::open(&folder)?;
    /// let moves = table.moves(&"4v/5/2v2/5/1jjj1 j".parse()?)?;
    /// assert_eq!(moves[0], ("c1xc3".parse()?, Value::Win { winner: Side::Jackals, distance: 0 }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(&self, position: &Position) -> Result<Vec<(Move, Value)>, Error> {
        ensure_solved(position)?;
        let mover = position.turn();
        let mut children = Vec::new();
        position.for_each_child(|mv, &child| children.push((mv, child)));
        let with_value = |(mv, child): (Move, Position)| {
            let mut value = self.value(&child)?;
            if let Value::Win { distance, .. } = &mut value {
                *distance = if mv.is_capture() {
                    0
                } else {
                    *distance + u8::from(mover == Side::Villagers)
                };
            }
            Ok((mv, value))
        };
        let mut moves: Vec<_> =
            children.into_iter().map(with_value).collect::<Result<_, Error>>()?;
        moves.sort_by_key(|&(mv, value)| {
            let merit = match value {
                Value::Win { winner, distance } if winner == mover => 1000 - i32::from(distance),
                Value::Win { distance, .. } => i32::from(distance) - 1000,
                Value::Draw => 0,
            };
            (Reverse(merit), !mv.is_capture(), mv)
        });
        Ok(moves)
    }

    fn layer(&self, villagers: u8) -> Result<&Layer, Error> {
        let place = self.layers.get(usize::from(villagers).wrapping_sub(1));
        place.ok_or(Error::VillagerCount { villagers })?.as_ref().ok_or_else(|| {
            Error::MissingLayer { path: self.folder.join(file_name(villagers)), villagers }
        })
    }
}

fn ensure_solved(position: &Position) -> Result<(), Error> {
    let needs = if position.geometry() != BoardSize::Five {
        messages::small_board()
    } else if position.rules() != Rules::Revised {
        messages::revised_rules()
    } else if position.pieces(Side::Jackals).len() != 3 {
        messages::three_jackals()
    } else if position.pieces(Side::Villagers).len() > MAX_VILLAGERS.into() {
        messages::fifteen_villagers()
    } else {
        return Ok(());
    };
    Err(Error::Unsolved { needs })
}
