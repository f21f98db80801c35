//! The board as data.

use alloc::vec::Vec;

use game_core::{Message, MoveEffects, Placed, PlacedPiece, SyntaxError, Tabletop};

use crate::{Digit, Move, Piece, Point, Position, Refusal, Route, Rules, Setup, Side, messages};

fn placed((point, Piece { side, digit }): (Point, Piece)) -> PlacedPiece<Position> {
    Placed { point, side, kind: digit }
}

impl Position {
    /// What a legal move does on the board by one of its routes. A pass has none.
    pub fn effects_along(&self, route: Option<&Route>) -> MoveEffects<Self> {
        let mut effects = MoveEffects::<Self>::default();
        let Some(route) = route else { return effects };
        effects.push_moved(placed((route.legs[0].from(), route.piece)), route.points().skip(1));
        let jumped = route.jumped();
        let is_jumped = |(point, _): &(Point, Piece)| jumped.contains(point.0);
        effects.jumped.extend(self.occupied_points().filter(is_jumped).map(placed));
        effects
    }
}

impl Tabletop for Position {
    type Point = Point;
    type Kind = Digit;

    fn placed_pieces(&self) -> Vec<PlacedPiece<Self>> {
        self.occupied_points().map(placed).collect()
    }

    fn read_point(&self, name: &str) -> Result<Point, SyntaxError> {
        name.parse()
    }

    /// The course's `(line.point)` as the mover counts, or the number of a point in a camp.
    fn local_name(&self, point: Point) -> Option<Message> {
        match point.line_and_place(self.turn) {
            Some((line, place)) => Some(messages::line_and_place(line, place)),
            None => Some(messages::camp_point(point.camp()?, point.number()?)),
        }
    }

    /// By a route with the fewest legs.
    fn effects(&self, mv: Move) -> MoveEffects<Self> {
        self.effects_along(self.routes(mv, usize::MAX).next().as_ref())
    }

    fn clicks(&self, mv: Move) -> Vec<Vec<Point>> {
        mv.ends().map(|(from, to)| [from, to].into()).into_iter().collect()
    }

    fn attempt(&self, clicks: &[Point]) -> Result<Option<Move>, Refusal> {
        Ok(match *clicks {
            [from] if !self.pieces(self.turn).contains(from.0) => Some(Move::new(from, from)),
            [from, to] => Some(Move::new(from, to)),
            _ => None,
        })
    }

    fn choice(&self, mv: Move) -> Message {
        if mv.calls_stop() { messages::move_and_stop() } else { messages::move_only() }
    }

    fn side_scores(&self) -> Option<[u32; 2]> {
        Some([Side::Red, Side::Green].map(|side| self.score(side)))
    }

    fn highest_score(&self) -> Option<u32> {
        Some(self.rules.best_score())
    }

    fn is_played_alone(&self) -> bool {
        self.is_solitaire()
    }

    /// The players draw lots for the first move.
    fn started_by(rules: Rules, side: Side) -> Option<Self> {
        let mut setup = Setup::default();
        setup.turn = side;
        setup.validate(rules).ok()
    }
}
