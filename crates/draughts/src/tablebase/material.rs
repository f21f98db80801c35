//! The pieces of one table.

use alloc::{format, string::String, vec, vec::Vec};

use game_core::{Color, Named};
use tablebase::{Material as _, Positions, Scope, Solver, Tables};

use super::{index, positions::Placements};
use crate::{Draw, Goal, Kings, Position, Row, Rules};

/// One side's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Force {
    pub men: u8,
    pub kings: u8,
}

impl Force {
    #[inline]
    pub fn len(self) -> u8 {
        self.men + self.kings
    }

    #[inline]
    pub fn is_weaker_than(self, other: Self) -> bool {
        (self.len(), self.kings) < (other.len(), other.kings)
    }

    fn all(len: u8) -> impl Iterator<Item = Self> {
        (0..=len).map(move |men| Self { men, kings: len - men })
    }

    /// What the other side's move can leave of it, short of nothing.
    fn remains(self) -> impl Iterator<Item = Self> {
        let fits = move |rest: &Self| rest.men <= self.men && rest.kings <= self.kings;
        (1..=self.len()).flat_map(Self::all).filter(fits)
    }

    /// What its own move can make of it.
    fn after_move(self) -> impl Iterator<Item = Self> {
        let crowned = self.men.checked_sub(1).map(|men| Self { men, kings: self.kings + 1 });
        [self].into_iter().chain(crowned)
    }
}

impl Position {
    #[inline]
    pub(super) fn forces(&self) -> [Force; 2] {
        let force =
            |side| Force { men: self.men(side).len() as u8, kings: self.kings(side).len() as u8 };
        [force(Color::White), force(Color::Black)]
    }
}

/// The pieces of one [table](tablebase::Tables). White is the stronger side: if Black is, a probe
/// turns the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material {
    pub(super) forces: [Force; 2],
    pub(super) is_ruled: bool,
    pub(super) rules: Rules,
}

impl Material {
    /// A side's men.
    pub fn men(self, side: Color) -> u8 {
        self.forces[side as usize].men
    }

    /// A side's kings.
    pub fn kings(self, side: Color) -> u8 {
        self.forces[side as usize].kings
    }

    #[inline]
    pub(super) fn new(rules: Rules, [white, black]: [Force; 2], scope: Scope) -> Self {
        let forces = if white.is_weaker_than(black) { [black, white] } else { [white, black] };
        Self { forces, is_ruled: scope == Scope::Rules && rules.row().has_ruled_tables(), rules }
    }

    pub(super) fn all(rules: Rules, size: u8, scope: Scope) -> Vec<Self> {
        let pairs = (1..size).flat_map(|len| {
            Force::all(len).flat_map(move |white| Force::all(size - len).map(move |it| [white, it]))
        });
        Self::distinct(rules, pairs, scope)
    }

    /// The materials of these forces in which the game goes on.
    fn distinct(rules: Rules, pairs: impl Iterator<Item = [Force; 2]>, scope: Scope) -> Vec<Self> {
        let mut materials = Vec::new();
        for material in pairs.map(|forces| Self::new(rules, forces, scope)) {
            let has_king = material.forces.iter().any(|force| force.kings > 0);
            if !(has_king && rules.row().goal == Goal::FirstKing || materials.contains(&material)) {
                materials.push(material);
            }
        }
        materials
    }

    pub(super) fn scope(self) -> Scope {
        if self.is_ruled { Scope::Rules } else { Scope::Theory }
    }

    pub(super) fn has_kings_only(self) -> bool {
        self.forces.iter().all(|force| force.men == 0)
    }

    /// Whether captures and crownings can lead here from `forces`.
    pub(super) fn can_follow(self, [first, second]: [Force; 2]) -> bool {
        let fits = |now: Force, before: Force| now.men <= before.men && now.len() <= before.len();
        let [white, black] = self.forces;
        fits(white, first) && fits(black, second) || fits(white, second) && fits(black, first)
    }

    /// How many moves in a row a side's king may make, if the table limits that.
    #[inline]
    pub(super) fn longest_run(self, side: usize) -> Option<u8> {
        self.rules.row().longest_king_run.filter(|_| self.is_ruled && self.forces[side].men > 0)
    }

    /// The materials that captures can lead to.
    pub(super) fn smaller(self) -> impl Iterator<Item = Self> {
        let all = (2..self.size()).flat_map(move |size| Self::all(self.rules, size, self.scope()));
        all.filter(move |material| material.can_follow(self.forces))
    }

    /// Whether its values are found by searching those in theory, under every draw rule.
    pub(super) fn is_searched(self) -> bool {
        let ([white, black], row) = (self.forces, self.rules.row());
        let faces_king = white.kings > 0 && black == Force { men: 0, kings: 1 };
        let times_it = |draw: &Draw| match *draw {
            Draw::OnePieceEach => white.len() == 1,
            Draw::KingsAgainstKing { most, .. } => {
                faces_king && white.men == 0 && white.kings <= most
            }
            _ => faces_king && white.len() <= 2,
        };
        self.is_ruled && row.draws.iter().any(|draw| draw.is_in_ruled_tables(row) && times_it(draw))
    }
}

impl Row {
    /// With plain flying kings, a small ending is won in time or not at all, or nearly so.
    #[inline]
    pub(super) fn has_ruled_tables(&self) -> bool {
        let is_plain = self.movement.kings == Kings::Fly && self.movement.is_plain();
        self.longest_king_run.is_some()
            || self.draws.contains(&Draw::OnePieceEach)
            || !is_plain && self.draws.iter().any(|draw| draw.is_in_ruled_tables(self))
    }
}

impl tablebase::Material for Material {
    fn file_name(self) -> String {
        let variant = self.rules.name().replace(|letter: char| !letter.is_alphanumeric(), "-");
        let [white, black] =
            self.forces.map(|force| "k".repeat(force.kings.into()) + &"m".repeat(force.men.into()));
        format!("{variant}-{white}-{black}{}.cgt", if self.is_ruled { "-ruled" } else { "" })
    }

    /// These names are in every file's key, and a test keeps them from changing.
    fn rules(self) -> String {
        let Row { board, movement: it, goal, longest_king_run, draws, .. } = self.rules.row();
        let men = (it.men_capture_backwards, it.men_capture_kings, it.crowns_in_passing);
        let captures = (it.captures_eight_ways, it.kings, it.lifting, it.priority.criteria());
        let history = self.is_ruled.then_some((longest_king_run, draws));
        format!("{board} {men:?} {captures:?} {goal:?} {history:?}")
    }

    fn size(self) -> u8 {
        self.forces[0].len() + self.forces[1].len()
    }

    fn indices(self) -> u64 {
        index::radices(self).into_iter().fold(1, |all, radix| all.saturating_mul(radix.into()))
    }

    fn exits(self) -> Vec<Self> {
        if self.is_searched() {
            let twin = Self { is_ruled: false, ..self };
            return twin.exits().into_iter().chain(twin.smaller()).chain([twin]).collect();
        }
        let ([white, black], mut pairs) = (self.forces, vec![]);
        for (mover, other) in [(white, black), (black, white)] {
            mover.after_move().for_each(|own| pairs.extend(other.remains().map(|it| [own, it])));
        }
        let mut exits = Self::distinct(self.rules, pairs.into_iter(), self.scope());
        exits.retain(|&exit| exit != self);
        exits
    }

    fn positions(self) -> impl Positions<Self> {
        Placements::new(self)
    }

    fn solver(self, exits: Tables<Self>) -> Solver {
        Solver::retrograde(self, exits)
    }
}
