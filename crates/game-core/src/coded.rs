//! Errors with stable codes, which scripts may rely on.

use core::fmt::Display;

use message::Message;

use crate::Fault;

/// Something with a stable kebab-case code, such as an ending or a refusal.
///
/// ```
/// use game_core::Coded;
///
/// let error = chess::Game::default().play_text("a1a3").unwrap_err();
/// assert_eq!(error.code(), "blocked");
/// assert_eq!(chess::Reason::FiftyMoves.code(), "fifty-moves");
/// ```
pub trait Coded {
    /// The code. Messages may be reworded between releases; codes are not.
    fn code(&self) -> &'static str;

    /// The same as data: a key that names its game, and the facts as named arguments. Without
    /// words of its own, it is the code as [text](Message::text).
    fn to_message(&self) -> Message {
        Message::text(self.code())
    }
}

/// A message can stand for a refusal that needs no type of its own. Its code is the last part of
/// its key.
impl Coded for Message {
    fn code(&self) -> &'static str {
        Message::code(self)
    }

    fn to_message(&self) -> Message {
        self.clone()
    }
}

/// A fault that has no type of its own cannot be waived.
impl Fault for Message {
    fn is_waivable(&self) -> bool {
        false
    }
}

/// An error's message or, if its type gives none, what `Display` writes.
pub fn message_of(error: &(impl Coded + Display)) -> Message {
    let message = error.to_message();
    if message.key() == "text" { Message::text(error) } else { message }
}

/// Declares an error type with the message of each variant, and implements [`Coded`] for it.
///
/// A message sees the variant's fields by reference. The code is the last part of the message's
/// key, unless `code = …` follows it.
///
/// ```
/// use game_core::{Coded, message};
///
/// message::phrases! { taken(point) = "hex.refusal.taken", "{point} is taken", "{point} 上已有棋子"; }
///
/// game_core::coded! {
///     #[derive(Debug, thiserror::Error)]
///     #[error("{}", self.to_message())]
///     pub enum Refusal {
///         Taken { point: u8 } => taken(point);
///     }
/// }
///
/// let refusal = Refusal::Taken { point: 7 };
/// assert_eq!((refusal.code(), &*refusal.to_string()), ("taken", "7 is taken"));
/// ```
#[macro_export]
macro_rules! coded {
    ($(#[$attribute:meta])* pub enum $type:ident {$(
        $(#[$variant_attribute:meta])*
        $variant:ident $({ $($(#[$doc:meta])* $field:ident: $field_type:ty),+ $(,)? })?
            => $message:expr $(, code = $code:expr)?;
    )+}) => {
        $(#[$attribute])*
        #[non_exhaustive]
        #[allow(missing_docs, reason = "the names say it")]
        pub enum $type {
            $($(#[$variant_attribute])* $variant $({ $($(#[$doc])* $field: $field_type),+ })?,)+
        }

        #[allow(unused_variables, reason = "a message or a code need not use every field")]
        impl $crate::Coded for $type {
            fn code(&self) -> &'static str {
                let stated: ::core::option::Option<&'static str> = match self {
                    $(Self::$variant $({ $($field),+ })? => None $(.or(Some($code)))?,)+
                };
                stated.unwrap_or_else(|| $crate::Coded::to_message(self).code())
            }

            fn to_message(&self) -> $crate::Message {
                match self {
                    $(Self::$variant $({ $($field),+ })? => $message,)+
                }
            }
        }
    };
}
