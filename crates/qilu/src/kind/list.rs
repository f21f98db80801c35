//! Qilu's own games, and all that has a case for each of them.

use alloc::{boxed::Box, vec::Vec};
use core::any::Any;

use super::OtherKind;
use super::erased::{ErasedKind, Typed};
use crate::{AnyGame, playable::Playable};

macro_rules! games {
    ($($(#[$doc:meta])* $variant:ident = $game:ident $(::$module:ident)? if $feature:literal;)+) => {
        /// A game with its rules. It is read from a name such as `chess960` or `shuqi-grade3`.
        ///
        /// ```
        /// use qilu::{GameKind, Language};
        ///
        /// let kind: GameKind = "Checkers".parse()?;
        /// assert_eq!((kind.name(), kind.family()), ("english", "draughts"));
        /// assert_eq!(kind.title().render(Language::Chinese), "英式跳棋");
        /// # Ok::<(), qilu::Error>(())
        /// ```
        #[doc(alias = "Variant")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum GameKind {
            $($(#[$doc])* #[cfg(feature = $feature)] $variant($game$(::$module)?::Rules),)+
            /// A game of your own: see `GameKind::of`.
            Other(OtherKind),
        }

        $(
            #[cfg(feature = $feature)]
            impl From<$game$(::$module)?::Game> for AnyGame {
                #[inline(never)]
                fn from(game: $game$(::$module)?::Game) -> Self {
                    Self::erase(game)
                }
            }

            #[cfg(all(feature = $feature, feature = "record"))]
            impl From<record::Tree<$game$(::$module)?::Position>> for crate::AnyTree {
                #[inline(never)]
                fn from(tree: record::Tree<$game$(::$module)?::Position>) -> Self {
                    Self::erase(tree)
                }
            }

            #[cfg(feature = $feature)]
            impl From<$game$(::$module)?::Rules> for GameKind {
                fn from(rules: $game$(::$module)?::Rules) -> Self {
                    Self::$variant(rules)
                }
            }
        )+

        impl GameKind {
            /// The game, whatever its rules: `chess`, `draughts`, `chaigou` or `shuqi`. A game of
            /// your own goes by the name of its first rules.
            pub fn family(self) -> &'static str {
                match self {
                    $(#[cfg(feature = $feature)] Self::$variant(_) => stringify!($game),)+
                    Self::Other(_) => self.variants().as_slice()[0].name(),
                }
            }

            /// Each of Qilu's types of position, with its default rules.
            pub(super) fn types() -> Vec<Self> {
                [$(#[cfg(feature = $feature)] Self::$variant(Default::default()),)+].into()
            }

            // Inlined, this would have each crate that calls it compile every game again.
            #[inline(never)]
            pub(super) fn erased(self) -> Box<dyn ErasedKind> {
                match self {
                    $(#[cfg(feature = $feature)]
                    Self::$variant(rules) => Box::new(Typed::<$game$(::$module)?::Position>(rules)),)+
                    Self::Other(kind) => kind.erased(),
                }
            }

            pub(crate) fn erase<P: Playable>(rules: P::Rules) -> Self {
                let typed: &dyn Any = &Typed::<P>(rules);
                $(#[cfg(feature = $feature)]
                if let Some(&Typed(rules)) = typed.downcast_ref::<Typed<$game$(::$module)?::Position>>() {
                    return Self::$variant(rules);
                })+
                Self::Other(OtherKind::new::<P>(rules))
            }
        }

        /// Evaluates an expression in which `P` is the position type of a kind, for what not every
        /// [`Playable`] game has. A game of your own gives `None`.
        macro_rules! for_own_game {
            ($kind:expr, $P:ident => $body:expr) => {
                match $kind {
                    $(#[cfg(feature = $feature)]
                    crate::GameKind::$variant(_) => {
                        type $P = $game$(::$module)?::Position;
                        Some($body)
                    })+
                    crate::GameKind::Other(_) => None,
                }
            };
        }

        /// The same with the typed game of an [`AnyGame`]. A game of your own is refused.
        macro_rules! with_own_game {
            ($any:expr, $typed:ident: $P:ident => $body:expr) => {
                crate::kind::list::for_own_game!($any.kind(), $P => $any.typed::<$P>().map(|$typed| $body))
                    .flatten()
                    .ok_or_else(|| $any.kind().not_editable())
            };
        }

        pub(crate) use {for_own_game, with_own_game};

        pub(crate) fn game_phrases() -> Vec<&'static game_core::Phrase> {
            let lists: &[Vec<_>] = &[$(#[cfg(feature = $feature)] $game$(::$module)?::phrases(),)+];
            lists.concat()
        }
    };
}

games! {
    /// Chess or Chess960.
    Chess = chess if "chess";
    /// Any other variant of chess, or one of your own.
    ChessVariant = chess::variant if "chess-variants";
    /// Any variant of draughts, or one of your own.
    Draughts = draughts if "draughts";
    /// Chaigou, classic or revised.
    Chaigou = chaigou if "chaigou";
    /// Shuqi at some level.
    Shuqi = shuqi if "shuqi";
}
