use std::io::Write;

use qilu::{Error, prelude::*};
use serde_json::json;

use super::{Outcome, Status};
use crate::arguments::GameArgs;

/// Give a legal move's proof or effects, or the rule that an illegal one breaks
#[derive(Debug, clap::Args)]
pub struct Why {
    #[command(flatten)]
    game: GameArgs,

    /// The move, in any notation that the game reads
    #[arg(value_name = "MOVE")]
    text: String,

    /// Write {"legal", "remarks": [{"code", "text"}]}
    #[arg(long)]
    json: bool,
}

impl Why {
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        let game = self.game.with_history()?;
        let (is_legal, remarks) = match game.explain(&self.text) {
            Ok(remarks) => (true, remarks),
            Err(error @ Error::Malformed(_)) => return Err(error.into()),
            Err(refusal) => (false, vec![qilu::Remark::new(refusal.code(), refusal.to_string())]),
        };
        if self.json {
            writeln!(out, "{}", json!({ "legal": is_legal, "remarks": remarks }))?;
        } else if is_legal {
            writeln!(out, "{} is legal.", game.write_move(&self.text, "plain")?)?;
            remarks.iter().try_for_each(|remark| writeln!(out, "{remark}"))?;
        } else {
            writeln!(out, "Illegal ({}): {}", remarks[0].code, remarks[0])?;
        }
        Ok(if is_legal { Status::Fine } else { Status::Refused })
    }
}
