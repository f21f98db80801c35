//! A generator that is run once for each question.

use std::{task::Poll, time::Duration};

use super::{Counts, Engine, Query, move_and_count};
use crate::{Error, messages, process::Process};

/// A command in the manner of perftree's scripts.
///
/// It is run with the arguments DEPTH, POSITION and, below the root, MOVES. It prints `move count`
/// lines, a blank line and the total.
#[derive(Clone, Debug)]
pub struct Script {
    command: String,
    timeout: Duration,
}

impl Script {
    /// `command` is a path, or words as a shell would split them. Each run may take `timeout`.
    pub fn new(command: impl Into<String>, timeout: Duration) -> Self {
        Self { command: command.into(), timeout }
    }
}

impl Engine for Script {
    fn divide(&mut self, query: Query<'_>) -> Result<Counts, Error> {
        let (depth, moves) = (query.depth.to_string(), query.moves.join(" "));
        let arguments = [&depth, query.position, &moves];
        let given = if moves.is_empty() { 2 } else { 3 };
        let mut process = Process::start(&self.command, &arguments[..given], None)?;
        process.expect(self.timeout);
        process.close_input();
        let mut lines = Vec::new();
        loop {
            match process.poll_line()? {
                Poll::Ready(None) => break,
                Poll::Ready(Some(line)) if !line.is_empty() => lines.push(line),
                _ => {}
            }
        }
        process.wait()?;
        read(&lines)
    }
}

fn read(lines: &[String]) -> Result<Counts, Error> {
    let Some((last, lines)) = lines.split_last() else {
        return Err(Error::output(messages::moves_and_total(), ""));
    };
    let count = |line: &String| {
        move_and_count(line).ok_or_else(|| Error::output(messages::move_and_count(), line))
    };
    let counts: Counts = lines.iter().map(count).collect::<Result<_, _>>()?;
    let total: u128 = last.parse().map_err(|_| Error::output(messages::lone_total(), last))?;
    if counts.iter().map(|&(_, count)| u128::from(count)).sum::<u128>() != total {
        return Err(Error::output(messages::right_total(), last));
    }
    Ok(counts)
}
