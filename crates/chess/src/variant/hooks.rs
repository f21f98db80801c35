//! The ways in which a variant can differ from chess.

use core::hash::{Hash, Hasher};

use game_core::{Color, Outcome, Position as _};

use super::Position;
use crate::{Bitboard, Reason, Setup, Square, Symmetry, evaluate};

/// How a game has ended.
pub type Ending = Outcome<Color, Reason>;

/// What a move must do for the kings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum KingSafety {
    /// It must not leave the mover's king in check.
    Own,
    /// It must not leave either king in check.
    Both,
    /// The king is an ordinary piece. There is no check and no castling, and a pawn may become one.
    Neither,
}

/// The definition of a variant. Give what differs, and take the rest from [`Variant::CHESS`], so that
/// a hook that is added later breaks nothing. Two variants are equal if their names are.
///
/// ```
/// use chess::{prelude::*, variant::{Position, Rules, Variant}};
///
/// static FIVE_CHECK: Variant =
///     Variant { name: "five-check", checks: Some(5), ..*Rules::ThreeCheck.variant() };
///
/// let position = Position::initial(Rules::Custom(&FIVE_CHECK));
/// assert!(position.to_string().ends_with(" 5+5 0 1"));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Variant {
    /// The stable name, in kebab case. It must be no other game's.
    pub name: &'static str,
    /// Whether the start is shuffled, and castling is written, as in Chess960.
    pub is_chess960: bool,
    /// Changes chess's start into the variant's. A side has a king, castles, and has more pieces than
    /// in chess, only if it does so there.
    pub start: fn(&mut Setup),
    /// What a move must do for the kings.
    pub king_safety: KingSafety,
    /// If captures explode, the squares around the destination that lose all but their pawns. The
    /// capturer goes too. No move may blow up the mover's king, so a king that stands in the blast
    /// of the other's square is not in check. Each of two squares is in the other's blast, or
    /// neither is.
    pub blast: Option<fn(Square) -> Bitboard>,
    /// Whether a side that can capture must.
    pub must_capture: bool,
    /// Whether a captured piece goes to the capturer's pocket, to be dropped later. The fifty and
    /// the seventy-five moves then draw no game.
    pub has_drops: bool,
    /// Whether a pawn on its first rank may go two squares. It cannot then be taken en passant.
    pub doubles_from_first_rank: bool,
    /// How many checks win, if any number does.
    pub checks: Option<u8>,
    /// The ending, if the variant's own goal is reached. There are then no moves. It is asked
    /// whenever moves are, so it must be quick, and must ask about them only through
    /// [`Position::is_legal_but_for_goal`].
    pub goal: fn(&Position) -> Option<Ending>,
    /// The ending of a position that has no move, and has not reached the goal.
    pub without_moves: fn(&Position) -> Ending,
    /// Whether a side's material can never win. If that holds for both, the game is drawn.
    pub cannot_win: fn(&Position, Color) -> bool,
    /// How well a side stands, for the search. A pawn is about 100.
    pub standing: fn(&Position, Color) -> i32,
    /// The symmetries that keep the rules, the identity first.
    pub symmetries: &'static [Symmetry],
}

impl Variant {
    /// Chess, but that it claims no symmetry, and that no material is too little.
    pub const CHESS: Self = Self {
        name: "custom",
        is_chess960: false,
        start: |_| {},
        king_safety: KingSafety::Own,
        blast: None,
        must_capture: false,
        has_drops: false,
        doubles_from_first_rank: false,
        checks: None,
        goal: |_| None,
        without_moves: |position| match position.is_check() {
            true => Outcome::win(!position.turn(), Reason::Checkmate),
            false => Outcome::draw(Reason::Stalemate),
        },
        cannot_win: |_, _| false,
        standing: |position, color| evaluate::standing(&position.chess, color),
        symmetries: &[Symmetry::Identity],
    };

    /// Whether captures have rules of their own, and so are generated apart.
    #[inline(always)]
    pub(super) fn has_two_rounds(&self) -> bool {
        self.must_capture || self.blast.is_some()
    }

    /// Whether it allows just those of chess's moves that chess does.
    #[inline(always)]
    pub(super) fn is_as_safe_as_chess(&self) -> bool {
        self.king_safety == KingSafety::Own && !self.has_two_rounds()
    }

    pub(super) fn castling_rules(&self) -> crate::Rules {
        if self.is_chess960 { crate::Rules::Chess960 } else { crate::Rules::Standard }
    }

    /// The start that it makes of an array of chess.
    pub(super) fn start_from(&self, mut array: Setup) -> Setup {
        (self.start)(&mut array);
        array.castling_rooks = match self.king_safety {
            KingSafety::Neither => Bitboard::EMPTY,
            _ => array.sound_castling_rooks(self.castling_rules()),
        };
        array
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Variant {}

impl Hash for Variant {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}
