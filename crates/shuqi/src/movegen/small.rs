//! Chains whose common value is no digit. Each of their segments has several pieces.
//!
//! They seldom lead further than the chains of the digits. So a value is followed only if some
//! segment makes it that lies just beyond what has been reached.

use boardgeom::Set128;

use super::flood::Mover;
use super::graph::Graph;
use super::large::{self, Solvers};
use super::values::{UNLISTED, ValueTable, Values};

/// Adds the chains that start with `first`. It may leave out points that are not `wanted`.
#[inline(always)]
pub(super) fn follow<const N: usize>(
    graph: &Graph<N>,
    table: &ValueTable,
    solvers: &mut Solvers,
    mover: &mut Mover<N>,
    first: usize,
    wanted: Set128,
) {
    let (seconds, usable) = (graph.seconds(first).several, mover.usable.several);
    let border = ((seconds | mover.border) & usable) - mover.chains.several;
    if !border.any() {
        return;
    }
    let mut beyond = Values::NONE;
    for segment in border.iter() {
        beyond = beyond | graph.values(table, segment);
    }
    let mut left = (graph.values(table, first) & beyond) - Values::DIGITS;
    while left.any() {
        let (bit, mut beyond) = (left.first_listed().unwrap_or(UNLISTED), Values::NONE);
        let (reached, points) = graph.reach_while(
            seconds,
            usable,
            #[inline(always)]
            |segment| {
                let values = graph.values(table, segment);
                if !values.has(bit) {
                    beyond = beyond | values;
                }
                values.has(bit)
            },
        );
        let new = (points & wanted) - mover.points;
        if bit != UNLISTED {
            mover.points |= new;
        } else if new.any() {
            mover.points |= large::settle(table, solvers, graph, first, reached, new);
        }
        left = left & beyond;
    }
}
