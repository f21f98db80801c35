//! Finding the routes of a move.

use alloc::{vec, vec::Vec};

use boardgeom::Set128;

use super::{Leg, Lifted, Route};
use crate::movegen::Values;
use crate::{Move, Piece, Point, Position, Rules};

impl Position {
    /// The routes of a legal move that have at most `most_legs` legs, those with the fewest first.
    ///
    /// A chain could go round for ever, so a route is left out if it lands twice on one point,
    /// unless it became a chain in between. Routes are found as they are asked for, and their
    /// number grows steeply with `most_legs`. An illegal move, a pass and a lone stop have none.
    ///
    /// ```
    /// use shuqi::{Position, prelude::*};
    ///
    /// let mut position: Position = "solo".parse()?;
    /// position.play_text("d4-e8")?;
    /// let route = position.routes("d1-f8".parse()?, 4).next().unwrap();
    /// assert_eq!(route.to_string(), "④右平跨②③，右斜进跨①");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn routes(&self, mv: Move, most_legs: usize) -> impl Iterator<Item = Route> + use<> {
        let ends = mv.ends().filter(|_| self.verify(mv).is_ok());
        let start = |(from, to)| Some(Search::new(self, self.piece_at(from)?, from, to, most_legs));
        ends.and_then(start).into_iter().flatten()
    }
}

/// A route lands on each point at most twice.
const LONGEST: usize = 2 * Point::COUNT;

/// A route so far.
#[derive(Clone, Copy)]
struct Stage {
    at: Point,
    /// The next of this point's jumps to try.
    next: usize,
    values: Values,
    is_chain: bool,
    /// The landings since it became a chain or, before that, since the start.
    landings: Set128,
}

/// A depth-first search for each length in turn.
struct Search {
    rules: Rules,
    piece: Piece,
    origin: Point,
    most_legs: usize,
    /// Steps, hops and spans.
    single: Option<Leg>,
    /// By point, the jumps that leave it, where a route can get there.
    jumps: Vec<Vec<(Leg, Values)>>,
    /// By the number of legs and by point, the values that can be carried from there to the end.
    onward: Vec<[Values; Point::COUNT]>,
    stages: Vec<Stage>,
    legs: Vec<Leg>,
}

impl Search {
    fn new(position: &Position, piece: Piece, origin: Point, end: Point, most_legs: usize) -> Self {
        let (rules, board) = (position.rules, Lifted::new(position, piece));
        let mut jumps = vec![Vec::new(); Point::COUNT];
        let (mut found, mut visited) = (Set128::single(origin.0), Set128::EMPTY);
        while let Some(point) = (found - visited).first() {
            visited = visited.with(point);
            for leg in board.jumps(Point(point)) {
                found = found.with(leg.to().0);
                let values = Values::of(rules, leg.digits());
                jumps[usize::from(point)].push((leg, values));
            }
        }
        let mut arrived = [Values::NONE; Point::COUNT];
        arrived[end.index()] = Values::ALL;
        Self {
            rules,
            piece,
            origin,
            most_legs: most_legs.min(LONGEST),
            single: board.all_legs(origin).find(|leg| leg.to() == end && most_legs > 0),
            jumps,
            onward: vec![arrived],
            stages: Vec::new(),
            legs: Vec::new(),
        }
    }

    fn legal(&self, legs: Vec<Leg>) -> Option<Route> {
        Some(Route { rules: self.rules, piece: self.piece, legs }).filter(|it| it.check().is_ok())
    }

    /// Starts on the routes that have one more leg.
    fn lengthen(&mut self) -> Option<()> {
        let shorter = self.onward.last().filter(|_| self.onward.len() <= self.most_legs)?;
        let longer = core::array::from_fn(|point| {
            let through = |(leg, values): &(Leg, _)| shorter[leg.to().index()] & *values;
            self.jumps[point].iter().map(through).fold(Values::NONE, |all, more| all | more)
        });
        self.onward.push(longer);
        self.stages.push(Stage {
            at: self.origin,
            next: 0,
            values: Values::ALL,
            is_chain: false,
            landings: Set128::EMPTY,
        });
        Some(())
    }
}

impl Iterator for Search {
    type Item = Route;

    fn next(&mut self) -> Option<Route> {
        if let Some(route) = self.single.take().and_then(|leg| self.legal(vec![leg])) {
            return Some(route);
        }
        loop {
            let Some(top) = self.stages.last_mut() else {
                self.lengthen()?;
                continue;
            };
            let stage = *top;
            top.next += 1;
            let Some((leg, values)) = self.jumps[stage.at.index()].get(stage.next) else {
                self.stages.pop();
                self.legs.pop();
                continue;
            };
            let legs_left = self.onward.len() - 1 - self.stages.len();
            let values = stage.values & *values & self.onward[legs_left][leg.to().index()];
            let makes_chain = |first: &Leg| {
                !leg.jumps_same_pieces(first) && leg.digits().len() + first.digits().len() > 2
            };
            let is_chain = stage.is_chain || self.legs.first().is_some_and(makes_chain);
            let landings = if is_chain == stage.is_chain { stage.landings } else { Set128::EMPTY };
            if !values.any() || landings.contains(leg.to().0) {
                continue;
            }
            if legs_left > 0 {
                let landings = landings.with(leg.to().0);
                self.stages.push(Stage { at: leg.to(), next: 0, values, is_chain, landings });
                self.legs.push(leg.clone());
            } else if is_chain
                && let Some(route) = self.legal(self.legs.iter().chain([leg]).cloned().collect())
            {
                return Some(route);
            }
        }
    }
}
