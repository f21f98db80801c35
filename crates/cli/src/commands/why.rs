use std::io::Write;

use qilu::{Error, Remark, prelude::*};
use serde_json::{Value, json};

use super::{Failure, Outcome, Status};
use crate::{
    language::tell,
    messages,
    position::{GameArgs, Seat},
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
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        let Seat { tree, node, .. } = self.game.seat()?;
        let before =
            self.text.as_ref().map_or(tree.plain_move(node).and(tree.parent(node)), |_| Some(node));
        let before = before.ok_or_else(|| Failure::Unreadable(messages::no_move()))?;
        let seat = Seat::at(tree, before).reopened()?;
        let text = self.text.as_ref().map_or(seat.tree.text(node), |text| seat.as_recorded(text));
        let (is_legal, remarks) = match seat.game.explain(text) {
            Ok(remarks) => (true, remarks),
            // The record has gone on past a draw.
            Err(_) if self.text.is_none() && seat.game.outcome().is_some() => {
                (true, seat.tree.explain(node))
            }
            Err(error @ Error::Malformed(_)) => return Err(error.into()),
            Err(refusal) => (false, vec![Remark::new(refusal.code(), refusal.to_message())]),
        };
        if self.json {
            let remarks: Value = remarks.iter().map(as_json).collect();
            writeln!(out, "{}", json!({ "legal": is_legal, "remarks": remarks }))?;
        } else if is_legal {
            let recorded = seat.tree.plain_move(node).filter(|_| self.text.is_none());
            let plain = recorded.map_or_else(|| seat.game.write_move(text, "plain"), Ok)?;
            writeln!(out, "{}", tell(&messages::legal(plain)))?;
            remarks.iter().try_for_each(|remark| writeln!(out, "{}", tell(remark.message())))?;
        } else {
            writeln!(
                out,
                "{}",
                tell(&messages::illegal(remarks[0].code, remarks[0].message().clone()))
            )?;
        }
        Ok(if is_legal { Status::Fine } else { Status::Refused })
    }
}

fn as_json(remark: &Remark) -> Value {
    json!({ "code": remark.code, "text": tell(remark.message()), "message": remark.message() })
}
