//! The players' terms that can be computed.

use boardgeom::Set64;
use game_core::Position as _;

use crate::board::leaps;
use crate::{Move, Point, Position, Side};

impl Position {
    /// The villagers that a jackal on `jackal` faces (對面): those in line with it, with one empty
    /// point between. There are none if no jackal stands there.
    ///
    /// ```
    /// # use chaigou::Position;
    /// let faced = Position::default().faced_by("c1".parse()?);
    /// assert_eq!(faced.iter().collect::<Vec<_>>(), ["c3".parse::<chaigou::Point>()?.index()]);
    /// # Ok::<(), game_core::SyntaxError>(())
    /// ```
    #[doc(alias("對面", "对面"))]
    #[inline]
    pub fn faced_by(&self, jackal: Point) -> Set64 {
        if self.piece_at(jackal) != Some(Side::Jackals) {
            return Set64::EMPTY;
        }
        leaps(jackal.to_set(), self.empty()) & self.pieces(Side::Villagers)
    }

    /// Each jackal with each villager that it [faces](Self::faced_by).
    pub fn facings(&self) -> impl Iterator<Item = (Point, Point)> + use<> {
        let position = *self;
        self.board.points(self.jackals).flat_map(move |jackal| {
            position.board.points(position.faced_by(jackal)).map(move |faced| (jackal, faced))
        })
    }

    /// The jackals that face two villagers or more (連殺).
    ///
    /// ```
    /// # use chaigou::{Point, Position};
    /// let position: Position = "5/5/v1j1v/5/j3j v".parse()?;
    /// assert_eq!(position.forking_jackals(), "c3".parse::<Point>()?.to_set());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("連殺", "连杀"))]
    pub fn forking_jackals(&self) -> Set64 {
        self.jackals_where(|jackal| self.faced_by(jackal).has_many())
    }

    /// Whether two jackals each face a villager (分屍), be it the same one or not.
    #[doc(alias("分屍", "分尸"))]
    pub fn has_double_attack(&self) -> bool {
        self.jackals_where(|jackal| self.faced_by(jackal).any()).has_many()
    }

    /// The jackals that would have no move on their turn (圍死).
    ///
    /// ```
    /// # use chaigou::{Point, Position};
    /// let position: Position = "4j/5/5/v4/jv2j v".parse()?;
    /// assert_eq!(position.trapped_jackals(), "a1".parse::<Point>()?.to_set());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("圍死", "围死"))]
    pub fn trapped_jackals(&self) -> Set64 {
        // A capture passes over an empty point, to which the jackal could also step.
        let layout = self.board.layout();
        self.jackals_where(|jackal| !layout.neighbours(jackal.index()).intersects(self.empty()))
    }

    /// The villagers that a legal move chases (追殺): a jackal steps, and then faces them.
    ///
    /// ```
    /// # use chaigou::{Point, Position};
    /// let chased = Position::default().chased_by("b1-a1".parse()?);
    /// assert_eq!(chased, "a3".parse::<Point>()?.to_set());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("追殺", "追杀"))]
    #[inline]
    pub fn chased_by(&self, mv: Move) -> Set64 {
        if self.turn == Side::Villagers || mv.is_capture() {
            return Set64::EMPTY;
        }
        self.moved(mv).faced_by(mv.to())
    }

    /// Whether the villagers are to move, can move, and lose a piece to a capture whatever they
    /// play (躲不掉).
    #[doc(alias = "躲不掉")]
    pub fn capture_is_unavoidable(&self) -> bool {
        let allows_capture = |&mv: &Move| self.moved(mv).facings().next().is_some();
        self.turn == Side::Villagers
            && self.has_moves()
            && self.legal_moves().iter().all(allows_capture)
    }

    fn jackals_where(&self, holds: impl Fn(Point) -> bool) -> Set64 {
        self.board.points(self.jackals).filter(|&jackal| holds(jackal)).map(Point::index).collect()
    }
}

impl Move {
    /// Whether this move of a villager follows (跟著) the jackal's move just before it: the two
    /// were neighbours before both moves, and are again after them.
    #[doc(alias("跟著", "跟着"))]
    #[inline]
    pub const fn follows(self, jackals_move: Self) -> bool {
        self.from().is_next_to(jackals_move.from()) & self.to().is_next_to(jackals_move.to())
    }
}
