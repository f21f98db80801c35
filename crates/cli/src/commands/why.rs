use qilu::{Error, Remark, prelude::*};
use serde_json::{Value, json};

use super::{Console, Result, Status};
use crate::{
    language::tell,
    messages,
    position::{Cursor, GameArgs},
};

/// Give a legal move's proof or effects, or the rule that an illegal one breaks
#[derive(Debug, clap::Args)]
pub struct Why {
    #[command(flatten)]
    game: GameArgs,

    /// The move, in any notation that the game reads [default: the record's move that leads here]
    #[arg(value_name = "MOVE", required_unless_present = "line")]
    text: Option<String>,

    /// Write {"legal", "remarks": [{"code", "text", "message"}]}
    #[arg(long)]
    json: bool,
}

impl Why {
    pub fn run(&self, out: &mut Console) -> Result {
        let Cursor { tree, node, .. } = self.game.cursor()?;
        let before =
            self.text.as_ref().map_or(tree.plain_move(node).and(tree.parent(node)), |_| Some(node));
        let before = before.ok_or_else(messages::no_move)?;
        let cursor = Cursor::at(tree, before).reopened()?;
        let text =
            self.text.as_ref().map_or(cursor.tree.text(node), |text| cursor.as_recorded(text));
        let (is_legal, remarks) = match cursor.game.explain(text) {
            Ok(remarks) => (true, remarks),
            // The record has gone on past a draw.
            Err(_) if self.text.is_none() && cursor.game.outcome().is_some() => {
                (true, cursor.tree.explain(node))
            }
            Err(error @ Error::Malformed(_)) => return Err(error.into()),
            Err(refusal) => (false, vec![Remark::new(refusal.code(), refusal.to_message())]),
        };
        if !is_legal {
            out.note(Status::Refused);
        }
        if self.json {
            let remarks: Value = remarks.iter().map(as_json).collect();
            out.print(json!({ "legal": is_legal, "remarks": remarks }))
        } else if is_legal {
            let recorded = cursor.tree.plain_move(node).filter(|_| self.text.is_none());
            let plain = recorded.map_or_else(|| cursor.game.write_move(text, "plain"), Ok)?;
            out.say(messages::legal(plain))?;
            out.say_all(remarks.iter().map(|remark| remark.message().clone()))
        } else {
            out.say(messages::illegal(remarks[0].code, remarks[0].message().clone()))
        }
    }
}

fn as_json(remark: &Remark) -> Value {
    json!({ "code": remark.code, "text": tell(remark.message()), "message": remark.message() })
}
