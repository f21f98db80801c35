//! A key with its arguments.

use alloc::{string::String, vec::Vec};
use core::fmt;

use crate::{Argument, Language, Phrase, messages, template::Renderer};

/// Something to tell a person, kept as data until the last moment. `Display` writes it in English.
///
/// With `serde` it is `{"key", "arguments"}`, and so is an argument that is a message.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Message {
    phrase: &'static Phrase,
    arguments: Vec<Argument>,
}

impl Message {
    /// The last part of its key, such as `blocked` in `chess.refusal.blocked`.
    pub fn code(&self) -> &'static str {
        self.key().rsplit('.').next().unwrap_or_default()
    }

    #[doc(hidden)]
    pub fn new(phrase: &'static Phrase, arguments: Vec<Argument>) -> Self {
        Self { phrase, arguments }
    }

    /// Text that has no translation. Its key is `text`.
    pub fn text(text: impl fmt::Display) -> Self {
        messages::text(Argument::shown(text))
    }

    /// The stable key, such as `chess.refusal.blocked`.
    pub fn key(&self) -> &'static str {
        self.phrase.key()
    }

    /// The wording.
    pub fn phrase(&self) -> &'static Phrase {
        self.phrase
    }

    /// Each argument with its name.
    pub fn arguments(&self) -> impl Iterator<Item = (&'static str, &Argument)> {
        self.phrase.arguments().iter().copied().zip(&self.arguments)
    }

    /// The argument of that name.
    pub fn argument(&self, name: &str) -> Option<&Argument> {
        self.arguments().find(|argument| argument.0 == name).map(|argument| argument.1)
    }

    /// Says first where this happened, as in a file or an option.
    #[must_use]
    pub fn at(self, place: impl Into<Argument>) -> Self {
        messages::at(place, self)
    }

    /// The message without those around it that only add a place, whose argument `cause` it is.
    pub fn root_cause(&self) -> &Self {
        match self.argument("cause") {
            Some(Argument::Message(cause)) => cause.root_cause(),
            _ => self,
        }
    }

    /// The text in a language.
    pub fn render(&self, language: Language) -> String {
        Renderer::new(language).text(self)
    }

    /// The text in a language of your own. English stands in where `templates` lacks a key.
    ///
    /// ```
    /// message::phrases! { taken(point) = "hex.taken", "{point} is taken", "{point} 上已有棋子"; }
    ///
    /// let german = |key: &str| (key == "hex.taken").then_some("{point} ist besetzt");
    /// assert_eq!(taken("c3").at("Zug 4").render_with(german), "Zug 4: c3 ist besetzt");
    /// ```
    pub fn render_with<'a>(&self, templates: impl Fn(&str) -> Option<&'a str>) -> String {
        Renderer { language: Language::English, own: &templates }.text(self)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Renderer::new(Language::English).message(self, f)
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.key())?;
        f.debug_map().entries(self.arguments()).finish()
    }
}

impl core::error::Error for Message {}

/// The message that the error carries, or else what the system said.
#[cfg(feature = "std")]
impl From<&std::io::Error> for Message {
    fn from(error: &std::io::Error) -> Self {
        use std::io::ErrorKind;
        if let Some(message) = error.get_ref().and_then(|inner| inner.downcast_ref::<Self>()) {
            return message.clone();
        }
        let english = Argument::shown(error);
        match error.kind() {
            ErrorKind::NotFound => messages::not_found(english),
            ErrorKind::PermissionDenied => messages::permission_denied(english),
            ErrorKind::IsADirectory => messages::is_a_folder(english),
            ErrorKind::StorageFull => messages::disk_full(english),
            _ => messages::system_error(english),
        }
    }
}
