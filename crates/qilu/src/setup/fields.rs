//! What only some games have in a position. Another game gives `None`, and refuses to set it with
//! the code `no-such-field`.

#![cfg_attr(
    not(all(feature = "chess-variants", feature = "draughts", feature = "shuqi")),
    allow(unused)
)]

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::any::Any;

use super::{AnySetup, editable::Editable, erased::Draft};
use crate::{Error, messages};

impl AnySetup {
    /// The plies that count towards a draw, in chess and draughts.
    pub fn halfmove_clock(&self) -> Option<u16> {
        Some(self.counters()?[0])
    }

    /// Sets them.
    pub fn set_halfmove_clock(&mut self, plies: u16) -> Result<(), Error> {
        let [_, number] = self.counters().ok_or_else(|| self.lacks("halfmove_clock"))?;
        self.set_counters([plies, number]);
        Ok(())
    }

    /// The number of the move, in chess and draughts.
    pub fn fullmove_number(&self) -> Option<u16> {
        Some(self.counters()?[1].max(1))
    }

    /// Sets it. 0 counts as 1.
    pub fn set_fullmove_number(&mut self, number: u16) -> Result<(), Error> {
        let [plies, _] = self.counters().ok_or_else(|| self.lacks("fullmove_number"))?;
        self.set_counters([plies, number.max(1)]);
        Ok(())
    }

    fn counters(&self) -> Option<[u16; 2]> {
        #[cfg(feature = "chess")]
        if let Some(setup) = self.chess() {
            return Some([setup.halfmove_clock, setup.fullmove_number]);
        }
        #[cfg(feature = "draughts")]
        if let Some(draft) = self.typed::<draughts::Position>() {
            return Some(draft.setup.counters());
        }
        None
    }

    fn set_counters(&mut self, counters: [u16; 2]) {
        #[cfg(feature = "chess")]
        if let Some(setup) = self.chess_mut() {
            [setup.halfmove_clock, setup.fullmove_number] = counters;
        }
        #[cfg(feature = "draughts")]
        if let Some(draft) = self.typed_mut::<draughts::Position>() {
            draft.setup.set_counters(counters);
        }
    }

    pub(crate) fn typed<P: Editable>(&self) -> Option<&Draft<P>> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    fn typed_mut<P: Editable>(&mut self) -> Option<&mut Draft<P>> {
        (&mut *self.0 as &mut dyn Any).downcast_mut()
    }

    fn lacks(&self, field: &str) -> Error {
        Error::refused("no-such-field", messages::no_such_field(self.kind().title(), field))
    }
}

#[cfg(feature = "chess")]
impl AnySetup {
    /// The castling rights as in FEN: `KQkq`, or `-` for none.
    pub fn castling(&self) -> Option<String> {
        Some(self.chess()?.write_castling(chess::FenDialect::XFen))
    }

    /// Sets them. `K` and `Q` name the outermost rooks as they stand now, and a file any rook.
    pub fn set_castling(&mut self, rights: &str) -> Result<(), Error> {
        let Some(setup) = self.chess_mut() else { return Err(self.lacks("castling")) };
        Ok(setup.read_castling(rights)?)
    }

    /// The square that a pawn has just passed over.
    pub fn en_passant(&self) -> Option<String> {
        Some(self.chess()?.en_passant?.to_string())
    }

    /// Sets it, or takes it away.
    pub fn set_en_passant(&mut self, square: Option<&str>) -> Result<(), Error> {
        let Some(setup) = self.chess_mut() else { return Err(self.lacks("en_passant")) };
        setup.en_passant = square.map(str::parse).transpose()?;
        Ok(())
    }

    /// The position as FEN in a dialect.
    pub fn fen(&self, dialect: chess::FenDialect) -> Option<String> {
        #[cfg(feature = "chess-variants")]
        if let Some(Draft { rules, setup }) = self.variant() {
            return Some(setup.to_fen(*rules, dialect));
        }
        Some(self.chess()?.to_fen(dialect))
    }

    pub(crate) fn chess(&self) -> Option<&chess::Setup> {
        #[cfg(feature = "chess-variants")]
        if let Some(draft) = self.variant() {
            return Some(&draft.setup.chess);
        }
        Some(&self.typed::<chess::Position>()?.setup)
    }

    fn chess_mut(&mut self) -> Option<&mut chess::Setup> {
        #[cfg(feature = "chess-variants")]
        if self.variant().is_some() {
            return Some(&mut self.variant_mut()?.chess);
        }
        Some(&mut self.typed_mut::<chess::Position>()?.setup)
    }
}

#[cfg(feature = "chess-variants")]
impl AnySetup {
    /// Every piece that waits to be dropped, in a game with pockets. Its point is such as `N@`.
    pub fn pockets(&self) -> Option<Vec<crate::Placed>> {
        use chess::{Color, Piece, Role, variant::Point};
        use game_core::Named;

        let mut pieces = Vec::new();
        for (&color, counts) in Color::ALL.iter().zip(self.with_drops()?.pockets) {
            for (&role, count) in Role::ALL.iter().zip(counts) {
                let point = Point::Pocket(Piece { color, role });
                let piece = crate::Placed { point, side: color, kind: role };
                pieces.extend(core::iter::repeat_n(piece.by_name(), count.into()));
            }
        }
        Some(pieces)
    }

    /// Sets how many pieces of a kind a side has in its pocket.
    pub fn set_pocket(&mut self, side: &str, kind: &str, count: u8) -> Result<(), Error> {
        use game_core::{Named, SyntaxError};

        let (side, role) = (side.parse::<chess::Color>()?, kind.parse::<chess::Role>()?);
        let pocket = &mut self.with_drops_mut("pockets")?.pockets[side as usize];
        let names = Vec::from_iter(chess::Role::ALL[..pocket.len()].iter().map(|it| it.name()));
        let unfit = || SyntaxError::not_among("piece", kind, &names);
        *pocket.get_mut(role as usize).ok_or_else(unfit)? = count;
        Ok(())
    }

    /// The pieces that would go to a pocket as pawns, in a game with pockets.
    pub fn promoted(&self) -> Option<Vec<String>> {
        Some(crate::chess_board::names(self.with_drops()?.promoted))
    }

    /// Sets them. Each point must hold a piece.
    pub fn set_promoted(&mut self, points: &[String]) -> Result<(), Error> {
        let setup = self.with_drops_mut("promoted")?;
        let mut promoted = chess::Bitboard::EMPTY;
        for point in points {
            let square: chess::Square = point.parse()?;
            let empty =
                || game_core::SyntaxError::expecting("square", point, messages::a_piece_square());
            setup.chess.board.piece_at(square).ok_or_else(empty)?;
            promoted |= square.to_set();
        }
        setup.promoted = promoted;
        Ok(())
    }

    /// The checks that each side has yet to give, in a game that counts them.
    pub fn remaining_checks(&self) -> Option<[u8; 2]> {
        self.variant().and_then(|draft| draft.setup.remaining_checks(draft.rules))
    }

    /// Sets them, to no more than a game starts with.
    pub fn set_remaining_checks(&mut self, checks: [u8; 2]) -> Result<(), Error> {
        let all = self.variant().and_then(|draft| draft.rules.variant().checks);
        let all = all.ok_or_else(|| self.lacks("remaining_checks"))?;
        if let Some(count) = checks.into_iter().find(|&count| count > all) {
            let expected = messages::at_most(all);
            Err(game_core::SyntaxError::expecting("number", &count.to_string(), expected))?;
        }
        self.variant_mut().into_iter().for_each(|it| it.checks = checks.map(|left| all - left));
        Ok(())
    }

    pub(crate) fn variant(&self) -> Option<&Draft<chess::variant::Position>> {
        self.typed()
    }

    fn variant_mut(&mut self) -> Option<&mut chess::variant::Setup> {
        Some(&mut self.typed_mut::<chess::variant::Position>()?.setup)
    }

    fn with_drops(&self) -> Option<&chess::variant::Setup> {
        self.variant().filter(|it| it.rules.variant().has_drops).map(|it| &it.setup)
    }

    fn with_drops_mut(&mut self, field: &str) -> Result<&mut chess::variant::Setup, Error> {
        let (has_drops, refusal) = (self.with_drops().is_some(), self.lacks(field));
        self.variant_mut().filter(|_| has_drops).ok_or(refusal)
    }
}

#[cfg(feature = "shuqi")]
impl AnySetup {
    /// Whether the side to move has called stop, in Shuqi.
    pub fn is_stopped(&self) -> Option<bool> {
        Some(self.typed::<shuqi::Position>()?.setup.stopped)
    }

    /// Sets that.
    pub fn set_stopped(&mut self, stopped: bool) -> Result<(), Error> {
        let Some(draft) = self.typed_mut::<shuqi::Position>() else {
            return Err(self.lacks("stop"));
        };
        draft.setup.stopped = stopped;
        Ok(())
    }
}
