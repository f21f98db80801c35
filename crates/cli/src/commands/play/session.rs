//! The conversation with the players.

use std::{
    io::{BufRead, Read, Write},
    path::Path,
};

use qilu::{AnyGame, Request, game_core::text, search::Score};

use crate::{
    arguments::ThinkingArgs,
    commands::show::{for_terminal, state},
    failure::Failure,
    files,
};

pub const HELP: &str = "\
Type a move, or:
  moves        list the legal moves
  hint         suggest one
  why MOVE     explain one without playing it
  undo         take back your last move
  draw         claim a draw, or offer or accept one
  resign       give up
  save FILE    save the game, for --resume
  export FILE  write its record
  quit";

pub fn other_side(game: &AnyGame, side: &str) -> &'static str {
    let [first, second] = game.sides();
    if side == first { second } else { first }
}

/// A game in progress, and who sits at it.
pub struct Session<'a> {
    pub game: AnyGame,
    pub computer: Vec<&'static str>,
    pub thinking: &'a ThinkingArgs,
    pub out: &'a mut dyn Write,
}

impl Session<'_> {
    /// Two computers that make no headway are stopped here.
    const MOST_PLIES_IN_A_ROW: usize = 2000;

    pub fn converse(&mut self, input: &mut impl BufRead) -> Result<(), Failure> {
        loop {
            write!(self.out, "{}> ", self.game.turn())?;
            self.out.flush()?;
            let mut line = Vec::new();
            let limit = text::MAX_LENGTH + 1;
            let length = input
                .take(limit as u64)
                .read_until(b'\n', &mut line)
                .map_err(Failure::unreadable)?;
            if length == limit && !line.ends_with(b"\n") {
                return Err(Failure::unreadable(format!(
                    "a line is over the limit of {} bytes",
                    text::MAX_LENGTH
                )));
            }
            let line = String::from_utf8_lossy(&line);
            let line = line.trim_start_matches('\u{feff}').trim();
            if length == 0 || ["quit", "exit"].contains(&line.to_ascii_lowercase().as_str()) {
                return Ok(writeln!(self.out)?);
            }
            match self.obey(line) {
                Err(failure @ Failure::Output(_)) => return Err(failure),
                Err(refusal) => writeln!(self.out, "{}", text::printable(&refusal.to_string()))?,
                Ok(()) => {}
            }
        }
    }

    fn obey(&mut self, line: &str) -> Result<(), Failure> {
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (word, rest) = (word.to_ascii_lowercase(), rest.trim());
        let notation = self.game.record_notation();
        let answer = match (word.as_str(), rest) {
            ("", _) => return Ok(()),
            ("help" | "?", "") => HELP.into(),
            ("moves", "") => self.game.legal_moves().join(" "),
            ("hint", "") => {
                let (best, _) = self.think().ok_or_else(|| Failure::refused(state(&self.game)))?;
                format!("Try {}.", self.announcement(&best, notation)?)
            }
            ("why", text) => self
                .game
                .explain(text)?
                .iter()
                .map(|remark| remark.text.as_str())
                .collect::<Vec<_>>()
                .join("\n"),
            ("undo", "") => return self.undo(),
            ("draw", "") => self.draw()?,
            ("resign", "") => {
                let side = self.game.turn();
                self.game.request(Request::Resign(side))?;
                state(&self.game)
            }
            ("save" | "export", "") => format!("Name a file: {word} FILE"),
            ("save", path) => {
                save(path, &serde_json::to_string_pretty(&self.game).map_err(Failure::refused)?)?
            }
            ("export", path) => save(path, &self.game.write_record().map_err(Failure::refused)?)?,
            _ => {
                self.play(line)?;
                return self.go_on();
            }
        };
        Ok(writeln!(self.out, "{answer}")?)
    }

    /// Lets the computer move while it is its turn, and shows the board.
    pub fn go_on(&mut self) -> Result<(), Failure> {
        for _ in 0..Self::MOST_PLIES_IN_A_ROW {
            let Some((best, score)) = self.is_computers_turn().then(|| self.think()).flatten()
            else {
                break;
            };
            if is_ahead(score) || self.game.request(Request::ClaimDraw).is_err() {
                self.play(&best)?;
            }
        }
        let mut diagram = self.game.diagram();
        if self.computer == self.game.sides()[..1] {
            diagram.flip();
        }
        for point in self.game.last_trace().iter().flat_map(|trace| &trace.stops) {
            diagram.highlight(point)?;
        }
        Ok(writeln!(self.out, "\n{}\n{}", for_terminal(&diagram), state(&self.game))?)
    }

    fn play(&mut self, text: &str) -> Result<(), Failure> {
        let (side, announcement) =
            (self.game.turn(), self.announcement(text, self.game.record_notation())?);
        self.game.play(text)?;
        writeln!(self.out, "{side}: {announcement}")?;
        Ok(self.out.flush()?)
    }

    /// A move as records have it, which in Shuqi is with its equations, and in plain form.
    fn announcement(&self, text: &str, notation: &str) -> Result<String, Failure> {
        let (usual, plain) =
            (self.game.write_move(text, notation)?, self.game.write_move(text, "plain")?);
        Ok(if usual == plain { plain } else { format!("{usual} ({plain})") })
    }

    fn undo(&mut self) -> Result<(), Failure> {
        let mut earlier = self.game.clone();
        while earlier.undo() {
            if !self.computer.contains(&earlier.turn()) {
                self.game = earlier;
                return self.go_on();
            }
        }
        Err(Failure::refused("You have no move to take back."))
    }

    fn draw(&mut self) -> Result<String, Failure> {
        let side = self.game.turn();
        let opponent = other_side(&self.game, side);
        if self.game.request(Request::ClaimDraw).is_ok()
            || self.game.request(Request::AcceptDraw(side)).is_ok()
        {
            return Ok(state(&self.game));
        }
        self.game.request(Request::OfferDraw(side))?;
        if self.computer.is_empty() {
            return Ok(format!(
                "A draw is on offer. After your move, {opponent} may accept it with `draw`."
            ));
        }
        if self.think().is_some_and(|(_, score)| is_ahead(score)) {
            self.game.request(Request::AcceptDraw(opponent))?;
            return Ok(state(&self.game));
        }
        self.game.request(Request::DeclineDraw(opponent))?;
        Ok("The computer plays on.".into())
    }

    fn is_computers_turn(&self) -> bool {
        self.computer.contains(&self.game.turn())
    }

    fn think(&self) -> Option<(String, Score)> {
        let found = self.game.search(self.thinking.limits(), self.thinking.seed, || false)?;
        Some((found.best, found.score))
    }
}

/// Whether the side to move is clearly better.
fn is_ahead(score: Score) -> bool {
    matches!(score, Score::WinIn(_) | Score::Estimate(50..))
}

fn save(path: &str, text: &str) -> Result<String, Failure> {
    files::save(Path::new(path), |file| Ok(file.write_all(text.as_bytes())?))?;
    Ok(format!("Saved {}.", text::printable(path)))
}
