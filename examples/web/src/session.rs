//! What a player can do at the table.

use qilu::{AnyGame, Error, Game, GameKind, chess, shuqi};
use serde::Deserialize;

use crate::score_sheet::{Link, ScoreSheet};
use crate::{entry::Entry, message::Message, paste, ways};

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

pub struct Session {
    pub sheet: ScoreSheet,
    pub entry: Entry,
    pub is_flipped: bool,
    pub is_practising: bool,
}

impl Default for Session {
    fn default() -> Self {
        let sheet = ScoreSheet::new(shuqi::Game::default().into());
        Self { sheet, entry: Entry::Empty, is_flipped: false, is_practising: false }
    }
}

impl Session {
    /// A refusal leaves the game as it was.
    pub fn act(&mut self, action: Action) -> Result<(), Message> {
        match action {
            Action::Click { point } => {
                let whole = self.entry.click(self.sheet.game(), &point)?;
                return whole.map_or(Ok(()), |text| self.enter(text));
            }
            Action::Enter { text } => return self.enter(text),
            Action::ChooseRoute { index } => {
                if let Entry::Proving { routes, chosen, .. } = &mut self.entry {
                    *chosen = index.min(routes.len() - 1);
                }
                return Ok(());
            }
            Action::Flip => {
                self.is_flipped ^= true;
                return Ok(());
            }
            Action::New { game, seed } => {
                self.sheet = ScoreSheet::new(start(game.parse().map_err(Error::from)?, seed));
            }
            Action::Solitaire => {
                self.sheet =
                    ScoreSheet::new(AnyGame::from_position(self.sheet.game().kind(), "solo")?);
            }
            Action::Lesson { name } => {
                let unknown = || Message::new("there is no such lesson", "没有这一课");
                self.sheet =
                    ScoreSheet::from_lesson(shuqi::Lesson::named(&name).ok_or_else(unknown)?);
            }
            Action::Open { link } => {
                let place = |it: Message| it.at("the link cannot be opened", "链接打不开");
                self.sheet = ScoreSheet::from_link(&link).map_err(place)?;
            }
            Action::Paste { text } => self.sheet = paste::read(&text, self.sheet.game().kind())?,
            Action::Play { text } => self.sheet.play(&text)?,
            Action::Prove { equations } => {
                if let Entry::Proving { text, routes, chosen } = &self.entry {
                    let spoken = ways::judge(&routes[*chosen], &equations)?;
                    self.sheet.play_written(text, spoken)?;
                }
            }
            Action::Cancel => {}
            Action::ClaimDraw => self.sheet.claim_draw()?,
            Action::Undo { computer } => self.sheet.undo(computer.as_deref()),
            Action::GoTo { ply } => self.sheet.go_to(ply),
            Action::Practise { on } => self.is_practising = on,
        }
        self.entry = Entry::Empty;
        Ok(())
    }

    fn enter(&mut self, text: String) -> Result<(), Message> {
        let routes =
            if self.is_practising { ways::routes(self.sheet.game(), &text) } else { vec![] };
        if !routes.is_empty() && routes.iter().all(ways::needs_equations) {
            self.entry = Entry::Proving { text, routes, chosen: 0 };
        } else {
            self.sheet.play(&text)?;
            self.entry = Entry::Empty;
        }
        Ok(())
    }
}

/// Chess960 draws its start.
fn start(kind: GameKind, seed: u32) -> AnyGame {
    match chess::Position::chess960((seed % 960) as u16) {
        Some(drawn) if kind == chess::Rules::Chess960.into() => Game::new(drawn).into(),
        _ => AnyGame::new(kind),
    }
}
