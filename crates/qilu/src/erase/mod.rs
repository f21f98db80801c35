//! Hiding the type of a game behind a private trait, with each method written once.

/// Takes an `impl` of a trait that does not exist yet, and declares that trait from it. The handle,
/// a tuple struct around a box of the trait, gets each method too, with its docs and visibility.
macro_rules! erase {
    (
        #[handle($handle:ident)]
        impl<P: $bound:ident> $trait:ident for $typed:ty {$(
            $(#[doc = $doc:literal])*
            $(#[cfg($cfg:meta)])?
            $vis:vis fn $name:ident $parameters:tt $(-> $result:ty)? $body:block
        )*}
    ) => {
        $crate::erase::declare! {
            $bound $trait $typed {$([$(#[cfg($cfg)])?] $name $parameters [$(-> $result)?] $body)*}
        }

        impl $handle {$(
            $crate::erase::forward! {
                [$(#[doc = $doc])* $(#[cfg($cfg)])? $vis fn] $name $parameters [$(-> $result)?]
            }
        )*}
    };
}

macro_rules! forward {
    // A handle that is `Copy` makes its box for each call.
    ([$($head:tt)*] $name:ident(self: Box<Self> $(, $argument:ident: $type:ty)* $(,)?) [$($result:tt)*]) => {
        $($head)* $name(self $(, $argument: $type)*) $($result)* {
            self.erased().$name($($argument),*)
        }
    };
    ([$($head:tt)*] $name:ident(&mut self $(, $argument:ident: $type:ty)* $(,)?) [$($result:tt)*]) => {
        $($head)* $name(&mut self $(, $argument: $type)*) $($result)* {
            self.0.$name($($argument),*)
        }
    };
    ([$($head:tt)*] $name:ident(&self $(, $argument:ident: $type:ty)* $(,)?) [$($result:tt)*]) => {
        $($head)* $name(&self $(, $argument: $type)*) $($result)* {
            self.0.$name($($argument),*)
        }
    };
}

/// The trait with its methods, for a build that can have several games.
#[allow(unused_macros)]
macro_rules! dynamic {
    ($bound:ident $trait:ident $typed:ty {
        $([$($cfg:tt)*] $name:ident $parameters:tt [$($result:tt)*] $body:block)*
    }) => {
        pub(crate) trait $trait: core::any::Any + core::fmt::Debug + Send + Sync {
            $($($cfg)* fn $name $parameters $($result)*;)*
        }

        impl<P: $bound> $trait for $typed {
            $($($cfg)* fn $name $parameters $($result)* $body)*
        }
    };
}

cfg_select! {
    any(
        // A user's own game can then be erased too.
        all(feature = "diagram", feature = "record", feature = "search"),
        feature = "chess-variants",
        all(feature = "chess", any(feature = "draughts", feature = "chaigou", feature = "shuqi")),
        all(feature = "draughts", any(feature = "chaigou", feature = "shuqi")),
        all(feature = "chaigou", feature = "shuqi"),
        not(any(feature = "chess", feature = "draughts", feature = "chaigou", feature = "shuqi")),
    ) => {
        pub(crate) use dynamic as declare;
    }
    _ => {
        pub(crate) mod sole;
        pub(crate) use sole::declare;
    }
}

pub(crate) use {erase, forward};
