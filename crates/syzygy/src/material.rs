//! The pieces of an ending, which name its table.

use std::{fmt, iter};

use chess::{Color, Piece, Role, prelude::*};

use crate::MAX_PIECES;

/// How many pieces each side has of each role, from the king down to the pawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Material([[u8; 6]; 2]);

impl Material {
    /// The material of a name such as `KRPvKR`, in either case, if a table has that name.
    pub fn from_name(name: &str) -> Option<Self> {
        let (white, black) = name.split_once(['v', 'V'])?;
        let letters = white.to_ascii_uppercase() + &black.to_ascii_lowercase();
        let material: Self = letters.chars().map(Piece::from_letter).collect::<Option<_>>()?;
        let is_table = (3..=MAX_PIECES).contains(&material.len())
            && material.0.iter().all(|&[kings, ..]| kings == 1)
            && material.normalized().to_string().eq_ignore_ascii_case(name);
        is_table.then_some(material)
    }

    /// With the sides as its table has them: White has more pieces, or else the stronger ones.
    pub fn normalized(mut self) -> Self {
        self.0.sort_by_key(|side| (side.iter().sum::<u8>(), *side));
        self.0.reverse();
        self
    }

    pub fn len(self) -> u32 {
        self.0.as_flattened().iter().map(|&count| u32::from(count)).sum()
    }

    pub fn count(self, piece: Piece) -> usize {
        self.0[piece.color as usize][5 - piece.role as usize].into()
    }

    pub fn is_symmetric(self) -> bool {
        self.0[0] == self.0[1]
    }

    pub fn sides_with_pawns(self) -> usize {
        self.0.iter().filter(|&&[.., pawns]| pawns > 0).count()
    }
}

impl FromIterator<Piece> for Material {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Self {
        let mut material = Self::default();
        for piece in pieces {
            let count = &mut material.0[piece.color as usize][5 - piece.role as usize];
            *count = count.saturating_add(1);
        }
        material
    }
}

impl From<&chess::Position> for Material {
    fn from(position: &chess::Position) -> Self {
        position.board().iter().map(|(_, piece)| piece).collect()
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let side = |color| -> String {
            let letters =
                |&role: &Role| iter::repeat_n(role.letter(), self.count(Piece { color, role }));
            Role::ALL.iter().rev().flat_map(letters).collect()
        };
        write!(f, "{}v{}", side(Color::White), side(Color::Black))
    }
}
