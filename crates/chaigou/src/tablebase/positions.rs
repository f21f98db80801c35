//! The tables of wins, as the solver sees them.

use alloc::vec::Vec;
use core::ops::Range;

use tablebase::{Error, Moves, Positions, Tables, Value};

use super::following::{Run, Wins};
use super::layer::{Layer, Node};
use super::{Claim, Material};
use crate::Side;

/// The positions of a material, with the layer that captures lead to.
pub struct Graph {
    pub material: Material,
    pub layer: Layer,
    pub below: Layer,
}

impl Graph {
    pub fn new(material: Material) -> Self {
        let villagers = material.villagers;
        Self { material, layer: Layer::new(villagers), below: Layer::new(villagers - 1) }
    }

    #[inline]
    fn turn(&self, index: u32) -> Side {
        let side = self.material.claim.side();
        if index < self.layer.len() { !side } else { side }
    }

    /// Whether the material's claim holds after a capture that leads to `node`.
    #[inline]
    pub fn holds_below(&self, node: Node, exits: &Tables<Material>) -> Result<bool, Error> {
        let table = exits.table(self.material.below())?;
        let holds = |node| Ok(table.get(self.below.index(node))? < Value::Draw);
        if self.material.claim.side() == Side::Jackals {
            return holds(node);
        }
        // No step follows a capture.
        for next in node.villager_steps() {
            if holds(next)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether ban 6 forbids the villager's step that leads to `node`.
    #[inline]
    fn exposes_last_villager(&self, node: Node) -> bool {
        self.material.villagers == 1 && node.captures().next().is_some()
    }

    #[inline]
    fn villagers_moves(&self, node: Node) -> Moves {
        let within = match self.material.villagers {
            1 => node.villager_steps().filter(|&next| !self.exposes_last_villager(next)).count(),
            _ => node.villager_steps().len(),
        };
        Moves { within: within as u8, exit: None }
    }

    #[inline]
    fn jackals_moves(&self, node: Node, exits: &Tables<Material>) -> Result<Moves, Error> {
        let (theory, mut exit) = (self.material.with(Claim::THEORY), None);
        for capture in node.captures().filter(|_| theory.villagers > 1) {
            let next = self.layer.across(node, capture);
            let mut value = exits.table(theory.below())?.get(self.below.index(next))?.before();
            if value < Value::Draw && self.material != theory && !self.holds_below(next, exits)? {
                value = Value::Draw;
            }
            exit = exit.max(Some(value.at(1)));
            if value > Value::Draw {
                break;
            }
        }
        Ok(Moves { within: node.jackal_steps().count() as u8, exit })
    }
}

impl Positions<Material> for Graph {
    fn moves(
        &self,
        indices: Range<u32>,
        exits: &Tables<Material>,
    ) -> impl Iterator<Item = Result<Option<Moves>, Error>> {
        indices.map(|index| {
            let mut moves = match self.turn(index) {
                Side::Villagers => self.villagers_moves(self.layer.node(index)),
                Side::Jackals => self.jackals_moves(self.layer.node(index), exits)?,
            };
            // A jackal that can capture can also step.
            if moves.within == 0 {
                moves.exit = Some(Value::Loss(0));
            }
            Ok(Some(moves))
        })
    }

    #[inline]
    fn parents(&self, index: u32, parents: &mut Vec<u32>) {
        let (layer, node) = (&self.layer, self.layer.node(index));
        let start = if index < layer.len() { layer.len() } else { 0 };
        match self.turn(index) {
            Side::Villagers => layer.before_jackals(node, start, |_| true, parents),
            Side::Jackals if self.exposes_last_villager(node) => {}
            Side::Jackals => layer.before_villagers(node, start, parents),
        }
    }

    #[inline]
    fn trusting_parents(&self, index: u32, values: impl Fn(u32) -> Value, parents: &mut Vec<u32>) {
        let needs_check = self.material.claim == Claim::Win(Side::Villagers)
            && self.turn(index) == Side::Villagers
            && values(index) > Value::Draw;
        if !needs_check {
            return self.parents(index, parents);
        }
        let (wins, node) = (Wins { layer: &self.layer, values }, self.layer.node(index));
        let replies = wins.quickest(node);
        let loses = |step| wins.answer(node, &replies, step, Run::default());
        self.layer.before_jackals(node, 0, loses, parents);
    }

    #[inline]
    fn weight(&self, index: u32) -> u64 {
        self.layer.node(index).placement.images
    }
}
