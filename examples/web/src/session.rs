//! What a player can do at the table.

use qilu::{AnyGame, Entry, Error, GameKind, game_core::Way, shuqi::Lesson};
use serde::Deserialize;

use crate::score_sheet::{Link, ScoreSheet};
use crate::{message::Refusal, paste};

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    New {
        game: String,
        seed: u32,
    },
    Solitaire,
    Lesson {
        name: String,
    },
    Open {
        link: Link,
    },
    Paste {
        text: String,
    },
    Click {
        point: String,
    },
    /// A move as text, from the person: it may need its equations.
    Enter {
        text: String,
    },
    /// The computer's move.
    Play {
        text: String,
    },
    ChooseRoute {
        index: usize,
    },
    Prove {
        equations: Vec<String>,
    },
    Cancel,
    ClaimDraw,
    Undo {
        computer: Option<String>,
    },
    GoTo {
        ply: usize,
    },
    Flip,
    Practise {
        on: bool,
    },
}

/// A move for which a pupil must give the equations, by one of its ways.
pub struct Proving {
    text: String,
    pub ways: Vec<Way>,
    pub chosen: usize,
}

pub struct Session {
    pub sheet: ScoreSheet,
    pub entry: Entry,
    pub proving: Option<Proving>,
    pub is_flipped: bool,
    pub is_practising: bool,
}

impl Default for Session {
    fn default() -> Self {
        let sheet = ScoreSheet::new(qilu::shuqi::Game::default().into());
        Self {
            sheet,
            entry: Entry::default(),
            proving: None,
            is_flipped: false,
            is_practising: false,
        }
    }
}

impl Session {
    /// A refusal leaves the game as it was.
    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Click { point } => {
                self.entry = self.sheet.game().click(&self.entry.clicks, &point)?;
                self.proving = None;
                let [whole] = &self.entry.moves[..] else { return Ok(()) };
                return self.enter(whole.clone());
            }
            Action::Enter { text } => return self.enter(text),
            Action::ChooseRoute { index } => {
                if let Some(Proving { ways, chosen, .. }) = &mut self.proving {
                    *chosen = index.min(ways.len() - 1);
                }
                return Ok(());
            }
            Action::Flip => {
                self.is_flipped ^= true;
                return Ok(());
            }
            Action::New { game, seed } => {
                let kind: GameKind = game.parse().map_err(Error::from)?;
                self.sheet =
                    ScoreSheet::new(AnyGame::from_number(kind, seed % kind.start_count())?);
            }
            Action::Solitaire => {
                self.sheet =
                    ScoreSheet::new(AnyGame::from_position(self.sheet.game().kind(), "solo")?);
            }
            Action::Lesson { name } => {
                let lesson = Lesson::named(&name).ok_or_else(|| Refusal::own("no-lesson", ""))?;
                self.sheet = ScoreSheet::from_lesson(lesson)?;
            }
            Action::Open { link } => {
                self.sheet = ScoreSheet::from_link(&link).map_err(|it| it.at("bad-link", ""))?;
            }
            Action::Paste { text } => self.sheet = paste::read(&text, self.sheet.game().kind())?,
            Action::Play { text } => self.sheet.play(&text)?,
            Action::Prove { equations } => {
                if let Some(Proving { text, chosen, .. }) = &self.proving {
                    let answers: Vec<_> = equations.iter().map(String::as_str).collect();
                    self.sheet.play(&self.sheet.game().prove(text, *chosen, &answers)?)?;
                }
            }
            Action::Cancel => {}
            Action::ClaimDraw => self.sheet.claim_draw()?,
            Action::Undo { computer } => self.sheet.undo(computer.as_deref()),
            Action::GoTo { ply } => self.sheet.go_to(ply),
            Action::Practise { on } => self.is_practising = on,
        }
        (self.entry, self.proving) = (Entry::default(), None);
        Ok(())
    }

    fn enter(&mut self, text: String) -> Result<(), Refusal> {
        let ways = if self.is_practising { self.sheet.game().ways(&text)? } else { Vec::new() };
        let needs_answers = |way: &Way| way.legs.iter().any(|numbers| numbers.len() > 1);
        if !ways.is_empty() && ways.iter().all(needs_answers) {
            self.proving = Some(Proving { text, ways, chosen: 0 });
        } else {
            self.sheet.play(&text)?;
            self.proving = None;
        }
        self.entry = Entry::default();
        Ok(())
    }
}
