//! The solution on 5 × 5, under the revised rules.
//!
//! A table holds the plies to the next capture or to the end of the game, by the rules of the
//! position alone. Only the villagers' turns are stored.

mod index;
mod placement;
mod positions;
mod probe;

use alloc::{format, string::String, vec::Vec};

use game_core::Message;
use tablebase::{Endgame, Error, Positions, Probe, Scope, Tables};

use self::placement::{PLACEMENT_COUNT, WIDTH};
use crate::{BoardSize, Game, Move, Position, Rules, Side, messages};

const MOST_VILLAGERS: u8 = 15;
/// So many are solved in memory, once there are at most two more on the board.
const FEW_VILLAGERS: u8 = 3;

/// The pieces of one [table](tablebase::Tables): three jackals and some villagers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material {
    villagers: u8,
}

impl tablebase::Material for Material {
    const STORES_ONE_SIDE: bool = true;

    fn file_name(self) -> String {
        format!("villagers-{:02}.cgt", self.villagers)
    }

    fn rules(self) -> String {
        "chaigou".into()
    }

    fn size(self) -> u8 {
        self.villagers
    }

    fn indices(self) -> u64 {
        u64::from(PLACEMENT_COUNT * index::slice_len(self.villagers))
    }

    fn exits(self) -> Vec<Self> {
        // The last villager cannot be captured.
        (self.villagers > 1).then(|| Self { villagers: self.villagers - 1 }).into_iter().collect()
    }

    fn positions(self) -> impl Positions<Self> {
        positions::Layer::new(self.villagers)
    }
}

impl Endgame for Position {
    type Material = Material;

    const FIRST_SIDE: Side = Side::Villagers;
    const COUNTS_TO_THE_END: bool = false;

    fn materials(rules: Rules, villagers: u8, _: Scope) -> Result<Vec<Material>, Message> {
        if rules != Rules::Revised {
            return Err(messages::revised_rules());
        }
        Ok((1..=MOST_VILLAGERS)
            .contains(&villagers)
            .then_some(Material { villagers })
            .into_iter()
            .collect())
    }

    fn material(&self, _: Scope) -> Result<Material, Message> {
        let villagers = self.pieces(Side::Villagers).len() as u8;
        if self.board != BoardSize::Five {
            Err(messages::small_board())
        } else if self.rules != Rules::Revised {
            Err(messages::revised_rules())
        } else if self.pieces(Side::Jackals).len() != 3 {
            Err(messages::three_jackals())
        } else if villagers > MOST_VILLAGERS {
            Err(messages::fifteen_villagers())
        } else {
            Ok(Material { villagers })
        }
    }

    fn index(&self, material: Material) -> u32 {
        let [jackals, villagers] = [Side::Jackals, Side::Villagers].map(|side| {
            let points = self.board.points(self.pieces(side));
            points.map(|point| point.rank() * WIDTH + point.file()).collect()
        });
        let half = tablebase::Material::indices(material) as u32;
        index::index_of(jackals, villagers) + if self.turn == Side::Jackals { half } else { 0 }
    }

    fn small_endings(&self, scope: Scope) -> Vec<Material> {
        let near =
            self.material(scope).ok().filter(|it| (1..=FEW_VILLAGERS + 2).contains(&it.villagers));
        near.map(|it| Material { villagers: it.villagers.min(FEW_VILLAGERS) }).into_iter().collect()
    }

    fn probe(
        game: &Game,
        moves: &[Move],
        tables: &Tables<Material>,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Probe<Move>, Error> {
        probe::probe(game, moves, tables, should_stop)
    }
}
