//! All that has a case for each of Qilu's games, made from the one list of them.

macro_rules! games {
    ($($(#[$doc:meta])* $variant:ident = $($game:ident)::+ if $feature:literal;)+) => {
        use alloc::vec::Vec;

        #[allow(unused_imports)]
        use $crate::by_name::family::{Erased, OtherKind, rules_as};
        use $crate::by_name::hosted::{Complete, Hosted, OtherGame};

        $(
            $crate::by_name::export!($($game)::+ if $feature);

            #[cfg(feature = $feature)]
            impl From<$($game)::+::Game> for AnyGame {
                fn from(game: $($game)::+::Game) -> Self {
                    Self::$variant(game)
                }
            }

            #[cfg(feature = $feature)]
            impl From<$($game)::+::Rules> for GameKind {
                fn from(rules: $($game)::+::Rules) -> Self {
                    Self::$variant(rules)
                }
            }
        )+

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
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum GameKind {
            $($(#[$doc])* #[cfg(feature = $feature)] $variant($($game)::+::Rules),)+
            /// A game of your own: see `GameKind::of`.
            Other(OtherKind),
        }

        /// A game that is chosen at run time. It has the methods of [`DynGame`](crate::DynGame)
        /// too. [`typed`](Self::typed), or a `match`, gives the typed game.
        ///
        /// ```
        /// use qilu::AnyGame;
        ///
        /// let mut game = AnyGame::new("chaigou".parse()?);
        /// assert_eq!(game.destinations("c1")?, ["c2", "c3"]);
        /// assert_eq!(game.effects("c1xc3")?.removed[0].kind, "villager");
        /// game.play("c1xc3")?;
        /// assert_eq!(game.pieces().len(), 17);
        /// # Ok::<(), qilu::Error>(())
        /// ```
        #[derive(Clone, Debug)]
        #[non_exhaustive]
        pub enum AnyGame {
            $($(#[$doc])* #[cfg(feature = $feature)] $variant($($game)::+::Game),)+
            /// A game of your own.
            Other(OtherGame),
        }

        impl GameKind {
            /// Each entry's family, with its default rules.
            pub(crate) fn entries() -> Vec<(&'static str, Self)> {
                [$(#[cfg(feature = $feature)] ($feature, Self::$variant(Default::default())),)+].into()
            }

            /// The kind without its variant, for the code that serves every game.
            pub(crate) fn erased(&self) -> Erased<'_> {
                match self {
                    $(#[cfg(feature = $feature)]
                    Self::$variant(rules) => Erased::new::<$($game)::+::Position>(rules),)+
                    Self::Other(kind) => kind.erased(),
                }
            }

            /// The kind under its own variant, if it has one.
            pub(crate) fn host<P: Complete>(rules: P::Rules) -> Self {
                $(#[cfg(feature = $feature)]
                if let Some(rules) = rules_as::<P, $($game)::+::Position>(rules) {
                    return Self::$variant(rules);
                })+
                Self::Other(OtherKind::new::<P>(rules))
            }
        }

        impl AnyGame {
            pub(crate) fn hosted(&self) -> &dyn Hosted {
                match self {
                    $(#[cfg(feature = $feature)] Self::$variant(game) => game,)+
                    Self::Other(game) => game.hosted(),
                }
            }

            pub(crate) fn hosted_mut(&mut self) -> &mut dyn Hosted {
                match self {
                    $(#[cfg(feature = $feature)] Self::$variant(game) => game,)+
                    Self::Other(game) => game.hosted_mut(),
                }
            }

            /// The game as a network sees it, if it is one of Qilu's.
            #[cfg(feature = "learning")]
            pub(crate) fn learner(&self) -> Option<&dyn $crate::learning::Learner> {
                match self {
                    $(#[cfg(feature = $feature)] Self::$variant(game) => Some(game),)+
                    Self::Other(_) => None,
                }
            }

            #[cfg(feature = "learning")]
            pub(crate) fn learner_mut(&mut self) -> Option<&mut dyn $crate::learning::Learner> {
                match self {
                    $(#[cfg(feature = $feature)] Self::$variant(game) => Some(game),)+
                    Self::Other(_) => None,
                }
            }

            /// The game under its own variant, if it has one.
            pub(crate) fn host(game: impl Hosted) -> Self {
                #[allow(unused_mut)]
                let mut slot = Some(game);
                $(#[cfg(feature = $feature)]
                if let Some(game) = (&mut slot as &mut dyn core::any::Any)
                    .downcast_mut::<Option<$($game)::+::Game>>()
                    .and_then(Option::take)
                {
                    return Self::$variant(game);
                })+
                Self::Other(OtherGame::new(slot.expect("no variant took the game")))
            }

            /// Writes the pair of the kind and the typed game, unless it is not one of Qilu's.
            #[cfg(feature = "serde")]
            #[allow(unused_variables)]
            pub(crate) fn write_pair<S: serde::Serializer>(
                &self,
                serializer: S,
            ) -> Option<Result<S::Ok, S::Error>> {
                match self {
                    $(#[cfg(feature = $feature)] Self::$variant(game) => {
                        Some(serde::Serialize::serialize(&(self.kind(), game), serializer))
                    })+
                    Self::Other(_) => None,
                }
            }

            /// Reads the typed game that follows its kind in a pair.
            #[cfg(feature = "serde")]
            #[allow(unused_variables)]
            pub(crate) fn read_pair<'de, A: serde::de::SeqAccess<'de>>(
                kind: GameKind,
                pair: &mut A,
            ) -> Result<Option<Self>, A::Error> {
                match kind {
                    $(#[cfg(feature = $feature)]
                    GameKind::$variant(_) => Ok(pair.next_element()?.map(Self::$variant)),)+
                    GameKind::Other(_) => Ok(None),
                }
            }
        }

        pub(crate) fn game_phrases() -> Vec<&'static game_core::Phrase> {
            let lists: &[Vec<_>] = &[$(#[cfg(feature = $feature)] $crate::by_name::export!(phrases of $($game)::+),)+];
            lists.concat()
        }
    };
}

/// Exports a game's crate and its phrases. A module of the crate comes with it.
macro_rules! export {
    ($game:ident if $feature:literal) => {
        #[cfg(feature = $feature)]
        pub use $game;
    };
    ($game:ident :: $module:ident if $feature:literal) => {};
    (phrases of $game:ident) => {
        $game::phrases()
    };
    (phrases of $game:ident :: $module:ident) => {
        Vec::new()
    };
}

pub(crate) use {export, games};
