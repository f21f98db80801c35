//! Whether a win in the table stands under the draw rules.
//!
//! The search keeps to the positions that the table gives to one side. It tries that side's quickest
//! move first and all of the other's, and stops where the table's win ends before any rule could
//! matter. Only the game's own positions count for repetition, since a shortest win has no need to
//! come back.

use alloc::{vec, vec::Vec};
use core::cmp::Reverse;

use game_core::{History, Position as _};
use hashbrown::{HashMap, hash_map::Entry};
use tablebase::{Endgame, Error, Probe, Scope, Tables, Value};

use super::bounds::{Bounds, NEVER};
use super::clocks::{Counts, deadline, horizon};
use super::material::{Force, Material};
use crate::{Draw, Game, Move, Position, Tally, messages};

/// The search gives up on a win that takes more plies than this, or after so many positions.
const MOST_PLIES: u16 = 500;
const MOST_NODES: u32 = 8_000_000;

pub fn probe(
    game: &Game,
    moves: &[Move],
    tables: &Tables<Material>,
    should_stop: &mut dyn FnMut() -> bool,
) -> Result<Probe<Move>, Error> {
    let root = Node { position: game.position().with_bans(game.tally()), tally: *game.tally() };
    let memory = &mut Memory::default();
    let mut prover = Prover::new(tables, Scope::Rules, memory, should_stop).in_game(game)?;
    // Of two draws, the better is that which needs no rule to save it.
    let ranked = |(mv, in_table)| {
        let is_drawn = prover.is_drawn(&root.after(mv));
        (mv, if is_drawn { Value::Draw } else { in_table }, in_table)
    };
    let mut moves: Vec<_> = prover.values(&root, moves)?.into_iter().map(ranked).collect();
    moves.sort_by_key(|&(_, value, _)| Reverse(value));
    let (first, value, in_table) = moves[0];
    if value == Value::Draw {
        let best = moves.iter().take_while(|other| (other.1, other.2) == (value, in_table));
        return Ok(Probe { value, best: best.map(|it| it.0).collect(), is_exact: true });
    }
    let moves: Vec<_> = moves.into_iter().map(|(mv, value, _)| (mv, value)).collect();
    let (value, best, is_exact) =
        match prover.shortest(value, |it, limit| it.plies_by(&root, &moves, limit)) {
            Ok((value, best)) => (value, best.unwrap_or(first), !prover.may_come_back),
            Err(Stop::GaveUp) => (value, first, false),
            Err(Stop::Failed(error)) => return Err(error),
        };
    Ok(Probe { value, best: vec![best], is_exact }.or_claimed(game))
}

/// The value of a game that starts here, from the tables in theory.
pub fn fresh_value(
    position: Position,
    tables: &Tables<Material>,
    memory: &mut Memory,
) -> Result<Value, Error> {
    let root = Node { position, tally: position.first_tally() };
    let (in_table, goes_on) = (tables.value(&position, Scope::Theory)?, &mut || false);
    let search = |prover: &mut Prover, limit| Ok((prover.plies(&root, in_table, limit)?, ()));
    match Prover::new(tables, Scope::Theory, memory, goes_on).shortest(in_table, search) {
        Ok((value, _)) => Ok(value),
        Err(Stop::GaveUp) => Err(Error::Unsolved { needs: messages::short_clocks() }),
        Err(Stop::Failed(error)) => Err(error),
    }
}

/// What searches have learnt. It holds for others with the same tables and earlier positions.
#[derive(Default)]
pub struct Memory {
    bounds: HashMap<Position, Bounds>,
    /// For some forces, the most plies that a win can take after a capture.
    after_capture: HashMap<[Force; 2], u16>,
}

enum Stop {
    GaveUp,
    Failed(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

struct Node {
    position: Position,
    tally: Tally,
}

impl Node {
    fn after(&self, mv: Move) -> Self {
        let position = self.position.after_unchecked(mv);
        let tally = self.position.next_tally(&self.tally, mv, &position);
        Self { position: position.with_bans(&tally), tally }
    }
}

struct Prover<'a> {
    tables: &'a Tables<Material>,
    scope: Scope,
    /// The game, if repeating its positions can draw it.
    game: Option<&'a Game>,
    /// The shortest win among its positions that have stood twice. A shorter one passes none of them.
    nearest_repetition: u16,
    /// Whether the winner may have to come back to a position after all, to reset a count or a run.
    may_come_back: bool,
    memory: &'a mut Memory,
    nodes: u32,
    should_stop: &'a mut dyn FnMut() -> bool,
}

impl<'a> Prover<'a> {
    fn new(
        tables: &'a Tables<Material>,
        scope: Scope,
        memory: &'a mut Memory,
        should_stop: &'a mut dyn FnMut() -> bool,
    ) -> Self {
        let (game, nearest_repetition, may_come_back) = (None, NEVER, false);
        Self {
            tables,
            scope,
            game,
            nearest_repetition,
            may_come_back,
            memory,
            nodes: 0,
            should_stop,
        }
    }

    fn in_game(mut self, game: &'a Game) -> Result<Self, Error> {
        let (now, scope) = (game.position(), self.scope);
        if now.row().draws.iter().any(|draw| matches!(draw, Draw::Threefold | Draw::Fourfold)) {
            (self.game, self.may_come_back) = (Some(game), now.has_bans());
            let alike =
                game.positions().rev().take_while(|it| it.material(scope) == now.material(scope));
            for earlier in alike.filter(|it| game.occurrences(it) >= 2) {
                let plies = self.tables.value(earlier, scope)?.distance().unwrap_or(NEVER);
                self.nearest_repetition = self.nearest_repetition.min(plies);
            }
        }
        Ok(self)
    }

    /// Those of `moves` that are not banned, with their values in the table, the best first.
    fn values(&self, node: &Node, moves: &[Move]) -> Result<Vec<(Move, Value)>, Error> {
        let (Node { position, tally }, mut values) = (node, Vec::with_capacity(moves.len()));
        for &mv in moves.iter().filter(|&&mv| position.ban(tally, mv).is_none()) {
            let child = if position.has_bans() {
                node.after(mv).position
            } else {
                position.after_unchecked(mv)
            };
            values.push((mv, self.tables.value(&child, self.scope)?.before()));
        }
        values.sort_by_key(|&(_, value)| Reverse(value));
        Ok(values)
    }

    /// The value under the rules, found by searches with growing limits, and what shows it.
    fn shortest<T>(
        &mut self,
        in_table: Value,
        search: impl Fn(&mut Self, u16) -> Result<(u16, T), Stop>,
    ) -> Result<(Value, Option<T>), Stop> {
        let (mut lower, mut upper) = (in_table.distance().unwrap_or(NEVER), NEVER);
        let (mut best, mut slack) = (None, 0);
        while lower < upper {
            if lower > MOST_PLIES {
                return Err(Stop::GaveUp);
            }
            let limit = (lower + slack).min(upper - 1).min(MOST_PLIES);
            let (plies, found) = search(self, limit)?;
            *(if plies <= limit { &mut upper } else { &mut lower }) = plies;
            // The winner's move is shown by a win, and the loser's by the lack of one.
            if (plies <= limit) == (in_table > Value::Draw) {
                best = Some(found);
            }
            slack = (4 * slack + 2).min(MOST_PLIES);
        }
        Ok((if upper == NEVER { Value::Draw } else { in_table.at(upper) }, best))
    }

    /// The plies of a win within `limit`, if there is one. Otherwise a greater number, below which
    /// there is none.
    fn plies(&mut self, node: &Node, in_table: Value, limit: u16) -> Result<u16, Stop> {
        let Some(soonest) = in_table.distance().filter(|_| !self.is_drawn(node)) else {
            return Ok(NEVER);
        };
        if self.needs_no_proof(node, soonest) {
            return Ok(soonest);
        } else if self.is_too_slow(node, soonest)? {
            return Ok(NEVER);
        } else if soonest > limit {
            return Ok(soonest);
        }
        let (position, counts) = (&node.position, Counts::new(&node.position, &node.tally));
        if let Some(plies) =
            self.memory.bounds.get(position).and_then(|it| it.settle(&counts, limit))
        {
            return Ok(plies);
        }
        self.nodes += 1;
        if self.nodes > MOST_NODES || self.nodes.is_multiple_of(1024) && (self.should_stop)() {
            return Err(Stop::GaveUp);
        }
        let moves = self.values(node, &position.legal_moves())?;
        let (plies, _) = self.plies_by(node, &moves, limit)?;
        self.memory.bounds.entry(*position).or_default().add(counts, plies, limit);
        let is_detour =
            (soonest + 1..=limit).contains(&plies) && node.tally.long_diagonal.is_some();
        self.may_come_back |= is_detour && self.occurrences(node) > 0;
        Ok(plies)
    }

    /// The same for a position with these moves, and the move that shows it.
    fn plies_by(
        &mut self,
        node: &Node,
        moves: &[(Move, Value)],
        limit: u16,
    ) -> Result<(u16, Move), Stop> {
        let is_winner = moves[0].1 > Value::Draw;
        let mut best = (if is_winner { NEVER } else { 0 }, moves[0].0);
        for &(mv, value) in moves.iter().take_while(|it| !is_winner || it.1 > Value::Draw) {
            let in_table = value.distance().map_or(value, |plies| value.before().at(plies - 1));
            let plies = self.plies(&node.after(mv), in_table, limit - 1)?.saturating_add(1);
            if (plies <= limit) == is_winner {
                return Ok((plies, mv));
            }
            if (plies < best.0) == is_winner {
                best = (plies, mv);
            }
        }
        Ok(best)
    }

    fn occurrences(&self, node: &Node) -> usize {
        self.game.map_or(0, |game| game.occurrences(&node.position))
    }

    /// Whether a rule draws the game as it gets here, or lets the loser claim that.
    fn is_drawn(&self, node @ Node { position, tally }: &Node) -> bool {
        let repetitions = self.occurrences(node) + 1;
        position.row().draws.iter().any(|draw| draw.judge(position, tally, repetitions).is_some())
            && position.has_moves()
    }

    /// Whether the table's win is over before a count or a repetition could matter.
    fn needs_no_proof(&self, Node { position, tally }: &Node, plies: u16) -> bool {
        let has_left = |game: &Game| game.position().forces() != position.forces();
        u32::from(plies) <= horizon(position, tally, self.scope)
            && (plies <= self.nearest_repetition || self.game.is_none_or(has_left))
    }

    /// Whether the table's win is so long that not even a capture can be forced before a deadline.
    fn is_too_slow(&mut self, Node { position, tally }: &Node, plies: u16) -> Result<bool, Error> {
        let late = u32::from(plies).saturating_sub(deadline(position, tally));
        if late == 0 {
            return Ok(false);
        }
        let material = Material::new(position.rules(), position.forces(), self.scope);
        let after_capture = match self.memory.after_capture.entry(material.forces) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(place) => {
                let mut longest = 0;
                for smaller in material.smaller() {
                    let totals = self.tables.table(smaller)?.totals();
                    longest = totals.iter().filter_map(|it| it.longest_win).fold(longest, u16::max);
                }
                // A loss may be a ply longer than any win.
                *place.insert(longest + 1)
            }
        };
        Ok(late > after_capture.into())
    }
}
