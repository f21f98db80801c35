//! Finished games, on their way from the threads that play to the one that counts.

use std::{
    collections::VecDeque,
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::Duration,
};

use super::{Finished, Ruling, game::Played, schedule::Slot};
use crate::{Error, messages};

const POLL_TIME: Duration = Duration::from_millis(20);

/// An engine that fails to get ready this often in a row is not worth waiting for.
const MAX_FALSE_STARTS: usize = 10;

type Game = (Slot, Finished);
pub type Report = Result<(Slot, Played), Error>;

pub struct Inbox {
    reports: Receiver<Report>,
    /// For each engine, the last games that it lost by not getting ready. They wait until it plays or
    /// the tournament ends, so that a broken set-up leaves no losses for the mended one.
    false_starts: Vec<Vec<Game>>,
    due: VecDeque<Game>,
}

impl Inbox {
    pub fn new(reports: Receiver<Report>, engines: usize) -> Self {
        Self { reports, false_starts: vec![Vec::new(); engines], due: VecDeque::new() }
    }

    /// The next game that counts, unless all are played or the tournament should stop.
    pub fn next(&mut self, should_stop: &mut dyn FnMut() -> bool) -> Result<Option<Game>, Error> {
        while self.due.is_empty() {
            match self.reports.recv_timeout(POLL_TIME) {
                // What has stopped the tournament may have killed the engines too, so their game is void.
                _ if should_stop() => return Ok(None),
                Ok(report) => self.admit(report?)?,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    self.due.extend(self.false_starts.drain(..).flatten());
                    break;
                }
            }
        }
        Ok(self.due.pop_front())
    }

    fn admit(&mut self, (slot, played): (Slot, Played)) -> Result<(), Error> {
        let Played { game, has_begun } = played;
        match &game.ruling {
            Some(Ruling { culprit: Some(culprit), message, .. }) if !has_begun => {
                let held = &mut self.false_starts[*culprit];
                if held.len() + 1 == MAX_FALSE_STARTS {
                    let cause = messages::never_ready(MAX_FALSE_STARTS, message);
                    return Err(Error::Setup(cause));
                }
                held.push((slot, game));
            }
            _ => {
                // Seated again, they are in the order of their pairing, whoever moved first.
                for engine in slot.seat(game.engines) {
                    self.due.extend(self.false_starts[engine].drain(..));
                }
                self.due.push_back((slot, game));
            }
        }
        Ok(())
    }
}
