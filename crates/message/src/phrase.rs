//! The wording of one kind of message.

use crate::Language;

/// A key, the names of its arguments, and its template in each language. See
/// [`phrases!`](macro@crate::phrases).
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Phrase {
    key: &'static str,
    arguments: &'static [&'static str],
    english: &'static str,
    #[cfg(feature = "chinese")]
    chinese: &'static str,
}

impl Phrase {
    #[doc(hidden)]
    #[cfg_attr(not(feature = "chinese"), expect(unused_variables))]
    pub const fn new(
        key: &'static str,
        arguments: &'static [&'static str],
        english: &'static str,
        chinese: &'static str,
    ) -> Self {
        Self {
            key,
            arguments,
            english,
            #[cfg(feature = "chinese")]
            chinese,
        }
    }

    /// The stable key, such as `chess.refusal.blocked`.
    pub const fn key(&self) -> &'static str {
        self.key
    }

    /// The names of the arguments.
    pub const fn arguments(&self) -> &'static [&'static str] {
        self.arguments
    }

    /// The template in a language. It may be reworded between releases.
    pub const fn template(&self, language: Language) -> &'static str {
        match language {
            Language::English => self.english,
            #[cfg(feature = "chinese")]
            Language::Chinese => self.chinese,
        }
    }
}

/// Declares phrases, each as its arguments, its key, its English and its Chinese.
///
/// Each becomes a function that makes the [`Message`](crate::Message), and the static
/// `PHRASES` lists them all.
#[macro_export]
macro_rules! phrases {
    ($(
        $(#[$attribute:meta])*
        $name:ident($($argument:ident),*) = $key:literal, $english:literal, $chinese:literal;
    )+) => {
        // Which phrases a crate uses depends on its features.
        #[allow(non_upper_case_globals, dead_code)]
        mod phrase {
            $(pub static $name: $crate::Phrase =
                $crate::Phrase::new($key, &[$(stringify!($argument)),*], $english, $chinese);)+
        }

        #[allow(dead_code)]
        pub(crate) static PHRASES: &[&$crate::Phrase] = &[$(&phrase::$name),+];

        $(
            $(#[$attribute])*
            #[allow(dead_code, missing_docs)]
            pub fn $name($($argument: impl Into<$crate::Argument>),*) -> $crate::Message {
                $crate::Message::new(&phrase::$name, [$($argument.into()),*].into())
            }
        )+
    };
}
