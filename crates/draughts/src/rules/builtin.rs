//! The variants that have names. Each row states every rule, so none can inherit one unseen.

use game_core::{Color, Named, Phrase};

use crate::Criterion::{ByKing, GreatestValue, KingsEarliest, MostKings, MostPieces};
use crate::Draw::{self, *};
use crate::{Board, Goal, Kings, Lifting, Movement, Names, Priority, Row};

macro_rules! movements {
    ($($name:ident: $backwards:literal $kings_taken:literal $eight_ways:literal $passing:literal
        $kings:ident $lifting:ident $criteria:expr;)+) => {$(
        const $name: Movement = Movement {
            men_capture_backwards: $backwards,
            men_capture_kings: $kings_taken,
            captures_eight_ways: $eight_ways,
            crowns_in_passing: $passing,
            kings: Kings::$kings,
            lifting: Lifting::$lifting,
            priority: Priority::new(&$criteria),
        };
    )+};
}

movements! {
    //             men capture:     eight  crowns in
    //             backwards kings  ways   passing    kings                 lifting, priority
    INTERNATIONAL: true      true   false  false      Fly                   AtEnd [MostPieces];
    RUSSIAN:       true      true   false  true       Fly                   AtEnd [];
    ENGLISH:       false     true   false  false      Step                  AtEnd [];
    FRISIAN:       true      true   true   false      Fly                   AtEnd [GreatestValue, ByKing];
    KILLER:        true      true   false  false      FlyAndHaltBehindKing  AtEnd [MostPieces];
    ITALIAN:       false     false  false  false      Step                  AtEnd [MostPieces, ByKing, MostKings, KingsEarliest];
    SPANISH:       false     true   false  false      Fly                   AtEnd [MostPieces, MostKings];
    POOL:          true      true   false  false      Fly                   AtEnd [];
    CZECH:         false     true   false  false      Fly                   AtEnd [ByKing];
    THAI:          false     true   false  false      FlyAndHalt            AtOnce [];
    TURKISH:       false     true   false  false      Fly                   AtOnceWithoutTurningBack [MostPieces];
}

/// FMJD Annex 1, article 6.
const FMJD: &[Draw] =
    &[Threefold, SmallEnding(5), LongDiagonalAlone(5), ThreeAgainstKing(16), KingMoves(25)];
/// The draughts-64 rules, article 7.2.
const DRAUGHTS_64: &[Draw] = &[
    Threefold,
    SmallEnding(5),
    LongDiagonal(5),
    KingsAgainstKing { fewest: 3, most: u8::MAX, moves: 15 },
    KingMoves(15),
    UnchangedMaterial { fewest: 4, most: 5, moves: 30 },
    UnchangedMaterial { fewest: 6, most: 7, moves: 60 },
];
/// The Brazilian confederation's articles 97 to 100.
const CBD: &[Draw] = &[Threefold, SmallEndingOrTwoEach(5), LongDiagonal(5), KingMoves(20)];
const WCDF: &[Draw] = &[Threefold, KingMoves(40)];
/// As lidraughts has them.
const FRISIAN_DRAWS: &[Draw] = &[
    KingsAgainstKing { fewest: 2, most: 2, moves: 7 },
    KingsAgainstKing { fewest: 1, most: 1, moves: 2 },
];
/// Articles 9.3 and 10.4.
const FID: &[Draw] = &[Fourfold, KingMoves(40)];
const APCA: &[Draw] =
    &[Threefold, KingsAgainstKing { fewest: 3, most: 3, moves: 13 }, KingMoves(30)];
const IBERIAN: &[Draw] = &[Threefold, ThreeKingsOnLongDiagonal(12), KingMoves(20)];

macro_rules! variants {
    ($($constant:ident = $name:literal $(| $alias:literal)*, $english:literal, $chinese:literal {
        $kind:ident $width:literal x $height:literal, $rows:literal rows after $back:literal,
        $first:ident starts, $movement:ident, $goal:ident, $run:expr;
        $draws:expr, claimed $claimed:literal;
        $names:ident, $game_type:expr, $sign:literal, two points $two:literal
    })+) => {
        /// A variant of draughts: one that has a name here, or [your own](Self::new).
        ///
        /// ```
        /// use draughts::{Position, Rules, prelude::*};
        ///
        /// // The man reaches the last row on d8. Only in Russian draughts does it go on as a king.
        /// let fen = "W:Wb6:Bc7,f6";
        /// assert!(Position::read_position(Rules::Russian, fen)?.read_move("b6xh4").is_ok());
        /// assert!(Position::read_position(Rules::Brazilian, fen)?.read_move("b6xh4").is_err());
        ///
        /// assert_eq!("checkers".parse::<Rules>()?, Rules::English);
        /// assert_eq!(Rules::Thai.row().game_type, Some(31));
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        #[doc(alias = "Variant")]
        #[non_exhaustive]
        pub enum Rules {
            $(#[doc = concat!($english, ": `", $name, "`.")] $constant,)+
            /// A variant of your own, from [`Rules::new`].
            Custom(CustomRules),
        }

        /// The places in `ROWS` and in `Rules::ALL`.
        enum Place { $($constant),+ }

        pub static ROWS: [Row; Rules::ALL.len()] = [$(
            Row {
                name: $name,
                board: Board::$kind($width, $height).unwrap(),
                rows_of_men: $rows,
                empty_back_rows: $back,
                first_to_move: Color::$first,
                movement: $movement,
                goal: Goal::$goal,
                longest_king_run: $run,
                draws: $draws,
                draws_are_claimed: $claimed,
                names: Names::$names,
                game_type: $game_type,
                capture_sign: $sign,
                wins_score_two: $two,
            }
        ),+];

        impl Rules {
            /// The variant's definition.
            #[inline]
            pub const fn row(self) -> &'static Row {
                match self {
                    $(Self::$constant => &ROWS[Place::$constant as usize],)+
                    Self::Custom(CustomRules(row)) => row,
                }
            }

            /// The place in `ALL` of a variant that is not custom.
            pub(crate) const fn place(self) -> Option<usize> {
                match self {
                    $(Self::$constant => Some(Place::$constant as usize),)+
                    Self::Custom(_) => None,
                }
            }
        }

        impl Named for Rules {
            const KIND: &'static str = "draughts variant";
            const ALL: &'static [Self] = &[$(Self::$constant),+];
            const PHRASES: &'static [&'static Phrase] =
                &[$(&Phrase::new(concat!("draughts.rules.", $name), &[], $english, $chinese)),+];

            fn name(self) -> &'static str {
                self.row().name
            }

            #[cfg(feature = "std")]
            fn registered(name: &str) -> Option<Self> {
                super::register().iter().copied().find(|it| it.name().eq_ignore_ascii_case(name))
            }

            fn aliases(self) -> &'static [&'static str] {
                match self.row().name {
                    $($name => &[$($alias),*],)+
                    _ => &[],
                }
            }
        }
    };
}

// Binary formats store a variant as its place here, so the list only grows at its end.
variants! {
    International = "international" | "draughts", "International draughts", "国际跳棋" {
        dark 10 x 10, 4 rows after 0, White starts, INTERNATIONAL, LastToMove, None;
        FMJD, claimed false; FromTopLeft, Some(20), 'x', two points true
    }
    Brazilian = "brazilian", "Brazilian draughts", "巴西跳棋" {
        dark 8 x 8, 3 rows after 0, White starts, INTERNATIONAL, LastToMove, None;
        DRAUGHTS_64, claimed false; FilesAndRanks, Some(26), 'x', two points false
    }
    Russian = "russian", "Russian draughts", "俄罗斯跳棋" {
        dark 8 x 8, 3 rows after 0, White starts, RUSSIAN, LastToMove, None;
        DRAUGHTS_64, claimed false; FilesAndRanks, Some(25), ':', two points false
    }
    English = "english" | "checkers", "English draughts", "英式跳棋" {
        dark 8 x 8, 3 rows after 0, Black starts, ENGLISH, LastToMove, None;
        WCDF, claimed true; FromTopLeft, Some(21), 'x', two points false
    }
    BrazilianCbd = "brazilian-cbd", "Brazilian draughts (CBD)", "巴西跳棋（CBD）" {
        dark 8 x 8, 3 rows after 0, White starts, INTERNATIONAL, LastToMove, None;
        CBD, claimed false; FilesAndRanks, Some(26), 'x', two points false
    }
    Frisian = "frisian", "Frisian draughts", "弗里斯兰跳棋" {
        dark 10 x 10, 4 rows after 0, White starts, FRISIAN, LastToMove, Some(3);
        FRISIAN_DRAWS, claimed false; FromTopLeft, Some(40), 'x', two points false
    }
    Frysk = "frysk" | "frysk!", "Frysk!", "五子弗里斯兰跳棋" {
        dark 10 x 10, 1 rows after 0, White starts, FRISIAN, LastToMove, Some(3);
        FRISIAN_DRAWS, claimed false; FromTopLeft, Some(97), 'x', two points false
    }
    Antidraughts = "antidraughts", "Antidraughts", "弃子跳棋" {
        dark 10 x 10, 4 rows after 0, White starts, INTERNATIONAL, FirstWithoutMove, None;
        &[Threefold], claimed false; FromTopLeft, Some(98), 'x', two points true
    }
    Breakthrough = "breakthrough", "Breakthrough", "突破跳棋" {
        dark 10 x 10, 4 rows after 0, White starts, INTERNATIONAL, FirstKing, None;
        &[], claimed false; FromTopLeft, Some(96), 'x', two points true
    }
    Killer = "killer", "Killer draughts", "杀手跳棋" {
        dark 10 x 10, 4 rows after 0, White starts, KILLER, LastToMove, None;
        FMJD, claimed false; FromTopLeft, Some(20), 'x', two points true
    }
    Canadian = "canadian", "Canadian draughts", "加拿大跳棋" {
        dark 12 x 12, 5 rows after 0, White starts, INTERNATIONAL, LastToMove, None;
        FMJD, claimed false; FromTopLeft, Some(27), 'x', two points true
    }
    Italian = "italian", "Italian draughts", "意大利跳棋" {
        mirrored 8 x 8, 3 rows after 0, White starts, ITALIAN, LastToMove, None;
        FID, claimed false; FromTopLeft, Some(22), 'x', two points false
    }
    Spanish = "spanish", "Spanish draughts", "西班牙跳棋" {
        mirrored 8 x 8, 3 rows after 0, White starts, SPANISH, LastToMove, None;
        IBERIAN, claimed false; FromBottomRight, Some(24), 'x', two points false
    }
    Portuguese = "portuguese", "Portuguese draughts", "葡萄牙跳棋" {
        mirrored 8 x 8, 3 rows after 0, White starts, SPANISH, LastToMove, None;
        IBERIAN, claimed false; FromBottomRight, Some(28), 'x', two points false
    }
    Pool = "pool", "Pool checkers", "美式普尔跳棋" {
        dark 8 x 8, 3 rows after 0, Black starts, POOL, LastToMove, None;
        APCA, claimed false; FromTopLeft, Some(23), 'x', two points false
    }
    Czech = "czech", "Czech draughts", "捷克跳棋" {
        dark 8 x 8, 3 rows after 0, White starts, CZECH, LastToMove, None;
        &[Threefold, KingMoves(15)], claimed false; FilesAndRanks, Some(29), 'x', two points false
    }
    Thai = "thai", "Thai draughts", "泰国跳棋" {
        dark 8 x 8, 2 rows after 0, Black starts, THAI, LastToMove, None;
        &[Threefold], claimed false; FromBottomRight, Some(31), '-', two points false
    }
    Spantsiretti = "spantsiretti", "Spantsiretti draughts", "八十格跳棋" {
        dark 10 x 8, 3 rows after 0, White starts, RUSSIAN, LastToMove, None;
        DRAUGHTS_64, claimed false; FilesAndRanks, Some(41), ':', two points false
    }
    Turkish = "turkish", "Turkish draughts", "土耳其跳棋" {
        full 8 x 8, 2 rows after 1, White starts, TURKISH, LastToMove, None;
        &[OnePieceEach, Threefold], claimed false; FilesAndRanks, Some(30), 'x', two points false
    }
}

/// The row of a variant of your own, which [`Rules::new`] has checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CustomRules(&'static Row);

impl Rules {
    /// Pool as PDN's `23,W` has it, where a result names White first. It goes by pool's name.
    #[cfg(feature = "record")]
    pub(crate) const POOL_WITH_WHITE_FIRST: Self = Self::Custom(CustomRules(
        &const { Row { first_to_move: Color::White, ..*Self::Pool.row() } },
    ));

    /// The variant whose [`row`](Self::row) this is.
    #[inline]
    pub(crate) fn of(row: &'static Row) -> Self {
        ROWS.element_offset(row).map_or(Self::Custom(CustomRules(row)), |place| Self::ALL[place])
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::ALL[0]
    }
}
