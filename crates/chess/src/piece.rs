//! The pieces.

use game_core::Color;

game_core::names! {
    /// A kind of piece.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[allow(missing_docs)]
    pub enum Role, "piece" in "chess.piece" {
        Pawn => "pawn": "pawn", "兵";
        Knight => "knight": "knight", "马";
        Bishop => "bishop": "bishop", "象";
        Rook => "rook": "rook", "车";
        Queen => "queen": "queen", "后";
        King => "king": "king", "王";
    }
}

impl Role {
    /// Its worth in pawns as Chinese primers teach it: 1, 3, 3, 5 and 10. The king has none.
    pub const fn value(self) -> Option<u8> {
        match self {
            Self::Pawn => Some(1),
            Self::Knight | Self::Bishop => Some(3),
            Self::Rook => Some(5),
            Self::Queen => Some(10),
            Self::King => None,
        }
    }

    /// Whether it is a light piece (轻子): a knight or a bishop.
    pub const fn is_light(self) -> bool {
        matches!(self, Self::Knight | Self::Bishop)
    }

    /// Whether it is a heavy piece (重子): a rook or a queen.
    pub const fn is_heavy(self) -> bool {
        matches!(self, Self::Rook | Self::Queen)
    }

    /// Its capital letter in English notation.
    pub const fn letter(self) -> char {
        b"PNBRQK"[self as usize] as char
    }

    /// The role of an English letter, in either case.
    #[inline]
    pub const fn from_letter(letter: char) -> Option<Self> {
        Some(match letter.to_ascii_uppercase() {
            'P' => Self::Pawn,
            'N' => Self::Knight,
            'B' => Self::Bishop,
            'R' => Self::Rook,
            'Q' => Self::Queen,
            'K' => Self::King,
            _ => return None,
        })
    }
}

/// What a pawn can become.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Promotion {
    Knight = 1,
    Bishop,
    Rook,
    Queen,
    /// Only where the king is an ordinary piece, as in antichess.
    King,
}

impl Promotion {
    /// The four of chess, the strongest first.
    pub const ALL: [Self; 4] = [Self::Queen, Self::Rook, Self::Bishop, Self::Knight];

    /// The promotion to `role`, if there is one.
    pub const fn to(role: Role) -> Option<Self> {
        match role {
            Role::Knight => Some(Self::Knight),
            Role::Bishop => Some(Self::Bishop),
            Role::Rook => Some(Self::Rook),
            Role::Queen => Some(Self::Queen),
            Role::King => Some(Self::King),
            Role::Pawn => None,
        }
    }

    /// The new piece's role.
    #[inline]
    pub const fn role(self) -> Role {
        match self {
            Self::Knight => Role::Knight,
            Self::Bishop => Role::Bishop,
            Self::Rook => Role::Rook,
            Self::Queen => Role::Queen,
            Self::King => Role::King,
        }
    }
}

/// A piece of one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub color: Color,
    /// What it is.
    pub role: Role,
}

impl Piece {
    /// Its letter in FEN: capital for White.
    pub const fn letter(self) -> char {
        match self.color {
            Color::White => self.role.letter(),
            Color::Black => self.role.letter().to_ascii_lowercase(),
        }
    }

    /// The piece of a FEN letter.
    pub fn from_letter(letter: char) -> Option<Self> {
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        Some(Self { color, role: Role::from_letter(letter)? })
    }

    /// Its Unicode symbol, such as `♘`.
    pub const fn figurine(self) -> char {
        [['♙', '♘', '♗', '♖', '♕', '♔'], ['♟', '♞', '♝', '♜', '♛', '♚']][self.color as usize]
            [self.role as usize]
    }
}
