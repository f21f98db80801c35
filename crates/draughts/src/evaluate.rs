//! Material, and men that advance.

use search::Evaluate;

use crate::{Color, Goal, Move, MoveList, Position, Square, prelude::*};

impl Evaluate for Position {
    /// Two and a half men.
    const DECISIVE_LEAD: i32 = 250;

    fn evaluate(&self) -> i32 {
        let (us, them) = (self.turn(), !self.turn());
        let lead = standing(self, us) - standing(self, them);
        // A lead counts for more as the board empties, so the leader trades.
        let pieces = (self.pieces(us) | self.pieces(them)).len() as i32;
        let lead = lead + 4 * lead / (pieces + 4);
        match self.row().goal {
            // Pieces are given away fastest at the end, by the side that has kept the choice.
            Goal::FirstWithoutMove => lead / 4 + 10 * self.count_moves() as i32,
            _ => lead,
        }
    }

    fn order_score(&self, mv: Move) -> i32 {
        // Most moves take nothing, and counting 128 bits is dear.
        let taken = if mv.is_capture() { mv.captured().len() } else { 0 };
        taken as i32 + i32::from(self.crowns(mv))
    }

    fn forcing_moves(&self) -> MoveList {
        self.captures()
    }

    fn is_forced(&self) -> bool {
        self.must_capture()
    }
}

fn standing(position: &Position, color: Color) -> i32 {
    let (board, kings_fly) = (position.geometry(), position.row().movement.kings.fly());
    let (last_file, last_rank) = (board.width() - 1, board.height() - 1);
    let man = |square: Square| {
        let (file, rank) = (square.file(), square.rank());
        let advance = if color == Color::White { rank } else { last_rank - rank };
        // Men at home keep the enemy from crowning.
        let progress = if advance == 0 { 8 } else { 2 * advance };
        100 + i32::from(progress + file.min(last_file - file))
    };
    // A king of short steps must walk up to its prey.
    let king = |king: Square| {
        let gap =
            |prey: Square| king.file().abs_diff(prey.file()).max(king.rank().abs_diff(prey.rank()));
        let is_hunting = position.pieces(color).len() > position.pieces(!color).len();
        let nearest = || board.squares(position.pieces(!color)).map(gap).min().unwrap_or(0);
        match (kings_fly, is_hunting) {
            (true, _) => 300,
            (false, true) => 160 - 3 * i32::from(nearest()),
            (false, false) => 150,
        }
    };
    let men: i32 = board.squares(position.men(color)).map(man).sum();
    men + board.squares(position.kings(color)).map(king).sum::<i32>()
}
