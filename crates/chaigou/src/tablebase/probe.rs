//! The value of a game and its best moves, under the bans.

use alloc::vec::Vec;
use core::cmp::Ordering::{self, Greater, Less};
use core::cmp::Reverse;

use game_core::Position as _;
use tablebase::{Error, Probe, Scope, Tables, Value};

use super::proof::{NO_RANK, Prover};
use super::{Claim, Material};
use crate::{Game, Move, Side};

/// The most turns that a proof may stray from the tables.
const DEEPEST: u16 = 12;

/// A move, and what is known of its result as compared with a draw.
struct Choice {
    mv: Move,
    /// The tables' value, as far as the bounds allow it.
    value: Value,
    least: Ordering,
    most: Ordering,
}

impl Choice {
    fn narrow(&mut self, prover: &mut Prover<'_>, side: Side, depth: u16) -> Result<(), Error> {
        // A result that only the search finds is as far off as the search has looked.
        let plies = 2 * depth + 1;
        for (claim, bound) in [
            (Claim::Hold(side), Value::Draw),
            (Claim::Hold(!side), Value::Draw),
            (Claim::Win(side), Value::Win(plies)),
            (Claim::Win(!side), Value::Loss(plies + 1)),
        ] {
            let result = bound.cmp(&Value::Draw);
            let (least, most) = match claim.side() == side {
                true => (self.least.max(result), self.most),
                false => (self.least, self.most.min(result)),
            };
            let is_open = least <= most && (least, most) != (self.least, self.most);
            if is_open && prover.proves(claim, self.mv, depth)? {
                (self.least, self.most) = (least, most);
                if !(least..=most).contains(&self.value.cmp(&Value::Draw)) {
                    self.value = bound;
                }
            }
        }
        Ok(())
    }

    /// Of two moves with one result, the surer is the better, and then the more promising.
    fn merit(&self) -> impl Ord + use<> {
        (self.value.cmp(&Value::Draw), self.least, self.most, self.value)
    }
}

pub fn probe(
    game: &Game,
    moves: &[Move],
    tables: &Tables<Material>,
    should_stop: &mut dyn FnMut() -> bool,
) -> Result<Probe<Move>, Error> {
    let (position, side) = (game.position(), game.position().turn());
    let mut prover = Prover::new(game, tables, should_stop)?;
    let mut ranked = Vec::new();
    for (mv, in_theory) in tables.values(position, moves, Scope::Theory)? {
        let plies = prover.plies_to_win(position, mv)?;
        let tier = prover.rank(Claim::Hold(side), &position.after_unchecked(mv))?;
        let value = if plies == NO_RANK { in_theory } else { Value::Win(plies) };
        // Keeping to the lowest ranks keeps the claims firm.
        let order = (plies, tier, Reverse(value));
        let place = ranked.partition_point(|(other, _)| *other <= order);
        ranked.insert(place, (order, Choice { mv, value, least: Less, most: Greater }));
    }

    let (mut secured, mut is_proved) = (Less, false);
    for depth in 0..=DEEPEST {
        for (_, choice) in &mut ranked {
            if depth == 0 || choice.most > secured {
                choice.narrow(&mut prover, side, depth)?;
                secured = secured.max(choice.least);
            }
        }
        is_proved = ranked.iter().all(|(_, choice)| choice.most <= secured);
        if is_proved || prover.is_spent() {
            break;
        }
    }
    let choices = || ranked.iter().map(|(_, choice)| choice);
    let top = choices().max_by_key(|choice| choice.merit()).expect("there is a move");
    let best = choices().filter(|choice| choice.merit() == top.merit()).map(|choice| choice.mv);
    Ok(Probe { value: top.value, best: best.collect(), is_exact: is_proved && prover.has_margin() })
}
