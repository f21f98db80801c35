//! The positions of a table, with their moves and the moves that led to them.

use alloc::{vec, vec::Vec};
use core::{array, ops::Range};
use std::sync::{Mutex, PoisonError};

use boardgeom::Set128;
use game_core::{Color, History, Position as _};
use tablebase::{Error, Moves, Positions, Tables, Value};

use super::Material;
use super::index::{self, KINGS, MEN, RUN, Ranks};
use super::proof::{self, Memory};
use crate::counters::Counters;
use crate::dispatch::with_lines;
use crate::geometry::{Bits, Bitwise, Lines};
use crate::{Position, Row, Tally, movegen::Pieces};

pub struct Placements {
    material: Material,
    /// What one of each digit adds to an index, and what Black's turn adds.
    strides: [u32; 6],
    half: u32,
    radices: [u32; 6],
    /// For each digit of men or kings, its sets by rank.
    sets: [Vec<Set128>; 4],
    /// A position with each side to move.
    blanks: [Position; 2],
    /// What the searches have learnt, if the material is searched.
    memory: Option<Mutex<Memory>>,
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
        let squares = |digit: usize| match digit < KINGS {
            true => board.all() - board.masks().crowning_row[digit],
            false => board.all(),
        };
        let none = Pieces { own: Set128::EMPTY, enemy: Set128::EMPTY, kings: Set128::EMPTY };
        let blank = |turn| Position::new(material.rules, none, turn, Counters::NONE);
        Self {
            material,
            strides: array::from_fn(|digit| radices[digit + 1..].iter().product()),
            half: radices.iter().product(),
            radices,
            sets: array::from_fn(|digit| subsets(squares(digit), index::count(material, digit))),
            blanks: [Color::White, Color::Black].map(blank),
            memory: material.is_searched().then(Mutex::default),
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
        let (turn, runs) = (position.turn as usize, position.king_runs());
        let may_be_banned = self.material.longest_run(turn) == Some(runs[turn].moves);
        let may_crown = position
            .men(position.turn)
            .intersects(position.geometry().masks().row_before_crowning[turn]);
        let mut moves = Moves { within: 0, exit: None };
        if may_be_banned || may_crown || position.must_capture() {
            let tally = Tally { king_runs: runs, ..Tally::default() };
            for &mv in &position.legal_moves() {
                if mv.is_capture() || position.crowns(mv) {
                    let mut child = position.after_unchecked(mv);
                    if runs[1 - turn].moves > 0 {
                        child = child.with_bans(&position.next_tally(&tally, mv, &child));
                    }
                    let value = exits.value(&child, self.material.scope())?.before();
                    moves.exit = moves.exit.max(Some(value));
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
        // A panic leaves only bounds that were proved.
        let mut memory =
            self.memory.as_ref().map(|it| it.lock().unwrap_or_else(PoisonError::into_inner));
        indices.map(move |index| {
            let Some(position) = self.position(index) else { return Ok(None) };
            Ok(Some(match &mut memory {
                Some(memory) => {
                    Moves { within: 0, exit: Some(proof::fresh_value(position, exits, memory)?) }
                }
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

        let mut add = |digit: usize, piece: u8, origins: Set128| {
            let others = sets[digit].without(piece);
            let number = |bit| index::number(board, digit, bit);
            let (ranks, rest) = (Ranks::new(others.iter().map(number)), rest - part(digit));
            let parent = |from| rest + ranks.with(number(from)) * self.strides[digit];
            let Some(longest) = longest else { return parents.extend(origins.iter().map(parent)) };
            for from in origins {
                let leads_here = |&digit: &u32| {
                    let before = index::run_of(others.with(from), digit, longest);
                    run.moves == 0
                        || run.moves == 1 + if before.king == from { before.moves } else { 0 }
                };
                let with_run = |digit: u32| parent(from) + digit * self.strides[run_digit];
                parents.extend((0..runs).filter(leads_here).map(with_run));
            }
        };
        let blank = &self.blanks[turn];
        let origins = |to, man| with_lines!(blank, |L| reach::<L>(blank.row(), to, man, empty));
        // A man came the way that the other side's men go.
        for man in sets[MEN + mover].iter().filter(|_| run.moves == 0) {
            add(MEN + mover, man, origins(man, Some(blank.turn)));
        }
        for king in kings.iter().filter(|&it| longest.is_none() || run.moves > 0 && it == run.king)
        {
            add(KINGS + mover, king, origins(king, None));
        }
    }
}

/// The `empty` squares that a piece can go to without a capture: a king, or a man of some side.
#[inline]
fn reach<L: Lines>(row: &Row, from: u8, man: Option<Color>, empty: Set128) -> Set128 {
    let open = L::Set::narrow(empty);
    let goes = |way| man.is_none_or(|side| !L::is_backwards(way, side));
    let step = |way| L::step(L::Set::single(from), way).only_if(goes(way));
    let seen = match man.is_none() && row.movement.kings.fly() {
        true => L::sight(from, 0, open) | L::sight(from, 1, open),
        false => step(0) | step(1) | step(2) | step(3),
    };
    (seen & open).widen()
}

/// Every set of `count` of the `squares`, ascending as numbers.
fn subsets(squares: Set128, count: u8) -> Vec<Set128> {
    let add_highest = |fewer: Vec<Set128>, _| {
        let with =
            |bit| fewer.iter().take_while(move |set| set.0 >> bit == 0).map(move |it| it.with(bit));
        squares.iter().flat_map(with).collect()
    };
    (0..count).fold(vec![Set128::EMPTY], add_highest)
}
