//! What happens in a game besides a move.

use pyo3::prelude::*;
use qilu::Request;

use super::Game;
use crate::error::Result;

#[pymethods]
impl Game {
    /// `side` gives up.
    fn resign(&mut self, side: &str) -> Result<()> {
        self.request(Request::Resign(side))
    }

    /// `side` has run out of time.
    fn time_out(&mut self, side: &str) -> Result<()> {
        self.request(Request::TimeOut(side))
    }

    /// `side` is absent or disqualified.
    fn forfeit(&mut self, side: &str) -> Result<()> {
        self.request(Request::Forfeit(side))
    }

    /// A referee names the winner, or with `None` a draw.
    fn adjudicate(&mut self, winner: Option<&str>) -> Result<()> {
        self.request(Request::Adjudicate(winner))
    }

    /// `side` offers a draw.
    fn offer_draw(&mut self, side: &str) -> Result<()> {
        self.request(Request::OfferDraw(side))
    }

    /// `side` accepts the other's offer.
    fn accept_draw(&mut self, side: &str) -> Result<()> {
        self.request(Request::AcceptDraw(side))
    }

    /// `side` declines it.
    fn decline_draw(&mut self, side: &str) -> Result<()> {
        self.request(Request::DeclineDraw(side))
    }

    /// Claims a draw that stands, or one that `move` brings about. `side` is who claims it, by default
    /// the side to move; the other is refused.
    #[pyo3(signature = (r#move = None, *, side = None))]
    fn claim_draw(&mut self, r#move: Option<&str>, side: Option<&str>) -> Result<()> {
        let side = side.unwrap_or(self.0.turn());
        self.request(r#move.map_or(Request::ClaimDraw(side), |it| Request::ClaimDrawWith(side, it)))
    }

    /// `side` takes back its last move, by right or with the other's consent.
    #[pyo3(signature = (side, *, consent = false))]
    fn take_back(&mut self, side: &str, consent: bool) -> Result<()> {
        self.request(if consent {
            Request::TakeBackByConsent(side)
        } else {
            Request::TakeBack(side)
        })
    }

    /// The referee calls time, and the score decides.
    fn call_time(&mut self) -> Result<()> {
        self.request(Request::CallTime)
    }
}

impl Game {
    fn request(&mut self, request: Request<'_>) -> Result<()> {
        Ok(self.0.request(request)?)
    }
}
