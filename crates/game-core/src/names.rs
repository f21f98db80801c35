//! Stable names, which scripts and stored data may rely on.

use message::{Message, Phrase};

use crate::{Coded, SyntaxError, text};

/// A type with a few values, each with a stable kebab-case name. See [`names!`](crate::names).
pub trait Named: Copy + Eq + core::fmt::Debug + Send + Sync + 'static {
    /// What the values are, for messages: `"side"`, `"notation"`.
    const KIND: &'static str;

    /// Every value. Binary formats store the place in this list, so it only grows at its end.
    const ALL: &'static [Self];

    /// The words for each value, in the order of [`ALL`](Self::ALL), if the type has any.
    const PHRASES: &'static [&'static Phrase] = &[];

    /// The value's name.
    fn name(self) -> &'static str;

    /// Other names that are read as this value.
    fn aliases(self) -> &'static [&'static str] {
        &[]
    }

    /// The value of this name among those that were defined at run time, and are not in `ALL`.
    fn registered(_name: &str) -> Option<Self> {
        None
    }

    /// The value of that name, in any letter case.
    fn from_name(name: &str) -> Result<Self, SyntaxError> {
        let name = text::tidy(Self::KIND, name)?;
        let fits = |known: &&str| known.eq_ignore_ascii_case(&name);
        let found =
            Self::ALL.iter().find(|value| fits(&value.name()) || value.aliases().iter().any(fits));
        found.copied().or_else(|| Self::registered(&name)).ok_or_else(|| {
            let names: alloc::vec::Vec<_> = Self::ALL.iter().map(|value| value.name()).collect();
            SyntaxError::not_among(Self::KIND, &name, &names)
        })
    }
}

impl<T: Named> Coded for T {
    fn code(&self) -> &'static str {
        self.name()
    }

    fn to_message(&self) -> Message {
        match T::ALL.iter().zip(T::PHRASES).find(|(value, _)| *value == self) {
            Some((_, phrase)) => Message::new(phrase, alloc::vec::Vec::new()),
            None => Message::text(self.name()),
        }
    }
}

/// Implements [`Named`], `Display` and `FromStr` for an enum without fields.
///
/// Aliases follow a name after `|`. `names!(Type)` alone adds `Display` and `FromStr` to a type
/// that implements [`Named`] itself.
///
/// ```
/// #[derive(Clone, Copy, Debug, PartialEq, Eq)]
/// enum Reason { ThreeInARow, FullBoard }
/// game_core::names!(Reason, "reason" { ThreeInARow => "three-in-a-row", FullBoard => "full-board" });
///
/// assert_eq!("full-board".parse(), Ok(Reason::FullBoard));
/// ```
///
/// With a namespace after `in`, each value also has its English and its Chinese. With `enum` before
/// the type, the macro declares it too, and the first value is the default.
///
/// ```
/// use game_core::{Coded, Language};
///
/// game_core::names!(enum Reason, "reason" in "noughts.ending" {
///     FullBoard => "full-board": "the board is full", "棋盘已满";
/// });
///
/// let message = Reason::FullBoard.to_message();
/// assert_eq!(message.key(), "noughts.ending.full-board");
/// assert_eq!(message.render(Language::Chinese), "棋盘已满");
/// ```
///
/// A `pub enum` is declared with just the attributes that it is given.
#[macro_export]
macro_rules! names {
    ($(#[$attribute:meta])* pub enum $type:ident, $kind:literal {
        $($(#[$doc:meta])* $value:ident => $name:literal $(| $alias:literal)*,)+
    }) => {
        $(#[$attribute])*
        pub enum $type { $($(#[$doc])* $value),+ }
        $crate::names!($type, $kind { $($value => $name $(| $alias)*),+ });
    };
    ($(#[$attribute:meta])* pub enum $type:ident, $kind:literal in $namespace:literal {$(
        $(#[$doc:meta])*
        $value:ident => $name:literal $(| $alias:literal)*: $en:literal, $zh:literal;
    )+}) => {
        $(#[$attribute])*
        pub enum $type { $($(#[$doc])* $value),+ }
        $crate::names!($type, $kind in $namespace { $($value => $name $(| $alias)*: $en, $zh;)+ });
    };
    (enum $type:ident, $kind:literal in $namespace:literal {
        $($value:ident => $name:literal: $english:literal, $chinese:literal;)+
    }) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        enum $type {
            #[default]
            $($value),+
        }
        $crate::names!($type, $kind in $namespace { $($value => $name: $english, $chinese;)+ });
    };
    ($type:ty, $kind:literal { $($value:ident => $name:literal $(| $alias:literal)*),+ $(,)? }) => {
        $crate::names!(@named $type, $kind, [], $($value => $name $(| $alias)*),+);
    };
    ($type:ty, $kind:literal in $namespace:literal {
        $($value:ident => $name:literal $(| $alias:literal)*: $english:literal, $chinese:literal;)+
    }) => {
        $crate::names!(
            @named $type,
            $kind,
            [$(&$crate::Phrase::new(concat!($namespace, ".", $name), &[], $english, $chinese)),+],
            $($value => $name $(| $alias)*),+
        );

        impl ::core::convert::From<$type> for $crate::Argument {
            fn from(value: $type) -> Self {
                $crate::Coded::to_message(&value).into()
            }
        }
    };
    (@named $type:ty, $kind:literal, $phrases:expr, $($value:ident => $name:literal $(| $alias:literal)*),+) => {
        impl $crate::Named for $type {
            const PHRASES: &'static [&'static $crate::Phrase] = &$phrases;
            const KIND: &'static str = $kind;
            const ALL: &'static [Self] = &[$(Self::$value),+];

            fn name(self) -> &'static str {
                match self {
                    $(Self::$value => $name),+
                }
            }

            fn aliases(self) -> &'static [&'static str] {
                match self {
                    $(Self::$value => &[$($alias),*]),+
                }
            }
        }

        $crate::names!($type);
    };
    ($type:ty) => {
        impl ::core::fmt::Display for $type {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.pad($crate::Named::name(*self))
            }
        }

        impl ::core::str::FromStr for $type {
            type Err = $crate::SyntaxError;

            fn from_str(name: &str) -> ::core::result::Result<Self, Self::Err> {
                $crate::Named::from_name(name)
            }
        }
    };
}
