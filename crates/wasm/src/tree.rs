//! An annotated game, with its nodes by their numbers.

use qilu::game_core::SyntaxError;
use qilu::record::{NodeId, Record, Step, TreeError};
use qilu::{AnyTree, Error, chess};
use serde_json::{Value as Json, json};
use wasm_bindgen::prelude::*;

use crate::data::outcome;
use crate::js::{self, Result, to_js};
use crate::{drawing, game::Game};

#[wasm_bindgen]
pub struct Tree(pub(crate) AnyTree);

/// The tags as pairs, and the result.
pub fn header(record: &Record) -> Json {
    let tags = Json::from_iter(record.tags.iter().map(|tag| json!([tag.name(), tag.value()])));
    json!({ "tags": tags, "result": record.stated_result().unwrap_or("*") })
}

fn numbers(nodes: impl Iterator<Item = NodeId>) -> Vec<usize> {
    nodes.map(NodeId::number).collect()
}

impl Tree {
    pub(crate) fn id(&self, number: usize) -> Result<NodeId> {
        // The refusal is the same in every game.
        Ok(self.0.node(number).ok_or(TreeError::<chess::Position>::Removed).map_err(Error::from)?)
    }
}

#[wasm_bindgen]
impl Tree {
    #[wasm_bindgen(constructor)]
    pub fn new(game: &Game) -> Self {
        Self(AnyTree::from(&game.0))
    }

    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    pub fn name(&self) -> String {
        self.0.kind().name().into()
    }

    pub fn write(&self) -> Result<String> {
        Ok(self.0.write()?)
    }

    pub fn header(&self) -> Result<JsValue> {
        Ok(to_js(header(&self.0.to_record()?)))
    }

    pub fn set_tag(&mut self, name: &str, value: Option<String>) -> Result<()> {
        match value {
            Some(value) => self.0.set_tag(name, &value)?,
            None => self.0.remove_tag(name),
        }
        Ok(())
    }

    pub fn result(&self) -> JsValue {
        to_js(self.0.result())
    }

    pub fn last_played(&self) -> usize {
        self.0.last_played().number()
    }

    pub fn pin_result(&mut self) {
        self.0.pin_result();
    }

    pub fn nodes(&self) -> Vec<usize> {
        numbers(self.0.nodes())
    }

    pub fn end(&self) -> usize {
        self.0.end().number()
    }

    pub fn parent(&self, node: usize) -> Result<Option<usize>> {
        Ok(self.0.parent(self.id(node)?).map(NodeId::number))
    }

    pub fn children(&self, node: usize) -> Result<Vec<usize>> {
        Ok(numbers(self.0.children(self.id(node)?).iter().copied()))
    }

    pub fn is_main(&self, node: usize) -> Result<bool> {
        Ok(self.0.is_main(self.id(node)?))
    }

    /// What never changes.
    pub fn step(&self, node: usize) -> Result<JsValue> {
        let (tree, node) = (&self.0, self.id(node)?);
        let number = tree.move_number(node);
        Ok(to_js(json!({
            "text": tree.text(node),
            "move": tree.plain_move(node),
            "isSetUp": tree.step(node) == Step::SetUp,
            "ply": tree.ply(node),
            "number": number.map(|(number, _)| number),
            "isSecond": number.is_some_and(|(_, is_second)| is_second),
        })))
    }

    pub fn position(&self, node: usize) -> Result<String> {
        Ok(self.0.position(self.id(node)?))
    }

    pub fn game(&self, node: usize) -> Result<Game> {
        Ok(Game(self.0.game(self.id(node)?)))
    }

    pub fn effects(&self, node: usize) -> Result<JsValue> {
        Ok(to_js(self.0.effects(self.id(node)?)))
    }

    pub fn explain(&self, node: usize) -> Result<JsValue> {
        Ok(js::remarks(&self.0.explain(self.id(node)?)))
    }

    pub fn trace(&self, node: usize) -> Result<JsValue> {
        Ok(drawing::trace(self.0.trace(self.id(node)?).unwrap_or_default()))
    }

    pub fn svg(&self, node: usize, drawing: &str) -> Result<String> {
        drawing::svg(self.0.diagram(self.id(node)?), drawing)
    }

    pub fn play(&mut self, node: usize, text: &str) -> Result<usize> {
        Ok(self.0.play(self.id(node)?, text)?.number())
    }

    pub fn restate(&mut self, node: usize, text: &str) -> Result<usize> {
        Ok(self.0.restate(self.id(node)?, text)?.number())
    }

    pub fn repeat(&mut self, node: usize) -> Result<usize> {
        Ok(self.0.repeat(self.id(node)?).number())
    }

    pub fn set_up(&mut self, node: usize, position: &str) -> Result<usize> {
        Ok(self.0.set_up(self.id(node)?, position)?.number())
    }

    pub fn rearrange(&mut self, node: usize, how: &str) -> Result<()> {
        let change = match how {
            "promote" => AnyTree::promote,
            "demote" => AnyTree::demote,
            "promote-to-main" => AnyTree::promote_to_main,
            "end-at" => AnyTree::end_at,
            "remove" => AnyTree::remove,
            _ => return Err(SyntaxError::not_among("name", how, &[]).into()),
        };
        let node = self.id(node)?;
        change(&mut self.0, node);
        Ok(())
    }

    pub fn ending(&self, node: usize) -> Result<JsValue> {
        Ok(to_js(self.0.ending(self.id(node)?).map(|it| outcome(self.0.kind(), it))))
    }

    pub fn set_ending(
        &mut self,
        node: usize,
        winner: Option<String>,
        reason: Option<String>,
    ) -> Result<()> {
        let verdict = reason.map(|reason| self.0.kind().verdict(winner.as_deref(), &reason));
        Ok(self.0.set_ending(self.id(node)?, verdict.transpose()?)?)
    }
}
