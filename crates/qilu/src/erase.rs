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
        pub(crate) trait $trait: core::any::Any + core::fmt::Debug + Send + Sync {
            $($(#[cfg($cfg)])? fn $name $parameters $(-> $result)?;)*
        }

        impl<P: $bound> $trait for $typed {
            $($(#[cfg($cfg)])? fn $name $parameters $(-> $result)? $body)*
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

pub(crate) use {erase, forward};
