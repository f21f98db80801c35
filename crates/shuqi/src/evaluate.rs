//! The way that each piece still has to go.

use alloc::vec::Vec;

use game_core::Position as _;
use search::Evaluate;

use crate::{Digit, Move, Piece, Point, Position, Side, Solitaire};

/// The beams that shorten a solitaire's plan, and those that may be needed to find one at all.
const USUAL_BEAMS: usize = 4;
const MOST_BEAMS: usize = 7;

impl Evaluate for Position {
    /// Several turns of a race.
    const DECISIVE_LEAD: i32 = 600;

    const REPETITION_DRAWS: bool = false;

    fn evaluate(&self) -> i32 {
        standing(self, self.turn()) - standing(self, !self.turn())
    }

    /// A call of stop first, so that a level game that is over is also ended. Then the longest way.
    fn order_score(&self, mv: Move) -> i32 {
        let advance = |point| advance(self.turn(), point);
        100 * i32::from(mv.calls_stop())
            + mv.ends().map_or(0, |(from, to)| advance(to) - advance(from))
    }

    /// Any call of stop wins a solitaire, so a search would settle for the first that it sees.
    fn plan(&self, seed: u64, should_stop: &mut dyn FnMut() -> bool) -> Option<Vec<Move>> {
        let mut search = Solitaire::for_best_score(*self, seed)?;
        for beam in 0..MOST_BEAMS {
            match search.best() {
                None => search.improve(|| false),
                Some(_) if beam >= USUAL_BEAMS || should_stop() => break,
                Some(_) => search.improve(&mut *should_stop),
            };
        }
        let mut line = search.best()?.to_vec();
        if self.pieces(Side::Red).len() == 10 {
            let last = line.pop().and_then(Move::ends);
            line.push(last.map_or(Move::Stop, |(from, to)| Move::Piece { from, to, stop: true }));
        }
        Some(line)
    }
}

/// The row, counted from the side's own apex.
fn advance(side: Side, point: Point) -> i32 {
    point.seen_by(side).row().into()
}

fn distance(from: Point, to: Point) -> i32 {
    Point::BOARD.distance(from.index() as u8, to.index() as u8).unwrap_or(0) as i32
}

fn standing(position: &Position, side: Side) -> i32 {
    let piece = |digit: Digit| {
        let point = position.point_of(Piece { side, digit })?;
        let goal = Point::in_camp(!side, position.rules().best_number(digit));
        let (rows_left, way) = (14 - advance(side, point), distance(point, goal));
        // The deep points must fill first, and a piece left behind has nothing to jump over.
        let outside = if point.camp() == Some(!side) { 0 } else { 30 };
        Some(-12 * rows_left - rows_left * rows_left / 2 - 10 * way - outside)
    };
    Digit::all().filter_map(piece).sum::<i32>() + position.score(side) as i32 / 4
}
