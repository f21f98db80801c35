//! The way that each piece still has to go.

use game_core::Position as _;
use shuqi::{Digit, Move, Piece, Point, Position, Rules, Side};

use crate::Evaluate;

impl Evaluate for Position {
    const REPETITION_DRAWS: bool = false;

    fn evaluate(&self) -> i32 {
        standing(self, self.turn()) - standing(self, !self.turn())
    }

    /// A call of stop first, so that a level game that is over is also ended. Then the longest way.
    fn promise(&self, mv: Move) -> i32 {
        let advance = |point| advance(self.turn(), point);
        100 * i32::from(mv.calls_stop())
            + mv.ends().map_or(0, |(from, to)| advance(to) - advance(from))
    }
}

/// The row, counted from the side's own apex.
fn advance(side: Side, point: Point) -> i32 {
    i32::from(if side == Side::Red { point.row() } else { 14 - point.row() })
}

fn distance(from: Point, to: Point) -> i32 {
    Point::BOARD.distance(from.index() as u8, to.index() as u8).unwrap_or(0) as i32
}

fn standing(position: &Position, side: Side) -> i32 {
    let piece = |digit: Digit| {
        let point = position.point_of(Piece { side, digit })?;
        let goal = Point::in_camp(!side, best_number(position.rules(), digit));
        let (rows_left, way) = (14 - advance(side, point), distance(point, goal));
        // The deep points must fill first, and a piece left behind has nothing to jump over.
        let outside = if point.camp() == Some(!side) { 0 } else { 30 };
        Some(-12 * rows_left - rows_left * rows_left / 2 - 10 * way - outside)
    };
    Digit::all().filter_map(piece).sum::<i32>() + position.score(side) as i32 / 4
}

/// The number of the point on which a piece belongs for the best score.
fn best_number(rules: Rules, digit: Digit) -> Digit {
    let opposite = Digit::new(9 - digit.get()).filter(|_| rules == Rules::Grade1);
    opposite.unwrap_or(digit)
}
