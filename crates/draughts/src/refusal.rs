//! Why a move is illegal.

use alloc::string::String;

use game_core::{Coded, Color, Message, Notation, Position as _};

use crate::geometry::forwards;
use crate::{Label, Move, Position, Route, Square, say};

/// The rule that a move breaks.
///
/// ```
/// use draughts::{Game, Refusal};
///
/// let mut game = Game::new("W:W32,45:B19,28,40".parse()?);
/// let error = game.play_text("45x34").unwrap_err();
/// let Some(Refusal::LongerCapture { taken, text, .. }) = error.refusal() else { panic!() };
/// assert_eq!((*taken, text.as_str()), (1, "32x14"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub enum Refusal {
    /// `wrong-board`
    WrongBoard,
    /// `no-piece`
    NoPiece { square: Label },
    /// `opponents-piece`
    OpponentsPiece { square: Label, turn: Color },
    /// `immobile`: a piece was picked up that cannot move.
    Immobile { square: Label },
    /// `occupied`
    Occupied { square: Label },
    /// `not-diagonal`
    NotDiagonal { from: Label, to: Label },
    /// `man-moves-backwards`
    ManMovesBackwards { square: Label },
    /// `man-captures-backwards`: in English draughts.
    ManCapturesBackwards { square: Label },
    /// `too-far`
    TooFar { square: Label },
    /// `path-blocked`
    PathBlocked { square: Label },
    /// `capture-required`: `capture` is one of the legal captures, and `text` its plain form.
    CaptureRequired { capture: Move, text: String },
    /// `longer-capture`: the majority rule.
    LongerCapture { taken: u32, capture: Move, text: String },
    /// `unfinished-capture`: the piece could go on, from here or from another landing square.
    UnfinishedCapture { square: Label, capture: Move, text: String },
    /// `no-such-capture`
    NoSuchCapture { from: Label, to: Label },
}

impl Coded for Refusal {
    fn code(&self) -> &'static str {
        match self {
            Self::WrongBoard => "wrong-board",
            Self::NoPiece { .. } => "no-piece",
            Self::OpponentsPiece { .. } => "opponents-piece",
            Self::Immobile { .. } => "immobile",
            Self::Occupied { .. } => "occupied",
            Self::NotDiagonal { .. } => "not-diagonal",
            Self::ManMovesBackwards { .. } => "man-moves-backwards",
            Self::ManCapturesBackwards { .. } => "man-captures-backwards",
            Self::TooFar { .. } => "too-far",
            Self::PathBlocked { .. } => "path-blocked",
            Self::CaptureRequired { .. } => "capture-required",
            Self::LongerCapture { .. } => "longer-capture",
            Self::UnfinishedCapture { .. } => "unfinished-capture",
            Self::NoSuchCapture { .. } => "no-such-capture",
        }
    }

    fn to_message(&self) -> Message {
        match self.clone() {
            Self::WrongBoard => say::wrong_board(),
            Self::NoPiece { square } => say::no_piece(square),
            Self::OpponentsPiece { square, turn } => say::opponents_piece(square, turn),
            Self::Immobile { square } => say::immobile(square),
            Self::Occupied { square } => say::occupied(square),
            Self::NotDiagonal { from, to } => say::not_diagonal(from, to),
            Self::ManMovesBackwards { square } => say::man_moves_backwards(square),
            Self::ManCapturesBackwards { square } => say::man_captures_backwards(square),
            Self::TooFar { square } => say::too_far(square),
            Self::PathBlocked { square } => say::path_blocked(square),
            Self::CaptureRequired { text, .. } => say::capture_required(text),
            Self::LongerCapture { taken, capture, text } => {
                say::longer_capture(taken, text, capture.captured().len())
            }
            Self::UnfinishedCapture { square, text, .. } => say::unfinished_capture(square, text),
            Self::NoSuchCapture { from, to } => say::no_such_capture(from, to),
        }
    }
}

/// Each of these is asked only about something that is known to be illegal.
impl Position {
    #[cold]
    pub(crate) fn refuse_move(&self, mv: Move) -> Refusal {
        let (from, to) = (mv.from(), mv.to());
        self.refuse_ends(from, to)
            .or_else(|| self.refuse_jumps(from, |route| route.to_move() == mv))
            .or_else(|| if mv.is_capture() { None } else { self.refuse_step(from, to) })
            .unwrap_or_else(|| self.no_such_capture(from, to))
    }

    /// For a move given by its ends and some of the landing squares between them.
    #[cold]
    pub(crate) fn refuse_path(&self, from: Square, via: &[Square], to: Square) -> Refusal {
        self.refuse_ends(from, to)
            .or_else(|| self.refuse_jumps(from, |route| route.to() == to && route.passes(via)))
            .or_else(|| if via.is_empty() { self.refuse_step(from, to) } else { None })
            .unwrap_or_else(|| self.no_such_capture(from, to))
    }

    /// For the first hops of a move, which need not be finished.
    #[cold]
    pub(crate) fn refuse_hops(&self, from: Square, landings: &[Square]) -> Refusal {
        let to = landings.last().copied().unwrap_or(from);
        let begins =
            |route: &Route| route.landings().take(landings.len()).eq(landings.iter().copied());
        self.refuse_ends(from, to)
            .or_else(|| self.refuse_jumps(from, begins))
            .or_else(|| if landings.len() == 1 { self.refuse_step(from, to) } else { None })
            .unwrap_or_else(|| self.no_such_capture(from, to))
    }

    /// For a piece that has no legal move.
    #[cold]
    pub(crate) fn refuse_piece(&self, from: Square) -> Refusal {
        self.refuse_ends(from, from)
            .or_else(|| self.refuse_jumps(from, |_| true))
            .or_else(|| self.require_capture())
            .unwrap_or(Refusal::Immobile { square: self.rules.label(from) })
    }

    fn refuse_ends(&self, from: Square, to: Square) -> Option<Refusal> {
        let square = self.rules.label(from);
        if from.board() != self.board() || to.board() != self.board() {
            Some(Refusal::WrongBoard)
        } else if self.enemy.contains(from.index()) {
            Some(Refusal::OpponentsPiece { square, turn: self.turn })
        } else if !self.own.contains(from.index()) {
            Some(Refusal::NoPiece { square })
        } else if to != from && !self.empty().contains(to.index()) {
            Some(Refusal::Occupied { square: self.rules.label(to) })
        } else {
            None
        }
    }

    /// The refusal of a series of jumps that is possible in itself, if one `fits`.
    fn refuse_jumps(&self, from: Square, fits: impl Fn(&Route) -> bool) -> Option<Refusal> {
        let mut best: Option<(bool, u32, Move)> = None;
        self.walk_captures(from, self.enemy, &mut |route, is_finished| {
            let rank = (is_finished, route.hops().len() as u32);
            if best.is_none_or(|(finished, taken, _)| rank > (finished, taken)) && fits(route) {
                best = Some((rank.0, rank.1, route.to_move()));
            }
        });
        let (is_finished, taken, tried) = best?;
        let legal = self.legal_moves();
        let goes_on = |mv: &&Move| mv.from() == from && tried.captured().is_subset(mv.captured());
        Some(match legal.iter().find(goes_on) {
            Some(&capture) if !is_finished => {
                let square = self.rules.label(tried.to());
                Refusal::UnfinishedCapture { square, capture, text: self.write_move(capture) }
            }
            _ => {
                let capture = *legal.first()?;
                Refusal::LongerCapture { taken, capture, text: self.write_move(capture) }
            }
        })
    }

    /// The refusal of a move along one line.
    fn refuse_step(&self, from: Square, to: Square) -> Option<Refusal> {
        let (board, label) = (self.board(), |square| self.rules.label(square));
        let direction = board.layout().direction(from.index(), to.index());
        let diagonals = boardgeom::square::DIAGONAL;
        let Some(direction) = diagonals.iter().position(|&step| Some(step) == direction) else {
            let refusal = Refusal::NotDiagonal { from: label(from), to: label(to) };
            return (!self.must_capture()).then_some(refusal);
        };
        let between = board.layout().between(from.index(), to.index());
        let is_king = self.kings.contains(from.index());
        let square = label(from);
        if !is_king && !forwards(self.turn).contains(&direction) {
            let is_jump = between.len() == 1 && between.is_subset(self.enemy);
            return Some(match is_jump {
                true => Refusal::ManCapturesBackwards { square },
                false => Refusal::ManMovesBackwards { square },
            });
        }
        if between.any() && !(is_king && self.rules.kings_fly()) {
            return Some(Refusal::TooFar { square });
        }
        let in_the_way = |set| board.squares(between & set).next();
        match in_the_way(self.own).or(in_the_way(self.enemy)) {
            Some(blocker) => Some(Refusal::PathBlocked { square: label(blocker) }),
            None => self.require_capture(),
        }
    }

    fn require_capture(&self) -> Option<Refusal> {
        let capture = *self.captures().first()?;
        Some(Refusal::CaptureRequired { capture, text: self.write_move(capture) })
    }

    fn no_such_capture(&self, from: Square, to: Square) -> Refusal {
        Refusal::NoSuchCapture { from: self.rules.label(from), to: self.rules.label(to) }
    }
}
