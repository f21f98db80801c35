//! Planes and actions. Green sees the board turned by 180°.

use game_core::{Observable, Planes, Symmetric};

use crate::{Move, Point, Position, Side, Symmetry, board::WIDTHS};

const OPPONENTS_PIECES: usize = 10;
const POINTS: usize = 20;
const CAMP_NUMBERS: usize = 21;
const SCORES: usize = 22;

const COLUMNS: usize = 14;

/// Each row lies half a point further to the left than the one before, so that the six neighbours
/// of a point are within a square of 3 × 3.
fn cell(point: Point) -> (usize, usize) {
    let (row, place) = (usize::from(point.row()), usize::from(point.place()));
    (row, place + (21 - row - usize::from(WIDTHS[row])) / 2)
}

impl Observable for Position {
    fn plane_shape(&self) -> [usize; 3] {
        [SCORES + 2, WIDTHS.len(), COLUMNS]
    }

    fn write_planes(&self, (): &(), viewer: Side, planes: &mut Planes<'_>) {
        for (point, piece) in self.occupied_points() {
            let first = if piece.side == viewer { 0 } else { OPPONENTS_PIECES };
            planes.set(first + usize::from(piece.digit.get()), cell(point.seen_by(viewer)), 1.0);
        }
        // The empty board looks the same from either side.
        for point in Point::all() {
            planes.set(POINTS, cell(point), 1.0);
            if let Some(number) = point.number() {
                planes.set(CAMP_NUMBERS, cell(point), f32::from(number.get() + 1) / 10.0);
            }
        }
        for (plane, side) in [(SCORES, viewer), (SCORES + 1, !viewer)] {
            planes.fill(plane, self.score(side) as usize, self.rules.best_score() as usize);
        }
    }

    fn action_count(&self) -> usize {
        self.move_index_count()
    }

    fn for_each_action(&self, moves: &[Move], mut visit: impl FnMut(usize, Move)) {
        let view = if self.turn == Side::Red { Symmetry::Identity } else { Symmetry::HalfTurn };
        moves.iter().for_each(|&mv| visit(self.move_index(self.transform_move(mv, view)), mv));
    }
}
