//! The solution on 5 × 5, under the revised rules.
//!
//! A table in theory holds the plies to the next capture or to the end of the game, by the rules of
//! the position alone. Three more tables for each number of villagers say where the bans of history
//! leave a [claim](Claim) standing. A capture makes all history void, so each is solved by itself.

mod claim;
mod defence;
mod following;
mod index;
mod layer;
mod placement;
mod positions;
mod probe;
mod proof;

use alloc::{format, string::String, vec, vec::Vec};

use game_core::Message;
use tablebase::{Endgame, Error, Positions, Probe, Scope, Solver, Tables};

use self::placement::{PLACEMENT_COUNT, WIDTH};
use self::{claim::Claim, positions::Graph};
use crate::{BoardSize, Game, Move, Position, Rules, Side, messages};

const MOST_VILLAGERS: u8 = 15;
/// So many are solved in memory, once there are at most two more on the board.
const FEW_VILLAGERS: u8 = 3;

/// The pieces of one [table](tablebase::Tables): three jackals and some villagers.
///
/// [`Scope::Rules`] adds tables that only a [probe](Tables::probe) reads. The values and the totals
/// are in those of [`Scope::Theory`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material {
    villagers: u8,
    claim: Claim,
}

impl Material {
    fn all(villagers: u8, scope: Scope) -> Vec<Self> {
        let claims = if scope == Scope::Rules { &Claim::ALL[..] } else { &[Claim::THEORY] };
        claims.iter().map(|&claim| Self { villagers, claim }).collect()
    }

    fn with(self, claim: Claim) -> Self {
        Self { claim, ..self }
    }

    /// What a capture leaves.
    fn below(self) -> Self {
        Self { villagers: self.villagers - 1, ..self }
    }
}

impl tablebase::Material for Material {
    const STORES_ONE_SIDE: bool = true;

    fn file_name(self) -> String {
        format!("villagers-{:02}{}.cgt", self.villagers, self.claim.suffix())
    }

    fn rules(self) -> String {
        "chaigou".into()
    }

    fn size(self) -> u8 {
        self.villagers
    }

    fn is_auxiliary(self) -> bool {
        self.claim != Claim::THEORY
    }

    fn indices(self) -> u64 {
        u64::from(PLACEMENT_COUNT * index::slice_len(self.villagers))
    }

    fn exits(self) -> Vec<Self> {
        let mut exits = match self.claim {
            Claim::THEORY => vec![self.below()],
            Claim::Win(_) => vec![self.below(), self.below().with(Claim::THEORY)],
            Claim::Hold(side) => vec![self.below(), self.with(Claim::Win(side))],
        };
        // The last villager cannot be captured.
        exits.retain(|exit| exit.villagers > 0);
        exits
    }

    fn positions(self) -> impl Positions<Self> {
        Graph::new(self)
    }

    fn solver(self, exits: Tables<Self>) -> Solver {
        match self.claim {
            Claim::Win(_) => Solver::retrograde(self, exits),
            Claim::Hold(_) => Solver::eroding(self, Graph::new(self), exits),
        }
    }
}

impl Endgame for Position {
    type Material = Material;

    const FIRST_SIDE: Side = Side::Villagers;
    const COUNTS_TO_THE_END: bool = false;

    fn materials(rules: Rules, villagers: u8, scope: Scope) -> Result<Vec<Material>, Message> {
        if rules != Rules::Revised {
            return Err(messages::revised_rules());
        }
        let is_solved = (1..=MOST_VILLAGERS).contains(&villagers);
        Ok(if is_solved { Material::all(villagers, scope) } else { Vec::new() })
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
            Ok(Material { villagers, claim: Claim::THEORY })
        }
    }

    fn index(&self, material: Material) -> u32 {
        let [jackals, villagers] = [Side::Jackals, Side::Villagers].map(|side| {
            let points = self.board.points(self.pieces(side));
            points.map(|point| point.rank() * WIDTH + point.file()).collect()
        });
        let half = tablebase::Material::indices(material) as u32;
        index::index_of(jackals, villagers)
            + if self.turn == material.claim.side() { half } else { 0 }
    }

    fn small_endings(&self, scope: Scope) -> Vec<Material> {
        let near =
            self.material(scope).ok().filter(|it| (1..=FEW_VILLAGERS + 2).contains(&it.villagers));
        near.map_or(Vec::new(), |it| Material::all(it.villagers.min(FEW_VILLAGERS), scope))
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
