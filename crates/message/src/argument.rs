//! The facts in a message.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};
use core::fmt;

use crate::{Language, Message, template::Renderer};

/// One fact of a [`Message`]. `Display` writes it in English.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Argument {
    /// What is the same in every language, such as a square or a quotation.
    Text(String),
    /// A count or a number.
    Number(i128),
    /// What has words of its own, such as a side or a cause.
    Message(Message),
    /// Several facts.
    List(Vec<Argument>),
}

impl Argument {
    /// A value as `Display` writes it.
    pub fn shown(value: impl fmt::Display) -> Self {
        Self::Text(value.to_string())
    }

    /// A list.
    pub fn list(items: impl IntoIterator<Item: Into<Self>>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Renderer::new(Language::English).argument(self, f)
    }
}

/// Lets values of these types be arguments, as `Display` writes them.
#[macro_export]
macro_rules! shown_as_text {
    ($($type:ty),+ $(,)?) => {
        $(impl From<$type> for $crate::Argument {
            fn from(value: $type) -> Self {
                Self::shown(value)
            }
        })+
    };
}

shown_as_text!(&str, char);

impl<T: Clone + Into<Argument>> From<&T> for Argument {
    fn from(value: &T) -> Self {
        value.clone().into()
    }
}

macro_rules! from_numbers {
    ($($type:ty),+) => {
        $(impl From<$type> for Argument {
            fn from(number: $type) -> Self {
                Self::Number(number as i128)
            }
        })+
    };
}

from_numbers!(u8, u16, u32, u64, usize, i32, i64);

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}
