//! What is said of a node.

use std::time::Duration;

use qilu::AnyGame;
use qilu::game_core::{Named, text};
use qilu::record::{Arrow, Eval, Mark, MarkColor, Notes};
use serde::Deserialize;
use serde_json::{Value as Json, json};
use wasm_bindgen::prelude::*;

use crate::js::{self, Result, to_js};
use crate::tree::Tree;

/// A change to a node's notes.
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Note {
    Comment(String),
    Preface(Vec<String>),
    Glyphs(Vec<u16>),
    Clock(Option<u64>),
    Elapsed(Option<u64>),
    Eval(Option<Judgement>),
    Arrows(Vec<(String, String, String)>),
    Marks(Vec<(String, String)>),
}

#[derive(Deserialize)]
struct Judgement {
    value: i32,
    is_mate: bool,
    depth: Option<u16>,
}

#[wasm_bindgen]
impl Tree {
    pub fn notes(&self, node: usize) -> Result<JsValue> {
        let notes = &self.0[self.id(node)?];
        let millis = |time: Duration| time.as_millis() as f64;
        let eval = |eval: Eval| {
            let mut json = match eval.as_mate() {
                Some(moves) => json!({ "mate": moves }),
                None => json!({ "hundredths": eval.as_hundredths() }),
            };
            if let Some(depth) = eval.depth() {
                json["depth"] = depth.into();
            }
            json
        };
        let arrow =
            |it: Arrow| json!({ "color": it.color().name(), "from": it.from(), "to": it.to() });
        let mark = |it: Mark| json!({ "color": it.color().name(), "point": it.point() });
        Ok(to_js(json!({
            "comment": notes.comment(),
            "preface": notes.preface,
            "glyphs": notes.glyphs,
            "clock": notes.clock().map(millis),
            "elapsed": notes.elapsed().map(millis),
            "eval": notes.eval().map(eval),
            "arrows": Json::from_iter(notes.arrows().into_iter().map(arrow)),
            "marks": Json::from_iter(notes.marks().into_iter().map(mark)),
            "unplayed": notes.unplayed(),
            "unplayedComments": notes.unplayed_comments(),
            "asWritten": notes.as_written(),
        })))
    }

    /// Makes all of the changes, or none.
    pub fn annotate(&mut self, node: usize, changes: &str) -> Result<()> {
        let (node, board) = (self.id(node)?, AnyGame::new(self.0.kind()));
        let mut notes = self.0[node].clone();
        for change in js::from_json::<Vec<Note>>(changes)? {
            change.apply(&mut notes, &board)?;
        }
        self.0[node] = notes;
        Ok(())
    }
}

impl Note {
    fn apply(self, notes: &mut Notes, board: &AnyGame) -> Result<()> {
        // Only a point of the board is taken, so that no mark is dropped in silence.
        let point = |name: &str| -> Result<String> {
            board.diagram().ensure_on_board(name)?;
            Ok(text::tidy("point", name)?.into())
        };
        match self {
            Self::Comment(words) => notes.set_comment(&words),
            Self::Preface(comments) => notes.preface = comments,
            Self::Glyphs(glyphs) => notes.glyphs = glyphs,
            Self::Clock(millis) => notes.set_clock(millis.map(Duration::from_millis)),
            Self::Elapsed(millis) => notes.set_elapsed(millis.map(Duration::from_millis)),
            Self::Eval(eval) => notes.set_eval(eval.map(|Judgement { value, is_mate, depth }| {
                let eval = if is_mate { Eval::mate(value) } else { Eval::hundredths(value) };
                depth.map_or(eval, |depth| eval.with_depth(depth))
            })),
            Self::Arrows(listed) => {
                let mut arrows = Vec::new();
                for (color, from, to) in listed {
                    arrows.extend(Arrow::new(
                        MarkColor::from_name(&color)?,
                        point(&from)?,
                        point(&to)?,
                    ));
                }
                notes.set_arrows(&arrows);
            }
            Self::Marks(listed) => {
                let mut marks = Vec::new();
                for (color, name) in listed {
                    marks.extend(Mark::new(MarkColor::from_name(&color)?, point(&name)?));
                }
                notes.set_marks(&marks);
            }
        }
        Ok(())
    }
}
