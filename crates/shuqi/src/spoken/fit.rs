//! Laying spoken legs on the board, as they are or with some words changed.

use alloc::vec::Vec;

use game_core::Named;

use super::{Speech, SpokenLeg, Verb};
use crate::route::Lifted;
use crate::{Digit, Direction, Leg, Piece, Point, Position, Refusal, Route};

/// The most legs that are tried for one move. Only legs without digits or directions branch.
const MOST_TRIES: usize = 2048;

/// The routes that fit what was said. There is at least one.
pub(super) fn exactly(position: &Position, speech: &Speech) -> Result<Vec<Route>, Refusal> {
    if let Some(caller) = position.stopped_by() {
        return Err(Refusal::GameOver { caller });
    }
    let piece = Piece { side: speech.side.unwrap_or(position.turn), digit: speech.piece };
    let from = position.point_of(piece).ok_or(Refusal::NoSuchPiece { piece })?;
    if piece.side != position.turn {
        return Err(Refusal::NotYourPiece { from, piece });
    }
    let mut walk = Walk::new(position, speech, piece);
    walk.extend(from, 0);
    match walk.furthest {
        _ if walk.tries_left == 0 => Err(Refusal::TooVague),
        Some((index, at)) if walk.found.is_empty() => Err(walk.misfit(index, at)),
        _ => Ok(walk.found.into_iter().map(|(route, _)| route).collect()),
    }
}

/// The routes that fit with at most `allowance` words changed, each with that number. Each leg that
/// is tried adds to `work`.
#[cfg(feature = "record")]
pub(crate) fn nearly(
    position: &Position,
    speech: &Speech,
    allowance: u32,
    work: &mut usize,
) -> Vec<(Route, u32)> {
    let mut found = Vec::new();
    let is_turn = speech.side.is_none_or(|side| side == position.turn);
    for (from, piece) in
        position.occupied_points().filter(|(_, piece)| is_turn && piece.side == position.turn)
    {
        if let Some(left) = allowance.checked_sub((piece.digit != speech.piece).into()) {
            let mut walk = Walk::new(position, speech, piece);
            walk.extend(from, left);
            *work += 1 + MOST_TRIES - walk.tries_left;
            found.extend(walk.found.into_iter().map(|(route, left)| (route, allowance - left)));
        }
    }
    found
}

/// Each word of the speech that does not fit the route, and what should stand there.
#[cfg(feature = "record")]
pub(crate) fn changes(speech: &Speech, route: &Route) -> Vec<game_core::Message> {
    use game_core::Argument;

    use super::write::circled;
    use crate::messages;

    let words = |digits: &[Digit]| match digits {
        [] => Argument::from(messages::no_digit()),
        _ => Argument::Text(digits.iter().copied().map(circled).collect()),
    };
    let mut changes = Vec::new();
    if speech.piece != route.piece.digit {
        changes.push(messages::other_piece(circled(route.piece.digit), circled(speech.piece)));
    }
    for (number, (spoken, leg)) in (1_usize..).zip(speech.legs.iter().zip(&route.legs)) {
        if let Some(said) = spoken.direction.filter(|&said| said != leg.direction()) {
            changes.push(messages::other_word(leg.direction().spoken(), said.spoken(), number));
        }
        if !spoken.verb_fits(leg, route.legs.len() == 1) {
            let said =
                spoken.verb.map_or(Argument::from(messages::no_verb()), |verb| verb.word().into());
            changes.push(messages::other_word(Verb::of(route.kind()).word(), said, number));
        }
        if spoken.wrong_digits(leg.digits()) > 0 {
            changes.push(messages::other_word(words(leg.digits()), words(&spoken.digits), number));
        }
        if let Some(said) = spoken.landing.filter(|&said| said != leg.to()) {
            changes.push(messages::other_word(leg.to(), said, number));
        }
    }
    changes
}

impl SpokenLeg {
    fn verb_fits(&self, leg: &Leg, is_only: bool) -> bool {
        let is_step = leg.digits().is_empty();
        match self.verb {
            Some(Verb::Step) => is_step,
            Some(Verb::Hop) => leg.is_hop(),
            Some(Verb::Jump) => !(is_step || is_only && leg.is_hop()),
            None if !is_only || !self.digits.is_empty() || !self.steps.is_empty() => !is_step,
            // A bare direction is a step or a hop.
            None => is_step || leg.is_hop() || self.landing.is_some(),
        }
    }

    /// How many digits must be added, dropped or replaced. Digits that are all left out fit any.
    fn wrong_digits(&self, jumped: &[Digit]) -> u32 {
        let count = |digits: &[Digit], digit| digits.iter().filter(|&&it| it == digit).count();
        let shared = Digit::all().map(|it| count(&self.digits, it).min(count(jumped, it)));
        let wrong = || self.digits.len().max(jumped.len()) - shared.sum::<usize>();
        if self.digits.is_empty() { 0 } else { wrong() as u32 }
    }
}

struct Walk<'a> {
    position: &'a Position,
    speech: &'a Speech,
    piece: Piece,
    board: Lifted,
    legs: Vec<Leg>,
    /// Each with the changes that it leaves unspent.
    found: Vec<(Route, u32)>,
    /// The last spoken leg that was reached, and where it starts.
    furthest: Option<(usize, Point)>,
    tries_left: usize,
}

impl<'a> Walk<'a> {
    fn new(position: &'a Position, speech: &'a Speech, piece: Piece) -> Self {
        let board = Lifted::new(position, piece);
        let (legs, found) = (Vec::new(), Vec::new());
        Self { position, speech, piece, board, legs, found, furthest: None, tries_left: MOST_TRIES }
    }

    fn extend(&mut self, from: Point, allowance: u32) {
        let (index, is_only) = (self.legs.len(), self.speech.legs.len() == 1);
        let Some(spoken) = self.speech.legs.get(index) else {
            let (rules, legs) = (self.position.rules, self.legs.clone());
            return self.found.push((Route { rules, piece: self.piece, legs }, allowance));
        };
        if self.furthest.is_none_or(|(furthest, _)| furthest < index) {
            self.furthest = Some((index, from));
        }
        for &direction in Direction::ALL {
            let is_turned = spoken.direction.is_some_and(|said| said != direction);
            let Some(allowance) = allowance.checked_sub(is_turned.into()) else { continue };
            let fits = |leg: Leg| {
                let changes = spoken.wrong_digits(leg.digits())
                    + u32::from(!spoken.verb_fits(&leg, is_only))
                    + u32::from(spoken.landing.is_some_and(|said| said != leg.to()));
                let left = allowance.checked_sub(changes)?;
                (is_only || !leg.digits().is_empty()).then_some((leg, left))
            };
            for (leg, left) in self.board.legs(from, direction).filter_map(fits).collect::<Vec<_>>()
            {
                let Some(tries_left) = self.tries_left.checked_sub(1) else { return };
                let to = leg.to();
                self.tries_left = tries_left;
                self.legs.push(leg);
                self.extend(to, left);
                self.legs.pop();
            }
        }
    }

    /// Why no leg from this point fits.
    fn misfit(&self, index: usize, from: Point) -> Refusal {
        let (spoken, leg, is_only) =
            (&self.speech.legs[index], index + 1, self.speech.legs.len() == 1);
        let said = spoken.digits.clone();
        if spoken.verb == Some(Verb::Step) && !is_only {
            return Refusal::StepInChain { leg };
        }
        let is_named = |it: &Leg| spoken.direction.is_none_or(|said| said == it.direction());
        let candidates: Vec<_> = self.board.all_legs(from).filter(is_named).collect();
        let over_said = || candidates.iter().filter(|it| spoken.wrong_digits(it.digits()) == 0);
        if let Some((to, fit)) =
            spoken.landing.zip(over_said().find(|it| spoken.verb_fits(it, is_only)))
        {
            return Refusal::WrongLanding { to, landing: fit.to() };
        }
        if let Some(hop) = over_said().find(|it| it.is_hop() && spoken.verb == Some(Verb::Jump)) {
            return Refusal::NoCalculation { digits: hop.digits().to_vec() };
        }
        let Some(direction) = spoken.direction else {
            return Refusal::NoSuchSegment { leg, from, said };
        };
        let Some(next) = from.neighbour(self.piece.side, direction) else {
            return Refusal::OffBoard { leg, from, direction };
        };
        let ahead = self.board.ahead(from, direction);
        let is_bare = spoken.verb.is_none() && said.is_empty() && is_only;
        match self.position.piece_at(next) {
            Some(piece) if is_bare || spoken.verb == Some(Verb::Step) => {
                Refusal::Occupied { to: next, piece }
            }
            _ if spoken.verb == Some(Verb::Hop) && !candidates.iter().any(Leg::is_hop) => {
                Refusal::NoHop { from, direction }
            }
            _ if ahead.is_empty() => Refusal::NothingToJump { leg, from, direction },
            _ if spoken.verb != Some(Verb::Hop)
                && spoken.verb != Some(Verb::Step)
                && ahead.get(..said.len()).is_some_and(|first| spoken.wrong_digits(first) == 0) =>
            {
                Refusal::NoLanding { leg, from, direction }
            }
            _ => Refusal::WrongDigits { leg, from, direction, said, ahead },
        }
    }
}
