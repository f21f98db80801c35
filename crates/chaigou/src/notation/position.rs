//! The position text: `vvvvv/vvvvv/vvvvv/5/1jjj1 j`.

use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use game_core::{Named, SyntaxError, text};

use crate::{BoardSize, Point, Position, Setup, Side, messages};

const fn letter(side: Side) -> char {
    match side {
        Side::Jackals => 'j',
        Side::Villagers => 'v',
    }
}

fn read_letter(text: char) -> Option<Side> {
    Side::ALL.iter().copied().find(|&side| letter(side) == text.to_ascii_lowercase())
}

/// Writes the ranks from the top, joined by `/`, and then the side to move.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Setup::from(self).fmt(f)
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = self.geometry;
        for rank in (0..board.width()).rev() {
            let points = board.points(board.layout().row(rank as i8));
            let pieces: Vec<_> = points.map(|point| self.get(point)).collect();
            for run in pieces.chunk_by(|left, right| left.is_none() && right.is_none()) {
                match run[0] {
                    Some(side) => f.write_char(letter(side))?,
                    None => write!(f, "{}", run.len())?,
                }
            }
            f.write_char(if rank == 0 { ' ' } else { '/' })?;
        }
        f.write_char(letter(self.turn))
    }
}

/// Reads the text without validating the position.
impl FromStr for Setup {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        read(&text::tidy("position", text)?)
    }
}

fn read(text: &str) -> Result<Setup, SyntaxError> {
    let mut ranks: Vec<_> = text.split('/').map(str::trim).collect();
    let board = BoardSize::from_width(ranks.len())
        .ok_or_else(|| SyntaxError::expecting("board", text, messages::ranks()))?;
    ranks.reverse();
    let turn;
    (ranks[0], turn) = ranks[0].split_once(' ').unwrap_or((ranks[0], ""));

    let mut setup = Setup { geometry: board, ..Setup::empty() };
    for (rank, text) in (0..).zip(ranks) {
        read_rank(&mut setup, rank, text).ok_or_else(|| {
            let expected = messages::whole_rank(board.width(), rank + 1);
            SyntaxError::in_field(messages::rank(), text, expected)
        })?;
    }
    let by_letter = turn.trim().parse().ok().and_then(read_letter);
    setup.turn = by_letter
        .or_else(|| Side::from_name(turn).ok())
        .ok_or_else(|| SyntaxError::expecting("side to move", turn, messages::a_side()))?;
    Ok(setup)
}

fn read_rank(setup: &mut Setup, rank: u8, text: &str) -> Option<()> {
    let mut file = 0u8;
    for character in text.chars() {
        if let Some(run) = character.to_digit(10).filter(|&run| run > 0) {
            file = file.checked_add(run as u8)?;
        } else {
            setup.pieces.push((Point::from_coords(file, rank)?, read_letter(character)?));
            file += 1;
        }
    }
    (file == setup.geometry.width()).then_some(())
}
