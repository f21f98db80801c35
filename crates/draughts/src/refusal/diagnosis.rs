//! Finding the rule that an illegal move breaks.
//!
//! Each function here is asked only about something that is known to be illegal.

use boardgeom::Set128;
use game_core::{Color, Notation, Position as _};

use crate::route::walk::{End, Interest, Via, Walk};
use crate::{Criterion, Kings, Lifting, Move, Movement, Position, Refusal, Route, Square};

/// The routes that are tried. In a crowded position the best of these stands for all.
const MOST_ROUTES: u32 = 100_000;

/// What a player's jumps were, as far as is known.
struct Attempt<'a> {
    from: Square,
    via: Via<'a>,
    targets: Set128,
    fits: &'a dyn Fn(&Route) -> bool,
}

impl Position {
    #[cold]
    pub(crate) fn refuse_move(&self, mv: Move) -> Refusal {
        let fits = &|route: &Route| route.to_move() == mv;
        let attempt = Attempt { from: mv.from(), via: Via::ANY, targets: mv.captured(), fits };
        self.refuse(&attempt, mv.to(), !mv.is_capture())
    }

    /// For a move given by its ends and some of the landing squares between them.
    #[cold]
    pub(crate) fn refuse_path(&self, from: Square, via: &[Square], to: Square) -> Refusal {
        let fits = &|route: &Route| route.to() == to;
        let attempt = Attempt { from, via: Via::Passing(via), targets: Set128::FULL, fits };
        self.refuse(&attempt, to, via.is_empty())
    }

    /// For the first hops of a move, which need not be finished.
    #[cold]
    pub(crate) fn refuse_hops(&self, from: Square, landings: &[Square]) -> Refusal {
        let attempt =
            Attempt { from, via: Via::Starting(landings), targets: Set128::FULL, fits: &|_| true };
        self.refuse(&attempt, landings.last().copied().unwrap_or(from), landings.len() == 1)
    }

    /// For a piece that has no legal move.
    #[cold]
    pub(crate) fn refuse_piece(&self, from: Square) -> Refusal {
        let attempt = Attempt { from, via: Via::ANY, targets: Set128::FULL, fits: &|_| true };
        self.refuse_origin(from, from)
            .or_else(|| self.refuse_jumps(&attempt))
            .or_else(|| self.require_capture())
            .unwrap_or(Refusal::Immobile { square: self.label(from) })
    }

    fn refuse(&self, attempt: &Attempt<'_>, to: Square, may_be_step: bool) -> Refusal {
        let (from, label) = (attempt.from, |square| self.label(square));
        let is_occupied = to != from && !self.empty().contains(to.index());
        // A piece that is lifted on the way leaves its square free.
        let may_be_freed = self.row().movement.lifting != Lifting::AtEnd;
        self.refuse_origin(from, to)
            .or_else(|| (!is_occupied || may_be_freed).then(|| self.refuse_jumps(attempt))?)
            .or_else(|| is_occupied.then(|| Refusal::Occupied { square: label(to) }))
            .or_else(|| self.refuse_by_exception(attempt))
            .or_else(|| may_be_step.then(|| self.refuse_step(from, to))?)
            .unwrap_or_else(|| Refusal::NoSuchCapture { from: label(from), to: label(to) })
    }

    fn refuse_origin(&self, from: Square, to: Square) -> Option<Refusal> {
        let square = self.label(from);
        if from.board() != self.geometry() || to.board() != self.geometry() {
            Some(Refusal::WrongBoard)
        } else if self.is_won_by_crowning() {
            Some(Refusal::AlreadyCrowned)
        } else if self.sets().enemy.contains(from.index()) {
            Some(Refusal::OpponentsPiece { square, turn: self.turn })
        } else if !self.sets().own.contains(from.index()) {
            Some(Refusal::NoPiece { square })
        } else {
            None
        }
    }

    /// The most nearly legal route that fits, if pieces move like this.
    fn best_fit(&self, attempt: &Attempt<'_>, movement: &Movement) -> Option<(End, Route)> {
        let Attempt { from, via, targets, fits } = *attempt;
        let (mut best, mut best_merit, mut tried) = (None, None, 0);
        Walk { movement, from, via, targets, goal: None }.run(self, &mut |route, end| {
            let merit = Some((end, movement.priority.rank(self.score(route)), route.hops().len()));
            if merit > best_merit && fits(route) {
                (best, best_merit) = (Some((end, route.clone())), merit);
            }
            tried += 1;
            if tried < MOST_ROUTES { Interest::Unwanted } else { Interest::Stop }
        });
        best
    }

    /// The refusal of a series of jumps that is possible in itself.
    fn refuse_jumps(&self, attempt: &Attempt<'_>) -> Option<Refusal> {
        let movement = &self.row().movement;
        let (end, tried) = self.best_fit(attempt, movement)?;
        let (legal, taken) = (self.legal_moves(), tried.to_move().captured());
        let square = self.label(tried.to());
        let goes_on = |mv: &&Move| mv.from() == tried.from() && taken.is_subset(mv.captured());
        match (end, legal.iter().find(goes_on)) {
            (End::Unfinished, Some(&capture)) => {
                Some(Refusal::UnfinishedCapture { square, capture, text: self.write_move(capture) })
            }
            (End::TooFar, Some(_)) => Some(Refusal::LandsTooFar { square }),
            _ => {
                let capture = *legal.first()?;
                let best = self.score(&self.route_via(capture, Via::ANY)?);
                let text = self.write_move(capture);
                Some(match movement.priority.deciding(best, self.score(&tried))? {
                    Criterion::MostPieces => {
                        Refusal::LongerCapture { taken: taken.len(), capture, text }
                    }
                    by => Refusal::Outranked { by, capture, text },
                })
            }
        }
    }

    /// The refusal of jumps that most variants would allow.
    fn refuse_by_exception(&self, attempt: &Attempt<'_>) -> Option<Refusal> {
        let (actual, label) = (self.row().movement, |square| self.label(square));
        let fit = |has_exception: bool, usual: Movement| {
            has_exception.then(|| self.best_fit(attempt, &usual))?.map(|(_, route)| route)
        };
        let halts = actual.kings == Kings::FlyAndHalt;
        let never_turns = actual.lifting == Lifting::AtOnceWithoutTurningBack;
        if fit(!actual.men_capture_kings, Movement { men_capture_kings: true, ..actual }).is_some()
        {
            Some(Refusal::ManCapturesKing { square: label(attempt.from) })
        } else if fit(never_turns, Movement { lifting: Lifting::AtOnce, ..actual }).is_some() {
            Some(Refusal::TurnsBack { square: label(attempt.from) })
        } else {
            let route = fit(halts, Movement { kings: Kings::Fly, ..actual })?;
            let overshoots = |hop: &&crate::Hop| {
                let gap = hop.captured.and_then(|victim| victim.between(hop.landing));
                gap.is_some_and(|gap| gap.count() > 0)
            };
            Some(Refusal::LandsTooFar {
                square: label(route.hops().iter().find(overshoots)?.landing),
            })
        }
    }

    /// The refusal of a move along one line.
    fn refuse_step(&self, from: Square, to: Square) -> Option<Refusal> {
        let (label, is_full) = (|square| self.label(square), self.geometry().is_full());
        let (files, ranks) = from.way_to(to);
        let is_straight = files == 0 || ranks == 0;
        let Some(between) = from.between(to).filter(|_| is_straight == is_full) else {
            // Where ranks and files serve captures too, the fault is in what stands on the way.
            let is_piece = |square: &Square| self.piece_at(*square).is_some();
            let on_the_way = from.between(to).and_then(|mut squares| squares.rfind(is_piece));
            if let Some(last) = on_the_way.filter(|_| self.row().movement.captures_eight_ways) {
                return self.is_king(from).then(|| Refusal::PathBlocked { square: label(last) });
            }
            let (from, to) = (label(from), label(to));
            let refusal = match is_full {
                true => Refusal::NotStraight { from, to },
                false => Refusal::NotDiagonal { from, to },
            };
            return (!self.must_capture()).then_some(refusal);
        };
        let between: Set128 = between.map(Square::index).collect();
        let (is_king, square) = (self.is_king(from), label(from));
        if !is_king && ranks.signum() == if self.turn == Color::White { -1 } else { 1 } {
            let is_jump = between.len() == 1 && between.is_subset(self.sets().enemy);
            return Some(match is_jump {
                true => Refusal::ManCapturesBackwards { square },
                false => Refusal::ManMovesBackwards { square },
            });
        }
        if between.any() && !(is_king && self.row().movement.kings.fly()) {
            return Some(Refusal::TooFar { square });
        }
        let in_the_way = |set| self.geometry().squares(between & set).next();
        match in_the_way(self.sets().own).or(in_the_way(self.sets().enemy)) {
            Some(blocker) => Some(Refusal::PathBlocked { square: label(blocker) }),
            None => self.require_capture(),
        }
    }

    pub(crate) fn require_capture(&self) -> Option<Refusal> {
        let capture = *self.captures().first()?;
        Some(Refusal::CaptureRequired { capture, text: self.write_move(capture) })
    }
}
