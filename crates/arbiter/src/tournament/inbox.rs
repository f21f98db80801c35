//! Finished games, on their way from the threads that play to the one that counts.

use std::{
    collections::VecDeque,
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::Duration,
};

use super::{Ruling, game::Played, schedule::Slot};
use crate::{Error, messages};

const POLL_TIME: Duration = Duration::from_millis(20);

/// An engine that fails to get ready this often in a row is not worth waiting for.
const MAX_FALSE_STARTS: u32 = 10;

type Game = (Slot, Played);
pub type Report = Result<Game, Error>;

pub struct Inbox {
    reports: Receiver<Report>,
    pairings: Vec<[usize; 2]>,
    /// For each engine, the last games that it lost by not getting ready. They wait until it plays or
    /// the tournament ends, so that a broken set-up leaves no losses for the mended one.
    false_starts: Vec<Vec<Game>>,
    due: VecDeque<Game>,
}

impl Inbox {
    pub fn new(reports: Receiver<Report>, pairings: Vec<[usize; 2]>, engines: usize) -> Self {
        let false_starts = (0..engines).map(|_| Vec::new()).collect();
        Self { reports, pairings, false_starts, due: VecDeque::new() }
    }

    /// The next game that counts, unless all are played or the tournament should stop.
    pub fn next(&mut self, should_stop: &mut impl FnMut() -> bool) -> Result<Option<Game>, Error> {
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

    fn admit(&mut self, (slot, played): Game) -> Result<(), Error> {
        match &played.ruling {
            Some(Ruling { culprit: Some(culprit), message, .. }) if !played.has_begun => {
                let held = &mut self.false_starts[*culprit];
                if held.len() + 1 == MAX_FALSE_STARTS as usize {
                    return Err(Error::Setup(messages::never_ready(
                        MAX_FALSE_STARTS,
                        message.clone(),
                    )));
                }
                held.push((slot, played));
            }
            _ => {
                for engine in self.pairings[slot.pairing] {
                    self.due.extend(self.false_starts[engine].drain(..));
                }
                self.due.push_back((slot, played));
            }
        }
        Ok(())
    }
}
