//! What a player or a referee asks of a game.

use game_core::{Game, History, Named, Notation};

use crate::Error;

/// What a player or a referee asks of a game, with the name of its side. [`Game`] has a method for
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
    ClaimDraw(&'a str),
    TakeBack(&'a str),
    TakeBackByConsent(&'a str),
    /// It holds the side, and the move that brings the draw about.
    ClaimDrawWith(&'a str, &'a str),
    /// It holds the side and its move, which is refused if it is not that side's turn.
    Play(&'a str, &'a str),
    CallTime,
}

impl Request<'_> {
    pub(super) fn apply<P: History + Notation>(self, game: &mut Game<P>) -> Result<(), Error> {
        let side = P::Side::from_name;
        Ok(match self {
            Self::Resign(name) => game.resign(side(name)?),
            Self::TimeOut(name) => game.time_out(side(name)?),
            Self::Forfeit(name) => game.forfeit(side(name)?),
            Self::Adjudicate(winner) => game.adjudicate(winner.map(side).transpose()?),
            Self::OfferDraw(name) => game.offer_draw(side(name)?),
            Self::AcceptDraw(name) => game.accept_draw(side(name)?),
            Self::DeclineDraw(name) => game.decline_draw(side(name)?),
            Self::ClaimDraw(name) => game.claim_draw(side(name)?).map(drop),
            Self::TakeBack(name) => game.take_back(side(name)?),
            Self::TakeBackByConsent(name) => game.take_back_by_consent(side(name)?),
            Self::ClaimDrawWith(name, text) => {
                game.ensure_turn_of(side(name)?)?;
                game.claim_draw_with(side(name)?, game.read_move(text)?).map(drop)
            }
            Self::Play(name, text) => {
                game.ensure_turn_of(side(name)?).and_then(|()| game.play_text(text).map(drop))
            }
            Self::CallTime => game.call_time(),
        }?)
    }
}
