//! A game's moves, and the place in them that is shown.

use qilu::{AnyGame, DrawPolicy, Error, Request, Settings, shuqi::Lesson};
use serde::{Deserialize, Serialize};

use crate::message::Message;

/// A longer game is refused, so that no link can hold up the page.
pub const MAX_PLIES: usize = 2000;

/// All that it takes to set a game up again.
#[derive(Deserialize, Serialize)]
pub struct Link {
    pub game: String,
    pub position: Option<String>,
    pub moves: Vec<String>,
}

pub struct ScoreSheet {
    /// The game as far as it is shown.
    game: AnyGame,
    /// Every move, in plain form.
    moves: Vec<String>,
    /// The same moves as a record has them.
    written: Vec<String>,
}

impl ScoreSheet {
    pub fn new(game: AnyGame) -> Self {
        Self { game, moves: Vec::new(), written: Vec::new() }
    }

    pub fn from_link(link: &Link) -> Result<Self, Message> {
        let kind = link.game.parse().map_err(Error::from)?;
        let mut sheet = Self::new(match &link.position {
            Some(text) => AnyGame::from_position(kind, text)?,
            None => AnyGame::new(kind),
        });
        if link.moves.len() > MAX_PLIES {
            return Err(too_long());
        }
        for (text, number) in link.moves.iter().zip(1..) {
            sheet.lift_draw()?;
            let place = |it: Message| it.at(format!("move {number}"), format!("第 {number} 步"));
            sheet.play(text).map_err(place)?;
        }
        Ok(sheet)
    }

    /// A lesson at its start, with its moves spoken as the course does.
    pub fn from_lesson(lesson: &Lesson) -> Self {
        let game = lesson.game();
        let moves = game.moves().iter().map(ToString::to_string).collect();
        let mut written = AnyGame::from(game).history("spoken").unwrap_or_default();
        written.iter_mut().zip(lesson.proofs()).for_each(|(text, proof)| *text = proof.to_string());
        Self { game: qilu::Game::new(lesson.start()).into(), moves, written }
    }

    /// Real games go on past an automatic draw. Such a game is replayed without draws.
    fn lift_draw(&mut self) -> Result<(), Error> {
        if self.game.outcome().is_some_and(|outcome| outcome.winner.is_none()) {
            self.go_to(0);
            self.game = self.game.restarted(Settings::default().with_draws(DrawPolicy::None));
            self.moves.iter().try_for_each(|text| self.game.play(text).map(drop))?;
        }
        Ok(())
    }

    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    pub fn written(&self) -> &[String] {
        &self.written
    }

    pub fn link(&self) -> Link {
        let (usual, start) = (AnyGame::new(self.game.kind()).start(), self.game.start());
        let position = (start != usual).then_some(start);
        Link { game: self.game.name().into(), position, moves: self.moves.clone() }
    }

    /// The game after all its moves, wherever it is shown.
    pub fn final_game(&self) -> AnyGame {
        let mut game = self.game.clone();
        advance(&mut game, &self.moves);
        game
    }

    /// Plays a move where the game is shown. Unless it is the sheet's next, the later ones go.
    pub fn play(&mut self, text: &str) -> Result<(), Message> {
        let written = self.game.write_move(text, self.game.record_notation())?;
        self.play_written(text, written)
    }

    pub fn play_written(&mut self, text: &str, written: String) -> Result<(), Message> {
        let ply = self.game.plies();
        if ply == MAX_PLIES {
            return Err(too_long());
        }
        let plain = self.game.play(text)?;
        if self.moves.get(ply) != Some(&plain) {
            self.cut(ply);
            self.moves.push(plain);
            self.written.push(written);
        }
        Ok(())
    }

    pub fn claim_draw(&mut self) -> Result<(), Error> {
        self.game.request(Request::ClaimDraw)?;
        self.cut(self.game.plies());
        Ok(())
    }

    /// Takes back a move, and any more that it takes for `skipped` not to be on turn.
    pub fn undo(&mut self, skipped: Option<&str>) {
        while self.game.undo() && Some(self.game.turn()) == skipped {}
        self.cut(self.game.plies());
    }

    pub fn go_to(&mut self, ply: usize) {
        while self.game.plies() > ply && self.game.undo() {}
        advance(&mut self.game, &self.moves[..ply.min(self.moves.len())]);
    }

    fn cut(&mut self, plies: usize) {
        self.moves.truncate(plies);
        self.written.truncate(plies);
    }
}

/// Plays those of `moves` that the game has not yet reached.
fn advance(game: &mut AnyGame, moves: &[String]) {
    while moves.get(game.plies()).is_some_and(|text| game.play(text).is_ok()) {}
}

fn too_long() -> Message {
    Message::new(
        format!("this page holds games of at most {MAX_PLIES} plies"),
        format!("本页最多记录 {MAX_PLIES} 步"),
    )
}
