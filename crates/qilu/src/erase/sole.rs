//! Erasing in a build that has only one game.
//!
//! A table of virtual methods keeps them all in the program. Here the type is known, so they are
//! called directly, and the linker drops those that are not used. A web page's download needs that.

#[cfg(feature = "chaigou")]
pub(crate) use chaigou::Position;
#[cfg(feature = "chess")]
pub(crate) use chess::Position;
#[cfg(feature = "draughts")]
pub(crate) use draughts::Position;
#[cfg(feature = "shuqi")]
pub(crate) use shuqi::Position;

/// The trait without methods. Its object has them instead.
macro_rules! declare {
    ($bound:ident $trait:ident $typed:ty {
        $([$($cfg:tt)*] $name:ident $parameters:tt [$($result:tt)*] $body:block)*
    }) => {
        pub(crate) trait $trait: core::any::Any + Send + Sync {}

        impl<P: $bound> $trait for $typed {}

        const _: () = {
            type Of<P> = $typed;
            type Sole = Of<$crate::erase::sole::Position>;

            trait Methods {
                $($($cfg)* fn $name $parameters $($result)*;)*
            }

            impl<P: $bound> Methods for $typed {
                $($($cfg)* fn $name $parameters $($result)* $body)*
            }

            impl dyn $trait {
                $($crate::erase::sole::call! { [$($cfg)* pub(crate) fn] $name $parameters [$($result)*] })*
            }

            impl core::fmt::Debug for dyn $trait {
                fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                    (self as &dyn core::any::Any).downcast_ref::<Sole>().expect("one game").fmt(f)
                }
            }
        };
    };
}

macro_rules! call {
    ([$($head:tt)*] $name:ident(self: Box<Self> $(, $argument:ident: $type:ty)* $(,)?) [$($result:tt)*]) => {
        $($head)* $name(self: Box<Self> $(, $argument: $type)*) $($result)* {
            let typed = (self as Box<dyn core::any::Any>).downcast().ok();
            <Sole as Methods>::$name(typed.expect("one game") $(, $argument)*)
        }
    };
    ([$($head:tt)*] $name:ident(&mut self $(, $argument:ident: $type:ty)* $(,)?) [$($result:tt)*]) => {
        $($head)* $name(&mut self $(, $argument: $type)*) $($result)* {
            let typed = (self as &mut dyn core::any::Any).downcast_mut();
            <Sole as Methods>::$name(typed.expect("one game") $(, $argument)*)
        }
    };
    ([$($head:tt)*] $name:ident(&self $(, $argument:ident: $type:ty)* $(,)?) [$($result:tt)*]) => {
        $($head)* $name(&self $(, $argument: $type)*) $($result)* {
            let typed = (self as &dyn core::any::Any).downcast_ref();
            <Sole as Methods>::$name(typed.expect("one game") $(, $argument)*)
        }
    };
}

pub(crate) use {call, declare};
