//! Symmetries and move indices.

use game_core::Symmetric;

use crate::{Move, Position};

/// A way to turn the board. Mirroring would put the pieces on light squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// Changes nothing.
    Identity,
    /// The old name of [`SwapSides`](Self::SwapSides).
    #[deprecated = "use `SwapSides`, as in the other games"]
    ExchangeSides,
}

impl Symmetry {
    /// Turns the board by 180° and exchanges the colours, with the turn.
    #[expect(non_upper_case_globals, reason = "it stands for a variant")]
    #[expect(deprecated)]
    pub const SwapSides: Self = Self::ExchangeSides;
}

impl Symmetric for Position {
    type Symmetry = Symmetry;

    fn symmetries(&self) -> &'static [Symmetry] {
        &[Symmetry::Identity, Symmetry::SwapSides]
    }

    fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        let half_turn = &self.board().geometry().half_turn;
        let [own, enemy, kings] = [self.own, self.enemy, self.kings].map(|set| half_turn.set(set));
        Some(match symmetry {
            Symmetry::Identity => *self,
            Symmetry::SwapSides => Self { own, enemy, kings, turn: !self.turn, ..*self },
        })
    }

    fn transform_move(&self, mv: Move, symmetry: Symmetry) -> Move {
        let half_turn = &mv.board().geometry().half_turn;
        let [from, to] = [mv.from(), mv.to()].map(|square| half_turn.point(square.index()));
        match symmetry {
            Symmetry::Identity => mv,
            Symmetry::SwapSides => {
                Move::from_bits(mv.board(), from, to, half_turn.set(mv.captured()))
            }
        }
    }

    /// 2,500 on 10 × 10, and 1,024 on 8 × 8.
    fn move_index_count(&self) -> usize {
        (self.board().all().len() as usize).pow(2)
    }

    /// `(from - 1) * squares + (to - 1)`, by square number. Captures with the same ends share an
    /// index, though they take different pieces.
    fn move_index(&self, mv: Move) -> usize {
        let [from, to] = [mv.from(), mv.to()].map(|square| usize::from(square.number() - 1));
        from * self.board().all().len() as usize + to
    }
}
