//! One game to and from the text of a record.

use qilu::{AnyTree, GameKind, game_core::SyntaxError, records::OpenError};
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::js::{Result, to_js};

#[cfg(feature = "whole")]
fn first_tree(text: &str, kind: Option<GameKind>) -> Result<AnyTree> {
    let mut settings = qilu::records::Settings::default();
    settings.kind = kind;
    let first = qilu::records::read(text.as_bytes(), &settings)?.next();
    Ok(first.ok_or(OpenError::Unrecognised)??.to_tree()?)
}

/// With one game, there is no other to tell it from.
#[cfg(not(feature = "whole"))]
fn first_tree(text: &str, kind: Option<GameKind>) -> Result<AnyTree> {
    use qilu::record::{Format, Options, Source, Tree};
    cfg_select! {
        feature = "draughts" => { use qilu::draughts::Position; }
        feature = "chaigou" => { use qilu::chaigou::Position; }
        feature = "shuqi" => { use qilu::shuqi::Position; }
    }

    let mut options = Options::default();
    let start = kind.map(qilu::AnyGame::new);
    options.rules =
        start.and_then(|it| Some(qilu::Position::rules(it.typed::<Position>()?.start())));
    let first = Position::records(Source::of_text(text)).next();
    Ok(Tree::<Position>::from_record(&first.ok_or(OpenError::Unrecognised)??, &options)?.into())
}

#[wasm_bindgen]
impl Game {
    /// The game as it was played, and its tags.
    pub fn read_record(text: &str, name: Option<String>) -> Result<Vec<JsValue>> {
        let tree = first_tree(text, name.map(|name| name.parse()).transpose()?)?;
        let tags = tree.current_tags();
        let tags = Vec::from_iter(tags.iter().map(|tag| (tag.name(), tag.value())));
        let game = tree.game(tree.last_played());
        // Its history begins after the last null move or set-up.
        if game.plies() < tree.ply(tree.last_played()) {
            Err(SyntaxError::new("move", "--", "a move that a Game can hold; read it as a Tree"))?;
        }
        Ok(vec![Self(game).into(), to_js(tags)])
    }

    /// `tags` has each name, followed by its value.
    pub fn record(&self, tags: Vec<String>) -> Result<String> {
        let mut tree = AnyTree::from(&self.0);
        for [name, value] in tags.as_chunks().0 {
            tree.set_tag(name, value)?;
        }
        Ok(tree.write()?)
    }
}
