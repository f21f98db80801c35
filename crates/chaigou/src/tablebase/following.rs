//! Whether ban 2 lets the villagers win as a table says.
//!
//! They always play one of their quickest replies, so no position recurs. A table has no room for
//! who has been following whom, so a reply that follows is checked by looking ahead, for as long as
//! they have no other.

use arrayvec::ArrayVec;
use boardgeom::Set32;
use tablebase::Value;

use super::layer::{Layer, Node, Step};
use super::placement::neighbours;
use crate::history::TURNS_ALLOWED_TO_FOLLOW;

/// A villager has at most one step across each edge of the board.
type Replies = ArrayVec<Step, 40>;

impl Step {
    #[inline]
    pub fn follows(self, jackals_step: Self) -> bool {
        neighbours(jackals_step.from).intersects(self.from)
            & neighbours(jackals_step.to).intersects(self.to)
    }
}

/// A villager that has followed a jackal on so many turns in a row, and where they now stand.
#[derive(Clone, Copy, Default)]
pub struct Run {
    pub villager: Set32,
    pub jackal: Set32,
    pub turns: u32,
}

/// The villagers' wins in a layer. `values` has the jackals' turns, with nobody following.
pub struct Wins<'a, V> {
    pub layer: &'a Layer,
    pub values: V,
}

impl<V: Fn(u32) -> Value> Wins<'_, V> {
    /// The villagers' quickest replies in a position that they win.
    #[inline]
    pub fn quickest(&self, node: Node) -> Replies {
        let (mut replies, mut least) = (Replies::new(), Value::Loss(u16::MAX));
        for next in node.villager_steps() {
            let value = (self.values)(self.layer.index(next));
            if value < least {
                least = value;
                replies.clear();
            }
            if value == least {
                replies.push(node.step_to(next));
            }
        }
        replies
    }

    /// Whether one of the quickest `replies` still wins, if the jackals came to `node` by `step`
    /// and the villager of `run` had been following that jackal.
    #[inline]
    pub fn answer(&self, node: Node, replies: &[Step], step: Step, run: Run) -> bool {
        let wins_by_following = |&reply: &Step| {
            let turns = if reply.from == run.villager { run.turns + 1 } else { 1 };
            let run = Run { villager: reply.to, jackal: step.to, turns };
            turns <= TURNS_ALLOWED_TO_FOLLOW && self.survive(node.after(reply), run)
        };
        replies.iter().any(|reply| !reply.follows(step)) || replies.iter().any(wins_by_following)
    }

    /// Whether a win with the jackals to move survives a run. Any other jackal's move ends that.
    pub fn survive(&self, node: Node, run: Run) -> bool {
        node.jackal_steps().filter(|mv| mv.from == run.jackal).all(|mv| {
            let next = self.layer.across(node, mv);
            let run = Run { villager: mv.map.apply(run.villager), ..run };
            self.answer(next, &self.quickest(next), mv.image(), run)
        })
    }
}
