//! Solved endings.
//!
//! A table holds the plies to the end of the game, with no draw rules. Those rules can only turn a
//! win into a draw, and a probe searches the won positions to see whether they do.
//!
//! Some variants have a second table for each material, a *ruled* one. It applies the ban on a
//! king's run, and the draws of the smallest endings, which would spoil more wins than a search
//! could visit.

mod bounds;
mod clocks;
mod index;
mod material;
mod positions;
mod proof;

use alloc::vec::Vec;

use game_core::{Color, Message, Position as _};
use tablebase::{Endgame, Error, Material as _, Probe, Scope, Tables};

pub use self::material::Material;
use crate::{Game, Move, Position, Rules, messages};

/// No larger ending is indexed.
const MOST_PIECES: u8 = 8;

/// A search from here seldom meets a small ending, if there are more pieces than this.
const MOST_PIECES_NEAR_THE_END: u32 = 6;
/// The most indices for one side of a table that is solved in memory.
const MOST_SMALL_INDICES: u64 = 8_000_000;

impl Endgame for Position {
    type Material = Material;

    const FIRST_SIDE: Color = Color::White;
    const COUNTS_TO_THE_END: bool = true;

    fn materials(rules: Rules, size: u8, scope: Scope) -> Result<Vec<Material>, Message> {
        Ok(if size <= MOST_PIECES { Material::all(rules, size, scope) } else { Vec::new() })
    }

    #[inline]
    fn material(&self, scope: Scope) -> Result<Material, Message> {
        let is_uncrowned = |side| self.men(side).intersects(self.geometry().crowning_squares(side));
        let forces = self.forces();
        if forces[0].len() + forces[1].len() > MOST_PIECES {
            Err(messages::few_pieces(MOST_PIECES))
        } else if is_uncrowned(Color::White) || is_uncrowned(Color::Black) {
            Err(messages::crowned_men())
        } else {
            Ok(Material::new(self.rules(), forces, scope))
        }
    }

    #[inline]
    fn index(&self, material: Material) -> u32 {
        index::index(self, material)
    }

    /// Every ending of three pieces, and those of four kings.
    fn small_endings(&self, scope: Scope) -> Vec<Material> {
        let (rules, forces) = (self.rules(), self.forces());
        let men = u32::from(forces[0].men + forces[1].men);
        let pieces = men + u32::from(forces[0].kings + forces[1].kings);
        let mut small = Vec::new();
        for size in (2..=4).filter(|_| pieces <= MOST_PIECES_NEAR_THE_END) {
            small.extend(Material::all(rules, size, scope));
        }
        // Four kings are as far off as the captures and the crownings that they need.
        let may_be_four_kings = pieces + men <= 6;
        small.retain(|it| {
            (it.size() <= 3 || it.has_kings_only() && may_be_four_kings)
                && it.can_follow(forces)
                && it.indices() <= MOST_SMALL_INDICES
        });
        small
    }

    fn probe(
        game: &Game,
        moves: &[Move],
        tables: &Tables<Material>,
        should_stop: &mut dyn FnMut() -> bool,
    ) -> Result<Probe<Move>, Error> {
        proof::probe(game, moves, tables, should_stop)
    }
}
