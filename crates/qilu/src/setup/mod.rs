//! A position that is being edited, of a game that is chosen at run time.

mod editable;
mod erased;
mod fields;

use alloc::{boxed::Box, string::String, vec::Vec};
use core::fmt;

use game_core::{Message, Placed};

use self::erased::{Draft, ErasedSetup};
use crate::{AnyGame, Error, GameKind, kind::list::with_own_game};

/// Pieces that are set out in any way, as in a board editor. It lists its [faults](Self::faults),
/// and `Display` writes it as a position's text whatever they are.
///
/// ```
/// use qilu::AnySetup;
///
/// let mut setup = AnySetup::empty("chess".parse()?)?;
/// setup.put("e1", "white", "king")?;
/// assert_eq!(setup.faults()[0].code, "missing-king");
/// setup.put("e8", "black", "king")?;
/// setup.put("h1", "white", "rook")?;
/// setup.set_castling("K")?;
/// assert_eq!(setup.to_string(), "4k3/8/8/8/8/8/8/4K2R w K - 0 1");
/// assert!(setup.to_game(false)?.is_legal("O-O"));
/// # Ok::<(), qilu::Error>(())
/// ```
#[derive(Debug)]
pub struct AnySetup(Box<dyn ErasedSetup>);

/// One thing that makes a set-up impossible.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SetupFault {
    /// The stable code, such as `missing-king`.
    pub code: &'static str,
    /// What is wrong, with the points or the side as its arguments.
    pub message: Message,
    /// Whether a lenient game can start in spite of it.
    pub is_waivable: bool,
}

impl AnyGame {
    /// The present position, to be edited. A game of your own is refused as `not-editable`.
    pub fn setup(&self) -> Result<AnySetup, Error> {
        with_own_game!(self, game: P => AnySetup(Box::new(Draft::of(&game.restart_position()))))
    }
}

impl AnySetup {
    /// The usual start.
    pub fn new(kind: GameKind) -> Result<Self, Error> {
        AnyGame::new(kind).setup()
    }

    /// An empty board.
    pub fn empty(kind: GameKind) -> Result<Self, Error> {
        let mut setup = Self::new(kind)?;
        setup.clear();
        Ok(setup)
    }

    /// Reads a position's text. Only one that cannot be read is refused.
    pub fn read(kind: GameKind, text: &str) -> Result<Self, Error> {
        let mut setup = Self::new(kind)?;
        setup.set_position(text)?;
        Ok(setup)
    }

    /// The names of all the points: from a1 along the ranks, and in draughts by their numbers.
    pub fn points(&self) -> Vec<String> {
        (0..self.point_count()).map(|index| self.point(index)).collect()
    }

    /// Every piece on the board, with its point.
    pub fn pieces(&self) -> Vec<Placed> {
        (0..self.point_count()).filter_map(|index| self.placed(index)).collect()
    }

    /// The piece on a point.
    pub fn piece_at(&self, point: &str) -> Result<Option<Placed>, Error> {
        Ok(self.placed(self.index_of(point)?))
    }

    /// Puts a piece on a point, in place of any other.
    pub fn put(&mut self, point: &str, side: &str, kind: &str) -> Result<(), Error> {
        self.set(self.index_of(point)?, side, kind)
    }

    /// Empties a point, and gives what stood there.
    pub fn remove(&mut self, point: &str) -> Result<Option<Placed>, Error> {
        let index = self.index_of(point)?;
        let piece = self.placed(index);
        self.unset(index);
        Ok(piece)
    }

    fn placed(&self, index: usize) -> Option<Placed> {
        let [side, kind] = self.get(index)?.map(String::from);
        Some(Placed { point: self.point(index), side, kind })
    }
}

impl Clone for AnySetup {
    fn clone(&self) -> Self {
        self.duplicate()
    }
}

impl fmt::Display for AnySetup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.position())
    }
}
