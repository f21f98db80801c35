//! What players and referees do besides moving.

use super::{Ending, Game, GameError, GameOutcome};
use crate::{History, Named, Outcome, Side};

impl<P: History> Game<P> {
    /// `side` gives up. That loses, or draws if the other side [cannot win](History::can_win).
    ///
    /// ```
    /// # use game_core::{Color, Ending, Outcome};
    /// let mut game = chess::Game::default();
    /// game.resign(Color::White)?;
    /// assert_eq!(game.outcome(), Some(Outcome::win(Color::Black, Ending::Resignation)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn resign(&mut self, side: P::Side) -> Result<(), GameError<P>> {
        self.declare(self.opponent_if_able(side), Ending::Resignation)
    }

    /// `side` has run out of time. That loses, or draws if the other side cannot win.
    ///
    /// ```
    /// # use game_core::{Color, Ending, Outcome};
    /// let mut game = chess::Game::new("4k3/8/8/8/8/8/8/Q3K3 w".parse()?);
    /// game.time_out(Color::White)?; // Black's bare king cannot mate.
    /// assert_eq!(game.outcome(), Some(Outcome::draw(Ending::Timeout)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn time_out(&mut self, side: P::Side) -> Result<(), GameError<P>> {
        self.declare(self.opponent_if_able(side), Ending::Timeout)
    }

    /// `side` forfeits, and loses whatever stands on the board.
    pub fn forfeit(&mut self, side: P::Side) -> Result<(), GameError<P>> {
        self.declare(Some(side.opponent()), Ending::Forfeit)
    }

    /// Ends the game with a result decided outside it. `None` is a draw.
    pub fn adjudicate(&mut self, winner: Option<P::Side>) -> Result<(), GameError<P>> {
        self.declare(winner, Ending::Adjudication)
    }

    /// The referee calls time, and the score decides. Of Qilu's games, only Shuqi has that rule.
    pub fn call_time(&mut self) -> Result<(), GameError<P>> {
        let outcome = self.position().outcome_at_time_call().ok_or(GameError::NoTimeCall)?;
        self.declare(outcome.winner, Ending::Rules(outcome.reason))
    }

    /// Ends the game as it is known to have ended, if players or a referee could have brought that
    /// about here. It may take the place of an automatic draw, as when a game was played past one.
    ///
    /// ```
    /// # use game_core::{Color, Ending, Outcome};
    /// let mut game = chess::Game::default();
    /// let mate = Outcome::win(Color::White, Ending::Rules(chess::Reason::Checkmate));
    /// assert!(game.end_with(mate).is_err()); // The board shows no mate.
    ///
    /// let flag_fall = Outcome::win(Color::White, Ending::Timeout);
    /// game.end_with(flag_fall)?;
    /// assert_eq!(game.outcome(), Some(flag_fall));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn end_with(&mut self, outcome: GameOutcome<P>) -> Result<(), GameError<P>> {
        if self.outcome() == Some(outcome) {
            return Ok(());
        }
        let settings = core::mem::replace(&mut self.settings, super::Settings::UNLIMITED);
        self.is_known_open = false;
        let ended = match self.could_end_with(outcome) {
            true => self.declare(outcome.winner, outcome.reason),
            false => Err(GameError::CannotEnd(outcome)),
        };
        self.settings = settings;
        ended
    }

    /// The side whose draw offer stands.
    pub fn draw_offer(&self) -> Option<P::Side> {
        self.draw_offer
    }

    /// `side` offers a draw. The offer stands until the other side answers or moves. If the other
    /// side's offer stands, the two are an agreement, provided that a draw may be agreed by now.
    ///
    /// ```
    /// use game_core::{Color, Ending};
    ///
    /// let mut game = chess::Game::default();
    /// game.play_text("e4")?;
    /// game.play_text("e5")?;
    /// game.offer_draw(Color::White)?;
    /// game.offer_draw(Color::Black)?;
    /// assert_eq!(game.outcome().unwrap().reason, Ending::Agreement);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn offer_draw(&mut self, side: P::Side) -> Result<(), GameError<P>> {
        self.ensure_unfinished()?;
        if self.draw_offer == Some(side.opponent()) && P::may_agree_draw_in(self) {
            return self.accept_draw(side);
        }
        self.draw_offer = Some(side);
        Ok(())
    }

    /// `side` accepts the other's offer.
    pub fn accept_draw(&mut self, side: P::Side) -> Result<(), GameError<P>> {
        self.ensure_offered_to(side)?;
        if !P::may_agree_draw_in(self) {
            return Err(GameError::EarlyAgreement);
        }
        self.declare(None, Ending::Agreement)
    }

    /// `side` declines the other's offer.
    pub fn decline_draw(&mut self, side: P::Side) -> Result<(), GameError<P>> {
        self.ensure_offered_to(side)?;
        self.draw_offer = None;
        Ok(())
    }

    /// `side` claims the first of the [`claims`](Self::claims). Only the side to move may.
    ///
    /// ```
    /// # use game_core::{Color::{Black, White}, GameError};
    /// let mut game = chess::Game::new("4k3/8/8/8/8/8/8/R3K3 w - - 99 80".parse()?);
    /// assert_eq!(game.claim_draw(White), Err(GameError::NoClaim));
    ///
    /// game.play_text("Ra2")?;
    /// assert_eq!(game.claim_draw(White), Err(GameError::NotYourTurn(White)));
    /// assert_eq!(game.claim_draw(Black)?, chess::Reason::FiftyMoves);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn claim_draw(&mut self, side: P::Side) -> Result<P::Reason, GameError<P>> {
        self.ensure_turn_of(side)?;
        let reason = *self.claims().first().ok_or(GameError::NoClaim)?;
        self.declare(None, Ending::Rules(reason))?;
        Ok(reason)
    }

    /// `side` claims a draw that its move `mv` brings about. The move is played only if the claim holds.
    ///
    /// ```
    /// # use game_core::Color::White;
    /// let mut game = chess::Game::new("4k3/8/8/8/8/8/7P/R3K3 w - - 99 80".parse()?);
    /// assert!(game.claim_draw_with(White, "h2h3".parse()?).is_err()); // A pawn move resets the count.
    /// assert!(game.moves().is_empty());
    ///
    /// assert_eq!(game.claim_draw_with(White, "a1a2".parse()?)?, chess::Reason::FiftyMoves);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn claim_draw_with(
        &mut self,
        side: P::Side,
        mv: P::Move,
    ) -> Result<P::Reason, GameError<P>> {
        self.ensure_turn_of(side)?;
        let before = (self.draw_offer, self.clocks.clone());
        self.play(mv)?;
        if let Some(Outcome { winner: None, reason: Ending::Rules(reason) }) = self.outcome() {
            return Ok(reason);
        }
        // What the opponent could now foresee is not the mover's to claim.
        let Some(reason) =
            P::claimable_draws_in(self).first().copied().filter(|_| self.takes_claims())
        else {
            self.undo();
            (self.draw_offer, self.clocks) = before;
            return Err(GameError::NoClaim);
        };
        self.declare(None, Ending::Rules(reason))?;
        Ok(reason)
    }

    /// How many more moves `side` may take back without consent.
    pub fn take_backs_left(&self, side: P::Side) -> u32 {
        P::TAKE_BACKS.saturating_sub(self.take_backs_used[side.index()])
    }

    /// `side` takes back its last move, and any reply to it, out of its allowance.
    ///
    /// ```
    /// # use game_core::{Color::White, GameError};
    /// let mut game = chess::Game::default();
    /// game.play_text("e4")?;
    /// game.play_text("e5")?;
    ///
    /// // Chess has no allowance, so Black must agree.
    /// assert_eq!(game.take_back(White), Err(GameError::TakeBackNeedsConsent(White)));
    /// game.take_back_by_consent(White)?;
    /// assert!(game.moves().is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn take_back(&mut self, side: P::Side) -> Result<(), GameError<P>> {
        let ply = self.last_turn_of(side)?;
        if self.take_backs_left(side) == 0 {
            return Err(GameError::TakeBackNeedsConsent(side));
        }
        self.take_backs_used[side.index()] += 1;
        self.rewind_to(ply);
        Ok(())
    }

    /// `side` takes back its last move with the other's consent, which spends no allowance.
    pub fn take_back_by_consent(&mut self, side: P::Side) -> Result<(), GameError<P>> {
        self.last_turn_of(side).map(|ply| self.rewind_to(ply))
    }

    /// Refuses a finished game, and a side that is not to move. A host asks before it plays a
    /// player's move.
    pub fn ensure_turn_of(&self, side: P::Side) -> Result<(), GameError<P>> {
        self.ensure_unfinished()?;
        if side == self.position().turn() { Ok(()) } else { Err(GameError::NotYourTurn(side)) }
    }

    fn could_end_with(&self, Outcome { winner, reason }: GameOutcome<P>) -> bool {
        match (reason, winner) {
            (Ending::Rules(reason), _) => {
                self.position().outcome_at_time_call() == Some(Outcome { winner, reason })
                    || winner.is_none() && self.claims_by_rules().contains(&reason)
            }
            (Ending::Resignation | Ending::Timeout, Some(winner)) => {
                self.position().may_be_given_win(winner)
            }
            (Ending::Resignation | Ending::Timeout, None) => {
                P::Side::ALL.iter().any(|&side| !self.position().can_win(side))
            }
            (Ending::Agreement, None) => P::may_agree_draw_in(self),
            (Ending::Forfeit, Some(_)) | (Ending::PlyLimit, None) | (Ending::Adjudication, _) => {
                true
            }
            (Ending::Agreement | Ending::PlyLimit, Some(_)) | (Ending::Forfeit, None) => false,
        }
    }

    fn last_turn_of(&self, side: P::Side) -> Result<usize, GameError<P>> {
        self.ensure_unfinished()?;
        let moved_from = &self.timeline.plies()[..self.moves().len()];
        let ply = moved_from.iter().rposition(|ply| ply.position.turn() == side);
        ply.ok_or(GameError::NothingToTakeBack(side))
    }

    fn rewind_to(&mut self, ply: usize) {
        while self.moves().len() > ply {
            self.undo();
        }
    }

    fn opponent_if_able(&self, side: P::Side) -> Option<P::Side> {
        Some(side.opponent()).filter(|&opponent| self.position().can_win(opponent))
    }

    fn ensure_offered_to(&self, side: P::Side) -> Result<(), GameError<P>> {
        self.ensure_unfinished()?;
        if self.draw_offer == Some(side.opponent()) {
            Ok(())
        } else {
            Err(GameError::NoOffer(side))
        }
    }

    fn declare(
        &mut self,
        winner: Option<P::Side>,
        reason: Ending<P::Reason>,
    ) -> Result<(), GameError<P>> {
        self.ensure_unfinished()?;
        self.declared = Some(Outcome { winner, reason });
        self.draw_offer = None;
        Ok(())
    }
}
