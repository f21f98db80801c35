//! Whether a win in the table stands under the draw rules.
//!
//! The search keeps to the positions that the table gives to one side. It tries that side's quickest
//! move first and all of the other's, and stops where the table's win ends before any rule could
//! matter. What it learns of a position holds for all counts that are no better, or no worse.
//!
//! Only the game's own positions count for repetition, since a shortest win has no need to come back.

use alloc::{boxed::Box, vec, vec::Vec};
use core::cmp::Reverse;

use game_core::{History, Position as _};
use hashbrown::HashMap;
use smallvec::SmallVec;
use tablebase::{Endgame, Error, Probe, Scope, Tables, Value};

use super::Material;
use super::clocks::{Counts, horizon};
use crate::{Draw, Game, Move, Position, Tally};

/// The plies of a win that the rules prevent.
const NEVER: u16 = u16::MAX;
/// The search gives up on a win that takes more plies than this, or after so many positions.
const MOST_PLIES: u16 = 500;
const MOST_NODES: u32 = 2_000_000;

pub fn probe(
    game: &Game,
    moves: &[Move],
    tables: &Tables<Material>,
    should_stop: &mut dyn FnMut() -> bool,
) -> Result<Probe<Move>, Error> {
    let (position, row) = (game.position().with_bans(game.tally()), game.position().row());
    let repeats = row.draws.iter().any(|draw| matches!(draw, Draw::Threefold | Draw::Fourfold));
    let mut prover = Prover {
        scope: Scope::Rules,
        game: repeats.then_some(game),
        should_stop: Box::new(should_stop),
        ..Prover::in_theory(tables)
    };
    let same_material = game.positions().rev().take(game.tally().unchanged_material as usize + 1);
    for earlier in same_material
        .filter(|it| repeats && game.occurrences(it) >= 2 && it.material(Scope::Rules).is_ok())
    {
        let plies = tables.value(earlier, Scope::Rules)?.distance();
        prover.nearest_repetition = prover.nearest_repetition.min(plies.unwrap_or(NEVER));
    }
    let children = prover.children(&position, game.tally(), moves)?;
    let (first, in_table) = (&children[0], children[0].value.before());
    let (value, best, is_exact) = match in_table {
        Value::Draw => {
            let is_as_good = |child: &&Node| child.rank() == first.rank();
            (in_table, children.iter().take_while(is_as_good).map(|it| it.mv).collect(), true)
        }
        _ => match prover.value(&children) {
            Ok((value, place)) => (value, vec![children[place].mv], !prover.may_repeat),
            Err(Stop::GaveUp) => (in_table, vec![first.mv], false),
            Err(Stop::Failed(error)) => return Err(error),
        },
    };
    if value < Value::Draw && !game.claims().is_empty() {
        return Ok(Probe { value: Value::Draw, best, is_exact: true });
    }
    // Under a ban, a shortest win can come back to a position with other runs.
    let may_repeat = repeats && position.has_bans() && in_table != Value::Draw;
    Ok(Probe { value, best, is_exact: is_exact && !may_repeat })
}

enum Stop {
    GaveUp,
    Failed(Error),
}

/// A position of the search, with the move that led to it.
struct Node {
    mv: Move,
    position: Position,
    tally: Tally,
    has_stood: bool,
    in_table: Value,
    /// The same, unless a rule draws the game here.
    value: Value,
}

impl Node {
    /// How good its move is. Of two draws, the better is that which needs no rule to save it.
    fn rank(&self) -> (Value, Value) {
        (self.value.before(), self.in_table.before())
    }
}

/// A win in a position with these counts takes at most so many plies, or at least so many.
struct Bound {
    counts: Counts,
    is_upper: bool,
    plies: u16,
}

pub struct Prover<'a> {
    tables: &'a Tables<Material>,
    scope: Scope,
    /// The game, if repeating its positions can draw it.
    game: Option<&'a Game>,
    /// The shortest win among its positions that have stood twice. A shorter one passes none of them.
    nearest_repetition: u16,
    /// Whether the winner may have had to come back to a position of the game, to reset a count.
    may_repeat: bool,
    bounds: HashMap<Position, SmallVec<[Bound; 1]>>,
    nodes: u32,
    should_stop: Box<dyn FnMut() -> bool + 'a>,
}

impl<'a> Prover<'a> {
    pub fn in_theory(tables: &'a Tables<Material>) -> Self {
        Self {
            tables,
            scope: Scope::Theory,
            game: None,
            nearest_repetition: NEVER,
            may_repeat: false,
            bounds: HashMap::new(),
            nodes: 0,
            should_stop: Box::new(|| false),
        }
    }

    /// The value of a game that starts here.
    pub fn fresh_value(&mut self, position: Position) -> Result<Value, Error> {
        let (in_table, tally) = (self.tables.value(&position, self.scope)?, position.first_tally());
        if is_drawn(&position, &tally, 1) {
            return Ok(Value::Draw);
        }
        if in_table
            .distance()
            .is_none_or(|plies| u32::from(plies) <= horizon(&position, &tally, false))
        {
            return Ok(in_table);
        }
        self.nodes = 0;
        let children = self.children(&position, &tally, &position.legal_moves())?;
        match self.value(&children) {
            Ok((value, _)) => Ok(value),
            Err(Stop::GaveUp) => Err(Error::Unsolved { needs: crate::messages::short_clocks() }),
            Err(Stop::Failed(error)) => Err(error),
        }
    }

    /// The positions after those of `moves` that are not banned, the mover's best first.
    fn children(
        &self,
        parent: &Position,
        tally: &Tally,
        moves: &[Move],
    ) -> Result<Vec<Node>, Error> {
        let child = |&mv: &Move| {
            let position = parent.after_unchecked(mv);
            let tally = parent.next_tally(tally, mv, &position);
            let position = position.with_bans(&tally);
            let occurrences = self.game.map_or(0, |game| game.occurrences(&position));
            let in_table = self.tables.value(&position, self.scope)?;
            let value =
                if is_drawn(&position, &tally, occurrences + 1) { Value::Draw } else { in_table };
            Ok(Node { mv, position, tally, has_stood: occurrences > 0, in_table, value })
        };
        let allowed = moves.iter().filter(|&&mv| parent.ban(tally, mv).is_none());
        let mut children = allowed.map(child).collect::<Result<Vec<_>, _>>()?;
        children.sort_by_key(|child| Reverse(child.rank()));
        Ok(children)
    }

    /// The value of a position with these children, and the place of a best one.
    fn value(&mut self, children: &[Node]) -> Result<(Value, usize), Stop> {
        let in_table = children[0].value.before();
        let (mut lower, mut upper) = (in_table.distance().unwrap_or(NEVER), NEVER);
        let (mut best, mut slack) = (0, 0);
        while lower < upper {
            if lower > MOST_PLIES {
                return Err(Stop::GaveUp);
            }
            let limit = (lower + slack).min(upper - 1).min(MOST_PLIES);
            let (plies, place) = self.plies_after(children, limit)?;
            *(if plies <= limit { &mut upper } else { &mut lower }) = plies;
            // The winner's move is shown by a win, and the loser's by the lack of one.
            if (plies <= limit) == (in_table > Value::Draw) {
                best = place;
            }
            slack = (2 * slack + 2).min(MOST_PLIES);
        }
        Ok((if upper == NEVER { Value::Draw } else { in_table.at(upper) }, best))
    }

    /// The plies of a win within `limit`, if there is one. Otherwise a greater number, below which
    /// there is none.
    fn plies(&mut self, node: &Node, limit: u16) -> Result<u16, Stop> {
        let Node { position, tally, .. } = node;
        let soonest = node.value.distance().unwrap_or(NEVER);
        if soonest > limit || self.needs_no_proof(node, soonest) {
            return Ok(soonest);
        }
        let counts = Counts::new(position, tally);
        let settles = |bound: &&Bound| match bound.is_upper {
            true => bound.plies <= limit && counts.are_within(&bound.counts),
            false => bound.plies > limit && bound.counts.are_within(&counts),
        };
        if let Some(bound) = self.bounds.get(position).and_then(|known| known.iter().find(settles))
        {
            return Ok(bound.plies);
        }
        self.nodes += 1;
        if self.nodes > MOST_NODES || self.nodes.is_multiple_of(1024) && (self.should_stop)() {
            return Err(Stop::GaveUp);
        }
        let children =
            self.children(position, tally, &position.legal_moves()).map_err(Stop::Failed)?;
        let plies = match children[0].value.before().distance() {
            Some(_) if (children[0].value < Value::Draw) == (node.value > Value::Draw) => {
                self.plies_after(&children, limit)?.0
            }
            _ => NEVER,
        };
        let is_upper = plies <= limit;
        self.may_repeat |=
            is_upper && plies > soonest && node.has_stood && tally.long_diagonal.is_some();
        let known = self.bounds.entry(*position).or_default();
        known.retain(|old| {
            old.is_upper != is_upper
                || !if is_upper {
                    plies <= old.plies && old.counts.are_within(&counts)
                } else {
                    plies >= old.plies && counts.are_within(&old.counts)
                }
        });
        known.push(Bound { counts, is_upper, plies });
        Ok(plies)
    }

    /// The same for a position with these children, with the place of the child that shows it.
    fn plies_after(&mut self, children: &[Node], limit: u16) -> Result<(u16, usize), Stop> {
        let is_winner = children[0].value < Value::Draw;
        let mut best = (if is_winner { NEVER } else { 0 }, 0);
        for (place, child) in children.iter().enumerate() {
            if is_winner && child.value >= Value::Draw {
                break;
            }
            let plies = self.plies(child, limit - 1)?.saturating_add(1);
            if (plies <= limit) == is_winner {
                return Ok((plies, place));
            }
            best = if is_winner { best.min((plies, place)) } else { best.max((plies, place)) };
        }
        Ok(best)
    }

    /// Whether the table's win is over before a count or a repetition could matter.
    fn needs_no_proof(&self, Node { position, tally, .. }: &Node, plies: u16) -> bool {
        let is_ruled = self.scope == Scope::Rules && position.row().has_ruled_tables();
        let has_left = |game: &Game| game.position().forces() != position.forces();
        plies == 0
            || u32::from(plies) <= horizon(position, tally, is_ruled)
                && (plies <= self.nearest_repetition || self.game.is_none_or(has_left))
    }
}

/// Whether a rule draws the game, or lets the loser claim that.
fn is_drawn(position: &Position, tally: &Tally, repetitions: usize) -> bool {
    position.row().draws.iter().any(|draw| draw.judge(position, tally, repetitions).is_some())
        && position.has_moves()
}
