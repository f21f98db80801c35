//! What Chaigou's table leaves to the search.

use alloc::{string::String, vec::Vec};

use chaigou_table::{Table, Value};
use game_core::prelude::*;
use search::{Analysis, Score};

use crate::{AnyGame, Error};

/// Far above any evaluation, and below what engine protocols take for a win in sight.
const WON: i32 = 8_000;

pub struct Solved {
    /// The moves that keep the value. Of several draws, the search takes the most awkward to meet.
    pub moves: Vec<String>,
    estimate: i32,
}

impl Solved {
    pub fn look_up(
        table: &Table,
        game: &AnyGame,
        candidates: &[String],
    ) -> Result<Option<Self>, Error> {
        let game = game.typed::<chaigou::Position>();
        let Some(game) = game.filter(|game| table.covers(game.position())) else { return Ok(None) };
        let candidates: Vec<_> = match candidates {
            [] => game.legal_moves().to_vec(),
            texts => texts.iter().map(|text| game.read_move(text)).collect::<Result<_, _>>()?,
        };
        let mut moves = table.moves(game.position()).map_err(Error::caused_by)?;
        moves.retain(|(mv, _)| candidates.contains(mv));
        let estimate = match moves.first() {
            None => return Ok(None),
            Some((_, Value::Draw)) => {
                moves.retain(|&(_, value)| value == Value::Draw);
                0
            }
            Some(&(_, Value::Win { winner, distance })) => {
                moves.truncate(1);
                (WON - i32::from(distance)) * if winner == game.position().turn() { 1 } else { -1 }
            }
        };
        let moves = moves.iter().map(|&(mv, _)| game.position().write_move(mv)).collect();
        Ok(Some(Self { moves, estimate }))
    }

    /// Puts the table's value in the place of the search's estimate.
    pub fn correct(&self, found: &Analysis<Vec<String>>) -> Analysis<Vec<String>> {
        let mut found = found.clone();
        if let Score::Estimate(estimate) = &mut found.score {
            *estimate = self.estimate;
        }
        found
    }
}
