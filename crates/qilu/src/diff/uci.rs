//! A chess engine that answers `go perft`.

use std::{format, string::String, time::Duration};

use super::{Counts, Engine, EngineError, Query, engine::move_and_count};

use crate::{messages, process::Process};

/// A UCI engine with Stockfish's `go perft`. It runs until this is dropped.
#[derive(Debug)]
pub struct Uci {
    process: Process,
    timeout: Duration,
}

impl Uci {
    /// `command` is a path, or words as a shell would split them. Each answer may take `timeout`.
    pub fn start(command: &str, timeout: Duration) -> Result<Self, EngineError> {
        let mut engine = Self { process: Process::start(command, &[], None)?, timeout };
        engine.ask("uci");
        while engine.line()? != "uciok" {}
        Ok(engine)
    }

    fn ask(&mut self, lines: &str) {
        self.process.expect(self.timeout);
        self.process.send(lines);
    }

    fn line(&mut self) -> Result<String, EngineError> {
        self.process.line()?.ok_or_else(|| self.process.crash())
    }
}

impl Engine for Uci {
    fn divide(&mut self, query: Query<'_>) -> Result<Counts, EngineError> {
        let Query { position, depth, .. } = query;
        let is_chess960 = query.after.name() == "chess960";
        let moves = if query.moves.is_empty() {
            String::new()
        } else {
            format!(" moves {}", query.moves.join(" "))
        };
        self.ask(&format!(
            "setoption name UCI_Chess960 value {is_chess960}\nposition fen {position}{moves}\nisready"
        ));
        while self.line()? != "readyok" {}
        self.ask(&format!("go perft {depth}"));
        let mut counts = Counts::new();
        loop {
            let line = self.line()?;
            if line.to_ascii_lowercase().starts_with("nodes") {
                return Ok(counts);
            } else if line.starts_with("bestmove") {
                return Err(EngineError::output(messages::perft_answer(), &line));
            }
            // Engines chat, so only what starts with a square is taken for a move.
            let is_move = matches!(line.as_bytes(), [b'a'..=b'h', b'1'..=b'8', ..]);
            if is_move {
                let count = move_and_count(&line);
                counts.push(
                    count.ok_or_else(|| EngineError::output(messages::move_and_count(), &line))?,
                );
            }
        }
    }
}
