//! The variants, and the reasons for which a game ends.

mod builtin;
mod movement;
mod priority;
mod reason;
mod row;

use core::fmt;

pub(crate) use builtin::ROWS;
pub use builtin::{CustomRules, Rules};
use game_core::{Named, SyntaxError, text};
pub use movement::{Kings, Lifting, Movement};
pub(crate) use priority::{CaptureScore, Rank};
pub use priority::{Criterion, Priority};
pub use reason::Reason;
pub use row::{Goal, Row, RowError};

use crate::{Board, Label, Square, geometry::Layout};

impl Rules {
    /// The variant that a row of your own defines. For a row made at run time, use `Box::leak`.
    pub fn new(row: &'static Row) -> Result<Self, RowError> {
        let Row { board, movement, rows_of_men, empty_back_rows, .. } = *row;
        let is_diagonal = !board.is_full() && !movement.captures_eight_ways;
        if let Ok(builtin) = Self::from_name(row.name) {
            if builtin.row() == row { Ok(builtin) } else { Err(RowError::NameTaken) }
        } else if rows_of_men == 0
            || rows_of_men.saturating_add(empty_back_rows) > board.height() / 2
        {
            Err(RowError::MenDoNotFit)
        } else if movement.captures_eight_ways && board.layout() != Layout::Dark {
            Err(RowError::EightWaysUnfit)
        } else if movement.crowns_in_passing && !is_diagonal {
            Err(RowError::CrowningUnfit)
        } else if !matches!(row.capture_sign, 'x' | ':' | '-') {
            Err(RowError::UnknownSign)
        } else {
            Ok(Self::of(row))
        }
    }

    /// Lets a variant of your own be found by its name for the rest of this process, so that its
    /// records are recognised, and `serde` stores its games in readable formats.
    #[cfg(feature = "std")]
    pub fn register(self) {
        register().push(self);
    }

    /// The board that the variant is played on.
    #[inline]
    pub const fn board(self) -> Board {
        self.row().board
    }

    /// A square under the name that this variant's players use.
    pub const fn label(self, square: Square) -> Label {
        Label { square, names: self.row().names }
    }

    /// The square that has this number in the variant, counting from 1.
    pub const fn square(self, number: u8) -> Option<Square> {
        self.row().names.numbered(self.board(), number)
    }

    /// Reads a square by this variant's number for it, or by file and rank.
    pub fn read_square(self, text: &str) -> Result<Square, SyntaxError> {
        self.row().names.read(self.board(), &text::tidy("square", text)?)
    }
}

#[cfg(feature = "std")]
fn register() -> std::sync::MutexGuard<'static, alloc::vec::Vec<Rules>> {
    static ALL: std::sync::Mutex<alloc::vec::Vec<Rules>> =
        std::sync::Mutex::new(alloc::vec::Vec::new());
    ALL.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

game_core::names!(Rules);
