//! The tables of where a side does not lose, whatever the bans.
//!
//! A reply is suspect if it follows, or if it may chase the same villager again. That depends only
//! on the move before it. Tier 1 needs no suspect reply, and each higher tier one more. There are
//! too few tiers for a fourth follow in a row.

use alloc::vec::Vec;

use arrayvec::ArrayVec;
use boardgeom::Set32;
use tablebase::{Erosion, Error, Positions, Table, Tables, Tiers, Value};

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

    fn review(
        &self,
        index: u32,
        tiers: &Tiers,
        exits: &Tables<Material>,
        needs: &mut Vec<(u32, u8)>,
    ) -> Result<(), Error> {
        let node = self.layer.node(index);
        match self.material.claim.side() {
            Side::Jackals if self.has_good_capture(node, exits)? => {}
            Side::Jackals => self.review_jackals(node, tiers, needs),
            Side::Villagers => {
                let wins = exits.table(self.material.with(Claim::Win(Side::Villagers)))?;
                self.review_villagers(node, tiers, wins, needs);
            }
        }
        Ok(())
    }

    fn children(&self, index: u32, children: &mut Vec<u32>) {
        // A step is its own reverse.
        let (layer, node) = (&self.layer, self.layer.node(index));
        match self.material.claim.side() {
            Side::Jackals => layer.before_villagers(node, layer.len(), children),
            Side::Villagers => layer.before_jackals(node, layer.len(), |_| true, children),
        }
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

    fn review_jackals(&self, node: Node, tiers: &Tiers, needs: &mut Vec<(u32, u8)>) {
        let tier_after = |mv| tiers.get(self.layer.index(self.layer.across(node, mv)));
        let replies: ArrayVec<_, 12> = node.jackal_steps().map(|mv| (mv, tier_after(mv))).collect();
        let least = replies.iter().map(|&(_, tier)| tier).min().unwrap_or(Tiers::OUT);
        let jackals = node.placement.jackals;
        for before in node.villager_steps() {
            let parent = self.layer.index(before);
            let Some(floor) = tiers.open(parent).filter(|&floor| floor <= least) else { continue };
            let step = before.step_to(node);
            let costs = replies.iter().map(|&(reply, tier)| {
                let chases_again = faces(reply.from, step.from, jackals | before.villagers())
                    && faces(reply.to, step.to, (jackals - reply.from) | node.villagers());
                tier + u8::from(chases_again)
            });
            needs.extend(rise(floor, costs).map(|tier| (parent, tier)));
        }
    }

    fn review_villagers(
        &self,
        node: Node,
        tiers: &Tiers,
        wins: &Table,
        needs: &mut Vec<(u32, u8)>,
    ) {
        let values = |index| wins.get(index).expect("the solver's exits are in memory");
        let wins = Wins { layer: &self.layer, values };
        for arrival in node.arrivals() {
            let parent = self.layer.index(self.layer.across(node, arrival));
            let Some(floor) = tiers.open(parent) else { continue };
            let costs = node.villager_steps().map(|next| {
                let tier = tiers.get(self.layer.index(next));
                if tier == Tiers::OUT || !node.step_to(next).follows(arrival.step()) {
                    return tier;
                }
                // A follow that leads to a win may be the last that the tiers allow.
                let (villager, turns) = (node.step_to(next).to, TURNS_ALLOWED_TO_FOLLOW);
                match tier {
                    Tiers::WON
                        if wins.survive(next, Run { villager, jackal: arrival.to, turns }) =>
                    {
                        LOWEST + 1
                    }
                    Tiers::WON => Tiers::OUT,
                    tier => tier + 1,
                }
            });
            needs.extend(rise(floor, costs).map(|tier| (parent, tier)));
        }
    }
}

/// The tier that the cheapest of some replies needs, if it is above `floor`.
#[inline]
fn rise(floor: u8, mut costs: impl Iterator<Item = u8>) -> Option<u8> {
    let least =
        costs.try_fold(Tiers::OUT, |least, cost| (cost > floor).then(|| least.min(cost)))?;
    Some(if least > HIGHEST { Tiers::OUT } else { least })
}

/// Two points are in line, with one between, if they share exactly one neighbour.
#[inline]
fn faces(jackal: Set32, villager: Set32, pieces: Set32) -> bool {
    let between = neighbours(jackal) & neighbours(villager);
    between.any() && !between.has_many() && !between.intersects(pieces)
}
