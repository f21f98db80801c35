//! A game's record, and the place in it that is shown.

use qilu::record::NodeId;
use qilu::{AnyGame, AnyTree, Error, Request, shuqi::Lesson};
use serde::{Deserialize, Serialize};

use crate::message::Refusal;

/// A longer game is refused, so that no link can hold up the page.
const MAX_PLIES: usize = 2000;

/// All that it takes to set a game up again.
#[derive(Deserialize, Serialize)]
pub struct Link {
    pub game: String,
    pub position: Option<String>,
    pub moves: Vec<String>,
}

pub struct ScoreSheet {
    tree: AnyTree,
    shown: NodeId,
    /// The game as far as it is shown.
    game: AnyGame,
}

impl ScoreSheet {
    pub fn new(game: AnyGame) -> Self {
        Self { tree: AnyTree::from(&game), shown: NodeId::ROOT, game }
    }

    /// A record, shown at its end.
    pub fn from_tree(tree: AnyTree) -> Result<Self, Refusal> {
        let shown = tree.end();
        if tree.ply(shown) > MAX_PLIES {
            return Err(too_long());
        }
        Ok(Self { game: tree.game(shown), shown, tree })
    }

    pub fn from_link(link: &Link) -> Result<Self, Refusal> {
        let kind = link.game.parse().map_err(Error::from)?;
        let mut tree = AnyTree::from(&match &link.position {
            Some(text) => AnyGame::from_position(kind, text)?,
            None => AnyGame::new(kind),
        });
        if link.moves.len() > MAX_PLIES {
            return Err(too_long());
        }
        link.moves.iter().zip(1..).try_fold(NodeId::ROOT, |node, (text, number)| {
            tree.play(node, text).map_err(|error| Refusal::from(error).at("move-number", number))
        })?;
        Self::from_tree(tree)
    }

    /// A lesson at its start, with its moves spoken as the course does.
    pub fn from_lesson(lesson: &Lesson) -> Result<Self, Refusal> {
        let mut sheet = Self::new(qilu::Game::new(lesson.start()).into());
        let mut proofs = lesson.proofs().into_iter();
        proofs.try_fold(NodeId::ROOT, |node, proof| sheet.tree.play(node, &proof.to_string()))?;
        Ok(sheet)
    }

    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    pub fn tree(&self) -> &AnyTree {
        &self.tree
    }

    pub fn shown(&self) -> NodeId {
        self.shown
    }

    /// The moves of the main line, as the record has them.
    pub fn written(&self) -> Vec<&str> {
        let tree = &self.tree;
        let is_move =
            |&node: &NodeId| tree.parent(node).map(|it| tree.ply(it)) != Some(tree.ply(node));
        tree.main_line().filter(is_move).map(|node| tree.text(node)).collect()
    }

    /// A link holds the game from its last null move or set-up.
    pub fn link(&self) -> Link {
        let game = self.tree.game(self.tree.end());
        let (usual, start) = (AnyGame::new(game.kind()).start(), game.start());
        let moves = game.history("plain").expect("every game has the plain form");
        Link { game: game.name().into(), position: (start != usual).then_some(start), moves }
    }

    /// Plays a move where the game is shown. Unless it is the sheet's next, the later ones go.
    pub fn play(&mut self, text: &str) -> Result<(), Refusal> {
        if self.tree.ply(self.shown) == MAX_PLIES {
            return Err(too_long());
        }
        let plain = self.game.write_move(text, "plain")?;
        let next = self.tree.next(self.shown);
        let node = match next.filter(|&next| self.tree.plain_move(next) == Some(plain)) {
            Some(next) => next,
            None => {
                self.cut();
                self.tree.set_ending(self.shown, None)?;
                self.tree.play(self.shown, text)?
            }
        };
        self.show(node);
        Ok(())
    }

    pub fn claim_draw(&mut self) -> Result<(), Error> {
        self.game.request(Request::ClaimDraw)?;
        self.cut();
        self.tree.set_ending(self.shown, self.game.outcome())
    }

    /// Takes back a move, and any more that it takes for `skipped` not to be on turn.
    pub fn undo(&mut self, skipped: Option<&str>) {
        while let Some(parent) = self.tree.parent(self.shown) {
            self.show(parent);
            if Some(self.game.turn()) != skipped {
                break;
            }
        }
        self.cut();
    }

    pub fn go_to(&mut self, ply: usize) {
        self.show(self.tree.at_ply(ply).unwrap_or(self.tree.end()));
    }

    fn show(&mut self, node: NodeId) {
        (self.shown, self.game) = (node, self.tree.game(node));
    }

    fn cut(&mut self) {
        while let Some(next) = self.tree.next(self.shown) {
            self.tree.remove(next);
        }
    }
}

fn too_long() -> Refusal {
    Refusal::own("too-many-plies", MAX_PLIES)
}
