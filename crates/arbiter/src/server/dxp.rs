//! The follower's side of DXP.

use std::{
    io,
    net::TcpStream,
    time::{Duration, Instant},
};

use qilu::{AnyGame, Clock, TimeControl};

use super::{Server, play_on};
use crate::{
    SearchLimits,
    wire::dxp::{Claim, Link, Message, NAME},
};

/// For a game that is said to have neither time nor moves.
const USUAL_TIME: Duration = Duration::from_secs(1);
const ACCEPTED: u32 = 0;
const NOT_THIS_GAME: u32 = 2;

struct Playing {
    game: AnyGame,
    side: &'static str,
    clock: Option<Clock>,
}

struct Follower<'a> {
    server: &'a mut Server,
    link: Link,
    playing: Option<Playing>,
}

pub fn follow(server: &mut Server, stream: TcpStream) -> io::Result<()> {
    let mut follower = Follower { server, link: Link::new(stream)?, playing: None };
    loop {
        let Some(bytes) = follower.link.poll()? else { continue };
        match Message::read(&bytes) {
            Some(Message::Request { follower_is_white, minutes, moves, position }) => {
                let control = TimeControl::new(Duration::from_secs(60) * minutes, Duration::ZERO);
                let control = (minutes > 0 || moves > 0).then(|| control.with_period(moves));
                follower.begin(follower_is_white, control, position.as_deref())?;
            }
            Some(Message::Move { text, .. }) => follower.hear(&text)?,
            Some(Message::End { claim, is_last }) => {
                // Without a game in progress, it is the answer to this side's own.
                if follower.playing.take().is_some() {
                    follower.link.send(&Message::End { claim: claim.reversed(), is_last })?;
                }
                if is_last {
                    return Ok(());
                }
            }
            Some(Message::TakeBack) => follower.link.send(&Message::NoTakeBack)?,
            Some(Message::Answer { .. } | Message::Chat(_) | Message::NoTakeBack) => {}
            None => {
                follower.link.send(&Message::Chat(crate::messages::unreadable().to_string()))?
            }
        }
    }
}

impl Follower<'_> {
    fn begin(
        &mut self,
        is_white: bool,
        control: Option<TimeControl>,
        start: Option<&str>,
    ) -> io::Result<()> {
        self.playing = None;
        let game = match self.server.replay(start, &[]) {
            Ok(game) => game,
            Err(error) => {
                self.link.send(&Message::Answer { name: NAME.into(), code: NOT_THIS_GAME })?;
                return self.link.send(&Message::Chat(error.to_string()));
            }
        };
        let clock = control.map(Clock::new);
        self.playing =
            Some(Playing { game, side: if is_white { "white" } else { "black" }, clock });
        self.server.new_game();
        self.link.send(&Message::Answer { name: NAME.into(), code: ACCEPTED })?;
        self.go_on()
    }

    fn hear(&mut self, text: &str) -> io::Result<()> {
        match self.playing.as_mut().map(|playing| play_on(&mut playing.game, &[text.into()])) {
            None => Ok(()),
            Some(Ok(())) => self.go_on(),
            Some(Err(refusal)) => {
                self.link.send(&Message::Chat(format!("{text}: {refusal}")))?;
                self.end(Claim::Unknown)
            }
        }
    }

    /// Moves or ends the game, if it is this side's turn.
    fn go_on(&mut self) -> io::Result<()> {
        let Some(Playing { game, side, clock }) = &mut self.playing else { return Ok(()) };
        if game.turn() != *side {
            return Ok(());
        }
        let (began, move_time) = (Instant::now(), clock.is_none().then_some(USUAL_TIME));
        let limits = SearchLimits {
            clock: clock.as_ref().map(Into::into),
            move_time,
            ..SearchLimits::default()
        };
        let limits = self.server.limits(&limits);
        let found = self.server.computer.analyse(game, &[], limits, || false, |_| {});
        let Some(found) = found.map_err(io::Error::other)? else {
            let claim = Claim::of(side, game.outcome());
            return self.end(claim);
        };
        let text = game.write_move(&found.best[0], "hub").map_err(io::Error::other)?;
        play_on(game, &found.best[..1]).map_err(io::Error::other)?;
        if let Some(clock) = clock {
            clock.run(began.elapsed());
            clock.press();
        }
        self.link.send(&Message::Move { seconds: began.elapsed().as_secs(), text })
    }

    fn end(&mut self, claim: Claim) -> io::Result<()> {
        self.playing = None;
        self.link.send(&Message::End { claim, is_last: false })
    }
}
