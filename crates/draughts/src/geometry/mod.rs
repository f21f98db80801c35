//! How boards lie in bitboards, and what is known of each.

mod bits;
mod layout;
mod lines;
mod set64x4;

pub use bits::{Bits, Bitwise};
use boardgeom::Set128;
use game_core::Color;
pub use layout::Layout;
pub use lines::*;
pub use set64x4::Set64x4;

/// The sets of squares that the rules name on one board.
#[derive(Clone, Copy)]
pub struct Masks {
    pub squares: Set128,
    /// The squares off the edge, where alone a piece can be taken along a diagonal.
    pub interior: Set128,
    /// The squares where one can be taken in any variant that fits the board.
    pub jumpable: Set128,
    /// The diagonals that end in a corner. A square board has one.
    pub long_diagonal: Set128,
    /// By side.
    pub crowning_row: [Set128; 2],
    pub row_before_crowning: [Set128; 2],
}

impl Masks {
    pub const EMPTY: Self = Self {
        squares: Set128::EMPTY,
        interior: Set128::EMPTY,
        jumpable: Set128::EMPTY,
        long_diagonal: Set128::EMPTY,
        crowning_row: [Set128::EMPTY; 2],
        row_before_crowning: [Set128::EMPTY; 2],
    };

    pub const fn new(layout: Layout, width: u8, height: u8, is_mirrored: bool) -> Self {
        let (mut masks, mut place) = (Self::EMPTY, 0);
        while place < width * height {
            let (file, rank) = (place % width, place / width);
            place += 1;
            let Some(bit) = layout.bit(file, height - 1 - rank + is_mirrored as u8) else {
                continue;
            };
            // The files to the right, and the ranks above.
            let (right, above) = (width - 1 - file, height - 1 - rank);
            let (has_files, has_ranks) = (file > 0 && right > 0, rank > 0 && above > 0);
            let is_jumpable = match layout {
                Layout::Dark => {
                    has_files && has_ranks || file > 1 && right > 1 || rank > 1 && above > 1
                }
                Layout::WideDark => has_files && has_ranks,
                Layout::Full => has_files || has_ranks,
            };
            let is_long = if is_mirrored {
                right == rank || file == above
            } else {
                file == rank || right == above
            };
            masks.squares.0 |= 1 << bit;
            masks.interior.0 |= ((has_files && has_ranks) as u128) << bit;
            masks.jumpable.0 |= (is_jumpable as u128) << bit;
            masks.long_diagonal.0 |= (is_long as u128) << bit;
            masks.crowning_row[0].0 |= ((above == 0) as u128) << bit;
            masks.crowning_row[1].0 |= ((rank == 0) as u128) << bit;
            masks.row_before_crowning[0].0 |= ((above == 1) as u128) << bit;
            masks.row_before_crowning[1].0 |= ((rank == 1) as u128) << bit;
        }
        masks
    }

    /// Whether a man of `side` that makes this move ends it as a king.
    #[inline(always)]
    pub fn crowns<Set: Bits>(
        &self,
        side: Color,
        in_passing: bool,
        (from, to, captured): (u8, u8, Set),
    ) -> bool {
        let last_row = Set::narrow(self.crowning_row[side as usize]);
        if !in_passing {
            return last_row.contains(to);
        }
        // A man touches the last row exactly when it takes a piece on the row before. One that was
        // set up on the last row takes the first such piece on its way out.
        let passed = captured & Set::narrow(self.row_before_crowning[side as usize]);
        let touches = if last_row.contains(from) { passed.has_many() } else { passed.any() };
        last_row.contains(to) | touches
    }
}
