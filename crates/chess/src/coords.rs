//! Files and ranks.

use core::fmt::{self, Write};

use crate::{Bitboard, Square, regions};

macro_rules! axis {
    ($(#[$doc:meta])* $name:ident { $($value:ident)+ }, $of:ident, $sets:ident, $first:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[allow(missing_docs)]
        pub enum $name { $($value),+ }

        impl $name {
            /// All eight, in order.
            pub const ALL: [Self; 8] = [$(Self::$value),+];

            /// The one with this index, if it is below 8.
            pub const fn new(index: u8) -> Option<Self> {
                if index < 8 { Some(Self::ALL[index as usize]) } else { None }
            }

            /// The one that a square is on.
            #[inline]
            pub const fn of(square: Square) -> Self {
                Self::ALL[square.$of() as usize % 8]
            }

            /// From 0 to 7.
            #[inline]
            pub const fn index(self) -> u8 {
                self as u8
            }

            /// Its eight squares.
            #[inline]
            pub const fn to_set(self) -> Bitboard {
                regions::$sets[self as usize]
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_char(char::from($first + self.index()))
            }
        }
    };
}

axis! {
    /// A column of the board, written `a` to `h`.
    ///
    /// ```
    /// use chess::{File, Square};
    ///
    /// assert!(Square::C5.is_in(File::C.to_set()));
    /// assert_eq!(File::of(Square::C5).to_string(), "c");
    /// ```
    File { A B C D E F G H }, file, FILES, b'a'
}

axis! {
    /// A row of the board, written `1` to `8` from White's side.
    ///
    /// ```
    /// use chess::{Rank, Square};
    ///
    /// assert!(Square::C5.is_in(Rank::Fifth.to_set()));
    /// assert_eq!(Rank::of(Square::C5).to_string(), "5");
    /// ```
    Rank { First Second Third Fourth Fifth Sixth Seventh Eighth }, rank, RANKS, b'1'
}
