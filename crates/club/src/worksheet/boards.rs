//! Positions as they arise in play, and their diagrams.

use qilu::{
    diagram::{Diagram, Trace},
    game_core::Rng,
    prelude::*,
    shuqi::{Move, Point, Position, Route, Rules},
};

/// The rows that a move gains for Red.
pub fn gain(mv: Move) -> i32 {
    mv.ends().map_or(0, |(from, to)| i32::from(to.row()) - i32::from(from.row()))
}

/// In an order of its own, since the generator's may change.
pub fn shuffled_moves(position: &Position, rng: &mut Rng) -> Vec<Move> {
    let mut moves = position.legal_moves().to_vec();
    moves.sort_unstable();
    rng.shuffle(&mut moves);
    moves
}

/// Red is to move, so that the directions are the reader's own.
pub fn played(rules: Rules, rng: &mut Rng) -> Position {
    let mut position = Position::initial(rules);
    for ply in 0..2 * (4 + rng.below(12)) {
        // The best of a few goes forward, and seldom by the longest way.
        let few = shuffled_moves(&position, rng).into_iter().take(4);
        let chosen = few.max_by_key(|&mv| if ply % 2 == 0 { gain(mv) } else { -gain(mv) });
        chosen.into_iter().for_each(|mv| position.play_unchecked(mv));
    }
    position
}

pub fn marked(position: &Position, points: &[Point]) -> Option<Diagram> {
    let mut diagram = Diagram::of(position);
    points.iter().try_for_each(|point| diagram.highlight(&point.to_string())).ok()?;
    Some(diagram)
}

pub fn traced(position: &Position, route: &Route) -> Option<Diagram> {
    let mut diagram = marked(position, &[route.legs()[0].from()])?;
    diagram.trace(&Trace::from(route)).ok()?;
    Some(diagram)
}
