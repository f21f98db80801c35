//! The board as data.

use alloc::vec::Vec;

use game_core::{MoveEffects, Placed, PlacedPiece, SyntaxError, Tabletop};

use crate::widening::Narrow;
use crate::{Label, Move, Position, Refusal, Role, variants};

type Wide = variants::Position;

fn narrow_piece(Placed { point, side, kind }: PlacedPiece<Wide>) -> PlacedPiece<Position> {
    Placed { point: point.narrow(), side, kind }
}

fn narrow_pieces(pieces: Vec<PlacedPiece<Wide>>) -> Vec<PlacedPiece<Position>> {
    pieces.into_iter().map(narrow_piece).collect()
}

fn widen_all(labels: &[Label]) -> Vec<variants::Label> {
    labels.iter().map(|&label| label.into()).collect()
}

/// A point is a [`Label`], which is a square with its variant's name for it.
impl Tabletop for Position {
    type Point = Label;
    type Kind = Role;

    fn placed_pieces(&self) -> Vec<PlacedPiece<Self>> {
        narrow_pieces(self.widen().placed_pieces())
    }

    fn read_point(&self, name: &str) -> Result<Label, SyntaxError> {
        self.widen().read_point(name).map(Narrow::narrow)
    }

    fn effects(&self, mv: Move) -> MoveEffects<Self> {
        let (wide, mut effects) = (self.widen().effects(mv.into()), MoveEffects::<Self>::default());
        for moved in wide.moved {
            let landings = moved.via.into_iter().chain([moved.to]).map(Narrow::narrow);
            effects.push_moved(narrow_piece(moved.piece), landings);
        }
        [effects.removed, effects.added, effects.jumped] =
            [wide.removed, wide.added, wide.jumped].map(narrow_pieces);
        effects
    }

    fn clicks(&self, mv: Move) -> Vec<Vec<Label>> {
        let ways = self.widen().clicks(mv.into()).into_iter();
        ways.map(|way| way.into_iter().map(Narrow::narrow).collect()).collect()
    }

    fn attempt(&self, clicks: &[Label]) -> Result<Option<Move>, Refusal> {
        let whole = self.widen().attempt(&widen_all(clicks)).map_err(Narrow::narrow)?;
        Ok(whole.map(Narrow::narrow))
    }

    fn jumped_by_hop(&self, clicks: &[Label]) -> Option<Label> {
        self.widen().jumped_by_hop(&widen_all(clicks)).map(Narrow::narrow)
    }
}
