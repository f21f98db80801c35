//! The tables of where a side does not lose, whatever the bans.
//!
//! A reply is suspect if it follows, or if it may chase the same villager again. That depends only
//! on the move before it. Tier 1 needs no suspect reply, and each higher tier one more. There are
//! too few tiers for a fourth follow in a row.

use alloc::vec::Vec;

use boardgeom::Set32;
use tablebase::{Erosion, Error, Positions, Tables, Tiers, Value};

use super::following::{Run, Wins};
use super::layer::Node;
use super::placement::neighbours;
use super::positions::Graph;
use super::{Claim, Material};
use crate::{Side, history::TURNS_ALLOWED_TO_FOLLOW};

const LOWEST: u8 = Tiers::WON + 1;
const HIGHEST: u8 = LOWEST + TURNS_ALLOWED_TO_FOLLOW as u8;

impl Erosion<Material> for Graph {
    fn first_tier(&self, index: u32, exits: &Tables<Material>) -> Result<u8, Error> {
        let side = self.material.claim.side();
        match exits.table(self.material.with(Claim::Win(side)))?.get(index)? {
            Value::Loss(_) => return Ok(Tiers::WON),
            Value::Win(_) => return Ok(Tiers::OUT),
            Value::Draw if side == Side::Jackals => return Ok(LOWEST),
            Value::Draw => {}
        }
        let holds = !self.has_good_capture(self.layer.node(index), exits)?;
        Ok(if holds { LOWEST } else { Tiers::OUT })
    }

    fn tier(&self, index: u32, tiers: &Tiers, exits: &Tables<Material>) -> Result<u8, Error> {
        let (node, tier) = (self.layer.node(index), tiers.get(index));
        let tier = match self.material.claim.side() {
            Side::Jackals => self.jackals_tier(node, tier, tiers, exits)?,
            Side::Villagers => self.villagers_tier(node, tier, tiers, exits)?,
        };
        Ok(if tier > HIGHEST { Tiers::OUT } else { tier })
    }

    fn parents(&self, index: u32, parents: &mut Vec<u32>) {
        Positions::parents(self, index, parents);
    }
}

impl Graph {
    /// Whether a capture gets the jackals what they want: to hold, or to break the villagers' hold.
    fn has_good_capture(&self, node: Node, exits: &Tables<Material>) -> Result<bool, Error> {
        let wanted = self.material.claim.side() == Side::Jackals;
        for capture in node.captures() {
            if self.holds_below(self.layer.across(node, capture), exits)? == wanted {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn jackals_tier(
        &self,
        node: Node,
        mut tier: u8,
        tiers: &Tiers,
        exits: &Tables<Material>,
    ) -> Result<u8, Error> {
        for next in node.villager_steps() {
            let step = node.step_to(next);
            let replies = next.jackal_steps().map(|reply| {
                let after = tiers.get(self.layer.index(self.layer.across(next, reply)));
                let jackals = node.placement.jackals;
                let chases_again = faces(reply.from, step.from, jackals | node.villagers())
                    && faces(reply.to, step.to, (jackals - reply.from) | next.villagers());
                after + u8::from(chases_again)
            });
            let needed = least_down_to(tier, replies);
            if needed > tier && !self.has_good_capture(next, exits)? {
                tier = needed;
            }
            if tier > HIGHEST {
                break;
            }
        }
        Ok(tier)
    }

    fn villagers_tier(
        &self,
        node: Node,
        mut tier: u8,
        tiers: &Tiers,
        exits: &Tables<Material>,
    ) -> Result<u8, Error> {
        let table = exits.table(self.material.with(Claim::Win(Side::Villagers)))?;
        let values = |index| table.get(index).expect("the solver's exits are in memory");
        let wins = Wins { layer: &self.layer, values };
        for mv in node.jackal_steps() {
            let next = self.layer.across(node, mv);
            let replies = next.villager_steps().map(|after| {
                let (step, reply) = (mv.image(), next.step_to(after));
                // A follow that leads to a win may be the last that the tiers allow.
                let run =
                    Run { villager: reply.to, jackal: step.to, turns: TURNS_ALLOWED_TO_FOLLOW };
                match tiers.get(self.layer.index(after)) {
                    tier if tier == Tiers::OUT || !reply.follows(step) => tier,
                    Tiers::WON if wins.survive(after, run) => LOWEST + 1,
                    Tiers::WON => Tiers::OUT,
                    tier => tier + 1,
                }
            });
            tier = least_down_to(tier, replies);
            if tier > HIGHEST {
                break;
            }
        }
        Ok(tier)
    }
}

/// The least of some tiers, or `floor` as soon as one is no higher.
#[inline]
fn least_down_to(floor: u8, mut tiers: impl Iterator<Item = u8>) -> u8 {
    tiers
        .try_fold(Tiers::OUT, |least, tier| (tier > floor).then(|| least.min(tier)))
        .unwrap_or(floor)
}

/// Two points are in line, with one between, if they share exactly one neighbour.
#[inline]
fn faces(jackal: Set32, villager: Set32, pieces: Set32) -> bool {
    let between = neighbours(jackal) & neighbours(villager);
    between.any() && !between.has_many() && !between.intersects(pieces)
}
