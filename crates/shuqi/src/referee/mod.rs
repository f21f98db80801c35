//! A referee for the course's competition rules.
//!
//! It owns no timer: the caller passes the time with each [`Event`], and gets back the [`Ruling`]s.
//!
//! ```
//! use core::time::Duration;
//! use shuqi::referee::{Event, Offence, Referee, Ruling};
//! use shuqi::{Position, Side};
//!
//! let mut referee = Referee::new(Position::default());
//! referee.handle(Duration::ZERO, Event::Start);
//! let text = "◎右斜进跨⑧⑦①（8－7＋1＝0）";
//! let rulings = referee.handle(Duration::from_secs(9), Event::Move { side: Side::Red, text });
//! assert!(rulings.contains(&Ruling::Penalty { side: Side::Red, offence: Offence::WrongSum }));
//! assert_eq!(referee.penalty_points(Side::Red), 0.5);
//! ```

mod events;
mod points;

use alloc::vec::Vec;
use core::{mem, time::Duration};

use boardgeom::Set128;
use game_core::{
    Clock, Coded, Ending, GameOutcome, MoveError, Outcome, Position as _, TimeControl,
};

pub use self::events::{Event, Limits, Offence, Ruling};
pub use self::points::{BYE_POINTS, match_points};
use crate::spoken::Utterance;
use crate::{Move, Piece, Point, Position, Reason, Refusal, Side};

/// Each offence costs half a point, and three points lose the game.
pub const OFFENCES_TO_LOSE: u32 = 6;

const SIDES: [Side; 2] = [Side::Red, Side::Green];

/// One game of a competition.
#[derive(Clone, Debug)]
pub struct Referee {
    limits: Limits,
    position: Position,
    moves: Vec<Move>,
    now: Duration,
    has_started: bool,
    /// It runs for both sides, and is never pressed.
    round: Clock,
    /// It has only a delay, so that no move saves time for another.
    move_clock: Clock,
    turn: Turn,
    /// What the last move replaced, while it can be taken back.
    before: Option<(Position, Turn)>,
    /// The time within which each absent player must come.
    absences: [Option<Clock>; 2],
    offences: [u32; 2],
    outcome: Option<GameOutcome<Position>>,
    rulings: Vec<Ruling>,
}

/// What lasts until the next move.
#[derive(Clone, Copy, Debug, Default)]
struct Turn {
    is_overdue: bool,
    touched: Option<Point>,
    barred: Set128,
    was_reminded: bool,
}

impl Default for Referee {
    fn default() -> Self {
        Self::new(Position::default())
    }
}

impl Referee {
    /// A referee for a game from `start`, with the course's limits and both players present.
    pub fn new(start: Position) -> Self {
        Self::with_limits(start, Limits::default())
    }

    /// The same with other limits.
    pub fn with_limits(start: Position, limits: Limits) -> Self {
        let per_move = TimeControl::new(Duration::ZERO, Duration::ZERO).with_delay(limits.per_move);
        Self {
            limits,
            position: start,
            moves: Vec::new(),
            now: Duration::ZERO,
            has_started: false,
            round: countdown(limits.round),
            move_clock: Clock::new(per_move),
            turn: Turn::default(),
            before: None,
            absences: [None, None],
            offences: [0; 2],
            outcome: start.outcome().map(by_rules),
            rulings: Vec::new(),
        }
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves that stood.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The outcome, once the game has ended. If both sides forfeit, it has no winner.
    pub fn outcome(&self) -> Option<GameOutcome<Position>> {
        self.outcome
    }

    /// Half a point for each offence.
    pub fn penalty_points(&self, side: Side) -> f32 {
        self.offences[side as usize] as f32 / 2.0
    }

    /// The pieces that may not be moved again in this turn.
    pub fn barred(&self) -> impl Iterator<Item = Piece> {
        self.turn.barred.iter().filter_map(|point| self.position.piece_at(Point(point)))
    }

    /// What is left for this move, as of the last event. `None` unless the game is on.
    pub fn move_time_left(&self) -> Option<Duration> {
        self.is_on().then(|| self.move_clock.delay_left())
    }

    /// What is left of the round, as of the last event. `None` unless the game is on.
    pub fn round_time_left(&self) -> Option<Duration> {
        self.is_on().then(|| self.round.left())
    }

    fn is_on(&self) -> bool {
        self.has_started && self.outcome.is_none()
    }

    /// What is amiss with a typed move that is no offence: it cannot be read, has a wrong character or
    /// a doubled minus, or names no piece of the side to move. Ask before [`Event::Move`], which takes
    /// a text as spoken.
    pub fn slip_in(&self, text: &str) -> Option<MoveError<Refusal>> {
        let is_doubled = ["--", "－－", "减减"].iter().any(|signs| text.contains(signs));
        self.position.read_spoken(text).err().filter(|error| match error {
            _ if is_doubled => true,
            MoveError::Illegal(refusal) => matches!(
                refusal,
                Refusal::WrongCharacter { .. }
                    | Refusal::NoPiece { .. }
                    | Refusal::NoSuchPiece { .. }
                    | Refusal::NotYourPiece { .. }
            ),
            error => matches!(error, MoveError::Malformed(_)),
        })
    }

    /// Rules on whatever fell due up to `now`, and then on the event. Time counts from any fixed
    /// moment, and never runs backwards.
    pub fn handle(&mut self, now: Duration, event: Event<'_>) -> Vec<Ruling> {
        let passed = now.saturating_sub(self.now);
        self.now += passed;
        self.run_clocks(passed);
        let is_on = self.is_on();
        match event {
            Event::Start if !self.has_started => {
                (self.has_started, self.turn) = (true, Turn::default())
            }
            Event::TimeCall if is_on => self.call_time(),
            Event::Absent(side) => {
                self.absences[side as usize].get_or_insert(countdown(self.limits.absence));
            }
            Event::Present(side) => self.absences[side as usize] = None,
            Event::WalkOut(side) | Event::Disqualify(side) if self.outcome.is_none() => {
                self.end(Outcome::win(!side, Ending::Forfeit));
            }
            Event::Touch { side, point } if is_on && side == self.position.turn => {
                let binds = self.movable().contains(point.0);
                self.turn.touched = self.turn.touched.or(binds.then_some(point));
            }
            Event::Move { side, .. } if !is_on => self.penalise(side, Offence::OutsidePlay),
            Event::Move { side, .. } if side != self.position.turn => {
                self.penalise(side, Offence::MisusedRule);
            }
            Event::Move { side, text } => self.judge(side, text),
            Event::RemindToYield => self.turn.was_reminded = true,
            Event::Offence { side, offence } => self.penalise(side, offence),
            Event::Objection { side, offence } => self.uphold(side, offence),
            _ => {}
        }
        mem::take(&mut self.rulings)
    }

    /// They run on after the end, which an objection may undo.
    fn run_clocks(&mut self, time: Duration) {
        if !self.has_started {
            return;
        }
        let in_round = time.min(self.round.left());
        let away = self.absences.each_ref().map(|it| it.as_ref().map(Clock::left));
        let first_forfeit = away.into_iter().flatten().min().filter(|&left| left <= in_round);
        self.absences.iter_mut().flatten().for_each(|clock| clock.run(in_round));
        self.round.run(time);
        self.move_clock.run(time);
        if self.outcome.is_some() {
            return;
        }
        if first_forfeit.is_some() {
            let winner = SIDES.into_iter().find(|&side| away[side as usize] != first_forfeit);
            self.end(Outcome { winner, reason: Ending::Forfeit });
        } else if self.round.left().is_zero() {
            self.call_time();
        } else if self.move_clock.has_flag_fallen() && !self.turn.is_overdue {
            self.turn.is_overdue = true;
            self.rulings.push(Ruling::Overdue(self.position.turn));
        }
    }

    fn call_time(&mut self) {
        self.end(by_rules(Outcome { winner: self.position.leader(), reason: Reason::TimeCall }));
    }

    fn end(&mut self, outcome: GameOutcome<Position>) {
        self.outcome = Some(outcome);
        self.rulings.push(Ruling::Ended(outcome));
    }

    fn penalise(&mut self, side: Side, offence: Offence) {
        let offences = &mut self.offences[side as usize];
        *offences = offences.saturating_add(1);
        self.rulings.push(Ruling::Penalty { side, offence });
        if *offences >= OFFENCES_TO_LOSE && !self.is_final() {
            self.end(Outcome::win(!side, Ending::Adjudication));
        }
    }

    /// An offence after the last move still counts, but nothing undoes a forfeit or a loss on penalties.
    fn is_final(&self) -> bool {
        self.outcome.is_some_and(|outcome| !matches!(outcome.reason, Ending::Rules(_)))
    }

    fn uphold(&mut self, side: Side, offence: Offence) {
        let was_time_called =
            self.outcome.is_some_and(|it| it.reason == Ending::Rules(Reason::TimeCall));
        let goes_back = matches!(offence, Offence::MisusedRule | Offence::WrongSum);
        let origin = if goes_back && !self.is_final() { self.take_back(side) } else { None };
        self.penalise(side, offence);
        let Some(origin) = origin else { return };
        self.bar(origin);
        // The scores may have changed with the move.
        if was_time_called && self.outcome.is_none() {
            self.call_time();
        }
        self.run_clocks(Duration::ZERO);
    }

    /// Undoes the last move, with the end that followed it, if it moved a piece of `side`. Gives the
    /// piece's point.
    fn take_back(&mut self, side: Side) -> Option<Point> {
        let mv = *self.moves.last()?;
        let (origin, _) = mv.ends()?;
        let (position, turn) = self.before.take_if(|(position, _)| position.turn == side)?;
        self.moves.pop();
        (self.position, self.outcome) = (position, None);
        self.turn = Turn { is_overdue: false, ..turn };
        self.move_clock.restart_move();
        self.rulings.push(Ruling::TakenBack(mv));
        Some(origin)
    }

    /// The points of the pieces that have a move and are not barred.
    fn movable(&self) -> Set128 {
        let origins = self.position.legal_moves().into_iter().filter_map(Move::ends);
        origins.fold(Set128::EMPTY, |all, (from, _)| all.with(from.0)) - self.turn.barred
    }

    fn judge(&mut self, side: Side, text: &str) {
        let utterance = match self.position.utterance(text) {
            Ok(utterance) => utterance,
            Err(error) => return self.refuse(error.into(), Offence::Unspoken),
        };
        let origin = match &utterance {
            Utterance::Plain(Move::Pass) if self.movable().is_empty() => {
                return self.play(Move::Pass);
            }
            Utterance::Plain(mv) => mv.ends().map(|(from, _)| from),
            Utterance::Spoken(speech) => {
                self.position.point_of(Piece { side, digit: speech.piece })
            }
        };
        let origin = origin.filter(|from| self.position.pieces(side).contains(from.0));
        if origin.is_some_and(|from| self.turn.barred.contains(from.0)) {
            return self.penalise(side, Offence::MisusedRule);
        }
        if self.turn.touched.is_some_and(|touched| origin != Some(touched)) {
            return self.penalise(side, Offence::TouchMove);
        }
        match self.position.read_spoken(text) {
            Ok(reading) => {
                let is_complete = reading.check_complete().is_ok();
                if !is_complete {
                    self.penalise(side, Offence::Unspoken);
                }
                if self.outcome.is_none() {
                    self.play(reading.to_move());
                }
            }
            Err(error @ MoveError::Illegal(Refusal::MustYield { .. })) => {
                self.rulings.push(Ruling::Refused(error));
                self.turn.touched = None;
                if mem::replace(&mut self.turn.was_reminded, true) {
                    self.penalise(side, Offence::NotYielding);
                }
            }
            Err(MoveError::Illegal(refusal)) => {
                let offence = Offence::of_refusal(refusal.code());
                self.refuse(MoveError::Illegal(refusal), offence);
                if let Some(from) = origin.filter(|_| offence != Offence::Unspoken) {
                    self.bar(from);
                }
            }
            Err(error) => self.refuse(error, Offence::Unspoken),
        }
    }

    fn refuse(&mut self, error: MoveError<Refusal>, offence: Offence) {
        self.rulings.push(Ruling::Refused(error));
        self.penalise(self.position.turn, offence);
    }

    fn bar(&mut self, from: Point) {
        self.turn.touched = None;
        self.turn.barred = self.turn.barred.with(from.0);
        let piece = self.position.piece_at(from).filter(|_| self.outcome.is_none());
        self.rulings.extend(piece.map(Ruling::Barred));
    }

    fn play(&mut self, mv: Move) {
        self.before = Some((self.position, self.turn));
        self.position.play_unchecked(mv);
        self.moves.push(mv);
        self.turn = Turn::default();
        self.move_clock.restart_move();
        self.rulings.push(Ruling::Played(mv));
        self.position.outcome().into_iter().for_each(|outcome| self.end(by_rules(outcome)));
    }
}

fn countdown(time: Duration) -> Clock {
    Clock::new(TimeControl::new(time, Duration::ZERO))
}

fn by_rules(Outcome { winner, reason }: crate::Outcome) -> GameOutcome<Position> {
    Outcome { winner, reason: Ending::Rules(reason) }
}
