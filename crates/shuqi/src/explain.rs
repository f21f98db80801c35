//! A legal move in words.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use game_core::{Explain, Message, Position as _, Remark};

use crate::refusal::listed;
use crate::{Game, Kind, Move, Position, Reading, messages};

impl Explain for Position {
    fn explain(game: &Game, mv: Move) -> Vec<Remark> {
        let before = game.position();
        remarks(before, mv, before.shortest_reading(mv).as_ref(), before.speak(mv))
    }
}

impl Position {
    /// Explains a legal move by the route and the equations that a player [spoke](Self::spoken_as).
    pub fn explain_reading(&self, reading: &Reading) -> Vec<Remark> {
        remarks(self, reading.mv, Some(reading), reading.to_string())
    }

    /// A legal move by a route with the fewest legs, without equations.
    pub(crate) fn shortest_reading(&self, mv: Move) -> Option<Reading> {
        self.routes(mv, usize::MAX).next().map(|route| Reading::along(mv, route))
    }
}

fn remarks(before: &Position, mv: Move, reading: Option<&Reading>, spoken: String) -> Vec<Remark> {
    let Ok(after) = before.after(mv) else { return Vec::new() };
    let (side, mut facts) = (before.turn, reading.map_or_else(Vec::new, describe));
    facts.extend((mv == Move::Pass).then(|| messages::pass(side)));
    if before.must_yield() && !side.camp().is_subset(after.all_points()) && mv != Move::Stop {
        facts.push(messages::yields(side));
    }
    let (was, now) = (before.score(side), after.score(side));
    facts.extend((was != now).then(|| messages::score(side, was, now)));
    facts.extend(
        after.outcome().map(|end| messages::stop(side, now, after.score(!side), end.to_message())),
    );
    facts.push(messages::spoken(spoken));
    facts.into_iter().map(Remark::from).collect()
}

fn describe(reading: &Reading) -> Vec<Message> {
    let Some(route) = reading.route() else { return Vec::new() };
    let (piece, mv, legs) = (route.piece(), route.to_move(), route.legs());
    let headline = match (route.kind(), reading.value()) {
        (Kind::Chain, Some(value)) => messages::chain(mv, piece, legs.len(), value),
        (Kind::Span, _) => messages::span(mv, piece),
        (Kind::Hop, _) => messages::hop(mv, piece, legs[0].digits()[0]),
        _ => messages::step(mv, piece),
    };
    let legs =
        legs.iter().zip(reading.shown_equations()).zip(1_usize..).map(|((leg, shown), number)| {
            let equation = if leg.digits().len() > 1 { shown } else { String::new() };
            messages::leg(number, leg.from(), leg.to(), listed(leg.digits()), equation)
        });
    let tactics =
        route.tactics().into_iter().map(|tactic| messages::tactic(tactic, tactic.chinese()));
    [headline].into_iter().chain(legs).chain(tactics).collect()
}
