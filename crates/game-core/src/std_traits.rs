//! Standard traits that every game implements in the same way.

/// Implements `Default`, `FromStr` and `Debug` for a position that has a [`Notation`](crate::Notation).
#[macro_export]
macro_rules! std_traits_for_position {
    ($type:ty) => {
        /// The start under the default rules.
        impl ::core::default::Default for $type {
            fn default() -> Self {
                $crate::Position::initial(::core::default::Default::default())
            }
        }

        /// Reads a position under the default rules.
        impl ::core::str::FromStr for $type {
            type Err = $crate::PositionError<<Self as $crate::Notation>::Fault>;

            fn from_str(text: &str) -> ::core::result::Result<Self, Self::Err> {
                $crate::Notation::read_position(::core::default::Default::default(), text)
            }
        }

        impl ::core::fmt::Debug for $type {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::write!(f, "Position({} {self})", $crate::Position::rules(self))
            }
        }
    };
}

/// Implements `Debug` as `Display`, for a point or a move, whose text says more than its bits.
#[macro_export]
macro_rules! debug_as_display {
    ($type:ty) => {
        impl ::core::fmt::Debug for $type {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                ::core::fmt::Display::fmt(self, f)
            }
        }
    };
}
