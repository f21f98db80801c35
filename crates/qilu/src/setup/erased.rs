//! The methods of [`AnySetup`] that need the type of the game.

use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};

use game_core::{Coded, Fault, Game, Named, message_of};

use super::{AnySetup, SetupFault, editable::Editable};
use crate::{AnyGame, Error, GameKind, erase::erase};

/// A game's own set-up, with the rules that it is meant for.
#[derive(Clone, Debug)]
pub(crate) struct Draft<P: Editable> {
    pub rules: P::Rules,
    pub setup: P::Setup,
}

impl<P: Editable> Draft<P> {
    pub fn of(position: &P) -> Self {
        Self { rules: position.rules(), setup: position.into() }
    }
}

erase!(
    #[handle(AnySetup)]
    impl<P: Editable> ErasedSetup for Draft<P> {
        /// The game and its rules.
        pub fn kind(&self) -> GameKind {
            GameKind::erase::<P>(self.rules)
        }

        /// The names of the two sides.
        pub fn sides(&self) -> [&'static str; 2] {
            [0, 1].map(|index| P::Side::ALL[index].name())
        }

        /// The names of the kinds of piece.
        pub fn kinds(&self) -> Vec<&'static str> {
            P::Kind::ALL.iter().map(|kind| kind.name()).collect()
        }

        /// The position's text, whatever its faults.
        pub fn position(&self) -> String {
            P::text_of(self)
        }

        /// Replaces everything with what a position's text says.
        pub fn set_position(&mut self, text: &str) -> Result<(), Error> {
            self.setup = P::read(self.rules, text)?;
            Ok(())
        }

        /// The side to move.
        pub fn turn(&self) -> &'static str {
            P::turn_of(&self.setup).name()
        }

        /// Gives a side the move.
        pub fn set_turn(&mut self, side: &str) -> Result<(), Error> {
            P::set_turn(&mut self.setup, Named::from_name(side)?);
            Ok(())
        }

        /// Takes away the pieces, the rights and the counts. The turn stays.
        pub fn clear(&mut self) {
            let turn = P::turn_of(&self.setup);
            P::clear(&mut self.setup);
            P::set_turn(&mut self.setup, turn);
        }

        /// The points of a side's pieces, of a kind's, of both or of all. Bit 0 is the first of the
        /// [`points`](Self::points): a1 in chess, and 1 in draughts.
        pub fn bitboard(&self, side: Option<&str>, kind: Option<&str>) -> Result<u128, Error> {
            let side = side.map(P::Side::from_name).transpose()?;
            let kind = kind.map(P::Kind::from_name).transpose()?;
            let fits = |(its_side, its_kind)| {
                side.is_none_or(|it| it == its_side) && kind.is_none_or(|it| it == its_kind)
            };
            let bit = |index| u128::from(P::get(self, index).is_some_and(fits)) << index;
            Ok((0..P::point_count(self)).map(bit).sum())
        }

        /// Everything that makes the position impossible.
        pub fn faults(&self) -> Vec<SetupFault> {
            let describe = |fault: &P::Fault| SetupFault {
                code: fault.code(),
                message: message_of(fault),
                is_waivable: fault.is_waivable(),
            };
            let error = P::validate(self, false).err();
            error.iter().flat_map(|error| error.faults()).map(describe).collect()
        }

        /// A game from this position, unless it has a fault. `lenient` waives those that can be.
        pub fn to_game(&self, lenient: bool) -> Result<AnyGame, Error> {
            Ok(AnyGame::erase(Game::new(P::validate(self, lenient)?)))
        }

        /// The diagram, whatever the faults.
        #[cfg(feature = "diagram")]
        pub fn diagram(&self) -> diagram::Diagram {
            diagram::Diagram::new(P::scene_of(self))
        }

        pub(super) fn point_count(&self) -> usize {
            P::point_count(self)
        }

        pub(super) fn point(&self, index: usize) -> String {
            P::point(self, index).map(|point| point.to_string()).unwrap_or_default()
        }

        pub(super) fn index_of(&self, point: &str) -> Result<usize, Error> {
            Ok(P::index_of(self, point)?)
        }

        pub(super) fn get(&self, index: usize) -> Option<[&'static str; 2]> {
            P::get(self, index).map(|(side, kind)| [side.name(), kind.name()])
        }

        pub(super) fn set(&mut self, index: usize, side: &str, kind: &str) -> Result<(), Error> {
            let side = Named::from_name(side)?;
            P::set(self, index, Some((side, P::read_kind(side, kind)?)));
            Ok(())
        }

        pub(super) fn unset(&mut self, index: usize) {
            P::set(self, index, None);
        }

        pub(super) fn duplicate(&self) -> AnySetup {
            AnySetup(Box::new(self.clone()))
        }
    }
);
