//! The board as data.

use alloc::vec::Vec;

use game_core::{
    Coded, Color, Effects, Message, MoveEffects, Placed, PlacedPiece, SyntaxError, Tabletop,
};

use crate::{
    Move, Piece, Position, Promotion, Refusal, Role, Rules, Square, Wing, chesslike::Chesslike,
};

pub(crate) fn placed<P>(
    point: impl Into<P>,
    Piece { color, role }: Piece,
) -> Placed<P, Color, Role> {
    Placed { point: point.into(), side: color, kind: role }
}

/// The move, legal or not, that a player means by some clicks.
pub(crate) fn attempt(position: &dyn Chesslike, clicks: &[Square]) -> Option<Move> {
    let chess = position.chess();
    match *clicks {
        [from] if !from.is_in(chess.board.by_color(chess.turn)) => Some(Move::new(from, from)),
        [from, to] if let Some(castling) = chess.castling_onto(from, to) => Some(castling),
        [from, to] => Some(match position.judge(Move::new(from, to)) {
            Err(Refusal::PromotionRequired { .. }) => Move::promoting(from, to, Promotion::Queen),
            _ => Move::new(from, to),
        }),
        _ => None,
    }
}

impl Position {
    pub(crate) fn effects_on_points<P: From<Square>>(&self, mv: Move) -> Effects<P, Color, Role> {
        let mut effects = Effects::default();
        let on = |square| Some(placed(square, self.board.piece_at(square)?));
        let ends = match self.castling_wing(mv).and(self.castling_of(mv)) {
            Some(it) => [Some((it.king, it.king_target())), Some((it.rook, it.rook_target()))],
            None => [Some((mv.from(), mv.to())), None],
        };
        for (from, to) in ends.into_iter().flatten().filter(|(from, to)| from != to) {
            on(from).into_iter().for_each(|piece| effects.push_moved(piece, [to.into()]));
        }
        effects.removed.extend(self.captured_by(mv).and_then(|(square, _)| on(square)));
        let promoted = |to: Promotion| placed(mv.to(), Piece { color: self.turn, role: to.role() });
        effects.added.extend(mv.promotion().map(promoted));
        effects
    }

    /// The castling that a player means by putting the king on its rook.
    fn castling_onto(&self, king: Square, rook: Square) -> Option<Move> {
        let is_meant =
            |&mv: &Move| self.castling_of(mv).is_some_and(|it| (it.king, it.rook) == (king, rook));
        [Wing::King, Wing::Queen]
            .into_iter()
            .filter_map(|wing| self.castling_move(wing))
            .find(is_meant)
    }
}

impl Tabletop for Position {
    type Point = Square;
    type Kind = Role;

    fn placed_pieces(&self) -> Vec<PlacedPiece<Self>> {
        self.board.iter().map(|(square, piece)| placed(square, piece)).collect()
    }

    fn placed_on(&self, square: Square) -> Option<PlacedPiece<Self>> {
        Some(placed(square, self.piece_at(square)?))
    }

    fn read_point(&self, name: &str) -> Result<Square, SyntaxError> {
        name.parse()
    }

    fn effects(&self, mv: Move) -> MoveEffects<Self> {
        self.effects_on_points(mv)
    }

    /// In Chess960, castling is a click on the king and then on its rook. In chess that is only
    /// another way, which [`attempt`](Self::attempt) understands.
    fn clicks(&self, mv: Move) -> Vec<Vec<Square>> {
        [[mv.from(), mv.to()].into()].into()
    }

    fn attempt(&self, clicks: &[Square]) -> Result<Option<Move>, Refusal> {
        Ok(attempt(self, clicks))
    }

    fn choice(&self, mv: Move) -> Message {
        mv.promotion().map_or_else(|| Message::text(mv), |to| to.role().to_message())
    }

    fn point_in_check(&self) -> Option<Square> {
        self.is_check().then(|| self.king(self.turn))
    }

    fn start_count(rules: Rules) -> u32 {
        match rules {
            Rules::Standard => 1,
            Rules::Chess960 => 960,
        }
    }

    fn numbered_start(rules: Rules, number: u32) -> Option<Self> {
        match rules {
            Rules::Standard => (number == 0).then(Self::default),
            Rules::Chess960 => Self::chess960(number.try_into().ok()?),
        }
    }
}
