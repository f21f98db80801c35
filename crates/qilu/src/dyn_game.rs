//! Any game behind one object-safe trait.

use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};
use core::fmt::{self, Debug, Display};

use game_core::{
    Coded, DrawPolicy, Explain, Game, Named, Notation, Outcome, Remark, Settings, Side,
};

use crate::Error;

/// How a game ended, by the names of its side and its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Verdict {
    /// The winner, or `None` for a draw.
    pub winner: Option<&'static str>,
    /// The stable code of what ended the game.
    pub reason: &'static str,
}

impl<S: Side, R: Coded> From<Outcome<S, R>> for Verdict {
    fn from(outcome: Outcome<S, R>) -> Self {
        Self { winner: outcome.winner.map(S::name), reason: outcome.reason.code() }
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.winner {
            Some(winner) => write!(f, "a win for {winner} ({})", self.reason),
            None => write!(f, "a draw ({})", self.reason),
        }
    }
}

/// What happens in a game besides a move, with the name of its side. [`Game`] has a method for
/// each, and says what it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Request<'a> {
    Resign(&'a str),
    TimeOut(&'a str),
    Forfeit(&'a str),
    Adjudicate(Option<&'a str>),
    OfferDraw(&'a str),
    AcceptDraw(&'a str),
    DeclineDraw(&'a str),
    ClaimDraw,
    TakeBack(&'a str),
}

/// A game that is spoken to in text, so that it can be chosen at run time.
///
/// Every [`Game`] whose position has a [`Notation`] and can [`Explain`] its moves is one. Moves are
/// read in any of the game's notations, and given in plain form unless a notation is named.
pub trait DynGame: Debug + Send + Sync + private::Sealed {
    /// The name of the rules, such as `chess960`.
    fn name(&self) -> &'static str;

    /// The names of the two sides.
    fn sides(&self) -> [&'static str; 2];

    /// The names of the notations, `plain` among them.
    fn notations(&self) -> Vec<&'static str>;

    /// The position before the first move.
    fn start(&self) -> String;

    /// The position now.
    fn position(&self) -> String;

    /// The board with its coordinates, as lines of text.
    fn board_text(&self) -> String;

    /// The side to move.
    fn turn(&self) -> &'static str;

    /// The number of moves played.
    fn plies(&self) -> usize;

    /// The moves played, in a notation.
    fn history(&self, notation: &str) -> Result<Vec<String>, Error>;

    /// The moves that can be played now. A finished game has none.
    fn legal_moves(&self) -> Vec<String>;

    /// The same, in a notation.
    fn legal_moves_as(&self, notation: &str) -> Result<Vec<String>, Error>;

    /// A move that can be played now, rewritten in a notation.
    fn write_move(&self, text: &str, notation: &str) -> Result<String, Error>;

    /// The proof or the effects of a move that can be played now, with the end that it brings.
    fn explain(&self, text: &str) -> Result<Vec<Remark>, Error>;

    /// Plays a move, and gives its plain form.
    fn play(&mut self, text: &str) -> Result<String, Error>;

    /// Undoes the last move. `false` says that there was none.
    fn undo(&mut self) -> bool;

    /// Resigns, claims a draw, and so on.
    fn request(&mut self, request: Request<'_>) -> Result<(), Error>;

    /// The outcome, once the game has ended.
    fn outcome(&self) -> Option<Verdict>;

    /// The draws that the side to move can claim.
    fn claims(&self) -> Vec<&'static str>;

    /// The outcome, if the position alone decides it.
    fn position_outcome(&self) -> Option<Verdict>;

    /// Forgets the moves played and turns the draws off, so that the next move is judged by the
    /// rules of the position alone, as perft judges it.
    fn forget_history(&mut self);

    /// The position's [`perft`](crate::perft).
    fn perft(&self, depth: u8) -> u64;

    /// The position's [`divide`](crate::divide).
    fn divide(&self, depth: u8) -> Vec<(String, u64)>;

    /// A copy.
    fn boxed(&self) -> Box<dyn DynGame>;
}

mod private {
    pub trait Sealed {}
    impl<P: game_core::History> Sealed for game_core::Game<P> {}
}

impl<P: Notation + Explain> DynGame for Game<P> {
    fn name(&self) -> &'static str {
        self.position().rules().name()
    }

    fn sides(&self) -> [&'static str; 2] {
        [0, 1].map(|index| P::Side::ALL[index].name())
    }

    fn notations(&self) -> Vec<&'static str> {
        P::Style::ALL.iter().map(|style| style.name()).collect()
    }

    fn start(&self) -> String {
        self.start().to_string()
    }

    fn position(&self) -> String {
        self.position().to_string()
    }

    fn board_text(&self) -> String {
        self.position().board_text()
    }

    fn turn(&self) -> &'static str {
        self.position().turn().name()
    }

    fn plies(&self) -> usize {
        self.moves().len()
    }

    fn history(&self, notation: &str) -> Result<Vec<String>, Error> {
        let (style, plies) = (P::Style::from_name(notation)?, self.positions().zip(self.moves()));
        Ok(plies.map(|(position, &mv)| position.write_move_as(mv, style)).collect())
    }

    fn legal_moves(&self) -> Vec<String> {
        self.legal_moves().into_iter().map(|mv| self.position().write_move(mv)).collect()
    }

    fn legal_moves_as(&self, notation: &str) -> Result<Vec<String>, Error> {
        let (style, moves) = (P::Style::from_name(notation)?, self.legal_moves().into_iter());
        Ok(moves.map(|mv| self.position().write_move_as(mv, style)).collect())
    }

    fn write_move(&self, text: &str, notation: &str) -> Result<String, Error> {
        let style = P::Style::from_name(notation)?;
        Ok(self.position().write_move_as(self.read_move(text)?, style))
    }

    fn explain(&self, text: &str) -> Result<Vec<Remark>, Error> {
        let (mv, mut after) = (self.read_move(text)?, self.clone());
        let mut remarks = P::explain(self, mv);
        after.play(mv)?;
        let ending = |outcome| Remark::new("ending", alloc::format!("it ends the game: {outcome}"));
        remarks.extend(after.outcome().map(ending));
        Ok(remarks)
    }

    fn play(&mut self, text: &str) -> Result<String, Error> {
        let before = Game::position(self).clone();
        Ok(before.write_move(self.play_text(text)?))
    }

    fn undo(&mut self) -> bool {
        self.undo().is_some()
    }

    fn request(&mut self, request: Request<'_>) -> Result<(), Error> {
        let side = P::Side::from_name;
        Ok(match request {
            Request::Resign(name) => self.resign(side(name)?),
            Request::TimeOut(name) => self.time_out(side(name)?),
            Request::Forfeit(name) => self.forfeit(side(name)?),
            Request::Adjudicate(winner) => self.adjudicate(winner.map(side).transpose()?),
            Request::OfferDraw(name) => self.offer_draw(side(name)?),
            Request::AcceptDraw(name) => self.accept_draw(side(name)?),
            Request::DeclineDraw(name) => self.decline_draw(side(name)?),
            Request::ClaimDraw => self.claim_draw().map(drop),
            Request::TakeBack(name) => self.take_back(side(name)?),
        }?)
    }

    fn outcome(&self) -> Option<Verdict> {
        self.outcome().map(Verdict::from)
    }

    fn claims(&self) -> Vec<&'static str> {
        self.claims().into_iter().map(Named::name).collect()
    }

    fn position_outcome(&self) -> Option<Verdict> {
        self.position().outcome().map(Verdict::from)
    }

    fn forget_history(&mut self) {
        let settings = Settings::default().with_draws(DrawPolicy::None);
        *self = Self::with_settings(Game::position(self).clone(), settings);
    }

    fn perft(&self, depth: u8) -> u64 {
        game_core::perft(self.position(), depth)
    }

    fn divide(&self, depth: u8) -> Vec<(String, u64)> {
        let counts = game_core::divide(self.position(), depth).into_iter();
        counts.map(|(mv, count)| (self.position().write_move(mv), count)).collect()
    }

    fn boxed(&self) -> Box<dyn DynGame> {
        Box::new(self.clone())
    }
}
