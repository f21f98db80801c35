//! The traits that every game implements.

use core::{
    convert::Infallible,
    error::Error,
    fmt::Debug,
    hash::Hash,
    ops::{ControlFlow, Deref},
};

use crate::{Coded, Named, Outcome, Side, cpu::accelerated};

/// One whole turn. A move means something only in the position that it came from.
///
/// ```
/// use chess::{Move, Square};
/// use game_core::prelude::*;
///
/// let (start, mv) = (chess::Position::default(), Move::new(Square::E2, Square::E4));
/// assert!(start.is_legal(mv));
/// assert!(!start.after(mv)?.is_legal(mv));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Move: Copy + Eq + Hash + Debug + Send + Sync + 'static {
    /// The smallest integer that holds a move.
    type Packed: Copy + Into<u64> + TryFrom<u64>;

    /// The move as an integer. Packing is the same in every release, so it may be stored.
    ///
    /// ```
    /// # use game_core::prelude::*;
    /// let mv: chess::Move = "e7e8q".parse()?;
    /// let stored: u16 = mv.pack();
    /// assert_eq!(chess::Move::unpack(stored), Some(mv));
    /// assert_eq!(chess::Move::unpack(u16::MAX), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn pack(self) -> Self::Packed;

    /// The move that packs into `packed`, if any does. [`Position::is_legal`] says whether it
    /// can be played.
    fn unpack(packed: Self::Packed) -> Option<Self>;
}

/// A valid position, with its rules and the side to move.
///
/// Positions are small values: to take a move back, keep a copy. A position knows no history.
/// Repetition, claims and bans are the work of [`Game`](crate::Game).
///
/// The order of moves is deterministic, but may change between releases. Store a packed move or
/// its text, never its place in a list.
///
/// ```
/// use game_core::Position;
///
/// /// A move that wins at once, in any game.
/// fn winning_move<P: Position>(position: &P) -> Option<P::Move> {
///     position.legal_moves().into_iter().find(|&mv| {
///         let outcome = position.after(mv).ok().and_then(|next| next.outcome());
///         outcome.is_some_and(|end| end.winner == Some(position.turn()))
///     })
/// }
///
/// let position: chess::Position = "6k1/5ppp/8/8/8/8/8/R3K3 w".parse()?;
/// assert_eq!(winning_move(&position), Some("a1a8".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Position: Clone + Eq + Hash + Debug + Send + Sync + 'static {
    /// The two sides.
    type Side: Side;
    /// One whole turn.
    type Move: Move;
    /// A list that holds the moves of an ordinary position without allocating.
    type MoveList: Default
        + Extend<Self::Move>
        + Deref<Target = [Self::Move]>
        + IntoIterator<Item = Self::Move>;
    /// The variants of the game.
    type Rules: Named + Default;
    /// Why a game ends, or why a draw can be claimed.
    type Reason: Named;
    /// The rule that an illegal move breaks.
    #[doc(alias = "IllegalMove")]
    type Refusal: Error + Coded + Clone + PartialEq + Send + Sync + 'static;

    /// The starting position.
    fn initial(rules: Self::Rules) -> Self;

    /// The rules in force. The default compiles only for a game that has no variants.
    fn rules(&self) -> Self::Rules {
        const { assert!(Self::Rules::ALL.len() == 1, "a game with variants must implement `rules`") };
        Self::Rules::default()
    }

    /// The side to move. Turns need not alternate.
    fn turn(&self) -> Self::Side;

    /// Hands each legal move to `visit`, once, until it breaks.
    ///
    /// ```
    /// use std::ops::ControlFlow::{Break, Continue};
    /// # use game_core::prelude::*;
    ///
    /// let position: chess::Position = "4k3/8/8/8/8/8/4P3/R3K3 w".parse()?;
    /// let gives_check = |mv| if position.gives_check(mv) { Break(mv) } else { Continue(()) };
    /// assert_eq!(position.for_each_move(gives_check), Break("a1a8".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn for_each_move<B>(&self, visit: impl FnMut(Self::Move) -> ControlFlow<B>) -> ControlFlow<B>;

    /// Accepts a legal move, or names the rule that it breaks. Any move value may be given.
    ///
    /// ```
    /// # use game_core::prelude::*;
    /// let refusal = chess::Position::default().check_move("a1a3".parse()?).unwrap_err();
    /// assert_eq!(refusal, chess::Refusal::Blocked { blocker: chess::Square::A2 });
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn check_move(&self, mv: Self::Move) -> Result<(), Self::Refusal>;

    /// Plays a move that is known to be legal.
    ///
    /// Any other move leaves a meaningless position, whose methods may panic, but never causes
    /// undefined behaviour.
    fn play_unchecked(&mut self, mv: Self::Move);

    /// The outcome, if the position alone decides it.
    ///
    /// A position without moves always has one. A position with moves may be a draw, as by dead
    /// material in chess; its moves are still generated, so that perft ignores such draws.
    ///
    /// ```
    /// # use game_core::{Outcome, prelude::*};
    /// let position: chess::Position = "7k/5Q2/6K1/8/8/8/8/8 b".parse()?;
    /// assert_eq!(position.outcome(), Some(Outcome::draw(chess::Reason::Stalemate)));
    /// assert_eq!(chess::Position::default().outcome(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn outcome(&self) -> Option<Outcome<Self::Side, Self::Reason>>;

    /// A hash in constant time, the same on every platform and in every release.
    ///
    /// It leaves out move counters, so positions that repeat one another hash alike. It is not
    /// cryptographic.
    ///
    /// ```
    /// # use game_core::prelude::*;
    /// let start = chess::Position::default();
    /// let mut position = start;
    /// for text in ["Nf3", "Nf6", "Ng1", "Ng8"] {
    ///     position.play_text(text)?;
    /// }
    /// assert_eq!(position.hash64(), start.hash64());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn hash64(&self) -> u64;

    /// The legal moves.
    ///
    /// ```
    /// # use game_core::prelude::*;
    /// let moves = chess::Position::default().legal_moves();
    /// assert_eq!(moves.len(), 20);
    /// assert!(moves.contains(&"g1f3".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn legal_moves(&self) -> Self::MoveList {
        let mut moves = Self::MoveList::default();
        let _ = self.for_each_move::<()>(|mv| {
            moves.extend([mv]);
            ControlFlow::Continue(())
        });
        moves
    }

    /// The number of legal moves, without listing them.
    fn count_moves(&self) -> usize {
        let mut count = 0;
        let _ = self.for_each_move::<()>(|_| {
            count += 1;
            ControlFlow::Continue(())
        });
        count
    }

    /// The number of legal replies to all the legal moves: a [`perft`](crate::perft) of two plies.
    ///
    /// A game overrides it to count in several children side by side.
    ///
    /// ```
    /// # use game_core::prelude::*;
    /// assert_eq!(chess::Position::default().count_replies(), 20 * 20);
    /// ```
    #[inline(never)]
    fn count_replies(&self) -> u64 {
        accelerated(
            #[inline(always)]
            || {
                let mut replies = 0;
                self.for_each_child(
                    #[inline(always)]
                    |_, child| replies += child.count_moves() as u64,
                );
                replies
            },
        )
    }

    /// Whether there is a legal move.
    fn has_moves(&self) -> bool {
        self.for_each_move(|_| ControlFlow::Break(())).is_break()
    }

    /// Whether `mv` is legal here. It is safe to ask of a stale move, as from a hash table.
    ///
    /// ```
    /// # use game_core::prelude::*;
    /// let position = chess::Position::default();
    /// assert!(position.is_legal("e2e4".parse()?));
    /// assert!(!position.is_legal("e7e5".parse()?)); // It is White's turn.
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn is_legal(&self, mv: Self::Move) -> bool {
        self.check_move(mv).is_ok()
    }

    /// Hands each legal move to `visit`, with the position after it.
    ///
    /// This is the fastest way to walk a tree, since the generator already knows what each move
    /// does.
    ///
    /// ```
    /// # use game_core::prelude::*;
    /// let mut replies = 0;
    /// chess::Position::default().for_each_child(|_, child| replies += child.count_moves());
    /// assert_eq!(replies, 20 * 20);
    /// ```
    #[inline(always)]
    fn for_each_child(&self, mut visit: impl FnMut(Self::Move, &Self)) {
        let ControlFlow::Continue(()) = self.try_for_each_child::<Infallible>(
            #[inline(always)]
            |mv, child| {
                visit(mv, child);
                ControlFlow::Continue(())
            },
        );
    }

    /// [`for_each_child`](Self::for_each_child) until `visit` breaks, as a search does at a cutoff.
    ///
    /// A game that overrides this method speeds up both.
    ///
    /// ```
    /// use std::ops::ControlFlow::{Break, Continue};
    /// # use game_core::prelude::*;
    ///
    /// let position: chess::Position = "6k1/5ppp/8/8/8/8/8/R3K3 w".parse()?;
    /// let ending = position.try_for_each_child(|mv, child| match child.outcome() {
    ///     Some(_) => Break(mv),
    ///     None => Continue(()),
    /// });
    /// assert_eq!(ending, Break("a1a8".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    fn try_for_each_child<B>(
        &self,
        mut visit: impl FnMut(Self::Move, &Self) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        self.for_each_move(|mv| {
            let mut child = self.clone();
            child.play_unchecked(mv);
            visit(mv, &child)
        })
    }

    /// Plays a move, or refuses it and leaves the position as it was.
    ///
    /// ```
    /// # use game_core::{Color, prelude::*};
    /// let mut position = chess::Position::default();
    /// position.play("e2e4".parse()?)?;
    /// assert!(position.play("d2d4".parse()?).is_err());
    /// assert_eq!(position.turn(), Color::Black);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn play(&mut self, mv: Self::Move) -> Result<(), Self::Refusal> {
        self.check_move(mv)?;
        self.play_unchecked(mv);
        Ok(())
    }

    /// The position after a move, if the move is legal.
    ///
    /// ```
    /// # use game_core::{Color, prelude::*};
    /// let start = chess::Position::default();
    /// let next = start.after("e2e4".parse()?)?;
    /// assert_eq!((start.turn(), next.turn()), (Color::White, Color::Black));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn after(&self, mv: Self::Move) -> Result<Self, Self::Refusal> {
        self.check_move(mv).map(|()| self.after_unchecked(mv))
    }

    /// The position after a move that is [known to be legal](Self::play_unchecked).
    #[inline]
    #[must_use]
    fn after_unchecked(&self, mv: Self::Move) -> Self {
        let mut next = self.clone();
        next.play_unchecked(mv);
        next
    }

    /// Reads the stored moves of a game that starts here, for a game whose moves cannot always be
    /// read without their start.
    #[cfg(feature = "serde")]
    #[doc(hidden)]
    fn deserialize_moves<'de, D: serde::Deserializer<'de>>(
        &self,
        deserializer: D,
    ) -> Result<alloc::vec::Vec<Self::Move>, D::Error>
    where
        Self::Move: serde::Deserialize<'de>,
    {
        serde::Deserialize::deserialize(deserializer)
    }
}
