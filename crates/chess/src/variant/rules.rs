//! The variants by name.

use core::fmt;

use game_core::{Named, Phrase};

use super::{Variant, builtin::*};

macro_rules! variants {
    ($($value:ident = $name:literal $(| $alias:literal)*, $english:literal, $chinese:literal:
        $variant:expr, $is_chess960:literal;)+) => {
        /// A variant of chess: one that has a name here, or your own.
        ///
        /// ```
        /// use chess::variant::Rules;
        ///
        /// let rules: Rules = "3check".parse()?;
        /// assert_eq!(rules.to_string(), "three-check");
        /// assert_eq!(rules.with_chess960(true), Some(Rules::ThreeCheck960));
        /// # Ok::<(), game_core::SyntaxError>(())
        /// ```
        #[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Rules {
            #[default]
            $(#[doc = concat!($english, ": `", $name, "`.")] $value,)+
            /// A variant of your own.
            Custom(&'static Variant),
        }

        enum Place { $($value),+ }

        static VARIANTS: [Variant; Rules::ALL.len()] =
            [$(Variant { name: $name, is_chess960: $is_chess960, ..$variant }),+];

        impl Rules {
            /// The variant's definition.
            #[inline]
            pub const fn variant(self) -> &'static Variant {
                match self {
                    $(Self::$value => &VARIANTS[Place::$value as usize],)+
                    Self::Custom(variant) => variant,
                }
            }
        }

        impl Named for Rules {
            const KIND: &'static str = "chess variant";
            const ALL: &'static [Self] = &[$(Self::$value),+];
            const PHRASES: &'static [&'static Phrase] =
                &[$(&Phrase::new(concat!("chess.rules.", $name), &[], $english, $chinese)),+];

            fn name(self) -> &'static str {
                self.variant().name
            }

            fn aliases(self) -> &'static [&'static str] {
                match self {
                    $(Self::$value => &[$($alias),*],)+
                    Self::Custom(_) => &[],
                }
            }
        }
    };
}

// Binary formats store a variant as its place here, so the list only grows at its end. An
// alias is the name in UCI, and the English is the name in PGN.
variants! {
    Crazyhouse = "crazyhouse", "Crazyhouse", "疯狂屋": CRAZYHOUSE, false;
    Atomic = "atomic", "Atomic", "原子棋": ATOMIC, false;
    Antichess = "antichess", "Antichess", "弃子棋": ANTICHESS, false;
    Horde = "horde", "Horde", "部落棋": HORDE, false;
    ThreeCheck = "three-check" | "3check", "Three-check", "三次将军": THREE_CHECK, false;
    KingOfTheHill = "king-of-the-hill" | "kingofthehill", "King of the Hill", "山丘之王":
        KING_OF_THE_HILL, false;
    RacingKings = "racing-kings" | "racingkings", "Racing Kings", "竞速王": RACING_KINGS, false;
    Crazyhouse960 = "crazyhouse960", "Crazyhouse 960", "疯狂屋 960": CRAZYHOUSE, true;
    Atomic960 = "atomic960", "Atomic 960", "原子棋 960": ATOMIC, true;
    Horde960 = "horde960", "Horde 960", "部落棋 960": HORDE, true;
    ThreeCheck960 = "three-check960", "Three-check 960", "三次将军 960": THREE_CHECK, true;
    KingOfTheHill960 = "king-of-the-hill960", "King of the Hill 960", "山丘之王 960":
        KING_OF_THE_HILL, true;
}

impl Rules {
    /// Whether the start is shuffled, and castling is the king's move onto its rook.
    pub const fn is_chess960(self) -> bool {
        self.variant().is_chess960
    }

    /// The same game from Chess960's starts, or from the usual one. Only a game with castling has
    /// both.
    pub fn with_chess960(self, is_chess960: bool) -> Option<Self> {
        let game = |rules: Self| rules.name().trim_end_matches("960");
        let fits = |rules: &Self| rules.is_chess960() == is_chess960 && game(*rules) == game(self);
        [self].iter().chain(Self::ALL).copied().find(fits)
    }

    /// Its value of the option `UCI_Variant`, which leaves Chess960 to `UCI_Chess960`.
    pub fn uci_name(self) -> &'static str {
        let usual = self.with_chess960(false).unwrap_or(self);
        usual.aliases().first().unwrap_or(&usual.name())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

game_core::names!(Rules);
