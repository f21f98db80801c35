//! Stable names and codes, which scripts and stored data may rely on.

use crate::{SyntaxError, text};

/// Something with a stable kebab-case code, such as an ending or a refusal.
pub trait Coded {
    /// The code. Messages may be reworded between releases; codes are not.
    fn code(&self) -> &'static str;
}

/// A type with a few values, each with a stable kebab-case name. See [`names!`](crate::names).
pub trait Named: Copy + Eq + core::fmt::Debug + Send + Sync + 'static {
    /// What the values are, for messages: `"side"`, `"notation"`.
    const KIND: &'static str;

    /// Every value. Binary formats store the place in this list, so it only grows at its end.
    const ALL: &'static [Self];

    /// The value's name.
    fn name(self) -> &'static str;

    /// Other names that are read as this value.
    fn aliases(self) -> &'static [&'static str] {
        &[]
    }

    /// The value of that name, in any letter case.
    fn from_name(name: &str) -> Result<Self, SyntaxError> {
        let name = text::tidy(Self::KIND, name)?;
        let fits = |known: &&str| known.eq_ignore_ascii_case(&name);
        let found =
            Self::ALL.iter().find(|value| fits(&value.name()) || value.aliases().iter().any(fits));
        found.copied().ok_or_else(|| {
            let names: alloc::vec::Vec<_> = Self::ALL.iter().map(|value| value.name()).collect();
            SyntaxError::new(Self::KIND, &name, alloc::format!("one of {}", names.join(", ")))
        })
    }
}

impl<T: Named> Coded for T {
    fn code(&self) -> &'static str {
        self.name()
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
#[macro_export]
macro_rules! names {
    ($type:ty, $kind:literal { $($value:ident => $name:literal $(| $alias:literal)*),+ $(,)? }) => {
        impl $crate::Named for $type {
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
