//! The positions of a table, with their moves and the moves that led to them.

use alloc::{vec, vec::Vec};
use core::{array, ops::Range};

use boardgeom::Set128;
use game_core::{Color, History, Position as _};
use tablebase::{Error, Moves, Positions, Tables, Value};

use super::index::{self, KINGS, MEN, RUN};
use super::{Material, proof::Prover};
use crate::counters::{Counters, KingRun};
use crate::{Position, Tally, geometry::Layout, movegen::Pieces};

pub struct Placements {
    material: Material,
    /// What one of each digit adds to an index, and what Black's turn adds.
    strides: [u32; 6],
    half: u32,
    radices: [u32; 6],
    /// For each digit of men or kings, its sets by rank.
    sets: [Vec<Set128>; 4],
    /// By bit, the next square in each of the four ways that a piece may step.
    steps: [[Option<u8>; 4]; Layout::BITS as usize],
    /// A position with each side to move.
    blanks: [Position; 2],
}

/// An index, taken apart.
struct Placement {
    turn: usize,
    digits: [u32; 6],
    sets: [Set128; 4],
}

impl Placements {
    pub fn new(material: Material) -> Self {
        let (radices, board) = (index::radices(material), material.rules.board());
        let step = |bit: usize, way: usize| {
            let (files, rows) = board.layout().steps()[way / 2];
            let step = if way.is_multiple_of(2) { (files, rows) } else { (-files, -rows) };
            board.layout().next(bit as u8, step).filter(|&next| board.all().contains(next))
        };
        let none = Pieces { own: Set128::EMPTY, enemy: Set128::EMPTY, kings: Set128::EMPTY };
        let blank = |turn| Position::new(material.rules, none, turn, Counters::NONE);
        Self {
            material,
            strides: array::from_fn(|digit| radices[digit + 1..].iter().product()),
            half: radices.iter().product(),
            radices,
            sets: array::from_fn(|digit| subsets(index::group(material, digit))),
            steps: array::from_fn(|bit| array::from_fn(|way| step(bit, way))),
            blanks: [Color::White, Color::Black].map(blank),
        }
    }

    #[inline]
    fn placement(&self, mut index: u32) -> Placement {
        let mut digits = [0; 6];
        for (digit, &radix) in digits.iter_mut().zip(&self.radices).rev().filter(|it| *it.1 > 1) {
            (index, *digit) = (index / radix, index % radix);
        }
        let sets = array::from_fn(|digit| self.sets[digit][digits[digit] as usize]);
        Placement { turn: index as usize, digits, sets }
    }

    #[inline]
    fn position(&self, index: u32) -> Option<Position> {
        let Placement { turn, digits, sets } = self.placement(index);
        let men = sets[MEN] | sets[MEN + 1];
        let kings = sets[KINGS] | sets[KINGS + 1];
        let [own, enemy] = [turn, 1 - turn].map(|side| sets[MEN + side] | sets[KINGS + side]);
        if own.intersects(enemy) || men.intersects(kings) {
            return None;
        }
        let position = self.blanks[1 - turn].with_next(Pieces { own, enemy, kings });
        if digits[RUN..] == [0, 0] {
            return Some(position);
        }
        Some(position.with_king_runs([0, 1].map(|side| {
            let longest = self.material.longest_run(side).unwrap_or(0);
            index::run_of(sets[KINGS + side], digits[RUN + side], longest)
        })))
    }

    #[inline]
    fn moves_of(&self, position: &Position, exits: &Tables<Material>) -> Result<Moves, Error> {
        let (turn, scope) = (position.turn as usize, self.material.scope());
        let tally = Tally { king_runs: position.king_runs(), ..Tally::default() };
        let last_step = position.geometry().masks().row_before_crowning[turn];
        let may_be_banned = self.material.longest_run(turn) <= Some(tally.king_runs[turn].moves)
            && self.material.longest_run(turn).is_some();
        let mut moves = Moves { within: 0, exit: None };
        if may_be_banned
            || position.men(position.turn).intersects(last_step)
            || position.must_capture()
        {
            for &mv in &position.legal_moves() {
                if mv.is_capture() || position.crowns(mv) {
                    let mut runs = tally.king_runs;
                    runs[turn] = KingRun::default();
                    let child =
                        position.after_unchecked(mv).with_bans(&Tally { king_runs: runs, ..tally });
                    moves.exit = moves.exit.max(Some(exits.value(&child, scope)?.before()));
                } else {
                    moves.within += u8::from(!may_be_banned || position.ban(&tally, mv).is_none());
                }
            }
        } else {
            moves.within = position.count_moves() as u8;
        }
        if moves == (Moves { within: 0, exit: None }) {
            let wins = position.outcome().is_some_and(|end| end.winner == Some(position.turn));
            moves.exit = Some(if wins { Value::Win(0) } else { Value::Loss(0) });
        }
        Ok(moves)
    }
}

impl Positions<Material> for Placements {
    fn moves(
        &self,
        indices: Range<u32>,
        exits: &Tables<Material>,
    ) -> impl Iterator<Item = Result<Option<Moves>, Error>> {
        let mut prover = self.material.is_searched().then(|| Prover::in_theory(exits));
        indices.map(move |index| {
            let Some(position) = self.position(index) else { return Ok(None) };
            Ok(Some(match &mut prover {
                Some(prover) => Moves { within: 0, exit: Some(prover.fresh_value(position)?) },
                None => self.moves_of(&position, exits)?,
            }))
        })
    }

    /// A parent that must capture has no move within the material, so it need not be left out.
    fn parents(&self, index: u32, parents: &mut Vec<u32>) {
        let Placement { turn, digits, sets } = self.placement(index);
        let (mover, board) = (1 - turn, self.material.rules.board());
        let empty = board.all() - sets[0] - sets[1] - sets[2] - sets[3];
        let (kings, run_digit) = (sets[KINGS + mover], RUN + mover);
        let (longest, runs) = (self.material.longest_run(mover), self.radices[run_digit]);
        let run = index::run_of(kings, digits[run_digit], longest.unwrap_or(0));
        let part = |digit: usize| digits[digit] * self.strides[digit];
        let rest = index - turn as u32 * self.half + mover as u32 * self.half - part(run_digit);

        let mut add = |digit: usize, from: u8, to: u8| {
            let before = sets[digit].without(to).with(from);
            let parent =
                rest - part(digit) + index::rank(board, digit, before) * self.strides[digit];
            let with_run = |digit: u32| parent + digit * self.strides[run_digit];
            match (longest, run.moves) {
                (None, _) => parents.push(parent),
                (Some(_), 0) => parents.extend((0..runs).map(with_run)),
                (Some(longest), 1) => {
                    let is_others = |&digit: &u32| {
                        digit == 0 || index::run_of(before, digit, longest).king != from
                    };
                    parents.extend((0..runs).filter(is_others).map(with_run));
                }
                (Some(longest), moves) => {
                    let run = KingRun { king: from, moves: moves - 1 };
                    parents.push(with_run(index::run_digit(before, run, longest)));
                }
            }
        };
        let step = |bit: u8, way: usize| {
            self.steps[usize::from(bit)][way].filter(|&it| empty.contains(it))
        };
        let other = [Color::White, Color::Black][turn];
        for man in sets[MEN + mover].iter().filter(|_| run.moves == 0) {
            // A man came the way that the other side's men go.
            for way in (0..4).filter(|&way| !board.layout().is_backwards(way, other)) {
                step(man, way).into_iter().for_each(|from| add(MEN + mover, from, man));
            }
        }
        let flies = self.material.rules.row().movement.kings.fly();
        for king in kings.iter().filter(|&it| longest.is_none() || run.moves > 0 && it == run.king)
        {
            for way in 0..4 {
                let mut next = step(king, way);
                while let Some(from) = next {
                    add(KINGS + mover, from, king);
                    next = step(from, way).filter(|_| flies);
                }
            }
        }
    }
}

/// Every set of `count` of the `squares`, ascending as numbers.
fn subsets((squares, count): (Set128, u8)) -> Vec<Set128> {
    let add_highest = |fewer: Vec<Set128>, _| {
        let with =
            |bit| fewer.iter().take_while(move |set| set.0 >> bit == 0).map(move |it| it.with(bit));
        squares.iter().flat_map(with).collect()
    };
    (0..count).fold(vec![Set128::EMPTY], add_highest)
}
